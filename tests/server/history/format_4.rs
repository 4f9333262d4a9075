//! A history of schema 4, frozen with an owner, a reset, ids, prizes' groups and invitations.

use serde_json::json;

use super::*;
use crate::program::column;

#[test]
fn its_room_opens_whole_for_its_owner_and_its_envelopes_for_their_codes() {
    let home = Home::new();
    fs::copy(fixture("history-format-4.db"), home.path("draws.db")).unwrap();
    assert_ne!(list(&home, "--winners --standing").code, 0, "its reset is lost");
    let server = home.new_day("");
    let mut host = server.enter("host");
    assert_eq!(host.is_refused("/prizes"), "not_owner");

    let told = host.types("/claim rysw4bnm|/prizes|/set|/secret");
    assert_eq!(
        column(&told.last("prizes")["prizes"], "groups"),
        [r#"["Dev"]"#, r#"["Sales"]"#, "null"]
    );
    assert_eq!(told.last("rules")["teams"], json!({"count": 2, "mix": false, "new": true}));
    assert_eq!(told.last("envelopes")["removed"], json!(["Eve"]));

    let mut ann = server.enter("Ann");
    assert_eq!(ann.is_refused("/envelope"), "invitation_needed");
    let letter = ann.types("/envelope zsxz65").last("envelope");
    assert_eq!(letter["reward"], "Ben2", "she takes over the gift of Eve");
    assert_eq!(column(&letter["story"], "what"), ["opened", "resealed", "opened"]);
    let letter = server.enter("Cho").types("/envelope urdw4m").last("envelope");
    assert_eq!(column(&letter["story"], "what"), ["handed"]);

    // The two of one name are found by their ids, although they have changed places.
    host.types("/import|id,name,team|B08,Ben,Dev|B42,Ben,Sales|/end");
    let members = host.types("/who Ben").last("members");
    assert_eq!(column(&members["members"], "group"), ["Sales", "Dev"]);
}
