//! The parts of a room that outlast any activity, and that every activity works with.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Instant;

use jiff::Timestamp;

use super::announcer::Status;
use super::book::{Book, People, Person};
use super::broadcast::Broadcast;
use super::draws::{News, Recent, Secrets};
use super::ids::{Badge, PersonId, SeatId, Viewer};
use super::opening::ListMerge;
use super::outbox::Outbox;
use super::places::IndexCache;
use super::seats::{Host, Screens, Seats};
use super::spills::Spills;
use super::storage::Storage;
use super::undo::{Before, Undo};
use crate::config::{Config, Limits};
use crate::event::{Event, Fault, Last, Notice, PrizeListing, Prompt};
use crate::game::{Name, Pattern};
use crate::input::{Line, Paste, Role, RoomName};
use crate::text;

const CHAT_CHARACTERS: usize = 500;
const CHAT_BYTES: usize = 2000;

/// The server stopped a short while ago, with people in this room.
#[derive(Clone, Copy, Debug)]
pub struct Restart {
    /// When the seats that it held are no longer waited for.
    pub until: Instant,
    pub round_lost: bool,
}

/// What the room was last told is up next, and at which edition of the book that was so.
#[derive(Debug, Default)]
pub struct UpNext {
    pub edition: u64,
    pub prize: Option<PrizeListing>,
}

#[derive(Debug)]
pub struct Context {
    pub name: RoomName,
    pub limits: Limits,
    has_host_key: bool,
    /// `--bridge`.
    pub bridge_pattern: Option<Pattern>,
    pub book: Book,
    pub name_index: IndexCache,
    pub seats: Seats,
    pub screens: Screens,
    pub host: Host,
    /// The keys of the names that pass the lock, because they did not leave it of their own will.
    pub expected_back: HashSet<Arc<str>>,
    pub restart: Option<Restart>,
    /// Until a host has been told.
    pub list_merge: Option<ListMerge>,
    pub spills: Spills,
    pub secrets: Secrets,
    pub recent: Recent,
    pub last: Option<Last>,
    pub has_explained_terms: bool,
    pub up_next: UpNext,
    pub undo: Option<Undo>,
    pub storage: Storage,
    pub out: Outbox,
    /// The time of the call that is being handled.
    pub now: Instant,
    /// The time of day, for what people are told of it.
    pub clock: fn() -> Timestamp,
}

impl Context {
    pub fn new(
        name: RoomName,
        config: &Config,
        is_durable: bool,
        clock: fn() -> Timestamp,
        now: Instant,
    ) -> Self {
        Self {
            limits: config.limits,
            has_host_key: config.host_key.is_some(),
            bridge_pattern: config.rules.bridge.clone(),
            book: Book::default(),
            name_index: IndexCache::default(),
            seats: Seats::default(),
            screens: Screens::new(),
            host: Host::default(),
            expected_back: HashSet::new(),
            secrets: Secrets::new(&name, config.rules.entropy.clone()),
            recent: Recent::default(),
            restart: None,
            list_merge: None,
            up_next: UpNext::default(),
            last: None,
            has_explained_terms: false,
            undo: None,
            spills: Spills::default(),
            storage: Storage::new(is_durable),
            out: Outbox::default(),
            name,
            now,
            clock,
        }
    }

    pub fn people(&self) -> &People {
        self.book.people()
    }

    pub fn person_at(&self, seat: SeatId) -> Option<&Person> {
        self.people().get(self.seats.connected_to(seat)?)
    }

    pub fn role_of(&self, person: &Person) -> Role {
        if self.book.plays(person) { Role::Player } else { Role::Watcher }
    }

    /// Everything that counts against the room's capacity.
    pub fn size(&self) -> usize {
        self.people().totals().members + self.screens.len()
    }

    pub fn is_deserted(&self) -> bool {
        self.seats.is_empty() && self.screens.len() == 0
    }

    /// Members and screens that hear a broadcast.
    pub fn listeners(&self) -> usize {
        self.seats.connections() + self.screens.len()
    }

    /// Forgets those who have left, unless something still refers to them.
    pub fn forget_the_unneeded(&mut self) {
        let mut mentioned = self.book.mentioned();
        if let Some(Undo::Edit(before)) = &self.undo {
            mentioned.extend(before.people());
        }
        let is_needed = |person| mentioned.contains(&person) || self.recent.has(person);
        self.book.people_mut().forget_unless(is_needed);
    }

    pub fn can_undo(&mut self, before: Before) {
        self.undo = Some(Undo::Edit(before));
    }

    // The host

    pub fn host_seat(&self) -> Option<SeatId> {
        Some(self.seats.of(self.host.id()?)?.id)
    }

    pub fn host_name(&self) -> Option<Name> {
        self.host_seat()?;
        self.people().name_of(self.host.id()?).cloned()
    }

    pub fn is_host(&self, who: &Viewer) -> bool {
        self.host_seat() == Some(who.seat)
    }

    /// A saved room has much to lose, so with a host key not just anyone may host it.
    pub fn is_guarded(&self) -> bool {
        self.has_host_key && self.book.rules().save
    }

    pub fn appoint(&mut self, successor: Option<PersonId>) {
        if successor != self.host.id() {
            self.host.appoint(successor);
            self.out.host_changed();
        }
    }

    // Speaking

    pub fn status(&self) -> Status {
        let host = self.host_seat().zip(self.host_name());
        Status {
            players: self.book.players(),
            size: self.size(),
            host,
            host_hint: self.host_hint(),
        }
    }

    pub fn host_hint(&self) -> Notice {
        if self.up_next.prize.is_some() { Notice::NextHint } else { Notice::HostHint }
    }

    pub fn broadcast(&mut self, broadcast: Broadcast) {
        self.out.broadcast(broadcast, &self.status());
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
        self.out.announce(&self.status());
    }

    pub fn tell_host(&mut self, event: Event) {
        if let Some(host) = self.host_seat() {
            self.out.tell(host, event);
        }
    }

    pub fn notify_host(&mut self, notice: Notice) {
        self.tell_host(Event::Notice(notice));
    }

    pub fn notify_screens(&mut self, notice: &Notice) {
        for screen in self.screens.seats() {
            self.out.notify(screen, notice.clone());
        }
    }

    /// Asks the host a question, after a blank line.
    pub fn ask_host(&mut self, prompt: Prompt) {
        self.tell_host(Event::Gap);
        self.tell_host(Event::Prompt(prompt));
    }

    /// Keeps what they paste from now on from everyone, and tells them so.
    pub fn drop_paste(&mut self, seat: SeatId, paste: Paste) {
        self.spills.begin(seat, paste, self.now);
        self.out.notify(seat, Notice::PasteDroppedHint);
    }

    /// Gives a member a name that is nobody else's, and tells everyone.
    pub fn rename(&mut self, id: PersonId, name: &Name) {
        let Some(from) = self.people().name_of(id).filter(|&old| old != name).cloned() else {
            return;
        };
        // What has gathered still goes by the old name.
        self.announce();
        self.book.people_mut().update(id, |person| person.entry.name = name.clone());
        if let Some(seat) = self.seats.connection(id) {
            self.out.identify(seat, Badge { id, name: name.clone() });
        }
        self.tell_everyone(Event::Renamed { from, to: name.clone() });
    }

    pub fn chat(&mut self, who: &Viewer, line: &Line) -> Result<(), Fault> {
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
            self.broadcast(Broadcast::Chat(who.seat, Event::Chat { from, text }));
        }
        Ok(())
    }
}
