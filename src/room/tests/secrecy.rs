//! Secrecy by comparison. One evening is played with several secrets for its sealed draw, and
//! whoever has read the same in their envelopes must have been sent the same in all else.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;

use super::steps::{PEOPLE, Step, step};
use super::*;
use crate::game::Reward;
use crate::input::{EnvelopeCode, Format, Lang};
use crate::testing::seeded;
use crate::view::View;

const SECRETS: [&str; 4] = ["north", "east", "south", "west"];
const DRAWS: [&str; 3] = ["/secret santa", "/secret santa", "/secret spy,doctor,citizen*"];

/// Lines that bear on the sealed draw, or might tell of it.
const LINES: [&str; 16] = [
    "/envelope",
    "/envelope",
    "/envelope",
    "/envelope for d",
    "/secret",
    "/kick c",
    "/kick d",
    "/undo",
    "/free b",
    "/name e",
    "/mine",
    "/winners",
    "/results",
    "/ladder",
    "/trace b",
    "/who",
];

#[derive(Default)]
struct Witness {
    /// What was in each envelope that they were allowed to open.
    entitled_to: Vec<Reward>,
    /// All that they were sent, each with the number of its step.
    sent: Vec<(usize, String)>,
}

struct Run {
    results: Vec<String>,
    witnesses: BTreeMap<String, Witness>,
}

fn play(draw: &str, secret: &str, style: Style, steps: &[Step]) -> Run {
    let mut evening = Evening::of(&["a", "b", "c"]);
    evening.style = style;
    evening.enter_as("the screen", None, false).unwrap();
    evening.types("a", "/add d,f|/pick");
    // Only this draw has another secret, so the public draws can be compared too.
    let other = evening.config.clone().with("seed", secret).unwrap();
    let other = lobby(Found::Nothing, &other, evening.now).cx.past.secrets;
    let usual = std::mem::replace(&mut evening.room.cx.past.secrets, other);
    evening.types("a", draw);
    evening.room.cx.past.secrets = usual;
    let sealed = evening.disk.draws[1].clone();

    let mut witnesses: BTreeMap<String, Witness> = BTreeMap::new();
    for (number, step) in steps.iter().enumerate() {
        if evening.would_end_the_secret(step) {
            continue;
        }
        let actor = evening.actor(step).unwrap_or_default();
        let asked_for = evening.contents_asked_for(step);
        let refusal = evening.take(step).err();
        if refusal.is_none() {
            witnesses.entry(actor.clone()).or_default().entitled_to.extend(asked_for);
        }
        let mut sent = std::mem::take(&mut evening.dismissed);
        sent.push((actor, Vec::from_iter(refusal.map(Event::Error))));
        sent.extend(
            evening.guests.iter_mut().map(|(who, it)| (who.clone(), std::mem::take(&mut it.1))),
        );
        for (who, events) in sent {
            let reader = Name::new(&who).ok();
            for event in events {
                let text = rendered(event, reader.as_ref(), style);
                assert!(!text.contains(&sealed.secret), "{text}");
                witnesses
                    .entry(who.clone())
                    .or_default()
                    .sent
                    .push((number, without_hashes(&text)));
            }
        }
    }
    assert!(evening.room.cx.book.secret().is_some(), "the secret was lifted");
    Run { results: sealed.results, witnesses }
}

impl Evening {
    fn would_end_the_secret(&self, step: &Step) -> bool {
        let is_latest = self.room.cx.undo.latest().is_some_and(|it| it.name.draws() == [2]);
        match *step {
            Step::Type(_, line) | Step::HostTypes(line) => {
                ["/reveal", "/undo 2"].contains(&line) || (line == "/undo" && is_latest)
            }
            Step::ThereAndBack => is_latest,
            _ => false,
        }
    }

    fn contents_asked_for(&self, step: &Step) -> Option<Reward> {
        let (Step::Type(_, line) | Step::HostTypes(line)) = *step else { return None };
        let cx = &self.room.cx;
        let owner = match line.strip_prefix("/envelope")?.strip_prefix(" for ") {
            Some(name) => cx.people().named(name)?,
            None => cx.person_at(self.guests.get(&self.actor(step)?)?.0.seat)?,
        };
        cx.book.secret()?.reward_of(owner.id)
    }
}

fn rendered(mut event: Event, reader: Option<&Name>, style: Style) -> String {
    if let Event::Envelope(letter) = &mut event {
        letter.code = letter.code.and(EnvelopeCode::parse("zzzzzz"));
    }
    match &mut event {
        Event::Envelopes(list) => {
            list.invitations.iter_mut().for_each(|it| it.1 = EnvelopeCode::parse("zzzzzz").unwrap())
        }
        Event::Notice(crate::event::Notice::InvitationHint(_, code)) => {
            *code = EnvelopeCode::parse("zzzzzz").unwrap()
        }
        _ => {}
    }
    if let Event::Owner { code, .. } = &mut event {
        *code = code.and(crate::input::OwnerCode::parse("zzzzzzzz"));
    }
    let mut out = Vec::new();
    View { style, ..View::default() }.render_for(reader, &event, &mut out);
    String::from_utf8(out).unwrap()
}

/// Seals and the codes of seats are longer than any word.
fn without_hashes(text: &str) -> String {
    let runs =
        text.as_bytes().chunk_by(|a, b| a.is_ascii_alphanumeric() == b.is_ascii_alphanumeric());
    let kept = runs.filter(|run| run.len() < 16 || !run[0].is_ascii_alphanumeric());
    String::from_utf8(kept.flatten().copied().collect()).unwrap()
}

fn style() -> impl Strategy<Value = Style> {
    let views = [(Format::Text, false), (Format::Text, true), (Format::Json, false)];
    (select(&[Lang::Ko, Lang::En][..]), select(views.to_vec()))
        .prop_map(|(lang, (format, color))| Style { lang, format, color, ..Style::default() })
}

#[test]
fn nobody_can_tell_two_secrets_apart_but_by_their_own_envelope() {
    let step = prop_oneof![
        6 => step(),
        2 => (select(&PEOPLE[..]), select(&LINES[..])).prop_map(|(who, line)| Step::Type(who, line)),
        1 => select(&LINES[..]).prop_map(Step::HostTypes),
        1 => select(&PEOPLE[..]).prop_map(Step::Resume),
    ];
    let evenings = (select(&DRAWS[..]), style(), prop::collection::vec(step, 1..80));
    let compared_with_an_envelope = Cell::new(0);
    let outcome = TestRunner::new(seeded(60)).run(&evenings, |(draw, style, steps)| {
        let runs = SECRETS.map(|secret| play(draw, secret, style, &steps));
        let pairs = runs
            .iter()
            .enumerate()
            .flat_map(|(at, one)| runs[..at].iter().map(move |other| (one, other)));
        for (one, other) in pairs.filter(|(one, other)| one.results != other.results) {
            prop_assert!(one.witnesses.keys().eq(other.witnesses.keys()));
            for ((who, here), there) in one.witnesses.iter().zip(other.witnesses.values()) {
                if here.entitled_to == there.entitled_to {
                    let difference = here.sent.iter().zip(&there.sent).find(|(a, b)| a != b);
                    prop_assert_eq!(difference, None, "{} can tell", who);
                    prop_assert_eq!(here.sent.len(), there.sent.len(), "{} can tell", who);
                    compared_with_an_envelope
                        .update(|it| it + usize::from(!here.entitled_to.is_empty()));
                }
            }
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(compared_with_an_envelope.get() >= 20, "{compared_with_an_envelope:?}");
}
