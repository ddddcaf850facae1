//! Objects and arrays: allocation, and typed access to elements.

use super::classes::{Id, Sort};
use super::error::ensure;
use super::{Class, Error, Heap, Object};
use crate::BasicType;
use crate::config::{ClassWord, Element, References};

/// What an array's elements are read and written as: a [`Primitive`], or `Option<Object>` for references.
pub trait Value: sealed::Value {}

/// A Java primitive: `bool`, `i8`, `u16` (for `char`), `i16`, `i32`, `f32`, `i64` or `f64`.
pub trait Primitive: Value {}

mod sealed {
    use super::{BasicType, Error, Heap, Object};

    pub trait Value: Copy {
        const TYPE: BasicType;

        /// # Safety
        /// `slot` is an element of this type in `heap`.
        unsafe fn load(_heap: &Heap, slot: *const u8) -> Self {
            // SAFETY: the caller's promise. An element only ever holds zero or a value of its own type.
            unsafe { slot.cast::<Self>().read() }
        }

        /// # Safety
        /// `slot` is an element of this type in `array`, which is in `heap`.
        unsafe fn store(self, _heap: &mut Heap, _array: Object, slot: *mut u8) -> Result<(), Error> {
            // SAFETY: the caller's promise.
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
        // SAFETY: the caller's promise. Every reference in a heap is null or leads to one of its objects.
        heap.object(unsafe { heap.rules.load_reference(slot) })
    }

    unsafe fn store(self, heap: &mut Heap, array: Object, slot: *mut u8) -> Result<(), Error> {
        if let Some(object) = self {
            let (class, component) = (heap.class_id(object)?, heap.array_shape(array)?.0);
            if !heap.descends(class, component) {
                return Err(Error::ArrayStore(heap.classes[class].name.clone()));
            }
        }
        let address = self.map(|object| object.address.get() as u64);
        // SAFETY: the caller's promise.
        unsafe {
            match heap.routines.config().references {
                References::Full => slot.cast::<u64>().write(address.unwrap_or(0)),
                References::Compressed(space) => slot.cast::<u32>().write(address.map_or(0, |at| space.encode(at))),
            }
        }
        Ok(())
    }
}

/// Objects and arrays.
impl Heap {
    /// A new instance of `class`. It has an identity, and no fields.
    ///
    /// # Errors
    /// If the heap is full, or `class` is an interface, a primitive or an array class.
    pub fn new_object(&mut self, class: Class) -> Result<Object, Error> {
        let id = self.id_of(class)?;
        let class = &self.classes[id];
        ensure(class.sort == Sort::Class, || format!("{} cannot be instantiated", class.name))?;
        self.allocate(id, 0, Element::Byte)
    }

    /// A new array of `length` elements of the class `component`, all zero or null.
    ///
    /// # Errors
    /// If the heap is full, or `length` is above `i32::MAX`.
    pub fn new_array(&mut self, component: Class, length: usize) -> Result<Object, Error> {
        let component = self.id_of(component)?;
        let length =
            i32::try_from(length).map_err(|_| Error::OutOfMemory("Requested array size exceeds VM limit".into()))?;
        let class = self.array_of(component)?;
        self.allocate(class, length, self.width(self.basic_type(component)))
    }

    /// A new array of primitives that holds `values`.
    ///
    /// # Errors
    /// As for [`new_array`](Self::new_array).
    pub fn new_array_from<T: Primitive>(&mut self, values: &[T]) -> Result<Object, Error> {
        let array = self.new_array(self.primitive_class::<T>(), values.len())?;
        let (start, length) = self.elements::<T>(array)?;
        // SAFETY: those are the array's elements, which are zero and so valid, and `&mut self` keeps them exclusive.
        self.routines.copy(values, unsafe { std::slice::from_raw_parts_mut(start.cast(), length) });
        Ok(array)
    }

    /// The number of elements.
    ///
    /// # Errors
    /// If the object is not an array.
    pub fn length(&self, array: Object) -> Result<usize, Error> {
        Ok(self.array_shape(array)?.1)
    }

