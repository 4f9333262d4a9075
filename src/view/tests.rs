use proptest::prelude::{any, prop, prop_assert, prop_assert_eq, proptest};
use strum::{IntoEnumIterator, VariantNames};

use super::*;
use crate::event::{Audience, Fault, Fit, Help, Picture, Prompt, Situation};
use crate::game::{Dice, Draw, Fair, Height, Invalid, Ladder, Layout, Lineup, Secret, Strategy};
use crate::input::table::TableError;
use crate::input::{BadInput, HelpAbout, Lang, Verb};
use crate::testing::{follow_printed, name, players, rewards, seeded};

/// Lays exactly these rows.
struct Fixed(&'static [&'static str]);

impl Strategy for Fixed {
    fn lay(&self, outcome: &[usize], _: Height, _: &mut Dice) -> Layout {
        let rows: Vec<_> = self.0.iter().map(ToString::to_string).collect();
        Layout {
            ladder: Ladder::from_digits(outcome.len(), &rows).unwrap(),
            bottom: (0..outcome.len()).collect(),
        }
    }
}

fn picture(names: &str, prizes: &str, rows: &'static [&str], fit: Fit) -> Picture {
    let lineup = Lineup::new(players(names.split(',')), rewards(prizes.split(','))).unwrap();
    let draw =
        Draw::new(lineup, Height::default_for(1), &Secret::from_bytes([0; 16]), &Fixed(rows));
    Picture::of_draw(&draw, fit)
}

#[track_caller]
fn assert_drawn(picture: Picture, width: Width, lines: &[&str]) {
    let text = text_of(&Event::Ladder(picture), Style { width, ..Style::default() });
    assert_eq!(text, format!("\n사다리 결과\n\n{}\n", lines.join("\n")));
}

#[test]
fn labels_end_on_their_pillars_unless_strict() {
    let sample = |fit| picture("pobi,honux,crong,jk", "꽝,5000,꽝,3000", &["101", "010"], fit);
    let [first, second] = ["    |-----|     |-----|", "    |     |-----|     |"];
    let width = Width::default();
    assert_drawn(
        sample(Fit::Solo),
        width,
        &[" pobi honux crong    jk", first, second, "   꽝  5000    꽝  3000"],
    );
    assert_drawn(
        sample(Fit::Classic),
        width,
        &["pobi  honux crong   jk", first, second, "꽝    5000  꽝    3000"],
    );
}

#[test]
fn cells_grow_with_hangul_up_to_ten_columns() {
    let width = Width::default();
    let hangul = picture("김철수,이영희,Bob", "커피,꽝,꽝", &["10"], Fit::Solo);
    assert_drawn(
        hangul,
        width,
        &["김철수 이영희    Bob", "     |------|      |", "  커피     꽝     꽝"],
    );
    let long = |fit| picture("a,b", "아이스아메리카노,abcdefghijk", &["1"], fit);
    assert_drawn(
        long(Fit::Solo),
        width,
        &["         a          b", "         |----------|", " 아이스아~ abcdefghi~"],
    );
    assert_drawn(
        long(Fit::Classic),
        width,
        &["   a     b", "    |-----|", "아이스아메리카노 abcdefghijk"],
    );
    assert_drawn(picture("a", "b", &[""], Fit::Solo), width, &["    a", "    |", "    b"]);
}

#[test]
fn narrowing_never_makes_two_rewards_look_alike() {
    let teams = picture("a,b,c", "team 1,team 2,watching", &["10"], Fit::Room);
    let lines = ["     a      b      c", "     |------|      |", "team 1 team 2 watch~"];
    assert_drawn(teams, Width::new(20).unwrap(), &lines);
}

