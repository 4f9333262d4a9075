//! Whole evenings in a room, with no socket and no clock.

mod bridge;
mod crowds;
mod disk;
mod envelopes;
mod imports;
mod invariants;
mod leaks;
mod list_lock;
mod lists;
mod members;
mod open;
mod owners;
mod places;
mod prizes;
mod random;
mod rounds;
mod saved;
mod secrecy;
mod secrets;
mod stand_ins;
mod steps;
mod teams;
mod undo;
mod winners;

use std::collections::{BTreeMap, BTreeSet};
use std::net::Ipv4Addr;
use std::time::Duration;

use super::*;
use crate::config::Limits;
use crate::event::{Change, Fault, StepName};
use crate::game::{Draw, Name};
use crate::input::{
    Claim, Command, Edit, Line, Request, ResumeCode, RoomName, Style, Verb, answer,
};
use crate::view::text_of;
use disk::{Answer, Disk};

const WEEK: u64 = 7 * 24 * 3600;
const QUERY: &str = "결과를 보고 싶은 사람은?\n";

#[derive(Clone, Copy, Debug)]
enum Departure {
    Leaves,
    /// The connection was lost, and its owner may be back.
    Drops,
}

fn lobby(found: Found, config: &Config, now: Instant) -> Room {
    let dormant = Dormant::new(RoomName::lobby(), None);
    Room::new(
        Opening { dormant, found, is_durable: true, clock: || jiff::Timestamp::UNIX_EPOCH },
        config,
        now,
    )
}

/// A room, and a driver for it that does everything at once.
struct Evening {
    room: Room,
    now: Instant,
    /// Those who are connected, with the events that they have not looked at.
    guests: BTreeMap<String, (Viewer, Vec<Event>)>,
    /// What those who were sent away had not looked at.
    dismissed: Vec<(String, Vec<Event>)>,
    /// Decides which edition of a broadcast everyone gets.
    style: Style,
    /// Who was in the room when each guest came in, as `/who` would have told them.
    first_rosters: BTreeMap<String, BTreeSet<String>>,
    /// How many of each guest's events came before the latest draw was made.
    events_before_draw: BTreeMap<String, usize>,
    codes: BTreeMap<String, ResumeCode>,
    addresses: BTreeMap<String, IpAddr>,
    config: Config,
    disk: Disk,
    broadcasts: usize,
    /// What each seat was last told that `/undo` would take back.
    offers: BTreeMap<SeatId, Option<StepName>>,
    /// A long stop changes the book, and nobody waits for that to be stored.
    version_at_start: u64,
}

impl Evening {
    fn new(limits: &Limits) -> Self {
        Self::with(Config { limits: *limits, ..Config::default() })
    }

    fn with(config: Config) -> Self {
        let (config, now) = (config.with("seed", "evening").unwrap(), Instant::now());
        Self {
            room: lobby(Found::Nothing, &config, now),
            now,
            guests: BTreeMap::new(),
            dismissed: Vec::new(),
            style: Style { color: true, ..Style::default() },
            first_rosters: BTreeMap::new(),
            events_before_draw: BTreeMap::new(),
            codes: BTreeMap::new(),
            addresses: BTreeMap::new(),
            config,
            disk: Disk::default(),
            broadcasts: 0,
            offers: BTreeMap::new(),
            version_at_start: 0,
        }
    }

    /// The server is killed, and started again after so many seconds.
    fn restart(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
        self.guests.clear();
        self.offers.clear();
        // What was in doubt has happened, for the room as for the history.
        (self.disk.waiting, self.disk.doubt, self.disk.has_failed) = (None, None, false);
        // The same seed would give the same secrets again.
        self.config =
            self.config.clone().with("seed", &self.disk.secrets.len().to_string()).unwrap();
        let saved = self.disk.load(self.now);
        self.room = lobby(saved, &self.config, self.now);
        self.version_at_start = self.room.cx.book.version();
    }

    /// Everyone has entered, in this order, and has read all that was said so far.
    fn of(names: &[&str]) -> Self {
        let mut evening = Self::new(&Limits::default());
        names.iter().for_each(|name| evening.enter(name).unwrap());
        evening.wait(1.0);
        evening.guests.values_mut().for_each(|(_, unread)| unread.clear());
        evening
    }

    fn enter(&mut self, who: &str) -> Result<(), Fault> {
        self.enter_as(who, Name::within(who, 30).ok(), false)
    }

    fn enter_as(&mut self, who: &str, name: Option<Name>, as_host: bool) -> Result<(), Fault> {
        self.enter_with(who, name, as_host.then_some(Claim::Key))
    }

