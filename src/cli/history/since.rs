//! Where a listing starts.

use std::ops::Range;

use jiff::Timestamp;

use crate::cli::date;
use crate::input::number;
use crate::record::Record;

/// Such a number is a date like 20261224, unless `#` stands before it.
const DATES: Range<usize> = 20_000_000..21_000_000;

#[derive(Clone, Copy)]
pub enum Since {
    Draw(u64),
    Time(Timestamp),
}

impl Since {
    /// A draw's id, or a local date with or without its time.
    pub fn parse(typed: &str) -> Result<Self, &'static str> {
        let typed = typed.trim();
        let id = match typed.strip_prefix('#') {
            Some(digits) => number(digits),
            None => number(typed).filter(|number| !DATES.contains(number)),
        };
        if let Some(id) = id {
            return Ok(Self::Draw(id as u64));
        }
        date::parse(typed)
            .map(Self::Time)
            .map_err(|_| "give a draw's id, or a date such as 2026-12-24")
    }

    /// No draw up to this id needs to be read.
    pub fn last_id_before(self) -> u64 {
        match self {
            Self::Draw(id) => id.saturating_sub(1).min(i64::MAX as u64),
            Self::Time(_) => 0,
        }
    }

    /// A draw whose time cannot be read stays in.
    pub fn leaves_out(self, record: &Record) -> bool {
        match self {
            Self::Draw(id) => record.id < id,
            Self::Time(start) => record.time.parse().is_ok_and(|time: Timestamp| time < start),
        }
    }
}
