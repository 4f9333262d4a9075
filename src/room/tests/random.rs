//! Random evenings, with the invariants checked after every step.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::select;

use super::list_lock::stakes;
use super::steps::{PEOPLE, Step, step};
use super::*;
use crate::input::Repeat;
use crate::record::Kind;
use crate::room::stored::format::StoredBook;
use crate::testing::seeded;

/// Chance alone would seldom get this far.
const OPENINGS: [&str; 4] = [
    "/who",
    "/add b*2,c,d|/pick 2|/lock list",
    "/add b,c,d|/secret santa|/pick",
    "/add b,c,d|/apart b,c|/prizes x*2,y|/next",
];

impl Evening {
    /// Under `/lock list`, whether this step must leave who plays, their odds and their wins alone.
    fn must_keep_stakes(&self, step: &Step) -> bool {
        let is_settled =
            self.disk.answer == Some(Ok(())) && self.room.activity.ensure_between_rounds().is_ok();
        let is_the_hosts = matches!(step, Step::Type(..) | Step::HostTypes(_))
            && self.actor(step) == self.connected_host();
        let would_lose_a_change = matches!(step, Step::Restart(_))
            && self
                .room
                .cx
                .storage
                .deadline()
                .is_some_and(|due| due <= self.now + Duration::from_secs(5));
        self.room.cx.book.rules().list_decides()
            && is_settled
            && !is_the_hosts
            && !would_lose_a_change
    }

    /// A secret draw has spent its secret long before it is revealed.
    fn is_revealing_a_new_draw(&self) -> bool {
        self.room.activity.current().shown().is_some_and(|it| !it.drawn().purpose().is_secret())
    }

    fn check_invariants(&self) {
        let cx = &self.room.cx;
        let everyone = cx.people().members();
        let names: HashSet<_> = everyone.iter().map(|member| member.name().key()).collect();
        assert_eq!(names.len(), everyone.len(), "names are unique");
        assert_eq!(cx.book.players(), everyone.iter().filter(|it| cx.book.plays(it)).count());
        for member in everyone {
            assert_eq!(member.has_seat(), cx.seats.of(member.id).is_some());
            for name in [member.name()].into_iter().chain(&member.listed_as) {
                assert_eq!(
                    cx.people().named(name.key()),
                    Some(member),
                    "each name is one person's"
                );
            }
        }
        if !self.room.is_confirming() {
            assert_eq!(cx.listeners(), self.guests.len(), "there are no ghosts");
        }
        if cx.host.id().is_some() {
            assert!(cx.host_name().is_some(), "the host is a member");
        } else {
            assert!(
                cx.seats.longest_connected().is_none() || cx.is_guarded(),
                "a connected member has a host"
            );
            let goes_on_alone =
                self.room.is_waiting() || self.room.activity.situation() == Situation::Crossing;
            assert!(self.room.activity.ensure_between_rounds().is_ok() || goes_on_alone);
        }
        if self.room.cx.out.deadline().is_none() && !self.room.is_confirming() {
            for who in self.guests.keys() {
                assert_eq!(self.replayed_roster(who), self.roster(), "{who} knows who is here");
            }
        }
    }

    /// The ledger has every win of the history, from some reset on, and no other.
    fn check_ledger(&self) {
        let kept = stored_book(&self.room);
        let first = kept.wins.first().map_or(u64::MAX, |win| win.draw);
        let mut stored = Vec::new();
        for record in self.disk.draws.iter().filter(|record| record.id >= first && !record.void) {
            let is_forfeited = |name: &str| {
                let mut redraws = self
                    .disk
                    .draws
                    .iter()
                    .filter(|it| !it.void)
                    .filter_map(|it| it.replaces.as_ref());
                redraws.any(|replaced| replaced.id == record.id && replaced.name == name)
            };
            let wins = record
                .outcomes()
                .filter(|(_, reward)| record.kind() == Kind::Prize && !record.is_blank(reward));
            stored.extend(
                wins.map(|(name, reward)| (record.id, reward.to_owned(), is_forfeited(name))),
            );
        }
        let mut in_ledger: Vec<_> =
            kept.wins.iter().map(|win| (win.draw, win.reward.clone(), win.forfeited)).collect();
        stored.sort();
        in_ledger.sort();
        assert_eq!(in_ledger, stored, "the ledger agrees with the history");
        let cx = &self.room.cx;
        let has_name = |win: &book::Win| cx.people().name_of(win.winner).is_some();
        assert!(cx.book.ledger().wins().iter().all(has_name), "every winner has a name");
    }

