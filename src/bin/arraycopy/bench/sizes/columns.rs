//! Decides which column holds the size and which the weight, from the header's names or from the first row.

use super::table::Row;
use super::text::is_number;
use anyhow::{Context, Result, bail, ensure};

/// The words that a column's name may be made of. A name with any other word, such as `KiB` or `total`, does not match.
struct Vocabulary {
    /// A name needs one of these.
    nouns: &'static [&'static str],
    /// It may have any of these.
    extras: &'static [&'static str],
}

const LONGEST_NAME: usize = 40;

const SIZE: Vocabulary = Vocabulary {
    nouns: &["bytes", "byte", "size", "sizes", "len", "length", "lengths", "bytecount", "größe", "taille", "tamaño"],
    extras: &["b", "in", "n", "num", "number", "of", "per", "call", "copy", "copied", "memcpy", "memmove", "octets"],
};

/// The names of a weight column, in order of preference. Shares come last, because they are often rounded.
const WEIGHTS: [Vocabulary; 3] = [
    Vocabulary { nouns: &["weight", "weights", "gewicht", "poids", "peso"], extras: &["relative"] },
    Vocabulary {
        nouns: &[
            "count",
            "counts",
            "cnt",
            "calls",
            "copies",
            "n",
            "hits",
            "samples",
            "occurrences",
            "frequency",
            "freq",
            "anzahl",
            "häufigkeit",
            "nombre",
        ],
        extras: &["num", "number", "no", "of", "call", "copy", "sample"],
    },
    Vocabulary {
        nouns: &["probability", "prob", "share", "fraction", "proportion", "percent", "percentage", "pct", "%"],
        extras: &["of", "call", "calls", "copies", "weight", "frequency"],
    },
];

impl Vocabulary {
    /// Whether `name` is made of these words. Letter case, spaces and punctuation do not count, so `Size (bytes)` and `sizeBytes` are the same.
    fn spells(&self, name: &str) -> bool {
        let letters = name.to_lowercase().replace(|c: char| !c.is_alphanumeric() && c != '%', "");
        letters.len() <= LONGEST_NAME && self.splits(&letters, false)
    }

    /// Whether `letters` is a run of these words, with a noun among them. `has_noun` says that one came earlier.
    fn splits(&self, letters: &str, has_noun: bool) -> bool {
        let continues = |word| {
            letters.strip_prefix(word).is_some_and(|rest| self.splits(rest, has_noun || self.nouns.contains(&word)))
        };
        has_noun && letters.is_empty() || self.nouns.iter().chain(self.extras).copied().any(continues)
    }

    fn find(&self, header: &Row, role: &str) -> Result<Option<usize>> {
        let mut columns = header.filled().filter(|(_, name)| self.spells(name)).map(|(column, _)| column);
        match (columns.next(), columns.next()) {
            (Some(a), Some(b)) => bail!("`{}` and `{}` both name the {role}", header.excerpt(a), header.excerpt(b)),
            (column, _) => Ok(column),
        }
    }
}

/// Refuses a title such as `Sizes in KiB`.
pub fn check_title(title: &Row) -> Result<()> {
    const UNITS: [&str; 9] = ["kb", "kib", "mb", "mib", "kilobytes", "megabytes", "bits", "words", "elements"];
    let text = title.cells().collect::<Vec<_>>().join(" ").to_lowercase();
    let words: Vec<_> = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    ensure!(!words.windows(2).any(|pair| pair[0] == "in" && UNITS.contains(&pair[1])), "the unit must be bytes");
    Ok(())
}

pub struct Columns {
    size: usize,
    /// A log of sizes has no weight column.
    weight: Option<usize>,
    /// A column that says what each size counts.
    unit: Option<usize>,
    /// The columns that the header or first row has. A cell outside them must be empty.
    used: std::ops::Range<usize>,
    /// How many cells the header has.
    cells: usize,
    /// Whether every row needs every cell. Where spaces separate the cells, nothing shows which one a short row lacks.
    must_be_full: bool,
}

impl Columns {
    pub fn named(header: &Row, separator: char) -> Result<Self> {
        let size = SIZE.find(header, "size")?.context(
            "the line above the first number is the header, and must name a column `bytes`, `size` or `length`, with no unit other than bytes",
        )?;
        let weight = WEIGHTS.iter().find_map(|names| names.find(header, "weight").transpose()).transpose()?;
        let unit = Vocabulary { nouns: &["unit", "units"], extras: &["size"] }.find(header, "unit")?;
        let end = header.filled().last().map_or(0, |(column, _)| column + 1);
        Ok(Self { size, weight, unit, used: 0..end, cells: header.cells().count(), must_be_full: separator == ' ' })
    }

    pub fn unnamed(first: &Row, separator: char) -> Result<Self> {
        let (size, weight) = match first.filled().map(|(column, _)| column).collect::<Vec<_>>()[..] {
            [size] => (size, None),
            [_, _] if separator.is_whitespace() => {
                bail!("two columns split by white space need a header, such as `bytes count` or `count bytes`")
            }
            [size, weight] if weight == size + 1 => (size, Some(weight)),
            _ => bail!("more than two columns need a header; write numbers with no thousands separator"),
        };
        Ok(Self {
            size,
            weight,
            unit: None,
            used: size..weight.unwrap_or(size) + 1,
            cells: usize::MAX,
            must_be_full: false,
        })
    }

    /// A row's size and weight.
    pub fn pick<'a>(&self, row: &'a Row) -> Result<(&'a str, Option<&'a str>)> {
        if let Some((column, _)) = row.filled().find(|(column, _)| !self.used.contains(column)) {
            bail!("`{}` is in a column that the header or first row does not have", row.excerpt(column));
        }
        ensure!(!self.must_be_full || row.cells().count() == self.used.len(), "a cell is missing");
        // An unquoted `4,200` is two cells. Without this check, its `200` could fall in an ignored column unnoticed.
        let ignores_any = self.used.len() > 1 + usize::from(self.weight.is_some());
        ensure!(!ignores_any || row.cells().count() <= self.cells, "there are more cells than the header has");
        let is_bytes = |unit| ["b", "byte", "bytes"].contains(&&*row.cell(unit).to_lowercase());
        ensure!(self.unit.is_none_or(is_bytes), "the unit must be bytes");
        let may_be_two = self.used.len() == 1 && is_number(row.cell(self.size)) && row.cell(self.size).contains(' ');
        ensure!(!may_be_two, "this could be two numbers; write one size on each line, with no spaces");
        Ok((row.cell(self.size), self.weight.map(|weight| row.cell(weight))))
    }

    /// If no column is named as the weight, finds an ignored column in which `row` has a number.
    pub fn possible_weight(&self, row: &Row) -> Option<usize> {
        let (column, _) = row.filled().find(|&(column, cell)| column != self.size && is_number(cell))?;
        self.weight.is_none().then_some(column)
    }

    pub fn describe(&self, header: Option<&Row>) -> String {
        let name = |column: usize| match header {
            Some(header) => format!("`{}`", header.excerpt(column)),
            None => format!("column {}", column + 1),
        };
        match self.weight {
            Some(weight) => format!("sizes from {}, and weights from {}", name(self.size), name(weight)),
            None => format!("sizes from {}, and no weights, so each row is one copy", name(self.size)),
        }
    }
}
