//! Nothing that anyone can get during a round tells a hidden result, a covered reward or the secret.

use serde_json::Value;

use super::*;
use crate::input::Format;
use crate::view::View;

const QUESTIONS: [&str; 9] = [
    "/ladder",
    "/ladder 1",
    "/trace",
    "/trace a",
    "/trace b",
    "/results",
    "/winners",
    "/mine",
    "/who",
];

impl Evening {
    /// Asks every question for everyone, and searches the answers, the recap and all that they
    /// have been sent since the latest draw was made.
    pub(super) fn check_for_leaks(&mut self) {
        if self.room.activity.participants().is_none() || self.room.is_confirming() {
            return;
        }
        for who in self.guests.keys().cloned().collect::<Vec<_>>() {
            let unread = self.guests[&who].1.len();
            QUESTIONS.iter().for_each(|question| drop(self.attempt(&who, question)));
            let (viewer, events) = self.guests.get_mut(&who).unwrap();
            let mut evidence = events.split_off(unread);
            evidence
                .extend_from_slice(events.get(self.events_before_draw[&who]..).unwrap_or_default());
            evidence.extend(self.room.activity.recap(viewer, &self.room.cx).unwrap_or_default());
            let me = viewer.person.clone();
            evidence.iter().for_each(|event| self.assert_tells_nothing(event, me.as_ref()));
        }
    }

    fn assert_tells_nothing(&self, event: &Event, me: Option<&Badge>) {
        let views = [(Format::Text, false), (Format::Text, true), (Format::Json, false)];
        let [text, coloured, json] = views.map(|(format, color)| {
            let mut out = Vec::new();
            View { style: Style { format, color, ..Style::default() }, ..View::default() }
                .render_for(me.map(|it| &it.name), event, &mut out);
            String::from_utf8(out).unwrap()
        });
        let secret = self.room.cx.past.secrets.current().disclose();
        assert!([&text, &coloured, &json].iter().all(|it| !it.contains(&secret)), "{json}");
        let Some(shown) = self.room.activity.shown() else {
            return;
        };
        let id = shown.id();
        let draw = self.disk.draws[id as usize - 1].to_draw().unwrap();
        let is_revealed =
            |name: &Value| shown.is_revealed(draw.players().find(name.as_str().unwrap()).unwrap());
        let is_uncovered = |place: usize| {
            (0..draw.players().len())
                .any(|column| shown.is_revealed(column) && draw.landing(column) == place)
        };
        let is_open = self.disk.open_draws.contains(&id);
        for hidden in (0..draw.players().len()).filter(|&column| !shown.is_revealed(column)) {
            let (name, reward) = (&draw.players()[hidden], draw.result(hidden));
            for told in [format!("\n{name} : "), format!("\n{name} 님이 내려갑니다")] {
                assert!(!without_colours(&coloured).contains(&told), "{coloured}");
            }
            // Where each reward is unique and covered, even its word would tell something.
            if is_open && reward.as_ref().starts_with("R-") && !matches!(event, Event::Opened(_)) {
                assert!(
                    !text.contains(reward.as_ref()) && !coloured.contains(reward.as_ref()),
                    "{coloured}"
                );
            }
        }
        let json: Value = serde_json::from_str(&json).unwrap_or_default();
        let items = |key: &str| json[key].as_array().cloned().unwrap_or_default();
        match json["type"].as_str().unwrap_or_default() {
            "results" => {
                assert!(items("results").iter().all(|it| is_revealed(&it["name"])), "{json}")
            }
            "winners" => {
                assert!(
                    items("wins").iter().all(|it| it["id"] != id || is_revealed(&it["name"])),
                    "{json}"
                );
            }
            "mine" if items("results").iter().any(|it| it["id"] == id) => {
                assert!(shown.result_of(me.unwrap().id).is_some(), "{json}");
            }
            "uncovered" => {
                assert!(
                    items("rewards")
                        .iter()
                        .all(|it| is_uncovered(it["column"].as_u64().unwrap() as usize))
                );
            }
            "ladder" | "trace" => {
                assert!(json["name"].is_null() || is_revealed(&json["name"]), "{json}");
                let bottom = items("bottom");
                let mut places = (json["first"].as_u64().unwrap() as usize..).zip(&bottom);
                assert!(
                    !is_open || places.all(|(place, it)| it.is_null() || is_uncovered(place)),
                    "{json}"
                );
                let covered = bottom.iter().filter(|it| it.is_null()).count();
                assert_eq!(text.matches('?').count(), covered, "{text}");
            }
            _ => {}
        }
    }
}

fn without_colours(text: &str) -> String {
    let mut pieces = text.split('\x1b');
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |all, piece| all + piece.split_once('m').unwrap().1)
}

#[test]
fn a_room_above_a_hundred_keeps_what_is_hidden() {
    for start in ["/open R-A,R-B,R-C,꽝*|/go", "/start|R-A,R-B,R-C,꽝*|"] {
        let mut evening = Evening::of(&["a", "b", "c"]);
        evening.enter_as("screen", None, false).unwrap();
        evening.types("a", &format!("/add 1..120|{start}"));
        for (who, typed) in [("b", "b"), ("c", "c"), ("a", "77"), ("a", "R-A"), ("a", "꽝")] {
            evening.types(who, typed);
            evening.wait(1.0);
            evening.check_for_leaks();
        }
    }
}

#[test]
fn each_stage_of_an_open_round_keeps_what_is_hidden() {
    let mut evening = Evening::of(&["a", "b", "c"]);
    evening.enter_as("screen", None, false).unwrap();
    for (who, typed) in
        [("a", "/open x,y,꽝"), ("b", "1"), ("a", "/go c"), ("c", "hi"), ("b", "b"), ("a", "x")]
    {
        evening.types(who, typed);
        evening.check_for_leaks();
    }
}
