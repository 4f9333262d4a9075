//! Text into cells: CSV with any usual separator, pasted rows, or a plain column.

use super::bounds::{Allowance, MOST_COLUMNS};
use super::error::TableError;
use super::grid::{Grid, Separation};
use super::heading;
use super::vocabulary::Subject;

/// The separator is chosen by this much of the text.
const SAMPLE_LINES: usize = 50;
const SAMPLE_LINE_CODE_POINTS: usize = 4096;

/// The parser keeps some 40 bytes for each separator of a row, even where the cells are empty.
const MOST_LINE_BYTES: usize = 1 << 20;

/// Read after the text, to learn whether a quote was left open, which the parser does not say.
const LAST_ROW: &str = "\0";

#[derive(Clone, Copy, PartialEq)]
enum Separator {
    Mark(u8),
    /// Two spaces or more, as when a terminal has expanded the tabs.
    Gap,
    Space,
}

const TAB: Separator = Separator::Mark(b'\t');

/// The likelier come first.
const SEPARATORS: [Separator; 5] =
    [TAB, Separator::Mark(b';'), Separator::Mark(b','), Separator::Mark(b'|'), Separator::Gap];

pub fn read(text: &str, allowance: Allowance) -> Result<Grid, TableError> {
    if is_another_kind_of_file(text) {
        return Err(TableError::NotATable);
    }
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{2028}', '\u{2029}'], "\n");
    if text.lines().any(|line| line.len() > MOST_LINE_BYTES) {
        return Err(TableError::TooManyColumns);
    }
    let is_wide = has_wide_separators(&text);
    let is_typed = is_wide || text.contains(", ");
    let text = if is_wide { text.replace(['，', '、'], ",").replace('；', ";") } else { text };
    let mut grid = Grid::new(allowance);
    // Excel's own way to name the separator. The line stays as an empty row.
    if let Some(rest) = text.strip_prefix("sep=")
        && let [mark, b'\n', ..] = rest.as_bytes()
    {
        return split(&rest[1..], Separator::Mark(*mark), grid);
    }
    let separator = choose_separator(&text);
    if separator == Separator::Mark(b',') {
        grid.separator = if is_typed { Separation::CommaAndSpace } else { Separation::Comma };
    }
    split(&text, separator, grid)
}

/// Web systems often export a page of HTML under the name `.xls`.
fn is_another_kind_of_file(text: &str) -> bool {
    const OPENINGS: [&str; 12] = [
        "<!", "<?xml", "<html", "<meta", "<table", "<style", "mime-v", "%pdf", "{", "[{", "[\"",
        "begin:v",
    ];
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(8).collect();
    text.contains('\0') || OPENINGS.iter().any(|it| start.to_ascii_lowercase().starts_with(it))
}

/// East Asian text also has these marks inside its cells, so the first row below any title decides.
fn has_wide_separators(text: &str) -> bool {
    const WIDE: [char; 3] = ['，', '、', '；'];
    const NARROW: [char; 4] = ['\t', ',', ';', '|'];
    let top = || text.lines().filter(|line| !line.trim().is_empty()).take(heading::TOP_ROWS);
    let is_heading = |line: &&str| {
        let cells = line.split(WIDE).flat_map(|it| it.split(NARROW));
        strength(&cells.take(MOST_COLUMNS).collect::<Vec<_>>()) > 1
    };
    let first = top().find(is_heading).or(top().next()).unwrap_or_default();
    // Someone who types names may mix the two kinds of comma.
    first.contains(WIDE) && !first.replace(", ", "").contains(NARROW)
}

fn strength(cells: &[impl AsRef<str>]) -> usize {
    heading::strength(cells, Subject::People).max(heading::strength(cells, Subject::Prizes))
}

