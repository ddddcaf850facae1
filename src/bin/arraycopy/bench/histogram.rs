//! Reads a user's `bytes,weight` file.

use crate::size_text;
use anyhow::{Context, Result, bail, ensure};
use std::io::Read;
use std::path::Path;

const MAX_BYTES: usize = 64 << 20;
const MAX_FILE: usize = 16 << 20;

pub fn read(path: &Path) -> Result<Vec<(usize, f64)>> {
    let mut bytes = vec![];
    std::fs::File::open(path)?.take(MAX_FILE as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= MAX_FILE, "the file is larger than the limit of {}", size_text(MAX_FILE));
    parse(&encoding_rs::UTF_8.decode(&bytes).0)
}

fn parse(text: &str) -> Result<Vec<(usize, f64)>> {
    let mut rows = vec![];
    for (number, line) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
        let fields =
            line.split(|c: char| matches!(c, ',' | ';') || c.is_whitespace()).map(|field| field.trim_matches('"'));
        let fields: Vec<&str> = fields.filter(|field| !field.is_empty()).collect();
        if !(fields.is_empty() || rows.is_empty() && is_heading(&fields)) {
            let shown = || line.trim().chars().take(60).collect::<String>();
            rows.push(parse_row(&fields).with_context(|| format!("line {number}: `{}`", shown()))?);
        }
    }
    ensure!(!rows.is_empty(), "there is no row of two numbers: a size in bytes, and its weight");
    ensure!(rows.iter().any(|&(_, weight)| weight > 0.0), "every weight is zero");
    // The order of the rows then makes no difference to the calls that are drawn.
    rows.sort_by_key(|&(bytes, _)| bytes);
    Ok(rows)
}

/// Whether a line above the data is a title or a header. One that may be a spoilt row is not, so it is reported.
fn is_heading(fields: &[&str]) -> bool {
    let is_number = |field: &&str| field.parse::<f64>().is_ok();
    let starts_as_number =
        |field: &&str| field.trim_start_matches(['-', '+', '.']).starts_with(|c: char| c.is_ascii_digit());
    let is_size = |field: &&str| ["bytes", "size"].iter().any(|name| field.eq_ignore_ascii_case(name));
    match fields {
        [first, second]
            if is_size(second) && ["weight", "count"].iter().any(|name| first.eq_ignore_ascii_case(name)) =>
        {
            false
        }
        [first] | [first, _] if is_number(first) => false,
        [first, .., last] => !(starts_as_number(first) && (is_number(&fields[1]) || is_number(last))),
        _ => true,
    }
}

fn parse_row(fields: &[&str]) -> Result<(usize, f64)> {
    let &[size, weight] = fields else {
        let hint =
            if fields.len() > 2 { "; write numbers with a decimal point and no thousands separator" } else { "" };
        bail!("a row is two numbers, bytes and weight, and this has {}{hint}", fields.len());
    };
    let number = |field: &str| field.parse::<f64>().ok().filter(|number| number.is_finite() && *number >= 0.0);
    let thousands = size.split_once('.').is_some_and(|(_, digits)| digits.len() == 3 && digits.parse::<u16>().is_ok());
    ensure!(!thousands, "the size is ambiguous; write it with no thousands separator");
    let bytes =
        number(size).filter(|bytes| bytes.fract() == 0.0).context("the first field must be a whole number of bytes")?;
    ensure!(bytes <= MAX_BYTES as f64, "the size is past the limit of {}", size_text(MAX_BYTES));
    Ok((bytes as usize, number(weight).context("the weight must be a number that is not negative")?))
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn files_as_people_save_them_read_like_a_clean_one() {
        let saved = [
            "8,3\n64,0.5\n",
            "bytes,weight\r\n8,3\r\n\r\n64,0.5",
            "2027 copy sizes\nRun 5\n\nbytes;weight\n8;3\n;\n64;5e-1;\n",
            "8\t3\r64   .5\r",
            "\"bytes\",\"weight\"\n\"64\", \"0.5\"\n 8.0 , +3 \n",
        ];
        saved.into_iter().for_each(|text| assert_eq!(parse(text).unwrap(), [(8, 3.0), (64, 0.5)], "{text:?}"));
    }

    #[test]
    fn a_bad_row_is_reported_with_its_line() {
        let bad = [
            ("8,3\n\n64;0,5\n", "line 3: `64;0,5`: a row is two numbers"),
            ("1,024,5\n", "line 1: `1,024,5`: a row is two numbers"),
            ("bytes,weight\r\n1.000;5\r\n", "line 2: `1.000;5`: the size is ambiguous"),
            ("8,x\n16,1\n", "line 1: `8,x`: the weight"),
            ("1O,2\n16,1\n", "line 1: `1O,2`: the first field"),
            ("4 KiB,2\n16,1\n", "line 1: `4 KiB,2`: a row is two numbers"),
            ("8\n16,1\n", "line 1: `8`: a row is two numbers"),
            ("weight,bytes\n3,8\n", "line 1: `weight,bytes`: the first field"),
            ("8,3\ntotal,3\n", "line 2: `total,3`: the first field"),
            ("-8,3\n", "line 1: `-8,3`: the first field"),
            ("8.5,3\n", "line 1: `8.5,3`: the first field"),
            ("8,NaN\n", "line 1: `8,NaN`: the weight"),
            ("8,-1\n", "line 1: `8,-1`: the weight"),
            ("67108865,1\n", "line 1: `67108865,1`: the size is past the limit of 64 MiB"),
            ("8,0\n", "every weight is zero"),
            ("bytes,weight\n", "there is no row"),
        ];
        for (text, start) in bad {
            let message = format!("{:#}", parse(text).unwrap_err());
            assert!(message.starts_with(start), "{message}");
        }
    }
}