    /// Everyone has a computer of their own, unless a test moves them.
    fn address(&mut self, who: &str) -> IpAddr {
        let next = Ipv4Addr::from_bits(self.addresses.len() as u32 + 1).into();
        *self.addresses.entry(who.into()).or_insert(next)
    }

    fn enter_with(
        &mut self,
        who: &str,
        name: Option<Name>,
        claim: Option<Claim>,
    ) -> Result<(), Fault> {
        let code = ResumeCode::random();
        let entrant = Entrant {
            name,
            address: self.address(who),
            code,
            must_be_listed: false,
            asking: Asking::Never,
            claim,
        };
        let viewer = self.room.enter(&entrant, self.now)?;
        self.codes.insert(who.into(), code);
        self.connect(who, viewer);
        Ok(())
    }

    fn resume(&mut self, who: &str) -> Result<(), Fault> {
        let (code, address) = (*self.codes.get(who).ok_or(Fault::WrongCode)?, self.address(who));
        let viewer = self.room.resume(code, address, self.now)?;
        self.connect(who, viewer);
        Ok(())
    }

    fn connect(&mut self, who: &str, viewer: Viewer) {
        self.guests.insert(who.into(), (viewer, Vec::new()));
        self.events_before_draw.insert(who.into(), 0);
        self.first_rosters.insert(who.into(), self.roster());
        self.drive();
    }

    fn depart(&mut self, who: &str, departure: Departure) {
        let (viewer, _) = self.guests.remove(who).unwrap();
        let hold = Hold::new(());
        self.room.depart(
            viewer.seat,
            matches!(departure, Departure::Drops).then_some(hold),
            self.now,
        );
        self.drive();
    }

    fn attempt(&mut self, who: &str, typed: &str) -> Result<(), Fault> {
        let line = Line::new(typed);
        let request = match Verb::split(&line).transpose()? {
            None => Request::Line(line),
            Some((verb, argument)) => match verb.parse(argument)? {
                Command::Room(action) => Request::Command(action),
                Command::Claim(typed) if typed == "key" => Request::Claim(Claim::Key),
                Command::Claim(typed) => Request::Claim(Claim::read(&typed)),
                Command::Name(name) => {
                    Request::Command(Action::Edit(Edit::Rename(answer::name(&name, 30)?)))
                }
                Command::ShowCode => Request::RepeatPrompt,
                other => panic!("{other:?} is not for a room"),
            },
        };
        let before = self.state();
        let outcome = self.room.act(self.guests[who].0.seat, request, Style::default(), self.now);
        if outcome.is_err() {
            assert_eq!(self.state(), before, "{typed:?} was refused, and changed the room");
        }
        self.drive();
        outcome
    }

