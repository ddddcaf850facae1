//! Small questions about a piece of a size file's text, which the other parts of the reader share.

/// Whether a cell is meant as a number, though perhaps not a valid one.
pub fn is_number(cell: &str) -> bool {
    let is_date = cell.as_bytes().windows(2).any(|pair| pair[0].is_ascii_digit() && pair[1] == b'-');
    !is_date
        && cell.contains(|c: char| c.is_ascii_digit())
        && cell.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || "+-.,'’eE%".contains(c))
}

/// Whether a line starts with a histogram's bucket, such as bpftrace's `[4K, 8K)` or bcc's `4 -> 7`.
pub fn starts_with_range(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '\t', '"']);
    let (line, link) = line.strip_prefix(['[', '(']).map_or((line, "->"), |rest| (rest, ","));
    line.split_once(link).is_some_and(|(low, high)| {
        is_number(low.trim_end_matches(['K', 'M', 'G'])) && high.trim_start().starts_with(|c: char| c.is_ascii_digit())
    })
}

/// As much of `text` as a message shows.
pub fn excerpt(text: &str) -> String {
    text.trim().chars().take(60).collect()
}

/// The start of an error message about line number `line`, with which `text` begins.
pub fn place(line: u64, text: &str) -> String {
    format!("line {line}: `{}`", excerpt(text.lines().next().unwrap_or("")))
}
