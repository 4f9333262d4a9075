//! `sadari verify`.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{Home, Server, fixture, run};

/// A frozen receipt's line, with its line feed.
fn frozen(format: &str) -> String {
    fs::read_to_string(fixture(&format!("receipt-format-{format}.json"))).unwrap()
}

fn first_digits(receipt: &str, key: &str) -> String {
    serde_json::from_str::<Value>(receipt).unwrap()[key].as_str().unwrap()[..32].to_owned()
}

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
        ("verify -", "{\"format\": 5}", "format 5"),
        ("verify huge", "", "64 MiB"),
        ("verify missing", "", "cannot read missing"),
    ] {
        let ran = home.run(arguments, input);
        assert!(ran.code == 2 && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn a_layout_that_cannot_be_checked_is_named() {
    let receipt = frozen("1");
    for layout in [2, 99] {
        let altered = receipt.replace("\"layout\":1", &format!("\"layout\":{layout}"));
        let ran = Home::new().run("verify -", altered);
        assert!(ran.code == 0 && ran.out.contains(&format!("Layout {layout} ")), "{}", ran.out);
        assert!(ran.out.contains("the layout was not checked"));
    }
}

#[test]
fn format_2_receipts_hold_for_good_in_both_languages() {
    let home = Home::new();
    let reports = [("2", "en"), ("2", "ko"), ("2-teams", "en")]
        .map(|(format, lang)| home.run(&format!("verify - --lang {lang}"), frozen(format)).out);
    insta::assert_snapshot!(reports.join("\n"));
}

#[test]
fn format_3_receipts_hold_for_good_in_both_languages() {
    let home = Home::new();
    let reports = [("3-ring", "en"), ("3-ring", "ko"), ("3-teams", "en"), ("3-teams", "ko")]
        .map(|(format, lang)| home.run(&format!("verify - --lang {lang}"), frozen(format)).out);
    insta::assert_snapshot!(reports.join("\n"));
}

#[test]
fn a_format_4_receipt_holds_for_good_and_only_as_format_4() {
    let home = Home::new();
    insta::assert_snapshot!(home.run("verify -", frozen("4")).out);

    for relabelled in [
        frozen("4").replace("\"format\":4", "\"format\":3"),
        frozen("3-ring").replace("\"format\":3", "\"format\":4"),
    ] {
        let ran = home.run("verify -", relabelled);
        assert!(ran.code == 1 && ran.err.contains("had to be mended"), "{}", ran.err);
    }
}

#[test]
fn a_ring_is_printed_as_given_with_who_was_removed() {
    let home = Home::new();
    let without = |names| frozen("3-ring").replacen('{', &format!("{{\"removed\":{names},"), 1);
    let reports = ["en", "ko"]
        .map(|lang| home.run(&format!("verify - --lang {lang}"), without(r#"["honux","jk"]"#)).out);
    insta::assert_snapshot!(reports.join("\n"));

    let ran = home.run("verify -", without(r#"["nobody"]"#));
    assert!(ran.code == 1 && ran.err.contains("not among the names"), "{}", ran.err);
}

#[test]
fn seal_is_another_name_for_commitment() {
    let ring = frozen("3-ring");
    let (seal, terms) = (first_digits(&ring, "commitment"), first_digits(&ring, "terms"));
    let ran = Home::new().run(&format!("verify - --seal {seal} --terms {terms}"), &ring);
    assert_eq!((ran.code, ran.out.matches("the one that you gave").count()), (0, 2), "{}", ran.err);
    let ran = Home::new().run(&format!("verify - --seal {terms}"), &ring);
    assert!(ran.code == 1 && ran.err.contains("its commitment is"), "{}", ran.err);
}

#[test]
fn a_void_draw_is_called_void_and_is_checked_all_the_same() {
    let home = Home::new();
    let void = |format| frozen(format).replacen('{', "{\"void\":true,", 1);
    let ran = home.run("verify -", void("1"));
    assert!(ran.code == 0 && ran.out.contains("This draw is void"), "{}", ran.out);

    let ran = home.run("verify -", [void("2"), frozen("1"), void("3-ring")].concat());
    assert_eq!((ran.code, ran.out.matches("This draw is void").count()), (0, 2), "{}", ran.out);
    assert_eq!(home.run("verify -", void("2").replace("첫눈 42", "첫눈 43")).code, 1);
}

#[test]
fn the_terms_are_compared_with_those_that_the_room_saw() {
    let verify =
        |format, terms: &str| Home::new().run(&format!("verify - --terms {terms}"), frozen(format));
    let seen = first_digits(&frozen("2"), "terms");
    let ran = verify("2", &seen.to_uppercase());
    assert!(ran.code == 0 && ran.out.contains("It is the one that you gave."), "{}", ran.out);
    for (format, cause) in [("2-teams", "its terms are"), ("1", "no terms")] {
        let ran = verify(format, &seen);
        assert!(ran.code == 1 && ran.out.is_empty() && ran.err.contains(cause), "{}", ran.err);
    }
    assert_eq!(verify("2", &seen[..31]).code, 2);
}

#[test]
fn every_one_of_several_receipts_is_checked() {
    let home = Home::new();
    let sound = ["1", "2", "2-teams"].map(frozen).join("\r\n");
    let ran = home.run("verify -", &sound);
    assert_eq!((ran.code, ran.out.matches(" holds.\n").count()), (0, 3), "{}", ran.err);
    assert!(ran.out.ends_with("3 of 3.\n"));

    let ran = home.run("verify -", sound.replace("첫눈 42", "첫눈 43"));
    assert!(ran.code == 1 && ran.out.ends_with("2 of 3.\n"), "{}", ran.out);
    assert!(ran.err.contains("line 3: does not hold") && ran.err.contains("the last word"));
    let ran = home.run("verify -", format!("junk\n{sound}"));
    assert!(ran.code == 2 && ran.out.ends_with("3 of 4.\n"), "{}", ran.out);
    assert!(ran.err.contains("line 1: not a receipt"), "{}", ran.err);

    let seal = first_digits(&frozen("2"), "commitment");
    let ran = home.run(&format!("verify - --commitment {seal}"), &sound);
    assert!(ran.code == 0 && ran.out.contains(&seal) && ran.out.contains("첫눈 42"), "{}", ran.out);
    assert_eq!(home.run(&format!("verify - --commitment {}", "0".repeat(32)), &sound).code, 1);
}

#[test]
fn the_flag_or_the_variable_chooses_the_language_and_no_file_does() {
    let home = Home::new();
    fs::create_dir(home.path("config")).unwrap();
    fs::write(home.path("config/sadari.toml"), "[server]\nlang = \"ko\"\n").unwrap();
    let forged = frozen("2").replace("\"gap\":2", "\"gap\":3");
    for (flag, variable, input, code, expected) in [
        ("", "", forged.as_str(), 1, "does not hold: the terms"),
        ("", "KO", &forged, 1, "추첨 확인서가 맞지 않습니다: 약속 코드가"),
        ("--lang en", "ko", &forged, 1, "does not hold: the terms"),
        ("--lang ko", "", "hello", 2, "추첨 확인서가 아닙니다"),
        ("", "fr", &forged, 2, "SADARI_LANG must be one of ko, en"),
    ] {
        let ran = run(home.sadari(&format!("verify - {flag}")).env("SADARI_LANG", variable), input);
        assert!(ran.code == code && ran.err.contains(expected), "{}", ran.err);
    }
}
