//! The command, as a user runs it.

use std::process::{Command, Output, Stdio};

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_arraycopy"));
    command.args(arguments).env_remove("ARRAYCOPY_TIER");
    command
}

fn printed(command: &mut Command) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert!(status.success() && stderr.is_empty(), "{status}: {}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

/// The one line of a failure.
fn error(arguments: &[&str]) -> String {
    let Output { status, stdout, stderr } = command(arguments).output().unwrap();
    let stderr = String::from_utf8(stderr).unwrap();
    assert!(!status.success() && stdout.is_empty() && stderr.lines().count() == 1, "{status}: {stderr}");
    stderr
}

#[test]
fn no_arguments_lists_checks_and_times() {
    let text = printed(&mut command(&[]));
    for expected in ["arrayof_jint_disjoint_arraycopy", "cases match the reference copy", "ptr::copy", "production mix"]
    {
        assert!(text.contains(expected), "{text}");
    }
}

#[test]
fn info_says_why_it_is_on_its_tier() {
    let text = printed(command(&["info"]).env("ARRAYCOPY_TIER", "fastest"));
    assert!(text.contains("portable (ARRAYCOPY_TIER is none of"), "{text}");
}

#[test]
fn check_reports_each_target() {
    assert!(printed(&mut command(&["check", "--tier", "portable"])).starts_with("portable "));
    assert!(printed(&mut command(&["check", "--tier", "portable", "--verbose"])).contains("Case { stub: JintFill, "));
}

#[test]
fn disasm_lists_any_tier_on_any_host() {
    let text = printed(&mut command(&["disasm", "arrayof_jint_arraycopy", "--tier", "AVX512", "--abi", "win64"]));
    for expected in
        ["jint_arraycopy:", ".masked_0_to_", "vmovdqu32", "mov rdi, rcx", "jint_disjoint_arraycopy.bytes_above_"]
    {
        assert!(text.contains(expected), "{text}");
    }
    for name in arraycopy::Stub::ALL.iter().map(|stub| stub.name()) {
        assert!(printed(&mut command(&["disasm", name])).contains("endbr64"), "{name}");
    }
}

#[test]
fn mistakes_get_one_line() {
    assert!(error(&["disasm", "jint_araycopy"]).ends_with("did you mean jint_arraycopy?\n"));
    assert!(error(&["disasm", "\u{1b}[2J\nzzz"]).contains(r#""\u{1b}[2J\nzzz"; `arraycopy info` lists them"#));
    assert!(error(&["disasm", "memset", "--tier", "avx3"]).contains("the tiers are portable, scalar"));
    assert!(error(&["disasm", "memset", "--tier", "portable"]).contains("has no machine code"));
    assert!(error(&["disasm"]).contains("<NAME>"));
    assert!(error(&["bnech"]).contains("'bench'"));
    assert!(error(&["bench", "--sizes", "absent\n.csv"]).starts_with(r"error: absent\n.csv: "));
    assert!(error(&["bench", "--plot", "absent/plot.svg"]).starts_with("error: cannot write absent/plot.svg: "));
    assert!(error(&["bench", "--plot", "plot.png"]).contains("must end in .svg"));
}

#[test]
fn bench_times_a_users_sizes_and_draws_a_plot() {
    let folder = tempfile::tempdir().unwrap();
    let [sizes, plot] = ["sizes.csv", "plot.svg"].map(|name| folder.path().join(name).to_str().unwrap().to_string());
    let files = || std::fs::read_dir(folder.path()).unwrap().count();

    std::fs::write(&sizes, "8,1\n1e9,1\n").unwrap();
    assert!(
        error(&["bench", "--sizes", &sizes, "--plot", &plot]).contains("line 2: `1e9,1`: the size is past the limit")
    );
    assert_eq!(files(), 1);

    let text = "\u{feff}8\t3\r\n40\t1\r\n";
    for encoded in [text.into(), text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()] {
        std::fs::write(&sizes, encoded).unwrap();
        let report: serde_json::Value =
            serde_json::from_str(&printed(&mut command(&["bench", "--json", "--sizes", &sizes]))).unwrap();
        assert_eq!(report["rows"][0]["mean_bytes"], 16.0);
        assert_eq!(report["rows"][0]["tiers"].as_array().unwrap().len(), arraycopy::Tier::supported().count());
    }

    std::fs::write(&sizes, "8,1048575\n1048584,1\n").unwrap();
    assert!(printed(&mut command(&["bench", "--sizes", &sizes])).contains("(mean 9 B)"), "a rare long copy counts");

    let table = printed(command(&["bench", "--sizes", &sizes, "--plot", &plot]).env("ARRAYCOPY_TIER", "portable"));
    assert!(table.contains("64 MiB") && table.contains("for each million copies"), "{table}");
    let svg = std::fs::read_to_string(&plot).unwrap();
    assert!(svg.contains("portable") && svg.trim_end().ends_with("</svg>"));
    assert_eq!(files(), 2);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for arguments in [&[][..], &["--help"], &["disasm", "memmove"], &["check"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = command(arguments).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(0), ""), "{arguments:?}");
    }
}
