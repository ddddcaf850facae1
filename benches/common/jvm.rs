//! A JVM in this process, so that its stubs can be called directly. `LIBJVM` names the `libjvm.so` of a JDK 25
//! that has its symbol table.

use arraycopy::config::*;
use jni_sys::{JNIEnv, JavaVM, JavaVMInitArgs, JavaVMOption, jobject};
use object::{Object, ObjectSymbol};
use std::collections::HashMap;
use std::ffi::{CStr, c_char, c_void};
use std::ptr::null_mut;

pub struct Jvm {
    env: *mut JNIEnv,
    /// The address of each symbol.
    symbols: HashMap<String, usize>,
}

/// Calls a JNI function.
macro_rules! jni {
    ($jvm:expr, $function:ident $(, $argument:expr)*) => {
        ((**$jvm.env).v1_2.$function)($jvm.env $(, $argument)*)
    };
}

/// # Safety
/// There is a `T` at `address`.
pub unsafe fn read<T>(address: usize) -> T {
    // SAFETY: the caller's promise.
    unsafe { (address as *const T).read() }
}

impl Jvm {
    /// Starts a JVM with the Serial collector, or says that there is none.
    pub fn start() -> Option<Self> {
        let Some(path) = std::env::var_os("LIBJVM") else {
            println!("LIBJVM is not set, so HotSpot is not timed.");
            return None;
        };
        let file = std::fs::read(&path).unwrap_or_else(|error| panic!("LIBJVM: {}: {error}", path.display()));
        let file = object::File::parse(&*file).expect("LIBJVM names a shared library");
        let mut symbols: HashMap<_, _> =
            file.symbols().map(|symbol| (symbol.name().unwrap().to_string(), symbol.address() as usize)).collect();

        // The young generation is large enough that no collection moves an object.
        let mut options = vec![c"-XX:+UseSerialGC", c"-Xmx4g", c"-Xmn1g", c"-Xms2g"];
        options.extend((arraycopy::StubRoutines::global().tier() == Tier::Avx2).then_some(c"-XX:UseAVX=2"));
        let mut options: Vec<_> = options
            .iter()
            .map(|text| JavaVMOption { optionString: text.as_ptr().cast_mut(), extraInfo: null_mut() })
            .collect();
        let mut arguments = JavaVMInitArgs {
            version: jni_sys::JNI_VERSION_1_8,
            nOptions: options.len() as i32,
            options: options.as_mut_ptr(),
            ignoreUnrecognized: false,
        };
        let (mut vm, mut env) = (null_mut(), null_mut());
        type Create = unsafe extern "C" fn(&mut *mut JavaVM, &mut *mut JNIEnv, &mut JavaVMInitArgs) -> i32;
        // SAFETY: the library is a JVM, which stays loaded, and that is its function's signature.
        let create = unsafe {
            let create = *Box::leak(Box::new(libloading::Library::new(&path).unwrap()))
                .get::<Create>(b"JNI_CreateJavaVM")
                .unwrap();
            assert_eq!(create(&mut vm, &mut env, &mut arguments), 0, "the JVM did not start");
            create
        };
        let base = create as usize - symbols.get("JNI_CreateJavaVM").expect("libjvm.so has its symbol table");
        symbols.values_mut().for_each(|address| *address += base);
        Some(Self { env, symbols })
    }

    /// The entry of one of HotSpot's stubs.
    pub fn stub(&self, name: &str) -> *const u8 {
        // SAFETY: the symbol is a static field of `StubRoutines` that holds an address.
        unsafe { read(self.symbols[&format!("_ZN12StubRoutines{}_{name}E", name.len() + 1)]) }
    }

    /// The offset of a field, or the address of a static one, from the table that the JVM keeps for debuggers.
    fn field(&self, class: &str, name: &str) -> usize {
        // SAFETY: these symbols describe the table, which ends with an entry that has no type name.
        unsafe {
            let value = |symbol: &str| read::<usize>(self.symbols[symbol]);
            let column = |entry: usize, column| entry + value(&format!("gHotSpotVMStructEntry{column}Offset"));
            let text = |entry, name| {
                read::<*const c_char>(column(entry, name)).as_ref().map(|text| CStr::from_ptr(text).to_str().unwrap())
            };
            let entries = (value("gHotSpotVMStructs")..).step_by(value("gHotSpotVMStructEntryArrayStride"));
            let mut entries = entries.take_while(|&entry| text(entry, "TypeName").is_some());
            let entry =
                entries.find(|&entry| (text(entry, "TypeName"), text(entry, "FieldName")) == (Some(class), Some(name)));
            let entry = entry.unwrap_or_else(|| panic!("this JVM has no {class}::{name}"));
            read(column(entry, if read::<i32>(column(entry, "IsStatic")) != 0 { "Address" } else { "Offset" }))
        }
    }

