//! Classes, interfaces and array classes, and the records that stubs read.

use super::ancestry::Ancestry;
use super::error::ensure;
use super::{Class, Error, Heap, Object, Primitive};
use crate::BasicType;
use crate::config::{ClassOffsets, ClassRecord, LayoutHelper};
use std::ptr;

/// A class's place in [`Heap::classes`]. A supertype's is always lower than its subtypes'.
pub(super) type Id = usize;

const OBJECT: Id = 0;
const CLONEABLE: Id = 1;
const SERIALIZABLE: Id = 2;

/// Each with its name and its letter in the names of array classes.
const PRIMITIVES: [(BasicType, &str, char); 8] = [
    (BasicType::Boolean, "boolean", 'Z'),
    (BasicType::Byte, "byte", 'B'),
    (BasicType::Char, "char", 'C'),
    (BasicType::Short, "short", 'S'),
    (BasicType::Int, "int", 'I'),
    (BasicType::Float, "float", 'F'),
    (BasicType::Long, "long", 'J'),
    (BasicType::Double, "double", 'D'),
];

const MAX_DIMENSIONS: usize = 255;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sort {
    Class,
    Interface,
    Primitive(BasicType),
    Array { component: Id },
}

#[derive(Debug)]
pub(super) struct ClassInfo {
    pub name: String,
    pub sort: Sort,
    /// The address of its [`Record`].
    pub record: usize,
    /// The list of secondary supers that the record points to.
    _secondary_supers: Vec<usize>,
    ancestry: Ancestry,
    /// The class of arrays of it, once that is made.
    array: Option<Id>,
    /// Its place in the single line of descent from `Object`. Interfaces and their arrays are not in that line.
    depth: Option<usize>,
}

#[repr(C)]
pub(super) struct Record {
    class: ClassRecord,
    id: Id,
}

impl ClassInfo {
    pub fn record(&self) -> *const u8 {
        ptr::with_exposed_provenance(self.record)
    }
}

fn display_slot(depth: Option<usize>) -> Option<usize> {
    depth.filter(|&depth| depth < ClassOffsets::DISPLAY_SLOTS)
}

/// Classes.
impl Heap {
    /// `java.lang.Object`
    pub fn object_class(&self) -> Class {
        self.class(OBJECT)
    }

    /// The class of a primitive, such as `int` for `i32`.
    pub fn primitive_class<T: Primitive>(&self) -> Class {
        self.class(self.classes.iter().position(|class| class.sort == Sort::Primitive(T::TYPE)).expect("built in"))
    }

    /// The class with that [name](Self::class_name), if it has been defined or made. The primitives,
    /// `java.lang.Object`, `java.lang.Cloneable` and `java.io.Serializable` are built in.
    pub fn find_class(&self, name: &str) -> Option<Class> {
        self.names.get(name).map(|&id| self.class(id))
    }

    /// Defines a class that extends `superclass` and implements `interfaces`.
    ///
    /// # Errors
    /// If the name is taken, empty or has `[` or `;` in it, or a supertype is of the wrong sort.
    pub fn define_class(&mut self, name: &str, superclass: Class, interfaces: &[Class]) -> Result<Class, Error> {
        let superclass = self.id_of(superclass)?;
        let parent = &self.classes[superclass];
        ensure(parent.sort == Sort::Class, || format!("{name} cannot extend {}, which is not a class", parent.name))?;
        self.define(name, Sort::Class, superclass, interfaces)
    }

    /// Defines an interface that extends `interfaces`.
    ///
    /// # Errors
    /// As for [`define_class`](Self::define_class).
    pub fn define_interface(&mut self, name: &str, interfaces: &[Class]) -> Result<Class, Error> {
        self.define(name, Sort::Interface, OBJECT, interfaces)
    }

    /// The class of arrays of `component`. It is made on first use.
    ///
    /// # Errors
    /// Past 255 dimensions.
    pub fn array_class(&mut self, component: Class) -> Result<Class, Error> {
        let array = self.array_of(self.id_of(component)?)?;
        Ok(self.class(array))
    }

    /// The name as `Class.getName` gives it: `Apple`, `[I`, `[[LApple;`.
    ///
    /// # Errors
    /// Only for a foreign handle, as for every method that takes one.
    pub fn class_name(&self, class: Class) -> Result<&str, Error> {
        Ok(&self.classes[self.id_of(class)?].name)
    }

    /// The class of an array class's elements, or `None` for any other class.
    pub fn component_class(&self, class: Class) -> Result<Option<Class>, Error> {
        Ok(self.component_of(self.id_of(class)?).map(|component| self.class(component)))
    }

    /// An object's class.
    pub fn class_of(&self, object: Object) -> Result<Class, Error> {
        Ok(self.class(self.class_id(object)?))
    }

    /// Whether a `subtype` may be stored where a `supertype` is expected. Arrays are covariant.
    pub fn is_subtype(&self, subtype: Class, supertype: Class) -> Result<bool, Error> {
        Ok(self.descends(self.id_of(subtype)?, self.id_of(supertype)?))
    }

    pub(super) fn descends(&self, subtype: Id, supertype: Id) -> bool {
        // SAFETY: `add_class` wrote both records in the default layout.
        unsafe { self.rules.is_subtype(self.classes[subtype].record(), self.classes[supertype].record()) }
    }

