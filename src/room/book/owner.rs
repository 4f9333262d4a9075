//! Whose a saved room is, and how someone is known without a code.

use std::net::IpAddr;

use crate::game::Name;
use crate::input::{CodeDigest, OwnerCode};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Owner {
    pub home: Home,
    pub code: OwnerCode,
    /// The seat in which they were last known. It alone has their rights.
    pub seat: Option<CodeDigest>,
}

/// A name, and the address that tells its bearer from someone who only types it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Home {
    pub name: Name,
    pub address: Option<IpAddr>,
    /// Another member has entered from there too, so it proves nothing.
    pub is_shared: bool,
}

impl Home {
    pub fn has_name(&self, name: &Name) -> bool {
        self.name.key() == name.key()
    }

    pub fn recognises(&self, name: &Name, address: IpAddr) -> bool {
        self.has_name(name) && self.address == Some(address) && !self.is_shared
    }

    /// As it is once a member has entered under this name.
    pub fn after_entry(&self, name: &Name, address: IpAddr) -> Self {
        let is_another = self.address == Some(address) && !self.has_name(name);
        Self { is_shared: self.is_shared || is_another, ..self.clone() }
    }

    /// An address that was shared stays so for as long as it is the same.
    pub fn succeeding(mut self, earlier: Option<&Self>) -> Self {
        if let Some(earlier) = earlier.filter(|it| it.address == self.address) {
            self.is_shared = earlier.is_shared;
        }
        self
    }
}
