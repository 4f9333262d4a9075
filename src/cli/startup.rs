//! What the server prints when it starts. It may end up on a projector, so it holds no key.

use std::net::SocketAddr;
use std::path::Path;

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use crate::Server;
use crate::config::{Start, Telnet};
use crate::net::reachable_addresses;
use crate::view::catalogue::startup::words;

/// The first two lines are for scripts, and the rest is for people.
pub fn text(server: &Server, config_file: Option<&Path>, is_terminal: bool) -> String {
    let config = server.config();
    let words = words(config.lang);
    let file = |path: Option<&Path>, none: &str| {
        path.map_or(none.to_owned(), |it| it.display().to_string())
    };
    let addresses = reachable_addresses(server.local_addr().ip());
    let (ip, port) = (addresses[0], server.local_addr().port());
    let url = server.web_addr().map(|web| format!("http://{}/", SocketAddr::new(ip, web.port())));
    let others: Vec<_> = addresses[1..].iter().map(ToString::to_string).collect();
    let skips_negotiation = config.start != Start::Menu && config.telnet == Telnet::Auto;

    let lines = [
        Some(format!("listening on {}", server.local_addr())),
        server.web_addr().map(|address| format!("web on {address}")),
        Some(format!("\n{}: {}", words.config, file(config_file, words.no_config))),
        Some(format!("{}: {}", words.history, file(server.history_file(), words.no_history))),
        config.lobby_list.as_ref().map(|people| format!("{}: {}", words.listed, people.len())),
        url.as_ref().map(|url| format!("{}: {url}r/lobby/screen", words.projector)),
        config.rules.entropy.is_seeded().then(|| words.seeded.into()),
        skips_negotiation.then(|| words.telnet_hint.into()),
        Some(format!("{}\n", words.stop)),
        url.as_ref().filter(|_| is_terminal).and_then(|url| qr_code(url)),
        Some(if ip.is_loopback() { words.local_only } else { words.invite }.into()),
        url.as_ref().map(|url| format!("  {url}")),
        Some(format!("  nc {ip} {port}\n  telnet {ip} {port}")),
        (!others.is_empty()).then(|| format!("{}: {}", words.other_addresses, others.join(", "))),
    ];
    lines.into_iter().flatten().map(|line| line + "\n").collect()
}

/// With its own colours, because a camera needs dark on light whatever the terminal's theme.
fn qr_code(url: &str) -> Option<String> {
    const BLACK_ON_WHITE: &str = "\x1b[30;107m";
    const RESET: &str = "\x1b[0m";
    let blocks = QrCode::new(url).ok()?.render::<Dense1x2>().build();
    let rows: Vec<_> =
        blocks.lines().map(|row| format!("  {BLACK_ON_WHITE}{row}{RESET}")).collect();
    Some(rows.join("\n"))
}