    fn code_of(&mut self, who: &str, typed: &str) -> Result<(), &'static str> {
        self.attempt(who, typed).map_err(|fault| fault.code())
    }

    /// The book as it would be stored now, if the room were saved.
    fn book(&self) -> StoredBook {
        let mut save = saving::save(true, true, self.room.activity.as_ref(), &self.room.cx);
        if let Some(unsaved) = save.book.as_mut().filter(|book| !book.is_saved()) {
            let home =
                book::Home { name: crate::testing::name("?"), address: None, is_shared: true };
            let code = crate::input::OwnerCode::parse("aaaaaaaa").unwrap();
            unsaved.set_owner(Some(book::Owner { home, code, seat: None }));
        }
        save.stored_book().unwrap()
    }

    /// All that a room holds. Writing out a crowd for every line would take too long.
    fn state(&self) -> String {
        let cx = &self.room.cx;
        let doing = (self.room.activity.situation(), self.room.prompts(), cx.out.position());
        if cx.size() > 10 {
            return format!("{doing:?} {}", cx.book.version());
        }
        // A refusal may be the first to need the index of names.
        cx.people().index();
        format!(
            "{doing:?} {:?}",
            (&cx.book, &cx.inside.seats, &cx.inside.host, &cx.past.secrets, &cx.undo, &cx.progress)
        )
    }

    /// Types each of the lines, which are separated by `|`.
    fn types(&mut self, who: &str, lines: &str) {
        lines.split('|').for_each(|line| self.attempt(who, line).unwrap());
    }

    fn wait(&mut self, seconds: f64) {
        let end = self.now + Duration::from_secs_f64(seconds);
        while let Some(deadline) = self.room.deadline().filter(|deadline| *deadline <= end) {
            self.now = self.now.max(deadline);
            self.room.tick(self.now);
            self.drive();
            assert!(
                self.room.deadline().is_none_or(|next| next > self.now),
                "the driver would spin"
            );
        }
        self.now = end;
    }

    fn drive(&mut self) {
        for effect in self.room.take_effects().collect::<Vec<_>>() {
            match effect {
                Effect::Tell(seat, Event::Undoable { undo, .. }) => {
                    drop(self.offers.insert(seat, undo))
                }
                Effect::Tell(seat, event) => {
                    let guest = self.guests.values_mut().find(|(viewer, _)| viewer.seat == seat);
                    guest.into_iter().for_each(|(_, unread)| unread.push(event.clone()));
                }
                Effect::Broadcast(broadcast) => {
                    self.broadcasts += 1;
                    let guests = self.guests.values_mut();
                    guests.for_each(|(viewer, unread)| {
                        let edition = broadcast.edition(viewer, self.style);
                        unread
                            .extend(edition.map(|edition| broadcast.event(&edition).into_owned()));
                    });
                }
                Effect::Identify(seat, person) => {
                    let guest = self.guests.values_mut().find(|(viewer, _)| viewer.seat == seat);
                    if let Some((viewer, _)) = guest {
                        viewer.person = Some(person);
                    }
                }
                Effect::Dismiss(seat, _) => {
                    self.guests.retain(|who, (viewer, unread)| {
                        if viewer.seat == seat {
                            self.dismissed.push((who.clone(), std::mem::take(unread)));
                        }
                        viewer.seat != seat
                    });
                }
            }
        }
        if let Some(table) = self.room.take_table() {
            self.room.table_read(Some(table.read()), self.now);
            return self.drive();
        }
        if let Some(job) = self.room.take_job(self.now) {
            assert!(self.disk.waiting.replace(job).is_none(), "two jobs at once");
        }
        if let Some(outcome) = self.disk.work(self.now) {
            let has_draw = matches!(outcome, Outcome::Stored { done: Some(_), .. });
            if has_draw {
                let read = self.guests.iter().map(|(who, (_, events))| (who.clone(), events.len()));
                self.events_before_draw = read.collect();
            }
            self.room.stored(outcome, self.now);
            self.drive();
        }
    }

    fn events(&mut self, who: &str) -> Vec<Event> {
        std::mem::take(&mut self.guests.get_mut(who).unwrap().1)
    }

    /// What has appeared on someone's terminal since they last looked.
    fn screen(&mut self, who: &str) -> String {
        self.events(who).iter().map(|event| text_of(event, Style::default())).collect()
    }

    /// Checks that these texts have appeared, in this order.
    #[track_caller]
    fn sees(&mut self, who: &str, texts: &[&str]) -> String {
        let screen = self.screen(who);
        texts.iter().fold(screen.as_str(), |rest, text| {
            rest.split_once(text)
                .unwrap_or_else(|| panic!("{who} did not see {text:?} in\n{screen}"))
                .1
        });
        screen
    }

    fn roster(&self) -> BTreeSet<String> {
        let members = self.room.cx.people().members();
        members.iter().map(|member| member.name().key().to_string()).collect()
    }

    /// The roster as a client would keep it, from the events that it has not looked at.
    fn replayed_roster(&self, who: &str) -> BTreeSet<String> {
        let key = |name: &Name| name.key().to_string();
        let mut roster = self.first_rosters[who].clone();
        for event in &self.guests[who].1 {
            match event {
                Event::Roster { change: Change::Joined(few), .. } => {
                    roster.extend(few.names.iter().map(key));
                }
                Event::Roster { change: Change::Left { few, staying }, .. } => {
                    for name in &few.names {
                        roster.remove(&key(name));
                    }
                    roster.extend(staying.iter().map(key));
                }
                Event::Renamed { from, to } => {
                    roster.remove(&key(from));
                    roster.insert(key(to));
                }
                _ => {}
            }
        }
        roster
    }

    fn host(&self) -> Option<String> {
        self.room.cx.host_name().map(|name| name.to_string())
    }

    fn latest_draw(&self) -> Draw {
        self.disk.draws.last().unwrap().to_draw().unwrap()
    }

    /// Those who drew more than a blank in the latest draw.
    fn winners(&self) -> Vec<String> {
        let draw = self.latest_draw();
        let results = draw.players().iter().zip(draw.results());
        results.filter(|(_, reward)| !reward.is_blank()).map(|(name, _)| name.to_string()).collect()
    }

    fn players_of_latest(&self) -> Vec<String> {
        let draw = self.latest_draw();
        draw.players().iter().map(Name::to_string).collect()
    }

    fn result_of(&self, name: &str) -> String {
        let draw = self.latest_draw();
        draw.result(draw.players().find(name).unwrap()).to_string()
    }
}
