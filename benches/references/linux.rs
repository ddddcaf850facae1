//! The races.

use crate::common::{self, TimedCall, geometric_mean, jvm::Jvm, jvm::read};
use crate::race;
use arraycopy::config::{Barrier, CardTable, References};
use arraycopy::heap::{Heap, Options};
use arraycopy::{Config, Stub, StubRoutines, rules::Rules};
use std::ffi::{CStr, CString};
use std::ptr::null_mut;

const LENGTHS: [usize; 6] = [4, 10, 32, 100, 1000, 10_000];
/// So many that the branch predictor cannot learn their classes.
const ELEMENTS: usize = 65_536 + 10_000;
const OBJECTS: usize = 1024;
const CLASSES: [&CStr; 4] = [c"java/lang/Integer", c"java/lang/Long", c"java/lang/Short", c"java/lang/Double"];
const TARGETS: [(&str, &CStr); 2] = [("class", c"java/lang/Number"), ("interface", c"java/lang/Comparable")];
/// Each with its number of classes, and whether a quarter of its elements are null.
const MIXES: [(&str, usize, bool); 5] = [
    ("1 class", 1, false),
    ("2 classes", 2, false),
    ("3 classes", 3, false),
    ("4 classes", 4, false),
    ("2 and nulls", 2, true),
];

/// Arrays of compressed references, in either runtime.
struct Arrays {
    config: Config,
    /// An `Object[]` for each mix.
    sources: Vec<*mut u8>,
    /// An array of each target.
    destinations: [*mut u8; 2],
}

/// The elements of each mix, as indices of objects. Object `n` has class `n % 4`.
fn mixes() -> impl Iterator<Item = Vec<Option<usize>>> {
    let mut rng = fastrand::Rng::with_seed(1);
    MIXES.into_iter().map(move |(_, classes, nulls)| {
        (0..ELEMENTS)
            .map(|_| (!nulls || rng.u8(..4) != 0).then(|| 4 * rng.usize(..OBJECTS / 4) + rng.usize(..classes)))
            .collect()
    })
}

fn arrays_in_jvm(jvm: &Jvm) -> Arrays {
    let objects: Vec<_> = (0..OBJECTS).map(|index| jvm.new_object(CLASSES[index % 4])).collect();
    let handles = |mix: Vec<Option<usize>>| {
        mix.into_iter().map(|index| index.map_or(null_mut(), |index| objects[index])).collect::<Vec<_>>()
    };
    let sources = mixes().map(|mix| jvm.new_array(c"java/lang/Object", &handles(mix))).collect();
    Arrays {
        config: jvm.config(),
        sources,
        destinations: TARGETS.map(|(_, class)| jvm.new_array(class, &[null_mut(); 10_128])),
    }
}

fn arrays_in_heap() -> Result<Arrays, arraycopy::heap::Error> {
    const CAPACITY: usize = 4 << 20;
    let heap = Box::leak(Box::new(Heap::with_options(
        CAPACITY,
        Options { compressed_references: true, ..Options::default() },
    )?));
    let (object, serializable) = (heap.object_class(), heap.find_class("java.io.Serializable").unwrap());
    let targets = [heap.define_class("Number", object, &[serializable])?, heap.define_interface("Comparable", &[])?];
    let classes = CLASSES.map(|name| heap.define_class(name.to_str().unwrap(), targets[0], &targets[1..]).unwrap());
    let objects = (0..OBJECTS).map(|index| heap.new_object(classes[index % 4])).collect::<Result<Vec<_>, _>>()?;
    let mut sources = vec![];
    for mix in mixes() {
        let array = heap.new_array(object, ELEMENTS)?;
        mix.into_iter()
            .enumerate()
            .try_for_each(|(at, index)| heap.set(array, at, index.map(|index| objects[index])))?;
        sources.push(heap.address(array)?);
    }
    let destinations =
        targets.map(|class| heap.new_array(class, 10_128).and_then(|array| heap.address(array)).unwrap());
    let cards = CardTable::new(vec![0; CAPACITY / 512 + 1].leak().as_mut_ptr(), heap.address(objects[0])?);
    Ok(Arrays {
        config: Config { barrier: Barrier::CardTable(cards), ..*heap.routines().config() },
        sources,
        destinations,
    })
}

