//! The rules of the reference stubs, in Rust.
//!
//! They serve where those stubs have no address, and they say why a stub refused a call.

use crate::arch::cells::{Byte, Int, Long, Short};
use crate::arch::portable::Portable;
use crate::arch::rust_stubs::RustStubs;
use crate::config::{
    Barrier, ClassOffsets, ClassWord, Config, CopyFn, Destination, Element, Error, Layout, LayoutHelper, References,
    require,
};
use crate::stub_routines::references::Store;
use core::ffi::c_void;
use core::ptr::{self, with_exposed_provenance_mut};

/// The copy for each [`Element`].
const COPIES: [CopyFn; 4] =
    [Portable::copy::<Byte>, Portable::copy::<Short>, Portable::copy::<Int>, Portable::copy::<Long>];

/// Why `System.arraycopy` throws, in the order of its checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// `src` or `dst` is null.
    Null,
    /// `src` is not an array.
    SourceNotAnArray,
    /// `dst` is not an array.
    DestinationNotAnArray,
    /// The arrays hold different primitives, or only one holds references.
    TypeMismatch,
    /// `src_pos` is negative.
    SourceIndex,
    /// `dst_pos` is negative.
    DestinationIndex,
    /// `length` is negative.
    NegativeLength,
    /// The range passes the end of `src`.
    LastSourceIndex,
    /// The range passes the end of `dst`.
    LastDestinationIndex,
    /// An element does not fit the destination.
    Misfit {
        /// The number of elements before it, which were stored.
        copied: usize,
    },
}

/// The arguments of `System.arraycopy`.
#[derive(Clone, Copy, Debug)]
pub struct Call {
    /// The source object, or null.
    pub src: *const u8,
    /// The index of its first element to copy.
    pub src_pos: i32,
    /// The destination object, or null.
    pub dst: *mut u8,
    /// The index of its first element to overwrite.
    pub dst_pos: i32,
    /// The number of elements.
    pub length: i32,
}

/// The rules for one configuration.
///
/// Every unsafe method needs what the stubs need: each object and class record that it is given, or reaches from
/// one, is live, exposed and laid out as configured, and the barrier's table or hooks are valid for the destination.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    references: References,
    layout: Layout,
    barrier: Barrier,
}

impl Rules {
    /// The rules for `config`.
    ///
    /// # Errors
    /// [`Error::InvalidField`] if it is impossible, or has no layout.
    pub fn new(config: &Config) -> Result<Self, Error> {
        config.validate()?;
        require(config.layout.is_some(), "layout", "is needed for store checks")?;
        Ok(Self { references: config.references, layout: config.layout.expect("checked"), barrier: config.barrier })
    }

    /// `generic_arraycopy`, with a reason in place of a number.
    ///
    /// # Errors
    /// What Java would throw for. Only after a [`Refusal::Misfit`] may anything have been written.
    ///
    /// # Safety
    /// See [`Rules`].
    pub unsafe fn arraycopy(&self, call: Call, context: *mut c_void) -> Result<(), Refusal> {
        // SAFETY: the caller's promise, and `check` has found both ranges within their arrays.
        unsafe {
            let primitive = self.check(call)?;
            let (element, count) = (primitive.unwrap_or(self.references.element()), call.length as usize);
            let from = self.element_address(call.src, element, call.src_pos as usize);
            let to = self.element_address(call.dst, element, call.dst_pos as usize);
            if primitive.is_some() {
                COPIES[element as usize](from, to, count);
                return Ok(());
            }
            let store = Store { from, to, count, element, destination: Destination::Initialized, context };
            let copied = store.under(&self.barrier, || {
                if self.is_subtype(self.class_of(call.src), self.class_of(call.dst)) {
                    COPIES[element as usize](from, to, count);
                    count
                } else {
                    self.copy_while_instances(from, to, count, self.element_class(self.class_of(call.dst)))
                }
            });
            if copied == count { Ok(()) } else { Err(Refusal::Misfit { copied }) }
        }
    }

    /// Why `generic_arraycopy` gave `result`, which is not zero, for `call`.
    ///
    /// # Safety
    /// See [`Rules`].
    pub unsafe fn explain(&self, call: Call, result: i32) -> Refusal {
        // SAFETY: the caller's promise.
        unsafe { self.check(call) }.err().unwrap_or(Refusal::Misfit { copied: !result as usize })
    }

    /// `partial_subtype_check`.
    ///
    /// # Safety
    /// See [`Rules`].
    pub unsafe fn is_subtype(&self, subtype: *const u8, supertype: *const u8) -> bool {
        let class = self.layout.class;
        // SAFETY: the caller's promise. These are fields of the two records and of a list that one points to.
        unsafe {
            let offset: u32 = read(supertype, class.super_check_offset);
            if offset.wrapping_sub(class.display) < ClassOffsets::DISPLAY_BYTES {
                return read_address(subtype, offset) == supertype;
            }
            let list = read_address(subtype, class.secondary_supers);
            let mut offsets =
                (0..read(list, class.secondary_length)).map(|index: u32| class.secondary_data + 8 * index);
            subtype == supertype || offsets.any(|offset| read_address(list, offset) == supertype)
        }
    }

