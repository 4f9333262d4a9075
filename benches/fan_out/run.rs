//! Who does what when. The servers are all up at once and take turns round by round, so that a
//! noisy moment falls on each of them alike.

use std::thread::sleep;
use std::time::Duration;

use anyhow::Result;

use crate::load::Order;
use crate::options::Plan;
use crate::results::{Results, Series};
use crate::rig::{Cost, Rig};
use crate::scenario::Scenario;
use crate::server::Limits;
use crate::solo;

type Turn = fn(&mut Rig) -> Result<Cost>;

/// What a crowd that is already in can do, in the order of each repeat.
const TURNS: [(Scenario, Turn); 4] = [
    (Scenario::Chat, |rig| rig.run(Order::Say { lines: 1 })),
    (Scenario::Draw, |rig| rig.draw(Order::Draw)),
    (Scenario::Ping, |rig| rig.draw(Order::PingDuringDraw)),
    (Scenario::Burst, |rig| rig.run(Order::Say { lines: 100 })),
];

/// Long enough for sadari's last announcement, and too short for Redis to trim its buffers.
pub const AFTER_JOINING: Duration = Duration::from_secs(1);

pub fn measure(plan: &Plan) -> Result<Results> {
    let mut run = Run { plan, results: Results::default() };
    run.full_rooms()?;
    run.coming_and_going()?;
    solo::measure(plan, &mut run.results)?;
    Ok(run.results)
}

struct Run<'a> {
    plan: &'a Plan,
    results: Results,
}

impl Run<'_> {
    /// Memory first, while the servers are fresh, and then everything in [`TURNS`]. Every size is
    /// up at once too, so that the sizes of one repeat can be compared.
    fn full_rooms(&mut self) -> Result<()> {
        let plan = self.plan;
        let turns: Vec<_> = TURNS.into_iter().filter(|&(it, _)| plan.includes(it)).collect();
        if turns.is_empty() && !Scenario::MEMORY.iter().any(|&it| plan.includes(it)) {
            return Ok(());
        }
        plan.progress("filling the rooms");
        let mut rigs = Vec::new();
        for &members in &plan.sizes {
            rigs.extend(self.start_all(members)?);
        }
        self.fill(&mut rigs)?;
        // One round that does not count grows the buffers on both sides.
        for &(scenario, turn) in &turns {
            for rig in rigs.iter_mut().filter(|rig| scenario.suits(rig.contender)) {
                turn(rig)?;
            }
        }
        for repeat in 0..plan.repeats {
            for &(scenario, turn) in &turns {
                self.progress_of(scenario.title(), repeat);
                for rivals in rigs.chunks_mut(plan.contenders.len()) {
                    self.take_turns(rivals, (scenario, turn), repeat)?;
                }
            }
        }
        Ok(())
    }

    fn take_turns(
        &mut self,
        rivals: &mut [Rig],
        (scenario, turn): (Scenario, Turn),
        repeat: usize,
    ) -> Result<()> {
        for _ in 0..self.plan.rounds(scenario) {
            for rig in rivals.iter_mut().filter(|rig| scenario.suits(rig.contender)) {
                let cost = turn(rig)?;
                self.record(scenario, repeat, rig, cost);
            }
            // So that nobody always goes first.
            rivals.rotate_left(1);
        }
        Ok(())
    }

    fn fill(&mut self, rigs: &mut [Rig]) -> Result<()> {
        for rig in rigs.iter_mut() {
            rig.run(Order::Join { members: rig.members, rooms: 1 })?;
            if self.plan.includes(Scenario::EarlyMemory) {
                sleep(AFTER_JOINING);
                self.weigh(Scenario::EarlyMemory, rig)?;
            }
        }
        sleep(self.plan.settling());
        if self.plan.includes(Scenario::Memory) {
            for rig in rigs.iter() {
                self.weigh(Scenario::Memory, rig)?;
            }
        }
        rigs.iter_mut().try_for_each(|rig| rig.run(Order::RollCall).map(drop))
    }

    fn weigh(&mut self, scenario: Scenario, rig: &Rig) -> Result<()> {
        let each = rig.bytes_a_member()?;
        self.results.figures.add(Series::new(scenario, rig.members, rig.contender), 0, each);
        Ok(())
    }

    /// Every round has fresh servers. That is what a real crowd meets, and their new ports keep
    /// the last round's connections, still in TIME_WAIT, out of the way.
    fn coming_and_going(&mut self) -> Result<()> {
        let plan = self.plan;
        if !plan.includes(Scenario::Join) && !plan.includes(Scenario::Leave) {
            return Ok(());
        }
        let rounds = plan.rounds(Scenario::Join);
        for round in 0..plan.repeats * rounds {
            let repeat = round / rounds;
            self.progress_of("everyone joins and leaves", repeat);
            for &members in &plan.sizes {
                let mut rigs = self.start_all(members)?;
                rigs.rotate_left(round % plan.contenders.len());
                for rig in &mut rigs {
                    let joining = rig.enter(Order::Join { members, rooms: 1 })?;
                    let leaving = rig.run(Order::Leave)?;
                    // A newcomer must find the room empty.
                    rig.enter(Order::Join { members: 1, rooms: 1 })?;
                    self.record(Scenario::Join, repeat, rig, joining);
                    self.record(Scenario::Leave, repeat, rig, leaving);
                }
            }
        }
        Ok(())
    }

    fn start_all(&self, members: usize) -> Result<Vec<Rig>> {
        let start = |&contender| Rig::start(self.plan, contender, members, Limits::Lifted);
        self.plan.contenders.iter().map(start).collect()
    }

    fn record(&mut self, scenario: Scenario, repeat: usize, rig: &Rig, cost: Cost) {
        if self.plan.includes(scenario) {
            self.results.add(Series::new(scenario, rig.members, rig.contender), repeat, cost);
        }
    }

    fn progress_of(&self, what: &str, repeat: usize) {
        self.plan.progress(&format!("{what}, repeat {} of {}", repeat + 1, self.plan.repeats));
    }
}