    /// Once nothing waits to be stored, a room loaded from the disk would store the same again.
    fn check_saved_room(&self) {
        let cx = &self.room.cx;
        let is_settled = self.disk.answer == Some(Ok(()))
            && cx.storage.deadline().is_none_or(|due| due > self.now + Duration::from_secs(5));
        if !cx.book.rules().save || !is_settled {
            return;
        }
        let Found::Room(mut saved) = self.disk.load(self.now) else { panic!("it has no row") };
        saved.age = Duration::ZERO;
        let mut loaded = lobby(Found::Room(saved), &self.config, self.now);
        // A long stop forgets the series, the latest draw and the lock without storing anything.
        if cx.recent.latest().is_none() && !self.room.is_revealing() {
            loaded.cx.recent = draws::Recent::default();
        }
        if cx.book.ledger().series().is_empty() && !self.room.is_revealing() {
            loaded.cx.book.ledger_mut().end_series();
        }
        if cx.seats.is_empty() {
            loaded.cx.book.rules_mut().lock = cx.book.rules().lock;
        } else {
            assert_eq!(
                stored::write_seats(false, &loaded.cx).seats,
                stored::write_seats(false, cx).seats
            );
        }
        assert_eq!(stored_book(&loaded), stored_book(&self.room));
    }
}

fn stored_book(room: &Room) -> StoredBook {
    saving::save(true, true, &room.activity, &room.cx).stored_book().unwrap()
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
        let night = [Step::Disk(Some(Ok(()))), Step::Wait(1201.0)];
        let (mut draws_before_restart, mut spent_before_restart) = (0, 0);
        for step in opening.chain(steps).chain(goodbyes).chain(night) {
            let (book_before, is_restart) = (evening.room.cx.book.clone(), matches!(step, Step::Restart(_)));
            let draws_before = evening.disk.draws.len() as u64 - u64::from(evening.is_revealing_a_new_draw());
            let stakes_before = evening.must_keep_stakes(&step).then(|| stakes(&evening));
            let _ = evening.take(&step);
            if let Some(before) = stakes_before {
                prop_assert_eq!(stakes(&evening), before, "only the host changes a locked list");
            }
            evening.check_invariants();
            evening.check_for_leaks();
            evening.check_ledger();
            evening.check_saved_room();

            let (ledger, secrets) = (evening.room.cx.book.ledger(), &evening.room.cx.secrets);
            let (draws, spent) = (evening.disk.draws.len() as u64, secrets.spent() + u64::from(evening.is_revealing_a_new_draw()));
            if is_restart {
                (draws_before_restart, spent_before_restart) = (draws, spent);
                continue;
            }
            prop_assert!(spent - spent_before_restart >= draws - draws_before_restart, "a secret is renewed when its draw finishes");
            if book_before.rules().repeat == Repeat::No && draws > draws_before {
                let ledger_before = book_before.ledger();
                let new_wins = ledger.wins().get(ledger_before.wins().len()..).unwrap_or_default();
                let winners = ledger_before.sitting_out(Repeat::No);
                prop_assert!(new_wins.iter().all(|win| win.rule != Repeat::No || !winners.contains(&win.winner)), "nobody wins twice");
            }
        }
        prop_assert!(evening.room.is_vacant());
        prop_assert_eq!(evening.room.activity.ensure_between_rounds(), Ok(()), "no round is stuck");
        prop_assert_eq!(evening.room.deadline(), None);
    }
}
