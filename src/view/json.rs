//! Events as JSON. Keys and types may be added here, but never changed or removed.

use serde_json::{Value, json};

use super::{catalogue, picture, stored, text};
use crate::event::{
    Change, Event, Few, Form, MemberListing, Picture, Reveal, RoomListing, Welcome,
};
use crate::game::{Name, Side, Step, spells_blank};
use crate::input::Style;

/// One object and LF, or nothing for an event that only text needs.
pub fn line(event: &Event, style: Style) -> String {
    let Some((kind, fields)) = fields(event, style) else { return String::new() };
    // The type goes first, for people who read the stream by eye.
    format!("{{\"type\":\"{kind}\",{}\n", &fields.to_string()[1..])
}

fn fields(event: &Event, style: Style) -> Option<(&'static str, Value)> {
    let words = || text::lines(event, style).trim_end().to_owned();
    Some(match event {
        Event::Gap | Event::OwnResult { .. } => return None,
        Event::Prompt(prompt) => ("prompt", json!({"id": word(prompt), "text": words()})),
        Event::PromptWithdrawn(prompt) => ("prompt_withdrawn", json!({"id": word(prompt)})),
        Event::Error(fault) => (
            "error",
            json!({"code": fault.code(), "text": catalogue::errors::fault(style.lang, fault)}),
        ),
        Event::Notice(notice) => ("notice", json!({"id": word(notice), "text": words()})),
        Event::Pong(text) => ("pong", json!({"text": text})),
        Event::Bye(parting) => ("bye", json!({"reason": word(parting), "text": words()})),

        Event::Bridge(steps) => ("bridge", bridge(steps)),
        Event::BridgeResult { success, attempts, .. } => {
            ("bridge_result", json!({"success": success, "attempts": attempts}))
        }

        Event::Rooms(rooms) => ("rooms", json!({"rooms": list(rooms, listing)})),
        Event::Welcome(details) => ("welcome", welcome(details)),
        Event::Code(code) => ("resume", json!({"resume": code.disclose()})),
        Event::Roster { change, count, host } => ("roster", roster(change, *count, host.as_ref())),
        Event::Members { host, members } => {
            ("members", json!({"host": host, "members": list(members, member)}))
        }
        Event::Role { name, role, count } => {
            ("role", json!({"name": name, "role": word(role), "count": count}))
        }
        Event::Added { added, count } => ("added", json!({"added": added, "count": count})),
        Event::Lock { locked } => ("lock", json!({"locked": locked})),
        Event::Chat { from, text } => ("chat", json!({"from": from, "text": text})),

        Event::Count { draw, next } => (
            "count",
            json!({
                "rewards": draw.rewards,
                "players": draw.players,
                "next_rewards": next.rewards,
                "next_players": next.players,
            }),
        ),
        Event::RoundStarted(players) => {
            ("round", json!({"state": "started", "count": players.total}))
        }
        Event::RoundCancelled { reason, count, commitment } => (
            "round",
            json!({
                "state": "cancelled",
                "count": count,
                "reason": word(reason),
                "next_commitment": commitment.to_string(),
            }),
        ),
        Event::Ladder(picture) => ladder(picture),
        Event::Results { reveal, own } => ("results", results(reveal, *own)),
        Event::Finished { id, secret, next_commitment } => (
            "finished",
            json!({
                "id": id,
                "secret": secret.disclose(),
                "next_commitment": next_commitment.to_string(),
            }),
        ),
        Event::Receipt(receipt) => {
            ("receipt", json!({"receipt": serde_json::from_str::<Value>(receipt).ok()}))
        }
        Event::History(draws) => ("history", json!(stored::history_json(draws))),
    })
}

fn word(variant: impl Into<&'static str>) -> &'static str {
    variant.into()
}

fn list<T>(items: &[T], object: impl Fn(&T) -> Value) -> Value {
    items.iter().map(object).collect()
}

fn bridge(steps: &[Step]) -> Value {
    let [up, down] = [Side::Up, Side::Down].map(|side| picture::bridge_cells(steps, side));
    json!({"up": up, "down": down})
}

fn listing(RoomListing { room, count, host }: &RoomListing) -> Value {
    json!({"room": room.as_str(), "count": count, "host": host})
}

fn welcome(welcome: &Welcome) -> Value {
    json!({
        "room": welcome.room.as_str(),
        "name": welcome.seat.as_ref().map(|(name, _)| name),
        "resume": welcome.seat.as_ref().map(|(_, code)| code.disclose()),
        "role": word(welcome.role),
        "host": welcome.host,
        "count": welcome.count,
        "commitment": welcome.commitment.to_string(),
        "locked": welcome.locked,
        "seeded": welcome.seeded,
    })
}

fn roster(change: &Change, count: usize, host: Option<&Name>) -> Value {
    let nobody = &Few { names: Vec::new(), total: 0 };
    let (joined, left) = match change {
        Change::Joined(few) => (few, nobody),
        Change::Left(few) => (nobody, few),
        Change::Host | Change::Status => (nobody, nobody),
    };
    let more = joined.unnamed() + left.unnamed();
    json!({"joined": joined.names, "left": left.names, "more": more, "count": count, "host": host})
}

fn member(member: &MemberListing) -> Value {
    let MemberListing { name, role, connected, added, address } = member;
    let mut object =
        json!({"name": name, "role": word(role), "connected": connected, "added": added});
    if let Some(address) = address {
        object["address"] = json!(address);
    }
    object
}

fn ladder(picture: &Picture) -> (&'static str, Value) {
    let columns = || picture.columns.clone();
    let mut object = json!({
        "names": picture.names(columns()),
        "rungs": picture.ladder().digits(columns()),
        "bottom": picture.bottom(columns()).unwrap_or_default(),
        "first": picture.columns.start,
        "total": picture.total(),
    });
    let Some(start) = picture.traced else { return ("ladder", object) };
    object["name"] = json!(picture.names(start..start + 1).concat());
    object["path"] = [start].into_iter().chain(picture.ladder().path(start)).collect();
    ("trace", object)
}

fn results(Reveal { draw, columns, form }: &Reveal, own: Option<usize>) -> Value {
    let mut columns: Vec<usize> = columns.iter().copied().chain(own).collect();
    columns.sort_unstable();
    let result =
        |&column: &usize| json!({"name": draw.players()[column], "reward": draw.result(column)});
    let mut object = json!({"results": list(&columns, result), "total": draw.players().len()});

    let mut rewards: Vec<&str> =
        columns.iter().map(|&column| draw.result(column).as_ref()).collect();
    if let Form::Summary(summary) = form {
        let groups = &summary.groups;
        object["counts"] =
            list(groups, |group| json!({"reward": group.reward, "count": group.count}));
        object["omitted"] = json!(summary.omitted);
        rewards.extend(groups.iter().map(|group| group.reward.as_str()));
    }
    rewards.retain(|reward| spells_blank(reward));
    rewards.sort_unstable();
    rewards.dedup();
    object["blanks"] = json!(rewards);
    object
}
