//! The server, as one conversation sees it.

use std::net::IpAddr;

use jiff::Timestamp;

use crate::config::Config;
use crate::event::{Event, Fault, RoomListing};
use crate::game::Name;
use crate::input::{Lookup, Request, ResumeCode, RoomName, Setting};
use crate::room::Entrant;

/// What a conversation needs of the server around it. A call that fails changes nothing.
pub trait Services {
    fn config(&self) -> &Config;
    /// When the server started.
    fn started(&self) -> Timestamp;
    /// A terminal keeps the exercise's five characters, and a page has no need to.
    fn solo_name_limit(&self) -> usize;
    fn address(&self) -> IpAddr;
    fn say(&mut self, event: Event);
    fn apply(&mut self, setting: Setting) -> Result<(), Fault>;
    /// Ends the connection once everything said has been sent.
    fn close(&mut self);

    fn has_list(&self, room: &RoomName) -> bool;
    /// Otherwise the other end is a program that reads JSON.
    fn is_text(&self) -> bool;
    /// The one that this connection is in.
    fn room(&self) -> Option<RoomName>;
    fn rooms(&self) -> Vec<RoomListing>;
    /// Entering would fail in the same way, but this can be asked before anything is said.
    fn ensure_loaded(&self, room: &RoomName) -> Result<(), Fault>;
    fn enter(&mut self, room: &RoomName, entrant: Entrant) -> Result<(), Fault>;
    fn resume(&mut self, code: ResumeCode) -> Result<Option<Name>, Fault>;
    fn leave(&mut self);
    fn act(&mut self, request: Request) -> Result<(), Fault>;
    fn look_up(&mut self, lookup: Lookup) -> Result<(), Fault>;
    /// Whether the room would pass a plain line on, and not take it as the host's answer.
    fn would_relay(&self) -> bool;
}
