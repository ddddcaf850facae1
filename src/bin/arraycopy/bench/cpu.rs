//! Describes the processor in one line. The benchmarks use this too.

use super::timing::size_text;
use arraycopy::config::{Cpu, Vendor};

pub fn describe() -> String {
    let cpu = Cpu::host();
    if !cpu.x86_64 {
        return std::env::consts::ARCH.into();
    }
    let vendor = match cpu.vendor {
        Vendor::Intel => "Intel",
        Vendor::Amd => "AMD",
        _ => "x86-64",
    };
    let features = [
        (cpu.sse2, "sse2"),
        (cpu.avx2, "avx2"),
        (cpu.bmi2, "bmi2"),
        (cpu.avx512f, "avx512f"),
        (cpu.avx512bw, "avx512bw"),
        (cpu.avx512vl, "avx512vl"),
        (cpu.erms, "erms"),
    ];
    let features: Vec<_> = features.into_iter().filter_map(|(present, name)| present.then_some(name)).collect();
    let cache = size_text(cpu.last_level_cache as usize);
    format!("{vendor} family {} model {}, {cache} cache, {}", cpu.family, cpu.model, features.join(" "))
}
