//! Dates as they are typed after a flag.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use crate::text;

/// A local date, such as `2026-12-24` or `20261224`, with or without its time.
pub fn parse(typed: &str) -> Result<Timestamp, &'static str> {
    let typed: String = typed.trim().chars().map(text::narrow).collect();
    let time = typed.parse::<DateTime>().and_then(|time| TimeZone::system().to_timestamp(time));
    time.map_err(|_| "give a date such as 2026-12-24")
}
