//! A room as commands and activities have it: they can read all of it and speak, and no more.

use std::ops::Deref;

use super::Context;
use crate::event::{Event, Fault, Notice, Prompt};
use crate::input::{Line, Paste};
use crate::room::draws::News;
use crate::room::ids::{SeatId, Viewer};
use crate::room::inside::Spill;
use crate::room::speech::Broadcast;
use crate::text;

const CHAT_CHARACTERS: usize = 500;
const CHAT_BYTES: usize = 2000;

/// Whoever holds only this has to ask for a change, so a refusal cannot have changed anything.
pub struct Voice<'a>(&'a mut Context);

impl Deref for Voice<'_> {
    type Target = Context;

    fn deref(&self) -> &Context {
        self.0
    }
}

impl<'a> Voice<'a> {
    pub fn new(cx: &'a mut Context) -> Self {
        Self(cx)
    }

    pub fn tell(&mut self, seat: SeatId, event: Event) {
        self.0.out.tell(seat, event);
    }

    pub fn notify(&mut self, seat: SeatId, notice: Notice) {
        self.0.out.notify(seat, notice);
    }

    pub fn tell_host(&mut self, event: Event) {
        self.0.tell_host(event);
    }

    pub fn notify_host(&mut self, notice: Notice) {
        self.0.notify_host(notice);
    }

    pub fn tell_everyone(&mut self, event: Event) {
        self.0.tell_everyone(event);
    }

    pub fn notify_everyone(&mut self, notice: Notice) {
        self.0.notify_everyone(notice);
    }

    pub fn notify_screens(&mut self, notice: &Notice) {
        self.0.notify_screens(notice);
    }

    pub fn publish(&mut self, news: Vec<News>) {
        news.into_iter().for_each(|item| self.0.broadcast(Broadcast::Draw(item)));
    }

    /// Asks the host a question, after a blank line.
    pub fn ask_host(&mut self, prompt: Prompt) {
        self.tell_host(Event::Gap);
        self.tell_host(Event::Prompt(prompt));
    }

    /// Keeps what they paste from now on from everyone, and tells them so.
    pub fn drop_paste(&mut self, seat: SeatId, paste: Paste) {
        self.0.inside.spills.begin(seat, Spill::After(paste), self.0.now);
        self.notify(seat, Notice::PasteDroppedHint);
    }

    /// A plain line. One from a table may hold a phone number, so it goes no further.
    pub fn chat(&mut self, who: &Viewer, line: &Line) -> Result<(), Fault> {
        if line.has_cells() {
            self.0.inside.spills.begin(who.seat, Spill::Rows, self.0.now);
            return Err(Fault::RowInChat);
        }
        self.say(who, line)
    }

    pub fn say(&mut self, who: &Viewer, line: &Line) -> Result<(), Fault> {
        let text = line.text().into_owned();
        if !self.book.rules().chat && !self.is_host(who) && !text.is_empty() {
            return Err(Fault::ChatOff);
        }
        if !text::fits(&text, CHAT_CHARACTERS, CHAT_BYTES) {
            return Err(Fault::ChatTooLong { characters: CHAT_CHARACTERS, bytes: CHAT_BYTES });
        }
        // Someone who leaves out the slash would read their code out to the room.
        if let Some((sealed, me)) = self.book.secret().zip(who.person.as_ref())
            && text.split(' ').any(|word| sealed.is_code_of(me.id, word))
        {
            return Err(Fault::CodeInChat);
        }
        if let Some(from) = who.name().cloned()
            && !text.is_empty()
        {
            self.0.broadcast(Broadcast::Chat(who.seat, Event::Chat { from, text }));
        }
        Ok(())
    }
}
