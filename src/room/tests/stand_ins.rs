//! What a host may do who is not the owner.

use proptest::prelude::*;
use proptest::sample::select;
use strum::IntoEnumIterator;

use super::steps::{Step, step};
use super::*;
use crate::input::{CodeDigest, Scope};
use crate::testing::{name, seeded};

/// A week after its owner has typed these lines, with a stand-in and a passing guest inside.
fn left_to_a_stand_in(owners_lines: &str) -> Evening {
    let mut evening = Evening::of(&["owner"]);
    evening.types("owner", &format!("/add Ann,Ben,Cho|/set save yes|/watch|{owners_lines}"));
    evening.restart(WEEK);
    ["Ann", "guest"].iter().for_each(|who| evening.enter(who).unwrap_or_default());
    evening
}

/// What the owner has done, and lines of which a stand-in may type every one.
const FOR_A_STAND_IN: [(&str, &str); 14] = [
    ("/pick 3 x", "/pick|/undo|/redo|/undo 2|/draw x,y*|/next z,y*|/order|/teams 2|/teams 2 new"),
    ("/pick 3 x", "/start|/cancel|/open x,y*|/go|all|/bridge|/cancel|/screen"),
    ("/pick 3 x", "/watch Ben,Cho,guest|/pick y|/play Ben|/redraw Ann|/undo"),
    ("/who", "/secret santa|/envelope for Ben|/reveal|all"),
    ("/who", "/secret x,y*|/undo"),
    ("/who", "/add Dan|/undo|/add|Eve|/end|/add all"),
    ("/who", "/kick guest"),
    ("/who", "/free guest"),
    ("/who", "/host guest"),
    ("/who", "/set|/secret x*|/secret"),
    ("/prizes TV", "/order|/teams 2|/bridge"),
    ("/prizes TV|/next", "/pick coffee"),
    ("/lock list", "/watch Ben|/play all|/pick"),
    ("/secret santa", "/pick"),
];

/// What the owner has done, and lines of which each gets `not_owner`.
const FOR_THE_OWNER: [(&str, &str); 8] = [
    ("/pick 3 x", "/undo 1|/undo all|/reset|/redraw Ben|/kick Ben|/kick all|/free Ben|/add Ben*2"),
    ("/who", "/set repeat no|/set chat no|/set title x|/set envelopes name|/set save no"),
    ("/who", "/lock|/lock list|/unlock|/import|/import prizes|/claim|/claim new"),
    ("/who", "/prizes|/prizes TV|/prizes none|/apart|/apart Ann,Ben|/apart none"),
    ("/secret santa", "/reveal|/undo 1|/envelope for Ben|/free Ben|/kick Ben"),
    (
        "/prizes TV",
        "/next|/pick|/start|/open x,y*|/watch Ben|/add Dan|/add|/kick guest|/free guest",
    ),
    ("/prizes TV|/next", "/pick TV|/draw tv,x*"),
    ("/lock list", "/add Dan|/add all"),
];

#[test]
fn every_command_of_a_host_is_the_owners_or_a_stand_ins() {
    for (owners_lines, lines) in FOR_A_STAND_IN {
        left_to_a_stand_in(owners_lines).types("Ann", lines);
    }
    for (owners_lines, lines) in FOR_THE_OWNER {
        let mut evening = left_to_a_stand_in(owners_lines);
        for line in lines.split('|') {
            assert_eq!(evening.attempt("Ann", line), Err(Fault::NotOwner(name("owner"))), "{line}");
        }
    }
    let lines = FOR_A_STAND_IN.iter().chain(&FOR_THE_OWNER).flat_map(|(_, it)| it.split('|'));
    let tried: Vec<Verb> =
        lines.filter_map(|it| Some(Verb::split(&Line::new(it))?.ok()?.0)).collect();
    let forgotten = Verb::iter().find(|verb| verb.scope() == Scope::Host && !tried.contains(verb));
    assert_eq!(forgotten, None);
}

#[test]
fn a_turn_outlasts_a_dropped_browser_and_a_restart_but_not_leaving() {
    let mut evening = left_to_a_stand_in("/who");
    evening.types("Ann", "/pick|/secret x,y*");
    evening.depart("Ann", Departure::Drops);
    evening.wait(61.0);
    assert_eq!(evening.code_of("guest", "/reveal"), Err("not_owner"));
    assert_eq!(evening.code_of("guest", "/undo"), Err("not_owner"));
    evening.restart(1);
    evening.resume("Ann").unwrap();
    evening.types("Ann", "/reveal|all|/pick");
    evening.depart("Ann", Departure::Leaves);
    evening.wait(1201.0);
    evening.enter("Ann").unwrap();
    for line in ["/undo", "/undo 1"] {
        assert_eq!(evening.code_of("Ann", line), Err("not_owner"));
    }
}

#[test]
fn a_stand_in_is_never_sent_to_a_command_that_is_refused_them() {
    let mut evening = left_to_a_stand_in("/secret santa");
    for line in ["/secret x,y*", "/undo"] {
        let said =
            text_of(&Event::Error(evening.attempt("Ann", line).unwrap_err()), Style::default());
        assert!(
            said.contains("owner 님") && !said.contains("/undo") && !said.contains("/reveal"),
            "{said}"
        );
    }
}

