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
#[test]
fn thousands_of_small_heaps_fit_in_4_gb() {
    child::pass(|| {
        let limit = libc::rlimit { rlim_cur: 4_000_000_000, rlim_max: 4_000_000_000 };
        // SAFETY: it only sets a limit on this process.
        assert_eq!(unsafe { libc::setrlimit(libc::RLIMIT_AS, &limit) }, 0);
        assert!(matches!(Heap::new(4_000_000_000), Err(Error::OutOfMemory(_))), "the limit holds");
        let mut heaps: Vec<_> = (0..4000 / common::stride()).map(|_| Heap::new(4096).unwrap()).collect();
        for heap in &mut heaps {
            let ints = heap.new_array_from(&[1, 2]).unwrap();
            heap.arraycopy(ints, 0, ints, 1, 1).unwrap();
            assert_eq!(heap.get(ints, 1), Ok(1));
        }
    });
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
