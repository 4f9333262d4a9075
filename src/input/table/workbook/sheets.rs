//! Chooses the sheet of a workbook. Only that one is read to its end.

use crate::input::number;
use crate::input::table::account::{self, Origin, Sheet};
use crate::input::table::bounds::Allowance;
use crate::input::table::error::TableError;
use crate::input::table::grid::Grid;
use crate::input::table::heading;
use crate::input::table::vocabulary::Subject;
use crate::text;

pub const MOST_SHEETS: usize = 1000;

/// A workbook's visible sheets, in any format.
pub trait Book {
    fn names(&self) -> Vec<String>;

    /// Reads a sheet until the grid [has enough](Grid::has_enough).
    fn read(&mut self, index: usize, grid: &mut Grid) -> Result<(), TableError>;
}

/// The sheet that was asked for, or else the first that has anything.
pub fn choose(
    book: &mut dyn Book,
    asked: Option<&str>,
    allowance: Allowance,
) -> Result<(Grid, Origin), TableError> {
    let mut sheets = with_anything(book, allowance)?;
    let at = match asked {
        Some(asked) => position(&sheets, asked).ok_or_else(|| TableError::NoSuchSheet {
            asked: asked.to_owned(),
            sheets: sheets.clone(),
        })?,
        None => 0,
    };
    let mut grid = Grid::new(allowance);
    book.read(sheets[at].number - 1, &mut grid)?;
    if asked.is_none()
        && let Some(likely) = behind_a_cover(book, &grid, &sheets[1..], allowance)
    {
        return Err(TableError::WhichSheet { likely, sheets });
    }
    let sheet = Some(sheets.remove(at));
    Ok((grid, Origin { sheet, other_sheets: sheets, ..Origin::default() }))
}

/// There is at least one. A sheet that cannot be read counts, so that it is not passed over.
fn with_anything(book: &mut dyn Book, allowance: Allowance) -> Result<Vec<Sheet>, TableError> {
    let names = book.names();
    if names.len() > MOST_SHEETS {
        return Err(TableError::TooLarge);
    }
    let mut sheets = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let mut top = Grid::for_top(1, allowance);
        if book.read(index, &mut top).is_err() || top.has_enough() {
            sheets.push(Sheet { number: index + 1, name: text::clean(&account::start_of(name)) });
        }
    }
    if sheets.is_empty() { Err(TableError::Empty) } else { Ok(sheets) }
}

/// A sheet may be named `2`, so names come before numbers.
fn position(sheets: &[Sheet], asked: &str) -> Option<usize> {
    let key = text::fold(&account::start_of(asked));
    let by_name = sheets.iter().position(|sheet| text::fold(&sheet.name) == key);
    by_name.or_else(|| sheets.iter().position(|sheet| Some(sheet.number) == number(asked)))
}

/// If `first` is short and has no heading, the number of a longer sheet that has one.
fn behind_a_cover(
    book: &mut dyn Book,
    first: &Grid,
    later: &[Sheet],
    allowance: Allowance,
) -> Option<usize> {
    const MOST_COVER_ROWS: usize = 100;
    const MOST_COMPARED: usize = 9;
    let has_heading = |grid: &Grid, subject| heading::best_strength(grid.rows(), subject) > 0;
    let is_list = has_heading(first, Subject::People) || has_heading(first, Subject::Prizes);
    if is_list || first.rows().len() > MOST_COVER_ROWS {
        return None;
    }
    later.iter().take(MOST_COMPARED).map(|sheet| sheet.number).find(|number| {
        let mut top = Grid::for_top(MOST_COVER_ROWS + 1, allowance);
        // What was read before a failure is enough to go by.
        let _ = book.read(number - 1, &mut top);
        top.rows().len() > first.rows().len() && has_heading(&top, Subject::People)
    })
}
