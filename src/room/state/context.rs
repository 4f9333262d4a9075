//! All of a room but its activity.

use std::collections::HashSet;
use std::time::Instant;

use jiff::Timestamp;

use crate::config::{Config, Limits};
use crate::event::{self, Event, Fault, Hosting, Last, Notice};
use crate::game::{Name, Pattern};
use crate::input::RoomName;
use crate::input::additions::Addition;
use crate::room::book::{Book, People, Person, list};
use crate::room::draws::{Recent, Secrets};
use crate::room::ids::{Badge, PersonId, SeatId, Viewer};
use crate::room::inside::Inside;
use crate::room::speech::{Broadcast, Outbox, Status};
use crate::room::steps::{Author, Undo};
use crate::room::store::Progress;

#[derive(Debug)]
pub struct Context {
    pub setup: Setup,
    pub book: Book,
    pub inside: Inside,
    pub past: Past,
    pub undo: Undo,
    pub progress: Progress,
    pub out: Outbox,
    /// The time of the call that is being handled.
    pub now: Instant,
}

/// What never changes while a room is open.
#[derive(Debug)]
pub struct Setup {
    pub name: RoomName,
    pub limits: Limits,
    pub has_host_key: bool,
    /// It is the lobby of a server with `--list`.
    pub has_start_up_list: bool,
    /// `--bridge`.
    pub bridge_pattern: Option<Pattern>,
    /// Whether the history is a file.
    pub is_durable: bool,
    /// The time of day, for what people are told of it.
    pub clock: fn() -> Timestamp,
}

/// What the rounds so far have left in memory only.
#[derive(Debug)]
pub struct Past {
    pub secrets: Secrets,
    pub recent: Recent,
    pub last: Option<Last>,
    pub has_explained_terms: bool,
}

impl Setup {
    pub fn new(
        name: RoomName,
        config: &Config,
        is_durable: bool,
        clock: fn() -> Timestamp,
    ) -> Self {
        let (has_host_key, bridge_pattern) =
            (config.host_key.is_some(), config.rules.bridge.clone());
        let has_start_up_list = name.is_lobby() && config.lobby_list.is_some();
        Self {
            name,
            limits: config.limits,
            has_host_key,
            has_start_up_list,
            bridge_pattern,
            is_durable,
            clock,
        }
    }
}

impl Context {
    pub fn new(setup: Setup, secrets: Secrets, now: Instant) -> Self {
        Self {
            setup,
            book: Book::default(),
            inside: Inside::default(),
            past: Past {
                secrets,
                recent: Recent::default(),
                last: None,
                has_explained_terms: false,
            },
            undo: Undo::default(),
            progress: Progress::default(),
            out: Outbox::default(),
            now,
        }
    }

    pub fn people(&self) -> &People {
        self.book.people()
    }

    pub fn person_at(&self, seat: SeatId) -> Option<&Person> {
        self.people().get(self.inside.seats.connected_to(seat)?)
    }

    /// Everything that counts against the room's capacity.
    pub fn size(&self) -> usize {
        self.people().totals().members + self.inside.screens.len()
    }

    /// How many of these are no members yet, if all of them fit.
    pub fn count_newcomers(&self, additions: &[Addition]) -> Result<usize, Fault> {
        list::count_newcomers(
            additions,
            &self.book,
            self.setup.limits.room_members,
            self.inside.screens.len(),
        )
    }

    /// Forgets those who have left, unless something still refers to them. A round may.
    pub fn forget_the_unneeded(&mut self) {
        let in_undo: HashSet<_> =
            self.undo.latest().into_iter().flat_map(|it| it.inverse.people()).collect();
        self.book.forget_unless(|person| in_undo.contains(&person) || self.past.recent.has(person));
    }

    // The host

    pub fn host_seat(&self) -> Option<SeatId> {
        self.inside.host_seat()
    }

    pub fn host_name(&self) -> Option<Name> {
        self.host_seat()?;
        self.people().name_of(self.inside.host.id()?).cloned()
    }

    pub fn is_host(&self, who: &Viewer) -> bool {
        self.host_seat() == Some(who.seat)
    }

    /// The host, as the author of whatever they do now.
    pub fn author(&self) -> Option<Author> {
        let stands_in = self.inside.turn().filter(|_| self.is_standing_in()).map(|turn| turn.id);
        Some(Author { name: self.host_name()?, seat: self.inside.host_code()?, stands_in })
    }

    pub fn hosting(&self) -> Option<Hosting> {
        Some(Hosting { name: self.host_name()?, is_standing_in: self.is_standing_in() })
    }

    /// Whether whoever hosts lacks the owner's rights.
    pub fn is_standing_in(&self) -> bool {
        self.inside.host.id().is_some_and(|host| !self.has_rights(host))
    }

    /// Whether this member, as host, may do everything.
    pub fn has_rights(&self, id: PersonId) -> bool {
        let turn = || self.inside.turns.of(self.inside.seats.of(id)?.code);
        !self.book.is_saved()
            || self.setup.has_host_key
            || self.seated_owner() == Some(id)
            || turn().is_some_and(|turn| turn.is_deputy)
    }

    /// Whoever has the seat in which the owner is known.
    pub fn seated_owner(&self) -> Option<PersonId> {
        self.inside.seats.with_code(&self.book.owner()?.seat?)
    }

    pub fn owner_name(&self) -> Option<Name> {
        Some(self.book.owner()?.home.name.clone())
    }

    /// A saved room has much to lose, so with a host key not just anyone may host it.
    pub fn is_guarded(&self) -> bool {
        self.setup.has_host_key && self.book.is_saved()
    }

    pub fn appoint(&mut self, successor: Option<PersonId>) {
        if successor != self.inside.host.id() {
            self.inside.host.appoint(successor);
            self.out.host_changed();
        }
    }

    // Speaking

    pub fn status(&self) -> Status {
        let host = self.host_seat().zip(self.hosting());
        Status {
            players: self.book.players(),
            size: self.size(),
            host,
            host_hint: self.host_hint(),
        }
    }

    pub fn host_hint(&self) -> Notice {
        let (has_prizes, has_secret) =
            (!self.book.prizes().lines().is_empty(), self.book.secret().is_some());
        match self.owner_name().filter(|_| self.is_standing_in()) {
            Some(owner) if has_prizes || has_secret => Notice::StandInHint(owner),
            _ if has_prizes => Notice::NextHint,
            _ if has_secret => Notice::SecretHint,
            _ => Notice::HostHint,
        }
    }

    pub fn broadcast(&mut self, broadcast: Broadcast) {
        self.out.broadcast(broadcast, &self.status());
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

    /// Has programs ask for the roster again.
    pub fn announce_status(&mut self) {
        let (count, host) = (self.book.players(), self.hosting());
        self.tell_everyone(Event::Roster { change: event::Change::Status, count, host });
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
        for screen in self.inside.screens.seats() {
            self.out.notify(screen, notice.clone());
        }
    }

    /// Gives a member a name that is nobody else's, and tells everyone.
    pub fn rename(&mut self, id: PersonId, name: &Name) {
        let Some(from) = self.people().name_of(id).filter(|&old| old != name).cloned() else {
            return;
        };
        // What has gathered still goes by the old name.
        self.announce();
        self.book.edit_person(id, |person| person.entry.name = name.clone());
        if let Some(seat) = self.inside.seats.connection(id) {
            self.out.identify(seat, Badge { id, name: name.clone() });
        }
        self.tell_everyone(Event::Renamed { from, to: name.clone() });
    }
}
