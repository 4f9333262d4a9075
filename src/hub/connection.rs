//! The one loop that every connection runs, whichever door it came through.
//!
//! Lines are handled one at a time, each with its full answer. Output gathers in an outbox until
//! there is nothing more to do at once, and then leaves in one write. Nothing is read during that
//! write, so a client that does not read its answers simply stops being read.
//!
//! An idle member costs little more than this future, so each rare wait in it is boxed.

use std::future::{pending, poll_fn};
use std::net::IpAddr;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tokio::task::{coop, yield_now};
use tokio::time::{sleep, sleep_until, timeout};

use super::membership::{Eviction, Membership};
use super::pacer::Pacer;
use super::session::{Session, Then};
use super::{Arrival, Door, Hub};
use crate::config::Start;
use crate::dialogue::{Conversation, Venue};
use crate::event::{Event, Fault, Parting};
use crate::input::Input;
use crate::room::Departure;

/// The outbox is sent when it holds this much, even if more could be added.
const BATCH_BYTES: usize = 64 << 10;

/// How long a client may take to accept one outbox.
const WRITE_TIMEOUT: Duration = Duration::from_secs(120);

/// How long the last words are offered to a client that has already been too slow.
const LAST_CHANCE: Duration = Duration::from_secs(5);

/// How long input is drained after the last byte is sent.
const LINGER: Duration = Duration::from_secs(5);

pub struct Connection<D> {
    session: Session<D>,
    pacer: Pacer,
    /// Outside rooms: the last words, when idling or a shutdown ends the visit.
    /// In a room, nobody idles and a shutdown comes through the feed.
    curfew: Option<BoxFuture<'static, Event>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Next {
    Step,
    Send,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ending {
    /// Everything said is still to be sent.
    Orderly,
    TooSlow,
    Lost,
}

impl<D: Door> Connection<D> {
    pub fn new(hub: Arc<Hub>, door: D, address: IpAddr) -> Self {
        Self { session: Session::new(hub, door, address), pacer: Pacer::new(), curfew: None }
    }

    pub async fn run(&mut self, start: Start) {
        tracing::debug!(address = %self.session.address, "connected");
        let mut conversation = Conversation::open(start, &mut self.session);
        self.reset_curfew();
        let ending = loop {
            let next = poll_fn(|cx| self.poll_step(cx, &mut conversation)).await;
            if next == Next::Send
                && let Err(ending) = self.send().await
            {
                break ending;
            }
            if self.session.is_closing {
                break Ending::Orderly;
            }
            // Lines already read need no I/O, and would otherwise never let another task run.
            coop::consume_budget().await;
        };
        Box::pin(self.close(ending)).await;
    }

    /// Does the first thing that is ready. Input comes before news, so that a busy room cannot keep
    /// its host from being heard. News cannot starve in turn, because every input also catches up.
    fn poll_step(&mut self, cx: &mut Context<'_>, conversation: &mut Conversation) -> Poll<Next> {
        let session = &mut self.session;
        if let Poll::Ready(last_words) = poll_slot(&mut self.curfew, cx) {
            session.say(last_words);
            session.is_closing = true;
        } else if let Poll::Ready(then) = poll_slot(&mut session.hold, cx) {
            match then {
                Then::ReadOn => session.catch_up(),
                Then::Say(event) => session.say(event),
                Then::Refuse(fault) => conversation.refuse(fault, session),
                Then::Handle(input) => self.handle(input, conversation),
            }
        } else if session.hold.is_none()
            && session.outbox.len() < BATCH_BYTES
            && let Poll::Ready(arrival) = session.door.poll_receive(cx, &mut session.outbox)
        {
            match arrival {
                Arrival::Input(input) => self.handle(input, conversation),
                Arrival::Signal => session.catch_up(),
                Arrival::End => session.is_closing = true,
            }
        } else {
            return self.poll_output(cx).map(|()| Next::Send);
        }
        Poll::Ready(Next::Step)
    }

    /// Ready when there are answers to send, or else news.
    fn poll_output(&mut self, cx: &Context<'_>) -> Poll<()> {
        let session = &mut self.session;
        if session.outbox.is_empty() {
            let view = session.view();
            let Some(membership) = &session.membership else { return Poll::Pending };
            let may_stay = ready!(membership.poll_news(cx, view, &mut session.outbox, BATCH_BYTES));
            session.is_closing |= !may_stay;
        }
        Poll::Ready(())
    }

