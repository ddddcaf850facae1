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
    let text = text.replace("\r\n", "\n");
    let lines: Vec<_> = (1..).zip(text.split(['\n', '\r'])).filter(|(_, line)| !fields(line).is_empty()).collect();
    let data = lines.iter().position(|(_, line)| matches!(fields(line)[..], [a, b] if is_number(a) && is_number(b)));
    let heading = &lines[..data.unwrap_or(lines.len())];
    // Whatever stands above a header is a title. Below it, a line that may be a spoilt row is reported.
    let header = heading.iter().rposition(|(_, line)| !has_digit(line)).unwrap_or(0);
    let suspects = heading[header..].iter().filter(|(_, line)| may_be_a_row(line) || puts_the_size_second(line));

    let row = |(number, line): &(usize, &str)| {
        let shown = || line.trim().chars().take(60).collect::<String>();
        parse_row(&fields(line)).with_context(|| format!("line {number}: `{}`", shown()))
    };
    let mut rows = suspects.chain(&lines[heading.len()..]).map(row).collect::<Result<Vec<_>>>()?;
    ensure!(!rows.is_empty(), "there is no row of two numbers: a size in bytes, and its weight");
    ensure!(rows.iter().any(|&(_, weight)| weight > 0.0), "every weight is zero");
    // The order of the rows then makes no difference to the calls that are drawn.
    rows.sort_by_key(|&(bytes, _)| bytes);
    Ok(rows)
}

/// A line has one kind of separator, so `1 024,5` is not three numbers. Empty cells at its ends do not count.
fn fields(line: &str) -> Vec<&str> {
    let fields: Vec<&str> = match [';', ','].into_iter().find(|&separator| line.contains(separator)) {
        Some(separator) => line.split(separator).map(str::trim).collect(),
        None => line.split_whitespace().collect(),
    };
    let unquoted = fields
        .into_iter()
        .map(|field| field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(field));
    let mut fields: Vec<&str> = unquoted.skip_while(|field| field.is_empty()).collect();
    while fields.pop_if(|field| field.is_empty()).is_some() {}
    fields
}

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

fn is_number(field: &str) -> bool {
    field.parse::<f64>().is_ok()
}

/// A title may start with a number too, but then it has words.
fn may_be_a_row(line: &str) -> bool {
    let (fields, has_word) = (fields(line), line.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 3));
    let shaped_as_one =
        fields.len() <= 2 && is_number(fields[0]) || fields.get(1).is_some_and(|weight| is_number(weight));
    has_digit(fields[0]) && (shaped_as_one || !has_word)
}

fn puts_the_size_second(line: &str) -> bool {
    let names_size = |field: &str| ["byte", "size", "len"].iter().any(|name| field.to_lowercase().contains(name));
    let is_one_word = |field: &str| !field.contains(' ');
    line.contains([',', ';', '\t'])
        && matches!(fields(line)[..], [a, b] if !names_size(a) && names_size(b) && is_one_word(b))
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
            "2027\nbytes,weight\n8,3\n64,0.5\n",
            "10 most common sizes in 2026\n8 3\n64 0.5\n",
            "Infinity copies\n,8,3\n,64,0.5\n",
            "8\t3\r64   .5\r",
            "\"bytes\",\"weight\"\n\"64\", \"0.5\"\n 8.0 , +3 \n",
        ];
        saved.into_iter().for_each(|text| assert_eq!(parse(text).unwrap(), [(8, 3.0), (64, 0.5)], "{text:?}"));
    }

    #[test]
    fn a_bad_row_is_reported_with_its_line() {
        let bad = [
            ("8,3\n\n64;0,5\n", "line 3: `64;0,5`: the weight"),
            ("1,024,5\n", "line 1: `1,024,5`: a row is two numbers"),
            ("bytes,weight\r\n1.000;5\r\n", "line 2: `1.000;5`: the size is ambiguous"),
            ("8,x\n16,1\n", "line 1: `8,x`: the weight"),
            ("1O,2\n16,1\n", "line 1: `1O,2`: the first field"),
            ("4 KiB,2\n16,1\n", "line 1: `4 KiB,2`: the first field"),
            ("8\n16,1\n", "line 1: `8`: a row is two numbers"),
            ("weight,bytes\n3,8\n", "line 1: `weight,bytes`: the first field"),
            ("8,3\ntotal,3\n", "line 2: `total,3`: the first field"),
            ("-8,3\n", "line 1: `-8,3`: the first field"),
            ("8.5,3\n", "line 1: `8.5,3`: the first field"),
            ("8,NaN\n", "line 1: `8,NaN`: the weight"),
            ("8,-1\n", "line 1: `8,-1`: the weight"),
            ("67108865,1\n", "line 1: `67108865,1`: the size is past the limit of 64 MiB"),
            ("<=8,1000\n16,1\n", "line 1: `<=8,1000`: the first field"),
            ("bytes,weight\n8B,1k\n16,1\n", "line 2: `8B,1k`: the first field"),
            ("8|1000\n16,1\n", "line 1: `8|1000`: a row is two numbers"),
            ("calls;size\n3;8\n", "line 1: `calls;size`: the first field"),
            ("8,3\n\"1,024\"\n", "line 2: `\"1,024\"`: the first field"),
            ("8;3\n4 096;\n", "line 2: `4 096;`: a row is two numbers"),
            ("8,,3\n", "line 1: `8,,3`: a row is two numbers"),
            ("8,0\n", "every weight is zero"),
            ("bytes,weight\n", "there is no row"),
        ];
        for (text, start) in bad {
            let message = format!("{:#}", parse(text).unwrap_err());
            assert!(message.starts_with(start), "{message}");
        }
    }
}
