//! Finds the row that says what the columns hold.

use super::grid::Row;
use super::value;
use super::vocabulary::{self, Topic};

/// How far down a heading may be, not counting empty rows.
pub const TOP_ROWS: usize = 10;

#[derive(Clone, Copy)]
pub struct Heading {
    /// Its place among the rows.
    pub index: usize,
    /// Nothing in it is a usual word, so it might be a person after all.
    pub is_guess: bool,
}

/// `asked` are the [`vocabulary::key`]s of headings that someone chose columns by.
pub fn find(rows: &[Row], asked: &[String]) -> Option<Heading> {
    let labels = labels(rows);
    let has_all_asked = |&index: &usize| {
        let has = |key| rows[index].filled().any(|(_, cell)| vocabulary::key(cell) == key);
        !asked.is_empty() && asked.iter().all(|key| has(key.as_str()))
    };
    let strength_of = |&index: &usize| strength(&labels[index]);
    // A title such as `참가자` gives way to a fuller heading under it. Of equals, the first wins.
    let upwards = || (0..labels.len()).rev();
    let by_choice = upwards().filter(has_all_asked).max_by_key(strength_of);
    let by_words = upwards().max_by_key(strength_of).filter(|index| strength_of(index) > 0);
    match by_choice.or(by_words) {
        Some(index) => Some(Heading { index, is_guess: false }),
        None => without_word_for_names(rows, &labels),
    }
}

pub fn has_word_for_names(rows: &[Row]) -> bool {
    labels(rows).iter().any(|labels| strength(labels) > 0)
}

/// How many of the cells are usual words, or 0 if none of them is a word for names.
pub fn strength(cells: &[impl AsRef<str>]) -> usize {
    let topics: Vec<Topic> = cells.iter().filter_map(|it| vocabulary::topic(it.as_ref())).collect();
    let has = |topic| topics.contains(&topic);
    // Alone, `성` or `Last` may as well be a person.
    let names = topics.iter().any(|&topic| topic.is_of_names() && topic != Topic::LastName);
    if names || (has(Topic::LastName) && topics.len() > 1) { topics.len() } else { 0 }
}

/// Whether these cells are a heading, even with no rows under them to go by.
pub fn is_certain(cells: &[&str]) -> bool {
    let is_sure =
        |cell: &&str| matches!(vocabulary::topic(cell), Some(Topic::Name | Topic::Participant));
    cells.iter().any(is_sure) || strength(cells) > 1
}

/// Whether it is a heading with only spaces between its words, such as `번호 이름 성별`.
pub fn is_spaced(line: &str) -> bool {
    let words: Vec<&str> = line.split_whitespace().collect();
    let strength = strength(&words);
    strength > 1 && strength * 2 > words.len() && vocabulary::topic(line).is_none()
}

/// For each of the top rows, the cells that can be headings.
///
/// A word that comes again in its column, as a role does, is data.
fn labels(rows: &[Row]) -> Vec<Vec<&str>> {
    const ROWS_COMPARED: usize = 50;
    let has_data = |row: &&Row| row.filled().any(|(_, cell)| vocabulary::topic(cell).is_none());
    let compared: Vec<&Row> = rows.iter().take(ROWS_COMPARED).filter(has_data).collect();

    let mut labels = Vec::new();
    for row in rows.iter().take(TOP_ROWS) {
        let others: Vec<&Row> = compared.iter().copied().filter(|it| !it.repeats(row)).collect();
        let is_label = |&(column, cell): &(usize, &str)| {
            vocabulary::topic(cell) == Some(Topic::Name)
                || others.iter().all(|other| other.cell(column) != cell)
        };
        labels.push(row.filled().filter(is_label).map(|(_, cell)| cell).collect());
    }
    labels
}

/// The first row below any titles, if it has a usual word or has words on top of numbers.
fn without_word_for_names(rows: &[Row], labels: &[Vec<&str>]) -> Option<Heading> {
    let is_title = |row: &Row| row.filled().count() == 1;
    let index = rows.iter().take(TOP_ROWS).position(|row| !is_title(row)).unwrap_or(0);
    let (row, below) = (&rows[index], &rows[index + 1..]);
    let is_number = |cell: &str| cell.contains(char::is_numeric) && !value::has_letter(cell);
    if below.is_empty() || row.filled().any(|(_, cell)| is_number(cell) || value::is_gender(cell)) {
        return None;
    }
    let is_usual = |cell: &&str| {
        // Beside other cells, `No` may be an answer.
        let is_word = value::is_word(cell) || row.filled().count() == 1;
        is_word && vocabulary::topic(cell).is_some_and(|it| it != Topic::LastName)
    };
    let has_usual_word = labels[index].iter().any(is_usual);
    let tops_numbers =
        row.filled().any(|(column, _)| below.iter().all(|row| is_number(row.cell(column))));
    (has_usual_word || tops_numbers).then_some(Heading { index, is_guess: !has_usual_word })
}