    fn handle(&mut self, input: Input, conversation: &mut Conversation) {
        let rate = self.session.hub.config.limits.broadcasts_per_second.filter(
            |_| matches!(&input, Input::Line(line) if conversation.is_paced(line, &self.session)),
        );
        if let Some(turn) = rate.and_then(|rate| self.pacer.delay(rate)) {
            self.session.hold = Some(sleep_until(turn).map(|()| Then::Handle(input)).boxed());
            return;
        }
        let was_accepted = conversation.handle(input, &mut self.session);
        if let Some(rate) = rate.filter(|_| was_accepted) {
            self.pacer.charge(rate);
        }
        self.session.catch_up();
        self.reset_curfew();
    }

    fn reset_curfew(&mut self) {
        self.curfew = self.session.membership.is_none().then(|| {
            let hub = Arc::clone(&self.session.hub);
            async move {
                match hub.config.limits.idle {
                    Some(idle) if timeout(idle, hub.shutdown.cancelled()).await.is_err() => {
                        return Event::Error(Fault::Idle { seconds: idle.as_secs() });
                    }
                    _ => hub.shutdown.cancelled().await,
                }
                Event::Bye(Parting::Shutdown)
            }
            .boxed()
        });
    }

    async fn send(&mut self) -> Result<(), Ending> {
        let Session { hub, door, outbox, membership, .. } = &mut self.session;
        let was_full = outbox.len() >= BATCH_BYTES;
        let mut stall = None;
        poll_fn(|cx| match door.poll_send(cx, outbox) {
            Poll::Ready(sent) => Poll::Ready(sent.map_err(|_| Ending::Lost)),
            Poll::Pending => {
                let stall =
                    stall.get_or_insert_with(|| Box::pin(stalled(hub, membership.as_ref())));
                stall.poll_unpin(cx).map(Err)
            }
        })
        .await?;
        // An idle connection should hold no buffer.
        *outbox = Vec::new();
        if was_full {
            yield_now().await;
        }
        Ok(())
    }

    /// Leaves the room first, so that it never waits for this client.
    async fn close(&mut self, ending: Ending) {
        let session = &mut self.session;
        tracing::debug!(address = %session.address, ?ending, "closing");
        if ending == Ending::TooSlow {
            session.membership = None;
            session.say(Event::Error(Fault::TooSlow));
        }
        if let Some(membership) = session.membership.as_mut().filter(|_| D::HOLDS_SEAT) {
            membership.departure = Departure::Drops;
        }
        session.leave();

        let patience = match ending {
            Ending::Orderly => WRITE_TIMEOUT,
            Ending::TooSlow => LAST_CHANCE,
            Ending::Lost => return,
        };
        let Session { hub, door, outbox, .. } = session;
        let farewell = async {
            if let Ok(Ok(())) = timeout(patience, poll_fn(|cx| door.poll_send(cx, outbox))).await {
                // Past the deadline, the kernel goes on sending by itself.
                let _ = timeout(LINGER, door.close()).await;
            }
        };
        tokio::select! {
            biased;
            () = farewell => {}
            () = hub.halt.cancelled() => {}
        }
    }
}

/// Waits beside a blocked write, for a reason to give it up.
async fn stalled(hub: &Hub, membership: Option<&Membership>) -> Ending {
    // The write may only have been held back to let other tasks run.
    yield_now().await;
    let eviction = async {
        match membership {
            Some(membership) => poll_fn(|cx| membership.poll_eviction(cx)).await,
            None => pending().await,
        }
    };
    tokio::select! {
        eviction = eviction => match eviction {
            Eviction::Overrun => Ending::TooSlow,
            Eviction::Dismissed => Ending::Orderly,
        },
        () = sleep(WRITE_TIMEOUT) => Ending::Lost,
        () = hub.halt.cancelled() => Ending::Lost,
    }
}

/// Polls a future if there is one, and clears it once it is done.
fn poll_slot<T>(slot: &mut Option<BoxFuture<'static, T>>, cx: &mut Context<'_>) -> Poll<T> {
    let polled = slot.as_mut().map_or(Poll::Pending, |future| future.poll_unpin(cx));
    slot.take_if(|_| polled.is_ready());
    polled
}
