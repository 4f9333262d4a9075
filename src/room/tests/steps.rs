//! What can happen in a random evening.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;

pub const PEOPLE: [&str; 5] = ["a", "A", "b", "c", "the screen"];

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
    "/undo 2",
    "/undo all",
    "/redo",
    "/redraw c",
    "/redraw d",
    "/set save no",
    "/set title t",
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
    "/secret santa",
    "/secret x,y,꽝*",
    "/secret",
    "/envelope",
    "/envelope for d",
    "/reveal",
    "/apart a,b",
    "/apart b,c,d",
    "/apart none",
    "/teams 2 new",
    "/teams of 2",
    "/free d",
];

const ANSWERS: [Answer; 7] = [
    Answer::Stores,
    Answer::Stores,
    Answer::Stores,
    Answer::Stores,
    Answer::Silent,
    Answer::Fails(StorageTrouble::Disk),
    Answer::FailsAfterCommit,
];

#[derive(Clone, Debug)]
pub enum Step {
    Enter(&'static str, bool),
    Resume(&'static str),
    Depart(&'static str, Departure),
    Type(&'static str, &'static str),
    HostTypes(&'static str),
    Wait(f64),
    /// After so many seconds.
    Restart(u64),
    Disk(Answer),
    /// The host types `/undo`, and then `/redo`.
    ThereAndBack,
}

pub fn step() -> impl Strategy<Value = Step> {
    let (person, line) = (|| select(&PEOPLE[..]), || select(LINES));
    prop_oneof![
        3 => (person(), prop::bool::weighted(0.1)).prop_map(|(who, key)| Step::Enter(who, key)),
        1 => person().prop_map(Step::Resume),
        2 => (person(), select(&[Departure::Leaves, Departure::Drops][..])).prop_map(|(who, how)| Step::Depart(who, how)),
        3 => (person(), line()).prop_map(|(who, line)| Step::Type(who, line)),
        10 => line().prop_map(Step::HostTypes),
        1 => select(&[0.3, 61.0, 601.0][..]).prop_map(Step::Wait),
        1 => select(&[1, 601][..]).prop_map(Step::Restart),
        1 => select(&ANSWERS[..]).prop_map(Step::Disk),
        2 => Just(Step::ThereAndBack),
    ]
}

impl Evening {
    /// Who would take this step, if anyone.
    pub(super) fn actor(&self, step: &Step) -> Option<String> {
        match *step {
            Step::Enter(who, _) | Step::Resume(who) | Step::Depart(who, _) | Step::Type(who, _) => {
                Some(who.into())
            }
            Step::HostTypes(_) | Step::ThereAndBack => self.connected_host(),
            Step::Wait(_) | Step::Restart(_) | Step::Disk(_) => None,
        }
    }

    pub(super) fn connected_host(&self) -> Option<String> {
        let seat = self.room.cx.host_seat()?;
        self.guests.iter().find(|(_, (viewer, _))| viewer.seat == seat).map(|(who, _)| who.clone())
    }

    /// Many steps are refused, which is part of the test.
    pub(super) fn take(&mut self, step: &Step) -> Result<(), Fault> {
        let present = self.actor(step).filter(|who| self.guests.contains_key(who));
        match (step, present) {
            (&Step::Enter(who, key), None) => return self.enter_as(who, Name::new(who).ok(), key),
            (Step::Resume(who), _) => return self.resume(who),
            (Step::Type(_, line) | Step::HostTypes(line), Some(who)) => {
                return self.attempt(&who, line);
            }
            (Step::ThereAndBack, Some(who)) => self.check_undo_and_redo(&who),
            (&Step::Depart(_, departure), Some(who)) => self.depart(&who, departure),
            (&Step::Wait(seconds), _) => self.wait(seconds),
            (&Step::Restart(seconds), _) if self.disk.row.is_some() => self.restart(seconds),
            (&Step::Disk(answer), _) => {
                self.disk.answer = answer;
                self.drive();
            }
            _ => {}
        }
        Ok(())
    }
}