/// Calls either runtime's stub. HotSpot's expect the base of compressed references in `r12`.
#[inline(always)]
unsafe fn call(stub: *const u8, base: u64, [from, to, count, offset, class]: [usize; 5]) -> usize {
    let result;
    // SAFETY: the caller passes a System V stub and its arguments.
    unsafe {
        std::arch::asm!("call {}", in(reg) stub, in("rdi") from, in("rsi") to, in("rdx") count, in("rcx") offset, in("r8") class,
            in("r12") base, lateout("rax") result, clobber_abi("sysv64"));
    }
    result
}

/// Prints one row, and returns HotSpot's time over ours for each length.
fn row(
    label: &str,
    arrays: &Arrays,
    [ours, theirs]: [Option<*const u8>; 2],
    source: *mut u8,
    destination: *mut u8,
    span: usize,
) -> Vec<f64> {
    let (config, ours) = (arrays.config, ours.expect("the stub is generated"));
    let (References::Compressed(heap), Barrier::CardTable(cards), Some(layout)) =
        (config.references, config.barrier, config.layout)
    else {
        unreachable!()
    };
    // SAFETY: the destination is a live array of references, in that layout.
    let (class, offset) = unsafe {
        let class: usize =
            read(Rules::new(&config).unwrap().class_of(destination) as usize + layout.class.element_class as usize);
        (class, read::<u32>(class + layout.class.super_check_offset as usize) as usize)
    };
    let [source, destination] = [source, destination].map(|array| array as usize + layout.header.size as usize);
    // SAFETY: every call is within both arrays, and every element fits.
    let copy = move |stub, from: usize, to: usize, count| unsafe {
        call(stub, heap.base, [source + 4 * from, destination + 4 * to, count, offset, class])
    };
    // The result, the destination and its cards, after one call on a clean slate.
    // SAFETY: those are the array's elements and their cards. No collection will read them.
    let outcome = |stub, count| unsafe {
        let first_card = cards.biased_base.wrapping_add(destination as u64 >> cards.shift);
        let regions = [(destination as *mut u8, 4 * 10_128, 0), (first_card as *mut u8, 4 * 10_128 / 512, 0xFF)];
        regions.iter().for_each(|&(start, bytes, clean)| start.write_bytes(clean, bytes));
        (
            copy(stub, 5, 126, count) as i32,
            regions.map(|(start, bytes, _)| std::slice::from_raw_parts(start, bytes).to_vec()),
        )
    };

    print!("{label:32}");
    let ratios = LENGTHS.into_iter().filter_map(|length| {
        let position = |index: usize| TimedCall {
            src: (index * length % span) as u16,
            dst: (index * 7 % 128) as u16,
            bytes: length as u32,
        };
        let calls: Vec<TimedCall> = (0..(400_000 / length).min(32_768)).map(position).collect();
        let Some(theirs) = theirs else {
            print!("{:14.1}", race!(&calls, move |from, to, count| _ = copy(ours, from, to, count))[0]);
            return None;
        };
        assert!(outcome(ours, length) == outcome(theirs, length), "the two stubs leave different results");
        let times = race!(&calls, move |from, to, count| _ = copy(ours, from, to, count), move |from, to, count| _ =
            copy(theirs, from, to, count));
        print!("{:8.1} {:4.2}x", times[0], times[1] / times[0]);
        Some(times[1] / times[0])
    });
    let ratios = ratios.collect();
    println!();
    ratios
}

