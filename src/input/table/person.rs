//! Reads one row as a person.

use super::columns::Columns;
use super::error::{SkipReason, Skipped};
use super::filter::Filter;
use super::layout::Layout;
use super::numbering::{self, Mark};
use super::parts::Parts;
use super::row::Row;
use super::vocabulary::{self, Topic};
use super::{printed, value};
use crate::game::{Entry, IdHash, Invalid, Name, Tickets};

const MOST_GROUP_CODE_POINTS: usize = 100;

pub struct Person<'a> {
    pub row: &'a Row,
    /// It is that of an earlier row, if the name is in a merged cell.
    pub name_row: usize,
    pub entry: Entry,
    /// The name before anything was added to tell namesakes apart.
    pub own_name: Name,
    /// The name is not the one that the table has.
    pub is_changed: bool,
    /// The tickets stood after the name.
    pub is_starred: bool,
}

/// What holds for every row of one table.
pub struct RowReader<'a> {
    parts: &'a Parts<'a>,
    layout: &'a Layout,
    name_characters: usize,
    /// No column gives the tickets, and nobody asked for none.
    reads_stars: bool,
    /// A heading or a choice says that each cell is one name.
    is_name_column: bool,
    /// The names have been read once already, and are taken as they stand.
    is_printed: bool,
    /// Where the numbers start, if most of the names have one.
    first_numbered_row: Option<usize>,
    /// The row that may be a title, as no heading parts the titles from the people.
    title_row: Option<usize>,
}

impl<'a> RowReader<'a> {
    pub fn new(
        parts: &'a Parts,
        layout: &'a Layout,
        asked: &Columns,
        name_characters: usize,
    ) -> Self {
        let (body, column) = (&parts.body, layout.name.first());
        let is_numbered = |row: &&&Row| numbering::split(row.cell(column)).is_some();
        let numbered: Vec<&&Row> = body.iter().filter(is_numbered).collect();
        let is_mostly_numbered = numbered.len() * 2 > body.len();
        let may_have_title = parts.heading.is_none() && body.len() > 1;
        Self {
            parts,
            layout,
            name_characters,
            reads_stars: layout.tickets.is_none() && asked.tickets.is_none(),
            is_name_column: parts.heading.is_some() || asked.name.is_some(),
            is_printed: parts.heading.is_some_and(|row| printed::is_heading(&row.texts())),
            first_numbered_row: is_mostly_numbered.then(|| numbered[0].number),
            title_row: may_have_title.then(|| body[0].number),
        }
    }

    /// Each row that is kept, as a person or with the reason why it is none.
    pub fn read_all(&self, filter: &Filter) -> (Vec<Person<'a>>, Vec<Skipped>) {
        let (mut people, mut skipped) = (Vec::new(), Vec::new());
        let used = self.layout.needed();
        for row in self.parts.body.iter().filter(|row| filter.keeps(row)) {
            match self.parts.check_cells(row, &used).and_then(|()| self.read(row)) {
                Ok(person) => people.push(person),
                Err(reason) => skipped.push(Skipped { row: row.number, reason }),
            }
        }
        (people, skipped)
    }

    fn read(&self, row: &'a Row) -> Result<Person<'a>, SkipReason> {
        let cell = self.layout.name.joined(|column| self.row_of_name(row, column).cell(column));
        let name_rows = self.layout.name.all().into_iter().map(|it| self.row_of_name(row, it));
        let starred = value::starred(&cell).filter(|_| self.reads_stars);
        let written = starred.map_or(cell.as_str(), |(name, _)| name);
        let written = if self.is_printed { written } else { self.name_in(written, row)? };
        let shown = value::one_line(&written.replace(value::COMMAS, " "));
        let name = Name::within(&shown, self.name_characters).and_then(Name::for_a_room).map_err(
            |invalid| match invalid {
                Invalid::NameTooLong { limit, .. } => SkipReason::NameTooLong { limit },
                Invalid::NameReserved(_) => SkipReason::NameReserved,
                _ => SkipReason::NameEmpty,
            },
        )?;
        let count = match self.layout.tickets {
            Some(column) => self.parts.count(row, column),
            None => Some(starred.map_or(1, |(_, count)| count)),
        };
        let tickets = count.and_then(Tickets::new).ok_or(SkipReason::BadTickets)?;
        Ok(Person {
            row,
            name_row: name_rows.map(|row| row.number).max().unwrap_or(row.number),
            own_name: name.clone(),
            entry: Entry { id: self.id(row, &name), name, tickets, group: self.group(row).into() },
            is_changed: shown != written,
            is_starred: starred.is_some(),
        })
    }

    /// A name counts for the rows that it is merged with. A cell that is merged from the left is a
    /// banner, and a ditto mark does not say whether it is the same person or a namesake.
    fn row_of_name(&self, row: &'a Row, column: usize) -> &'a Row {
        let (source, source_column) = self.parts.source(row, column);
        if source_column == column && row.cell(column).is_empty() { source } else { row }
    }

    fn id(&self, row: &Row, name: &Name) -> Option<IdHash> {
        let column = self.layout.id?;
        let cell = self.parts.shown(row, column);
        if self.parts.heading_of(column) == printed::ID_HASH {
            return cell.to_owned().try_into().ok();
        }
        (!value::is_nothing(cell)).then(|| IdHash::new(name.as_ref(), cell))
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
        } else if value::is_several_things(name, self.is_name_column) {
            Err(SkipReason::NotOneName)
        } else {
            Ok(name)
        }
    }

    fn group(&self, row: &Row) -> String {
        let cell = self.layout.group.map_or("", |column| self.parts.shown(row, column));
        if value::is_placeholder(cell) {
            return String::new();
        }
        value::one_line(&cell.chars().take(MOST_GROUP_CODE_POINTS).collect::<String>())
    }
}
