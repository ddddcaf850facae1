//! Java-style classes and arrays in an arena: the safe way to call the reference stubs.
//!
//! There is no collector and no interpreter. Objects live until the heap is dropped.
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
mod classes;
mod error;
mod objects;
mod space;

pub use error::Error;
pub use objects::{Primitive, Value};

use crate::config::{Config, Header, Layout, References, Tier};
use crate::{StubRoutines, rules::Rules};
use class_space::ClassSpace;
use classes::{ClassInfo, Id};
use space::Space;
use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// One of HotSpot's three object headers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HeaderPreset {
    /// [`Header::compressed_class`]
    #[default]
    CompressedClass,
    /// [`Header::full_class`]
    FullClass,
    /// [`Header::compact`]
    Compact,
}

impl HeaderPreset {
    /// All three.
    pub const ALL: [Self; 3] = [Self::CompressedClass, Self::FullClass, Self::Compact];
}

/// The choices for [`Heap::with_options`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The object header.
    pub header: HeaderPreset,
    /// Whether references take four bytes. The capacity must then be under 32 GiB.
    pub compressed_references: bool,
    /// The tier of the heap's stubs. By default, that of the global registry.
    pub tier: Option<Tier>,
}

/// An arena of objects, their classes, and stubs generated for both.
#[derive(Debug)]
pub struct Heap {
    /// Unique for ever, so that a handle from any other heap is refused.
    id: u64,
    routines: StubRoutines,
    rules: Rules,
    header: Header,
    object_space: Space,
    class_space: ClassSpace,
    classes: Vec<ClassInfo>,
    names: HashMap<String, Id>,
}

/// A reference to an object or array in one [`Heap`]. Equal handles are the same object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Object {
    heap: u64,
    address: NonZeroUsize,
}

/// A class, interface, array class or primitive in one [`Heap`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Class {
    heap: u64,
    id: Id,
}

impl Heap {
    /// A heap with `capacity` bytes for objects, HotSpot's default header and 8-byte references.
    ///
    /// # Errors
    /// If the memory cannot be reserved.
    pub fn new(capacity: usize) -> Result<Self, Error> {
        Self::with_options(capacity, Options::default())
    }

    /// A heap with `capacity` bytes for objects. Classes take further memory as they are defined, and never move.
    ///
    /// Their records lie in 128 MiB of address space that heaps share. A compact header reaches no further, so such
    /// a heap and its neighbours have room for about 1.4 million classes between them.
    ///
    /// # Errors
    /// If the memory cannot be reserved, references cannot reach all of it, or this host lacks the tier.
    pub fn with_options(capacity: usize, options: Options) -> Result<Self, Error> {
        static HEAPS: AtomicU64 = AtomicU64::new(0);
        error::ensure(!options.compressed_references || capacity <= Space::REACH, || {
            format!("compressed references reach {} bytes, and the capacity is {capacity}", Space::REACH)
        })?;
        let object_space = Space::new("heap space", capacity)?;
        let class_space = ClassSpace::new(options.header)?;
        let compressed = options.compressed_references.then(|| References::Compressed(object_space.compression()));
        // The global registry knows whether this process may map code.
        let global = *StubRoutines::global().config();
        let config = Config {
            tier: options.tier.unwrap_or(global.tier),
            references: compressed.unwrap_or_default(),
            layout: Some(Layout::new(class_space.header())),
            ..global
        };
        let mut heap = Self {
            id: HEAPS.fetch_add(1, Relaxed),
            routines: StubRoutines::new(config)?,
            rules: Rules::new(&config)?,
            header: class_space.header(),
            object_space,
            class_space,
            classes: vec![],
            names: HashMap::new(),
        };
        heap.define_built_ins()?;
        Ok(heap)
    }

    /// The heap's own stubs.
    pub fn routines(&self) -> &StubRoutines {
        &self.routines
    }

    /// An object's address, for calling those stubs directly.
    ///
    /// # Errors
    /// [`Error::ForeignHandle`] if it belongs to another heap.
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

    /// `address` is null or that of an object in this heap.
    fn object(&self, address: *const u8) -> Option<Object> {
        NonZeroUsize::new(address.addr()).map(|address| Object { heap: self.id, address })
    }

    fn class(&self, id: Id) -> Class {
        Class { heap: self.id, id }
    }
}
