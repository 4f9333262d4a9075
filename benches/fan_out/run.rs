//! Who does what when. The servers are all up at once and take turns round by round, so that a
//! noisy moment falls on each of them alike.

use std::thread::sleep;

use anyhow::Result;

use crate::contender::Contender;
use crate::load::{Order, SMALL_ROOM};
use crate::options::Plan;
use crate::results::{Results, Series};
use crate::rig::{Cost, Rig};
use crate::scenario::Scenario;

type Turn = fn(&mut Rig) -> Result<Cost>;

/// What a crowd that is already in can do, in the order of each repeat.
const TURNS: [(Scenario, Turn); 4] = [
    (Scenario::Chat, |rig| rig.run(Order::Say { lines: 1 })),
    (Scenario::Draw, |rig| draw(rig, Order::Draw)),
    (Scenario::Ping, |rig| draw(rig, Order::PingDuringDraw)),
    (Scenario::Burst, |rig| rig.run(Order::Say { lines: 100 })),
];

pub fn measure(plan: &Plan) -> Result<Results> {
    let mut run = Run { plan, members: 0, results: Results::default() };
    for &members in &plan.sizes {
        run.members = members;
        run.full_room()?;
        run.coming_and_going()?;
    }
    if plan.includes(Scenario::Rooms) {
        run.small_rooms()?;
    }
    if plan.includes(Scenario::Churn) {
        run.churn()?;
    }
    Ok(run.results)
}

struct Run<'a> {
    plan: &'a Plan,
    members: usize,
    results: Results,
}

impl Run<'_> {
    /// Memory first, while the servers are fresh, and then everything in [`TURNS`].
    fn full_room(&mut self) -> Result<()> {
        let turns: Vec<_> =
            TURNS.into_iter().filter(|&(scenario, _)| self.plan.includes(scenario)).collect();
        if turns.is_empty() && !self.plan.includes(Scenario::Memory) {
            return Ok(());
        }
        self.progress("filling the room");
        let mut rigs = self.start_all()?;
        self.fill(&mut rigs)?;
        // One round that does not count grows the buffers on both sides.
        for &(scenario, turn) in &turns {
            for rig in rigs.iter_mut().filter(|rig| scenario.suits(rig.contender)) {
                turn(rig)?;
            }
        }
        for repeat in 0..self.plan.repeats {
            for &(scenario, turn) in &turns {
                self.progress_of(scenario.title(), repeat);
                for _ in 0..self.plan.rounds(scenario) {
                    for rig in rigs.iter_mut().filter(|rig| scenario.suits(rig.contender)) {
                        self.record(scenario, repeat, rig.contender, turn(rig)?);
                    }
                    // So that nobody always goes first.
                    rigs.rotate_left(1);
                }
            }
        }
        Ok(())
    }

    fn fill(&mut self, rigs: &mut [Rig]) -> Result<()> {
        let empty = rigs.iter().map(Rig::resident_bytes).collect::<Result<Vec<_>>>()?;
        for rig in rigs.iter_mut() {
            rig.run(Order::Join { members: self.members, rooms: 1 })?;
        }
        sleep(self.plan.settling());
        if self.plan.includes(Scenario::Memory) {
            for (rig, empty) in rigs.iter().zip(empty) {
                let each = rig.resident_bytes()?.saturating_sub(empty) as f64 / self.members as f64;
                let series = Series::new(Scenario::Memory, self.members, rig.contender);
                self.results.figures.add(series, 0, each);
            }
        }
        rigs.iter_mut().try_for_each(|rig| rig.run(Order::RollCall).map(drop))
    }

    /// Every round has fresh servers. That is what a real crowd meets, and their new ports keep
    /// the last round's connections, still in TIME_WAIT, out of the way.
    fn coming_and_going(&mut self) -> Result<()> {
        if !self.plan.includes(Scenario::Join) && !self.plan.includes(Scenario::Leave) {
            return Ok(());
        }
        let rounds = self.plan.rounds(Scenario::Join);
        for repeat in 0..self.plan.repeats {
            self.progress_of("everyone joins and leaves", repeat);
            for round in 0..rounds {
                let mut rigs = self.start_all()?;
                rigs.rotate_left((repeat * rounds + round) % self.plan.contenders.len());
                for rig in &mut rigs {
                    let joining = enter(rig, self.members, 1)?;
                    let leaving = rig.run(Order::Leave)?;
                    // A newcomer must find the room empty.
                    enter(rig, 1, 1)?;
                    self.record(Scenario::Join, repeat, rig.contender, joining);
                    self.record(Scenario::Leave, repeat, rig.contender, leaving);
                }
            }
        }
        Ok(())
    }

    fn small_rooms(&mut self) -> Result<()> {
        let rooms = self.members / SMALL_ROOM;
        let mut rig = self.start(Contender::Sadari)?;
        enter(&mut rig, rooms * SMALL_ROOM, rooms)?;
        for repeat in 0..self.plan.repeats {
            self.progress_of(Scenario::Rooms.title(), repeat);
            for _ in 0..self.plan.rounds(Scenario::Rooms) {
                self.record(Scenario::Rooms, repeat, rig.contender, draw(&mut rig, Order::Draw)?);
            }
        }
        Ok(())
    }

    fn churn(&mut self) -> Result<()> {
        const STAGES: usize = 4;
        self.progress(Scenario::Churn.title());
        let mut rig = self.start(Contender::Sadari)?;
        // Someone stays, or the lobby would vanish and take its leaks with it.
        enter(&mut rig, 1, 1)?;
        let connections = self.plan.connections.div_ceil(STAGES);
        // Stage 0 is the warm-up.
        for stage in 0..=STAGES {
            rig.run(Order::Churn { connections })?;
            self.results.churn.push((stage * connections, rig.resident_bytes()?));
        }
        Ok(())
    }

    fn start(&self, contender: Contender) -> Result<Rig> {
        Rig::start(contender, self.members, self.plan.cores)
    }

    fn start_all(&self) -> Result<Vec<Rig>> {
        self.plan.contenders.iter().map(|&contender| self.start(contender)).collect()
    }

    fn record(&mut self, scenario: Scenario, repeat: usize, contender: Contender, cost: Cost) {
        if self.plan.includes(scenario) {
            self.results.add(Series::new(scenario, self.members, contender), repeat, cost);
        }
    }

    fn progress(&self, what: &str) {
        eprintln!("{:?}, {} members: {what}", self.plan.cores, self.members);
    }

    fn progress_of(&self, what: &str, repeat: usize) {
        self.progress(&format!("{what}, repeat {} of {}", repeat + 1, self.plan.repeats));
    }
}

fn enter(rig: &mut Rig, members: usize, rooms: usize) -> Result<Cost> {
    let cost = rig.run(Order::Join { members, rooms })?;
    rig.run(Order::RollCall)?;
    Ok(cost)
}

fn draw(rig: &mut Rig, order: Order) -> Result<Cost> {
    let cost = rig.run(order)?;
    rig.run(Order::CheckDraw)?;
    Ok(cost)
}
