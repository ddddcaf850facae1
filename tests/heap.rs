//! The safe heap: its errors, its limits, and random class hierarchies against a naive model.

#[cfg(all(target_os = "linux", target_arch = "x86_64", not(miri)))]
#[path = "common/child.rs"]
mod child;
mod common;
#[path = "common/heap_model.rs"]
mod heap_model;

use arraycopy::heap::{Error, HeaderPreset, Heap, Object, Options};

type Reference = Option<Object>;

#[test]
fn random_programs_match_the_model() {
    let tiers = common::tiers();
    for seed in (0..300).step_by(common::stride()) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let tier = *rng.choice(&tiers).unwrap();
        let copies = heap_model::run(tier, &mut std::iter::repeat_with(|| rng.u8(..)).take(4000));
        assert!(copies > 0, "seed {seed} copied nothing");
    }
}

#[test]
fn arrays_start_as_zero_and_are_shared_by_reference() -> Result<(), Error> {
    let mut heap = Heap::new(4096)?;
    let row_class = heap.array_class(heap.primitive_class::<f64>())?;
    let (grid, copy) = (heap.new_array(row_class, 2)?, heap.new_array(heap.object_class(), 2)?);
    assert_eq!(heap.class_name(heap.class_of(grid)?)?, "[[D");
    assert_eq!(heap.component_class(heap.class_of(grid)?)?, Some(row_class));
    assert!(heap.iter::<Reference>(grid)?.eq([None, None]));

    let row = heap.new_array(heap.primitive_class::<f64>(), 3)?;
    heap.set(grid, 1, Some(row))?;
    heap.arraycopy(grid, 0, copy, 0, 2)?;
    heap.set(row, 2, 0.5)?;
    let same_row = heap.get::<Reference>(copy, 1)?.unwrap();
    assert!(heap.iter::<f64>(same_row)?.eq([0.0, 0.0, 0.5]));
    Ok(())
}

#[test]
fn bad_accesses_are_errors() -> Result<(), Error> {
    let mut heap = Heap::new(4096)?;
    let apple = heap.define_class("Apple", heap.object_class(), &[])?;
    let (apples, bytes) = (heap.new_array(apple, 1)?, heap.new_array_from(&[2_i8])?);
    let plain = heap.new_object(heap.object_class())?;

    assert_eq!(heap.set(apples, 0, Some(plain)), Err(Error::ArrayStore("java.lang.Object".into())));
    assert_eq!(heap.get::<Reference>(apples, 0), Ok(None));
    let bounds = Error::ArrayIndexOutOfBounds("Index 1 out of bounds for length 1".into());
    assert_eq!(heap.get::<i8>(bytes, 1), Err(bounds));
    assert_eq!(heap.get::<bool>(bytes, 0), Err(Error::IllegalArgument("an array of byte does not hold bool".into())));
    assert_eq!(heap.length(plain), Err(Error::IllegalArgument("java.lang.Object is not an array".into())));
    assert!(matches!(heap.set(apples, 0, 8_i64), Err(Error::IllegalArgument(_))));
    Ok(())
}

#[test]
fn bad_definitions_are_errors() -> Result<(), Error> {
    let mut heap = Heap::new(4096)?;
    let (object, int) = (heap.object_class(), heap.primitive_class::<i32>());
    let (edible, ints) = (heap.define_interface("Edible", &[])?, heap.array_class(int)?);
    let mut message =
        |name, superclass, interfaces: &[_]| heap.define_class(name, superclass, interfaces).unwrap_err().to_string();
    assert_eq!(message("Edible", object, &[]), "Edible is already defined");
    assert_eq!(message("[I", object, &[]), "\"[I\" is not a class name");
    assert_eq!(message("A", edible, &[]), "A cannot extend Edible, which is not a class");
    assert_eq!(message("A", ints, &[]), "A cannot extend [I, which is not a class");
    assert_eq!(message("A", object, &[int]), "int is not an interface");
    for class in [edible, int, ints] {
        assert!(heap.new_object(class).unwrap_err().to_string().ends_with("cannot be instantiated"));
    }
    let deepest = (1..255).try_fold(ints, |class, _| heap.array_class(class))?;
    assert_eq!(heap.array_class(deepest).unwrap_err().to_string(), "an array has at most 255 dimensions");
    Ok(())
}

#[test]
fn a_full_heap_is_an_error_and_stays_usable() -> Result<(), Error> {
    for header in HeaderPreset::ALL {
        let mut heap = Heap::with_options(64, Options { header, ..Options::default() })?;
        let long = heap.primitive_class::<i64>();
        for length in [8, i32::MAX as usize, usize::MAX] {
            assert!(matches!(heap.new_array(long, length), Err(Error::OutOfMemory(_))));
        }
        let array = heap.new_array(long, 5)?;
        assert_eq!(heap.length(array)?, 5);
    }
    assert!(matches!(Heap::new(0)?.new_array_from(&[true]), Err(Error::OutOfMemory(_))));
    assert!(matches!(Heap::new(usize::MAX), Err(Error::OutOfMemory(_))));
    let compressed = Options { compressed_references: true, ..Options::default() };
    assert!(matches!(Heap::with_options(32 << 30, compressed), Err(Error::IllegalArgument(_))));
    Ok(())
}