    /// The element at `index`.
    ///
    /// # Errors
    /// If `array` does not hold elements of that type, or is too short.
    pub fn get<T: Value>(&self, array: Object, index: usize) -> Result<T, Error> {
        // SAFETY: `slot` has checked the array, the type and the index.
        Ok(unsafe { T::load(self, self.slot::<T>(array, index)?) })
    }

    /// Sets the element at `index`. Write a reference as `Some(object)`, and null as `None`.
    ///
    /// # Errors
    /// As for [`get`](Self::get), and [`Error::ArrayStore`] if an object does not fit the array's class.
    pub fn set<T: Value>(&mut self, array: Object, index: usize, value: T) -> Result<(), Error> {
        let slot = self.slot::<T>(array, index)?;
        // SAFETY: `slot` has checked the array, the type and the index.
        unsafe { value.store(self, array, slot) }
    }

    /// The elements, in order.
    ///
    /// # Errors
    /// If `array` does not hold elements of that type.
    pub fn iter<T: Value>(
        &self,
        array: Object,
    ) -> Result<impl DoubleEndedIterator<Item = T> + ExactSizeIterator, Error> {
        let ((start, length), width) = (self.elements::<T>(array)?, self.width(T::TYPE).bytes());
        // SAFETY: `elements` has checked the array and the type, and the iterator borrows the heap.
        Ok((0..length).map(move |index| unsafe { T::load(self, start.add(index * width)) }))
    }

    fn slot<T: Value>(&self, array: Object, index: usize) -> Result<*mut u8, Error> {
        let (start, length) = self.elements::<T>(array)?;
        if index >= length {
            return Err(Error::ArrayIndexOutOfBounds(format!("Index {index} out of bounds for length {length}")));
        }
        Ok(start.wrapping_add(index * self.width(T::TYPE).bytes()))
    }

    /// The first element and the length, if the array holds `T`.
    fn elements<T: Value>(&self, array: Object) -> Result<(*mut u8, usize), Error> {
        let (component, length) = self.array_shape(array)?;
        ensure(self.basic_type(component) == T::TYPE, || {
            format!("an array of {} does not hold {}", self.classes[component].name, std::any::type_name::<T>())
        })?;
        Ok((self.rules.element_address(self.address(array)?, self.width(T::TYPE), 0), length))
    }

    /// The component class and the length.
    pub(super) fn array_shape(&self, array: Object) -> Result<(Id, usize), Error> {
        let class = self.class_id(array)?;
        let not_an_array = || Error::IllegalArgument(format!("{} is not an array", self.classes[class].name));
        let component = self.component_of(class).ok_or_else(not_an_array)?;
        // SAFETY: the object is an array of this heap.
        Ok((component, unsafe { self.rules.length(self.address(array)?) } as usize))
    }

    fn width(&self, elements: BasicType) -> Element {
        elements.element().unwrap_or(self.routines.config().references.element())
    }

    fn allocate(&mut self, class: Id, length: i32, element: Element) -> Result<Object, Error> {
        let (header, record) = (self.header, self.classes[class].record as u64);
        let object =
            self.object_space.allocate(header.base_offset(element) as usize + length as usize * element.bytes())?;
        // SAFETY: the block is new and aligned, and the header's fields lie before the base offset.
        unsafe {
            let class_word = object.add(header.class_offset as usize);
            match header.class_word {
                ClassWord::Full => class_word.cast::<u64>().write(record),
                ClassWord::Compressed(space) => class_word.cast::<u32>().write(space.encode(record)),
                ClassWord::Compact(space) => {
                    class_word.cast::<u64>().write(u64::from(space.encode(record)) << (64 - ClassWord::COMPACT_BITS));
                }
            }
            object.add(header.length_offset as usize).cast::<i32>().write(length);
        }
        Ok(self.object(object).expect("a block is never at address 0"))
    }
}
