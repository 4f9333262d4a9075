//! Random evenings, with the invariants checked after every step.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::input::Repeat;
use crate::record::Kind;
use crate::room::stored::format::StoredBook;
use crate::testing::seeded;

const PEOPLE: [&str; 5] = ["a", "A", "b", "c", "the screen"];

const LINES: &[&str] = &[
    "/open x,꽝*",
    "/open x,y,꽝*",
    "/go",
    "/go",
    "/go b",
    "1",
    "/bridge 3",
    "U",
    "D",
    "/set repeat no",
    "/set repeat notlast",
    "/set save yes",
    "/reset",
    "/prizes x*2,y",
    "/next",
    "/undo",
    "/undo",
    "/undo 1",
    "/undo all",
    "/redraw a",
    "/redraw b",
    "/pick",
    "/teams 2 mix",
    "/import",
    "/end",
    "/winners",
    "/mine",
    "/name b",
    "/name d",
    "/name e",
    "/watch b",
    "/play all",
    "/kick all",
    "/add b*3",
    "/start",
    "/start",
    "꽝*",
    "꽝*",
    "x,꽝*",
    "",
    "",
    "2",
    "all",
    "a",
    "b",
    "꽝",
    "/cancel",
    "/pick 1",
    "/next y,꽝*",
    "/add",
    "/add b,d",
    "/kick b",
    "/kick d",
    "/host c",
    "/claim key",
    "/watch",
    "/play",
    "/lock",
    "/unlock",
    "/lock list",
    "/free b",
    "/free all",
    "/add all",
    "/set chat no",
    "/name c",
    "/trace",
    "/ladder 1",
    "/resume",
];

#[derive(Clone, Debug)]
enum Step {
    Enter(&'static str, bool),
    Resume(&'static str),
    Depart(&'static str, Departure),
    Type(&'static str, &'static str),
    HostTypes(&'static str),
    Wait(f64),
    /// After so many seconds.
    Restart(u64),
    Disk(Option<Result<(), StorageTrouble>>),
}

fn step() -> impl Strategy<Value = Step> {
    let (person, line) = (|| select(&PEOPLE[..]), || select(LINES));
    prop_oneof![
        3 => (person(), prop::bool::weighted(0.1)).prop_map(|(who, key)| Step::Enter(who, key)),
        1 => person().prop_map(Step::Resume),
        2 => (person(), select(&[Departure::Leaves, Departure::Drops][..])).prop_map(|(who, how)| Step::Depart(who, how)),
        3 => (person(), line()).prop_map(|(who, line)| Step::Type(who, line)),
        10 => line().prop_map(Step::HostTypes),
        1 => select(&[0.3, 61.0, 601.0][..]).prop_map(Step::Wait),
        1 => select(&[1, 601][..]).prop_map(Step::Restart),
        1 => select(&[None, Some(Ok(())), Some(Ok(())), Some(Err(StorageTrouble::Disk))][..]).prop_map(Step::Disk),
    ]
}

impl Evening {
    /// Many steps are refused, which is part of the test.
    fn take(&mut self, step: Step) {
        let is_here = |who: &str| self.guests.contains_key(who);
        match step {
            Step::Enter(who, key) if !is_here(who) => {
                drop(self.enter_as(who, Name::new(who).ok(), key))
            }
            Step::Resume(who) => drop(self.resume(who)),
            Step::Depart(who, departure) if is_here(who) => self.depart(who, departure),
            Step::Type(who, line) if is_here(who) => drop(self.attempt(who, line)),
            Step::HostTypes(line) => {
                let host = self
                    .guests
                    .iter()
                    .find(|(_, (viewer, _))| Some(viewer.seat) == self.room.cx.host_seat());
                host.map(|(who, _)| who.clone())
                    .into_iter()
                    .for_each(|who| drop(self.attempt(&who, line)));
            }
            Step::Wait(seconds) => self.wait(seconds),
            Step::Restart(seconds) if self.disk.row.is_some() => self.restart(seconds),
            Step::Disk(disk) => {
                self.disk.answer = disk;
                self.drive();
            }
            _ => {}
        }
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
    saving::save(0, true, &room.activity, &room.cx).stored_book().unwrap()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_evening_keeps_its_invariants_and_leaves_nothing(
        steps in prop::collection::vec(step(), 0..120),
        host_key in "(key)?",
    ) {
        let limits = Limits { room_members: 5, ..Limits::default() };
        let mut evening = Evening::with(Config { limits, ..Config::default() }.with("host_key", &host_key).unwrap());
        let goodbyes = PEOPLE.map(|who| Step::Depart(who, Departure::Drops));
        let night = [Step::Disk(Some(Ok(()))), Step::Wait(1201.0)];
        let (mut draws_before_restart, mut spent_before_restart) = (0, 0);
        for step in steps.into_iter().chain(goodbyes).chain(night) {
            let (book_before, is_restart) = (evening.room.cx.book.clone(), matches!(step, Step::Restart(_)));
            let draws_before = evening.disk.draws.len() as u64 - u64::from(evening.room.is_revealing());
            evening.take(step);
            evening.check_invariants();
            evening.check_for_leaks();
            evening.check_ledger();
            evening.check_saved_room();

            let (ledger, secrets) = (evening.room.cx.book.ledger(), &evening.room.cx.secrets);
            let (draws, spent) = (evening.disk.draws.len() as u64, secrets.spent() + u64::from(evening.room.is_revealing()));
            if is_restart {
                (draws_before_restart, spent_before_restart) = (draws, spent);
                continue;
            }
            prop_assert_eq!(spent - spent_before_restart, draws - draws_before_restart, "a secret is renewed exactly when its draw finishes");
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
