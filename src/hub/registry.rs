//! The rooms, by name. A saved room that stands empty is only a name here, until someone enters.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::Arc;

use parking_lot::Mutex;

use super::driver::drive;
use super::live_room::LiveRoom;
use super::membership::Membership;
use super::{Hub, now};
use crate::event::{Fault, RoomListing};
use crate::game::Name;
use crate::input::{ResumeCode, RoomName};
use crate::room::{Dormant, Entrant, Found, Opening, Room};

/// This lock is taken before a room's, never after.
#[derive(Default)]
pub struct Registry(Mutex<BTreeMap<String, Entry>>);

#[derive(Clone)]
enum Entry {
    Live(Arc<LiveRoom>),
    Dormant(Arc<Dormant>),
}

impl Registry {
    /// Takes them all, even past the limit on rooms, so that none is lost.
    pub fn add_saved(&self, hub: &Arc<Hub>, rooms: Vec<(Dormant, Option<Found>)>) {
        for (dormant, found) in rooms {
            let key = dormant.name().key();
            let entry = match found {
                Some(found) => Entry::Live(open(hub, dormant, found)),
                None => Entry::Dormant(Arc::new(dormant)),
            };
            self.0.lock().insert(key, entry);
        }
    }

    /// Enters a room, and opens it if it is new. A saved one may have to be [loaded](Self::load).
    pub fn enter(
        &self,
        hub: &Arc<Hub>,
        name: &RoomName,
        entrant: &Entrant,
    ) -> Result<Membership, Fault> {
        // Whatever guests have filled the server with, these two can always begin.
        let is_exempt = entrant.as_host || name.is_lobby();
        // The last member may close a room between finding it and entering it.
        for _ in 0..3 {
            let live = self.find_or_open(hub, name, is_exempt)?;
            if let Some(reader) = live.enter(entrant) {
                return Ok(Membership::new(live, reader?));
            }
        }
        Err(Fault::Internal)
    }

    pub fn ensure_loaded(&self, name: &RoomName) -> Result<(), Fault> {
        let entry = self.0.lock().get(&name.key()).cloned();
        match entry.and_then(Entry::settled) {
            Some(Entry::Dormant(_)) => Err(Fault::RoomNotLoaded(name.clone())),
            Some(Entry::Live(_)) | None => Ok(()),
        }
    }

    /// Reads a saved room from the history, and opens it.
    pub async fn load(&self, hub: &Arc<Hub>, name: RoomName) -> Result<(), Fault> {
        self.settle(&name);
        let key = name.key();
        let is_still = |rooms: &BTreeMap<String, Entry>, dormant| matches!(rooms.get(&key), Some(Entry::Dormant(now)) if Arc::ptr_eq(now, dormant));
        let Some(Entry::Dormant(dormant)) = self.0.lock().get(&key).cloned() else { return Ok(()) };
        // A whole hall may arrive at once, and only the first need read the room.
        let _turn = hub.loading.lock().await;
        if !is_still(&self.0.lock(), &dormant) {
            return Ok(());
        }
        let found = hub.archive.load(name).await.ok_or(Fault::HistoryUnavailable)?;
        let live = open(hub, Dormant::clone(&dormant), found);
        self.0.lock().insert(key, Entry::Live(live));
        Ok(())
    }

    pub fn resume(
        &self,
        code: ResumeCode,
        address: IpAddr,
    ) -> Result<(Membership, Option<Name>), Fault> {
        let live = self.all().into_iter().find(|live| live.knows_code(&code));
        let live = live.ok_or(Fault::WrongCode)?;
        let (reader, name) = live.resume(code, address)?;
        Ok((Membership::new(live, reader), name))
    }

    pub fn listings(&self) -> Vec<RoomListing> {
        let entries: Vec<Entry> = self.0.lock().values().cloned().collect();
        let listing = |entry: Entry| match entry.settled()? {
            Entry::Live(live) => live.listing(),
            Entry::Dormant(dormant) => dormant.listing(),
        };
        entries.into_iter().filter_map(listing).collect()
    }

    /// Takes note that the room of this name may have closed.
    pub fn settle(&self, name: &RoomName) {
        settle(&mut self.0.lock(), name.key());
    }

    /// The rooms that are in memory.
    pub fn all(&self) -> Vec<Arc<LiveRoom>> {
        let live = |entry: &Entry| match entry {
            Entry::Live(live) => Some(Arc::clone(live)),
            Entry::Dormant(_) => None,
        };
        self.0.lock().values().filter_map(live).collect()
    }

    fn find_or_open(
        &self,
        hub: &Arc<Hub>,
        name: &RoomName,
        is_exempt: bool,
    ) -> Result<Arc<LiveRoom>, Fault> {
        let (mut rooms, key) = (self.0.lock(), name.key());
        settle(&mut rooms, key.clone());
        match rooms.get(&key) {
            Some(Entry::Live(live)) => return Ok(Arc::clone(live)),
            Some(Entry::Dormant(_)) => return Err(Fault::RoomNotLoaded(name.clone())),
            None => {}
        }
        let limit = hub.config.limits.rooms;
        if rooms.len() >= limit && !is_exempt {
            // A room that has just closed may not have been settled yet.
            rooms.retain(|_, entry| entry.clone().settled().is_some());
            if rooms.len() >= limit {
                return Err(Fault::TooManyRooms { limit });
            }
        }
        let live = open(hub, Dormant::new(name.clone(), None), Found::Nothing);
        rooms.insert(key, Entry::Live(Arc::clone(&live)));
        Ok(live)
    }
}

impl Entry {
    /// A room that has closed is dormant if it was saved, and otherwise gone.
    fn settled(self) -> Option<Self> {
        match self {
            Self::Live(live) if !live.is_open() => live.dormant().map(Arc::new).map(Self::Dormant),
            unchanged => Some(unchanged),
        }
    }
}

fn settle(rooms: &mut BTreeMap<String, Entry>, key: String) {
    if let Some(entry) = rooms.remove(&key).and_then(Entry::settled) {
        rooms.insert(key, entry);
    }
}

fn open(hub: &Arc<Hub>, dormant: Dormant, found: Found) -> Arc<LiveRoom> {
    let name = dormant.name().clone();
    let opening = Opening {
        dormant,
        found,
        is_durable: hub.archive.is_durable(),
        clock: jiff::Timestamp::now,
    };
    let room = Room::new(opening, &hub.config, now());
    let live = Arc::new(LiveRoom::new(name, room, hub.config.limits.output_bytes));
    hub.tasks.spawn(drive(Arc::clone(hub), Arc::clone(&live)));
    live
}