#[test]
fn a_wide_ladder_narrows_and_then_folds() {
    let five = |fit| picture("a,b,c,d,e", "1,2,3,4,5555555", &["1001"], fit);
    let width = |columns| Width::new(columns).unwrap();
    let roomy = [
        "      a       b       c       d       e",
        "      |-------|       |       |-------|",
        "      1       2       3       4 5555555",
    ];
    assert_drawn(five(Fit::Room), width(39), &roomy);
    assert_drawn(five(Fit::Solo), width(20), &roomy);
    assert_drawn(
        five(Fit::Room),
        width(38),
        &[
            "    a     b     c     d     e",
            "    |-----|     |     |-----|",
            "    1     2     3     4 5555~",
        ],
    );
    let pages = [
        "[1/2]",
        "    a     b     c     d",
        "    |-----|     |     |",
        "    1     2     3     4",
        "",
        "[2/2]",
        "    d     e",
        "    |-----|",
        "    4 5555~",
    ];
    assert_drawn(five(Fit::Solo), width(28).chosen(), &pages);
}

#[test]
fn the_narrowest_width_holds_even_for_five_syllables() {
    let long = picture("남궁민수님,남궁민수씨", "커피,꽝", &["1"], Fit::Room);
    let lines = ["남궁민~님 남궁민~씨", "        |---------|", "     커피        꽝"];
    assert_drawn(long, Width::new(20).unwrap(), &lines);
}

#[test]
fn a_trace_marks_one_path() {
    let mut traced = picture("a,b,c", "1,2,3", &["10", "00", "01", "10"], Fit::Room);
    traced.traced = Some(0);
    let rows = ["    #=====#     |", "    |     #     |", "    |     #=====#", "    |-----|     #"];
    assert_drawn(
        traced,
        Width::default(),
        &[&["    a     b     c"], &rows[..], &["    1     2     3"]].concat(),
    );
}

#[test]
fn cp949_has_question_marks_in_text_and_escapes_in_json() {
    let chat = Event::Chat { from: name("a"), text: "꽝🙂₩".into() };
    let render = |format| {
        let mut out = Vec::new();
        View {
            style: Style { format, ..Style::default() },
            charset: Charset::Cp949,
            crlf: true,
            ..View::default()
        }
        .render(&chat, &mut out);
        out
    };
    assert_eq!(render(Format::Text), b"<a> \xb2\xce?\xa3\xdc\r\n");
    let json = br#"{"type":"chat","from":"a","text":"\uaf5d\ud83d\ude42\u20a9"}"#;
    assert_eq!(render(Format::Json), [&json[..], b"\r\n"].concat());
}

#[test]
fn english_is_ascii_and_no_wording_looks_like_a_result() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/view/catalogue");
    let topics = std::fs::read_dir(folder).unwrap().map(|topic| topic.unwrap().path());
    let topics: Vec<_> = topics.filter(|topic| topic.join("en.rs").exists()).collect();
    assert!(topics.len() >= 5);
    for topic in topics {
        let [english, korean] =
            ["en.rs", "ko.rs"].map(|file| std::fs::read_to_string(topic.join(file)).unwrap());
        assert!(english.is_ascii(), "{topic:?}");
        assert!(!english.contains(" : ") && !korean.contains(" : "), "{topic:?}");
    }
}

#[test]
fn help_fits_a_terminal_and_lists_only_what_works() {
    let in_rooms = Situation::iter().flat_map(|it| [Audience::Member(it), Audience::Host(it)]);
    let others = [Audience::Standalone, Audience::Menu, Audience::Solo, Audience::Screen];
    let audiences: Vec<_> = in_rooms.chain(others).collect();
    for lang in [Lang::Ko, Lang::En] {
        let help = |audience, about| {
            let text =
                text_of(&Event::Help(Help { audience, about }), Style { lang, ..Style::default() });
            assert_eq!(text.lines().find(|line| crate::text::columns(line) > 80), None);
            text
        };
        for &audience in &audiences {
            assert!(help(audience, HelpAbout::Now).lines().count() <= 22);
            assert!(audience.most_useful().iter().all(|&verb| audience.knows(verb)));
        }
        let everything = help(Audience::Host(Situation::Idle), HelpAbout::All);
        for verb in Verb::iter() {
            let usage = catalogue::help::usage(lang, verb);
            assert!(everything.contains(&usage));
            assert!(
                lang == Lang::En || !usage.contains(|c: char| c.is_ascii_uppercase()),
                "{usage}"
            );
            let example = help(Audience::Menu, HelpAbout::Command(verb));
            assert!(
                example.split_once('\n').unwrap().1.contains(&format!("/{}", <&str>::from(verb))),
                "{example}"
            );
        }
        assert!(everything.lines().last().unwrap().starts_with("  /answer"));
        assert!(!help(Audience::Member(Situation::Idle), HelpAbout::All).contains("/kick"));
        assert!(!help(Audience::Menu, HelpAbout::All).contains("/who"));
    }
}

