//! The examples in the manual, run as they are printed.

mod guides;
mod service;

use std::path::Path;

use serde_json::Value;

use crate::harness::{BINARY, Home, Server, fixture, run};

const FAIRNESS: &str = include_str!("../../docs/fairness.md");

/// The code blocks of one language in a page.
fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    let blocks: Vec<_> =
        fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect();
    assert!(!blocks.is_empty(), "there is no {language} block");
    blocks
}

/// Runs a program from standard input, with `sadari` on its path.
fn interpret(home: &Home, interpreter: &str, flag: &str, program: &str) -> String {
    let folder = Path::new(BINARY).parent().unwrap().display();
    let path = format!("{folder}:{}", std::env::var("PATH").unwrap());
    let ran = run(home.command(interpreter).args([flag, program]).env("PATH", path), "");
    assert_eq!(ran.code, 0, "{program}\n{}{}", ran.out, ran.err);
    ran.out
}

#[test]
fn the_transcript_in_the_readme_is_real() {
    let printed = blocks(include_str!("../../README.md"), "text")[0];
    let server = Server::start("--seed readme --start room --lang en");
    let mut members = ["Mina", "Jun", "Sora", "Tom"].map(|name| {
        let mut member = server.connect();
        member.ask(name);
        member
    });
    members[0].ask("hello");
    let (mina, jun, sora, tom) = (0, 1, 2, 3);
    let steps = [
        (mina, "/open coffee,miss*"),
        (jun, "2"),
        (sora, "3"),
        (tom, "2"),
        (mina, "1"),
        (mina, "/go Tom"),
        (tom, "first snow"),
        (mina, "coffee"),
    ];
    let mut real = String::new();
    for (who, line) in steps {
        let answer = members[who].ask(line);
        if who == mina {
            real += &answer;
        }
    }
    // It is Mina's screen, with some lines left out.
    let mut real_lines = real.lines();
    for line in printed.lines().filter(|line| !line.starts_with("> ") && *line != "...") {
        assert!(real_lines.any(|real| real == line), "no {line:?} in\n{real}");
    }
}

#[test]
fn the_well_known_seed_gives_the_exercises_example() {
    let game = Home::new()
        .run("play ladder --strict --seed 1016", "pobi,honux,crong,jk\n꽝,5000,꽝,3000\n5\nall\n");
    assert!(game.out.ends_with("pobi : 꽝\nhonux : 3000\ncrong : 꽝\njk : 5000\n"), "{}", game.out);
}

#[test]
#[ignore = "needs sh and nc"]
fn the_shell_examples_run() {
    let [draw, test] = blocks(include_str!("../../docs/scripting.md"), "sh")[..] else {
        panic!("the examples have moved")
    };
    let drawn = interpret(&Home::new(), "sh", "-ec", draw);
    assert!(["Ann", "Ben", "Cho"].map(|name| format!("{name} : coffee\n")).contains(&drawn));
    assert_eq!(interpret(&Home::new(), "sh", "-ec", test), "ok\n");
}

#[test]
#[ignore = "needs python3"]
fn the_python_test_passes() {
    for script in blocks(include_str!("../../docs/scripting.md"), "python") {
        assert_eq!(interpret(&Home::new(), "python3", "-c", script), "ok\n");
    }
}

