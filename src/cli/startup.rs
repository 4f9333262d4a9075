//! What the server prints when it starts. It may end up on a projector, so it holds no key.

use std::net::SocketAddr;
use std::path::Path;

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use crate::Server;
use crate::config::{Start, Telnet};
use crate::game::Name;
use crate::net::reachable_addresses;
use crate::room::ListMerge;
use crate::view::catalogue::startup::{Words, words};

/// The first two lines are for scripts, and the rest is for people.
pub fn text(server: &Server, config_file: Option<&Path>, is_terminal: bool) -> String {
    let config = server.config();
    let words = words(config.lang);
    let file = |path: Option<&Path>, none: &str| {
        path.map_or(none.to_owned(), |it| it.display().to_string())
    };
    let addresses = reachable_addresses(config.address.unwrap_or(server.local_addr().ip()));
    let (ip, port) = (addresses[0], server.local_addr().port());
    let site = |port| match &config.address_name {
        Some(name) => format!("{name}:{port}"),
        None => SocketAddr::new(ip, port).to_string(),
    };
    let url = server.web_addr().map(|web| format!("http://{}/", site(web.port())));
    // A name comes before the machine's addresses, which still work where it is not known.
    let mut hosts: Vec<String> = config.address_name.iter().cloned().collect();
    hosts.extend(addresses.iter().map(ToString::to_string));
    let (host, others) = (&hosts[0], &hosts[1..]);
    let is_local = ip.is_loopback() && config.address_name.is_none();
    let reading = config.lobby_list.as_ref().map_or(&[][..], |it| &it.sentences);
    let skips_negotiation = config.start != Start::Menu && config.telnet == Telnet::Auto;

    let lines = [
        Some(format!("listening on {}", server.local_addr())),
        server.web_addr().map(|address| format!("web on {address}")),
        Some(format!("\n{}: {}", words.config, file(config_file, words.no_config))),
        Some(format!("{}: {}", words.history, file(server.history_file(), words.no_history))),
        config.lobby_list.as_ref().map(|list| format!("{}: {}", words.listed, list.people.len())),
        config.lobby_list.as_ref().map(|_| lobby(server.list_merge(), &words)),
        url.as_ref().map(|url| format!("{}: {url}r/lobby/screen", words.projector)),
        config.pictures.as_ref().map(|_| crate::web::pictures::report(config).join("\n")),
        config.rules.entropy.is_seeded().then(|| words.seeded.into()),
        skips_negotiation.then(|| words.telnet_hint.into()),
        Some(format!("{}\n", words.stop)),
        url.as_ref().filter(|_| is_terminal).and_then(|url| qr_code(url, takes_escapes())),
        Some(if is_local { words.local_only } else { words.invite }.into()),
        url.as_ref().map(|url| format!("  {url}")),
        Some(format!("  nc {host} {port}\n  telnet {host} {port}")),
        (!others.is_empty()).then(|| format!("{}: {}", words.other_addresses, others.join(", "))),
        (!reading.is_empty()).then(|| format!("\n{}\n{}", words.reading, reading.join("\n"))),
    ];
    lines.into_iter().flatten().map(|line| line + "\n").collect()
}

fn lobby(merge: Option<ListMerge>, words: &Words) -> String {
    const MOST_NAMED: usize = 50;
    let Some(ListMerge { not_in_file, added }) = merge else { return words.lobby_not_saved.into() };
    let named = |label: &str, people: &[Name]| {
        let names: Vec<&str> = people.iter().take(MOST_NAMED).map(AsRef::as_ref).collect();
        format!("\n{label} ({}): {}", people.len(), names.join(", "))
    };
    let mut text = words.lobby_saved.to_owned();
    if !added.is_empty() {
        text += &named(words.added_from_file, &added);
    }
    if !not_in_file.is_empty() {
        text +=
            &format!("{}\n{}", named(words.not_in_file, &not_in_file), words.not_in_file_remedy);
    }
    text
}

/// The classic Windows console prints escapes as text until it is asked, and an old one refuses.
pub fn takes_escapes() -> bool {
    anstyle_query::windows::enable_ansi_colors().unwrap_or(true)
}

/// A camera needs dark on light, whatever the terminal's theme.
fn qr_code(url: &str, has_colours: bool) -> Option<String> {
    const BLACK_ON_WHITE: &str = "\x1b[30;107m";
    const RESET: &str = "\x1b[0m";
    let code = QrCode::new(url).ok()?;
    let mut picture = code.render::<Dense1x2>();
    let (start, end) = if has_colours { (BLACK_ON_WHITE, RESET) } else { ("", "") };
    if !has_colours {
        // Such a console is light on dark, so its blocks are the light parts.
        picture.dark_color(Dense1x2::Light).light_color(Dense1x2::Dark);
    }
    let rows: Vec<_> = picture.build().lines().map(|row| format!("  {start}{row}{end}")).collect();
    Some(rows.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_colours_the_qr_code_has_no_escapes_and_a_light_margin() {
        let [coloured, plain] = [true, false].map(|it| qr_code("http://192.0.2.7/", it).unwrap());
        assert!(coloured.starts_with("  \x1b[30;107m    "));
        assert!(plain.starts_with("  ████") && !plain.contains('\x1b'));
    }
}
