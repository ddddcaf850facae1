//! The prebuilt stubs are the generator's golden listings. `BLESS=1` rewrites them.

use arraycopy::config::Abi;
use arraycopy::{Config, StubGenerator, Tier, Tuning};

fn assert_golden(name: &str, fresh: &str) {
    let path = format!("{}/src/stub_routines/prebuilt/{name}", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(&path, fresh).unwrap();
    }
    let stored = std::fs::read_to_string(&path).unwrap();
    let same = stored.lines().zip(fresh.lines()).take_while(|(stored, fresh)| stored == fresh).count();
    let (stored, fresh) = (stored.lines().nth(same), fresh.lines().nth(same));
    let cure = "BLESS=1 cargo test --features disasm --test golden";
    assert_eq!(stored, fresh, "{path} is stale at line {}; run `{cure}`", same + 1);
}

#[test]
fn prebuilt_stubs_are_what_the_generator_emits() {
    // FNV-1a, which unlike std's hasher is the same in every Rust.
    let mut fingerprint = 0x811C_9DC5_u32;
    for tier in Tier::GENERATED {
        for abi in Abi::ALL {
            let config = Config { tuning: Tuning::CAUTIOUS, ..Config::new(tier) };
            let fresh = StubGenerator::new(config, abi).unwrap().generate().assembly();
            assert_golden(&format!("{tier}-{abi}.s"), &fresh);
            fingerprint =
                fresh.bytes().fold(fingerprint, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        }
    }
    assert_golden("fingerprint", &format!("{fingerprint:08x}"));
}
