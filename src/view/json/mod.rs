//! Events as JSON.

mod draw;
mod error;
mod wire;

use wire::Wire;

use super::{catalogue, picture, stored, text};
use crate::event::{
    Change, Direction, Event, Hosting, MemberListing, Notice, RoomListing, StepName, Welcome,
};
use crate::game::{Name, Side, Step};
use crate::input::table::Skipped;
use crate::input::{Lock, Style};

/// One object and LF, or nothing for an event that only text needs.
pub fn line(event: &Event, style: Style) -> String {
    match wire(event, style).map(|wire| serde_json::to_string(&wire)) {
        Some(Ok(object)) => object + "\n",
        _ => String::new(),
    }
}

fn wire(event: &Event, style: Style) -> Option<Wire<'_>> {
    let text = || text::lines(event, style).trim_end().to_owned();
    Some(match event {
        Event::Gap | Event::OwnResult(_) | Event::Board(_) => return None,
        Event::Prompt(prompt) => Wire::Prompt { id: prompt.into(), text: text() },
        Event::PromptWithdrawn(prompt) => Wire::PromptWithdrawn { id: prompt.into() },
        Event::Error(fault) => Wire::Error(error::error(fault, style.lang)),
        Event::Notice(notice) => {
            let text = catalogue::notices::notice(style.lang, notice);
            Wire::Notice {
                id: notice.into(),
                details: details(notice),
                brief: catalogue::brief(&text),
                text,
            }
        }
        Event::Help(_) => {
            Wire::Notice { id: "help", details: None, brief: String::new(), text: text() }
        }
        Event::Pong(text) => Wire::Pong { text },
        Event::Bye(parting) => Wire::Bye { reason: parting.into(), text: text() },

        Event::BridgeStarted { order, length } => {
            Wire::BridgeStarted { names: &order.names, total: order.total, length: *length }
        }
        Event::Turn { name, attempt, seconds, fall } => Wire::Turn {
            name,
            attempt: *attempt,
            seconds: *seconds,
            fall: fall.as_ref().map(|(walker, steps)| crossing(steps, Some(walker))),
        },
        Event::Bridge { steps, walker, seconds } => {
            Wire::Bridge { crossing: crossing(steps, walker.as_ref()), seconds: *seconds }
        }
        Event::BridgeResult { success, attempts, walker, .. } => {
            Wire::BridgeResult { success: *success, attempts: *attempts, name: walker.as_ref() }
        }

        Event::Rooms(rooms) => Wire::Rooms { rooms: rooms.iter().map(listing).collect() },
        Event::Welcome(details) => Wire::Welcome(welcome(details)),
        Event::Code { code, started } => {
            Wire::Resume { resume: code.disclose(), started_ms: started.as_millisecond() }
        }
        Event::ScreenCode(_, code) => Wire::ScreenCode { code: code.disclose() },
        Event::Roster { change, count, host } => {
            Wire::Roster(roster(change, *count, host.as_ref()))
        }
        Event::Owner { name, code } => Wire::Owner { name, code: code.map(|code| code.disclose()) },
        Event::NotListed(near) => Wire::NotListed { near, text: text() },
        Event::Members { search, host, members, .. } => Wire::Members {
            search: search.as_deref(),
            host: host.as_ref(),
            members: members.iter().map(member).collect(),
        },
        Event::Role { name, role, count, .. } => {
            Wire::Role { name, role: role.into(), count: *count }
        }
        Event::Roles { role, changed, count } => {
            Wire::Roles { role: role.into(), changed: *changed, count: *count }
        }
        Event::Renamed { from, to } => Wire::Renamed { from, to },
        Event::Added { added, count } => Wire::Added { added: *added, count: *count },
        Event::Imported(report) => Wire::Imported {
            added: report.added,
            count: report.count,
            changed: &report.reading.changed,
            reading: &report.reading.account,
            skipped: skipped(&report.reading.skipped),
        },
        Event::Lock(lock) => Wire::Lock { list: *lock == Lock::List, locked: *lock != Lock::Open },
        Event::Chat { from, text } => Wire::Chat { from, text },

        Event::Count { draw, next } => Wire::Count {
            rewards: draw.rewards,
            players: draw.players,
            next_rewards: next.rewards,
            next_players: next.players,
        },
        Event::RoundStarted { players, kind } => Wire::Round(wire::Round::Started {
            state: "started",
            count: players.total,
            kind: *kind,
        }),
        Event::RoundCancelled { reason, count, commitment } => {
            Wire::Round(wire::Round::Cancelled {
                state: "cancelled",
                count: *count,
                reason: reason.into(),
                next_commitment: commitment.to_string(),
            })
        }
        Event::Terms { terms, word_from } => Wire::Terms {
            terms: terms.to_string(),
            word_from: word_from.as_ref().map(|(name, _)| name),
            seconds: word_from.as_ref().map(|&(_, seconds)| seconds),
        },
        Event::Opened(opened) => draw::opened(opened),
        Event::Rung { name, gap, .. } => Wire::Rung { name, gap: *gap },
        Event::Word { name, text } => Wire::Word { name, text },
        Event::Ladder(picture) => draw::ladder(picture),
        Event::Uncovered(picture, columns) => draw::uncovered(picture, columns),
        Event::Results { reveal, own } => Wire::Results(draw::results(reveal, own.as_ref())),
        Event::Finished { id, secret, next_commitment, repeats } => Wire::Finished {
            repeats: *repeats,
            id: *id,
            secret: secret.disclose(),
            next_commitment: next_commitment.to_string(),
        },
        Event::Sealed { secret, dealt, commitment, next_commitment } => Wire::Sealed {
            dealt: draw::counts(dealt),
            secret: *secret,
            commitment: commitment.to_string(),
            next_commitment: next_commitment.to_string(),
        },
        Event::Envelope(letter) => Wire::Envelope {
            id: letter.secret.id,
            kind: letter.secret.kind,
            name: &letter.name,
            reward: &letter.reward,
            drawn_as: letter.drawn_as.as_ref(),
            openings: letter.openings,
            story: &letter.story,
            code: letter.code.map(|code| code.disclose()),
        },
        Event::Envelopes(it) => Wire::Envelopes {
            id: it.secret.id,
            kind: it.secret.kind,
            dealt: draw::counts(&it.dealt),
            opened: &it.opened,
            waiting: &it.waiting,
            removed: &it.removed,
            reopened: &it.reopened,
            invitations: (it.invitations.iter())
                .map(|(name, code)| wire::Invitation { name, code: code.disclose() })
                .collect(),
        },
        Event::Rules { repeat, save, chat, title, envelopes, habits } => Wire::Rules {
            repeat: *repeat,
            save: *save,
            chat: *chat,
            title: title.as_deref(),
            envelopes: *envelopes,
            habits,
        },
        Event::Winners(winners) => {
            Wire::Winners { sitting_out: &winners.sitting_out, wins: &winners.wins }
        }
        Event::Mine(results) => Wire::Mine { results },
        Event::Prizes(prizes) => Wire::Prizes { prizes },
        Event::Apart(sets) => Wire::Apart { sets },
        Event::PrizesRead(reading) => {
            Wire::PrizesRead { reading: &reading.account, skipped: skipped(&reading.skipped) }
        }
        Event::UpNext(prize) => Wire::UpNext {
            groups: prize.as_ref().map_or(&[], |it| &it.groups),
            reward: prize.as_ref().map(|it| &it.reward),
            left: prize.as_ref().map_or(0, |it| it.left),
        },
        Event::Forfeited { id, name, reward } => Wire::Forfeited { id: *id, name, reward },
        Event::Reset => Wire::Reset,
        Event::Reversed { command, step, whose } => {
            let reversed =
                wire::Reversed { ids: step.draws(), what: step.what(), whose: whose.as_ref() };
            match command {
                Direction::Undo => Wire::Undone(reversed),
                Direction::Redo => Wire::Redone(reversed),
            }
        }
        Event::Undoable { undo, redo, own_draws } => Wire::Undoable {
            undo: offer(undo, style),
            redo: offer(redo, style),
            own_draws: own_draws.as_deref(),
        },
        Event::Receipt(json) => Wire::Receipt { receipt: &json.0 },
        Event::History(draws) => Wire::History(stored::history_json(draws)),
    })
}

