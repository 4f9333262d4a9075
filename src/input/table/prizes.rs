//! From cells to prizes, each with its count.

use std::collections::{BTreeSet, HashMap};

use super::account::{Account, Column, Holds, Origin};
use super::bounds::{MOST_OF_A_PRIZE, MOST_PRIZES};
use super::columns::Columns;
use super::error::{SkipReason, Skipped, TableError};
use super::filter::Filter;
use super::grid::Grid;
use super::layout::Layout;
use super::numbering::{self, Mark};
use super::parts::Parts;
use super::row::Row;
use super::vocabulary::{self, Subject, Topic};
use super::{contents, heading, value};
use crate::game::{Invalid, Prize, Reward};
use crate::text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrizeReading {
    /// None is a blank.
    pub prizes: Vec<Prize>,
    pub skipped: Vec<Skipped>,
    /// Every column that has anything.
    pub columns: Vec<Column>,
    pub account: Account,
}

impl PrizeReading {
    /// Whether the highest grade comes first, although a party ends with it.
    pub fn starts_with_the_first_prize(&self) -> bool {
        let has_grades = self.account.columns.iter().any(|it| it.holds == Some(Holds::Grade));
        starts_with_the_first_prize(&self.prizes, has_grades)
    }
}

/// With `has_grades`, each name starts with a grade, which may be a bare word or number.
pub fn starts_with_the_first_prize(prizes: &[Prize], has_grades: bool) -> bool {
    let is_first = |prize: &Prize| vocabulary::is_first_prize(prize.reward.as_ref(), has_grades);
    matches!(prizes, [first, .., last] if is_first(first) && !is_first(last))
}

pub fn read(grid: &Grid, origin: &Origin, asked: &Columns) -> Result<PrizeReading, TableError> {
    for (key, choice) in [("id", &asked.id), ("apart", &asked.apart)] {
        if choice.is_some() {
            return Err(TableError::BadChoice { key });
        }
    }
    let parts = Parts::new(grid, asked, Subject::Prizes)?;
    let headed = parts.headed(Topic::Name);
    let is_empty =
        |&column: &usize| parts.body.iter().all(|row| parts.shown(row, column).is_empty());
    if parts.body.is_empty()
        || (asked.name.is_none() && !headed.is_empty() && headed.iter().all(is_empty))
    {
        return Err(TableError::EmptyPrizeList);
    }
    let typed = side_by_side(&parts, asked);
    let (rows, layout, names) = match &typed {
        Some(rows) => (rows.iter().collect(), Layout::names_only(), parts.filled_columns()),
        None => {
            let layout = layout(&parts, asked)?;
            let names = layout.name.all();
            (parts.body.clone(), layout, names)
        }
    };

    let filter = Filter::new(&parts, asked)?;
    let mut listed = Vec::new();
    let mut skipped = parts.doubtful_rows(names[0]);
    let reads_stars = layout.tickets.is_none() && asked.tickets.is_none();
    for row in rows.into_iter().filter(|row| filter.keeps(row)) {
        match prize(&parts, &layout, row, reads_stars) {
            Ok(prize) => listed.push((row.number, prize)),
            Err(reason) => skipped.push(Skipped { row: row.number, reason }),
        }
    }
    filter.check_hidden(listed.iter().map(|(row, prize)| (*row, prize.reward.as_ref())))?;
    let (read, prizes): (Vec<usize>, Vec<Prize>) =
        named_by_group(listed, &mut skipped).into_iter().unzip();
    if prizes.len() > MOST_PRIZES {
        return Err(TableError::TooManyPrizes);
    }
    if prizes.is_empty() {
        return Err(TableError::NoUsableRow(skipped[0]));
    }
    let mut used: Vec<_> = names.iter().map(|&column| (column, Holds::Prize)).collect();
    used.extend(layout.group.map(|column| (column, Holds::Grade)));
    used.extend(layout.tickets.map(|column| (column, Holds::Count)));
    used.extend(layout.prize_for.map(|column| (column, Holds::For)));
    let columns = parts.samples(&parts.filled_columns());
    let is_starred = |&column: &usize| parts.cells(column).any(|it| value::starred(it).is_some());
    let starred = reads_stars && names.iter().any(is_starred);
    let account = filter.add_to(Account { starred, ..parts.account(origin, &used, &read) });
    Ok(PrizeReading { prizes, skipped, columns, account })
}

