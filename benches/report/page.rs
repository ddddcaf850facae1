//! The Markdown page, and its plot.

use crate::sections::tiers::PLOTTED;
use crate::sheet::{Cells, Table};
use crate::{chart, cpu, machine};
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

/// Two loops of the very same code can differ by almost 10%, as the control row shows. So only a ratio under this is
/// listed as a loss.
const LOSS: f64 = 0.9;

const KEY: &str = "\
Unless a table says otherwise, a figure is the peer's time over ours, so above 1 we are faster. The peer is std unless \
a row names another. [The method](../speed.md) says more.

| Word | Means |
|---|---|
| mix | Sizes in the shares of production programs, in a random order |
| bursts | The same sizes, in loops that mostly repeat a few of them |
| A size | That size over and over, unknown to the compiler |
| read | Each result is read at once, and the next call waits for it |
| cold | The memory is not in the cache |";

pub fn write(tables: &[Table]) -> Result<PathBuf, Box<dyn Error>> {
    let name = machine::name();
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let stem = words.collect::<Vec<_>>().join("-").to_lowercase();

    let mut blocks = vec![
        format!("# Speed on {name}"),
        "Written by `cargo bench --bench report`.".into(),
        markdown(["", ""].map(String::from), machine::facts().map(|(name, value)| [name.into(), value])),
        KEY.into(),
        "## Losses".into(),
        losses(tables),
        "## Plot".into(),
        format!("![The speed of the memmove stub against size, for each tier]({stem}.svg)"),
    ];
    blocks.extend(tables.iter().map(section));

    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/speed");
    let page = folder.join(format!("{stem}.md"));
    fs::create_dir_all(&folder)?;
    fs::write(page.with_extension("svg"), plot(tables)?)?;
    fs::write(&page, blocks.join("\n\n") + "\n")?;
    Ok(page)
}

fn plot(tables: &[Table]) -> Result<String, chart::Error> {
    let rows = tables.iter().filter(|table| table.title == PLOTTED).flat_map(|table| &table.rows);
    let lines = rows.map(|(tier, ratios)| (&**tier, chart::sizes().zip(ratios.iter().copied()).collect()));
    chart::render(&cpu::describe(), &lines.collect::<Vec<_>>())
}

/// Whether `ratio` is under [`LOSS`] as the page prints it, with two decimals.
fn is_loss(ratio: f64) -> bool {
    (ratio * 100.0).round() < LOSS * 100.0
}

fn losses(tables: &[Table]) -> String {
    let mut lines = vec![];
    for table in tables.iter().filter(|table| table.cells == Cells::Ratios) {
        let mut rows: Vec<_> = table.rows.iter().filter(|(_, ratios)| is_loss(least(ratios))).collect();
        rows.sort_by(|a, b| least(&a.1).total_cmp(&least(&b.1)));
        lines.extend(rows.into_iter().map(|(label, ratios)| {
            let lost = table.columns.iter().zip(ratios).filter(|&(_, &ratio)| is_loss(ratio));
            let lost: Vec<_> = lost.map(|(column, ratio)| format!("{column}: {ratio:.2}")).collect();
            [table.title.into(), format!("`{label}`"), format!("{:.2}", least(ratios)), lost.join("; ")]
        }));
    }
    if lines.is_empty() {
        return format!("No figure is under {LOSS}.");
    }
    let table = markdown(["Table", "Row", "Worst", "Where"].map(String::from), lines);
    format!("Every figure under {LOSS}, with each table's worst row first.\n\n{table}")
}

fn section(table: &Table) -> String {
    let is_ratios = table.cells == Cells::Ratios;
    let cell =
        |&figure: &f64| if is_ratios && is_loss(figure) { format!("**{figure:.2}**") } else { format!("{figure:.2}") };
    let rows = table.rows.iter().map(|(label, cells)| [format!("`{label}`")].into_iter().chain(cells.iter().map(cell)));
    let body = markdown([String::new()].into_iter().chain(table.columns.clone()), rows);
    let mut text = format!("## {}\n\n{}\n\n{body}", table.title, table.note);
    if is_ratios {
        // A mean would be swayed by the few cases where libc is 30 times slower than usual.
        let mut all: Vec<f64> = table.rows.iter().flat_map(|(_, ratios)| ratios).copied().collect();
        all.sort_by(f64::total_cmp);
        text += &format!("\n\nMedian {:.2}; worst {:.2}.", all[all.len() / 2], all[0]);
    }
    text
}

fn least(ratios: &[f64]) -> f64 {
    ratios.iter().copied().fold(f64::INFINITY, f64::min)
}

fn markdown(
    header: impl IntoIterator<Item = String>,
    rows: impl IntoIterator<Item = impl IntoIterator<Item = String>>,
) -> String {
    let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
    let header: Vec<_> = header.into_iter().collect();
    let rule = "|---".repeat(header.len()) + "|";
    let rows = rows.into_iter().map(|row| line(row.into_iter().collect()));
    [line(header), rule].into_iter().chain(rows).collect::<Vec<_>>().join("\n")
}