fn offer(step: &Option<StepName>, style: Style) -> Option<wire::Offer<'_>> {
    let step = step.as_ref()?;
    Some(wire::Offer {
        ids: step.draws(),
        text: catalogue::steps::name(style.lang, step),
        what: step.what(),
    })
}

fn details(notice: &Notice) -> Option<wire::Details<'_>> {
    Some(match notice {
        Notice::RestartHint { round_lost } => wire::Details::Restart { round_lost: *round_lost },
        Notice::TurnMissed(name)
        | Notice::WordMissed(name)
        | Notice::EnvelopeResealed(name)
        | Notice::EnvelopeHanded(name) => wire::Details::Person { name },
        Notice::NowListedHint(near) => wire::Details::Near { near },
        &Notice::EnvelopeHint { changed, .. } => wire::Details::Envelope { changed },
        &Notice::EnvelopesHint { opened, count } => wire::Details::Envelopes { opened, count },
        Notice::RingChanged(change) | Notice::RingAsGiven(change) => wire::Details::Ring(change),
        _ => return None,
    })
}

fn crossing<'a>(steps: &[Step], name: Option<&'a Name>) -> wire::Crossing<'a> {
    wire::Crossing {
        up: picture::bridge_cells(steps, Side::Up),
        down: picture::bridge_cells(steps, Side::Down),
        name,
    }
}

