//! Random evenings, with the invariants checked after every step.

use proptest::prelude::*;
use proptest::sample::select;

use super::list_lock::stakes;
use super::steps::{PEOPLE, Step, step};
use super::*;
use crate::input::Repeat;
use crate::testing::seeded;

/// Chance alone would seldom get this far.
const OPENINGS: [&str; 6] = [
    "/who",
    "/add b*2,c,d|/pick 2|/lock list",
    "/add b,c,d|/secret santa|/pick",
    "/add b,c,d|/apart b,c|/prizes x*2,y|/next",
    "/add b,c,d|/apart b,c,d|/set save no",
    "/add b,c,d|/pick 2|/redraw a|/redraw b|/redraw c|/redraw d",
];

impl Evening {
    /// Under `/lock list`, whether this step must leave who plays, their odds and their wins alone.
    fn must_keep_stakes(&self, step: &Step) -> bool {
        let is_settled = self.disk.answer == Answer::Stores
            && self.room.activity.ensure_between_rounds().is_ok();
        let is_the_hosts = matches!(step, Step::Type(..) | Step::HostTypes(_) | Step::ThereAndBack)
            && self.actor(step) == self.connected_host();
        let would_lose_a_change = matches!(step, Step::Restart(_)) && self.disk.has_failed;
        self.room.cx.book.rules().list_decides()
            && is_settled
            && !is_the_hosts
            && !would_lose_a_change
    }

    /// Takes the step, and gives whether a line was refused, by the room or by its history.
    fn is_refused(&mut self, step: &Step) -> bool {
        let heard = |evening: &Self| evening.guests.get(&evening.actor(step)?).map(|it| it.1.len());
        let heard_before =
            heard(self).filter(|_| matches!(step, Step::Type(..) | Step::HostTypes(_)));
        let (actor, is_ready) =
            (self.actor(step), self.disk.answer == Answer::Stores && !self.disk.has_failed);
        let outcome = self.take(step);
        let Some((heard, (_, events))) =
            heard_before.zip(actor.and_then(|it| self.guests.get(&it)))
        else {
            return false;
        };
        let is_refusal = |event: &Event| {
            matches!(
                event,
                Event::Error(Fault::CannotKeepApart | Fault::UnknownDraw | Fault::AlreadyVoid)
            )
        };
        is_ready && (outcome.is_err() || events[heard..].iter().any(is_refusal))
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_evening_keeps_its_invariants_and_leaves_nothing(
        steps in prop::collection::vec(step(), 0..120),
        host_key in "(key)?",
        opening in select(&OPENINGS[..]),
    ) {
        let limits = Limits { room_members: 5, ..Limits::default() };
        let mut evening = Evening::with(Config { limits, ..Config::default() }.with("host_key", &host_key).unwrap());
        let opening = [Step::Enter("a", true)].into_iter().chain(opening.split('|').map(Step::HostTypes));
        let goodbyes = PEOPLE.map(|who| Step::Depart(who, Departure::Drops));
        let night = [Step::Disk(Answer::Stores), Step::Wait(1201.0)];
        for step in opening.chain(steps).chain(goodbyes).chain(night) {
            let (book_before, all_before) = (evening.room.cx.book.clone(), evening.all_that_lasts());
            let stakes_before = evening.must_keep_stakes(&step).then(|| stakes(&evening));
            if evening.is_refused(&step) {
                prop_assert_eq!(evening.all_that_lasts(), all_before, "a refused line changes nothing");
            }
            if let Some(before) = stakes_before {
                prop_assert_eq!(stakes(&evening), before, "only the host changes a locked list");
            }
            evening.check_invariants();

            let (ledger, ledger_before) = (evening.room.cx.book.ledger(), book_before.ledger());
            let is_new = |win: &&book::Win| win.draw == evening.disk.draws.len() as u64 && !ledger_before.wins().iter().any(|it| it.draw == win.draw);
            let is_undo = matches!(step, Step::Restart(_) | Step::Type(_, "/undo" | "/redo") | Step::HostTypes("/undo" | "/redo") | Step::Disk(_));
            if book_before.rules().repeat == Repeat::No && !is_undo {
                let winners = ledger_before.sitting_out(Repeat::No);
                prop_assert!(ledger.wins().iter().filter(is_new).all(|win| win.rule != Repeat::No || !winners.contains(&win.winner)), "nobody wins twice");
            }
        }
        prop_assert!(evening.room.is_vacant());
        prop_assert_eq!(evening.room.activity.ensure_between_rounds(), Ok(()), "no round is stuck");
        prop_assert_eq!(evening.room.deadline(), None);
    }
}