    pub(super) fn class_id(&self, object: Object) -> Result<Id, Error> {
        let object = self.address(object)?;
        // SAFETY: the object is this heap's, so its class word leads to a `Record`.
        Ok(unsafe { (*self.rules.class_of(object).cast::<Record>()).id })
    }

    pub(super) fn component_of(&self, class: Id) -> Option<Id> {
        if let Sort::Array { component } = self.classes[class].sort { Some(component) } else { None }
    }

    /// How arrays of `class` hold their elements.
    pub(super) fn basic_type(&self, class: Id) -> BasicType {
        if let Sort::Primitive(primitive) = self.classes[class].sort { primitive } else { BasicType::Object }
    }

    pub(super) fn define_built_ins(&mut self) -> Result<(), Error> {
        self.add_class("java.lang.Object".into(), Sort::Class, Ancestry::default())?;
        self.define_interface("java.lang.Cloneable", &[])?;
        self.define_interface("java.io.Serializable", &[])?;
        for (primitive, name, _) in PRIMITIVES {
            self.add_class(name.into(), Sort::Primitive(primitive), Ancestry::default())?;
        }
        Ok(())
    }

    fn define(&mut self, name: &str, sort: Sort, superclass: Id, interfaces: &[Class]) -> Result<Class, Error> {
        ensure(!name.is_empty() && !name.contains(['[', ';']), || format!("{name:?} is not a class name"))?;
        ensure(!self.names.contains_key(name), || format!("{name} is already defined"))?;
        let mut declared = vec![superclass];
        for &interface in interfaces {
            let id = self.id_of(interface)?;
            let ClassInfo { name, sort, .. } = &self.classes[id];
            ensure(*sort == Sort::Interface, || format!("{name} is not an interface"))?;
            declared.push(id);
        }
        let ancestry = Ancestry::new(declared, |id| &self.classes[id].ancestry);
        let class = self.add_class(name.into(), sort, ancestry)?;
        Ok(self.class(class))
    }

    pub(super) fn array_of(&mut self, component: Id) -> Result<Id, Error> {
        let ClassInfo { name, sort, ancestry, array, .. } = &self.classes[component];
        if let Some(array) = *array {
            return Ok(array);
        }
        let name = match PRIMITIVES.iter().find(|&&(primitive, ..)| *sort == Sort::Primitive(primitive)) {
            Some((_, _, letter)) => format!("[{letter}"),
            None if name.starts_with('[') => format!("[{name}"),
            None => format!("[L{name};"),
        };
        ensure(name.matches('[').count() <= MAX_DIMENSIONS, || {
            format!("an array has at most {MAX_DIMENSIONS} dimensions")
        })?;
        // In rising order, each finds its own supertypes made already, so this recurses only once.
        let covariant = ancestry.supertypes.clone().into_iter().map(|supertype| self.array_of(supertype));
        let supertypes = covariant.chain([OBJECT, CLONEABLE, SERIALIZABLE].map(Ok)).collect::<Result<_, _>>()?;
        let array = self.add_class(name, Sort::Array { component }, Ancestry::of_final(supertypes))?;
        self.classes[component].array = Some(array);
        Ok(array)
    }

    fn add_class(&mut self, name: String, sort: Sort, ancestry: Ancestry) -> Result<Id, Error> {
        let in_line = match sort {
            Sort::Class | Sort::Primitive(_) => true,
            Sort::Interface => false,
            Sort::Array { component } => self.classes[component].depth.is_some(),
        };
        let supertypes = ancestry.supertypes.iter().map(|&id| &self.classes[id]);
        let depth = in_line.then(|| supertypes.clone().filter(|supertype| supertype.depth.is_some()).count());
        let (id, record) = (self.classes.len(), self.class_space.allocate()?);

        // The list's first word is for its length.
        let (mut display, mut secondary) = ([ptr::null(); ClassOffsets::DISPLAY_SLOTS], vec![0]);
        for supertype in supertypes {
            match display_slot(supertype.depth) {
                Some(slot) => display[slot] = supertype.record().cast(),
                None => secondary.push(supertype.record),
            }
        }
        let mut super_check_offset = ClassOffsets::RECORD.secondary_supers;
        if let Some(slot) = display_slot(depth) {
            (display[slot], super_check_offset) = (record.cast(), ClassOffsets::RECORD.display + 8 * slot as u32);
        }
        let (layout_helper, element_class) = match sort {
            Sort::Array { component } => match self.basic_type(component).element() {
                Some(element) => (LayoutHelper::primitive_array(element), ptr::null()),
                None => (LayoutHelper::REFERENCE_ARRAY, self.classes[component].record().cast()),
            },
            _ => (LayoutHelper::INSTANCE, ptr::null()),
        };
        let (length, list) = (secondary.len() as u32 - 1, secondary.as_mut_ptr().cast::<u8>());
        let class = ClassRecord { layout_helper, super_check_offset, display, secondary_supers: list, element_class };
        // SAFETY: the list has a first word, and the record's block is aligned and this heap's alone.
        unsafe {
            list.cast::<u32>().write(length);
            record.write(Record { class, id });
        }
        self.names.insert(name.clone(), id);
        let record = record.addr();
        self.classes.push(ClassInfo { name, sort, record, _secondary_supers: secondary, ancestry, array: None, depth });
        Ok(id)
    }
}
