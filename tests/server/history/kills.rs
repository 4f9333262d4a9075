//! `kill -9` at many moments. Whatever anyone was told has happened is still so afterwards.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::*;
use crate::program::{Events, column, text};

#[test]
fn no_sealed_draw_and_no_opened_envelope_is_lost_and_nothing_is_revealed() {
    let home = Home::new();
    home.new_day("").enter("host").types("/watch|/add 1..8|/set save yes");
    let openings: String = (1..=8).map(|name| format!("|/envelope for {name}")).collect();
    let mut games = 0;
    for moment in (0..40).step_by(2) {
        let server = home.new_day("");
        let told = home.owner_enters(&server, "host").types_until_killed(
            &format!("/secret santa{openings}"),
            moment,
            server,
        );
        assert_eq!(told.all("error").chain(told.all("results")).next(), None);
        assert_eq!(stored(&home).len(), games, "it is in the history before its time");

        let server = home.new_day("");
        let mut host = home.owner_enters(&server, "host");
        let Some(found) = host.tries("/secret").all("envelopes").next().cloned() else {
            assert_eq!(told.all("sealed").next(), None, "the sealed draw was lost");
            continue;
        };
        assert!(host.greeting.results().is_empty());
        for envelope in told.all("envelope") {
            assert!(found["opened"].as_array().unwrap().contains(&envelope["name"]), "{found}");
            let again = format!("/envelope {}", text(&envelope["code"]));
            let again = server.enter(&text(&envelope["name"])).types(&again).last("envelope");
            assert_eq!([&again["reward"], &again["openings"]], [&envelope["reward"], &json!(1)]);
        }

        // A reveal that is cut off has either not begun, or has put the whole draw in the history.
        let reveal = host.types_until_killed("/reveal|1|2|all", moment % 7, server);
        let rest = home.owner_enters(&home.new_day(""), "host").tries("/reveal|all");
        assert!(reveal.all("ladder").chain(rest.all("ladder")).count() <= 1);
        games += 1;
        let receipts = stored(&home);
        assert_eq!((receipts.len(), receipts[games - 1].verify()), (games, Ok(())));
        assert!(told.all("sealed").all(|it| it["commitment"] == receipts[games - 1].commitment));
    }
    assert!(games >= 10);
}

/// Each win as its draw, name, reward, and whether it was forfeited.
fn wins(listed: &[Value], is_forfeited: fn(&Value) -> bool) -> Vec<(String, bool)> {
    let win =
        |it: &Value| (json!([it["id"], it["name"], it["reward"]]).to_string(), is_forfeited(it));
    listed.iter().map(win).collect()
}

#[test]
fn the_ledger_and_the_export_agree_after_any_mix_of_draws_redraws_and_voids() {
    let home = Home::new();
    home.new_day("").enter("host").types("/watch|/add 1..6|/set save yes");
    let mut state = 4242_usize;
    let mut below = |bound: usize| {
        state = state * 75 % 65_537;
        state % bound
    };
    let (mut voided, mut statuses, mut draws) = (BTreeSet::new(), BTreeSet::new(), 0);
    for day in 0..20 {
        let lines = [(); 12].map(|()| match below(16) {
            0..=2 => format!("/pick {} Mug", 1 + below(2)),
            3 => "/start|TV,miss*||1|all".into(),
            4..=9 => format!("/redraw {}", 1 + below(6)),
            10 | 11 => "/undo".into(),
            12 | 13 => format!("/undo {}", (draws + 4_usize).saturating_sub(below(10))),
            14 => format!("/set repeat {}", ["yes", "notlast", "no"][below(3)]),
            _ => "/undo all".into(),
        });
        let server = home.new_day(&format!("--seed day{day}"));
        let told = server.enter("host").types_until_killed(&lines.join("|"), below(50), server);
        let ids = told.all("undone").flat_map(|it| it["ids"].as_array().into_iter().flatten());
        voided.extend(ids.map(text));

        let ledger = home.new_day("").enter("host").types("/winners").last("winners");
        let Events(mut exported) = Events::of(&home.history("--winners --format json"));
        statuses.extend(column(&json!(exported), "status"));
        draws = exported.last().map_or(0, |win| text(&win["id"]).parse().unwrap());
        exported.retain(|win| win["status"] != "void");
        assert_eq!(
            wins(ledger["wins"].as_array().unwrap(), |win| win["forfeited"] == true),
            wins(&exported, |win| win["status"] == "forfeited"),
            "after {lines:?}"
        );
        assert!(exported.iter().all(|win| !voided.contains(&text(&win["id"]))), "a void was lost");
    }
    assert_eq!(Vec::from_iter(statuses), ["forfeited", "void", "won"]);
}