/// The one that shows the best heading, or else the one that splits most of the rows.
fn choose_separator(text: &str) -> Separator {
    let lines = text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE_LINES);
    let lines: Vec<String> =
        lines.map(|line| line.chars().take(SAMPLE_LINE_CODE_POINTS).collect()).collect();

    let mut best = (TAB, (0, 0));
    for separator in SEPARATORS {
        let rows = sample_rows(&lines.join("\n"), separator);
        let strengths = rows.iter().take(heading::TOP_ROWS).map(|row| strength(row));
        let (strength, width) = strengths.zip(rows.iter().map(Vec::len)).max().unwrap_or_default();
        // Under a heading of one cell, a comma is part of a name.
        let is_plain_column = strength > 0 && width == 1;
        let split_rows = rows.iter().filter(|row| row.len() > 1).count();
        let counts = !is_plain_column && (split_rows * 2 > rows.len() || strength > 0);
        let score = (strength, if counts { split_rows } else { 0 });
        if score > best.1 {
            best = (separator, score);
        }
    }
    let (separator, (strength, _)) = best;
    let is_spaced = lines.iter().take(heading::TOP_ROWS).any(|line| heading::is_spaced(line));
    if strength == 0 && separator == TAB && is_spaced && !text.contains('\t') {
        return Separator::Space;
    }
    separator
}

fn sample_rows(sample: &str, separator: Separator) -> Vec<Vec<String>> {
    let (sample, mark) = prepare(sample, separator);
    let records = parser(&sample, mark).into_records().flatten();
    records.map(|record| record.iter().map(str::to_owned).collect()).collect()
}

fn split(text: &str, separator: Separator, mut grid: Grid) -> Result<Grid, TableError> {
    let (text, mark) = prepare(text, separator);
    let text = format!("{text}\n{LAST_ROW}");
    let mut parser = parser(&text, mark);
    let mut record = csv::StringRecord::new();
    let mut number = 0;
    loop {
        // The parser passes over empty lines, but they count as rows.
        let rest = text.as_bytes().get(parser.position().byte() as usize..).unwrap_or_default();
        number += 1 + rest.iter().take_while(|&&byte| byte == b'\n').count();
        if !parser.read_record(&mut record).map_err(|_| TableError::NotATable)? {
            return Ok(grid);
        }
        if record.as_slice().ends_with(LAST_ROW) && record.as_slice() != LAST_ROW {
            return Err(TableError::UnclosedQuote { row: number });
        }
        for (column, cell) in record.iter().enumerate() {
            grid.put(number, column, cell)?;
        }
        if separator != TAB {
            grid.set_separated_cells(number, record.len());
        }
    }
}

/// The text as the parser needs it, and the byte that separates its cells.
fn prepare(text: &str, separator: Separator) -> (String, u8) {
    let gap = match separator {
        TAB => return (with_ditto_marks_quoted(&text.replace("\t \"", "\t\"")), b'\t'),
        Separator::Mark(byte) => {
            // People type a space after a comma, and the parser then misses the quote.
            let mark = char::from(byte);
            return (text.replace(&format!("{mark} \""), &format!("{mark}\"")), byte);
        }
        Separator::Gap => "  ",
        Separator::Space => " ",
    };
    let with_tabs = |line: &str| {
        let cells = line.split(gap).map(str::trim).filter(|cell| !cell.is_empty());
        cells.collect::<Vec<_>>().join("\t")
    };
    prepare(&text.lines().map(with_tabs).collect::<Vec<_>>().join("\n"), TAB)
}

/// A spreadsheet copies a cell that is only `"` as it is, where the parser would open a quote.
fn with_ditto_marks_quoted(text: &str) -> String {
    let mut quoted = String::with_capacity(text.len());
    let mut is_in_quotes = false;
    for piece in text.split_inclusive(['\t', '\n']) {
        if !is_in_quotes && piece.trim() == "\"" {
            quoted.push_str(&piece.trim_start().replace('"', r#""""""#));
            continue;
        }
        if is_in_quotes || piece.starts_with('"') {
            is_in_quotes ^= piece.matches('"').count() % 2 == 1;
        }
        quoted.push_str(piece);
    }
    quoted
}

fn parser(text: &str, mark: u8) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(mark).from_reader(text.as_bytes())
}
