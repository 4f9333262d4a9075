//! Waves of visitors, to find what a connection or a room leaves behind in the server.

use std::ops::Range;

use anyhow::{Result, ensure};

use super::SMALL_ROOM;
use super::announcements::departures;
use super::crowd::Crowd;
use super::member::{Member, Seat};

const WAVE: usize = 200;

/// Half of them pass through the residents' lobby, and half through rooms that vanish after them.
pub fn visit(residents: &mut Crowd, visitors: Range<usize>) -> Result<()> {
    let seat = |visitor: usize| Seat {
        number: residents.members.len() + visitor,
        room: visitor.is_multiple_of(2).then_some(visitor / 2 / SMALL_ROOM),
    };
    let seats: Vec<_> = visitors.map(seat).collect();
    for wave in seats.chunks(WAVE) {
        let mut crowd = residents.another()?;
        crowd.join(wave, 0)?;
        crowd.hang_up()?;
    }

    let through_lobby = seats.iter().filter(|seat| seat.room.is_none()).count();
    let seen_leaving = |resident: &Member| departures(resident.text()?);
    let alone = format!("({}명)\n", residents.members.len());
    residents.collect(|resident| {
        // The last announcement ends with the residents alone, so no line is left half read.
        resident.inbox.ends_with(alone.as_bytes())
            && seen_leaving(resident).is_ok_and(|seen| seen >= through_lobby)
    })?;
    residents.check(|resident| {
        let seen = seen_leaving(resident)?;
        ensure!(seen == through_lobby, "saw {seen} leave, not {through_lobby}");
        Ok(())
    })
}
