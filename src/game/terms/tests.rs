use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};
use serde::Deserialize;

use super::*;
use crate::game::{Draw, Entropy, Height, LastWord, Name, PlacedRung, Players, Tickets};
use crate::testing::{name, numbered_players, rewards, seeded};

/// Pearson's statistic exceeds this once in a thousand times, with 3 degrees of freedom.
const CRITICAL: f64 = 16.27;
const DRAWS: usize = 4000;

#[derive(Deserialize)]
struct Vector {
    secret: String,
    players: Vec<(String, usize, String)>,
    rewards: Vec<String>,
    rungs: Vec<(String, usize)>,
    word: String,
    terms: String,
    key: String,
    results: Vec<String>,
}

fn secret(number: usize) -> Secret {
    Entropy::Seeded("terms".into()).secret(&number.to_string())
}

fn word(text: impl ToString) -> Option<LastWord> {
    Some(LastWord { name: name("p0"), text: text.to_string() })
}

fn draw(conditions: &Conditions, labels: &[impl AsRef<str>], secret: &Secret) -> Draw {
    let lineup = Lineup::new(numbered_players(labels.len()), rewards(labels)).unwrap();
    Draw::under(conditions, lineup, Height::new(3).unwrap(), secret)
}

/// How far the wins of one prize among four players are from the given shares.
fn chi_square(shares: [f64; 4], circumstances: impl Fn(usize) -> (Conditions, Secret)) -> f64 {
    let mut wins = [0.0; 4];
    for (conditions, secret) in (0..DRAWS).map(circumstances) {
        let draw = draw(&conditions, &["꽝", "꽝", "TV", "꽝"], &secret);
        wins[draw.results().position(|reward| !reward.is_blank()).unwrap()] += 1.0;
    }
    let expected = shares.map(|share| share * DRAWS as f64);
    wins.iter().zip(expected).map(|(won, expected)| (won - expected).powi(2) / expected).sum()
}

#[test]
fn the_vectors_hold() {
    let vectors: Vec<Vector> =
        serde_json::from_str(include_str!("../../../tests/fixtures/terms.json")).unwrap();
    assert_eq!(vectors.len(), 4);
    for vector in vectors {
        let names = vector.players.iter().map(|player| Name::within(&player.0, 30).unwrap());
        let players = Players::new(names.collect()).unwrap();
        let lineup = Lineup::new(players, rewards(&vector.rewards)).unwrap();
        let placed = vector.rungs.iter().map(|(by, gap)| PlacedRung { name: name(by), gap: *gap });
        let conditions = Conditions {
            tickets: vector.players.iter().map(|player| Tickets::new(player.1).unwrap()).collect(),
            groups: vector.players.iter().map(|player| player.2.as_str().into()).collect(),
            placed: placed.collect(),
            word: word(&vector.word),
            is_open: !vector.rungs.is_empty(),
        };
        let secret = Secret::from_hex(&vector.secret).unwrap();
        let terms = Terms::of(secret.commitment(), &lineup, &conditions);
        assert_eq!(terms.to_string(), vector.terms);
        assert_eq!(terms.shown(), vector.terms[..32]);
        assert_eq!(Key::new(&secret, terms, &vector.word).disclose(), vector.key);

        let draw = Draw::under(&conditions, lineup, Height::new(5).unwrap(), &secret);
        assert_eq!(draw.terms(), Some(terms));
        assert_eq!(draw.results().map(ToString::to_string).collect::<Vec<_>>(), vector.results);
    }
}

#[test]
fn the_odds_follow_the_tickets() {
    let tickets = [1, 2, 3, 4].map(|count| Tickets::new(count).unwrap()).to_vec();
    let conditions = Conditions { tickets, ..Conditions::default() };
    let circumstances = |number| (conditions.clone(), secret(number));
    assert!(chi_square([0.1, 0.2, 0.3, 0.4], circumstances) < CRITICAL);
    assert!(chi_square([0.25; 4], circumstances) > CRITICAL);
}

#[test]
fn whoever_knows_the_secret_but_not_the_word_faces_even_odds() {
    let with_word = |number: usize| {
        (Conditions { word: word(number), is_open: true, ..Conditions::default() }, secret(0))
    };
    assert!(chi_square([0.25; 4], with_word) < CRITICAL);
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn mixed_teams_differ_by_at_most_one_in_each_group(
        groups in proptest::collection::vec("[xyz]", 2..40), teams in 2..7_usize, number: usize,
    ) {
        let labels: Vec<_> = (0..groups.len()).map(|seat| (seat % teams).to_string()).collect();
        let groups = groups.into_iter().map(Into::into).collect();
        let conditions = Conditions { groups, ..Conditions::default() };
        let draw = draw(&conditions, &labels, &secret(number));
        for group in ["x", "y", "z"] {
            let mut sizes = vec![0; teams];
            for column in (0..labels.len()).filter(|&column| conditions.group_of(column) == group) {
                sizes[draw.result(column).as_ref().parse::<usize>().unwrap()] += 1;
            }
            prop_assert!(sizes.iter().max().unwrap() - sizes.iter().min().unwrap() <= 1);
        }
    }

    #[test]
    fn an_open_ladder_starts_with_the_placed_rungs_and_leads_to_the_outcome(
        players in 2..31_usize, choices in any::<Vec<usize>>(), number: usize,
    ) {
        let gaps: Vec<_> = choices.iter().take(players).map(|it| 1 + it % (players - 1)).collect();
        let placed = gaps.iter().map(|&gap| PlacedRung { name: name("p0"), gap }).collect();
        let conditions = Conditions { placed, is_open: true, ..Conditions::default() };
        let labels: Vec<_> = (0..players).map(|label| label.to_string()).collect();
        let draw = draw(&conditions, &labels, &secret(number));

        let digits = draw.ladder().digits(0..players);
        prop_assert_eq!(digits.len(), draw.placed_rows() + 3);
        prop_assert!(digits.iter().all(|row| row.len() == players - 1 && !row.contains("11")));
        let top = &digits[..draw.placed_rows()];
        prop_assert_eq!(top.concat().matches('1').count(), gaps.len());
        // The top rows lead where the rungs would if each had a row of its own.
        let mut walkers: Vec<_> = (0..players).collect();
        for gap in gaps {
            walkers.swap(gap - 1, gap);
        }
        for row in draw.ladder().rows()[..top.len()].iter().rev() {
            row.cross_all(&mut walkers);
        }
        prop_assert!(walkers.is_sorted());

        let key = Key::new(&secret(number), draw.terms().unwrap(), "");
        let outcome = Agreement::of(draw.lineup(), &conditions).outcome(&key);
        for (column, won) in outcome.into_iter().enumerate() {
            let foot = draw.ladder().path(column).last().unwrap();
            prop_assert_eq!(draw.landing(column), foot);
            prop_assert_eq!(draw.bottom()[foot].as_ref(), &labels[won]);
        }
    }
}
