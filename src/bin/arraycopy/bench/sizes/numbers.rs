//! Sizes and weights, with a decimal point or a decimal comma.

use super::table::{Row, excerpt};
use crate::bench::timing::size_text;
use anyhow::{Result, bail, ensure};

const MAX_BYTES: usize = 64 << 20;
const MARKS: [char; 2] = ['.', ','];

/// Whether a cell is meant as a number, though perhaps not a valid one.
pub fn is_number(cell: &str) -> bool {
    let is_date = cell.as_bytes().windows(2).any(|pair| pair[0].is_ascii_digit() && pair[1] == b'-');
    !is_date
        && cell.contains(|c: char| c.is_ascii_digit())
        && cell.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || "+-.,'eE%".contains(c))
}

fn number(cell: &str, role: &str) -> Result<f64> {
    ensure!(!cell.is_empty(), "the {role} is missing");
    match cell.replace(',', ".").parse::<f64>() {
        Ok(number) if number < 0.0 => bail!("the {role} `{}` is negative", excerpt(cell)),
        Ok(number) if number.is_finite() => Ok(number),
        _ => bail!("the {role} `{}` is not a plain number, with no unit or thousands separator", excerpt(cell)),
    }
}

/// Whether the mark could as well be a thousands separator, as in `4.200` but not `0.200` or `4.20`.
fn may_be_grouped(cell: &str) -> bool {
    let digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    cell.trim_start_matches('+').split_once(MARKS).is_some_and(|(left, right)| {
        matches!((left.len(), right.len()), (1..=3, 3)) && !left.starts_with('0') && digits(left) && digits(right)
    })
}

pub fn size(cell: &str) -> Result<usize> {
    ensure!(!may_be_grouped(cell), "the size `{cell}` is ambiguous; write it with no thousands separator");
    let bytes = number(cell, "size")?;
    ensure!(bytes.fract() == 0.0, "the size must be a whole number of bytes");
    ensure!(bytes <= MAX_BYTES as f64, "the size is past the limit of {}", size_text(MAX_BYTES));
    Ok(bytes as usize)
}

/// Reads a column of weights. Only the whole column can tell what `4.200` means.
#[derive(Default)]
pub struct Weights {
    /// For each of [`MARKS`].
    uses: [MarkUse; 2],
    count: usize,
    in_percent: Option<bool>,
}

#[derive(Default)]
struct MarkUse {
    /// Some weight has it where no thousands separator could be.
    is_decimal: bool,
    doubtful: usize,
    /// The place and the text of the first doubtful weight.
    first: Option<(String, String)>,
}

impl Weights {
    pub fn read(&mut self, cell: &str, row: &Row) -> Result<f64> {
        let (cell, scale) = cell.strip_suffix('%').map_or((cell, 1.0), |percent| (percent.trim_end(), 0.01));
        let in_percent = scale != 1.0;
        ensure!(*self.in_percent.get_or_insert(in_percent) == in_percent, "some weights have a `%`, and some do not");
        let is_group = cell.len() == 3 && cell.starts_with('0') && cell.bytes().all(|byte| byte.is_ascii_digit());
        ensure!(!is_group, "`{cell}` looks like the end of a size; write it with no thousands separator");
        self.count += 1;
        if let Some(mark) = MARKS.iter().position(|&mark| cell.contains(mark)) {
            let mark = &mut self.uses[mark];
            if may_be_grouped(cell) {
                mark.doubtful += 1;
                mark.first.get_or_insert_with(|| (row.place(), cell.into()));
            } else {
                mark.is_decimal = true;
            }
        }
        Ok(number(cell, "weight")? * scale)
    }

    pub fn refuse_ambiguity(&self) -> Result<()> {
        // If every weight is doubtful in the same way, both readings give the same shares.
        let unsettled = self.uses.iter().filter(|mark| !mark.is_decimal && mark.doubtful < self.count);
        if let Some((place, weight)) = unsettled.filter_map(|mark| mark.first.as_ref()).next() {
            let whole = weight.replace(MARKS, "");
            bail!("{place}: the weight `{weight}` is ambiguous; write {whole}, or {weight}0 for a fraction");
        }
        Ok(())
    }
}
