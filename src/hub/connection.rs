//! The one loop that every connection runs, whichever door it came through.
//!
//! Lines are handled one at a time, each with its full answer. An idle member costs little more
//! than this future, so it polls its few sources by hand, and each rare wait in it is boxed.

use std::future::poll_fn;
use std::net::IpAddr;
use std::sync::Arc;
use std::task::{Context, Poll};

use futures_util::FutureExt;
use tokio::task::coop;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::effort::Effort;
use super::pacer::Pacer;
use super::session::{Session, Then};
use super::slot::Slot;
use super::wire::Ending;
use super::{Arrival, Door, Hub};
use crate::config::Start;
use crate::dialogue::{Conversation, Handled, Services};
use crate::event::{Event, Fault, Parting};
use crate::input::{Input, Verb};

pub struct Connection<D> {
    session: Session<D>,
    pacer: Pacer,
    /// Outside rooms: gives the last words, when idling or a shutdown ends the visit.
    /// In a room, nobody idles and a shutdown comes through the feed.
    visit_end: Slot<Event>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Next {
    Step,
    Send,
}

impl<D: Door> Connection<D> {
    pub fn new(hub: Arc<Hub>, door: D, address: IpAddr) -> Self {
        let session = Session::new(hub, door, address);
        Self { session, pacer: Pacer::new(), visit_end: Slot::empty() }
    }

    pub async fn run(&mut self, start: Start) {
        let mut conversation = Conversation::open(start, &mut self.session);
        self.restart_idle_time();
        let ending = loop {
            let next = poll_fn(|cx| self.poll_step(cx, &mut conversation)).await;
            if next == Next::Send
                && let Err(ending) = self.session.send().await
            {
                break ending;
            }
            if self.session.is_closing() {
                break Ending::Orderly;
            }
            // Lines already read need no I/O, and would otherwise never let another task run.
            coop::consume_budget().await;
        };
        Box::pin(self.session.finish(ending)).await;
    }

    /// Does the first thing that is ready. Input comes before news, so that a busy room cannot keep
    /// its host from being heard. News cannot starve in turn, because every input also catches up.
    fn poll_step(&mut self, cx: &mut Context<'_>, conversation: &mut Conversation) -> Poll<Next> {
        if let Poll::Ready(last_words) = self.visit_end.poll(cx) {
            self.session.say(last_words);
            self.session.stop_reading();
        } else if let Poll::Ready(then) = self.session.poll_pause(cx) {
            match then {
                Then::ReadOn => self.session.catch_up(),
                Then::Say(event) => self.answer_lookup(event),
                Then::Refuse(fault) => conversation.refuse(fault, &mut self.session),
                Then::Handle(input) => self.handle(input, conversation),
            }
        } else if let Poll::Ready(arrival) = self.session.poll_input(cx) {
            match arrival {
                Arrival::Input(input) => self.handle(input, conversation),
                Arrival::Person(input) => {
                    self.session.greet_person();
                    self.handle(input, conversation);
                }
                Arrival::Signal => self.session.catch_up(),
                Arrival::End => self.session.stop_reading(),
            }
        } else {
            return self.session.poll_output(cx).map(|()| Next::Send);
        }
        Poll::Ready(Next::Step)
    }

    fn handle(&mut self, input: Input, conversation: &mut Conversation) {
        let rate = self.rate_for(&input, conversation);
        if let Some(turn) = rate.and_then(|rate| self.pacer.delay(rate)) {
            self.session.pause_for(sleep_until(turn).map(|()| Then::Handle(input)));
            return;
        }
        let verb = verb_of(&input);
        if verb.is_some_and(is_question)
            && let Some(turn) = self.session.effort().and_then(Effort::turn)
        {
            self.session.pause_for(sleep_until(turn).map(|()| Then::Handle(input)));
            return;
        }
        let start = Instant::now();
        match conversation.handle(&input, &mut self.session) {
            Handled::Accepted => {
                rate.into_iter().for_each(|rate| self.pacer.charge(rate));
                verb.into_iter().for_each(|verb| self.session.note_use(verb));
            }
            Handled::Refused => {}
            Handled::NeedsRoom(room) => self.session.load_room(room, input),
        }
        self.session.catch_up();
        self.charge_room(start);
        self.restart_idle_time();
    }

    fn answer_lookup(&mut self, answer: Event) {
        if let Some(turn) = self.session.effort().and_then(Effort::turn) {
            self.session.pause_for(sleep_until(turn).map(|()| Then::Say(answer)));
            return;
        }
        let start = Instant::now();
        self.session.say(answer);
        self.charge_room(start);
    }

    fn charge_room(&mut self, start: Instant) {
        let rest = self.session.effort().and_then(|effort| effort.charge(start.elapsed()));
        if let Some(rest) = rest
            && !self.session.is_paused()
        {
            self.session.pause_for(sleep(rest).map(|()| Then::ReadOn));
        }
    }

    /// How many lines like this one may go in a second, if there is a limit.
    fn rate_for(&self, input: &Input, conversation: &Conversation) -> Option<u32> {
        let rate = self.session.config().limits.broadcasts_per_second?;
        let Input::Line(line) = input else { return None };
        conversation.is_paced(line, &self.session).then_some(rate)
    }

    fn restart_idle_time(&mut self) {
        self.visit_end = Slot::empty();
        if !self.session.is_in_room() {
            self.visit_end.set(idle_or_shut_down(Arc::clone(self.session.hub())));
        }
    }
}

fn verb_of(input: &Input) -> Option<Verb> {
    let Input::Line(line) = input else { return None };
    Verb::split(line)?.ok().map(|(verb, _)| verb)
}

/// A command that nothing else paces. Chat, the host's commands and `/ping` never queue behind these.
fn is_question(verb: Verb) -> bool {
    !verb.is_paced() && verb != Verb::Ping
}

async fn idle_or_shut_down(hub: Arc<Hub>) -> Event {
    let shutdown = hub.shutdown.cancelled();
    match hub.config.limits.idle {
        Some(idle) => {
            if timeout(idle, shutdown).await.is_err() {
                return Event::Error(Fault::Idle { seconds: idle.as_secs() });
            }
        }
        None => shutdown.await,
    }
    Event::Bye(Parting::Shutdown)
}
