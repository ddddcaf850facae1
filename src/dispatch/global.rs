//! The slots of the free functions. They pass through three states, and never go back:
//!
//! 1. **Unset.** Each slot holds [`first_call`], and each limit is zero.
//! 2. **Prebuilt.** The first call has chosen a tier, and pointed the slots at that tier's prebuilt stubs.
//! 3. **Published.** The program has made the global registry, and the slots are a copy of that registry's.
//!
//! The first call may come in a signal handler, under an allocator's lock or behind a seccomp filter. So nothing here
//! allocates, locks, waits, makes a system call or changes `errno`, and a debug build needs under 2 KiB of stack. The
//! one exception is that Windows locks its environment while it is read.
//!
//! Since no caller waits, several may change the state at once, and each then does all the work. The words are set one
//! by one, so a call may see a limit from one state and a function from another. Any such mix copies correctly,
//! because every function takes every size, and every value suits this processor.

use super::caps::choose_tier;
use super::inlining::Limit;
use super::slots::{ONLY_PORTABLE, Slots};
use super::table::{Slot, slot_table};
use crate::arch::cells::{Byte, Int, Long, Short};
use crate::arch::{self, rust_stubs::RawFillFn};
use crate::config::{CopyFn, Cpu, SetMemoryFn, Tier, Tuning};
use core::sync::atomic::Ordering::{Acquire, Relaxed, SeqCst};
use core::sync::atomic::{AtomicPtr, AtomicUsize};

const UNSET_TIER: usize = usize::MAX;

macro_rules! first_calls {
    ($($slot:ident: $signature:ty = $stub:ident or $portable:expr;)*) => {
        [$(AtomicPtr::new(first_call::<{ Slot::$slot as usize }, _, _, _, _> as $signature as *mut ()),)*]
    };
}

pub(crate) static GLOBAL: Slots = Slots {
    limits: [const { AtomicUsize::new(Limit::UNSET) }; Limit::ALL.len()],
    tier: AtomicUsize::new(UNSET_TIER),
    functions: slot_table!(first_calls),
};

/// The global registry's slots, from the moment that the third state begins. Until then it is null.
static PUBLISHED: AtomicPtr<Slots> = AtomicPtr::new(core::ptr::null_mut());

/// Sets the slots, and then makes the call that was meant for the slot with the index `SLOT`.
unsafe extern "C" fn first_call<const SLOT: usize, A, B, C, R>(a: A, b: B, c: C) -> R {
    choose_prebuilt();
    let function = GLOBAL.functions[SLOT].load(Acquire);
    // SAFETY: this function stood in the slot under the slot's signature, so its caller keeps the contract of
    // whichever function the slot holds now.
    unsafe { core::mem::transmute_copy::<_, unsafe extern "C" fn(A, B, C) -> R>(&function)(a, b, c) }
}

/// Leaves the first state. On return, no slot holds [`first_call`].
#[cold]
#[inline(never)]
fn choose_prebuilt() {
    let tier = choose_tier(Tier::UNCAPPED).0;
    tune_for_host();
    point_at_prebuilt(tier);
}

/// This is a function of its own so that its locals and those of the next step are not on the stack together.
fn tune_for_host() {
    arch::tune_prebuilt(Tuning::for_cpu(&Cpu::host()), false);
}

/// Never replaces a word that [`Slots::publish`] has stored.
#[cfg(not(isa = "other"))]
fn point_at_prebuilt(tier: Tier) {
    let prebuilt = super::slots::TierStubs { tier, stubs: &arch::prebuilt(tier, crate::config::Element::Long) };
    for slot in 0..Slot::COUNT {
        // If nothing is published after this load, then what it found is not a published function. The exchange
        // fails if another caller has changed the slot since.
        let found = GLOBAL.functions[slot].load(SeqCst);
        // SAFETY: `publish` stores only a reference that lives for ever.
        if let Some(published) = unsafe { PUBLISHED.load(SeqCst).as_ref() } {
            // The caller of `publish` may be stopped half-way, by a signal or a fork, so finish its work.
            return published.publish();
        }
        _ = GLOBAL.functions[slot].compare_exchange(found, prebuilt.function(slot), SeqCst, SeqCst);
    }
    for &limit in &Limit::ALL {
        _ = GLOBAL.limits[limit as usize].compare_exchange(Limit::UNSET, limit.on(tier), Relaxed, Relaxed);
    }
    _ = GLOBAL.tier.compare_exchange(UNSET_TIER, tier as usize, SeqCst, SeqCst);
}

