//! The scenarios that only sadari can play, each on a fresh server.

use std::thread::sleep;

use anyhow::Result;

use crate::contender::Contender;
use crate::load::{LOOPS, Order, SMALL_ROOM};
use crate::options::Plan;
use crate::results::{Results, Series};
use crate::rig::{Cost, Rig};
use crate::run::AFTER_JOINING;
use crate::scenario::Scenario;
use crate::server::Limits;

/// The most that a room holds at default settings.
const DEFAULT_ROOM: usize = 10_000;

const USUAL_HEIGHT: usize = 10;
const GREATEST_HEIGHT: usize = 200;

type Play = fn(&mut Solo) -> Result<()>;

/// What measures each group of scenarios.
const PLAYS: [(&[Scenario], Play); 7] = [
    (&[Scenario::Rooms], |solo| solo.small_rooms()),
    (&[Scenario::Churn], |solo| solo.churn()),
    (&[Scenario::SavedJoin], |solo| solo.saved_room()),
    (&[Scenario::Arrive], |solo| solo.arrival()),
    (&[Scenario::Reveals], |solo| solo.own_reveals()),
    (&[Scenario::Receipts, Scenario::History], |solo| solo.receipts()),
    (&[Scenario::Loops], |solo| solo.loops()),
];

pub fn measure(plan: &Plan, results: &mut Results) -> Result<()> {
    let mut solo = Solo { plan, results, largest: plan.largest_room() };
    for (scenarios, play) in PLAYS {
        if scenarios.iter().any(|&scenario| plan.includes(scenario)) {
            plan.progress(scenarios[0].title());
            play(&mut solo)?;
        }
    }
    Ok(())
}

struct Solo<'a> {
    plan: &'a Plan,
    results: &'a mut Results,
    largest: usize,
}

impl Solo<'_> {
    fn small_rooms(&mut self) -> Result<()> {
        let rooms = self.largest / SMALL_ROOM;
        let mut rig = self.start(rooms * SMALL_ROOM, Limits::Lifted)?;
        rig.enter(Order::Join { members: rig.members, rooms })?;
        for repeat in 0..self.plan.repeats {
            let cost = rig.draw(Order::Draw)?;
            self.record(Scenario::Rooms, repeat, &rig, cost)?;
        }
        Ok(())
    }

    fn churn(&mut self) -> Result<()> {
        const STAGES: usize = 4;
        let mut rig = self.start(self.largest, Limits::Lifted)?;
        // Someone stays, or the lobby would vanish and take its leaks with it.
        rig.enter(Order::Join { members: 1, rooms: 1 })?;
        let connections = self.plan.connections.div_ceil(STAGES);
        // Stage 0 is the warm-up.
        for stage in 0..=STAGES {
            rig.run(Order::Churn { connections })?;
            self.results.churn.push((stage * connections, rig.resident_bytes()?));
        }
        Ok(())
    }

    fn saved_room(&mut self) -> Result<()> {
        for repeat in 0..self.plan.repeats {
            let mut rig = self.start(self.largest, Limits::Lifted)?;
            let cost = rig.enter(Order::JoinSaved { members: rig.members })?;
            self.record(Scenario::SavedJoin, repeat, &rig, cost)?;
        }
        Ok(())
    }

    fn arrival(&mut self) -> Result<()> {
        let mut rig = self.start(self.largest.min(DEFAULT_ROOM), Limits::Default)?;
        let cost = rig.enter(Order::Arrive { members: rig.members })?;
        sleep(AFTER_JOINING);
        self.record(Scenario::Arrive, 0, &rig, cost)
    }

    fn own_reveals(&mut self) -> Result<()> {
        for members in [self.largest / 4, self.largest / 2] {
            let mut rig = self.staged(members, Limits::Lifted, USUAL_HEIGHT)?;
            let cost = rig.run(Order::RevealOwn)?;
            rig.draw(Order::RevealAll)?;
            self.record(Scenario::Reveals, 0, &rig, cost)?;
        }
        Ok(())
    }

    fn receipts(&mut self) -> Result<()> {
        let mut rig = self.staged(self.largest / 2, Limits::Lifted, USUAL_HEIGHT)?;
        rig.draw(Order::RevealAll)?;
        for (scenario, order) in [
            (Scenario::Receipts, Order::Receipts),
            (Scenario::History, Order::HistoryDuringReceipts),
        ] {
            let cost = rig.run(order)?;
            self.record(scenario, 0, &rig, cost)?;
        }
        Ok(())
    }

    fn loops(&mut self) -> Result<()> {
        let mut rig = self.staged(self.largest, Limits::Paced, GREATEST_HEIGHT)?;
        rig.draw(Order::RevealAll)?;
        for index in 0..LOOPS.len() {
            let cost = rig.run(Order::Loop { index, guests: self.plan.looping_guests })?;
            self.results.loops.push(cost.elapsed);
        }
        Ok(())
    }

    /// A full room whose ladder is out.
    fn staged(&self, members: usize, limits: Limits, height: usize) -> Result<Rig> {
        let mut rig = self.start(members.max(SMALL_ROOM), limits)?;
        rig.enter(Order::Join { members: rig.members, rooms: 1 })?;
        rig.run(Order::Stage { height })?;
        Ok(rig)
    }

    fn start(&self, members: usize, limits: Limits) -> Result<Rig> {
        Rig::start(self.plan, Contender::Sadari, members, limits)
    }

    fn record(&mut self, scenario: Scenario, repeat: usize, rig: &Rig, cost: Cost) -> Result<()> {
        if self.plan.includes(scenario) {
            let series = Series::new(scenario, rig.members, rig.contender);
            self.results.add(series, repeat, cost);
            self.results.resident.add(series, repeat, rig.bytes_a_member()?);
        }
        Ok(())
    }
}