#[test]
#[ignore = "needs sh, sha256sum, sort and paste"]
fn the_recipe_for_doubters_gives_the_results_of_a_real_draw() {
    let [_, values, recipe, ..] = blocks(FAIRNESS, "sh")[..] else {
        panic!("the recipe has moved")
    };
    let home = Home::new();
    assert_eq!(
        interpret(&home, "sh", "-ec", &format!("{values}{recipe}")),
        blocks(FAIRNESS, "text")[0]
    );

    let typed = "pobi\n/add 김 철수,a&/\\,*\n/draw 꽝,\"5,000원\",Z,a\n/receipt\n";
    let transcript = home.serve("--start room").script(typed);
    let line = transcript.lines().last().unwrap();
    let receipt = sadari::Receipt::parse(line.as_bytes()).unwrap();
    let (names, rewards) = (receipt.names.join("\n"), receipt.rewards.join("\n"));
    let values = format!("secret={}\nnames='{names}'\nrewards='{rewards}'\n", receipt.secret);
    let output = interpret(&home, "sh", "-ec", &format!("{values}{recipe}"));
    assert!(transcript.contains(&format!("봉인 코드: {}\n", &output[..32])));
    for (name, result) in receipt.names.iter().zip(&receipt.results) {
        assert!(output.contains(&format!("\n{name}\t{result}\n")), "{output}");
    }
}

/// What a doubter would write down for the draw of this receipt.
fn values_with_terms(receipt: &Value) -> String {
    let text = |value: &Value| match value {
        Value::Null => String::new(),
        Value::String(text) => text.replace('\'', r"'\''"),
        number => number.to_string(),
    };
    let list = |key: &str| receipt[key].as_array().cloned().unwrap_or_default();
    let players = list("names").into_iter().enumerate().map(|(column, name)| {
        [&name, &receipt["tickets"][column], &receipt["groups"][column]].map(text).join(",")
    });
    let mut rewards = list("rewards");
    rewards.sort_by_key(|reward| list("blanks").contains(reward));
    let rungs = list("placed").into_iter().map(|it| [&it["name"], &it["gap"]].map(text).join(","));
    format!(
        "secret={}\nplayers='{}'\nrewards='{}'\nrungs='{}'\nword='{}'\n",
        text(&receipt["secret"]),
        players.collect::<Vec<_>>().join("\n"),
        rewards.iter().map(text).collect::<Vec<_>>().join("\n"),
        rungs.collect::<Vec<_>>().join("\n"),
        text(&receipt["word"]["text"]),
    )
}

#[test]
#[ignore = "needs sh, sha256sum, seq, sort and paste"]
fn the_recipe_with_terms_gives_the_results_of_real_draws() {
    let [.., values, recipe] = blocks(FAIRNESS, "sh")[..] else { panic!("the recipe has moved") };
    let home = Home::new();
    let follow = |values: &str| interpret(&home, "sh", "-ec", &format!("{values}{recipe}"));
    assert_eq!(follow(values), blocks(FAIRNESS, "text")[1]);

    let frozen = ["receipt-format-2.json", "receipt-format-2-teams.json"];
    let frozen = frozen.map(|file| std::fs::read_to_string(fixture(file)).unwrap());
    let typed = "pobi\n/add O'Neil*12,a&/\\,%s*2\n/draw 꽝,\"5,000원\",Z,miss\n/receipt\n";
    let transcript = home.serve("--start room").script(typed);
    for line in frozen.iter().map(String::as_str).chain(transcript.lines().last()) {
        let json: Value = serde_json::from_str(line).unwrap();
        let output = follow(&values_with_terms(&json));
        let receipt = sadari::Receipt::parse(line.as_bytes()).unwrap();
        let terms = json["terms"].as_str().unwrap();
        assert!(output.starts_with(&format!("{}\n{}\n", &receipt.commitment[..32], &terms[..32])));
        for (name, result) in receipt.names.iter().zip(&receipt.results) {
            assert!(output.contains(&format!("\n{name}\t{result}\n")), "{output}");
        }
    }
}

#[test]
#[ignore = "needs sh"]
fn the_exports_run_and_their_receipt_holds() {
    let home = Home::new();
    home.serve("--start room").script("pobi\n/add honux\n/pick 1\n");
    let exports = blocks(include_str!("../../docs/history.md"), "sh").concat();
    let verify = blocks(FAIRNESS, "sh")[0];
    assert!(interpret(&home, "sh", "-ec", &(exports + verify)).contains("holds."));
}
