//! Turns facts about the build into `cfg`s, so that the sources test each by one name.

fn main() {
    let variable = |name: &str| std::env::var(name).unwrap_or_default();
    let has_feature = |name| variable("CARGO_CFG_TARGET_FEATURE").split(',').any(|feature| feature == name);
    println!("cargo::rerun-if-changed=build.rs");

    // Bare-metal Arm code may run with the MMU off, where an unaligned access faults. Its targets say so by a feature
    // that rustc does not report, so every target without an ordinary operating system counts.
    let is_hosted = ["unix", "windows"].contains(&&*variable("CARGO_CFG_TARGET_FAMILY"))
        && variable("CARGO_CFG_TARGET_OS") != "nuttx";
    let strict_alignment = !is_hosted || variable("CARGO_ENCODED_RUSTFLAGS").contains("+strict-align");

    // Which folder of `src/arch` has machine code for this target. Miri runs none.
    let is_miri = std::env::var_os("CARGO_CFG_MIRI").is_some();
    let usable = variable("CARGO_CFG_TARGET_POINTER_WIDTH") == "64" && !is_miri;
    let is_little_endian = variable("CARGO_CFG_TARGET_ENDIAN") == "little";
    let isa = match variable("CARGO_CFG_TARGET_ARCH").as_str() {
        "x86_64" if usable => "x86_64",
        "aarch64" if usable && has_feature("neon") && is_little_endian && !strict_alignment => "aarch64",
        _ => "other",
    };
    println!("cargo::rustc-check-cfg=cfg(isa, values(\"x86_64\", \"aarch64\", \"other\"))");
    println!("cargo::rustc-cfg=isa=\"{isa}\"");

    let flag = |name, holds| {
        println!("cargo::rustc-check-cfg=cfg({name})");
        if holds {
            println!("cargo::rustc-cfg={name}");
        }
    };
    flag("strict_alignment", strict_alignment);
    // The class for 65 to 128 bytes ends in `vzeroupper`. Win64 would make every caller save ten registers for that.
    let is_win64 = ["windows", "uefi", "cygwin"].contains(&&*variable("CARGO_CFG_TARGET_OS"));
    flag("has_medium_class", isa == "x86_64" && has_feature("sse2") && !is_win64);
    let with_asm = ["x86", "x86_64", "arm", "aarch64", "arm64ec", "riscv32", "riscv64", "loongarch64", "s390x"];
    flag("has_asm", with_asm.contains(&&*variable("CARGO_CFG_TARGET_ARCH")) && !is_miri);
    // `#[target_feature]` takes AVX-512 from Rust 1.89. With 1.88, the oldest that we support, conversions use AVX2.
    let version = std::process::Command::new(variable("RUSTC")).arg("--version").output();
    flag("compiles_avx512", version.is_ok_and(|version| !version.stdout.starts_with(b"rustc 1.88")));
    // `cfg(sanitize)` and `cfg(target_feature = "atomics")` are unstable.
    flag("sanitized", !variable("CARGO_CFG_SANITIZE").is_empty());
    let threads = has_feature("atomics")
        || variable("TARGET").ends_with("threads")
        || variable("CARGO_ENCODED_RUSTFLAGS").contains("+atomics");
    flag("wasm_without_threads", variable("CARGO_CFG_TARGET_FAMILY").contains("wasm") && !threads);

    // The user's own `--cfg`. A misspelt one must not leave a kernel on vector code.
    let (cap, tiers) =
        (variable("CARGO_CFG_ARRAYCOPY_MAX_TIER"), ["portable", "scalar", "sse2", "avx2", "avx512", "neon"]);
    println!(
        "cargo::rustc-check-cfg=cfg(arraycopy_max_tier, values({}))",
        tiers.map(|tier| format!("{tier:?}")).join(", ")
    );
    if std::env::var_os("CARGO_CFG_ARRAYCOPY_MAX_TIER").is_some() && !tiers.contains(&cap.as_str()) {
        println!("cargo::error=`--cfg arraycopy_max_tier` is {cap:?}, and must be one of {}", tiers.join(", "));
    }
}
