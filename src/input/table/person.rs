//! Reads one row as a person.

use super::grid::{Grid, Row};
use super::layout::{Layout, Sheet};
use super::numbering::{self, Mark};
use super::vocabulary::{self, Topic};
use super::{SkipReason, printed, value};
use crate::game::{Entry, Invalid, Name, Tickets};

const MOST_GROUP_CODE_POINTS: usize = 100;

pub struct Person {
    pub row: usize,
    pub entry: Entry,
    /// The name is not the one that the table has.
    pub is_changed: bool,
}

/// What holds for every row of one table.
pub struct RowReader<'a> {
    grid: &'a Grid,
    layout: &'a Layout,
    name_characters: usize,
    heading_cells: Option<usize>,
    /// The names have been read once already, and are taken as they stand.
    is_printed: bool,
    /// Where the numbers start, if most of the names have one.
    first_numbered_row: Option<usize>,
    /// The row that may be a title, as no heading parts the titles from the people.
    title_row: Option<usize>,
}

impl<'a> RowReader<'a> {
    pub fn new(grid: &'a Grid, sheet: &Sheet, layout: &'a Layout, name_characters: usize) -> Self {
        let is_numbered = |row: &&Row| numbering::split(row.cell(layout.name)).is_some();
        let numbered: Vec<&Row> = sheet.body.iter().filter(is_numbered).collect();
        let is_mostly_numbered = numbered.len() * 2 > sheet.body.len();
        let may_have_title = sheet.heading.is_none() && sheet.body.len() > 1;
        Self {
            grid,
            layout,
            name_characters,
            heading_cells: sheet.heading.and_then(|row| row.separated_cells),
            is_printed: sheet.heading.is_some_and(printed::is_heading),
            first_numbered_row: is_mostly_numbered.then(|| numbered[0].number),
            title_row: may_have_title.then(|| sheet.body[0].number),
        }
    }

    pub fn read(&self, row: &Row) -> Result<Person, SkipReason> {
        if self.heading_cells.is_some_and(|cells| row.width() > cells) {
            return Err(SkipReason::ExtraCells);
        }
        let written = self.written_name(row);
        let written = if self.is_printed { &written } else { self.name_in(&written, row)? };
        let shown = one_line(&written.replace(',', " "));
        let name = Name::within(&shown, self.name_characters).map_err(|invalid| match invalid {
            Invalid::NameTooLong { limit, .. } => SkipReason::NameTooLong { limit },
            Invalid::NameReserved(_) => SkipReason::NameReserved,
            _ => SkipReason::NameEmpty,
        })?;
        let tickets = match self.layout.tickets {
            Some(column) => value::tickets(row.cell(column)).ok_or(SkipReason::BadTickets)?,
            None => Tickets::ONE,
        };
        let entry = Entry { name, tickets, group: self.group(row).into() };
        Ok(Person { row: row.number, entry, is_changed: shown != written })
    }

    fn written_name(&self, row: &Row) -> String {
        let first = row.cell(self.layout.name);
        let last = self.layout.last_name.map_or("", |column| row.cell(column));
        if value::is_placeholder(last) {
            first.to_owned()
        } else if value::is_east_asian(first) && value::is_east_asian(last) {
            format!("{last}{first}")
        } else {
            format!("{first} {last}").trim().to_owned()
        }
    }

    /// The name without its numbering, if the cell is a name at all.
    fn name_in<'c>(&self, cell: &'c str, row: &Row) -> Result<&'c str, SkipReason> {
        let name = match numbering::split(cell) {
            Some((Mark::Bare, _)) if self.first_numbered_row.is_none() => cell,
            Some((_, name)) => name,
            None => cell,
        };
        let name = name.strip_prefix('“').and_then(|it| it.strip_suffix('”')).unwrap_or(name);
        let is_above_numbers = self.first_numbered_row.is_some_and(|first| row.number < first);
        let is_title =
            self.title_row == Some(row.number) && (is_above_numbers || value::is_title(cell));
        let is_heading = matches!(
            vocabulary::exact_topic(name),
            Some(Topic::Name | Topic::Participant | Topic::Group | Topic::Tickets)
        );
        // A total's word often stands in the first column, and its count among the names.
        let is_total = !value::is_word(name) && value::is_remark(row.cell(0));

        if value::is_placeholder(name) {
            Err(SkipReason::NameEmpty)
        } else if is_title || is_heading || is_total || value::is_remark(name) {
            Err(SkipReason::NotAName)
        } else if value::is_damaged(name) {
            Err(SkipReason::NameDamaged)
        } else if value::is_several_things(name) {
            Err(SkipReason::NotOneName)
        } else {
            Ok(name)
        }
    }

    fn group(&self, row: &Row) -> String {
        let cell = self.layout.group.map_or("", |column| self.grid.shown(row, column));
        if value::is_placeholder(cell) {
            return String::new();
        }
        one_line(&cell.chars().take(MOST_GROUP_CODE_POINTS).collect::<String>())
    }
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
