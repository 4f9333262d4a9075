//! Whole seeded evenings give what the releases gave.
//!
//! The transcripts in `fixtures/evenings` were recorded from them, `small` and `big` from 1.0.0,
//! `party` and `games` from 1.1.0, and `prizes` and `secrets` from 1.2.0: never record them again.
//! Only what the manual lets change may differ: hints, the wording of errors and notices, and new
//! JSON keys.

use std::fs;

use serde_json::Value;

use crate::harness::{Client, Server, fixture};

/// Parts of lines that are not among the exact ones, as they were and as they are.
const REWORDED: [(&str, &str); 7] = [
    ("or start with /.", "or start with /, <...> or [ERROR]."),
    ("all이거나 /로 시작하는", "all이거나 /, <...>, [ERROR] 로 시작하는"),
    ("The rules keep earlier winners out. (0 sitting out)", "Whoever wins sits out after that."),
    ("추가하고, 0행을 건너뛰었습니다", "추가했습니다"),
    ("규칙에 따라 앞선 당첨자는 빠집니다. (0명 제외)", "한 번 당첨된 사람은 규칙에 따라 빠집니다."),
    (", 불참 0명", ""),
    (", 당첨 0건", ""),
];

/// The notices of taking a listed place, of which a saved room tells only programs.
const TOOK_A_PLACE: [&str; 5] = [
    "앉았습니다.",
    "으로 들어왔습니다.",
    "접속했습니다.",
    "took the place added",
    "You took the place",
];

/// Parts of the lines that have an envelope's code, which is random even under a seed.
const CODE_LINES: [&str; 3] = ["/envelope ", "Write down your code", "를 적어 두고"];

/// The starts of the lines that end `/winners`, which once counted only those who had won twice.
const TALLIES: [&str; 4] = ["More than once: ", "여러 번 당첨: ", "In all, ", "합계 ("];

const NOT_LISTED: [&str; 2] = ["To enter as someone new", "새로 온 사람이라면"];

/// Events that no release had, and that programs skip.
const NEW_EVENTS: [&str; 2] = ["undoable", "owner"];

/// Plays a script of `WHO: LINE`, and gives all that each person saw.
fn play(script: &str, setting: &str) -> String {
    let server = Server::start_with("--seed pinned", &[("SADARI_BROADCASTS_PER_SECOND", "0")]);
    let mut people: Vec<(&str, Client, String)> = Vec::new();
    for step in script.lines() {
        let (who, line) = step.split_once(':').unwrap();
        if !people.iter().any(|(name, ..)| *name == who) {
            let mut client = server.connect();
            exchange(&mut client, setting);
            people.push((who, client, format!("==== {who}\n")));
        }
        let (_, client, seen) = people.iter_mut().find(|(name, ..)| *name == who).unwrap();
        let mut answer = exchange(client, line.trim());
        // The changelog's step for a text script whose name is not on the list.
        if let Some(question) =
            answer.find("[ERROR] ").filter(|_| NOT_LISTED.iter().any(|it| answer.contains(it)))
        {
            answer.truncate(question);
            answer += &exchange(client, line.trim());
        }
        *seen += &answer;
    }
    let whole_evening = |(_, client, seen): &mut (&str, Client, String)| {
        format!("{seen}{}", exchange(client, "/ping end"))
    };
    people.iter_mut().map(whole_evening).collect()
}

/// Sends one line, and gives what arrives before the `pong` behind it, in either format.
fn exchange(client: &mut Client, line: &str) -> String {
    client.send(&format!("{line}\n/ping ~sync~\n"));
    let seen = client.until("~sync~");
    seen.lines().filter(|line| !line.contains("~sync~")).map(|line| format!("{line}\n")).collect()
}

/// The lines of a transcript, without what may change or differs from run to run.
fn promised(transcript: &str) -> Vec<Value> {
    transcript.lines().filter_map(promised_line).collect()
}

