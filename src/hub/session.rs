//! The server as one conversation sees it. Whatever is said is rendered into the outbox at once,
//! after the room's earlier broadcasts, so a change of setting applies exactly from its line on.

use std::net::IpAddr;
use std::sync::Arc;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;

use super::membership::Membership;
use super::{Door, Hub};
use crate::config::Rules;
use crate::dialogue::Venue;
use crate::event::{Event, Fault, RoomListing};
use crate::game::{Entropy, Name};
use crate::input::{Action, Input, Lookup, ResumeCode, RoomName, Setting, Style, Verb};
use crate::room::Entrant;
use crate::view::View;

/// What the connection does when a wait that kept it from reading is over.
pub enum Then {
    ReadOn,
    Say(Event),
    Refuse(Fault),
    Handle(Input),
}

pub struct Session<D> {
    pub hub: Arc<Hub>,
    pub door: D,
    pub address: IpAddr,
    style: Style,
    pub outbox: Vec<u8>,
    pub membership: Option<Membership>,
    /// While this is pending, broadcasts are still delivered but no line is read.
    pub hold: Option<BoxFuture<'static, Then>>,
    pub is_closing: bool,
}

impl<D: Door> Session<D> {
    pub fn new(hub: Arc<Hub>, door: D, address: IpAddr) -> Self {
        let style = Style { format: D::FORMAT, ..hub.style() };
        Self {
            hub,
            door,
            address,
            style,
            outbox: Vec::new(),
            membership: None,
            hold: None,
            is_closing: false,
        }
    }

    pub fn view(&self) -> View {
        View { style: self.style, charset: self.door.charset(), crlf: self.door.uses_crlf() }
    }

    pub fn catch_up(&mut self) {
        let view = self.view();
        if let Some(membership) = &self.membership {
            self.is_closing |= !membership.catch_up(view, &mut self.outbox);
        }
    }

    fn membership(&self) -> Result<&Membership, Fault> {
        self.membership.as_ref().ok_or(Fault::NotInRoom)
    }
}

impl<D: Door> Venue for Session<D> {
    fn rules(&self) -> &Rules {
        &self.hub.config.rules
    }

    fn say(&mut self, event: Event) {
        self.catch_up();
        // Nothing follows the last words of a room that dismissed this member.
        if !self.is_closing {
            self.view().render(&event, &mut self.outbox);
        }
    }

    fn apply(&mut self, setting: Setting) -> Result<(), Fault> {
        self.catch_up();
        if !self.door.adopt(setting) {
            let is_charset = matches!(setting, Setting::Charset(_));
            return Err(Fault::Unavailable(if is_charset { Verb::Charset } else { Verb::Format }));
        }
        self.style.apply(setting);
        Ok(())
    }

    fn close(&mut self) {
        self.membership = None;
        self.is_closing = true;
    }

    fn rooms(&self) -> Vec<RoomListing> {
        self.hub.rooms.listings()
    }

    fn check_key(&self, key: &str) -> Result<(), Fault> {
        let known = self.hub.config.host_key.as_ref().ok_or(Fault::NoHostKey)?;
        known.matches(key).then_some(()).ok_or(Fault::WrongKey)
    }

    fn enter(&mut self, room: &RoomName, name: Option<Name>, as_host: bool) -> Result<(), Fault> {
        if self.membership.as_ref().is_some_and(|it| it.room_name().key() == room.key()) {
            return Err(Fault::AlreadyInRoom);
        }
        let code = ResumeCode::from_random(Entropy::system_bytes());
        let entrant = Entrant { name, address: self.address, code, as_host };
        self.catch_up();
        self.membership = Some(self.hub.rooms.enter(&self.hub, room, &entrant)?);
        Ok(())
    }

    fn resume(&mut self, code: ResumeCode) -> Result<Option<Name>, Fault> {
        self.catch_up();
        let (membership, name) = self.hub.rooms.resume(code, self.address)?;
        self.membership = Some(membership);
        Ok(name)
    }

    fn leave(&mut self) {
        self.catch_up();
        self.membership = None;
    }

    fn act(&mut self, action: Action) -> Result<(), Fault> {
        let membership = self.membership()?;
        if membership.act(action, self.style)? {
            self.hold = Some(membership.settled().map(|()| Then::ReadOn).boxed());
        }
        Ok(())
    }

    fn look_up(&mut self, lookup: Lookup) -> Result<(), Fault> {
        let (hub, room) = (Arc::clone(&self.hub), self.membership()?.room_name().clone());
        self.hold = Some(Box::pin(async move {
            match hub.archive.look_up(room, lookup).await {
                Ok(event) => Then::Say(event),
                Err(fault) => Then::Refuse(fault),
            }
        }));
        Ok(())
    }

    fn would_relay(&self) -> bool {
        self.membership.as_ref().is_some_and(|membership| !membership.is_asked())
    }
}