/// A prize that has rows for different groups becomes one for each, so that each gets its share.
fn named_by_group(
    mut listed: Vec<(usize, Prize)>,
    skipped: &mut Vec<Skipped>,
) -> Vec<(usize, Prize)> {
    let mut shares: HashMap<String, BTreeSet<BTreeSet<String>>> = HashMap::new();
    for (_, prize) in &listed {
        let groups = prize.groups.iter().map(|group| text::fold(group)).collect();
        shares.entry(text::fold(prize.reward.as_ref())).or_default().insert(groups);
    }
    listed.retain_mut(|(row, prize)| {
        if prize.groups.is_empty() || shares[&text::fold(prize.reward.as_ref())].len() == 1 {
            return true;
        }
        let named = reward(&format!("{} ({})", prize.reward, prize.groups.join(", ")));
        let named = named.inspect_err(|&reason| skipped.push(Skipped { row: *row, reason }));
        named.map(|named| prize.reward = named).is_ok()
    });
    skipped.sort_by_key(|it| it.row);
    listed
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
    let mut layout = Layout::find(parts, asked).map_err(|error| match error {
        TableError::WhichColumn(columns) => TableError::NotPrizes(columns),
        other => other,
    })?;
    let name = layout.name.first();
    let is_known = asked.name.is_some()
        || layout.tickets.is_some()
        || !parts.headed(Topic::Name).is_empty()
        || (parts.topic_of(name) == Some(Topic::Participant) && !has_column_of_people(parts));

    // With no usual word to go by, only prizes alone or prizes and their counts are taken.
    let is_for_people = heading::best_strength(parts.grid.rows(), Subject::People) > 0;
    match filled[..] {
        _ if !is_known && is_for_people => {
            return Err(TableError::NotPrizes(parts.samples(&filled)));
        }
        [_] => {}
        [first, second] if first == name && is_for_counts(parts, name, second) => {
            let is_free = asked.tickets.is_none() && !layout.needed().contains(&second);
            layout.tickets = layout.tickets.or(is_free.then_some(second));
        }
        _ if !is_known => return Err(TableError::NotPrizes(parts.samples(&filled))),
        _ => {}
    }

    let doubtful = doubtful_counts(parts, &layout);
    if asked.tickets.is_none() && !doubtful.is_empty() {
        let (columns, asked) = (parts.samples(&doubtful), Box::new(asked.clone()));
        return Err(TableError::WhichCount { columns, asked });
    }
    Ok(layout)
}

/// A column headed `Name` holds the prizes, unless one such as `Team` or `Email` stands beside it.
fn has_column_of_people(parts: &Parts) -> bool {
    let mut topics =
        parts.heading.iter().flat_map(|it| it.filled()).map(|it| Subject::People.topic(it.1));
    topics.any(|topic| matches!(topic, Some(Topic::Group | Topic::Tickets | Topic::Id)))
}

/// The columns of counts if they disagree, or those that could be counts if there is none.
fn doubtful_counts(parts: &Parts, layout: &Layout) -> Vec<usize> {
    let headed = parts.headed(Topic::Tickets);
    if headed.iter().any(|&other| parts.cells(other).ne(parts.cells(headed[0]))) {
        return headed;
    }
    let mut unread = parts.filled_columns();
    unread.retain(|it| layout.tickets.is_none() && !layout.needed().contains(it));
    unread.retain(|&column| contents::has_small_numbers(parts, column));
    unread
}

/// A cell that starts with a zero is the rest of an amount.
fn is_for_counts(parts: &Parts, name: usize, column: usize) -> bool {
    parts.topic_of(name).is_none()
        && parts.topic_of(column).is_none()
        && parts.cells(column).all(|cell| !cell.starts_with('0') && value::count(cell).is_some())
}

fn prize(
    parts: &Parts,
    layout: &Layout,
    row: &Row,
    reads_stars: bool,
) -> Result<Prize, SkipReason> {
    parts.check_cells(row, &layout.needed())?;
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
    let reward = reward(&value::one_line(&format!("{} {name}", grade.unwrap_or_default())))?;
    let count =
        count.filter(|it| (1..=MOST_OF_A_PRIZE).contains(it)).ok_or(SkipReason::BadCount)?;
    let groups = shown(layout.prize_for);
    if value::is_placeholder(groups) || vocabulary::is_everyone(groups) {
        return Ok(Prize::for_everyone(reward, count));
    }
    Ok(Prize { reward, count, groups: value::items(groups).map(str::to_owned).collect() })
}

fn reward(text: &str) -> Result<Reward, SkipReason> {
    Reward::in_room(text).map_err(|invalid| match invalid {
        Invalid::RewardTooLong { limit, .. } => SkipReason::NameTooLong { limit },
        _ => SkipReason::NameEmpty,
    })
}
