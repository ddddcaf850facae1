//! Every cap on the tier reaches the default configuration, and nothing but `global` uses up `init`.

#![cfg(all(isa = "x86_64", target_os = "linux"))]

#[path = "common/child.rs"]
mod child;

use arraycopy::heap::Heap;
use arraycopy::{Config, Options, StubRoutines, Tier};

#[test]
fn the_environment_caps_the_default_configuration() {
    child::pass_each(&["=scalar", "=portable", "=neon", "=unknown", ""], |variant| {
        let expected = match variant {
            "=scalar" => Tier::Scalar,
            "=portable" | "=unknown" => Tier::Portable,
            _ => Tier::best(),
        };
        assert_eq!(StubRoutines::new(Config::default()).unwrap().tier(), expected);
        assert_eq!(Heap::new(4096).unwrap().routines().tier(), expected);
        assert_eq!(Config::new(Tier::Sse2).tier, Tier::Sse2, "an explicit tier ignores the caps");
    });
}

#[test]
fn init_succeeds_after_a_heap_is_made_and_caps_the_next_one() {
    child::pass(|| {
        assert_eq!(Heap::new(4096).unwrap().routines().tier(), Tier::best());
        StubRoutines::init(Options { max_tier: Tier::Scalar, ..Options::default() }).unwrap();
        assert_eq!([Config::default().tier, Heap::new(4096).unwrap().routines().tier()], [Tier::Scalar; 2]);
    });
}

#[test]
fn the_tier_stays_as_it_was_chosen() {
    child::pass(|| {
        assert_eq!(Config::default().tier, Tier::best());
        // SAFETY: this child runs one test, and no other thread reads the environment.
        unsafe { std::env::set_var("ARRAYCOPY_TIER", "portable") };
        assert_eq!(arraycopy::fault::install_handler(), Ok(()));
        // SAFETY: the byte is a temporary of our own.
        assert_eq!(unsafe { arraycopy::fault::try_fill(&mut 0, 1, 1) }, Ok(()));
    });
}

#[test]
fn the_default_cap_is_this_architectures_highest_tier() {
    assert_eq!(Options::default().max_tier, Tier::Avx512);
}

#[test]
fn only_the_exact_name_is_read_from_the_environment() {
    child::pass(|| {
        // SAFETY: this child runs one test, and no other thread reads the environment.
        unsafe {
            std::env::remove_var("ARRAYCOPY_TIER");
            for name in ["ARRAYCOPY", "ARRAYCOPY_TIERS", "XARRAYCOPY_TIER"] {
                std::env::set_var(name, "scalar");
            }
        }
        assert_eq!(Config::default().tier, Tier::best());
    });
}
