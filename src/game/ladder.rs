//! Pillars, rungs, and the way down.

use std::ops::{Range, RangeInclusive};

use super::Invalid;

/// The number of rows of a ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Height(usize);

impl Height {
    pub const RANGE: RangeInclusive<usize> = 1..=200;

    pub fn new(rows: usize) -> Result<Self, Invalid> {
        Self::RANGE.contains(&rows).then_some(Self(rows)).ok_or(Invalid::BadHeight)
    }

    /// Tall enough to be worth following, and short enough for one screen.
    pub fn default_for(players: usize) -> Self {
        Self(players.clamp(5, 12))
    }

    pub fn rows(self) -> usize {
        self.0
    }

    /// Whether every order of this many players can be reached.
    pub fn can_route(self, players: usize) -> bool {
        self.0 >= players
    }
}

/// For each gap between two pillars, whether a rung lies there. No two rungs touch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row(Vec<bool>);

impl Row {
    /// Goes from left to right and asks `wants_rung` about each gap that does not follow a rung.
    pub fn lay(pillars: usize, mut wants_rung: impl FnMut(usize) -> bool) -> Self {
        let mut previous = false;
        let rungs = (0..pillars.saturating_sub(1)).map(|gap| {
            previous = !previous && wants_rung(gap);
            previous
        });
        Self(rungs.collect())
    }

    /// Reads a `1` or `0` for each gap. `None` if there is anything else, or two rungs touch.
    pub fn from_digits(digits: &str) -> Option<Self> {
        let row = Self::lay(digits.len() + 1, |gap| digits.as_bytes()[gap] == b'1');
        (row.digits(0..digits.len() + 1) == digits).then_some(row)
    }

    /// A `1` or `0` for each gap between the given pillars.
    pub fn digits(&self, pillars: Range<usize>) -> String {
        self.between(pillars).iter().map(|&rung| if rung { '1' } else { '0' }).collect()
    }

    /// The gaps between the given pillars.
    pub fn between(&self, pillars: Range<usize>) -> &[bool] {
        &self.0[pillars.start..pillars.end - 1]
    }

    pub fn pillars(&self) -> usize {
        self.0.len() + 1
    }

    pub fn is_bare(&self) -> bool {
        !self.0.contains(&true)
    }

    /// Where someone who comes down `column` leaves this row.
    pub fn cross(&self, column: usize) -> usize {
        match column.checked_sub(1) {
            Some(left) if self.0[left] => left,
            _ if self.0.get(column) == Some(&true) => column + 1,
            _ => column,
        }
    }

    /// Sends a whole line of walkers across at once.
    pub fn cross_all<T>(&self, walkers: &mut [T]) {
        let rungs = self.0.iter().enumerate().filter(|&(_, &rung)| rung);
        rungs.for_each(|(gap, _)| walkers.swap(gap, gap + 1));
    }
}

/// At least one row, all of the same width.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ladder(Vec<Row>);

impl Ladder {
    /// `next_row` must give rows of one width.
    pub(super) fn build(height: Height, next_row: impl FnMut(usize) -> Row) -> Self {
        Self((0..height.rows()).map(next_row).collect())
    }

    /// This ladder with more rows of its width on top.
    pub(super) fn under(self, top: &[Row]) -> Self {
        Self(top.iter().cloned().chain(self.0).collect())
    }

    /// Reads the rows of a receipt. On failure, gives the index of the first row at fault.
    pub fn from_digits(pillars: usize, rows: &[String]) -> Result<Self, usize> {
        let read = |(index, digits): (usize, &String)| {
            Row::from_digits(digits).filter(|row| row.pillars() == pillars).ok_or(index)
        };
        let rows: Vec<Row> = rows.iter().enumerate().map(read).collect::<Result<_, _>>()?;
        if rows.is_empty() { Err(0) } else { Ok(Self(rows)) }
    }

    /// The rows between the given pillars, as a receipt writes them.
    pub fn digits(&self, pillars: Range<usize>) -> Vec<String> {
        self.0.iter().map(|row| row.digits(pillars.clone())).collect()
    }

    pub fn rows(&self) -> &[Row] {
        &self.0
    }

    pub fn pillars(&self) -> usize {
        self.0[0].pillars()
    }

    /// The column after each row, for someone who starts at `column`.
    pub fn path(&self, column: usize) -> impl Iterator<Item = usize> {
        self.0.iter().scan(column, |column, row| {
            *column = row.cross(*column);
            Some(*column)
        })
    }

    /// Sends a whole line of walkers from the top to the foot.
    pub fn cross_all<T>(&self, walkers: &mut [T]) {
        for row in &self.0 {
            row.cross_all(walkers);
        }
    }

    /// For each column, the column at whose foot its walker arrives.
    pub fn landings(&self) -> Vec<usize> {
        let mut starts: Vec<usize> = (0..self.pillars()).collect();
        self.cross_all(&mut starts);
        let mut landings = vec![0; starts.len()];
        for (foot, start) in starts.into_iter().enumerate() {
            landings[start] = foot;
        }
        landings
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_height_is_1_to_200() {
        assert_eq!(Height::new(0), Err(Invalid::BadHeight));
        assert_eq!(Height::new(201), Err(Invalid::BadHeight));
        assert_eq!([1, 200].map(|rows| Height::new(rows).unwrap().rows()), [1, 200]);
        assert_eq!([1, 7, 40].map(|players| Height::default_for(players).rows()), [5, 7, 12]);
    }

    #[test]
    fn no_rung_follows_a_rung_or_leaves_the_last_pillar() {
        assert_eq!(Row::lay(6, |_| true).digits(0..6), "10101");
        assert_eq!(Row::lay(1, |_| true).digits(0..1), "");
    }

    #[test]
    fn a_walker_follows_the_rungs() {
        let rows = ["101", "010", "100", "010", "101"].map(String::from);
        let ladder = Ladder::from_digits(4, &rows).unwrap();
        assert_eq!(ladder.path(0).collect::<Vec<_>>(), [1, 2, 2, 1, 0]);
        assert_eq!(ladder.landings(), [0, 3, 2, 1]);
    }

    #[test]
    fn rows_that_are_no_ladder_are_refused() {
        for bad in ["11", "1", "1x", "한"] {
            assert_eq!(Ladder::from_digits(3, &["10".into(), bad.into()]), Err(1), "{bad}");
        }
        assert_eq!(Ladder::from_digits(3, &[]), Err(0));
    }
}