fn promised_line(line: &str) -> Option<Value> {
    if line.starts_with('{') {
        return promised_object(serde_json::from_str(line).unwrap());
    }
    let is_hint = line.starts_with("  ") && line.contains(" /");
    if is_hint || TOOK_A_PLACE.iter().any(|part| line.contains(part)) {
        return None;
    }
    if TALLIES.iter().any(|start| line.starts_with(start)) {
        return None;
    }
    if line.starts_with("[ERROR] ") {
        return Some("[ERROR]".into());
    }
    if CODE_LINES.iter().any(|part| line.contains(part)) {
        return Some("[a code]".into());
    }
    if let [id, date, _time, winners] = line.splitn(4, ' ').collect::<Vec<_>>()[..]
        && id.starts_with('#')
        && date.parse::<jiff::civil::Date>().is_ok()
    {
        // Those releases did not mark a forfeited win here.
        let winners = winners.replace(" (취소)", "").replace(" (forfeited)", "");
        return Some(format!("{id} {winners}").into());
    }
    Some(REWORDED.iter().fold(line.to_owned(), |line, (old, new)| line.replace(old, new)).into())
}

fn promised_object(mut object: Value) -> Option<Value> {
    if NEW_EVENTS.iter().any(|kind| object["type"] == *kind) {
        return None;
    }
    if object["id"].as_str().is_some_and(|id| id.ends_with("_hint") || id == "plays_next") {
        return None;
    }
    if object["type"] == "error" || object["type"] == "notice" {
        object["text"] = Value::Null;
    }
    if object["type"] == "envelope" && object["code"].is_string() {
        object["code"] = "...".into();
    }
    blank_out_times_and_codes(&mut object);
    Some(object)
}

fn blank_out_times_and_codes(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(blank_out_times_and_codes),
        Value::Object(object) => {
            for (key, value) in object {
                if value.is_string() && ["time", "resume", "screen_code"].contains(&key.as_str()) {
                    *value = "...".into();
                }
                blank_out_times_and_codes(value);
            }
        }
        _ => {}
    }
}

/// Whether `today` has all that `released` has. Only objects may have gained anything.
fn keeps(today: &Value, released: &Value) -> bool {
    match (today, released) {
        (Value::Object(today), Value::Object(released)) => {
            released.iter().all(|(key, old)| today.get(key).is_some_and(|new| keeps(new, old)))
        }
        (Value::Array(today), Value::Array(released)) => {
            today.len() == released.len()
                && today.iter().zip(released).all(|(new, old)| keeps(new, old))
        }
        _ => today == released,
    }
}

fn assert_as_released(evening: &str) {
    let read = |name: String| fs::read_to_string(fixture("evenings").join(name)).unwrap();
    let script = read(format!("{evening}.script"));
    for (view, setting) in [("ko", "/lang ko"), ("en", "/lang en"), ("json", "/format json")] {
        let today = promised(&play(&script, setting));
        let released = promised(&read(format!("{evening}.{view}.txt")));
        for (number, (new, old)) in today.iter().zip(&released).enumerate() {
            assert!(keeps(new, old), "{view}, line {number}:\n   today {new}\nreleased {old}");
        }
        assert_eq!(today.len(), released.len(), "{view}");
    }
}

#[test]
fn a_small_room_sees_what_it_saw_in_the_release() {
    assert_as_released("small");
}

#[test]
fn a_room_above_a_hundred_sees_what_it_saw_in_the_release() {
    assert_as_released("big");
}

#[test]
fn a_party_with_a_list_tickets_and_rules_sees_what_it_saw_in_the_release() {
    assert_as_released("party");
}

#[test]
fn the_open_ladder_and_the_bridge_go_as_in_the_release() {
    assert_as_released("games");
}

#[test]
fn a_prize_night_with_undo_and_redraws_goes_as_in_the_release() {
    assert_as_released("prizes");
}

#[test]
fn teams_with_rules_and_secret_draws_go_as_in_the_release() {
    assert_as_released("secrets");
}