#[test]
fn a_hundred_thousand_classes_fit_under_every_header() -> Result<(), Error> {
    for header in HeaderPreset::ALL {
        let mut heap = Heap::with_options(4096, Options { header, ..Options::default() })?;
        let interfaces = (0..9).map(|index| heap.define_interface(&format!("I{index}"), &[]));
        let interfaces = interfaces.collect::<Result<Vec<_>, _>>()?;
        let [fitting, unfitting] = [heap.new_array(interfaces[7], 1)?, heap.new_array(interfaces[8], 1)?];
        let stubs = heap.routines().address("generic_arraycopy");

        let mut last = heap.object_class();
        for index in 0..100_000 / common::stride() {
            last = heap.define_class(&format!("C{index}"), heap.object_class(), &interfaces[..8])?;
            heap.array_class(last)?;
        }
        let (object, objects) = (heap.new_object(last)?, heap.new_array(heap.object_class(), 1)?);
        heap.set(objects, 0, Some(object))?;
        heap.arraycopy(objects, 0, fitting, 0, 1)?;
        assert_eq!(heap.class_of(heap.get::<Reference>(fitting, 0)?.unwrap())?, last);
        assert!(matches!(heap.arraycopy(objects, 0, unfitting, 0, 1), Err(Error::ArrayStore(_))));
        assert_eq!(heap.routines().address("generic_arraycopy"), stubs, "published code never moves");
    }
    Ok(())
}

#[cfg(all(target_os = "linux", target_arch = "x86_64", not(miri)))]
fn cap_address_space(bytes: u64) {
    // SAFETY: `setrlimit` only reads the struct, which outlives the call.
    assert_eq!(unsafe { libc::setrlimit(libc::RLIMIT_AS, &libc::rlimit { rlim_cur: bytes, rlim_max: bytes }) }, 0);
}

#[cfg(all(target_os = "linux", target_arch = "x86_64", not(miri)))]
#[test]
fn thousands_of_small_heaps_fit_in_4_gb() {
    child::pass(|| {
        cap_address_space(4_000_000_000);
        assert!(matches!(Heap::new(4_000_000_000), Err(Error::OutOfMemory(_))), "the limit holds");
        let mut heaps: Vec<_> = (0..4000 / common::stride()).map(|_| Heap::new(4096).unwrap()).collect();
        for heap in &mut heaps {
            let ints = heap.new_array_from(&[1, 2]).unwrap();
            heap.arraycopy(ints, 0, ints, 1, 1).unwrap();
            assert_eq!(heap.get(ints, 1), Ok(1));
        }
    });
}

/// Hierarchies that grow until the heap refuses them, in a process whose memory is capped.
#[cfg(all(target_os = "linux", target_arch = "x86_64", not(miri)))]
mod endless_classes {
    use super::{Error, Heap, Reference, cap_address_space, child, common};
    use arraycopy::heap::Class;

    const SHAPES: [&str; 6] = ["chain", "dimensions", "layers", "long names", "one huge name", "many"];

    /// Defines classes in that shape until there is an error. Returns how many calls succeeded, and the error.
    fn exhaust(heap: &mut Heap, shape: &str, name: &mut String, layer: &[Class]) -> (usize, Error) {
        use std::fmt::Write;
        let (object, stem) = (heap.object_class(), name.len());
        let mut last = if shape == "dimensions" { heap.find_class("Wide").unwrap() } else { object };
        for count in 0.. {
            name.truncate(stem);
            write!(name, "{count}").unwrap();
            let class = match shape {
                "chain" => heap.define_class(name, last, &[]),
                "dimensions" => heap.array_class(last),
                "layers" => heap.define_interface(name, layer),
                _ => heap.define_class(name, object, &[]),
            };
            match class {
                Ok(class) => last = class,
                Err(error) => return (count, error),
            }
        }
        unreachable!()
    }