/// Copies to an interface from four classes, each of which lists it among other interfaces drawn at random.
fn lists_of_other_lengths(jvm: &Jvm, stubs: [Option<*const u8>; 2]) {
    let mut rng = fastrand::Rng::with_seed(2);
    let arrays = Arrays { config: jvm.config(), sources: vec![], destinations: [null_mut(); 2] };
    let name = |text: String| &*Box::leak(CString::new(text).unwrap().into_boxed_c_str());
    let mut interfaces: Vec<&CStr> = (0..64).map(|index| name(format!("Interface{index}"))).collect();
    interfaces.iter().for_each(|interface| jvm.define(interface, true, &[]));
    let equal = [1, 2, 3, 5, 8, 9, 12, 16, 20].map(|length| [length; 4]);
    for lengths in equal.into_iter().chain([[1, 3, 6, 8], [2, 5, 7, 12], [1, 7, 13, 20]]) {
        rng.shuffle(&mut interfaces);
        let classes = lengths.map(|length| {
            let class = name(format!("Class{}", rng.u64(..)));
            rng.shuffle(&mut interfaces[1..]);
            jvm.define(class, false, &interfaces[..length]);
            class
        });
        let objects: Vec<_> = (0..OBJECTS).map(|index| jvm.new_object(classes[index % 4])).collect();
        let elements: Vec<_> = (0..ELEMENTS).map(|_| objects[rng.usize(..OBJECTS)]).collect();
        let source = jvm.new_array(c"java/lang/Object", &elements);
        let destination = jvm.new_array(interfaces[0], &[null_mut(); 10_128]);
        row(&format!("lists of {lengths:?}"), &arrays, stubs, source, destination, 65_536);
    }
}

fn safe_call_overhead() -> Result<(), arraycopy::heap::Error> {
    let mut heap = Heap::new(4096)?;
    let stub = heap.routines().generic_arraycopy().expect("the stub is generated");
    for (name, component) in [("int[]", heap.primitive_class::<i32>()), ("Object[]", heap.object_class())] {
        let (src, dst) = (heap.new_array(component, 16)?, heap.new_array(component, 16)?);
        let (from, to) = (heap.address(src)?, heap.address(dst)?);
        for length in [2, 8] {
            let raw = |src_pos, dst_pos, length| {
                // SAFETY: both are arrays of the stub's heap.
                let result = unsafe { stub(from, src_pos as i32, to, dst_pos as i32, length as i32, null_mut()) };
                assert_eq!(result, 0);
            };
            let times = race!(&common::repeated(1, 2, length), raw, |src_pos, dst_pos, length| {
                heap.arraycopy(src, src_pos as i32, dst, dst_pos as i32, length as i32).unwrap();
            });
            println!("{length} of {name:8}  generic_arraycopy {:.1} ns, Heap::arraycopy {:.1} ns", times[0], times[1]);
        }
    }
    Ok(())
}

pub fn main() {
    let jvm = Jvm::start();
    let arrays = jvm.as_ref().map_or_else(|| arrays_in_heap().unwrap(), arrays_in_jvm);
    let routines = StubRoutines::new(arrays.config).unwrap();
    let both = |stub: Stub| [routines.address_of(stub), jvm.as_ref().map(|jvm| jvm.stub(stub.name()))];
    if std::env::args().any(|argument| argument == "lists") {
        return lists_of_other_lengths(jvm.as_ref().expect("`lists` needs LIBJVM"), both(Stub::CheckcastArraycopy));
    }
    safe_call_overhead().unwrap();

    println!("\n{:32}{}", "our ns, and HotSpot's over ours", LENGTHS.map(|length| format!("{length:14}")).concat());
    let (mut checkcast, mut oop) = (vec![], vec![]);
    for ((target, _), destination) in TARGETS.into_iter().zip(arrays.destinations) {
        for ((mix, ..), &source) in MIXES.into_iter().zip(&arrays.sources) {
            let label = format!("checkcast {target}, {mix}");
            checkcast.extend(row(&label, &arrays, both(Stub::CheckcastArraycopy), source, destination, 65_536));
        }
    }
    for stub in [Stub::OopDisjointArraycopy, Stub::OopArraycopy] {
        oop.extend(row(stub.name(), &arrays, both(stub), arrays.sources[0], arrays.destinations[0], 509));
    }
    match jvm {
        Some(_) => println!("checkcast {:.2} oop {:.2}", geometric_mean(&checkcast), geometric_mean(&oop)),
        None => println!("Only our stubs were timed: set LIBJVM to race HotSpot's."),
    }
}
