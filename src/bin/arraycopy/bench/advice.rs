//! Recommends a copy function from its times on a user's sizes.

use super::report::Row;

/// Timings move by about this much between runs, so a smaller gain is no reason to change.
const MARGIN: f64 = 1.05;

/// Each function's name and time. An earlier one is the smaller change to a program, so it wins a near tie.
fn candidates(row: &Row) -> [(&'static str, f64); 3] {
    let copy = row.tiers.last().expect("the tier in use").ns;
    [("copy_from_slice", row.ptr_copy_ns), ("arraycopy::copy", copy), ("arraycopy::varlen::copy", row.varlen_copy_ns)]
}

fn best<T>(candidates: [(T, f64); 3]) -> (T, f64) {
    candidates.into_iter().reduce(|best, next| if next.1 * MARGIN < best.1 { next } else { best }).expect("three")
}

pub fn choice(row: &Row) -> &'static str {
    best(candidates(row)).0
}

pub fn explain(row: &Row) -> String {
    let mut text = format!("On these sizes (mean {:.0} B), in a random order:\n", row.mean_bytes);
    for (name, ns) in candidates(row) {
        text += &format!("  {name:24}{ns:10.1} ns {:5.2}x\n", row.ptr_copy_ns / ns);
    }
    let (name, ns) = best(candidates(row));
    text + &match row.ptr_copy_ns - ns {
        0.0 => format!("Use std's {name}: neither of the others saves 5% of its time."),
        saved => format!(
            "Use {name}: it saves {saved:.1} ms for each million copies.\n\
             Expect less if your sizes come in a predictable order, or each copy is read at once."
        ),
    }
}

#[test]
fn the_plainer_function_wins_a_near_tie() {
    for (times, expected) in [([9.0, 8.8, 8.7], 0), ([9.0, 6.0, 5.9], 1), ([9.0, 6.0, 5.0], 2), ([9.0, 12.0, 8.0], 2)] {
        assert_eq!(best([0, 1, 2].map(|index| (index, times[index]))).0, expected, "{times:?}");
    }
}
