//! `sadari verify`.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{Home, Server, fixture};

#[test]
fn a_real_draw_holds_against_the_seal_that_the_room_saw() {
    let transcript = Server::start("--start room").script("김철수\n/add a,b\n/pick 1\n/receipt\n");
    let seal = transcript.lines().find_map(|line| line.strip_prefix("봉인 코드: ")).unwrap();
    let own_result = transcript.lines().find(|line| line.starts_with("김철수 : ")).unwrap();
    let verify = |seal: &str| {
        Home::new()
            .run(&format!("verify - --commitment {seal}"), transcript.lines().last().unwrap())
    };

    let ran = verify(&seal.to_uppercase());
    assert!(ran.code == 0 && ran.out.contains(own_result) && ran.out.contains(seal), "{}", ran.out);
    let other = verify(&"0".repeat(32));
    assert!(other.code == 1 && other.err.contains("its commitment is"), "{}", other.err);
    assert_eq!(verify(&seal[..31]).code, 2);
}

#[test]
fn a_format_1_receipt_holds_for_good_and_an_altered_one_does_not() {
    let home = Home::new();
    fs::copy(fixture("receipt-format-1.json"), home.path("receipt.json")).unwrap();
    insta::assert_snapshot!(home.run("verify receipt.json", "").out);

    let receipt: Value =
        serde_json::from_slice(&fs::read(home.path("receipt.json")).unwrap()).unwrap();
    for (place, forged, cause) in [
        ("/secret", json!("0".repeat(32)), "commitment"),
        ("/results/0", json!("\x1b[2J"), "tickets"),
        ("/rewards/0", json!("집"), "tickets"),
        ("/rungs/0", json!("000"), "ladder"),
    ] {
        let mut altered = receipt.clone();
        *altered.pointer_mut(place).unwrap() = forged;
        let ran = home.run("verify -", altered.to_string());
        assert!(
            ran.code == 1 && ran.out.is_empty() && ran.err.contains(cause),
            "{place}: {}",
            ran.err
        );
        assert!(!ran.err.contains('\x1b'));
    }
}

#[test]
fn what_is_no_receipt_exits_2() {
    let home = Home::new();
    fs::File::create(home.path("huge")).unwrap().set_len(65 << 20).unwrap();
    for (arguments, input, cause) in [
        ("verify -", "hello", "not a receipt"),
        ("verify -", "{\"format\": 3}", "format 3"),
        ("verify huge", "", "64 MiB"),
        ("verify missing", "", "cannot read missing"),
    ] {
        let ran = home.run(arguments, input);
        assert!(ran.code == 2 && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn a_layout_that_cannot_be_checked_is_named() {
    let receipt = fs::read_to_string(fixture("receipt-format-1.json")).unwrap();
    for layout in [2, 99] {
        let altered = receipt.replace("\"layout\":1", &format!("\"layout\":{layout}"));
        let ran = Home::new().run("verify -", altered);
        assert!(ran.code == 0 && ran.out.contains(&format!("Layout {layout} ")), "{}", ran.out);
        assert!(ran.out.contains("the layout was not checked"));
    }
}
