//! The systemd unit.

use std::fs;

use crate::harness::{BINARY, Home, run};

const UNIT: &str = include_str!("../../../config/sadari.service");
const INSTALLED: &str = "/usr/local/bin/sadari";

#[test]
#[ignore = "needs systemd-analyze"]
fn systemd_accepts_the_unit() {
    // The check wants the program to exist, so a copy points at the one that was built.
    let home = Home::new();
    fs::write(home.path("sadari.service"), UNIT.replace(INSTALLED, BINARY)).unwrap();
    let ran = run(home.command("systemd-analyze").args(["verify", "./sadari.service"]), "");
    // A key that systemd does not know is only a warning.
    assert!(ran.code == 0 && !ran.err.contains("sadari.service"), "{}", ran.err);
}

#[test]
fn the_units_command_starts_a_server() {
    let home = Home::new();
    fs::write(home.path("sadari.toml"), include_str!("../../../config/sadari.toml")).unwrap();
    let (_, rest) = UNIT.split_once(INSTALLED).unwrap();
    let flags = rest.lines().next().unwrap().replace("/etc/", "").replace("/var/lib/sadari/", "");
    home.serve(&flags).script("1\npobi\n/pick coffee\n");
    assert!(home.run("history --history history.db", "").out.contains("pobi"));
}
