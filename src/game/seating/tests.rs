use std::collections::{BTreeSet, HashMap};

use proptest::collection::{btree_set, vec};
use proptest::prelude::{Strategy, prop_assert_eq, proptest};
use serde::Deserialize;
use sha2::{Digest, Sha256};

use super::*;
use crate::game::{Entropy, Secret};
use crate::testing::seeded;

#[derive(Deserialize)]
struct Vector {
    about: String,
    kind: String,
    secret: String,
    names: Vec<String>,
    rewards: Vec<String>,
    #[serde(default)]
    groups: Vec<String>,
    #[serde(default)]
    apart: Vec<Vec<usize>>,
    #[serde(default)]
    earlier: Vec<Vec<usize>>,
    terms: String,
    cost: u64,
    results: Vec<String>,
}

fn labels(numbers: impl Iterator<Item = usize>) -> Vec<String> {
    numbers.map(|number| format!("p{number}")).collect()
}

pub fn without_rules(shape: Shape) -> Seating {
    Seating { shape, groups: Vec::new(), apart: Vec::new(), earlier: Vec::new() }
}

fn key_of(seating: &Seating, names: &[String], rewards: &[String], seed: &str) -> Key {
    let secret = Entropy::Seeded("seating".into()).secret(seed);
    Key::new(&secret, seating.terms(secret.commitment(), names, rewards), "")
}

/// Each player's receiver.
pub fn ring(seating: &Seating, players: usize, seed: usize) -> Vec<usize> {
    let names = labels(0..players);
    seating
        .outcome(&key_of(seating, &names, &names, &seed.to_string()), &names, &names)
        .unwrap()
        .won
}

#[test]
fn the_vectors_hold() {
    let vectors: Vec<Vector> =
        serde_json::from_str(include_str!("../../../tests/fixtures/seatings.json")).unwrap();
    assert_eq!(vectors.len(), 7);
    for Vector {
        about,
        names,
        rewards,
        apart,
        earlier,
        groups,
        kind,
        secret,
        terms,
        cost,
        results,
    } in vectors
    {
        let shape = if kind == "ring" { Shape::Ring } else { Shape::Teams };
        let groups = groups.into_iter().map(Into::into).collect();
        let seating = Seating { shape, groups, apart, earlier };
        assert_eq!(seating.check(names.len()), Ok(()), "{about}");

        let secret = Secret::from_hex(&secret).unwrap();
        let found = seating.terms(secret.commitment(), &names, &rewards);
        assert_eq!(found.to_string(), terms, "{about}");

        let key = Key::new(&secret, found, "");
        let best = seating.search(&key, &names, &rewards);
        let outcome = seating.outcome_of(&best.columns);
        let won: Vec<_> = outcome.iter().map(|&typed| rewards[typed].clone()).collect();
        assert_eq!((best.cost, won), (cost, results), "{about}");
        let unmended = Outcome { won: outcome, is_mended: false };
        let expected = if cost < 1_000_000_000 { Ok(unmended) } else { Err(CannotKeepApart) };
        assert_eq!(seating.outcome(&key, &names, &rewards), expected, "{about}");
    }
}

#[test]
fn every_ring_of_five_is_equally_likely() {
    /// Pearson's statistic exceeds this once in a thousand times, with 23 degrees of freedom.
    const CRITICAL: f64 = 49.73;
    const RINGS: usize = 4 * 3 * 2;
    const EACH: usize = 250;

    let mut counts: HashMap<Vec<usize>, f64> = HashMap::new();
    for seed in 0..RINGS * EACH {
        *counts.entry(ring(&without_rules(Shape::Ring), 5, seed)).or_default() += 1.0;
    }
    assert_eq!(counts.len(), RINGS);
    for receivers in counts.keys() {
        let chain = std::iter::successors(Some(0), |&giver| Some(receivers[giver]));
        assert_eq!(chain.take(5).collect::<BTreeSet<_>>().len(), 5, "{receivers:?}");
    }
    let expected = EACH as f64;
    let chi_square: f64 = counts.values().map(|count| (count - expected).powi(2) / expected).sum();
    assert!(chi_square < CRITICAL, "{chi_square}");
}

#[test]
fn a_set_of_more_than_half_is_too_large_for_a_ring() {
    let ring = Seating { apart: vec![vec![0, 4], vec![1, 2, 3]], ..without_rules(Shape::Ring) };
    assert_eq!(ring.crowded_set(5), Some(&[1, 2, 3][..]));
    assert_eq!(ring.crowded_set(6), None);
    assert_eq!(Seating { shape: Shape::Teams, ..ring }.crowded_set(5), None);
}

