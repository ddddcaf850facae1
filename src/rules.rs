//! Java's rules for copying between arrays, written in Rust, for the authors of runtimes.
//!
//! The generated stub `generic_arraycopy` checks for null, checks types and ranges, copies, and runs the garbage
//! collector's barrier. [`Rules`] does the same work without generated code. It has two uses:
//!
//! - Where there is no such stub, as on the portable tier, call [`Rules::arraycopy`] instead.
//! - The stub reports a failure only as a number. [`Rules::explain`] turns that number into a [`Refusal`], from which
//!   you can choose the exception to throw.

use crate::api::references::Store;
use crate::arch::cells::{Byte, Int, Long, Short};
use crate::arch::portable::Portable;
use crate::arch::rust_stubs::RustStubs;
use crate::config::{
    Barrier, ClassOffsets, ClassWord, Config, CopyFn, Destination, Element, Error, Layout, LayoutHelper, References,
    require,
};
use core::ffi::c_void;
use core::ptr::{self, with_exposed_provenance_mut};

/// The portable copy for each width of element, indexed by [`Element`].
const COPIES: [CopyFn; 4] =
    [Portable::copy::<Byte>, Portable::copy::<Short>, Portable::copy::<Int>, Portable::copy::<Long>];

/// Why `System.arraycopy` throws an exception. The variants are in the order in which Java makes its checks.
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
    /// An object's class is not a subtype of the class of the destination's elements.
    Misfit {
        /// The number of elements before that object. They have been copied.
        copied: usize,
    },
}

/// The arguments of `System.arraycopy`.
#[derive(Clone, Copy, Debug)]
pub struct Call {
    /// The source object, or null.
    pub src: *const u8,
    /// The index of the first element to copy from `src`.
    pub src_pos: i32,
    /// The destination object, or null.
    pub dst: *mut u8,
    /// The index of the first element to overwrite in `dst`.
    pub dst_pos: i32,
    /// The number of elements to copy.
    pub length: i32,
}

/// The checks and copies of `System.arraycopy`, for one heap layout and barrier.
///
/// # Safety
/// The unsafe methods have the same requirements as the stubs:
///
/// - Each object and class record that you pass is live, and is laid out as the configuration says. So is each one
///   that can be reached from those, such as an array's elements and their classes.
/// - Their addresses have been [exposed](core::ptr#exposed-provenance), because references are stored as integers.
/// - The barrier's card table covers the destination, or its hooks can be called for the destination.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    references: References,
    layout: Layout,
    barrier: Barrier,
}

impl Rules {
    /// Makes the rules for the heap layout and the barrier in `config`.
    ///
    /// # Errors
    /// [`Error::InvalidField`] if `config` has an invalid field, or has no layout.
    pub fn new(config: &Config) -> Result<Self, Error> {
        config.validate()?;
        require(config.layout.is_some(), "layout", "is needed for store checks")?;
        Ok(Self { references: config.references, layout: config.layout.expect("checked"), barrier: config.barrier })
    }

