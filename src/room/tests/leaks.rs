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
        if self.room.activity.current().participants(&self.room.cx).is_none()
            || self.room.is_confirming()
        {
            return;
        }
        for who in self.guests.keys().cloned().collect::<Vec<_>>() {
            let unread = self.guests[&who].1.len();
            QUESTIONS.iter().for_each(|question| drop(self.attempt(&who, question)));
            let (viewer, events) = self.guests.get_mut(&who).unwrap();
            let mut evidence = events.split_off(unread);
            evidence
                .extend_from_slice(events.get(self.events_before_draw[&who]..).unwrap_or_default());
            evidence.extend(
                self.room.activity.current().recap(viewer, &self.room.cx).unwrap_or_default(),
            );
            let me = viewer.person.as_ref().map(|person| person.id);
            evidence.iter().for_each(|event| self.assert_tells_nothing(event, me));
        }
    }

    fn assert_tells_nothing(&self, event: &Event, me: Option<ids::PersonId>) {
        let [text, json] = [Format::Text, Format::Json].map(|format| {
            let mut out = Vec::new();
            View { style: Style { format, ..Style::default() }, ..View::default() }
                .render(event, &mut out);
            String::from_utf8(out).unwrap()
        });
        let secret = self.room.cx.secrets.current().disclose();
        assert!(!text.contains(&secret) && !json.contains(&secret), "the secret is in {json}");
        let Some(shown) = self.room.cx.latest.as_ref().filter(|_| self.room.is_revealing()) else {
            return;
        };
        let (draw, id) = (shown.drawn().draw(), shown.drawn().id());
        let is_revealed =
            |name: &Value| shown.is_revealed(draw.players().find(name.as_str().unwrap()).unwrap());
        let is_uncovered = |place: usize| {
            (0..draw.players().len())
                .any(|column| shown.is_revealed(column) && draw.landing(column) == place)
        };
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
                assert!(shown.has_revealed(me.unwrap()), "{json}");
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
                let is_open = self.disk.open_draws.contains(&id);
                let bottom = items("bottom");
                let mut places = bottom.iter().enumerate();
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
