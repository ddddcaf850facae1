//! Speed against size, for each tier, as an SVG file.

use super::Report;
use super::timing::size_text;
use anyhow::{Result, ensure};
use plotters::prelude::*;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// Okabe and Ito's colours, which stay apart for colour-blind readers.
const COLOURS: [RGBColor; 5] = [
    RGBColor(153, 153, 153),
    RGBColor(204, 121, 167),
    RGBColor(0, 158, 115),
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
];

/// A new file, and the name that it takes once it is whole: that of `path`, or of its target if it is a link.
pub fn draft_for(path: &Path) -> Result<(NamedTempFile, PathBuf)> {
    ensure!(
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg")),
        "the name must end in .svg"
    );
    let existed = path.try_exists()?;
    ensure!(!existed || path.is_file(), "it is not a regular file");
    // Only the system knows every reason why a name cannot be written, and where a dangling link leads.
    let permissions = File::options().append(true).create(true).open(path)?.metadata()?.permissions();
    let target = path.canonicalize()?;
    if !existed {
        fs::remove_file(&target)?;
    }
    let draft = NamedTempFile::new_in(target.with_file_name(""))?;
    // Some file systems have no permissions to keep.
    _ = draft.as_file().set_permissions(permissions);
    Ok((draft, target))
}

pub fn write(report: &Report, path: &Path) -> Result<()> {
    let (mut draft, target) = draft_for(path)?;
    draft.write_all(render(report)?.as_bytes())?;
    draft.persist(target)?;
    Ok(())
}

fn render(report: &Report) -> Result<String> {
    let rows = || report.rows.iter().filter_map(|row| Some((i64::from(row.bytes?.ilog2()), row)));
    let (least, most) = rows().fold((i64::MAX, 0), |(least, most), (size, _)| (least.min(size), most.max(size)));
    let best = rows().flat_map(|(_, row)| &row.tiers).map(|timing| timing.speedup).fold(1.0, f64::max);

    let mut svg = String::new();
    let area = SVGBackend::with_string(&mut svg, (860, 460)).into_drawing_area();
    area.fill(&WHITE)?;
    let area_below = area
        .titled("arraycopy::copy, one size repeated", ("sans-serif", 22))?
        .titled(&report.cpu, ("sans-serif", 15))?;
    let mut builder = ChartBuilder::on(&area_below);
    let mut chart = builder
        .margin(12)
        .margin_right(32)
        .x_label_area_size(44)
        .y_label_area_size(56)
        .build_cartesian_2d(least..most, 0.0..best * 1.1)?;
    chart
        .configure_mesh()
        .light_line_style(TRANSPARENT)
        .bold_line_style(BLACK.mix(0.08))
        .label_style(("sans-serif", 15))
        .x_labels(13)
        .x_label_formatter(&|&size| size_text(1 << size))
        .x_desc("size")
        .y_desc("speed, as a multiple of ptr::copy's")
        .draw()?;

    let peer = ("ptr::copy".to_string(), BLACK, vec![(least, 1.0), (most, 1.0)]);
    let tiers = report.rows[0].tiers.iter().zip(COLOURS).enumerate().map(|(index, (timing, colour))| {
        (timing.tier.clone(), colour, rows().map(|(size, row)| (size, row.tiers[index].speedup)).collect())
    });
    for (name, colour, points) in [peer].into_iter().chain(tiers) {
        let style = colour.stroke_width(2);
        chart
            .draw_series(LineSeries::new(points, style))?
            .label(name)
            .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], style));
    }
    let mut legend = chart.configure_series_labels();
    legend
        .position(SeriesLabelPosition::LowerRight)
        .label_font(("sans-serif", 15))
        .background_style(WHITE.mix(0.9))
        .draw()?;
    area.present()?;
    drop((chart, area_below, area));
    Ok(svg)
}
