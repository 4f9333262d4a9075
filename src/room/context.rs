//! The parts of a room that outlast any activity, and that every activity works with.

use std::time::Instant;

use super::broadcast::Broadcast;
use super::draws::News;
use super::draws::Recent;
use super::draws::Secrets;
use super::ids::Viewer;
use super::ledger::Ledger;
use super::members::Members;
use super::outbox::Outbox;
use super::storage::Storage;
use crate::event::{Event, Fault, Notice, Prompt};
use crate::game::Pattern;
use crate::input::{Line, RoomName};
use crate::text;

const CHAT_CHARACTERS: usize = 500;
const CHAT_BYTES: usize = 2000;

pub struct Context {
    pub name: RoomName,
    pub members: Members,
    pub secrets: Secrets,
    /// `--bridge`.
    pub bridge_pattern: Option<Pattern>,
    pub ledger: Ledger,
    pub recent: Recent,
    pub storage: Storage,
    pub out: Outbox,
    /// The time of the call that is being handled.
    pub now: Instant,
}

impl Context {
    pub fn is_host(&self, who: &Viewer) -> bool {
        self.members.host_seat() == Some(who.seat)
    }

    pub fn broadcast(&mut self, broadcast: Broadcast) {
        self.out.broadcast(broadcast, &self.members.status());
    }

    pub fn publish(&mut self, news: Vec<News>) {
        for item in news {
            self.broadcast(Broadcast::Draw(item));
        }
    }

    pub fn tell_everyone(&mut self, event: Event) {
        self.broadcast(Broadcast::Everyone(event));
    }

    pub fn notify_everyone(&mut self, notice: Notice) {
        self.tell_everyone(Event::Notice(notice));
    }

    /// Sends the comings and goings that have gathered, without waiting for their turn.
    pub fn announce(&mut self) {
        self.out.announce(&self.members.status());
    }

    pub fn tell_host(&mut self, event: Event) {
        if let Some(host) = self.members.host_seat() {
            self.out.tell(host, event);
        }
    }

    /// Asks the host a question, after a blank line.
    pub fn ask_host(&mut self, prompt: Prompt) {
        self.tell_host(Event::Gap);
        self.tell_host(Event::Prompt(prompt));
    }

    pub fn chat(&mut self, who: &Viewer, line: &Line) -> Result<(), Fault> {
        let text = line.text().into_owned();
        if !text::fits(&text, CHAT_CHARACTERS, CHAT_BYTES) {
            return Err(Fault::ChatTooLong { characters: CHAT_CHARACTERS, bytes: CHAT_BYTES });
        }
        if let Some(from) = who.name().cloned()
            && !text.is_empty()
        {
            self.broadcast(Broadcast::Chat(who.seat, Event::Chat { from, text }));
        }
        Ok(())
    }
}
