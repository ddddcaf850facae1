//! Splits text into rows of cells.

use super::text::{excerpt, is_number, place};
use crate::bench::timing::size_text;
use anyhow::{Result, ensure};
use std::io::Read;

/// The most bytes in a row. A cell of one byte takes eight or more in memory, so rows need a limit of their own.
const MAX_ROW: usize = 1 << 20;

/// A row that is not blank.
pub struct Row<'a> {
    pub line: u64,
    /// The text from this row on.
    text: &'a str,
    record: csv::StringRecord,
}

impl Row<'_> {
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        // CSV removes quotes only at the very start of a cell, so those in `8, "3"` are removed here.
        self.record.iter().map(|cell| cell.trim().trim_matches('"').trim())
    }

    /// Each cell that is not empty, with its column.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells().enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells().nth(column).unwrap_or("")
    }

    /// As much of a cell as a message should show.
    pub fn excerpt(&self, column: usize) -> String {
        excerpt(self.cell(column))
    }

    /// The start of an error message about this row.
    pub fn place(&self) -> String {
        place(self.line, self.text)
    }
}

/// Guesses the character that separates the cells. It tries semicolon, tab, comma and space, in that order. It takes
/// the first that stands outside quotes, and beside a number, on at least half of the lines that have a digit.
pub fn separator(text: &str) -> char {
    let lines = || text.lines().filter(|line| line.contains(|c: char| c.is_ascii_digit())).take(1000);
    let splits = |separator: &char| {
        let has_it = |line: &&str| {
            line.trim().split('"').step_by(2).any(|unquoted| unquoted.contains(*separator))
                && line.split([*separator, '"']).any(is_number)
        };
        2 * lines().filter(has_it).count() >= lines().count()
    };
    [';', '\t', ',', ' '].into_iter().find(splits).unwrap_or(',')
}

/// The rows of `text`, whose lines end with `\n`.
pub fn rows(text: &str, separator: char) -> impl Iterator<Item = Result<Row<'_>>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator as u8);
    let mut reader = builder.from_reader(text.as_bytes().take(0));
    let mut next_row = move || {
        // The reader stands at the end of the last row, and will skip any empty lines.
        let rest = &text[reader.position().byte() as usize..];
        let row_text = rest.trim_start_matches('\n');
        let line = reader.position().line() + (rest.len() - row_text.len()) as u64;
        let row_end_limit = (text.len() - row_text.len() + MAX_ROW) as u64;

        // The reader is given only a little more text than a row may have, so a longer row cannot fill the memory.
        reader.get_mut().set_limit((rest.len() - row_text.len() + MAX_ROW + 1) as u64);
        let mut record = csv::ByteRecord::new();
        if !reader.read_byte_record(&mut record)? {
            return Ok(None);
        }
        let fits = reader.position().byte() <= row_end_limit;
        ensure!(fits, "{}: the row is longer than the limit of {}", place(line, row_text), size_text(MAX_ROW));
        let mut record = csv::StringRecord::from_byte_record(record)?;
        if separator == ' ' {
            record = record.iter().filter(|cell| !cell.is_empty()).collect();
        }
        let row = Row { line, text: row_text, record };
        let hides_a_row = |cell: &str| cell.lines().skip(1).any(|line| line.split(separator).any(is_number));
        ensure!(!row.record.iter().any(hides_a_row), "{}: a quote is left open, and hides a row below", row.place());
        Ok(Some(row))
    };
    std::iter::from_fn(move || next_row().transpose())
        .filter(|row| !matches!(row, Ok(row) if row.filled().next().is_none()))
}
