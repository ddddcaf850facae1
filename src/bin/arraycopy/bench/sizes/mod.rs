//! Reads the file of copy sizes that `bench --sizes` is given. The manual's page on the command line has the rules.
//!
//! `table` splits the text into rows, `columns` picks each row's size and weight, and `numbers` reads those two cells.

mod columns;
mod numbers;
mod table;
#[cfg(test)]
mod tests;
mod text;

use crate::bench::timing::size_text;
use anyhow::{Context, Result, anyhow, bail, ensure};
use columns::Columns;
use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;
use table::Row;

const MAX_FILE: usize = 16 << 20;

pub struct Sizes {
    /// Bytes and weight, in rising order of size.
    pub histogram: Vec<(usize, f64)>,
    /// How the file was understood, for its author to confirm.
    pub reading: String,
}

pub fn read(path: &Path) -> Result<Sizes> {
    let mut bytes = vec![];
    std::fs::File::open(path)?.take(MAX_FILE as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= MAX_FILE, "the file is larger than the limit of {}", size_text(MAX_FILE));
    parse(&encoding_rs::UTF_8.decode(&bytes).0)
}

fn parse(text: &str) -> Result<Sizes> {
    ensure!(!text.contains('\0'), "this is not text; save it as CSV, in UTF-8");
    // This makes one copy of the text, where two calls of `replace` would make two.
    let mut unix_text = String::with_capacity(text.len() + 1);
    unix_text.extend(text.lines().flat_map(|line| line.split('\r')).flat_map(|line| [line, "\n"]));
    parse_table(&unix_text).map_err(|error| blame_ranges(&unix_text).unwrap_or(error))
}

/// A tracer's histogram may first fail on its banner or its bars, but the real trouble is that it has no exact sizes.
fn blame_ranges(text: &str) -> Option<anyhow::Error> {
    let (number, line) = (1..).zip(text.lines()).find(|(_, line)| text::starts_with_range(line))?;
    Some(anyhow!("{}: ranges are not sizes; record the exact size of each copy", text::place(number, line)))
}

fn parse_table(text: &str) -> Result<Sizes> {
    let separator = table::separator(text);
    let mut rows = table::rows(text, separator);

    // The header is the last line above the first number. Any lines above it are a title.
    let mut header = None;
    let first = loop {
        match rows.next().context("there is no row with a number in it")?? {
            row if row.cells().any(text::is_number) => break row,
            row => {
                if let Some(title) = header.replace(row) {
                    columns::check_title(&title).with_context(|| title.place())?;
                }
            }
        }
    };
    let columns = match &header {
        Some(header) => Columns::named(header, separator).with_context(|| header.place())?,
        None => Columns::unnamed(&first, separator).with_context(|| first.place())?,
    };

    // A `1,234,567` anywhere in the weights shows what an earlier `4,200` means, so a first pass looks for such weights.
    let data = table::rows(text, separator).map_while(Result::ok).skip_while(|row| row.line < first.line);
    let separators = data.map_while(|row| Some(numbers::thousands_separator(columns.pick(&row).ok()?.1?)));
    let (mut histogram, mut weights, mut count) = (BTreeMap::new(), numbers::Weights::new(separators.flatten()), 0);
    let mut add = |row: &Row| {
        let (size, weight) = columns.pick(row)?;
        let total = histogram.entry(numbers::size(size)?).or_insert(0.0);
        *total += weight.map_or(Ok(1.0), |weight| weights.read(weight, row))?;
        count += 1;
        ensure!(f64::is_finite(*total), "the weights of this size add up to more than {:e}", f64::MAX);
        Ok(())
    };
    add(&first).with_context(|| first.place())?;
    rows.try_for_each(|row| row.and_then(|row| add(&row).with_context(|| row.place())))?;
    weights.refuse_ambiguity()?;

    // A log repeats its sizes. If few sizes repeat, the file may be a histogram whose weight column has an unknown name.
    if let (Some(header), Some(column)) =
        (&header, columns.possible_weight(&first).filter(|_| 4 * histogram.len() >= 3 * count))
    {
        let name = header.excerpt(column);
        bail!("{}: `{name}` may or may not be the weight; name it `weight`, or remove it", header.place());
    }
    ensure!(histogram.values().any(|&weight| weight > 0.0), "every weight is zero");
    let noun = if count == 1 { "row" } else { "rows" };
    let reading = format!("{count} {noun} from line {} on: {}", first.line, columns.describe(header.as_ref()));
    Ok(Sizes { histogram: histogram.into_iter().collect(), reading })
}
