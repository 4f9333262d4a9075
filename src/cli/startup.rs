//! What the server prints when it starts. It may end up on a projector, so it holds no key.

use std::net::SocketAddr;
use std::path::Path;

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use crate::Server;
use crate::config::{Config, Start, Telnet};
use crate::input::Lang;
use crate::net::reachable_addresses;

struct Words {
    config: &'static str,
    history: &'static str,
    no_config: &'static str,
    no_history: &'static str,
    seeded: &'static str,
    telnet_hint: &'static str,
    invite: &'static str,
    local_only: &'static str,
    other_addresses: &'static str,
    projector: &'static str,
    stop: &'static str,
}

fn words(lang: Lang) -> Words {
    match lang {
        Lang::Ko => Words {
            config: "설정 파일",
            history: "추첨 기록",
            no_config: "없음 (기본값)",
            no_history: "off (메모리에만 두고, 종료하면 사라집니다)",
            seeded: "주의: --seed 때문에 추첨 결과를 예측할 수 있습니다.",
            telnet_hint: "--start 로 메뉴를 건너뛸 때, telnet 으로 한글을 쓰려면 --telnet always 가 필요합니다.",
            invite: "같은 네트워크에 있는 사람들에게 이 중 하나를 알려 주세요.",
            local_only: "이 컴퓨터에서만 접속할 수 있습니다.",
            other_addresses: "접속이 안 되면 이 주소로 해 보세요",
            projector: "프로젝터용 화면",
            stop: "끝내려면 Ctrl-C 를 누르세요. (English: --lang en)",
        },
        Lang::En => Words {
            config: "Configuration",
            history: "History",
            no_config: "none (defaults)",
            no_history: "off (in memory only, and lost on exit)",
            seeded: "Warning: --seed makes every draw predictable.",
            telnet_hint: "When --start skips the menu, telnet users need --telnet always for Korean names.",
            invite: "Give one of these to everyone on the same network.",
            local_only: "Only this computer can connect.",
            other_addresses: "If that fails, try",
            projector: "For a projector",
            stop: "Press Ctrl-C to stop.",
        },
    }
}

/// The first two lines are for scripts, and the rest is for people.
pub fn text(
    server: &Server,
    config: &Config,
    config_file: Option<&Path>,
    is_terminal: bool,
) -> String {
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