    /// Exhausts a heap when the process may map only `spare` more bytes, and checks that the heap still works.
    fn exhaust_within(spare: u64, shape: &str) -> (usize, String) {
        let mut heap = Heap::new(4096).unwrap();
        let layer: Vec<_> = (0..1000).map(|index| heap.define_interface(&format!("I{index}"), &[]).unwrap()).collect();
        let wide = heap.define_class("Wide", heap.object_class(), &layer).unwrap();
        let [src, dst] = [heap.object_class(), layer[999]].map(|class| heap.new_array(class, 1).unwrap());
        let stem = match shape {
            "long names" => 1 << 20,
            "one huge name" => Heap::CLASS_MEMORY_LIMIT,
            _ => 1,
        };
        let mut name = String::with_capacity(stem + 20);
        name.extend(std::iter::repeat_n('C', stem));

        let statm = std::fs::read_to_string("/proc/self/statm").unwrap();
        let mapped_pages: u64 = statm.split(' ').next().unwrap().parse().unwrap();
        cap_address_space(mapped_pages * 4096 + spare);
        let (count, error) = exhaust(&mut heap, shape, &mut name, &layer);
        assert!(matches!(error, Error::OutOfMemory(_)), "{error}");
        assert_eq!(heap.find_class(&name), None);

        let object = heap.new_object(wide).unwrap();
        heap.set(src, 0, Some(object)).unwrap();
        heap.arraycopy(src, 0, dst, 0, 1).unwrap();
        assert_eq!(heap.get::<Reference>(dst, 0), Ok(Some(object)));
        drop(heap);
        (count, error.to_string())
    }

    /// Runs `body` on each shape, in a process of its own.
    fn for_each_shape(body: impl FnOnce(&str)) {
        if common::is_emulated() {
            return common::leave_out("an emulator is too slow to fill the limit, and needs the capped memory itself");
        }
        child::pass_each(&SHAPES, body);
    }

    #[test]
    fn stop_at_the_stated_limit() {
        for_each_shape(|shape| {
            // The allocator maps memory in steps of 64 MiB, and needs two of them at once.
            let (count, message) = exhaust_within(Heap::CLASS_MEMORY_LIMIT as u64 + (128 << 20), shape);
            assert_eq!(message, "the heap's classes would pass their limit of 256 MiB");
            // These follow from the documented cost of a class.
            let expected = match shape {
                "chain" => 5700..5800,
                "dimensions" => 80..100,
                "layers" => 16_000..16_300,
                "long names" => 127..128,
                "one huge name" => 0..1,
                _ => 490_000..500_000,
            };
            assert!(expected.contains(&count), "{count}");
        });
    }

    #[test]
    fn stop_when_the_system_has_less_memory_than_the_limit() {
        for_each_shape(|shape| {
            let (_, message) = exhaust_within(4 << 20, shape);
            assert_eq!(message.contains("their limit"), shape == "one huge name", "{message}");
        });
    }
}

#[test]
fn an_array_class_that_does_not_fit_leaves_none_of_its_supertypes() -> Result<(), Error> {
    if common::is_emulated() {
        common::leave_out("an emulator is too slow to fill the limit");
        return Ok(());
    }
    let mut heap = Heap::new(4096)?;
    let fruit = heap.define_class("Fruit", heap.object_class(), &[])?;
    // A name is counted twice, so this class takes over half of the limit, and so would its array class.
    let huge_name = "A".repeat(Heap::CLASS_MEMORY_LIMIT / 4);
    let huge = heap.define_class(&huge_name, fruit, &[])?;
    assert!(matches!(heap.array_class(huge), Err(Error::OutOfMemory(_))));
    assert_eq!([heap.find_class("[LFruit;"), heap.find_class("[Ljava.lang.Object;")], [None, None]);
    assert!(heap.define_interface(&huge_name, &[]).unwrap_err().to_string().len() < 70_000, "a message stays short");

    // These take the ids and the records of the classes that were removed.
    let edible = heap.define_interface("Edible", &[])?;
    let (fruits, edibles) = (heap.new_array(fruit, 1)?, heap.new_array(edible, 1)?);
    assert_eq!(heap.class_name(heap.class_of(fruits)?)?, "[LFruit;");
    let object = heap.new_object(huge)?;
    heap.set(fruits, 0, Some(object))?;
    assert!(matches!(heap.arraycopy(fruits, 0, edibles, 0, 1), Err(Error::ArrayStore(_))));
    Ok(())
}

#[test]
fn handles_of_another_heap_are_refused() -> Result<(), Error> {
    let (class, array) = {
        let mut gone = Heap::new(4096)?;
        (gone.object_class(), gone.new_array(gone.object_class(), 1)?)
    };
    // This one probably has the same addresses.
    let mut heap = Heap::new(4096)?;
    let (own_class, own) = (heap.object_class(), heap.new_array(heap.object_class(), 1)?);
    let errors = [
        heap.arraycopy(array, 0, own, 0, 1).err(),
        heap.arraycopy(own, 0, array, 0, 1).err(),
        heap.set(own, 0, Some(array)).err(),
        heap.set(array, 0, Some(own)).err(),
        heap.get::<Reference>(array, 0).err(),
        heap.iter::<Reference>(array).err(),
        heap.length(array).err(),
        heap.class_of(array).err(),
        heap.new_array(class, 1).err(),
        heap.new_object(class).err(),
        heap.array_class(class).err(),
        heap.class_name(class).err(),
        heap.is_subtype(own_class, class).err(),
        heap.define_class("A", class, &[]).err(),
        heap.define_interface("I", &[class]).err(),
    ];
    assert_eq!(errors, [const { Some(Error::ForeignHandle) }; 15]);
    Ok(())
}
