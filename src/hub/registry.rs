//! The rooms, by name. A saved room that stands empty is only a name here, until someone enters.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{sleep, timeout};

use super::archive::Loaded;
use super::driver::drive;
use super::live_room::LiveRoom;
use super::membership::Membership;
use super::{Hub, now};
use crate::event::{Fault, RoomListing};
use crate::game::Name;
use crate::history::Renewal;
use crate::input::{ResumeCode, RoomName};
use crate::room::{Dormant, Entrant, Opening, Room};

/// Another server lets go of a room a moment after its last member has left it.
const TRIES: usize = 6;
const BETWEEN_TRIES: Duration = Duration::from_millis(100);

/// How long entering waits for a history that it can do without.
const PATIENCE: Duration = Duration::from_secs(1);

/// This lock is taken before a room's, never after.
pub struct Registry {
    rooms: Mutex<BTreeMap<String, Entry>>,
    /// Held by whoever reads a saved room into memory.
    loading: tokio::sync::Mutex<()>,
    most_rooms: usize,
    /// Whether another server can have saved a room that is not here.
    is_shared: bool,
}

#[derive(Clone)]
enum Entry {
    Live(Arc<LiveRoom>),
    Dormant(Arc<Dormant>),
}

impl Registry {
    pub fn new(most_rooms: usize, is_shared: bool) -> Self {
        Self {
            rooms: Mutex::default(),
            loading: tokio::sync::Mutex::default(),
            most_rooms,
            is_shared,
        }
    }

    /// Takes them all, even past the limit on rooms, so that none is lost.
    pub fn add_saved(&self, hub: &Arc<Hub>, rooms: Vec<(Dormant, Option<Loaded>)>) {
        for (dormant, loaded) in rooms {
            let key = dormant.name().key();
            let entry = match loaded {
                Some(loaded) => Entry::Live(open(hub, dormant, loaded)),
                None => Entry::Dormant(Arc::new(dormant)),
            };
            self.rooms.lock().insert(key, entry);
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
        let is_exempt = entrant.has_host_key() || name.is_lobby();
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
        let mut rooms = self.rooms.lock();
        settle(&mut rooms, name.key());
        if self.needs_loading(name, &rooms) {
            Err(Fault::RoomNotLoaded(name.clone()))
        } else {
            Ok(())
        }
    }

    /// Asks the history for a room, and opens it.
    pub async fn load(&self, hub: &Arc<Hub>, name: RoomName) -> Result<(), Fault> {
        for _ in 1..TRIES {
            match self.try_to_load(hub, &name).await {
                Err(Fault::RoomInUse) => sleep(BETWEEN_TRIES).await,
                outcome => return outcome,
            }
        }
        self.try_to_load(hub, &name).await
    }

    async fn try_to_load(&self, hub: &Arc<Hub>, name: &RoomName) -> Result<(), Fault> {
        // A whole hall may arrive at once, and only the first need read the room.
        let _turn = self.loading.lock().await;
        if self.ensure_loaded(name).is_ok() {
            return Ok(());
        }
        if let Some(Entry::Live(live)) = self.entry(name) {
            // Without an answer the room goes on, since each of its writes is checked too.
            match timeout(PATIENCE, hub.archive.renew(live.tenure())).await {
                Ok(Ok(Renewal::InUse)) => return Err(Fault::RoomInUse),
                Ok(Ok(Renewal::Changed)) => live.close_as_stale(),
                _ => {
                    live.reopen();
                    return Ok(());
                }
            }
        }
        let (dormant, loaded) = match self.entry(name) {
            Some(Entry::Dormant(dormant)) => {
                (Dormant::clone(&dormant), hub.archive.load(name.clone()).await?)
            }
            _ => match timeout(PATIENCE, hub.archive.load(name.clone())).await {
                Ok(Err(Fault::RoomInUse)) => return Err(Fault::RoomInUse),
                Ok(Ok(loaded)) => (Dormant::new(name.clone(), None), loaded),
                _ => (Dormant::new(name.clone(), None), Loaded::nothing(name)),
            },
        };
        let mut rooms = self.rooms.lock();
        settle(&mut rooms, name.key());
        if !matches!(rooms.get(&name.key()), Some(Entry::Live(_))) {
            rooms.insert(name.key(), Entry::Live(open(hub, dormant, loaded)));
        }
        Ok(())
    }

    /// Past the limit on rooms a new one is refused, or else opened without a look at the history.
    fn needs_loading(&self, name: &RoomName, rooms: &BTreeMap<String, Entry>) -> bool {
        match rooms.get(&name.key()) {
            Some(Entry::Live(live)) => live.is_released(),
            Some(Entry::Dormant(_)) => true,
            None => self.is_shared && rooms.len() < self.most_rooms,
        }
    }

    fn entry(&self, name: &RoomName) -> Option<Entry> {
        let entry = self.rooms.lock().get(&name.key()).cloned();
        entry.and_then(Entry::settled)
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

    pub fn has_list(&self, name: &RoomName) -> bool {
        self.entry(name).is_some_and(|entry| match entry {
            Entry::Live(live) => live.has_list(),
            Entry::Dormant(dormant) => dormant.has_list(),
        })
    }

    pub fn listings(&self) -> Vec<RoomListing> {
        let entries: Vec<Entry> = self.rooms.lock().values().cloned().collect();
        let listing = |entry: Entry| match entry.settled()? {
            Entry::Live(live) => live.listing(),
            Entry::Dormant(dormant) => dormant.listing(),
        };
        entries.into_iter().filter_map(listing).collect()
    }

    /// Takes note that the room of this name may have closed.
    pub fn settle(&self, name: &RoomName) {
        settle(&mut self.rooms.lock(), name.key());
    }

    /// The rooms that are in memory.
    pub fn all(&self) -> Vec<Arc<LiveRoom>> {
        let live = |entry: &Entry| match entry {
            Entry::Live(live) => Some(Arc::clone(live)),
            Entry::Dormant(_) => None,
        };
        self.rooms.lock().values().filter_map(live).collect()
    }

    fn find_or_open(
        &self,
        hub: &Arc<Hub>,
        name: &RoomName,
        is_exempt: bool,
    ) -> Result<Arc<LiveRoom>, Fault> {
        let (mut rooms, key) = (self.rooms.lock(), name.key());
        settle(&mut rooms, key.clone());
        if self.needs_loading(name, &rooms) {
            return Err(Fault::RoomNotLoaded(name.clone()));
        }
        if let Some(Entry::Live(live)) = rooms.get(&key) {
            return Ok(Arc::clone(live));
        }
        let limit = self.most_rooms;
        if rooms.len() >= limit && !is_exempt {
            // A room that has just closed may not have been settled yet.
            rooms.retain(|_, entry| entry.clone().settled().is_some());
            if rooms.len() >= limit {
                return Err(Fault::TooManyRooms { limit });
            }
        }
        let live = open(hub, Dormant::new(name.clone(), None), Loaded::nothing(name));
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

fn open(hub: &Arc<Hub>, dormant: Dormant, Loaded { found, tenure }: Loaded) -> Arc<LiveRoom> {
    let name = dormant.name().clone();
    let opening = Opening {
        dormant,
        found,
        is_durable: hub.archive.is_durable(),
        clock: jiff::Timestamp::now,
    };
    let room = Room::new(opening, &hub.config, now());
    let live = Arc::new(LiveRoom::new(name, room, tenure, hub.config.limits.output_bytes));
    hub.tasks.spawn(drive(Arc::clone(hub), Arc::clone(&live)));
    live
}
