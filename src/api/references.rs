//! Copies and fills of references that every registry has, barrier included.

use super::shared;
use crate::StubRoutines;
use crate::config::{BarrierSteps, Destination, Element, OopCopyFn, OopFillFn, Stub};
use core::ffi::c_void;
use core::mem::transmute;
use core::sync::atomic::{AtomicU8, Ordering, fence};

/// References, on any tier and with or without generated code. They need no `Layout`.
impl StubRoutines {
    /// Copies `count` references, and runs the barrier. The ranges may overlap.
    ///
    /// It does what the stub `oop_arraycopy` or its `_uninit` form does, and also works where the registry has no such
    /// stub.
    ///
    /// # Safety
    /// The contract of [`ptr::copy`](crate::ptr::copy) holds, for elements of the configured width. The barrier's
    /// table or hooks are valid for the destination, and `context` is what the hooks expect.
    ///
    /// # Panics
    /// If references have 8 bytes, on a target without 64-bit atomics.
    ///
    /// ```
    /// use arraycopy::config::{Barrier, CardTable, Destination};
    /// use arraycopy::{Config, StubRoutines};
    ///
    /// let (young, mut old, mut cards) = ([8_u64, 16], [0_u64; 2], [0xFF_u8; 2]);
    /// let to = old.as_mut_ptr().cast();
    /// let barrier = Barrier::CardTable(CardTable::new(cards.as_mut_ptr(), to));
    /// let routines = StubRoutines::new(Config { barrier, ..Config::default() })?;
    /// // SAFETY: two slots on each side, and the table covers `old`.
    /// unsafe { routines.copy_references(young.as_ptr().cast(), to, 2, Destination::Initialized, std::ptr::null_mut()) };
    /// assert_eq!((old, cards[0]), (young, 0));
    /// # Ok::<(), arraycopy::Error>(())
    /// ```
    #[inline(always)]
    pub unsafe fn copy_references(
        &self,
        from: *const u8,
        to: *mut u8,
        count: usize,
        destination: Destination,
        context: *mut c_void,
    ) {
        let stub = if destination == Destination::Initialized { Stub::OopArraycopy } else { Stub::OopArraycopyUninit };
        // SAFETY: the caller guarantees `count` aligned references of the configured width in each range, and a barrier
        // that is valid for them. The table of stubs gives this signature for both stubs.
        unsafe {
            if let Some(stub) = self.card_marking_stub(stub) {
                transmute::<*const u8, OopCopyFn>(stub)(from, to, count, context);
                return;
            }
            let element = self.reference_width();
            Store { from, to, count, element, destination, context }.under(
                &self.barrier,
                #[inline(always)]
                || {
                    shared::copy_references(&self.slots, element, from, to, count);
                    count
                },
            );
        }
    }

    /// Stores `value`, a reference in its stored form, in `count` slots, and runs the barrier. It is to `oop_fill`
    /// as [`copy_references`](Self::copy_references) is to `oop_arraycopy`.
    ///
    /// # Safety
    /// What `copy_references` asks of the destination.
    ///
    /// # Panics
    /// As for `copy_references`.
    #[inline]
    pub unsafe fn fill_references(
        &self,
        to: *mut u8,
        value: u64,
        count: usize,
        destination: Destination,
        context: *mut c_void,
    ) {
        let stub = if destination == Destination::Initialized { Stub::OopFill } else { Stub::OopFillUninit };
        // SAFETY: the caller guarantees `count` aligned slots of the configured width, and a barrier that is valid for
        // them. The table of stubs gives this signature for both stubs.
        unsafe {
            if let Some(stub) = self.card_marking_stub(stub) {
                return transmute::<*const u8, OopFillFn>(stub)(to, value, count, context);
            }
            let element = self.reference_width();
            Store { from: core::ptr::null(), to, count, element, destination, context }.under(
                &self.barrier,
                #[inline(always)]
                || {
                    match element {
                        Element::Int => shared::fill(&self.slots, to.cast(), value as u32, count),
                        _ => shared::fill(&self.slots, to.cast(), value, count),
                    }
                    count
                },
            );
        }
    }

    /// The address of `stub`, if it marks cards. A stub does that faster than Rust, because it has the table's address
    /// and shift in its code. Hooks are faster from Rust, where they need no frame of their own.
    #[inline]
    fn card_marking_stub(&self, stub: Stub) -> Option<*const u8> {
        self.barrier.cards.and_then(|_| self.address_of(stub))
    }

    #[inline]
    fn reference_width(&self) -> Element {
        let element = self.config().references.element();
        assert!(element < Element::Long || cfg!(target_has_atomic = "64"), "8-byte references need 64-bit atomics");
        element
    }
}

/// A store of references, as a barrier sees it. This is the barriers' one version in Rust.
pub(crate) struct Store {
    /// Null for a fill.
    pub from: *const u8,
    pub to: *mut u8,
    pub count: usize,
    pub element: Element,
    pub destination: Destination,
    pub context: *mut c_void,
}

impl Store {
    /// Runs `stores` between the two halves of `barrier`. `stores` returns how many slots it has stored, and that number
    /// is the result. Nothing runs if the count is zero.
    ///
    /// # Safety
    /// The barrier's table or hooks are valid for the destination and the context.
    #[inline(always)]
    pub unsafe fn under(&self, barrier: &BarrierSteps, stores: impl FnOnce() -> usize) -> usize {
        let &Self { from, to, count, element, destination, context } = self;
        if count == 0 {
            return 0;
        }
        if let Some(pre) = barrier.hooks.pre {
            let active = |offset| {
                // SAFETY: the caller guarantees a context that has the "marking is active" byte at that offset.
                unsafe { AtomicU8::from_ptr(context.byte_offset(offset as isize).cast()) }.load(Ordering::Relaxed) != 0
            };
            if destination == Destination::Initialized && barrier.hooks.marking_active_offset.is_none_or(active) {
                // SAFETY: the caller guarantees that the hook takes this context and these slots.
                unsafe { pre(context, from, to, count) };
            }
        }
        let stored = stores();
        if stored == 0 {
            return 0;
        }
        if let Some(post) = barrier.hooks.post {
            // SAFETY: the caller guarantees that the hook takes this context and these slots.
            unsafe { post(context, from, to, stored) };
        } else if let Some(table) = barrier.cards {
            let last = to.addr() + (stored << element.log2()) - 1;
            // The marks must not become visible before the stores.
            fence(Ordering::Release);
            for card in to.addr() >> table.shift..=last >> table.shift {
                let card = core::ptr::with_exposed_provenance_mut((table.biased_base as usize).wrapping_add(card));
                // SAFETY: the caller guarantees that the table has a card for each slot of the destination.
                unsafe { AtomicU8::from_ptr(card) }.store(table.dirty, Ordering::Relaxed);
            }
        }
        stored
    }
}
