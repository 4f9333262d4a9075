//! Where a listing starts.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use crate::input::number;
use crate::record::Record;

#[derive(Clone, Copy)]
pub enum Since {
    Draw(u64),
    Time(Timestamp),
}

impl Since {
    /// A draw's id, or a local date with or without its time.
    pub fn parse(typed: &str) -> Result<Self, &'static str> {
        let typed = typed.trim();
        if let Some(id) = number(typed.strip_prefix('#').unwrap_or(typed)) {
            return Ok(Self::Draw(id as u64));
        }
        let time = typed.parse::<DateTime>().and_then(|time| TimeZone::system().to_timestamp(time));
        time.map(Self::Time).map_err(|_| "give a draw's id, or a date such as 2026-12-24")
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
