//! Keeps other sites out. Any page that a guest has open could otherwise talk to this server.

use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};

pub struct Guard {
    /// In lower case.
    names: Vec<String>,
}

impl Guard {
    pub fn new(machine: &str, listed: &[String]) -> Self {
        let machine = machine.to_lowercase();
        let short = machine.split('.').next().unwrap_or_default();
        let own = ["localhost", &machine, short, &format!("{short}.local")].map(String::from);
        Self { names: own.iter().chain(listed).map(|name| bare(name).to_owned()).collect() }
    }

    /// The request's `Host`, if it is a name of this machine. With DNS rebinding it is another's.
    pub fn host(&self, headers: &HeaderMap) -> Option<Authority> {
        let host: Authority = headers.get(header::HOST)?.to_str().ok()?.parse().ok()?;
        let name = host.host().to_lowercase();
        let is_ours =
            address_of(&host).is_some() || self.names.iter().any(|ours| ours == bare(&name));
        (is_ours && !host.as_str().contains('@')).then_some(host)
    }
}

fn bare(name: &str) -> &str {
    name.trim_end_matches('.')
}

pub fn address_of(host: &Authority) -> Option<std::net::IpAddr> {
    host.host().trim_matches(['[', ']']).parse().ok()
}

/// A browser always says which page opened a WebSocket or sent a file. Other programs need not.
pub fn is_own_origin(headers: &HeaderMap, host: &Authority) -> bool {
    headers.get_all(header::ORIGIN).iter().all(|origin| {
        let site = origin.to_str().ok().and_then(|origin| origin.split_once("://"));
        site.is_some_and(|(_, site)| site.eq_ignore_ascii_case(host.as_str()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_this_machines_names_are_hosts() {
        let guard = Guard::new("Laptop.corp", &["lots.example".into()]);
        let accepts = |host: &str| {
            guard.host(&HeaderMap::from_iter([(header::HOST, host.parse().unwrap())])).is_some()
        };
        for ours in [
            "192.168.0.7:4243",
            "[::1]:80",
            "LOCALHOST",
            "laptop",
            "laptop.local.:1",
            "lots.example",
        ] {
            assert!(accepts(ours), "{ours}");
        }
        for foreign in
            ["evil.example", "localhost.evil.example", "127.0.0.1.nip.io", "a@localhost", ""]
        {
            assert!(!accepts(foreign), "{foreign}");
        }
    }
}
