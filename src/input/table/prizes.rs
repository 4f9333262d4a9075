//! From cells to prizes, each with its count.

use super::account::{Account, Column, Holds, Origin};
use super::bounds::{MOST_OF_A_PRIZE, MOST_PRIZES};
use super::columns::Columns;
use super::error::{SkipReason, Skipped, TableError};
use super::grid::Grid;
use super::layout::{Layout, NameColumns};
use super::numbering::{self, Mark};
use super::parts::Parts;
use super::row::Row;
use super::vocabulary::{Subject, Topic};
use super::{heading, value};
use crate::game::{Invalid, Prize, Reward};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrizeReading {
    /// None is a blank.
    pub prizes: Vec<Prize>,
    pub skipped: Vec<Skipped>,
    /// Every column that has anything.
    pub columns: Vec<Column>,
    pub account: Account,
}

pub fn read(grid: &Grid, origin: &Origin, asked: &Columns) -> Result<PrizeReading, TableError> {
    let parts = Parts::new(grid, asked, Subject::Prizes)?;
    let headed = parts.headed(Topic::Name);
    let are_empty = |columns: &[usize]| columns.iter().all(|&it| parts.cells(it).next().is_none());
    if parts.body.is_empty() || (asked.name.is_none() && !headed.is_empty() && are_empty(&headed)) {
        return Err(TableError::EmptyPrizeList);
    }
    let typed = side_by_side(&parts, asked);
    let (rows, layout, names) = match &typed {
        Some(rows) => {
            let layout = Layout { name: NameColumns::one(0), group: None, tickets: None };
            (rows.iter().collect(), layout, parts.filled_columns())
        }
        None => {
            let layout = layout(&parts, asked)?;
            let names = layout.name.all();
            (parts.body.clone(), layout, names)
        }
    };

    let (mut prizes, mut read) = (Vec::new(), Vec::new());
    let mut skipped = parts.doubtful_rows(names[0]);
    let reads_stars = layout.tickets.is_none() && asked.tickets.is_none();
    for row in rows {
        match prize(&parts, &layout, row, reads_stars) {
            Ok(prize) => {
                prizes.push(prize);
                read.push(row.number);
            }
            Err(reason) => skipped.push(Skipped { row: row.number, reason }),
        }
    }
    if prizes.len() > MOST_PRIZES {
        return Err(TableError::TooManyPrizes);
    }
    if prizes.is_empty() {
        return Err(TableError::NoUsableRow(skipped[0]));
    }
    let mut used: Vec<_> = names.iter().map(|&column| (column, Holds::Prize)).collect();
    used.extend(layout.group.map(|column| (column, Holds::Grade)));
    used.extend(layout.tickets.map(|column| (column, Holds::Count)));
    let columns = parts.samples(&parts.filled_columns());
    let is_starred = |&column: &usize| parts.cells(column).any(|it| value::starred(it).is_some());
    let account = parts.account(origin, &used, &read, reads_stars && names.iter().any(is_starred));
    let prizes = prizes.into_iter().map(|(reward, count)| Prize::for_everyone(reward, count));
    Ok(PrizeReading { prizes: prizes.collect(), skipped, columns, account })
}

/// The prizes of one line such as `Mug*10, TV`. A cell that starts with a digit may be a count, or
/// the rest of an amount such as `10,000원`.
fn side_by_side(parts: &Parts, asked: &Columns) -> Option<Vec<Row>> {
    let [row] = parts.body[..] else { return None };
    let cells = row.texts();
    let is_chosen = asked.name.is_some() || asked.group.is_some() || asked.tickets.is_some();
    let has_number = cells.iter().any(|cell| cell.starts_with(char::is_numeric));
    let is_typed = parts.heading.is_none() && !is_chosen && !has_number;
    is_typed.then(|| cells.iter().map(|cell| Row::lone(row.number, cell)).collect())
}

fn layout(parts: &Parts, asked: &Columns) -> Result<Layout, TableError> {
    let filled = parts.filled_columns();
    let unknown = || TableError::NotPrizes(parts.samples(&filled));
    let mut layout = Layout::find(parts, asked).map_err(|error| match error {
        TableError::WhichColumn(columns) => TableError::NotPrizes(columns),
        other => other,
    })?;

    let counts = parts.headed(Topic::Tickets);
    let differs = |&other: &usize| parts.cells(other).ne(parts.cells(counts[0]));
    if asked.tickets.is_none() && counts.iter().any(differs) {
        return Err(TableError::WhichCount(parts.samples(&counts)));
    }
    if !parts.headed(Topic::Name).is_empty() || layout.tickets.is_some() {
        return Ok(layout);
    }

    // With no usual word to go by, only prizes alone or prizes and their counts are taken.
    let is_for_people = heading::best_strength(parts.grid.rows(), Subject::People) > 0;
    let name = layout.name.first();
    match filled[..] {
        _ if is_for_people && asked.name.is_none() => return Err(unknown()),
        [_] => {}
        [first, second] if first == name && is_for_counts(parts, second) => {
            layout.tickets = asked.tickets.is_none().then_some(second);
        }
        _ if asked.name.is_none() => return Err(unknown()),
        _ => {}
    }
    Ok(layout)
}

/// A cell that starts with a zero is the rest of an amount.
fn is_for_counts(parts: &Parts, column: usize) -> bool {
    parts.topic_of(column).is_none()
        && parts.cells(column).all(|cell| !cell.starts_with('0') && value::count(cell).is_some())
}

fn prize(
    parts: &Parts,
    layout: &Layout,
    row: &Row,
    reads_stars: bool,
) -> Result<(Reward, usize), SkipReason> {
    parts.check_cells(row, &layout.used())?;
    let shown = |column: Option<usize>| column.map_or("", |it| parts.shown(row, it));
    let names = layout.name.all().into_iter().map(|column| parts.shown(row, column));
    let mut names: Vec<&str> = names.collect();
    // One merged cell may cover several of the columns that are read.
    names.dedup();
    let cell = value::one_line(&names.join(" "));
    let (name, count) = match value::starred(&cell).filter(|_| reads_stars) {
        Some((name, count)) => (name, Some(count)),
        None => (cell.as_str(), layout.tickets.map_or(Some(1), |it| parts.count(row, it))),
    };
    let name = match numbering::split(name) {
        Some((Mark::Punctuated | Mark::Bullet, name)) => name,
        Some((Mark::Bare, _)) | None => name,
    };
    if value::is_remark(name) || (!value::is_word(name) && value::is_remark(row.cell(0))) {
        return Err(SkipReason::NotAName);
    }
    if value::is_placeholder(name) {
        return Err(SkipReason::NameEmpty);
    }
    if value::is_damaged(name) {
        return Err(SkipReason::NameDamaged);
    }
    if reward(name)?.is_blank() {
        return Err(SkipReason::NotAPrize);
    }
    let grade = Some(shown(layout.group)).filter(|&it| !value::is_placeholder(it) && it != cell);
    let graded = reward(&value::one_line(&format!("{} {name}", grade.unwrap_or_default())))?;
    Ok((
        graded,
        count.filter(|count| (1..=MOST_OF_A_PRIZE).contains(count)).ok_or(SkipReason::BadCount)?,
    ))
}

fn reward(text: &str) -> Result<Reward, SkipReason> {
    Reward::in_room(text).map_err(|invalid| match invalid {
        Invalid::RewardTooLong { limit, .. } => SkipReason::NameTooLong { limit },
        _ => SkipReason::NameEmpty,
    })
}
