//! Splits text into rows of cells.

use super::numbers::is_number;
use anyhow::{Result, ensure};

/// A row that is not blank.
pub struct Row<'a> {
    pub line: u64,
    /// The text from this row on.
    text: &'a str,
    record: csv::StringRecord,
}

impl Row<'_> {
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        // A quote that follows a space is not CSV's own, and is still there.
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

    /// How an error starts.
    pub fn place(&self) -> String {
        format!("line {}: `{}`", self.line, excerpt(self.text.lines().next().unwrap_or("")))
    }
}

pub fn excerpt(text: &str) -> String {
    text.trim().chars().take(60).collect()
}

/// The first of semicolon, tab, comma and space that stands outside quotes, and beside a number, on half the lines with
/// a digit.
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

/// `text` ends its lines with `\n`.
pub fn rows(text: &str, separator: char) -> impl Iterator<Item = Result<Row<'_>>> {
    let mut reader = csv::ReaderBuilder::new();
    let records = reader.has_headers(false).flexible(true).delimiter(separator as u8).from_reader(text.as_bytes());
    let rows = records.into_records().map(move |record| {
        let mut record = record?;
        // A record's position is that of any empty lines before it.
        let start = record.position().expect("a reader gives positions");
        let rest = &text[start.byte() as usize..];
        let text = rest.trim_start_matches('\n');
        let line = start.line() + (rest.len() - text.len()) as u64;
        if separator == ' ' {
            record = record.iter().filter(|cell| !cell.is_empty()).collect();
        }
        let row = Row { line, text, record };
        let hides_a_row = |cell: &str| cell.lines().skip(1).any(|line| line.split(separator).any(is_number));
        ensure!(!row.record.iter().any(hides_a_row), "{}: a quote is left open, and hides a row below", row.place());
        Ok(row)
    });
    rows.filter(|row| !matches!(row, Ok(row) if row.filled().next().is_none()))
}
