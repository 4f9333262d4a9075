//! What a projector shows people so that they can get in.

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use axum::http::uri::Authority;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Serialize;

use super::guard::address_of;
use crate::input::RoomName;
use crate::net::reachable_addresses;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Invitation {
    url: String,
    nc: String,
    /// What to type once `nc` has connected.
    join: String,
    /// By this a page knows how long ago a restart was.
    uptime_ms: u128,
    /// Whether the server has one, so that a page knows whether to ask for it.
    pub host_key: bool,
    /// The same room by this machine's name, for a browser that opens no WebSocket to an IP address.
    #[serde(skip_serializing_if = "Option::is_none")]
    local_url: Option<String>,
}

impl Invitation {
    /// `host` is how the asker reached this server.
    pub fn new(
        room: &RoomName,
        host: &Authority,
        web: SocketAddr,
        terminals: SocketAddr,
        uptime: Duration,
    ) -> Self {
        // A projector is usually on the server's own laptop, and its `localhost` is no use to a phone.
        let is_local = host.host().eq_ignore_ascii_case("localhost")
            || address_of(host).is_some_and(|ip| ip.is_loopback() || ip.is_unspecified());
        let lan: Option<IpAddr> = is_local.then(|| reachable_addresses(web.ip())[0]);
        let site = lan.map_or(host.to_string(), |ip| SocketAddr::new(ip, web.port()).to_string());
        let machine = lan.or(address_of(host)).map_or(host.host().to_owned(), |ip| ip.to_string());
        Self {
            url: format!("http://{site}/r/{}", utf8_percent_encode(room.as_str(), ESCAPED)),
            nc: format!("nc {machine} {}", terminals.port()),
            join: format!("/join {}", room.as_str()),
            uptime_ms: uptime.as_millis(),
            host_key: false,
            local_url: None,
        }
    }

    /// `site` is a host name with its port.
    pub fn offer_local_url(&mut self, room: &RoomName, site: &str) {
        self.local_url = Some(format!("http://{site}/r/{}", room.as_str()));
    }

    /// The QR code of the room's address, with this fragment if it is not empty.
    pub fn qr_svg(&self, fragment: &str) -> Option<String> {
        let mark = if fragment.is_empty() { "" } else { "#" };
        let code = QrCode::new(format!("{}{mark}{fragment}", self.url)).ok()?;
        Some(code.render::<svg::Color>().build())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invitation_never_says_localhost() {
        let invite = |host: &str| {
            let (web, terminals) =
                ("192.0.2.7:81".parse().unwrap(), "192.0.2.7:80".parse().unwrap());
            let it = Invitation::new(
                &RoomName::new("3-반").unwrap(),
                &host.parse().unwrap(),
                web,
                terminals,
                Duration::ZERO,
            );
            [it.url, it.nc]
        };
        assert_eq!(
            invite("localhost:81"),
            ["http://192.0.2.7:81/r/3-%EB%B0%98", "nc 192.0.2.7 80"]
        );
        assert_eq!(invite("pc.local:81"), ["http://pc.local:81/r/3-%EB%B0%98", "nc pc.local 80"]);
    }
}
