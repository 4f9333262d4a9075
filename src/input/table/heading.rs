//! Finds the row that says what the columns hold.

use super::columns::Columns;
use super::error::TableError;
use super::row::Row;
use super::value;
use super::vocabulary::{self, Subject, Topic};
use crate::input::number;

/// How far down a heading may be, not counting empty rows.
pub const TOP_ROWS: usize = 10;

#[derive(Clone, Copy)]
pub struct Heading {
    /// Its place among the rows.
    pub index: usize,
    pub evidence: Evidence,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Evidence {
    /// Someone gave its row.
    Chosen,
    Words,
    /// It is only words on top of numbers.
    Shape,
}

pub fn find(
    rows: &[Row],
    asked: &Columns,
    subject: Subject,
) -> Result<Option<Heading>, TableError> {
    if let Some(choice) = &asked.heading {
        return chosen(rows, choice);
    }
    let labels = labels(rows, subject);
    let strength_of = |&index: &usize| strength(&labels[index], subject);
    // A title such as `참가자` gives way to a fuller heading under it. Of equals, the first wins.
    let upwards = || (0..labels.len()).rev();
    let by_choice = upwards().filter(|&index| has_all(&rows[index], asked)).max_by_key(strength_of);
    // The heading of a later section must not turn the first list into titles.
    let first =
        labels.iter().position(|it| it.iter().any(|it| subject.topic(it) == Some(Topic::Name)));
    let end = first.and_then(|it| next_section(&rows[..labels.len()], it)).unwrap_or(labels.len());
    let by_words = match rows {
        [only] => is_certain(&only.texts(), subject).then_some(0),
        _ => (0..end).rev().max_by_key(strength_of).filter(|index| strength_of(index) > 0),
    };
    Ok(match by_choice.or(by_words) {
        Some(index) => Some(Heading { index, evidence: Evidence::Words }),
        None => without_word_for_names(rows, &labels, subject),
    })
}

/// The place of the title that ends the list under the heading at `index`. It follows an empty row,
/// and another heading follows it.
pub fn next_section(rows: &[Row], index: usize) -> Option<usize> {
    let is_heading = |row: &Row, subject: Subject| {
        let topics: Vec<Topic> = row.filled().filter_map(|(_, it)| subject.topic(it)).collect();
        let is_all_words = row.filled().all(|(_, cell)| !value::is_number(cell));
        is_all_words && (topics.len() > 1 || topics.contains(&Topic::Name))
    };
    (index + 2..rows.len().saturating_sub(1)).find(|&at| {
        let (last, title, next) = (&rows[at - 1], &rows[at], &rows[at + 1]);
        title.number > last.number + 1
            && title.filled().count() == 1
            && next.texts() != rows[index].texts()
            && (is_heading(next, Subject::People) || is_heading(next, Subject::Prizes))
    })
}

fn chosen(rows: &[Row], choice: &str) -> Result<Option<Heading>, TableError> {
    let asked = number(choice.trim());
    if asked == Some(0) {
        return Ok(None);
    }
    match rows.iter().position(|row| Some(row.number) == asked) {
        Some(index) => Ok(Some(Heading { index, evidence: Evidence::Chosen })),
        None => Err(TableError::NoSuchRow { asked: choice.to_owned() }),
    }
}

/// Whether columns were chosen by their headings, and the row has all of those.
fn has_all(row: &Row, asked: &Columns) -> bool {
    let name = asked.name.as_ref().filter(|_| !asked.wants_every_cell());
    let is_number = |part: &str| number(part.trim()).is_some();
    let choices = name.into_iter().chain(&asked.group).chain(&asked.tickets);
    let mut headings = choices.filter(|choice| !choice.split('+').all(is_number)).peekable();
    let has = |part: &str| is_number(part) || column_of(row, part).is_some();
    headings.peek().is_some() && headings.all(|choice| has(choice) || choice.split('+').all(has))
}

/// The column of the cell that someone means by `typed`.
pub fn column_of(heading: &Row, typed: &str) -> Option<usize> {
    let key = vocabulary::key(typed);
    heading.filled().find(|(_, cell)| vocabulary::key(cell) == key).map(|(column, _)| column)
}

/// The [`strength`] of the likeliest heading among the top rows.
pub fn best_strength(rows: &[Row], subject: Subject) -> usize {
    labels(rows, subject).iter().map(|labels| strength(labels, subject)).max().unwrap_or(0)
}

/// Whether one of the top rows has a sure word for names, such as `이름` or `경품`.
pub fn has_sure_word(rows: &[Row], subject: Subject) -> bool {
    let mut cells = rows.iter().take(TOP_ROWS).flat_map(Row::filled);
    cells.any(|(_, cell)| subject.topic(cell) == Some(Topic::Name))
}

/// How many of the cells are usual words, or 0 if none of them is a word for names.
pub fn strength(cells: &[impl AsRef<str>], subject: Subject) -> usize {
    let topics: Vec<Topic> = cells.iter().filter_map(|it| subject.topic(it.as_ref())).collect();
    let has = |topic| topics.contains(&topic);
    // Alone, `성` or `Last` may as well be a person.
    let names = topics.iter().any(|&topic| topic.is_of_names() && topic != Topic::LastName);
    if names || (has(Topic::LastName) && topics.len() > 1) { topics.len() } else { 0 }
}

/// Whether these cells are a heading, even with no rows under them to go by.
pub fn is_certain(cells: &[&str], subject: Subject) -> bool {
    let is_sure =
        |cell: &&str| matches!(subject.topic(cell), Some(Topic::Name | Topic::Participant));
    cells.iter().any(is_sure) || strength(cells, subject) > 1
}

/// Whether it is a heading with only spaces between its words, such as `번호 이름 성별`.
pub fn is_spaced(line: &str) -> bool {
    let words: Vec<&str> = line.split_whitespace().collect();
    let strength = strength(&words, Subject::People);
    strength > 1 && strength * 2 > words.len() && Subject::People.topic(line).is_none()
}

/// For each of the top rows, the cells that can be headings.
///
/// A word that comes again in its column, as a role does, is data.
fn labels(rows: &[Row], subject: Subject) -> Vec<Vec<&str>> {
    const ROWS_COMPARED: usize = 50;
    let has_data = |row: &&Row| row.filled().any(|(_, cell)| subject.topic(cell).is_none());
    let compared: Vec<&Row> = rows.iter().take(ROWS_COMPARED).filter(has_data).collect();

    let mut labels = Vec::new();
    for row in rows.iter().take(TOP_ROWS) {
        let others: Vec<&Row> = compared.iter().copied().filter(|it| !it.repeats(row)).collect();
        let is_label = |&(column, cell): &(usize, &str)| {
            subject.topic(cell) == Some(Topic::Name)
                || others.iter().all(|other| other.cell(column) != cell)
        };
        labels.push(row.filled().filter(is_label).map(|(_, cell)| cell).collect());
    }
    labels
}

/// The first row below any titles, if it has a usual word or has words on top of numbers.
fn without_word_for_names(rows: &[Row], labels: &[Vec<&str>], subject: Subject) -> Option<Heading> {
    let is_title = |row: &Row| row.filled().count() == 1;
    let index = rows.iter().take(TOP_ROWS).position(|row| !is_title(row)).unwrap_or(0);
    let (row, below) = (&rows[index], &rows[index + 1..]);
    let is_data = |cell: &str| value::is_number(cell) || value::is_gender(cell);
    if below.is_empty() || row.filled().any(|(_, cell)| is_data(cell)) {
        return None;
    }
    let is_usual = |cell: &&str| {
        // Beside other cells, `No` may be an answer.
        let is_word = value::is_word(cell) || row.filled().count() == 1;
        // `대상` is also the highest grade of a prize.
        is_word && subject.topic(cell).is_some_and(|it| it != Topic::LastName && it != Topic::For)
    };
    if labels[index].iter().any(is_usual) {
        return Some(Heading { index, evidence: Evidence::Words });
    }
    let tops_numbers = row.filled().any(|(column, top)| {
        let cells = below.iter().map(|row| row.cell(column));
        let mut cells = cells.filter(|cell| !value::is_placeholder(cell)).peekable();
        !value::is_placeholder(top) && cells.peek().is_some() && cells.all(value::is_number)
    });
    tops_numbers.then_some(Heading { index, evidence: Evidence::Shape })
}
