//! `arraycopy disasm`: generates one stub for any tier and ABI, and prints its instructions.

use anyhow::{Result, anyhow};
use arraycopy::config::{Abi, Header, Layout};
use arraycopy::{Config, Stub, StubGenerator, StubRoutines, Tier};
use std::io::Write;

#[derive(clap::Args)]
pub struct Arguments {
    /// The stub, such as jint_disjoint_arraycopy
    name: String,
    /// scalar, sse2, avx2 or avx512 [default: the tier in use, or else avx2]
    #[arg(long)]
    tier: Option<Tier>,
    /// sysv or win64
    #[arg(long, default_value_t = Abi::HOST)]
    abi: Abi,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let Arguments { ref name, tier, abi } = *arguments;
    let stub = Stub::from_name(name).ok_or_else(|| anyhow!("there is no stub named {name:?}; {}", suggestion(name)))?;
    let in_use = Some(StubRoutines::global().tier()).filter(|tier| Tier::GENERATED.contains(tier));
    let tier = tier.or(in_use).unwrap_or(Tier::Avx2);
    // The stubs that check classes are generated only if there is a heap layout, so this picks the simplest one.
    let config = Config { layout: Some(Layout::new(Header::full_class())), ..Config::new(tier) };
    let listing = StubGenerator::new(config, abi)?.generate().listing(stub).expect("with a layout, every stub exists");
    writeln!(out, "; {name}, for {tier} and the {abi} ABI: 8-byte references and class pointers, no barrier")?;
    if !listing.starts_with(&format!("{name}:")) {
        writeln!(out, "; That name is an alias of this code.")?;
    }
    Ok(write!(out, "{listing}")?)
}

fn suggestion(name: &str) -> String {
    let name = name.to_lowercase();
    let scored = Stub::ALL
        .iter()
        .flat_map(|stub| stub.names())
        .map(|known| (strsim::normalized_damerau_levenshtein(&name, known), known));
    match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((score, closest)) if score > 0.4 => format!("did you mean {closest}?"),
        _ => "`arraycopy info` lists them".into(),
    }
}
