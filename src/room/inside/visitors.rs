//! The addresses from which members have entered since the room opened.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;

use crate::game::Name;
use crate::room::book::Home;

/// Any further address counts as shared, which only ever makes someone give a code.
const MOST_ADDRESSES: usize = 20_000;

/// Each address has the key of its one visitor's name, or `None` if it has had several.
#[derive(Debug, Default)]
pub struct Visitors(HashMap<IpAddr, Option<Arc<str>>>);

impl Visitors {
    pub fn note_entry(&mut self, name: &Name, address: IpAddr) {
        if let Some(only) = self.0.get_mut(&address) {
            only.take_if(|only| only != name.key());
        } else if self.0.len() < MOST_ADDRESSES {
            self.0.insert(address, Some(Arc::clone(name.key())));
        }
    }

    /// They may have changed their name since they entered, and will come back under the new one.
    pub fn note_leaving(&mut self, name: &Name, address: IpAddr) {
        if let Some(Some(only)) = self.0.get_mut(&address) {
            *only = Arc::clone(name.key());
        }
    }

    /// For someone who is inside.
    pub fn home(&self, name: &Name, address: IpAddr) -> Home {
        let is_shared = self.0.get(&address).is_none_or(Option::is_none);
        Home { name: name.clone(), address: Some(address), is_shared }
    }
}
