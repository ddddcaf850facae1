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
    error_of(&mut command(arguments))
}

fn error_of(command: &mut Command) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap();
    let stderr = String::from_utf8(stderr).unwrap();
    assert!(status.code() == Some(1) && stdout.is_empty() && stderr.lines().count() == 1, "{status}: {stderr}");
    stderr
}

#[test]
fn no_arguments_lists_checks_and_times() {
    let text = printed(&mut command(&[]));
    for expected in [
        "arrayof_jint_disjoint_arraycopy",
        "cases match the reference copy",
        "ptr::copy",
        "production mix",
        "varlen::gather",
    ] {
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
    assert!(error(&["disasm", "memset", "--tier", "portable"]).contains("for generated code"));
    assert!(error(&["bench", "--sizes", "absent\n.csv"]).starts_with(r"error: absent\n.csv: "));
    assert!(error(&["bench", "--plot", "absent/plot.svg"]).starts_with("error: cannot write absent/plot.svg: "));
    assert!(error(&["bench", "--plot", "plot.png"]).contains("must end in .svg"));
}

#[test]
fn bad_arguments_get_status_2_and_stay_text() {
    let mistakes: [(&[&str], _); 5] = [
        (&["disasm", "memset", "--tier", "avx3"], "the tiers are portable, scalar"),
        (&["disasm"], "<NAME>"),
        (&["bnech"], "'bench'"),
        (&["a\u{202e}\n\u{1b}[2J"], r"'a\u{202e}\n\u{1b}[2J'"),
        (&["disasm", "--\u{202e}"], r"'-- --\u{202e}'"),
    ];
    for (arguments, expected) in mistakes {
        let output = command(arguments).output().unwrap();
        let text = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && text.contains(expected) && text.is_ascii(), "{text}");
    }
}

