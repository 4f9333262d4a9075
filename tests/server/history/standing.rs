//! `sadari history --winners --standing`, the list that prizes are handed out by.

use super::care::edit;
use super::*;

#[test]
fn standing_wins_from_before_a_reset_need_a_since() {
    let home = Home::new();
    let server = home.new_day("");
    server.enter("host").types("/add a|/order|/pick 1 Rehearsed|/pick 1 Real");
    let standing = |arguments: &str| list(&home, &format!("--winners --standing {arguments}"));
    let rows = |arguments| standing(arguments).out.lines().count() - 1;
    edit(&home, "REPLACE INTO resets VALUES ('lobby', 1)");
    assert_eq!((rows(""), standing("").err), (2, String::new()));

    edit(&home, "REPLACE INTO resets VALUES ('lobby', 2)");
    let ran = standing("--output won.csv");
    assert!(ran.code == 2 && !home.path("won.csv").exists());
    assert!(
        ran.err.contains("  --since 3 for") && ran.err.contains("--since 2 for all"),
        "{}",
        ran.err
    );
    assert_eq!(["--since 3", "--since 2", "2"].map(rows), [1, 2, 1]);
    assert_eq!(list(&home, "--winners").code, 0);

    server.script("/join Hall\nb\n/add c\n/pick 1\n");
    assert!(standing("").err.contains("--room lobby --since 3 for"));
    let ran = standing("--since 3");
    assert!(ran.code == 0 && ran.err.contains("2 rooms (lobby, Hall)"), "{}", ran.err);
    assert_eq!((rows("--room hall"), standing("--room hall").err), (1, String::new()));
}
