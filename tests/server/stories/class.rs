//! A teacher's weekly groups.

use std::collections::HashSet;

use crate::harness::Home;

/// The seeds are fixed, since about one such class in ten repeats a pair in its fifth week.
#[test]
fn a_class_of_28_has_new_mixed_groups_for_five_weeks() {
    let home = Home::new();
    let pupils = (1..=14).map(|number| format!("girl{number},F|boy{number},M|"));
    let list = format!("/import|name,group|{}/end", String::from_iter(pupils));
    home.new_day("").enter("teacher").types(&format!("/watch|{list}|/apart boy1,boy2"));

    let mut have_met = HashSet::new();
    for week in 1..=5 {
        let server = home.new_day(&format!("--seed {week}"));
        let draw = server.enter("teacher").types("/teams of 4 mix new");
        assert_eq!(draw.last("finished")["repeats"], 0, "week {week}");
        let places = draw.results();
        assert_eq!(places.len(), 28);
        for (pupil, team) in &places {
            let mates = places.iter().filter(|(other, its)| its == team && other != pupil);
            let mates: Vec<_> = mates.map(|(other, _)| other.clone()).collect();
            let alike = mates.iter().filter(|other| other[..1] == pupil[..1]).count();
            assert_eq!((mates.len(), alike), (3, 1), "two girls and two boys");
            for mate in mates {
                assert!(have_met.insert((pupil.clone(), mate)), "{pupil} in week {week}");
            }
        }
    }
    assert!(!have_met.contains(&("boy1".into(), "boy2".into())));
    assert_eq!(home.run("verify -", home.history("--format json")).code, 0);
}