fn skipped(rows: &[Skipped]) -> Vec<wire::SkippedRow> {
    rows.iter().map(|it| wire::SkippedRow { row: it.row, code: it.reason.code() }).collect()
}

fn listing(listing: &RoomListing) -> wire::Listing<'_> {
    wire::Listing {
        room: listing.room.as_str(),
        count: listing.count,
        saved: listing.is_saved,
        host: listing.host.as_ref(),
    }
}

fn welcome(welcome: &Welcome) -> wire::Welcome<'_> {
    wire::Welcome {
        room: welcome.room.as_str(),
        name: welcome.name.as_ref(),
        resume: welcome.name.is_some().then(|| welcome.code.disclose()),
        screen_code: welcome.name.is_none().then(|| welcome.code.disclose()),
        role: welcome.role.into(),
        host: welcome.host.as_ref().map(|host| &host.name),
        standing_in: welcome.host.as_ref().is_some_and(|host| host.is_standing_in),
        owner: welcome.owner.as_ref(),
        owns: welcome.owns,
        count: welcome.count,
        commitment: welcome.commitment.to_string(),
        list: welcome.lock == Lock::List,
        locked: welcome.lock != Lock::Open,
        seeded: welcome.seeded,
        last: welcome.last.as_ref(),
        secret: welcome.secret,
    }
}

fn roster<'a>(change: &'a Change, count: usize, host: Option<&'a Hosting>) -> wire::Roster<'a> {
    let (standing_in, host) = (host.is_some_and(|it| it.is_standing_in), host.map(|it| &it.name));
    let nobody =
        wire::Roster { joined: &[], left: &[], staying: &[], more: 0, count, host, standing_in };
    match change {
        Change::Joined(few) => wire::Roster { joined: &few.names, more: few.unnamed(), ..nobody },
        Change::Left { few, staying } => {
            wire::Roster { left: &few.names, staying, more: few.unnamed(), ..nobody }
        }
        Change::Host | Change::Status => nobody,
    }
}

fn member(member: &MemberListing) -> wire::Member<'_> {
    wire::Member {
        name: &member.entry.name,
        group: &member.entry.group,
        listed: member.is_listed,
        listed_as: member.listed_as.as_ref(),
        tickets: member.entry.tickets,
        absent: member.absent,
        role: member.role.into(),
        connected: member.connected,
        added: member.added,
        address: member.address,
    }
}
