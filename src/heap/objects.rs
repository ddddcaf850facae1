//! The methods of [`Heap`] that make objects and arrays, and read and write elements.

use super::Heap;
use super::ancestry::Id;
use super::class_table::Sort;
use super::error::{Error, ensure};
use super::handles::{Class, Object};
use super::values::{Primitive, Value};
use crate::BasicType;
use crate::config::{ClassWord, Element};

/// Objects and arrays.
impl Heap {
    /// Makes an instance of `class`. The object differs from every other object, but has no fields.
    ///
    /// # Errors
    /// - [`Error::OutOfMemory`] if the heap is full.
    /// - [`Error::IllegalArgument`] if `class` is an interface, a primitive or an array class.
    pub fn new_object(&mut self, class: Class) -> Result<Object, Error> {
        let id = self.id_of(class)?;
        let class = &self.classes[id];
        ensure(class.sort == Sort::Class, || format!("{} cannot be instantiated", class.label()))?;
        self.allocate(id, 0, Element::Byte)
    }

    /// Makes an array of `length` elements of the class `component`, all zero or null.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`] if the heap is full or `length` is above `i32::MAX`, and any error of
    /// [`array_class`](Self::array_class).
    pub fn new_array(&mut self, component: Class, length: usize) -> Result<Object, Error> {
        let component = self.id_of(component)?;
        let length =
            i32::try_from(length).map_err(|_| Error::OutOfMemory("Requested array size exceeds VM limit".into()))?;
        let class = self.classes.array_of(component)?;
        self.allocate(class, length, self.width(self.classes[component].basic_type()))
    }

    /// Makes an array of primitives that holds a copy of `values`.
    ///
    /// # Errors
    /// The same as [`new_array`](Self::new_array).
    pub fn new_array_from<T: Primitive>(&mut self, values: &[T]) -> Result<Object, Error> {
        let array = self.new_array(self.primitive_class::<T>(), values.len())?;
        let (start, length) = self.elements::<T>(array)?;
        // SAFETY: `elements` gave the aligned start and the length of an array of `T`. Its elements are zero, which is
        // a valid `T`, and `&mut self` rules out other access.
        self.routines.copy(values, unsafe { std::slice::from_raw_parts_mut(start.cast(), length) });
        Ok(array)
    }

    /// The number of elements in an array.
    ///
    /// # Errors
    /// [`Error::IllegalArgument`] if the object is not an array.
    pub fn length(&self, array: Object) -> Result<usize, Error> {
        Ok(self.array_shape(array)?.1)
    }

    /// Reads the element at `index`.
    ///
    /// # Errors
    /// - [`Error::IllegalArgument`] if `array` is not an array of `T`.
    /// - [`Error::ArrayIndexOutOfBounds`] if `index` is past its end.
    pub fn get<T: Value>(&self, array: Object, index: usize) -> Result<T, Error> {
        // SAFETY: `slot` has checked the array, the type and the index.
        Ok(unsafe { T::load(self, self.slot::<T>(array, index)?) })
    }

    /// Sets the element at `index`. Write a reference as `Some(object)`, and null as `None`.
    ///
    /// # Errors
    /// The same as [`get`](Self::get), and [`Error::ArrayStore`] if the object's class is not a subtype of the class
    /// of the array's elements.
    pub fn set<T: Value>(&mut self, array: Object, index: usize, value: T) -> Result<(), Error> {
        let slot = self.slot::<T>(array, index)?;
        // SAFETY: `slot` has checked the array, the type and the index.
        unsafe { value.store(self, array, slot) }
    }

    /// Iterates over an array's elements, in order.
    ///
    /// # Errors
    /// [`Error::IllegalArgument`] if `array` is not an array of `T`.
    pub fn iter<T: Value>(
        &self,
        array: Object,
    ) -> Result<impl DoubleEndedIterator<Item = T> + ExactSizeIterator, Error> {
        let ((start, length), width) = (self.elements::<T>(array)?, self.width(T::TYPE).bytes());
        // SAFETY: `elements` has checked the array and the type, `index` is below the length, and the iterator's
        // borrow keeps the heap alive.
        Ok((0..length).map(move |index| unsafe { T::load(self, start.add(index * width)) }))
    }

    fn slot<T: Value>(&self, array: Object, index: usize) -> Result<*mut u8, Error> {
        let (start, length) = self.elements::<T>(array)?;
        if index >= length {
            return Err(Error::ArrayIndexOutOfBounds(format!("Index {index} out of bounds for length {length}")));
        }
        Ok(start.wrapping_add(index * self.width(T::TYPE).bytes()))
    }

    /// The address of an array's first element, and its length. The array must hold `T`.
    fn elements<T: Value>(&self, array: Object) -> Result<(*mut u8, usize), Error> {
        let (component, length) = self.array_shape(array)?;
        ensure(self.classes[component].basic_type() == T::TYPE, || {
            format!("an array of {} does not hold {}", self.classes[component].label(), std::any::type_name::<T>())
        })?;
        Ok((self.rules.element_address(self.address(array)?, self.width(T::TYPE), 0), length))
    }

    /// The class of an array's elements, and its length.
    pub(super) fn array_shape(&self, array: Object) -> Result<(Id, usize), Error> {
        let class = self.class_id(array)?;
        let not_an_array = || Error::IllegalArgument(format!("{} is not an array", self.classes[class].label()));
        let component = self.classes[class].component().ok_or_else(not_an_array)?;
        // SAFETY: the object is this heap's, and its class has a component, so it is a live array.
        Ok((component, unsafe { self.rules.length(self.address(array)?) } as usize))
    }

    fn width(&self, elements: BasicType) -> Element {
        elements.element().unwrap_or(self.routines.config().references.element())
    }

    fn allocate(&mut self, class: Id, length: i32, element: Element) -> Result<Object, Error> {
        let (header, record) = (self.header, self.classes[class].record().addr() as u64);
        let object =
            self.object_space.allocate(header.base_offset(element) as usize + length as usize * element.bytes())?;
        // SAFETY: nothing else uses the new block, and it is aligned to 8 bytes. It is at least `base_offset` bytes
        // long, and every field of the header lies before that offset.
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
