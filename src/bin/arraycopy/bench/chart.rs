//! Draws speed against size, for each tier, as SVG. The benchmarks use this too.

use super::timing::size_text;
use plotters::prelude::*;

pub type Error = DrawingAreaErrorKind<std::io::Error>;

/// Okabe and Ito's colours, which stay apart for colour-blind readers.
const COLOURS: [RGBColor; 5] = [
    RGBColor(153, 153, 153),
    RGBColor(204, 121, 167),
    RGBColor(0, 158, 115),
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
];

/// The sizes worth drawing.
pub fn sizes() -> impl Iterator<Item = usize> {
    (2..=26).filter(|power| *power <= 12 || power % 2 == 0).map(|power| 1 << power)
}

/// Returns the chart's SVG text. Each of `lines` is a tier's name, and its speed at each size.
pub fn render(cpu: &str, lines: &[(&str, Vec<(usize, f64)>)]) -> Result<String, Error> {
    let on_axes = |&(bytes, speed): &(usize, f64)| (i64::from(bytes.ilog2()), speed);
    let points = || lines.iter().flat_map(|(_, points)| points).map(on_axes);
    let (least, most) = points().fold((i64::MAX, 0), |(least, most), (size, _)| (least.min(size), most.max(size)));
    let best = points().map(|(_, speed)| speed).fold(1.0, f64::max);

    let mut svg = String::new();
    let area = SVGBackend::with_string(&mut svg, (860, 460)).into_drawing_area();
    area.fill(&WHITE)?;
    let area_below =
        area.titled("arraycopy::copy, one size repeated", ("sans-serif", 22))?.titled(cpu, ("sans-serif", 15))?;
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

    let peer = ("ptr::copy", BLACK, vec![(least, 1.0), (most, 1.0)]);
    let tiers =
        lines.iter().zip(COLOURS).map(|((name, points), colour)| (*name, colour, points.iter().map(on_axes).collect()));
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