    /// The record of an object's class.
    ///
    /// # Safety
    /// See [`Rules`].
    pub unsafe fn class_of(&self, object: *const u8) -> *const u8 {
        let offset = self.layout.header.class_offset;
        // SAFETY: the caller's promise.
        let address = unsafe {
            match self.layout.header.class_word {
                ClassWord::Full => read(object, offset),
                ClassWord::Compressed(classes) => classes.decode(read(object, offset)),
                ClassWord::Compact(classes) => {
                    classes.decode((read::<u64>(object, offset) >> (64 - ClassWord::COMPACT_BITS)) as u32)
                }
            }
        };
        with_exposed_provenance_mut(address as usize)
    }

    /// # Safety
    /// See [`Rules`]. The object is an array.
    pub(crate) unsafe fn length(&self, array: *const u8) -> u32 {
        // SAFETY: the caller's promise.
        unsafe { read(array, self.layout.header.length_offset) }
    }

    pub(crate) fn element_address(&self, array: *const u8, element: Element, index: usize) -> *mut u8 {
        array.cast_mut().wrapping_add(self.layout.header.base_offset(element) as usize + (index << element.log2()))
    }

    /// # Safety
    /// `slot` holds a reference, which nothing else writes.
    pub(crate) unsafe fn load_reference(&self, slot: *const u8) -> *const u8 {
        // SAFETY: the caller's promise.
        unsafe {
            match self.references {
                References::Full => read_address(slot, 0),
                References::Compressed(heap) => match read(slot, 0) {
                    0 => ptr::null(),
                    narrow => with_exposed_provenance_mut(heap.decode(narrow) as usize),
                },
            }
        }
    }

    /// Everything but the store checks. Gives the width of the elements, if they are primitives.
    unsafe fn check(&self, call: Call) -> Result<Option<Element>, Refusal> {
        let Call { src, src_pos, dst, dst_pos, length } = call;
        let refuse_if = |wrong, refusal| if wrong { Err(refusal) } else { Ok(()) };
        refuse_if(src.is_null() || dst.is_null(), Refusal::Null)?;
        // SAFETY: the caller's promise. Lengths are read only once both objects are known to be arrays.
        unsafe {
            let classes = [self.class_of(src), self.class_of(dst)];
            let [source, destination] =
                classes.map(|class| read::<LayoutHelper>(class, self.layout.class.layout_helper));
            refuse_if(!source.is_array(), Refusal::SourceNotAnArray)?;
            refuse_if(!destination.is_array(), Refusal::DestinationNotAnArray)?;
            let both_references = source.is_reference_array() && destination.is_reference_array();
            refuse_if(classes[0] != classes[1] && !both_references, Refusal::TypeMismatch)?;
            refuse_if(src_pos < 0, Refusal::SourceIndex)?;
            refuse_if(dst_pos < 0, Refusal::DestinationIndex)?;
            refuse_if(length < 0, Refusal::NegativeLength)?;
            refuse_if(src_pos as u32 + length as u32 > self.length(src), Refusal::LastSourceIndex)?;
            refuse_if(dst_pos as u32 + length as u32 > self.length(dst), Refusal::LastDestinationIndex)?;
            Ok(source.primitive_element())
        }
    }

    unsafe fn element_class(&self, array_class: *const u8) -> *const u8 {
        // SAFETY: the caller passes the record of an array of references.
        unsafe { read_address(array_class, self.layout.class.element_class) }
    }

    /// Returns how many were copied.
    unsafe fn copy_while_instances(&self, from: *const u8, to: *mut u8, count: usize, class: *const u8) -> usize {
        let element = self.references.element();
        let copy = COPIES[element as usize];
        // SAFETY: the caller passes ranges of `count` references.
        let copy_if_instance = |index: &usize| unsafe {
            // The value that is checked must be the value that is stored, even if the source changes.
            let mut value = 0_u64;
            let value = (&raw mut value).cast();
            copy(from.add(index << element.log2()), value, 1);
            let object = self.load_reference(value);
            (object.is_null() || self.is_subtype(self.class_of(object), class))
                && copy(value, to.add(index << element.log2()), 1) == 0
        };
        (0..count).take_while(copy_if_instance).count()
    }
}

/// # Safety
/// There is a `T` at that offset.
unsafe fn read<T>(record: *const u8, offset: u32) -> T {
    // SAFETY: the caller's promise.
    unsafe { record.add(offset as usize).cast::<T>().read_unaligned() }
}

/// # Safety
/// There is an exposed address at that offset.
unsafe fn read_address(record: *const u8, offset: u32) -> *const u8 {
    // SAFETY: the caller's promise.
    with_exposed_provenance_mut(unsafe { read(record, offset) })
}