    /// This JVM's heap, classes and card table.
    pub fn config(&self) -> Config {
        let offset = |class, name| self.field(class, name) as u32;
        // SAFETY: each field has the type that it is read as.
        let (compression, biased_base) = unsafe {
            let barrier_set: usize = read(self.field("BarrierSet", "_barrier_set"));
            let table: usize = read(barrier_set + self.field("CardTableBarrierSet", "_card_table"));
            let compression = |class| Compression {
                base: read(self.field(class, "_base")),
                shift: read(self.field(class, "_shift")),
            };
            (
                ["CompressedOops", "CompressedKlassPointers"].map(compression),
                read(table + self.field("CardTable", "_byte_map_base")),
            )
        };
        let class = ClassOffsets {
            layout_helper: offset("Klass", "_layout_helper"),
            super_check_offset: offset("Klass", "_super_check_offset"),
            display: offset("Klass", "_primary_supers[0]"),
            secondary_supers: offset("Klass", "_secondary_supers"),
            secondary_length: offset("Array<Klass*>", "_length"),
            secondary_data: offset("Array<Klass*>", "_data[0]"),
            element_class: offset("ObjArrayKlass", "_element_klass"),
        };
        Config {
            references: References::Compressed(compression[0]),
            layout: Some(Layout { header: Header::compressed_class(compression[1]), class }),
            barrier: Barrier::CardTable(CardTable { biased_base, shift: 9, dirty: 0 }),
            ..*arraycopy::StubRoutines::global().config()
        }
    }

    /// Defines an empty public class or interface in the boot loader.
    pub fn define(&self, name: &CStr, is_interface: bool, interfaces: &[&CStr]) {
        let numbers = |numbers: &[usize]| numbers.iter().flat_map(|&n| (n as u16).to_be_bytes()).collect::<Vec<_>>();
        // The constant pool has a text and then a class for each name, so class `n` is entry `2 * n + 2`.
        let names = [&[name, c"java/lang/Object"], interfaces].concat();
        let mut file = numbers(&[0xCAFE, 0xBABE, 0, 52, 2 * names.len() + 1]);
        for (index, name) in names.iter().map(|name| name.to_bytes()).enumerate() {
            file.extend([&[1], &*numbers(&[name.len()]), name, &[7], &numbers(&[2 * index + 1])].concat());
        }
        file.extend(numbers(&[if is_interface { 0x601 } else { 0x21 }, 2, 4, interfaces.len()]));
        file.extend((2..names.len()).flat_map(|index| numbers(&[2 * index + 2])));
        // No fields, methods or attributes.
        file.extend(numbers(&[0; 3]));
        // SAFETY: a JNI call on the thread that started the JVM.
        let class =
            unsafe { jni!(self, DefineClass, name.as_ptr(), null_mut(), file.as_ptr().cast(), file.len() as i32) };
        assert!(!class.is_null(), "the JVM refused {name:?}");
    }

    /// A new instance, on which no constructor has run.
    pub fn new_object(&self, class: &CStr) -> jobject {
        // SAFETY: JNI calls on the thread that started the JVM.
        unsafe { jni!(self, AllocObject, jni!(self, FindClass, class.as_ptr())) }
    }

    /// The address of a new array of `component` that holds `elements`.
    pub fn new_array(&self, component: &CStr, elements: &[jobject]) -> *mut u8 {
        // SAFETY: JNI calls on the thread that started the JVM. A local handle is the address of a slot that
        // holds the object's address.
        unsafe {
            let array = jni!(
                self,
                NewObjectArray,
                elements.len() as i32,
                jni!(self, FindClass, component.as_ptr()),
                null_mut()
            );
            (0..).zip(elements).for_each(|(index, &element)| jni!(self, SetObjectArrayElement, array, index, element));
            read::<*mut c_void>(array as usize).cast()
        }
    }
}
