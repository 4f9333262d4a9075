//! Records of rings, and of teams with rules.

use super::*;
use crate::game::{CannotKeepApart, Name, Players, Seating, Shape};

fn rules(shape: Shape, apart: &[&[usize]], earlier: &[&[usize]]) -> Seating {
    let sets = |sets: &[&[usize]]| sets.iter().map(|set| set.to_vec()).collect();
    Seating { shape, groups: Vec::new(), apart: sets(apart), earlier: sets(earlier) }
}

fn ring_of(players: Players, seating: Seating) -> Plan {
    let receivers = players.iter().map(|name| Reward::Named(name.as_ref().into())).collect();
    let lineup = Lineup::new(players, receivers).unwrap();
    Plan { method: Method::Seating(seating), ..plan_of(lineup, 6) }
}

/// Some of its names would be blanks, or too long, if they were typed as rewards.
pub fn ring_plan() -> Plan {
    let names = ["miss", "꽝", &"가".repeat(Name::LONGEST), "d", "e", "f"];
    let names = names.map(|name| Name::within(name, Name::LONGEST).unwrap());
    ring_of(Players::new(names.into()).unwrap(), rules(Shape::Ring, &[&[0, 1]], &[&[2, 3]]))
}

pub fn mended_plan() -> Plan {
    let apart = [0..20, 20..30, 30..40].map(Vec::from_iter).into();
    ring_of(numbered_players(40), Seating { apart, ..rules(Shape::Ring, &[], &[]) })
}

pub fn teams_plan() -> Plan {
    let lineup = Lineup::new(numbered_players(6), rewards(["1팀", "2팀"].repeat(3))).unwrap();
    let groups = ["x", "x", "x", "x", "", ""].map(Into::into).into();
    let seating = Seating { groups, ..rules(Shape::Teams, &[&[0, 1]], &[&[0, 1, 2], &[3, 4, 5]]) };
    Plan { method: Method::Seating(seating), ..plan_of(lineup, 5) }
}

#[test]
fn only_a_seating_counts_its_repeats() {
    let repeats = |plan: Plan| plan.draw().unwrap().0.repeats();
    // Each earlier team of three is split between two teams, which leaves one of its pairs.
    assert_eq!([teams_plan(), ring_plan(), open_plan()].map(repeats), [Some(2), Some(0), None]);
}

#[test]
fn nobody_in_a_ring_is_a_blank() {
    let record = ring_plan().draw().unwrap().1;
    assert!(record.results.iter().all(|receiver| !record.is_blank(receiver)));
}

#[test]
fn a_ring_without_rules_has_no_limit_and_costs_one_sort() {
    let plan = ring_of(numbered_players(10_000), rules(Shape::Ring, &[], &[]));
    assert_eq!(plan.work(), 20_000);
    assert_eq!(plan.draw().unwrap().1.verify(), Ok(()));
}

#[test]
fn rules_that_cannot_be_kept_give_no_draw_and_no_receipt_of_them_holds() {
    let seating = rules(Shape::Ring, &[&[0, 1]], &[]);
    assert_eq!(ring_of(numbered_players(3), seating.clone()).draw(), Err(CannotKeepApart));

    let record = ring_of(numbered_players(3), rules(Shape::Ring, &[], &[])).draw().unwrap().1;
    let terms = seating.terms(stamp().secret.commitment(), &record.names, &record.rewards);
    let forged = Record { basis: Basis::Seating(Seated::new(seating, terms, false)), ..record };
    assert_eq!(forged.verify(), Err(Flaw::NotKeptApart));
}

#[test]
fn format_4_is_for_mended_rings_and_for_nothing_else() {
    for (plan, format, flaw) in [
        (mended_plan(), 3, Flaw::Mended),
        (ring_plan(), 4, Flaw::NotMended),
        (teams_plan(), 4, Flaw::NotMended),
    ] {
        let record = plan.draw().unwrap().1;
        assert_eq!(flaw_of_forged(&record, "/format", json!(format)), flaw.to_string());
    }
}

