//! Checks the kernels in `kernels.rs` against those of arrow-rs. With `--release`, it then times both.

mod check;
mod inputs;
mod kernels;
mod speed;

fn main() {
    let rng = &mut fastrand::Rng::with_seed(1);
    check::all(rng);
    println!("take, filter and interleave agree with arrow-rs");
    if !cfg!(debug_assertions) {
        speed::all(rng);
    }
}
