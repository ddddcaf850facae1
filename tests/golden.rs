//! The prebuilt stubs are the generator's golden listings. `BLESS=1` rewrites them.

use arraycopy::config::Abi;
use arraycopy::{Config, StubGenerator, Tier, Tuning};

#[test]
fn prebuilt_stubs_are_what_the_generator_emits() {
    for tier in Tier::GENERATED {
        for abi in Abi::ALL {
            let config = Config { tuning: Tuning::CAUTIOUS, ..Config::new(tier) };
            let fresh = StubGenerator::new(config, abi).unwrap().generate().assembly();
            let path = format!("{}/src/stub_routines/prebuilt/{tier}-{abi}.s", env!("CARGO_MANIFEST_DIR"));
            if std::env::var_os("BLESS").is_some() {
                std::fs::write(&path, &fresh).unwrap();
            }
            let stored = std::fs::read_to_string(&path).unwrap();
            let same = stored.lines().zip(fresh.lines()).take_while(|(stored, fresh)| stored == fresh).count();
            let (stored, fresh) = (stored.lines().nth(same), fresh.lines().nth(same));
            let cure = "BLESS=1 cargo test --features disasm --test golden";
            assert_eq!(stored, fresh, "{path} is stale at line {}; run `{cure}`", same + 1);
        }
    }
}