#[test]
fn each_alteration_of_teams_is_named() {
    let record = teams_plan().draw().unwrap().1;
    for (place, forged, cause) in [
        ("/secret", json!("0".repeat(32)), "commitment"),
        ("/terms", json!("0".repeat(64)), "the terms"),
        ("/names/1", json!("B"), "the terms"),
        ("/groups/0", json!("y"), "the terms"),
        ("/rewards/2", json!("3팀"), "the terms"),
        ("/apart", json!([]), "the terms"),
        ("/earlier/0", json!([0, 1]), "the terms"),
        ("/kind", json!("ring"), "the rewards of a ring"),
        ("/kind", json!("prize"), "the kind is"),
        ("/kind", json!(null), "the kind is"),
        ("/results/0", json!("3팀"), "the secret and the rules give"),
        ("/bottom/0", json!("3팀"), "the ladder leads to"),
        ("/rungs", json!([&record.rungs[..], &["00000".into()]].concat()), "the terms lay"),
        ("/groups", json!([]), "\"groups\" has 0"),
        ("/groups/5", json!("\nreward\t1팀"), "a tab or a line feed"),
    ] {
        let flaw = flaw_of_forged(&record, place, forged);
        assert!(flaw.contains(cause), "{place}: {flaw}");
    }
    let ring = ring_plan().draw().unwrap().1;
    assert!(flaw_of_forged(&ring, "/kind", json!("teams")).contains("the terms"));
}

#[test]
fn rules_that_no_room_can_have_are_neither_searched_nor_restored() {
    for (players, key, sets, cause) in [
        (501, "apart", json!([[0, 1]]), "at most 500 players"),
        (501, "earlier", json!([[0, 1]]), "at most 500 players"),
        (6, "apart", json!(vec![[0, 1]; 201]), "at most 200 sets"),
        (6, "earlier", json!(vec![[0, 1]; 21]), "at most 20 earlier sets"),
        (6, "apart", json!([[0, 6]]), "a set is"),
        (6, "earlier", json!([[0, u64::MAX]]), "a set is"),
        (6, "earlier", json!([[1, 1]]), "a set is"),
        (6, "apart", json!([[2, 1]]), "a set is"),
        (6, "apart", json!([[1]]), "a set is"),
        (6, "earlier", json!([[]]), "a set is"),
    ] {
        let plan = ring_of(numbered_players(players), rules(Shape::Ring, &[], &[]));
        let mut json = json!(plan.draw().unwrap().1);
        json[key] = sets;
        let record = Record::from_json(&json.to_string()).unwrap();
        let flaw = record.verify().unwrap_err().to_string();
        assert!(flaw.contains(cause), "{}: {flaw}", json[key]);
        assert_eq!(record.to_draw(), None);
    }
    let too_small = rules(Shape::Ring, &[], &[]).check(2).unwrap_err();
    assert_eq!(too_small.to_string(), "a ring needs at least 3 players");
}

#[test]
fn rules_at_every_limit_hold_and_their_size_is_known_to_a_tenth_beforehand() {
    let apart = (0..Seating::MOST_APART_SETS).map(|first| vec![first, first + 200]).collect();
    let columns: Vec<usize> = (0..Seating::MOST_PLAYERS).collect();
    let teams: Vec<_> = columns.chunks(5).map(<[_]>::to_vec).collect();
    let earlier = vec![teams; Seating::MOST_EARLIER_DRAWS].concat();
    let seating = Seating { shape: Shape::Ring, groups: Vec::new(), apart, earlier };
    let plan = ring_of(numbered_players(Seating::MOST_PLAYERS), seating);

    let estimate = plan.stored_bytes();
    let record = plan.draw().unwrap().1;
    assert_eq!(record.verify(), Ok(()));
    let real = json!(record).to_string().len();
    assert!(estimate.abs_diff(real) < real / 10, "{estimate} for {real}");
}
