//! A company's party, from two spreadsheets to a third.

use std::fs;

use calamine::{Reader, Xlsx};

use crate::harness::Home;
use crate::program::{Events, text};

fn winners_of(draw: &Events, prize: &str) -> Vec<[String; 2]> {
    let wins = draw.results().into_iter().filter(|(_, reward)| reward == prize);
    wins.map(<[String; 2]>::from).collect()
}

#[test]
fn the_workbook_has_exactly_the_real_winners_with_their_staff_numbers() {
    let home = Home::new();
    // Every name is there twice, so only the number tells who won.
    let names = ["김민수", "이서연", "박지훈", "최유진", "정하늘", "한솔"];
    let rows = names.iter().cycle().zip(1..=12).map(|(name, row)| format!("{row:03}\t{name}\n"));
    let staff = format!("사번\t이름\n{}", String::from_iter(rows));
    fs::write(home.path("staff.tsv"), &staff).unwrap();
    let number_of = |winner: &str| {
        let row = names.iter().position(|name| winner.starts_with(name)).unwrap() + 1;
        format!("{:03}", if winner.ends_with('2') { row + names.len() } else { row })
    };

    // The day before.
    let server = home.new_day("");
    let mut host = server.enter("host");
    host.types(&format!("/watch|/import|{staff}/end"));
    let prepared = host.types("/import prizes|경품\t수량|Mug\t5|Speaker\t3|TV\t1|/end");
    host.types("/next|/next");
    host.types(prepared.suggested("/undo all"));
    drop(server);

    // On the night: a batch, the rest of that prize, a redraw, and a slip.
    let server = home.new_day("");
    let mut host = server.enter("host");
    assert_eq!(host.greeting.last("up_next")["left"], 5);
    let mut real = winners_of(&host.types("/pick 2 Mug|/next"), "Mug");
    let [gone_home, _] = real.remove(0);
    real.extend(winners_of(&host.types(&format!("/redraw {gone_home}")), "Mug"));
    host.types("/pick 4 TV|/undo");
    real.extend(winners_of(&host.types("/next"), "Speaker"));
    drop(server);

    // After a crash.
    let server = home.new_day("");
    let mut host = server.enter("host");
    assert_eq!(text(&host.greeting.last("up_next")["reward"]), "TV");
    real.extend(winners_of(&host.types("/next"), "TV"));
    assert_eq!(host.is_refused("/next"), "no_prizes");

    home.history("--winners --list staff.tsv --output winners.xlsx");
    let mut workbook: Xlsx<_> = calamine::open_workbook(home.path("winners.xlsx")).unwrap();
    let sheet = workbook.worksheet_range_at(0).unwrap().unwrap();
    let won = sheet.rows().filter(|row| row[5] == "won");
    let exported: Vec<_> = won.map(|row| [3, 4, 6].map(|at| row[at].to_string())).collect();
    let real = real.iter().map(|[name, prize]| [name.clone(), prize.clone(), number_of(name)]);
    assert_eq!(exported, Vec::from_iter(real));
    assert_eq!(exported.len(), 9);
}
