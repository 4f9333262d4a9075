//! What a room opens with, and what is left of a saved one when it closes.

use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::commands;
use super::context::Context;
use super::draws::Secrets;
use super::list;
use super::outbox::Outbox;
use super::stored::{self, Found};
use crate::config::Config;
use crate::event::{Few, Notice, RoomListing};
use crate::game::{Entry, Name};
use crate::input::RoomName;
use crate::input::additions::Addition;

pub struct Opening {
    pub dormant: Dormant,
    pub found: Found,
    /// Whether the history is a file.
    pub is_durable: bool,
    pub clock: fn() -> Timestamp,
}

/// A room that is not in memory.
#[derive(Clone, Debug)]
pub struct Dormant {
    name: RoomName,
    /// `None` if `/rooms` does not show it.
    players: Option<usize>,
    /// If it was open earlier in this run. It then keeps its seal, and a seed does not start over.
    secrets: Option<Secrets>,
}

/// How `--list` differed from the lobby's saved list, which it was merged with.
#[derive(Clone, Debug)]
pub struct ListMerge {
    pub not_in_file: Vec<Name>,
    /// New to the list, or back on it after the host had removed them.
    pub added: Vec<Name>,
}

impl Dormant {
    pub fn new(name: RoomName, players: Option<usize>) -> Self {
        Self { name, players, secrets: None }
    }

    pub(super) fn of(listing: Option<RoomListing>, cx: &Context) -> Option<Self> {
        let has_row = cx.book.rules().save || cx.storage.is_damaged();
        let (players, secrets) = (listing.map(|it| it.count), Some(cx.secrets.clone()));
        has_row.then(|| Self { name: cx.name.clone(), players, secrets })
    }

    pub fn name(&self) -> &RoomName {
        &self.name
    }

    pub fn listing(&self) -> Option<RoomListing> {
        let (room, count) = (self.name.clone(), self.players?);
        Some(RoomListing { room, count, host: None, is_saved: true })
    }
}

impl Opening {
    /// How long a room waits at least for whoever had it opened.
    pub(super) const PATIENCE: Duration = Duration::from_secs(5);

    pub(super) fn into_context(self, config: &Config, now: Instant) -> Context {
        let Self { dormant: Dormant { name, secrets, .. }, found, is_durable, clock } = self;
        let mut cx = Context::new(name, config, is_durable, clock, now);
        let is_first_opening = secrets.is_none();
        if let Some(secrets) = secrets {
            cx.secrets = secrets;
        }
        stored::restore(found, is_first_opening, &mut cx);

        if let Some(list) = config.lobby_list.as_ref().filter(|_| cx.name.is_lobby())
            && (is_first_opening || !cx.book.rules().save)
        {
            add_lobby_list(list, &mut cx);
            if cx.book.rules().save {
                cx.storage.store_by(now);
            }
        }
        commands::prizes::announce_any_change(&mut cx);
        // There is nobody to tell yet.
        cx.out = Outbox::default();
        cx.storage.leave_for_the_next_job(cx.book.version());
        cx
    }
}

pub(super) fn tell_host_of_merge(cx: &mut Context) {
    let is_host_here = cx.host.id().is_some_and(|host| cx.seats.connection(host).is_some());
    if let Some(merge) = cx.list_merge.take_if(|_| is_host_here)
        && !merge.added.is_empty()
    {
        cx.notify_host(Notice::AddedFromFileHint(Few::of(merge.added.iter(), Few::SHOWN)));
    }
}

fn add_lobby_list(list: &[Entry], cx: &mut Context) {
    let mut entries = list.to_vec();
    list::recognise(&mut entries, cx.people());
    let additions: Vec<Addition> = entries.iter().map(Addition::from).collect();
    // It fits an empty room, or the server would not have started. A saved list that leaves no
    // space for it stays as it is.
    let before = list::add_all(&additions, cx).unwrap_or_default();
    cx.list_merge = cx.book.rules().save.then(|| ListMerge {
        not_in_file: list::not_among(&entries, cx.people()),
        added: before.iter().filter(|it| !it.is_listed()).map(|it| it.name().clone()).collect(),
    });
}
