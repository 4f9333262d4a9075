//! Random evenings, with the invariants checked after every step.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::testing::seeded;

const PEOPLE: [&str; 5] = ["a", "A", "b", "c", "the screen"];

const LINES: &[&str] = &[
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
    Disk(Option<Result<(), NotStored>>),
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
        1 => select(&[None, Some(Ok(())), Some(Ok(())), Some(Err(NotStored::Failed))][..]).prop_map(Step::Disk),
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
                    .find(|(_, (viewer, _))| Some(viewer.seat) == self.room.cx.members.host_seat());
                host.map(|(who, _)| who.clone())
                    .into_iter()
                    .for_each(|who| drop(self.attempt(&who, line)));
            }
            Step::Wait(seconds) => self.wait(seconds),
            Step::Disk(disk) => {
                self.disk = disk;
                self.drive();
            }
            _ => {}
        }
    }

    fn check_invariants(&self) {
        let members = &self.room.cx.members;
        let roster = members.roster();
        let everyone = roster.in_column_order();
        let names: HashSet<_> = everyone.iter().map(|member| member.name().key()).collect();
        assert_eq!(names.len(), everyone.len(), "names are unique");
        assert_eq!(roster.players(), everyone.iter().filter(|member| member.plays()).count());
        assert_eq!(members.listeners(), self.guests.len(), "there are no ghosts");
        match members.host_id() {
            Some(_) => assert!(members.host().is_some(), "the host is a member"),
            None => {
                assert_eq!(roster.longest_connected(), None, "a connected member has a host");
                assert!(
                    self.room.activity.ensure_between_rounds().is_ok() || self.room.is_storing()
                );
            }
        }
        if self.room.cx.out.deadline().is_none() {
            for who in self.guests.keys() {
                assert_eq!(self.replayed_roster(who), self.roster(), "{who} knows who is here");
            }
        }
        // A secret is renewed exactly when its draw finishes.
        assert_eq!(
            self.room.cx.secrets.spent() + u64::from(self.room.is_revealing()),
            self.stored_draws
        );
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_evening_keeps_its_invariants_and_leaves_nothing(steps in prop::collection::vec(step(), 0..120)) {
        let mut evening = Evening::new(&Limits { room_members: 5, ..Limits::default() });
        let goodbyes = PEOPLE.map(|who| Step::Depart(who, Departure::Drops));
        let night = [Step::Disk(Some(Ok(()))), Step::Wait(1201.0)];
        for step in steps.into_iter().chain(goodbyes).chain(night) {
            evening.take(step);
            evening.check_invariants();
        }
        prop_assert!(evening.room.is_vacant());
        prop_assert_eq!(evening.room.cx.secrets.spent(), evening.stored_draws, "every shown draw finished");
        prop_assert_eq!(evening.room.deadline(), None);
    }
}
