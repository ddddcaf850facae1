//! The Rust types that an array's elements are read and written as.

use super::Heap;
use super::error::Error;
use super::handles::Object;
use crate::BasicType;
use crate::config::References;

/// A type that an array's elements can be read and written as: a [`Primitive`], or `Option<Object>` for references.
pub trait Value: sealed::Value {}

/// The Rust type of a Java primitive: `bool`, `i8`, `u16` (for `char`), `i16`, `i32`, `f32`, `i64` or `f64`.
pub trait Primitive: Value {}

mod sealed {
    use super::{BasicType, Error, Heap, Object};

    pub trait Value: Copy {
        const TYPE: BasicType;

        /// # Safety
        /// `slot` is an element of this type in `heap`.
        unsafe fn load(_heap: &Heap, slot: *const u8) -> Self {
            // SAFETY: the caller passes an element of this type, and a heap aligns its elements. The bytes are a valid
            // `Self`, because an element only ever holds zero or a value of its own type.
            unsafe { slot.cast::<Self>().read() }
        }

        /// # Safety
        /// `slot` is an element of this type in `array`, which is in `heap`.
        unsafe fn store(self, _heap: &mut Heap, _array: Object, slot: *mut u8) -> Result<(), Error> {
            // SAFETY: the caller passes an element of this type, which is aligned. `&mut Heap` rules out other access.
            unsafe { slot.cast::<Self>().write(self) };
            Ok(())
        }
    }
}

macro_rules! primitives {
    ($($rust:ty: $java:ident),*) => {$(
        impl sealed::Value for $rust {
            const TYPE: BasicType = BasicType::$java;
        }
        impl Value for $rust {}
        impl Primitive for $rust {}
    )*};
}
primitives!(bool: Boolean, i8: Byte, u16: Char, i16: Short, i32: Int, f32: Float, i64: Long, f64: Double);

impl Value for Option<Object> {}

impl sealed::Value for Option<Object> {
    const TYPE: BasicType = BasicType::Object;

    unsafe fn load(heap: &Heap, slot: *const u8) -> Self {
        // SAFETY: the caller passes an element of a reference array, and nothing writes it while `heap` is borrowed.
        heap.object(unsafe { heap.rules.load_reference(slot) })
    }

    unsafe fn store(self, heap: &mut Heap, array: Object, slot: *mut u8) -> Result<(), Error> {
        if let Some(object) = self {
            let (class, component) = (heap.class_id(object)?, heap.array_shape(array)?.0);
            if !heap.descends(class, component) {
                return Err(Error::ArrayStore(heap.classes[class].label().into()));
            }
        }
        let address = self.map(|object| object.address.get() as u64);
        // SAFETY: the caller passes an element of a reference array, which is aligned and has the width that the
        // configuration gives. `&mut Heap` rules out other access.
        unsafe {
            match heap.routines.config().references {
                References::Full => slot.cast::<u64>().write(address.unwrap_or(0)),
                References::Compressed(space) => slot.cast::<u32>().write(address.map_or(0, |at| space.encode(at))),
            }
        }
        Ok(())
    }
}