    /// Does what the stub `generic_arraycopy` does: checks `call`, copies the elements, and runs the barrier.
    /// `context` is passed to the barrier's hooks, if it has any.
    ///
    /// # Errors
    /// The reason for which Java would throw. After a [`Refusal::Misfit`], the elements before the misfit have been
    /// copied. After any other refusal, nothing has been written.
    ///
    /// # Safety
    /// See [`Rules`].
    pub unsafe fn arraycopy(&self, call: Call, context: *mut c_void) -> Result<(), Refusal> {
        // SAFETY: the caller guarantees live objects and class records in the configured layout, and a valid barrier.
        // `check` has found both ranges within their arrays, and both arrays of the same kind, so each copy moves whole
        // elements within them.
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
            let copied = store.under(&self.barrier.steps(), || {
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

    /// Says why the stub `generic_arraycopy` refused `call`. `result` is what the stub returned, and must not be zero.
    ///
    /// # Safety
    /// See [`Rules`].
    pub unsafe fn explain(&self, call: Call, result: i32) -> Refusal {
        // SAFETY: the caller guarantees that each object in `call` is null, or live and in the configured layout.
        unsafe { self.check(call) }.err().unwrap_or(Refusal::Misfit { copied: !result as usize })
    }

    /// Whether the class whose record is at `subtype` is, extends or implements the one at `supertype`. The stub
    /// `partial_subtype_check` makes the same test.
    ///
    /// # Safety
    /// See [`Rules`].
    pub unsafe fn is_subtype(&self, subtype: *const u8, supertype: *const u8) -> bool {
        let class = self.layout.class;
        // SAFETY: the caller guarantees two live class records in the configured layout. Each read is of a field of one
        // of them, of a display slot, or of an entry below the length of the list that `subtype` points to.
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

    /// The address of the record of an object's class. `object` must not be null.
    ///
    /// # Safety
    /// See [`Rules`].
    pub unsafe fn class_of(&self, object: *const u8) -> *const u8 {
        let offset = self.layout.header.class_offset;
        // SAFETY: the caller guarantees a live object in the configured layout, so a class word of this form lies at
        // `offset`.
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
        // SAFETY: the caller guarantees a live array in the configured layout, which has its length at this offset.
        unsafe { read(array, self.layout.header.length_offset) }
    }

    pub(crate) fn element_address(&self, array: *const u8, element: Element, index: usize) -> *mut u8 {
        array.cast_mut().wrapping_add(self.layout.header.base_offset(element) as usize + (index << element.log2()))
    }

    /// # Safety
    /// `slot` holds a reference, which nothing else writes.
    pub(crate) unsafe fn load_reference(&self, slot: *const u8) -> *const u8 {
        // SAFETY: the caller guarantees a reference at `slot`, and each arm reads it at the configured width.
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

    /// Makes every check but those of the single elements. Returns the width of the elements, if they are primitives.
    ///
    /// # Safety
    /// See [`Rules`].
    unsafe fn check(&self, call: Call) -> Result<Option<Element>, Refusal> {
        let Call { src, src_pos, dst, dst_pos, length } = call;
        let refuse_if = |wrong, refusal| if wrong { Err(refusal) } else { Ok(()) };
        refuse_if(src.is_null() || dst.is_null(), Refusal::Null)?;
        // SAFETY: neither object is null, so the caller guarantees that both, and their class records, are live and in
        // the configured layout. The lengths are read only after both objects are known to be arrays.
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

    /// # Safety
    /// `array_class` is the record of a class of reference arrays.
    unsafe fn element_class(&self, array_class: *const u8) -> *const u8 {
        // SAFETY: the caller passes the record of a class of reference arrays, which has an address in this field.
        unsafe { read_address(array_class, self.layout.class.element_class) }
    }

    /// Copies references up to the first that is neither null nor an instance of `class`. Returns how many it copied.
    ///
    /// # Safety
    /// See [`Rules`]. `from` and `to` each start a range of `count` references.
    unsafe fn copy_while_instances(&self, from: *const u8, to: *mut u8, count: usize, class: *const u8) -> usize {
        let element = self.references.element();
        let copy = COPIES[element as usize];
        // SAFETY: `index` is below `count`, so both elements are in the caller's ranges, and `value` has room for
        // either width. A reference that is not null leads to a live object, as the caller guarantees.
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
    // SAFETY: the caller guarantees a `T` at this offset, and the read needs no alignment.
    unsafe { record.add(offset as usize).cast::<T>().read_unaligned() }
}

/// # Safety
/// There is an exposed address at that offset.
unsafe fn read_address(record: *const u8, offset: u32) -> *const u8 {
    // SAFETY: the caller guarantees an address at this offset, which is the `usize` that `read` needs.
    with_exposed_provenance_mut(unsafe { read(record, offset) })
}