#[test]
fn a_stand_in_sees_no_addresses() {
    let mut evening = left_to_a_stand_in("/who");
    evening.types("Ann", "/who");
    assert!(!evening.sees("Ann", &["guest (참가)"]).contains("0.0.0."));
}

impl Evening {
    /// Each thing that the room and its history keep, as a line.
    fn kept(&self) -> BTreeSet<String> {
        let (book, stored) = (&self.room.cx.book, self.book());
        let listed = book.people().members().into_iter().filter(|it| it.is_listed());
        let mut kept: BTreeSet<_> =
            listed.map(|it| format!("{:?} {}", it.listed_as, it.entry.tickets)).collect();
        kept.extend(book.ledger().standing().map(|it| format!("win {} {}", it.draw, it.won_as)));
        let standing = self.disk.draws.iter().filter(|it| !it.void);
        kept.extend(standing.map(|it| format!("draw {}", it.id)));
        if let Some(sealed) = book.secret() {
            let envelope = |(id, it): (_, &draws::Envelope)| {
                let name = sealed.name_on_envelope(id);
                let opened = it.opened.map(|it| format!("opened {it:?}"));
                [format!("envelope {} {name:?} {:?}", sealed.id(), it.invitation)]
                    .into_iter()
                    .chain(opened)
            };
            kept.extend(
                sealed.holders().flat_map(envelope).chain([format!("secret {}", sealed.id())]),
            );
        }
        let owner = book.owner().map(|it| (&it.home.name, it.code.disclose()));
        let rules = (&stored.rules, &stored.prizes, book.apart().len(), self.disk.reset_mark);
        kept.insert(format!("{owner:?} {rules:?}"));
        kept
    }

    /// The seats that have the host's role, or will get it back by resuming.
    fn seats_with_a_turn(&self) -> Vec<CodeDigest> {
        let inside = &self.room.cx.inside;
        let roles = [inside.host.id(), inside.host.owed()].into_iter().flatten();
        let claims = self.codes.values().map(ResumeCode::digest);
        let claims = claims.filter(|code| inside.seats.claim(code).is_some_and(|it| it.was_host));
        roles.filter_map(|id| Some(inside.seats.of(id)?.code)).chain(claims).collect()
    }
}

/// What the owner leaves behind. They are called `a`, as two of the others are.
const LEFT_BEHIND: [&str; 4] = [
    "/add a,b,d|/pick 2|/secret santa|/envelope",
    "/add d*2|/apart b,d|/prizes x*2,y|/next",
    "/add a,b,c,d|/secret x,y,꽝*|/pick|/lock list",
    "/add d|/set repeat no|/pick",
];

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn without_the_owners_rights_nothing_is_taken_away_or_looked_into(
        steps in prop::collection::vec(step(), 0..120),
        left_behind in select(&LEFT_BEHIND[..]),
    ) {
        let mut evening = Evening::new(&Limits::default());
        evening.enter_as("the owner", Some(name("a")), false).unwrap();
        evening.enter("b").unwrap();
        evening.types("the owner", left_behind);
        evening.depart("the owner", Departure::Leaves);
        evening.events("b");
        let (owners_secret, seat_of_b) = (evening.room.cx.book.secret_id(), evening.codes["b"]);
        let mut before_turn: Vec<(CodeDigest, BTreeSet<String>)> = Vec::new();

        let has_no_key = |step: &Step| !matches!(step, Step::Enter(_, true) | Step::Type(_, "/claim key") | Step::HostTypes("/claim key") | Step::Disk(_));
        for step in steps.into_iter().filter(has_no_key) {
            let (kept, seats) = (evening.kept(), evening.seats_with_a_turn());
            before_turn.retain(|(seat, _)| seats.contains(seat));
            before_turn.extend(seats.into_iter().map(|seat| (seat, kept.clone())));
            let seat = evening.actor(&step).and_then(|who| Some(evening.codes.get(&who)?.digest()));
            let turn = before_turn.iter().find(|(it, _)| Some(*it) == seat);
            let not_theirs = turn.map_or(&kept, |(_, kept)| kept);

            // The turns are stored a moment late, as the seats are.
            evening.wait(if matches!(step, Step::Restart(_)) { 2.0 } else { 0.0 });
            let _ = evening.take(&step);
            let after = evening.kept();
            prop_assert_eq!(kept.difference(&after).find(|it| not_theirs.contains(*it)), None);

            let is_anothers = |id: u64| not_theirs.contains(&format!("secret {id}"));
            for who in Vec::from_iter(evening.guests.keys().cloned()) {
                for event in evening.events(&who) {
                    match event {
                        Event::Envelope(letter) if Some(letter.secret.id) == owners_secret => {
                            prop_assert_eq!(evening.codes[&who], seat_of_b);
                            let reader = evening.guests[&who].0.person.as_ref().unwrap().id;
                            let sealed = evening.room.cx.book.secret().unwrap();
                            prop_assert_eq!(sealed.name_on_envelope(reader), Some(&name("b")));
                        }
                        Event::Envelope(letter) => prop_assert!(!letter.is_handed || !is_anothers(letter.secret.id)),
                        Event::Envelopes(list) => prop_assert!(list.invitations.is_empty() || !is_anothers(list.secret.id)),
                        Event::Owner { code, .. } => prop_assert_eq!(code, None),
                        _ => {}
                    }
                }
            }
        }
    }
}
