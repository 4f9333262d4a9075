//! Tables and numbers as the docs print them.

use crate::results::Spread;

/// A heading and a table, or nothing if there are no rows.
pub fn table(title: &str, header: &[String], rows: Vec<Vec<String>>) -> String {
    if rows.is_empty() {
        return String::new();
    }
    let line = |cells: &[String]| format!("| {} |\n", cells.join(" | "));
    let rule = "|---".repeat(header.len());
    let body: String = rows.iter().map(|row| line(row)).collect();
    format!("\n### {title}\n\n{}{rule}|\n{body}", line(header))
}

/// The labels and then the cells, or no row if every cell is empty.
pub fn row(labels: &[String], cells: impl Iterator<Item = Option<String>>) -> Option<Vec<String>> {
    let cells: Vec<_> = cells.collect();
    let is_measured = cells.iter().any(Option::is_some);
    let cells = cells.into_iter().map(Option::unwrap_or_default);
    is_measured.then(|| labels.iter().cloned().chain(cells).collect())
}

/// With commas between the thousands.
pub fn count(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", count(number / 1000), number % 1000),
    }
}

pub fn bytes(bytes: f64) -> String {
    format!("{} bytes", count(bytes.round() as usize))
}

pub fn time(seconds: f64) -> String {
    match seconds * 1000.0 {
        milliseconds @ ..10.0 => format!("{milliseconds:.2} ms"),
        milliseconds @ ..100.0 => format!("{milliseconds:.1} ms"),
        milliseconds => format!("{} ms", count(milliseconds.round() as usize)),
    }
}

pub fn multiple(ratio: f64) -> String {
    format!("{ratio:.2}")
}

/// The median, and the range if there is one.
pub fn ranged(spread: Spread, show: fn(f64) -> String) -> String {
    if spread.least == spread.most {
        return show(spread.median);
    }
    format!("{} ({} to {})", show(spread.median), show(spread.least), show(spread.most))
}
