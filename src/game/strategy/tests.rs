use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};

use super::*;
use crate::game::{Draw, Entropy, Lineup, Secret};
use crate::testing::{numbered_players, rewards, seeded};

fn secret(number: usize) -> Secret {
    Entropy::Seeded("strategy".into()).secret(&number.to_string())
}

fn lineup(players: usize) -> Lineup {
    Lineup::new(numbered_players(players), rewards((0..players).map(|n| n.to_string()))).unwrap()
}

fn permutations(size: usize) -> Vec<Vec<usize>> {
    (0..size).fold(vec![vec![]], |shorter, last| {
        let insertions = |order: &Vec<usize>| {
            (0..=last).map(|at| [&order[..at], &[last], &order[at..]].concat()).collect::<Vec<_>>()
        };
        shorter.iter().flat_map(insertions).collect()
    })
}

#[test]
fn every_order_of_up_to_7_fits_in_as_many_rows() {
    let outcomes: Vec<_> = (1..=7).flat_map(permutations).collect();
    assert_eq!(outcomes.len(), 1 + 2 + 6 + 24 + 120 + 720 + 5040);
    for (number, outcome) in outcomes.into_iter().enumerate() {
        let columns = 0..outcome.len();
        let height = Height::new(outcome.len()).unwrap();
        let layout = Fair.lay(&outcome, height, &mut Dice::new(&secret(number)));
        assert_eq!(layout.bottom, Vec::from_iter(columns));
        assert_eq!(layout.ladder.landings(), outcome);
    }
}

/// Pearson's statistic over all pairs of player and reward, for 8 players and 5 rows.
fn chi_square(strategy: &dyn Strategy) -> f64 {
    const DRAWS: usize = 2000;
    let mut wins = [[0.0_f64; 8]; 8];
    for number in 0..DRAWS {
        let draw = Draw::new(lineup(8), Height::new(5).unwrap(), &secret(number), strategy);
        for (player, reward) in draw.results().enumerate() {
            wins[player][reward.as_ref().parse::<usize>().unwrap()] += 1.0;
        }
    }
    let expected = DRAWS as f64 / 8.0;
    let sum: f64 = wins.as_flattened().iter().map(|won| (won - expected).powi(2) / expected).sum();
    // The cells of a permutation depend on each other, which inflates the sum by n / (n - 1).
    sum * 7.0 / 8.0
}

#[test]
fn the_fair_strategy_passes_chi_square_and_the_coin_flip_fails() {
    const CRITICAL: f64 = 85.35; // 49 degrees of freedom, p = 0.001
    assert!(chi_square(&Fair) < CRITICAL, "{}", chi_square(&Fair));
    assert!(chi_square(&CoinFlip) > CRITICAL, "{}", chi_square(&CoinFlip));
}

/// The exact odds of each landing for each start, when every rung is a coin flip.
fn coin_flip_odds(players: usize, rows: usize) -> Vec<f64> {
    // A gap has a rung if the gap before has none and the coin says so.
    let rungs = std::iter::successors(Some(0.5), |before| Some((1.0 - before) / 2.0));
    let rungs: Vec<f64> = rungs.take(players - 1).collect();
    let descend = |odds: Vec<f64>, _| {
        let mut next = odds.clone();
        for (gap, rung) in rungs.iter().enumerate() {
            let rightwards = rung * (odds[gap] - odds[gap + 1]);
            next[gap] -= rightwards;
            next[gap + 1] += rightwards;
        }
        next
    };
    let certain = |start| (0..players).map(|column| f64::from(column == start)).collect();
    (0..players).flat_map(|start| (0..rows).fold(certain(start), descend)).collect()
}

#[test]
fn the_documented_odds_are_those_of_the_coin_flip() {
    let manual = include_str!("../../../docs/fairness.md");
    for (players, rows) in [(4, 5), (8, 5), (10, 10), (20, 20)] {
        let odds = coin_flip_odds(players, rows);
        let percent =
            |pick: fn(f64, f64) -> f64| odds.iter().copied().reduce(pick).unwrap() * 100.0;
        let (most, least, fair) = (percent(f64::max), percent(f64::min), 100.0 / players as f64);
        let row = format!("| {players} | {rows} | {most:.2}% | {least:.2}% | {fair:.2}% |");
        assert!(manual.contains(&row), "the manual lacks {row}");
    }
}

