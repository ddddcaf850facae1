//! Reads sizes and weights, with a decimal point or a decimal comma, and with or without thousands separators.
//!
//! Most spellings have one meaning: `4,200.5`, `4 200` and `1.234.567` do. But `4.200` may be 4.2 or 4200. Such a
//! number is *doubtful*, and is read only if another weight shows what its mark means.

use super::table::Row;
use super::text::excerpt;
use crate::bench::timing::size_text;
use anyhow::{Result, bail, ensure};

const MAX_BYTES: usize = 64 << 20;
/// The characters that are a decimal mark in some countries, and a thousands separator in others.
const MARKS: [char; 2] = ['.', ','];

/// The thousands separator in `cell`, if it has one that cannot be a decimal mark.
pub fn thousands_separator(cell: &str) -> Option<char> {
    let cell = cell.trim_start_matches('+');
    let separator = cell.chars().find(|c| !c.is_ascii_digit()).filter(|c| ".,'’ \u{a0}\u{202f}".contains(*c))?;
    let (whole, fraction) =
        cell.split_at(cell.find(|c: char| !c.is_ascii_digit() && c != separator).unwrap_or(cell.len()));
    let (first, rest) = whole.split_once(separator)?;
    let is_grouped = matches!(first.len(), 1..=3)
        && !first.starts_with('0')
        && rest.split(separator).all(|group| group.len() == 3)
        && !fraction.contains(separator);
    let may_be_decimal = MARKS.contains(&separator) && rest.len() == 3 && !fraction.starts_with(MARKS);
    (is_grouped && !may_be_decimal).then_some(separator)
}

/// Reads `cell` without its thousands `separator`. Any mark that is left is the decimal mark.
fn number(cell: &str, separator: Option<char>, role: &str) -> Result<f64> {
    ensure!(!cell.is_empty(), "the {role} is missing");
    match cell.replace(separator.as_slice(), "").replace(',', ".").parse::<f64>() {
        Ok(number) if number < 0.0 => bail!("the {role} `{}` is negative", excerpt(cell)),
        Ok(number) if number.is_finite() => Ok(number),
        _ => bail!("the {role} `{}` is not a plain number, with no unit", excerpt(cell)),
    }
}

/// Whether a number is doubtful: its one mark could be a thousands separator, as in `4.200` but not `0.200` or `4.20`.
fn may_be_grouped(cell: &str) -> bool {
    let digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    cell.trim_start_matches('+').split_once(MARKS).is_some_and(|(left, right)| {
        matches!((left.len(), right.len()), (1..=3, 3)) && !left.starts_with('0') && digits(left) && digits(right)
    })
}

pub fn size(cell: &str) -> Result<usize> {
    ensure!(!may_be_grouped(cell), "the size `{cell}` is ambiguous; write it with no thousands separator");
    let bytes = number(cell, thousands_separator(cell), "size")?;
    ensure!(bytes.fract() == 0.0, "the size must be a whole number of bytes");
    ensure!(bytes <= MAX_BYTES as f64, "the size is past the limit of {}", size_text(MAX_BYTES));
    Ok(bytes as usize)
}

/// Reads a column of weights. Only the whole column can tell what `4.200` means.
#[derive(Default)]
pub struct Weights {
    /// What is known about each of [`MARKS`].
    uses: [MarkUse; 2],
    count: usize,
    in_percent: Option<bool>,
}

/// How the weights use one mark.
#[derive(Default)]
struct MarkUse {
    /// Some weight has the mark where it can only be a decimal mark, as in `0.5`.
    is_decimal: bool,
    /// Some weight has the mark where it can only separate thousands, as in `1.234.567`.
    is_separator: bool,
    /// The number of doubtful weights with the mark.
    doubtful: usize,
    /// The place and the text of the first of them.
    first: Option<(String, String)>,
}

impl Weights {
    /// `separators` is the [`thousands_separator`] of each weight in the column that has one.
    pub fn new(separators: impl Iterator<Item = char>) -> Self {
        let mut weights = Self::default();
        let marks = separators.filter_map(|separator| MARKS.iter().position(|&mark| mark == separator));
        marks.for_each(|mark| weights.uses[mark].is_separator = true);
        weights
    }

    pub fn read(&mut self, cell: &str, row: &Row) -> Result<f64> {
        let (cell, scale) = cell.strip_suffix('%').map_or((cell, 1.0), |percent| (percent.trim_end(), 0.01));
        let in_percent = scale != 1.0;
        ensure!(*self.in_percent.get_or_insert(in_percent) == in_percent, "some weights have a `%`, and some do not");
        let is_group = cell.len() == 3 && cell.starts_with('0') && cell.bytes().all(|byte| byte.is_ascii_digit());
        ensure!(!is_group, "`{cell}` looks like the end of a size; write it with no thousands separator");
        self.count += 1;
        let mut separator = thousands_separator(cell);
        for (mark, usage) in MARKS.into_iter().zip(&mut self.uses).filter(|&(mark, _)| cell.contains(mark)) {
            if may_be_grouped(cell) {
                usage.doubtful += 1;
                usage.first.get_or_insert_with(|| (row.place(), cell.into()));
                separator = usage.is_separator.then_some(mark);
            } else {
                usage.is_decimal |= separator != Some(mark);
            }
        }
        Ok(number(cell, separator, "weight")? * scale)
    }

    /// Fails if a weight is doubtful, and the others give its mark no meaning, or both.
    pub fn refuse_ambiguity(&self) -> Result<()> {
        // If every weight is doubtful in the same way, both readings give the same shares.
        let unsettled =
            self.uses.iter().filter(|mark| mark.is_decimal == mark.is_separator && mark.doubtful < self.count);
        if let Some((place, weight)) = unsettled.filter_map(|mark| mark.first.as_ref()).next() {
            let whole = weight.replace(MARKS, "");
            bail!("{place}: the weight `{weight}` is ambiguous; write {whole}, or {weight}0 for a fraction");
        }
        Ok(())
    }
}
