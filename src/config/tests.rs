use super::*;

const SHIPPED: &str = include_str!("../../config/sadari.toml");

fn load(
    file: impl AsRef<[u8]>,
    variables: &[(&str, &str)],
    flags: &[(&str, Option<String>)],
) -> Result<Config, String> {
    let saved = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&saved, file).unwrap();
    let environment =
        |wanted: &str| variables.iter().find(|(name, _)| *name == wanted).map(|(_, v)| v.into());
    let file = Some(saved.path().into());
    let sources = Sources { file, environment: &environment, flags, only_flagged_keys: false };
    sources.load().map(|(config, _)| config).map_err(|error| error.to_string())
}

#[test]
fn the_shipped_file_shows_every_key_with_its_default() {
    assert_eq!(load(SHIPPED, &[], &[]), Ok(Config::default()));
    let mut switched_on = SHIPPED.to_owned();
    for key in KEYS.iter().filter(|key| key.section.is_some()) {
        let commented = format!("\n# {} = ", key.name);
        assert!(SHIPPED.contains(&commented), "{} is missing", key.name);
        switched_on = switched_on.replace(&commented, &commented.replace("# ", ""));
    }
    let web_port = Switch::Chosen(Config::DEFAULT_WEB_PORT);
    assert_eq!(load(switched_on, &[], &[]), Ok(Config { web_port, ..Config::default() }));
}

#[test]
fn a_flag_beats_a_variable_which_beats_the_file() {
    let file = "[server]\nport = 1";
    let port = |variable, flag: Option<&str>| {
        load(file, &[("SADARI_PORT", variable)], &[("port", flag.map(String::from))]).unwrap().port
    };
    assert_eq!([port("", None), port("2", None), port("2", Some("3"))], [1, 2, 3]);
}

#[test]
fn a_file_is_read_as_people_save_it() {
    let clean = "[server]\nhost_key = \"열쇠\"\nweb_hosts = [\"a.lan\"]\n[limits]\nrooms = 1000\n";
    let expected = load(clean, &[], &[]);
    assert!(expected.as_ref().unwrap().host_key.as_ref().unwrap().matches("열쇠"));
    let forms = [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        clean.replace(" = \"열쇠\"", "\u{a0}= “열쇠”").into_bytes(),
        clean.replace("1000", "1_000").replace("a.lan", " A.lan").into_bytes(),
        format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        encoding_rs::EUC_KR.encode(clean).0.into_owned(),
    ];
    for bytes in forms {
        assert_eq!(load(bytes, &[], &[]), expected);
    }
}

#[test]
fn a_mistake_is_refused_with_its_key_and_line() {
    for (file, expected) in [
        ("[server]\n\nprot = 1", "line 3: unknown key \"prot\"; the keys here are lang, bind"),
        ("port = 1", "line 1: unknown key \"port\"; it belongs under [server]"),
        ("[server]\nseed = 1", "line 2: unknown key \"seed\"; give it as the flag --seed"),
        ("[servre]", "line 1: unknown key \"servre\"; the tables are"),
        ("[server]\nport = 70000", "line 2: server.port is \"70000\", but must be a whole number"),
        ("[server]\nport = 1.5", "line 2: server.port cannot be of type float"),
        ("[server]\nhistory = false", "line 2: server.history cannot be of type boolean"),
        ("[server]\nlang = \"fr\"", "line 2: server.lang is \"fr\", but must be one of ko, en"),
        ("[limits]\nrooms = 0", "line 2: limits.rooms is \"0\", but must be a whole number from 1"),
        ("[limits]\nidle_seconds = -1", "line 2: limits.idle_seconds is \"-1\""),
        ("[server]\nhost_key = hunter2", "line 2: not valid TOML at \"host_key\""),
    ] {
        let error = load(file, &[], &[]).unwrap_err();
        assert!(error.contains(expected) && !error.contains("hunter2"), "{error}");
    }
}

#[test]
fn a_windows_path_is_kept_whole_or_refused() {
    let history = |written| load(format!("[server]\nhistory = {written}"), &[], &[]);
    for slip in [r#""D:\temp\new.db""#, r#""C:\Users\me\a.db""#, r#""D:\xfer.db""#] {
        assert!(history(slip).unwrap_err().contains("single quotes"), "{slip}");
    }
    for right in [r"'D:\xfer\new.db'", r#""D:\\xfer\\new.db""#] {
        assert_eq!(history(right).unwrap().history, Switch::Chosen(r"D:\xfer\new.db".into()));
    }
}

#[test]
fn an_address_that_is_a_name_is_also_one_of_the_pages_names() {
    let config =
        load("[server]\naddress = 'Lots.example'\nweb_hosts = ['a.lan']", &[], &[]).unwrap();
    assert_eq!(config.web_hosts, ["a.lan", "lots.example"]);
    assert_eq!(config.address_name.as_deref(), Some("lots.example"));
    for wrong in ["192.0.2.700", "lots.example:81", "http://lots.example", "a,b"] {
        assert!(Config::default().with("address", wrong).is_err(), "{wrong}");
    }
}

#[test]
fn zero_switches_off_three_limits() {
    let file = "[limits]\nconnections_per_address = 0\nbroadcasts_per_second = 0\nidle_seconds = 0";
    let limits = load(file, &[], &[]).unwrap().limits;
    let switched = (limits.connections_per_address, limits.broadcasts_per_second, limits.idle);
    assert_eq!(switched, (None, None, None));
}
