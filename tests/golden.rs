//! Machine code is reviewed as text: the prebuilt stubs, and listings of the reference stubs. `BLESS=1` rewrites both.

use arraycopy::StubGenerator;
use arraycopy::config::*;

fn assert_golden(path: &str, fresh: &str) {
    let path = format!("{}/{path}", env!("CARGO_MANIFEST_DIR"));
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
    for tier in Tier::GENERATED {
        for abi in Abi::ALL {
            let config = Config { tuning: Tuning::CAUTIOUS, ..Config::new(tier) };
            let fresh = StubGenerator::new(config, abi).unwrap().prebuilt_assembly();
            assert_golden(&format!("src/arch/x86_64/prebuilt/{tier}-{abi}.s"), &fresh);
        }
    }
}

#[test]
fn reference_stubs_are_as_listed() {
    // SAFETY: any address but null is a valid function pointer, and this code never runs.
    let hook = |address: usize| Some(unsafe { std::mem::transmute::<usize, Hook>(address) });
    let cards = Barrier::CardTable(CardTable { biased_base: 0xCA4D_0000_0000, shift: 9, dirty: 0 });
    let hooks = Barrier::Hooks(Hooks { pre: hook(0x1000), marking_active_offset: Some(16), post: hook(0x2000) });
    let compression = |base| Compression { base, shift: 3 };
    let compressed = (References::Compressed(compression(1 << 40)), Header::compressed_class(compression(1 << 41)));
    let designs = [
        ("cards-compressed-sysv", cards, compressed, Abi::SysV),
        ("hooks-full-win64", hooks, (References::Full, Header::full_class()), Abi::Win64),
    ];
    for (name, barrier, (references, header), abi) in designs {
        // Thresholds that are in the code, unlike the prebuilt stubs'.
        let tuning = Tuning { rep_from: 32 << 10, fill_rep_from: 1 << 20, ..Tuning::CAUTIOUS };
        let layout = Some(Layout::new(header));
        let config = Config { barrier, references, layout, tuning, ..Config::new(Tier::Avx2) };
        let code = StubGenerator::new(config, abi).unwrap().generate();
        let mut stubs: Vec<Stub> = Stub::ALL.iter().copied().filter(|stub| stub.kind().is_for_references()).collect();
        stubs.sort_by_key(|&stub| code.entry(stub));
        stubs.dedup_by_key(|stub| code.entry(*stub));
        // Without its offset, a line changes only when its instruction does.
        let listing: String = stubs.into_iter().map(|stub| code.listing(stub).unwrap()).collect();
        let lines =
            listing.lines().map(|line| line.strip_prefix("  ").map_or(line, |line| &line[4..]).to_owned() + "\n");
        assert_golden(&format!("tests/golden/{name}.txt"), &lines.collect::<String>());
    }
}