/// The slots are never read on such a target, which may lack compare-and-swap.
#[cfg(isa = "other")]
fn point_at_prebuilt(_: Tier) {}

#[allow(dead_code, reason = "some serve only one platform or feature")]
impl Slots {
    /// Enters the third state with these slots, which are the global registry's.
    pub fn publish(&'static self) {
        PUBLISHED.store(core::ptr::from_ref(self).cast_mut(), SeqCst);
        for slot in 0..Slot::COUNT {
            GLOBAL.functions[slot].store(self.functions[slot].load(Relaxed), SeqCst);
        }
        for limit in 0..Limit::ALL.len() {
            GLOBAL.limits[limit].store(self.limits[limit].load(Relaxed), Relaxed);
        }
        GLOBAL.tier.store(self.tier.load(Relaxed), SeqCst);
    }

    /// The tier in use. If that is not chosen yet, this chooses it as a first call would.
    #[inline]
    pub fn tier(&self) -> Tier {
        let index = if ONLY_PORTABLE { Tier::Portable as usize } else { self.tier.load(Acquire) };
        Tier::ALL.iter().copied().find(|&tier| tier as usize == index).unwrap_or_else(|| self.first_tier())
    }

    #[cold]
    #[inline(never)]
    fn first_tier(&self) -> Tier {
        choose_prebuilt();
        Tier::ALL[self.tier.load(Acquire)]
    }

    /// Whether the tier is `avx512`, choosing it first if need be. A lower tier learns that from a single branch.
    #[inline]
    pub fn has_byte_masks(&self) -> bool {
        let (index, avx512) = (self.tier.load(Relaxed), Tier::Avx512 as usize);
        !ONLY_PORTABLE && index >= avx512 && (index == avx512 || self.first_tier() == Tier::Avx512)
    }

    /// Whether `tier` is in use, by a single comparison. It is false for every tier until one has been chosen.
    #[inline]
    pub fn is(&self, tier: Tier) -> bool {
        if ONLY_PORTABLE { tier == Tier::Portable } else { self.tier.load(Relaxed) == tier as usize }
    }
}

#[cfg(all(test, feature = "std", not(isa = "other")))]
mod tests {
    use super::*;

    /// The only unit test that touches the global slots.
    #[test]
    fn a_first_call_needs_no_particular_address_and_undoes_no_registry() {
        // Another copy of the same function, as a second evaluation of a constant may give.
        unsafe extern "C" fn twin(from: *const u8, to: *mut u8, bytes: usize) -> i32 {
            // SAFETY: it stands in the same slot, and passes its arguments on.
            unsafe { first_call::<{ Slot::Copy as usize }, _, _, _, _>(from, to, std::hint::black_box(bytes)) }
        }
        let copy_through_twin = || {
            let (slot, mut to) = (&GLOBAL.functions[Slot::Copy as usize], [0_u8; 3]);
            slot.store(twin as *mut (), SeqCst);
            // SAFETY: both arrays have three bytes.
            unsafe { GLOBAL.copy(Slot::Copy, b"abc".as_ptr(), to.as_mut_ptr(), 3) };
            assert_eq!(&to, b"abc");
            slot.load(SeqCst)
        };
        assert_ne!(copy_through_twin(), twin as *mut ());

        // A registry whose `publish` has stopped after its first step.
        let registry = Box::leak(Box::new(Slots::new(Tier::Portable, &|_| None)));
        PUBLISHED.store(registry, SeqCst);
        assert_eq!(copy_through_twin(), registry.functions[Slot::Copy as usize].load(Relaxed));
        assert_eq!(GLOBAL.tier(), Tier::Portable);
    }
}
