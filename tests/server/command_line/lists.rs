//! `sadari list` and `--list`.

use std::fs;
use std::process::Stdio;

use crate::harness::{Home, Server, fixture, run};

const PARTY: &str = "name\tgroup\ttickets\n한보라\tR&D\t3\nJo Park\tR&D\t1\nZoë\t총무\t2\n";

#[test]
fn a_list_is_printed_and_its_exit_code_says_whether_all_was_read() {
    let home = Home::new();
    fs::copy(fixture("lists/party.xlsx"), home.path("party.xlsx")).unwrap();
    let ran = home.run("list party.xlsx --lang en", "");
    assert_eq!((ran.code, ran.out.as_str()), (1, PARTY));
    assert!(ran.err.starts_with("sadari: Row 9 was skipped: tickets"), "{}", ran.err);

    let again = home.run("list -", PARTY);
    assert_eq!((again.code, again.out.as_str(), again.err.as_str()), (0, PARTY, ""));

    let missing = home.run("list missing.csv", "");
    assert!(missing.code == 2 && missing.err.contains("cannot read missing.csv"));
}

#[test]
fn the_example_in_the_manual_is_real() {
    let manual = include_str!("../../../docs/lists.md");
    let between = |start, end| manual.split_once(start).unwrap().1.split_once(end).unwrap().0;
    let typed = between("printf '", "' | sadari list -\n").replace("\\n", "\n");
    assert_eq!(Home::new().run("list -", typed).out, between("```text\n", "```"));
}

#[test]
fn an_ambiguous_list_says_what_to_type() {
    let (home, list) = (Home::new(), "Ann,Oak\nBen,Elm\n");
    let ran = home.run("list - --lang en", list);
    let question =
        "Which column has the names? 1='Ann, Ben'; 2='Oak, Elm'. Choose one, as in --name 1";
    assert_eq!(
        (ran.code, ran.out, ran.err),
        (2, String::new(), format!("sadari: -: {question}\n"))
    );
    assert!(
        home.run("list - --name 1 --group 2", list).out.ends_with("Ann\tOak\t1\nBen\tElm\t1\n")
    );
}

#[test]
fn the_reading_says_what_was_guessed_and_how_to_correct_it() {
    let (home, list) = (Home::new(), "Ann\nNo,Name\n1,Ben\n2,Cy\n3,Di\n");
    let reading = "\
sadari: Read 3 names: 'Ben' ... 'Di'
sadari: Row 2 is the heading. (to change: --heading 0)
sadari: Left out as titles above the heading: 'Ann' (to change: --heading 0)
sadari: Took names from column 2 'Name'.
sadari: Not read: column 1 'No' (to change: --name 1)
";
    assert_eq!(home.run("list - --lang en", list).err, reading);
    let corrected = home.run("list - --heading 3 --name 2+1", list);
    assert!(corrected.out.ends_with("tickets\nCy 2\t\t1\nDi 3\t\t1\n"), "{}", corrected.out);
}

#[test]
fn the_flags_that_a_reading_suggests_work() {
    let list = "Name,Laps,Reply\nAnn,4,I will\nBen,2,no\nCy,9,i will\nDi,1,maybe\n";
    let home = Home::new();
    let said = home.run("list - --lang en", list).err;
    assert!(
        said.contains("--tickets 2)") && said.contains("--only \"3:I will\" or --group 3"),
        "{said}"
    );
    let ran = home.run("list - --lang en --tickets 2 --only 3:no --only reply:MAYBE", list);
    assert_eq!((ran.code, ran.out.as_str()), (0, "name\tgroup\ttickets\nBen\t\t2\nDi\t\t1\n"));
    assert!(ran.err.contains("Left out 2 rows"), "{}", ran.err);
    let ran = run(home.sadari("list -").env("SADARI_LIST_ONLY", "3:no\n3:maybe"), list);
    assert!(ran.out.ends_with("tickets\nBen\t\t1\nDi\t\t1\n"), "{}", ran.out);
}

#[test]
#[cfg(unix)]
fn what_was_left_out_of_the_lobby_comes_last_and_quotes_no_other_cell() {
    let home = Home::new();
    fs::write(home.path("a.csv"), "name,diet\nAnn,vegan\nBen,vegan\nall,vegan\n").unwrap();
    let mut server = home.serve("--list a.csv --lang en --history off");
    assert_eq!(server.signal("TERM"), Some(0));
    let text = std::io::read_to_string(&mut server.stdout).unwrap();
    let (_, last) = text.split_once("  telnet ").unwrap();
    assert!(last.contains("--only 2:VALUE") && last.contains("Row 4 was skipped"), "{text}");
    assert!(!text.contains("vegan"), "{text}");
}

#[test]
fn a_printed_name_is_no_formula() {
    let printed = Home::new().run("list -", "=SUM(A1)\n@ann\n").out;
    assert_eq!(printed, "name\tgroup\ttickets\n'=SUM(A1)\t\t1\n'@ann\t\t1\n");
    let printed = Home::new().run("list -", "name\tteam\nAnn\ta;=6*7;\n").out;
    assert!(printed.ends_with("Ann\t\"a;=6*7;\"\t1\n"), "{printed}");
}

#[test]
fn a_server_reports_skipped_rows_and_never_another_column() {
    let home = Home::new();
    fs::copy(fixture("lists/party.ods"), home.path("party.ods")).unwrap();
    let mut command = home.sadari("--list party.ods --lang en --history off");
    let mut server = Server::spawn(command.stderr(Stdio::piped()));
    let log = std::io::BufReader::new(server.child.stderr.take().unwrap());
    let line_with = |lines: &mut dyn std::io::BufRead, text| {
        let mut lines = std::io::BufRead::lines(lines).map(Result::unwrap);
        lines.find(|line| line.contains(text) || line.contains("010-")).unwrap()
    };
    assert!(line_with(&mut { log }, "party.ods").contains("Row 9 was skipped"));
    assert_eq!(line_with(&mut server.stdout, "list"), "People on the lobby's list: 3");
}

#[test]
fn a_server_does_not_start_with_a_list_that_it_cannot_use() {
    let home = Home::new();
    let rich: String = (0..1001).map(|number| format!("p{number},1000\n")).collect();
    fs::write(home.path("rich.csv"), format!("name,tickets\n{rich}")).unwrap();
    fs::write(home.path("two.csv"), "Ann,Oak\nBen,Elm\n").unwrap();
    fs::write(home.path("tiny.toml"), "[limits]\nroom_members = 1\n").unwrap();
    for (flags, expected) in [
        ("--list missing.csv", "cannot use missing.csv as the list"),
        ("--list two.csv", "--name 1"),
        ("--list two.csv --name 1 --config tiny.toml", "2 people, and a room holds 1"),
        ("--list rich.csv", "1001000 tickets"),
        ("--name 1", "name it with --list"),
    ] {
        let ran = home.run(&format!("--bind 127.0.0.1 --port 0 --history off {flags}"), "");
        assert!(ran.code == 2 && ran.err.contains(expected), "{flags}: {}", ran.err);
    }
}
