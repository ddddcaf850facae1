//! Spends its time in one stub, for `perf` to name. With an argument, that stub is a generated one.

fn main() -> std::io::Result<()> {
    if std::env::args().len() > 1 {
        println!("{}", arraycopy::StubRoutines::global().write_perf_map()?.display());
    }
    let mut memory = vec![0_u32; 2000];
    (0..1_000_000).for_each(|value| arraycopy::fill(std::hint::black_box(&mut memory), value));
    Ok(())
}
