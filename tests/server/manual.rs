//! The examples in the manual, run as they are printed.

use std::path::Path;

use crate::harness::{BINARY, Home, Server, run};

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
    let real = members[0].ask("/draw coffee,miss*");
    let (_, shown) = printed.split_once("> /draw coffee,miss*\n").unwrap();
    assert!(real.contains(shown), "{real}");
}

#[test]
#[ignore = "needs sh and nc"]
fn the_shell_test_passes() {
    for script in blocks(include_str!("../../docs/scripting.md"), "sh") {
        assert_eq!(interpret(&Home::new(), "sh", "-ec", script), "ok\n");
    }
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
    let page = include_str!("../../docs/fairness.md");
    let [verify, values, recipe, history] = blocks(page, "sh")[..] else {
        panic!("the recipe has moved")
    };
    let home = Home::new();
    assert_eq!(
        interpret(&home, "sh", "-ec", &format!("{values}{recipe}")),
        blocks(page, "text")[0]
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

    std::fs::write(home.path("receipt.json"), line).unwrap();
    assert!(interpret(&home, "sh", "-ec", &[verify, history, verify].concat()).contains("holds."));
}
