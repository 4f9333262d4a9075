use serde::Deserialize;

use super::*;
use crate::game::Secret;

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
        let expected = if cost < 1_000_000_000 { Ok(outcome) } else { Err(CannotKeepApart) };
        assert_eq!(seating.outcome(&key, &names, &rewards), expected, "{about}");
    }
}