fn fixture(name: &str) -> String {
    format!("{}/tests/sizes/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn report_on(sizes: &str) -> serde_json::Value {
    serde_json::from_str(&printed(&mut command(&["bench", "--json", "--sizes", sizes]))).unwrap()
}

#[test]
fn ordinary_files_get_their_mean_and_advice() {
    for name in ["clean.csv", "swapped-size-bytes.csv", "swapped-space-header.txt", "third.csv"] {
        let text = printed(&mut command(&["bench", "--sizes", &fixture(name)]));
        for expected in ["Read 3 rows from line 2 on", "(mean 23 B)", "arraycopy::varlen::copy", "\nUse "] {
            assert!(text.contains(expected), "{text}");
        }
    }
    let report = report_on(&fixture("deccomma.csv"));
    let mean = report["rows"][0]["mean_bytes"].as_f64().unwrap();
    assert!((mean - (8.0 * 0.7 + 24.0 * 0.298 + 4096.0 * 0.002)).abs() < 0.05, "{mean}");
    assert!(report["advice"].as_str().unwrap().contains("copy") && report["rows"][0]["varlen_copy_ns"].is_f64());
}

#[test]
fn a_spreadsheets_thousands_separators_are_read() {
    let expected = (8.0 * 4200.5 + 24.0 * 1800.25 + 4096.0 * 15.0) / (4200.5 + 1800.25 + 15.0);
    for name in ["thousands-commas.csv", "thousands-points.csv", "thousands-spaces.csv"] {
        let mean = report_on(&fixture(name))["rows"][0]["mean_bytes"].as_f64().unwrap();
        assert!((mean - expected).abs() < 0.05, "{name}: {mean}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_largest_bad_files_get_one_line_in_under_200_mb() {
    use std::os::unix::process::CommandExt;
    const LARGEST: usize = 16 << 20;
    let repeated =
        |start: &str, piece: &[u8]| [start.as_bytes(), &piece.repeat((LARGEST - start.len()) / piece.len())].concat();
    let commas_in_many_lines = format!("\"\n\"{}", ",".repeat(1000));
    let widest_rows = format!("8,1{}\n", ",".repeat((1 << 20) - 4));
    let distinct_sizes: String = (0..2_200_000).map(|size| format!("{size}\n")).collect();
    let too_long = "the row is longer than the limit of 1 MiB";
    let files = [
        (repeated("8", b","), too_long),
        (repeated("", b"word "), too_long),
        (repeated("title\n", b"1 "), too_long),
        (repeated("8,", commas_in_many_lines.as_bytes()), too_long),
        (repeated("8,\"", b"a\n"), too_long),
        // Each of these bytes becomes three when it is decoded.
        (repeated("\r\n", b"\xff"), too_long),
        (format!("size,count{}\n{}x", ",".repeat(1_000_000), widest_rows.repeat(3)).into(), "the size `x` is not"),
        ((distinct_sizes + "x").into(), "line 2200001: `x`"),
    ];
    let file = tempfile::NamedTempFile::new().unwrap();
    for (bytes, expected) in files {
        std::fs::write(&file, bytes).unwrap();
        let mut command = command(&["bench", "--sizes", file.path().to_str().unwrap()]);
        let cap = libc::rlimit { rlim_cur: 200_000_000, rlim_max: 200_000_000 };
        // SAFETY: between `fork` and `exec` the closure only makes a system call, which reads the struct that it owns.
        unsafe {
            command.pre_exec(move || match libc::setrlimit(libc::RLIMIT_AS, &cap) {
                0 => Ok(()),
                _ => Err(std::io::Error::last_os_error()),
            });
        }
        let message = error_of(&mut command);
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn doubtful_files_are_refused() {
    for (name, expected) in [
        ("uniq-c.txt", "line 1: `4200 8`: two columns split by white space need a header"),
        ("german-thousands.csv", "line 2: `8;4.200`: the weight `4.200` is ambiguous"),
        ("first-row-na.csv", "line 2: `n/a,4200`: the size `n/a` is not a plain number"),
        ("buckets-bcc.txt", "line 2: `0 -> 1 "),
        ("buckets-bcc.txt", "ranges are not sizes"),
        ("buckets-bpftrace.txt", "line 7: `[2, 4) "),
        ("buckets-bpftrace.txt", "ranges are not sizes"),
    ] {
        let message = error(&["bench", "--sizes", &fixture(name)]);
        assert!(message.contains(expected), "{message}");
    }
    if cfg!(unix) {
        assert!(error(&["bench", "--sizes", "/dev/zero"]).contains("larger than the limit of 16 MiB"));
    }
}

#[test]
fn a_users_text_stays_text_in_every_output() {
    let folder = tempfile::tempdir().unwrap();
    let sizes = folder.path().join("a\u{202e}.csv").to_str().unwrap().to_string();
    std::fs::write(&sizes, "8,1\n\u{202e}9,1\n").unwrap();
    assert!(error(&["bench", "--sizes", &sizes]).contains(r"a\u{202e}.csv: line 2: `\u{202e}9,1`"));

    std::fs::write(&sizes, "size\u{202e}\n8\n").unwrap();
    assert_eq!(printed(&mut command(&["bench", "--sizes", &sizes])).matches(r"\u{202e}").count(), 2);
    assert!(printed(&mut command(&["bench", "--json", "--sizes", &sizes])).contains(r"a\u202e.csv"));
    assert_eq!(report_on(&sizes)["rows"][0]["workload"], sizes);
}

#[cfg(unix)]
#[test]
fn a_plot_goes_through_a_link_and_a_bad_path_is_found_first() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| format!("{}/{name}", folder.path().display());
    for (link, target) in [("link.svg", "target"), ("loop.svg", "loop.svg"), ("astray.svg", "absent/a.svg")] {
        std::os::unix::fs::symlink(target, path(link)).unwrap();
    }
    std::fs::create_dir(path("folder.svg")).unwrap();
    for bad in ["loop.svg", "astray.svg", "folder.svg", "slash.svg/", &format!("{}.svg", "long".repeat(80))] {
        // The sizes are read before anything is timed, so this error would have come first.
        let message = error(&["bench", "--sizes", "absent.csv", "--plot", &path(bad)]);
        assert!(message.starts_with("error: cannot write "), "{message}");
    }
    assert!(error(&["bench", "--sizes", "absent.csv", "--plot", &path("link.svg")]).starts_with("error: absent.csv"));
    assert!(!std::fs::exists(path("target")).unwrap());

    printed(command(&["bench", "--plot", &path("link.svg")]).env("ARRAYCOPY_TIER", "portable"));
    assert!(std::fs::symlink_metadata(path("link.svg")).unwrap().is_symlink());
    assert!(std::fs::read_to_string(path("target")).unwrap().contains("</svg>"));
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

    let text = "\u{feff}size\tcount\r\n8\t3\r\n40\t1\r\n";
    for encoded in [text.into(), text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()] {
        std::fs::write(&sizes, encoded).unwrap();
        let report = report_on(&sizes);
        assert_eq!(report["rows"][0]["mean_bytes"], 16.0);
        assert_eq!(report["rows"][0]["tiers"].as_array().unwrap().len(), arraycopy::Tier::supported().count());
    }

    std::fs::write(&sizes, "8,1048575\n1048584,1\n").unwrap();
    assert!(printed(&mut command(&["bench", "--sizes", &sizes])).contains("(mean 9 B)"), "a rare long copy counts");

    let table = printed(command(&["bench", "--sizes", &sizes, "--plot", &plot]).env("ARRAYCOPY_TIER", "portable"));
    assert!(table.contains("64 MiB") && table.contains("\nUse "), "{table}");
    let svg = std::fs::read_to_string(&plot).unwrap();
    assert!(svg.contains("portable") && svg.trim_end().ends_with("</svg>"));
    assert_eq!(files(), 2);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for arguments in [&[][..], &["--help"], &["disasm", "memmove"], &["check", "--tier", "portable"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = command(arguments).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(0), ""), "{arguments:?}");
    }
}
