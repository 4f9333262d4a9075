//! The host's guides. Each example is one visit, and the server is stopped between them.

use std::process::Stdio;

use super::blocks;
use crate::harness::{Home, Server};

/// A code that a guide cannot print, since the reader takes it from an earlier screen.
struct Code {
    command: &'static str,
    placeholder: &'static str,
    /// What the line that gives it has before the command.
    shown_to: &'static str,
}

impl Code {
    fn fill_in(&self, example: &str, last_screen: &str) -> String {
        let printed = format!("{} {}", self.command, self.placeholder);
        if !example.contains(&printed) {
            return example.to_owned();
        }
        let mut lines = last_screen.lines().rev().filter(|line| line.contains(self.shown_to));
        let code = lines.find_map(|line| Some(line.split_once(self.command)?.1.trim()));
        let code = code.unwrap_or_else(|| panic!("no code for {printed} in\n{last_screen}"));
        example.replace(&printed, &format!("{} {code}", self.command))
    }
}

/// Types every example, and looks for its outcome on the screen.
fn follow(home: &Home, guide: &str, lang: &str, codes: &[Code], outcomes: &[&str]) {
    let examples = blocks(guide, "text");
    assert_eq!(examples.len(), outcomes.len(), "each example needs its outcome");
    let mut screen = String::new();
    for (example, outcome) in examples.into_iter().zip(outcomes) {
        let typed = codes.iter().fold(example.to_owned(), |it, code| code.fill_in(&it, &screen));
        let mut command = home.sadari(&format!("--lang {lang}"));
        let server = Server::spawn(command.env("SADARI_SEAT_SECONDS", "0").stderr(Stdio::null()));
        screen = server.script(&typed);
        assert!(screen.contains(outcome) && !screen.contains("[ERROR]"), "{typed}\n{screen}");
    }
}

#[test]
fn the_english_guide_runs_as_printed() {
    let codes = [
        Code { command: "/claim", placeholder: "CODE", shown_to: "This room is yours" },
        Code { command: "/envelope", placeholder: "INVITATION", shown_to: "Ben" },
    ];
    let outcomes = [
        "coffee (1): ",
        "Winners (2)",
        "team 2 (2): ",
        "The host voided",
        "Winners (14)",
        "Ann, your gift is for: ",
        "Ben, your gift is for: ",
        " : doctor\n",
    ];
    follow(&Home::new(), include_str!("../../../docs/hosting.md"), "en", &codes, &outcomes);
}

#[test]
fn the_korean_guide_runs_as_printed() {
    let guide = include_str!("../../../docs/hosting.ko.md");
    let codes = [
        Code { command: "/claim", placeholder: "코드", shown_to: "방" },
        Code { command: "/envelope", placeholder: "초대코드", shown_to: "민수" },
    ];
    let outcomes = [
        "커피 (1명): ",
        "#2 커피: ",
        "3팀 (2명): ",
        "무효",
        " TV: ",
        "] 서연 님",
        "] 민수 님",
        " : 의사\n",
    ];
    let home = Home::new();
    follow(&home, guide, "ko", &codes, &outcomes);

    let export = blocks(guide, "sh")[1].strip_prefix("sadari ").unwrap();
    assert_eq!(home.run(export, "").code, 0);
    assert!(home.path("당첨자.xlsx").exists());
}
