//! Collects tables of figures, and prints each row as it is measured.

use crate::workload::Workload;

#[derive(Clone, Copy, PartialEq)]
pub enum Cells {
    /// A peer's time over ours, so that less than 1 is a loss.
    Ratios,
    /// Anything else.
    Figures,
}

pub struct Table {
    pub title: &'static str,
    pub note: &'static str,
    pub cells: Cells,
    pub columns: Vec<String>,
    pub rows: Vec<(String, Vec<f64>)>,
}

pub struct Sheet {
    filters: Vec<String>,
    tables: Vec<Table>,
}

const LABEL_WIDTH: usize = 48;

impl Sheet {
    /// With any `filters`, only the rows that match one are measured.
    pub fn new(filters: &[String]) -> Self {
        Self { filters: filters.iter().map(|filter| filter.to_lowercase()).collect(), tables: vec![] }
    }

    /// Starts a table, which takes the rows that follow.
    pub fn table(&mut self, title: &'static str, note: &'static str, cells: Cells, columns: &[impl ToString]) {
        let columns = columns.iter().map(ToString::to_string).collect();
        self.tables.push(Table { title, note, cells, columns, rows: vec![] });
    }

    /// Adds a row. `cells` should be lazy, so that a row that is not wanted costs nothing.
    pub fn row(&mut self, label: &str, cells: impl Iterator<Item = f64>) {
        let table = self.tables.last_mut().expect("a row follows a table");
        let name = format!("{}: {label}", table.title).to_lowercase();
        if !self.filters.is_empty() && !self.filters.iter().any(|filter| name.contains(filter)) {
            return;
        }
        let line = |label: &str, texts: &[String]| {
            let pad = |(text, column): (_, &String)| format!(" {text:>0$}", column.len().max(6));
            println!("{label:LABEL_WIDTH$}{}", texts.iter().zip(&table.columns).map(pad).collect::<String>());
        };
        if table.rows.is_empty() {
            println!();
            line(table.title, &table.columns);
        }
        let cells: Vec<f64> = cells.collect();
        line(label, &cells.iter().map(|cell| format!("{cell:.2}")).collect::<Vec<_>>());
        table.rows.push((label.into(), cells));
    }

    /// Adds a row with a duel's ratio on each workload.
    pub fn duel(&mut self, label: &str, workloads: &[Workload], duel: impl Fn(&Workload) -> [f64; 2]) {
        self.row(label, workloads.iter().map(duel).map(ratio));
    }

    pub fn into_tables(self) -> Vec<Table> {
        self.tables.into_iter().filter(|table| !table.rows.is_empty()).collect()
    }
}

pub fn ratio([ours, peer]: [f64; 2]) -> f64 {
    peer / ours
}
