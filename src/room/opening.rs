//! What a room opens with, and what is left of a saved one when it closes.

use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::book::list;
use super::bulletin::ListMerge;
use super::changes;
use super::draws::Secrets;
use super::state::{Context, Setup, restoring};
use super::steps::{Change, Listing, Source};
use super::store::Found;
use crate::config::{Config, LobbyList};
use crate::event::RoomListing;
use crate::game::Name;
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

impl Dormant {
    pub fn new(name: RoomName, players: Option<usize>) -> Self {
        Self { name, players, secrets: None }
    }

    /// `may_have_drawn`: the room closed while its secret was with the history or on a ladder.
    pub(super) fn of(
        listing: Option<RoomListing>,
        may_have_drawn: bool,
        cx: &Context,
    ) -> Option<Self> {
        let mut secrets = cx.past.secrets.clone();
        if may_have_drawn {
            secrets.renew();
        }
        let (name, players) = (cx.setup.name.clone(), listing.map(|it| it.count));
        (cx.book.is_saved() || cx.progress.is_damaged()).then_some(Self {
            name,
            players,
            secrets: Some(secrets),
        })
    }

    pub fn name(&self) -> &RoomName {
        &self.name
    }

    /// A room that is not shown is locked to its list.
    pub fn has_list(&self) -> bool {
        self.players != Some(0)
    }

    pub fn listing(&self) -> Option<RoomListing> {
        let (room, count) = (self.name.clone(), self.players?);
        Some(RoomListing { room, count, host: None, is_saved: true })
    }
}

impl Opening {
    /// How long a room waits at least for whoever had it opened.
    pub(super) const PATIENCE: Duration = Duration::from_secs(5);

    pub(super) fn into_context(
        self,
        config: &Config,
        now: Instant,
    ) -> (Context, Option<ListMerge>) {
        let Self { dormant: Dormant { name, secrets, .. }, found, is_durable, clock } = self;
        let is_first_opening = secrets.is_none();
        let secrets = secrets.unwrap_or_else(|| Secrets::new(&name, config.rules.entropy.clone()));
        let mut cx = Context::new(Setup::new(name, config, is_durable, clock), secrets, now);
        restoring::restore(found, is_first_opening, &mut cx);

        let takes_list = cx.setup.name.is_lobby() && (is_first_opening || !cx.book.is_saved());
        let list = config.lobby_list.as_ref().filter(|_| takes_list);
        let merge = list.and_then(|list| add_lobby_list(list, &mut cx));
        (cx, merge)
    }
}

/// Gives how the list differed from a saved one.
fn add_lobby_list(list: &LobbyList, cx: &mut Context) -> Option<ListMerge> {
    let mut entries = list.people.clone();
    list::recognise(&mut entries, cx.people());
    let mut additions: Vec<Addition> = entries.iter().map(Addition::from).collect();
    // It fits an empty room, or the server would not have started. A saved list that leaves no
    // space for it stays as it is.
    let mut apart = list.apart.clone();
    if cx
        .count_newcomers(&additions)
        .and(list::ensure_sets_fit(&additions, &apart, &cx.book))
        .is_err()
    {
        (additions, apart) = (Vec::new(), Vec::new());
    }
    let is_new = |name: &&Name| cx.book.named(name.key()).is_none_or(|it| !it.is_listed());
    let added = additions.iter().map(|it| &it.name).filter(is_new).cloned().collect();
    changes::apply(Change::List(Listing { additions, apart, source: Source::File }), cx);
    if !cx.book.is_saved() {
        return None;
    }
    cx.progress.store_by(cx.now);
    Some(ListMerge { not_in_file: list::not_among(&entries, cx.people()), added })
}
