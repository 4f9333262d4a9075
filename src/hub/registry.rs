//! The open rooms, by name.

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
use crate::room::{Entrant, Room, SavedRoom};

/// This lock is taken before a room's, never after.
#[derive(Default)]
pub struct Registry(Mutex<BTreeMap<String, Arc<LiveRoom>>>);

impl Registry {
    /// Opens them all, even past the limit on rooms, so that none is lost.
    pub fn open_saved(&self, hub: &Arc<Hub>, rooms: Vec<SavedRoom>) {
        for saved in rooms {
            let name = saved.name.clone();
            self.0.lock().insert(name.key(), open(hub, name, Some(saved)));
        }
    }

    /// Enters a room, and opens it if need be.
    pub fn enter(
        &self,
        hub: &Arc<Hub>,
        name: &RoomName,
        entrant: &Entrant,
    ) -> Result<Membership, Fault> {
        // The last member may close a room between finding it and entering it.
        for _ in 0..3 {
            let live = self.find_or_open(hub, name)?;
            if let Some(reader) = live.enter(entrant) {
                return Ok(Membership::new(live, reader?));
            }
        }
        Err(Fault::Internal)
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
        self.all().iter().filter_map(|live| live.listing()).collect()
    }

    /// Removes a closed room, unless a new one has already taken its name.
    pub fn forget(&self, live: &Arc<LiveRoom>) {
        let (mut rooms, key) = (self.0.lock(), live.name().key());
        if rooms.get(&key).is_some_and(|listed| Arc::ptr_eq(listed, live)) {
            rooms.remove(&key);
        }
    }

    pub fn all(&self) -> Vec<Arc<LiveRoom>> {
        self.0.lock().values().cloned().collect()
    }

    fn find_or_open(&self, hub: &Arc<Hub>, name: &RoomName) -> Result<Arc<LiveRoom>, Fault> {
        let (mut rooms, key) = (self.0.lock(), name.key());
        if let Some(live) = rooms.get(&key).filter(|live| live.is_open()) {
            return Ok(Arc::clone(live));
        }
        let limit = hub.config.limits.rooms;
        if rooms.len() >= limit {
            // A room that has just closed may not have been forgotten yet.
            rooms.retain(|_, live| live.is_open());
        }
        if rooms.len() >= limit {
            return Err(Fault::TooManyRooms { limit });
        }
        let live = open(hub, name.clone(), None);
        rooms.insert(key, Arc::clone(&live));
        Ok(live)
    }
}

fn open(hub: &Arc<Hub>, name: RoomName, saved: Option<SavedRoom>) -> Arc<LiveRoom> {
    let room = Room::new(name.clone(), saved, &hub.config, hub.archive.is_durable(), now());
    let live = Arc::new(LiveRoom::new(name, room, hub.config.limits.output_bytes));
    hub.tasks.spawn(drive(Arc::clone(hub), Arc::clone(&live)));
    live
}
