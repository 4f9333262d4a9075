//! A gift exchange, and an evening of Mafia.

use std::collections::BTreeMap;

use serde_json::json;

use crate::harness::Home;
use crate::program::{column, text};

const STAFF: [&str; 12] =
    ["Ann", "Ben", "Cho", "Dan", "Eve", "Fay", "Gus", "Hana", "Ian", "Jo", "Kim", "Lee"];
const COUPLES: [[&str; 2]; 2] = [["Ann", "Ben"], ["Cho", "Dan"]];

#[test]
fn twelve_exchange_gifts_over_two_weeks_and_the_receipt_verifies() {
    let home = Home::new();
    let (mut receivers, mut codes) = (BTreeMap::new(), BTreeMap::new());

    // Ann organises and plays. Kim and Lee are away.
    let server = home.new_day("");
    let mut ann = home.owner_enters(&server, "Ann");
    ann.types(&format!("/add {}|/apart Ann,Ben|/apart Cho,Dan", STAFF.join(",")));
    let mut here: Vec<_> = STAFF[1..10].iter().map(|name| server.enter(name)).collect();
    let sealed = ann.types("/secret santa").last("sealed");
    assert_eq!((&sealed["kind"], &sealed["count"]), (&json!("ring"), &json!(12)));
    for (name, player) in STAFF.iter().zip([&mut ann].into_iter().chain(&mut here)) {
        let envelope = player.types("/envelope").last("envelope");
        receivers.insert(name.to_string(), text(&envelope["reward"]));
        codes.insert(*name, text(&envelope["code"]));
    }
    assert_eq!(ann.types("/secret").last("envelopes")["waiting"], json!(["Kim", "Lee"]));
    let invitations = ["Kim", "Lee"].map(|name| (name, ann.invitation_of(name)));
    drop(server);

    // Each comes back alone, and so as the host. They can read their own envelope, and draw coffee.
    for (name, invitation) in invitations {
        let server = home.new_day("");
        let mut back = server.enter(name);
        assert_eq!(back.greeting.last("welcome")["standing_in"], true);
        assert_eq!(back.tries("/envelope").last("error")["owner"], "Ann");
        for line in ["/reveal", "/undo 1", "/free Ben", "/kick Ben", "/set save no", "/lock"] {
            assert_eq!(back.is_refused(line), "not_owner", "{line}");
        }
        assert_eq!(back.types("/secret").last("envelopes").get("invitations"), None);
        back.types("/pick coffee").last("finished");
        let envelope = back.types(&invitation).last("envelope");
        receivers.insert(name.into(), text(&envelope["reward"]));
        codes.insert(name, text(&envelope["code"]));
    }

    assert!(
        COUPLES.iter().all(|[one, other]| receivers[*one] != *other && receivers[*other] != *one)
    );

    // Eve has lost her code.
    let server = home.new_day("");
    let mut ann = home.owner_enters(&server, "Ann");
    let refusal = server.enter("Eve").tries("/envelope");
    assert_eq!(refusal.last("error")["code"], "envelope_opened");
    ann.types(refusal.suggested("/free Eve"));
    let again = server.enter("Eve").types(&ann.invitation_of("Eve")).last("envelope");
    assert_eq!((text(&again["reward"]), &again["openings"]), (receivers["Eve"].clone(), &json!(2)));
    codes.insert("Eve", text(&again["code"]));

    // Gus leaves the company, and his giver takes over his receiver.
    ann.types("/kick Gus");
    drop(server);
    let server = home.new_day("");
    let giver = receivers.iter().find(|(_, receiver)| *receiver == "Gus").unwrap().0;
    let envelope = server.enter(giver).types(&format!("/envelope {}", codes[giver.as_str()]));
    assert_eq!(envelope.last("envelope")["reward"], receivers["Gus"]);
    drop(server);

    let server = home.new_day("");
    let mut ann = home.owner_enters(&server, "Ann");
    let reveal = ann.types(&format!("/reveal|{}", STAFF.join("|").replace("Gus|", "")));
    reveal.suggested("/free: Eve");
    let (giver, heir) = (giver.clone(), receivers.remove("Gus").unwrap());
    receivers.insert(giver, heir);
    assert_eq!(BTreeMap::from_iter(reveal.results()), receivers);
    assert_eq!(reveal.last("finished")["id"], sealed["id"]);
    let mut ring = std::iter::successors(receivers.get("Ann"), |giver| receivers.get(*giver));
    assert_eq!(ring.position(|name| name == "Ann"), Some(10), "it is one ring");

    let receipt = ann.types("/receipt 1").last("receipt")["receipt"].to_string();
    let ran = home.run(&format!("verify - --seal {}", text(&sealed["commitment"])), receipt);
    assert_eq!(ran.code, 0, "{}{}", ran.out, ran.err);
}

#[test]
fn seven_play_three_games_of_mafia() {
    let home = Home::new();
    let server = home.new_day("");
    let mut table: Vec<_> = STAFF[..7].iter().map(|name| server.enter(name)).collect();
    for game in 1..=3 {
        assert_eq!(table[0].types("/secret mafia*2,doctor,citizen*").last("sealed")["id"], game);
        let mut roles = Vec::new();
        for player in &mut table {
            let envelope = player.types("/envelope").last("envelope");
            assert_eq!([&envelope["id"], &envelope["openings"]], [game, 1]);
            roles.push((text(&envelope["name"]), text(&envelope["reward"])));
        }
        let count = |wanted: &str| roles.iter().filter(|(_, role)| role == wanted).count();
        assert_eq!(["mafia", "doctor", "citizen"].map(count), [2, 1, 4]);

        table[0].types("/reveal|all");
        assert_eq!(table[6].types("/who").results(), roles);
    }
    assert!(column(&table[0].types("/winners").last("winners")["wins"], "name").is_empty());
    assert_eq!(home.run("verify -", home.history("--format json")).code, 0);
}
