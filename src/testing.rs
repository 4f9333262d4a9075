//! Helpers that the unit tests share.

use proptest::test_runner::{Config, RngSeed};

use crate::game::{Name, Players, Reward, Rewards};

/// Seeded and quick, unless `PROPTEST_CASES` asks for a long run.
pub fn seeded(cases: u32) -> Config {
    let asked = std::env::var("PROPTEST_CASES").ok().and_then(|cases| cases.parse().ok());
    Config {
        cases: asked.unwrap_or(cases),
        rng_seed: RngSeed::Fixed(4242),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

pub fn players(names: impl IntoIterator<Item = impl AsRef<str>>) -> Players {
    Players::new(names.into_iter().map(|text| name(text.as_ref())).collect()).unwrap()
}

/// `p0`, `p1` and so on.
pub fn numbered_players(count: usize) -> Players {
    players((0..count).map(|number| format!("p{number}")))
}

pub fn rewards(labels: impl IntoIterator<Item = impl AsRef<str>>) -> Rewards {
    labels.into_iter().map(|text| Reward::new(text.as_ref()).unwrap()).collect()
}