#[test]
fn the_exact_odds_describe_real_coin_flip_ladders() {
    const LADDERS: usize = 5000;
    let mut dice = Dice::new(&secret(0));
    let mut seen = [0.0; 16];
    for _ in 0..LADDERS {
        let ladder = CoinFlip::ladder(4, Height::new(5).unwrap(), &mut dice);
        for (start, landing) in ladder.landings().into_iter().enumerate() {
            seen[start * 4 + landing] += 1.0 / LADDERS as f64;
        }
    }
    for (seen, exact) in seen.iter().zip(coin_flip_odds(4, 5)) {
        assert!((seen - exact).abs() < 0.025, "{seen} against {exact}");
    }
}

#[test]
fn fair_ladders_look_hand_drawn_from_top_to_bottom() {
    const LADDERS: usize = 200;
    let draw = |number| Draw::new(lineup(10), Height::default_for(10), &secret(number), &Fair);
    let ladders: Vec<_> = (0..LADDERS).map(|number| draw(number).ladder().digits(0..10)).collect();
    let uses = |row: &str, parity| row.chars().skip(parity).step_by(2).any(|digit| digit == '1');
    // A sorting network never mixes odd and even gaps in a row, and ends in bare rows.
    // Coin flips mix them about half of the time.
    for depth in 0..10 {
        let rows = || ladders.iter().map(|ladder| &ladder[depth]);
        assert!(rows().filter(|row| uses(row, 0) && uses(row, 1)).count() > LADDERS / 4);
        assert!(rows().filter(|row| row.contains('1')).count() > LADDERS * 95 / 100);
    }
    let is_joined =
        |rows: &&Vec<String>| (0..9).all(|gap| rows.iter().any(|row| row[gap..].starts_with('1')));
    assert!(ladders.iter().filter(is_joined).count() > LADDERS * 95 / 100);
}

#[test]
fn a_placed_rung_goes_below_every_earlier_one_on_its_pillars() {
    let rows = |gaps: &[usize]| -> Vec<_> {
        placed_rows(5, gaps.iter().copied()).iter().map(|row| row.digits(0..5)).collect()
    };
    assert_eq!(rows(&[2, 1, 4]), ["0101", "1000"]);
    assert_eq!(rows(&[1, 1, 2, 4, 3]), ["1001", "1000", "0100", "0010"]);
    assert!(rows(&[]).is_empty() && rows(&[0, 5]).is_empty());
}

#[test]
fn a_pattern_is_repeated_or_cut_to_fit() {
    let pattern: RungPattern = "101, 010,1".parse().unwrap();
    let laid =
        |pillars, rows| pattern.ladder(pillars, Height::new(rows).unwrap()).digits(0..pillars);
    assert_eq!(laid(4, 4), ["101", "010", "101", "101"]);
    assert_eq!(laid(7, 2), ["101001", "010010"]);
    assert_eq!(laid(2, 2), ["1", "0"]);
    assert_eq!(laid(1, 1), [""]);

    let draw = Draw::new(lineup(4), Height::new(2).unwrap(), &secret(0), &pattern);
    assert_eq!(draw.results().map(AsRef::as_ref).collect::<String>(), "2031");
    for bad in ["", "101,", "102", "10 1", "UDD"] {
        assert!(bad.parse::<RungPattern>().is_err(), "{bad}");
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_fair_ladder_leads_to_the_outcome_and_no_rungs_touch(
        players in 1..40_usize, rows in 1..50_usize, bytes in any::<[u8; 16]>(),
    ) {
        let secret = Secret::from_bytes(bytes);
        let draw = Draw::new(lineup(players), Height::new(rows).unwrap(), &secret, &Fair);
        let outcome = secret.outcome(draw.players(), draw.rewards());
        prop_assert!(draw.results().eq(outcome.iter().map(|&won| &draw.rewards()[won])));
        prop_assert!(rows < players || draw.bottom() == draw.rewards());
        let digits = draw.ladder().digits(0..players);
        prop_assert_eq!(digits.len(), rows);
        prop_assert!(digits.iter().all(|row| row.len() == players - 1 && !row.contains("11")));
    }
}