#[test]
fn a_pair_that_repeats_is_counted_once_however_often_it_met() {
    let names = labels(0..4);
    let earlier = vec![vec![0, 1, 2], vec![0, 1], vec![0, 3]];
    let teams = Seating { earlier, ..without_rules(Shape::Teams) };
    assert_eq!(teams.repeats(&names, &["a", "a", "b", "b"]), 1);
    assert_eq!(teams.repeats(&names, &["a", "a", "a", "b"]), 3);
    assert_eq!(teams.repeats(&names, &["a", "b", "c", "b"]), 0);
    let ring = Seating { shape: Shape::Ring, ..teams };
    assert_eq!(ring.repeats(&names, &["p1", "p2", "p3", "p0"]), 3);
    assert_eq!(ring.repeats(&names, &["p2", "p0", "p3", "p1"]), 2);
}

/// The passes of one attempt as the manual words them, with no shortcut. Gives the total cost.
fn passes_to_the_letter(seating: &Seating, rewards: &[String], columns: &mut [usize]) -> u64 {
    let count = columns.len();
    let are_neighbours = |i: usize, j: usize| match seating.shape {
        Shape::Ring => (i + 1) % count == j || (j + 1) % count == i,
        Shape::Teams => i != j && rewards[i] == rewards[j],
    };
    let cost = |a: usize, b: usize| {
        let holding = |sets: &[Vec<usize>]| {
            sets.iter().filter(|set| set.contains(&a) && set.contains(&b)).count() as u64
        };
        if holding(&seating.apart) > 0 { 1_000_000_000 } else { holding(&seating.earlier).pow(2) }
    };
    let cost_at = |columns: &[usize], i: usize| -> u64 {
        (0..count).filter(|&j| are_neighbours(i, j)).map(|j| cost(columns[i], columns[j])).sum()
    };
    let total = |columns: &[usize]| (0..count).map(|i| cost_at(columns, i)).sum::<u64>() / 2;
    for i in (0..count).cycle().take(10 * count) {
        for j in (0..count).filter(|&j| j != i) {
            if cost_at(columns, i) == 0 {
                break;
            }
            let in_one_team = seating.shape == Shape::Teams && are_neighbours(i, j);
            if in_one_team || seating.group_of(columns[i]) != seating.group_of(columns[j]) {
                continue;
            }
            let before = total(columns);
            columns.swap(i, j);
            if total(columns) > before {
                columns.swap(i, j);
            }
        }
    }
    total(columns)
}

fn sets(players: usize, most: usize) -> impl Strategy<Value = Vec<Vec<usize>>> {
    vec(btree_set(0..players, 2..4).prop_map(Vec::from_iter), 0..=most)
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_shortcuts_of_an_attempt_change_no_seating(
        apart in sets(9, 2), earlier in sets(9, 14), groups in vec("x{0,1}", 9),
        teams in 1..5_usize, is_ring: bool, is_mixed: bool, seed: u8,
    ) {
        let shape = if is_ring { Shape::Ring } else { Shape::Teams };
        let groups = groups.into_iter().filter(|_| is_mixed).map(Into::into).collect();
        let seating = Seating { shape, groups, apart, earlier };
        let rewards = labels((0..teams).cycle().take(9));
        let mut columns: Vec<usize> = (0..9).collect();
        columns.sort_by_cached_key(|&column| Sha256::digest([seed, column as u8]).to_vec());

        let costs = Costs::new(9, &seating.apart, &seating.earlier);
        let (groups, _) = numbered((0..9).map(|column| seating.group_of(column)));
        let (teams, _) = numbered(&rewards);
        let quick = match shape {
            Shape::Ring => improve(Ring::new(columns.clone(), &costs), &groups),
            Shape::Teams => improve(Teams::new(columns.clone(), &teams, &costs), &groups),
        };
        let cost = passes_to_the_letter(&seating, &rewards, &mut columns);
        prop_assert_eq!((quick.columns, quick.cost), (columns, cost));
    }
}

/// How many draws of new teams, the first included, pass before one repeats a pair.
fn weeks_without_a_repeat(players: usize, teams: usize, seed: usize) -> usize {
    let (names, rewards) = (labels(0..players), labels((0..teams).cycle().take(players)));
    let mut seating = without_rules(Shape::Teams);
    let mut weeks = 0;
    loop {
        let key = key_of(&seating, &names, &rewards, &format!("{seed} {weeks}"));
        let outcome = seating.outcome(&key, &names, &rewards).unwrap().won;
        let results: Vec<_> = outcome.iter().map(|&typed| &rewards[typed]).collect();
        if seating.repeats(&names, &results) > 0 {
            return weeks;
        }
        let members = |team| (0..players).filter(|&column| results[column] == team).collect();
        seating.earlier.extend(rewards[..teams].iter().map(members));
        weeks += 1;
    }
}

#[test]
#[ignore = "takes long without optimisation"]
fn documented_weeks() {
    let row = |(players, teams)| {
        let mut weeks: Vec<_> =
            (0..100).map(|seed| weeks_without_a_repeat(players, teams, seed)).collect();
        weeks.sort_unstable();
        format!("| {players} in {teams} | {} | {} | {} |\n", weeks[0], weeks[50], weeks[99])
    };
    let table = [(15, 5), (24, 6), (28, 7), (32, 8)].map(row).concat();
    assert!(include_str!("../../../docs/fairness.md").contains(&table), "\n{table}");
}
