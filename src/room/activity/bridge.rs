//! The bridge game, with everyone watching and the connected players walking in turn.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::{Activity, Next, chat};
use crate::event::{Cancellation, Event, Fault, Few, Last, Notice, Prompt, Situation};
use crate::game::{Bridge, BridgeGame, BridgeLength, Dice, Name, Progress, Step};
use crate::input::{Line, answer};
use crate::room::ids::{Badge, SeatId, Viewer};
use crate::room::state::{Context, Voice};
use crate::room::steps::Change;

const STEP_TIME: Duration = Duration::from_secs(30);

pub struct Crossing {
    game: BridgeGame,
    length: BridgeLength,
    order: Vec<Badge>,
    /// The walker's place in `order`.
    turn: usize,
    until: Instant,
    /// The places of those who have let their time run out since the last step.
    silent: HashSet<usize>,
    /// The map that was last shown, which the game forgets when the turn passes.
    last_map: Vec<Step>,
    /// Whoever took the last step.
    last_walker: Option<Name>,
}

impl Crossing {
    pub fn propose(length: BridgeLength, cx: &Context) -> Result<Next, Fault> {
        let mut walkers = cx.people().members();
        walkers.retain(|member| {
            cx.book.plays(member) && cx.inside.seats.connection(member.id).is_some()
        });
        let mut order: Vec<Badge> = walkers.iter().map(|member| member.badge()).collect();

        if order.is_empty() {
            return Err(Fault::NoWalkers);
        }
        let mut dice = Dice::new(&cx.past.secrets.for_a_game());
        let bridge = Bridge::new(length, cx.setup.bridge_pattern.as_ref(), &mut dice);
        order.sort_by_cached_key(|_| lot(&mut dice));
        let crossing = Self {
            game: BridgeGame::new(bridge),
            length,
            order,
            turn: 0,
            until: cx.now + STEP_TIME,
            silent: HashSet::new(),
            last_map: Vec::new(),
            last_walker: None,
        };
        Ok(Next::begin(crossing).with(Change::BeginGame))
    }

    fn walker(&self) -> &Name {
        &self.order[self.turn].name
    }

    fn seat(&self, place: usize, cx: &Context) -> Option<SeatId> {
        cx.inside.seats.connection(self.order[place].id)
    }

    fn started(&self) -> Event {
        let names: Vec<Name> = self.order.iter().map(|walker| walker.name.clone()).collect();
        Event::BridgeStarted { order: Few::of_players(&names), length: self.length.cells() }
    }

    fn seconds_left(&self, cx: &Context) -> u64 {
        self.until.saturating_duration_since(cx.now).as_secs()
    }

    fn turn_event(&self, fall: Option<(Name, Vec<Step>)>, cx: &Context) -> Event {
        let (name, attempt) = (self.walker().clone(), self.game.attempts());
        Event::Turn { name, attempt, seconds: self.seconds_left(cx), fall }
    }

    fn map(&self, cx: &Context) -> Event {
        let (steps, walker) = (self.game.steps().to_vec(), Some(self.walker().clone()));
        Event::Bridge { steps, walker, seconds: Some(self.seconds_left(cx)) }
    }

    fn call_walker(&self, cx: &mut Voice) {
        cx.tell_everyone(self.turn_event(None, cx));
        self.ask_walker(cx);
    }

    fn ask_walker(&self, cx: &mut Voice) {
        if let Some(seat) = self.seat(self.turn, cx) {
            cx.tell(seat, Event::Prompt(Prompt::Move));
        }
    }

    /// To the next who is connected and has not just been silent. If there is nobody, it ends.
    fn pass_turn(&mut self, cx: &mut Voice) -> Next {
        let mut places = (1..=self.order.len()).map(|ahead| (self.turn + ahead) % self.order.len());
        let next =
            places.find(|&place| self.seat(place, cx).is_some() && !self.silent.contains(&place));
        let Some(next) = next else { return self.conclude(cx) };
        self.turn = next;
        self.until = cx.now + STEP_TIME;
        self.game.retry();
        self.call_walker(cx);
        Next::stay()
    }

    fn conclude(&self, cx: &mut Voice) -> Next {
        let success = self.game.progress() == Progress::Crossed;
        let (attempts, walker) = (self.game.attempts(), success.then(|| self.walker().clone()));
        let last = Last::Bridge { success, attempts, name: walker.clone() };
        cx.tell_everyone(Event::BridgeResult {
            steps: self.last_map.clone(),
            success,
            attempts,
            walker,
        });
        Next::idle().with(Change::End(last))
    }
}

/// A number to sort the walkers by. Seeded orders depend on these 64 flips, the first the highest.
fn lot(dice: &mut Dice) -> u64 {
    (0..64).fold(0, |lot, _| 2 * lot + u64::from(dice.flip()))
}

impl Activity for Crossing {
    fn situation(&self) -> Situation {
        Situation::Crossing
    }

    fn begin(&mut self, cx: &mut Voice) -> Next {
        cx.tell_everyone(self.started());
        cx.notify_everyone(Notice::BridgeHint);
        cx.tell_everyone(Event::Gap);
        self.call_walker(cx);
        Next::stay()
    }

    fn is_lost_by_a_stop(&self) -> bool {
        true
    }

    fn prompts(&self, cx: &Context) -> Vec<(SeatId, Prompt)> {
        Vec::from_iter(self.seat(self.turn, cx).map(|seat| (seat, Prompt::Move)))
    }

    fn line(&mut self, who: &Viewer, line: &Line, cx: &mut Voice) -> Result<Next, Fault> {
        if self.seat(self.turn, cx) != Some(who.seat) {
            return chat(who, line, cx);
        }
        self.game.step(answer::side_in_room(line)?);
        self.last_map = self.game.steps().to_vec();
        self.last_walker = Some(self.walker().clone());
        self.until = cx.now + STEP_TIME;
        self.silent.clear();
        cx.tell_everyone(self.map(cx));
        cx.tell_everyone(Event::Gap);
        Ok(match self.game.progress() {
            Progress::Crossed => self.conclude(cx),
            Progress::Fell => self.pass_turn(cx),
            Progress::Crossing => {
                self.ask_walker(cx);
                Next::stay()
            }
        })
    }

    fn interrupt(&mut self, reason: Cancellation, cx: &mut Voice) -> Next {
        if reason == Cancellation::HostChanged { Next::stay() } else { self.conclude(cx) }
    }

    fn deadline(&self) -> Option<Instant> {
        Some(self.until)
    }

    fn tick(&mut self, cx: &mut Voice) -> Next {
        // A phone whose connection has dropped gets the rest of its time to come back.
        if cx.inside.seats.of(self.order[self.turn].id).is_none() {
            return self.pass_turn(cx);
        }
        if cx.now < self.until {
            return Next::stay();
        }
        self.silent.insert(self.turn);
        cx.notify_everyone(Notice::TurnMissed(self.walker().clone()));
        self.pass_turn(cx)
    }

    fn recap(&self, _: &Viewer, cx: &Context) -> Option<Vec<Event>> {
        let has_fallen = self.last_map.last().is_some_and(|step| !step.held);
        let fall =
            self.last_walker.clone().filter(|_| has_fallen).map(|it| (it, self.last_map.clone()));
        let mut events = vec![self.started(), self.turn_event(fall, cx)];
        if !self.game.steps().is_empty() {
            events.push(self.map(cx));
        }
        Some(events)
    }
}
