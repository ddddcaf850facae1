//! Java-style classes and arrays, with a safe `System.arraycopy`.
//!
//! The stubs that copy references need objects and classes that are laid out as in a Java virtual machine. A [`Heap`]
//! builds those for you, so you can use the stubs with no `unsafe` code. Define classes, make objects and arrays of
//! them, and copy between the arrays with [`Heap::arraycopy`], which checks types and ranges as Java does.
//!
//! A heap has no garbage collector and runs no Java code. Its objects live until the heap is dropped.
//!
//! ```
//! use arraycopy::heap::{Error, Heap, Object};
//!
//! let mut heap = Heap::new(1 << 20)?;
//! let fruit = heap.define_class("Fruit", heap.object_class(), &[])?;
//! let apple = heap.define_class("Apple", fruit, &[])?;
//!
//! let (basket, apples) = (heap.new_array(fruit, 2)?, heap.new_array(apple, 2)?);
//! let (an_apple, some_fruit) = (heap.new_object(apple)?, heap.new_object(fruit)?);
//! heap.set(basket, 0, Some(an_apple))?;
//! heap.set(basket, 1, Some(some_fruit))?;
//!
//! // The copy stops at the first element that is not an apple.
//! assert!(matches!(heap.arraycopy(basket, 0, apples, 0, 2), Err(Error::ArrayStore(_))));
//! assert!(heap.iter::<Option<Object>>(apples)?.eq([Some(an_apple), None]));
//!
//! let ints = heap.new_array_from(&[1, 2, 3])?;
//! heap.arraycopy(ints, 0, ints, 1, 2)?;
//! for int in heap.iter::<i32>(ints)? {
//!     print!("{int} "); // 1 1 2
//! }
//! # Ok::<(), Error>(())
//! ```

mod ancestry;
mod arraycopy;
mod class_space;
mod class_table;
mod error;
mod fallible;
mod handles;
mod java_classes;
mod objects;
mod options;
mod space;
mod values;

pub use error::Error;
pub use handles::{Class, Object};
pub use options::{HeaderPreset, Options};
pub use values::{Primitive, Value};

use crate::config::{Config, Header, Layout, References};
use crate::{StubRoutines, rules::Rules};
use ancestry::Id;
use class_space::ClassSpace;
use class_table::ClassTable;
use space::Space;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A block of memory that holds objects, together with their classes and the stubs that were generated for them.
///
/// The objects may take the capacity that you give to [`new`](Self::new). The classes are stored apart from the
/// objects, and may take [`CLASS_MEMORY_LIMIT`](Self::CLASS_MEMORY_LIMIT). Past either limit, a call returns
/// [`Error::OutOfMemory`].
#[derive(Debug)]
pub struct Heap {
    /// No other heap of this process ever has this id, so a handle from another heap is always refused.
    id: u64,
    routines: StubRoutines,
    rules: Rules,
    header: Header,
    object_space: Space,
    classes: ClassTable,
}

impl Heap {
    /// Makes a heap with `capacity` bytes for objects, HotSpot's default header and 8-byte references.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`] if the operating system refuses the memory.
    pub fn new(capacity: usize) -> Result<Self, Error> {
        Self::with_options(capacity, Options::default())
    }

    /// Makes a heap with `capacity` bytes for objects, and the layout and tier that `options` selects.
    ///
    /// Besides the capacity, heaps reserve address space for their classes in blocks of 128 MiB, which they share.
    /// A [compact](HeaderPreset::Compact) header can name only the classes in one block. A block holds about 1.4
    /// million classes, so a compact heap can run out of room early if other heaps define very many.
    ///
    /// # Errors
    /// - [`Error::OutOfMemory`] if the operating system refuses the memory.
    /// - [`Error::IllegalArgument`] if the capacity is too large for compressed references.
    /// - [`Error::Config`] if this processor cannot run the tier.
    pub fn with_options(capacity: usize, options: Options) -> Result<Self, Error> {
        static HEAPS: AtomicU64 = AtomicU64::new(0);
        error::ensure(!options.compressed_references || capacity <= Space::REACH, || {
            format!("compressed references reach {} bytes, and the capacity is {capacity}", Space::REACH)
        })?;
        let object_space = Space::new("heap space", capacity)?;
        let class_space = ClassSpace::new(options.header)?;
        let compressed = options.compressed_references.then(|| References::Compressed(object_space.compression()));
        // If the program has forbidden the global registry to map code, that holds for heaps too.
        let global = StubRoutines::global_config();
        let config = Config {
            tier: options.tier.unwrap_or(global.tier),
            references: compressed.unwrap_or_default(),
            layout: Some(Layout::new(class_space.header())),
            ..global
        };
        Ok(Self {
            id: HEAPS.fetch_add(1, Relaxed),
            routines: StubRoutines::new(config)?,
            rules: Rules::new(&config)?,
            header: class_space.header(),
            object_space,
            classes: ClassTable::new(class_space)?,
        })
    }

    /// The stubs that were generated for this heap's layout.
    pub fn routines(&self) -> &StubRoutines {
        &self.routines
    }

    /// An object's address, which you need to call the heap's [stubs](Self::routines) directly.
    ///
    /// # Errors
    /// [`Error::ForeignHandle`] if the object belongs to another heap.
    #[inline]
    pub fn address(&self, object: Object) -> Result<*mut u8, Error> {
        self.own(object.heap).map(|()| std::ptr::with_exposed_provenance_mut(object.address.get()))
    }

    fn id_of(&self, class: Class) -> Result<Id, Error> {
        self.own(class.heap).map(|()| class.id)
    }

    #[inline]
    fn own(&self, heap: u64) -> Result<(), Error> {
        if heap == self.id { Ok(()) } else { Err(Error::ForeignHandle) }
    }

    /// The handle for `address`, which must be null or the address of an object in this heap.
    fn object(&self, address: *const u8) -> Option<Object> {
        NonZeroUsize::new(address.addr()).map(|address| Object { heap: self.id, address })
    }

    fn class(&self, id: Id) -> Class {
        Class { heap: self.id, id }
    }
}
