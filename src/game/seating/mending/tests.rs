use proptest::collection::vec;
use proptest::prelude::{Just, Strategy, prop_assert, prop_assert_eq, proptest};

use super::*;
use crate::game::seating::tests::{ring, without_rules};
use crate::game::{Seating, Shape};
use crate::testing::seeded;

/// Whether everyone is in the ring once, and no two neighbours share a set.
fn keeps_apart(ring: &[usize], apart: &[Vec<usize>]) -> bool {
    let mut pairs = ring.iter().zip(ring.iter().cycle().skip(1));
    (0..ring.len()).all(|column| ring.contains(&column))
        && pairs.all(|(a, b)| !apart.iter().any(|set| set.contains(a) && set.contains(b)))
}

fn assert_that_departments_get_rings(sizes: &[usize], seeds: usize) {
    let players = sizes.iter().sum();
    let mut columns = 0..players;
    let apart = sizes.iter().map(|&size| columns.by_ref().take(size).collect()).collect();
    let seating = Seating { apart, ..without_rules(Shape::Ring) };
    for seed in 0..seeds {
        let receivers = ring(&seating, players, seed);
        let chain = std::iter::successors(Some(0), |&giver| Some(receivers[giver]));
        let chain: Vec<usize> = chain.take(players).collect();
        assert!(keeps_apart(&chain, &seating.apart), "{sizes:?} with seed {seed}");
    }
}

#[test]
fn departments_that_give_only_to_each_other_get_a_ring() {
    assert_that_departments_get_rings(&[20, 10, 10], 100);
    for sizes in [&[4, 4, 4][..], &[6, 3, 3], &[50, 50]] {
        assert_that_departments_get_rings(sizes, 10);
    }
}

#[test]
#[ignore = "takes long without optimisation"]
fn the_largest_departments_get_a_ring() {
    assert_that_departments_get_rings(&[250, 125, 125], 100);
}

#[test]
fn the_first_forbidden_pair_is_parted_by_the_shortest_reversal() {
    // Turned, the ring is 2 3 4 5 6 0 1. Since 3 may not meet 5, the reversal reaches to 5.
    let mut ring = [0, 1, 2, 3, 4, 5, 6];
    assert_eq!(mend(&mut ring, &Costs::new(7, &[vec![2, 3], vec![3, 5]], &[])), Ok(()));
    assert_eq!(ring, [2, 5, 4, 3, 6, 0, 1]);
}

/// A shuffled ring, and pairs of different players that may repeat.
fn ring_and_pairs() -> impl Strategy<Value = (Vec<usize>, Vec<Vec<usize>>)> {
    (3..16_usize).prop_flat_map(|count| {
        let pair = (0..count, 1..count).prop_map(move |(a, step)| vec![a, (a + step) % count]);
        (Just(Vec::from_iter(0..count)).prop_shuffle(), vec(pair, 0..count * count))
    })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn mending_succeeds_if_everyone_may_stand_beside_half((mut ring, pairs) in ring_and_pairs()) {
        let count = ring.len();
        let mut allowed = vec![count - 1; count];
        let mut apart: Vec<Vec<usize>> = Vec::new();
        for mut pair in pairs {
            pair.sort_unstable();
            if !apart.contains(&pair) && pair.iter().all(|&it| 2 * (allowed[it] - 1) >= count) {
                pair.iter().for_each(|&it| allowed[it] -= 1);
                apart.push(pair);
            }
        }
        prop_assert_eq!(mend(&mut ring, &Costs::new(count, &apart, &[])), Ok(()));
        prop_assert!(keeps_apart(&ring, &apart));
    }

    #[test]
    fn under_any_rules_mending_ends_and_tells_the_truth((mut ring, apart) in ring_and_pairs()) {
        let costs = Costs::new(ring.len(), &apart, &[]);
        let is_mended = mend(&mut ring, &costs).is_ok();
        prop_assert_eq!(is_mended, keeps_apart(&ring, &apart));
    }
}