#[test]
fn a_refusal_is_also_given_without_its_advice_to_type_a_command() {
    let faults = [
        Fault::NotOwner(name("Ann")),
        Fault::CannotKeepApart,
        Fault::SecretPending(3),
        Fault::NothingToUndo,
        BadInput::BadArgument(Verb::Teams).into(),
    ];
    for (fault, lang) in faults.iter().flat_map(|it| [(it, Lang::Ko), (it, Lang::En)]) {
        let line = json::line(&Event::Error(fault.clone()), Style { lang, ..Style::default() });
        let error: serde_json::Value = serde_json::from_str(&line).unwrap();
        let [brief, text] = ["brief", "text"].map(|key| error[key].as_str().unwrap());
        assert!(text.contains('/') && brief.ends_with('.') && !brief.contains('/'), "{line}");
    }
}

#[test]
fn the_manual_has_every_error_code_prompt_and_command() {
    let manual = include_str!("../../docs/protocol.md");
    let section = manual.split("## Error codes").nth(1).unwrap().split("\n## ").next().unwrap();
    let cells = section.lines().filter_map(|row| row.strip_prefix("| `")?.split(" | ").next());
    let mut listed: Vec<_> =
        cells.flat_map(|cell| cell.split(", ")).map(|code| code.trim_matches('`')).collect();
    let mut codes = [&Fault::VARIANTS[3..], &BadInput::VARIANTS[1..], Invalid::VARIANTS].concat();
    listed.sort_unstable();
    codes.sort_unstable();
    codes.dedup();
    assert_eq!(listed, codes);
    let lists = include_str!("../../docs/lists.md");
    assert_eq!(TableError::CODES.iter().find(|code| !lists.contains(&format!("`{code}`"))), None);

    for prompt in Prompt::iter() {
        let prompt = if prompt == Prompt::Rung(0) { Prompt::Rung(3) } else { prompt };
        let [korean, english] =
            [Lang::Ko, Lang::En].map(|lang| catalogue::lines::prompt(lang, prompt));
        let row = format!("| `{}` | {korean} | {english} |", <&str>::from(prompt));
        assert!(manual.contains(&row), "{row}");
    }
    let guide = include_str!("../../docs/reference.md").replace("\\|", "|");
    assert_eq!(Verb::iter().find(|verb| !guide.contains(&format!("`{}`", verb.usage()))), None);
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn the_printed_ladder_leads_every_name_to_its_reward(
        names in prop::collection::hash_set("[b-z가-힣]{1,5}", 1..30),
        rows in 1..35_usize,
        bytes in any::<[u8; 16]>(),
        columns in 21..200_usize,
    ) {
        let mut names = Vec::from_iter(names);
        names.sort();
        let lineup = Lineup::new(players(&names), rewards((0..names.len()).map(|n| format!("{n}등"))));
        let draw = Draw::new(lineup.unwrap(), Height::new(rows).unwrap(), &Secret::from_bytes(bytes), &Fair);
        let announced = names.into_iter().zip(draw.results().map(ToString::to_string)).collect::<Vec<_>>();
        let style = Style { width: Width::new(columns).unwrap(), ..Style::default() };
        let text = text_of(&Event::Ladder(Picture::of_draw(&draw, Fit::Room)), style);
        let mut followed = follow_printed(&text);
        followed.sort();
        prop_assert_eq!(followed, announced);
        prop_assert!(text.lines().all(|line| crate::text::columns(line) <= columns));
    }
}
