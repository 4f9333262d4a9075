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
    Name::within(text, 30).unwrap()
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

/// Reads the one ladder in `text`, page by page, and follows it as a person would. Gives each name
/// with the label that it ends on. Labels must hold no space, and must end on their pillars.
pub fn follow_printed(text: &str) -> Vec<(String, String)> {
    let is_row = |line: &&str| line.trim_start().starts_with('|');
    let (mut names, mut bottom, mut rows) = (Vec::new(), Vec::new(), Vec::<Vec<bool>>::new());
    for page in text.split("\n\n").map(|page| page.lines().collect::<Vec<_>>()) {
        let Some(top) = page.iter().position(is_row) else { continue };
        let height = page.iter().copied().filter(is_row).count();
        let pillars: Vec<_> = page[top].match_indices('|').map(|(column, _)| column + 1).collect();
        for (labels, line) in [(&mut names, page[top - 1]), (&mut bottom, page[top + height])] {
            let ends = line.split_inclusive(' ').scan(0, |end, piece| {
                *end += piece.len();
                Some((piece != " ").then(|| crate::text::columns(line[..*end].trim_end())))
            });
            assert_eq!(
                ends.flatten().collect::<Vec<_>>(),
                pillars,
                "labels are off their pillars:\n{text}"
            );
            let mut words = line.split_whitespace().map(String::from);
            if let Some(last) = labels.last() {
                assert_eq!(
                    words.next().as_ref(),
                    Some(last),
                    "a page repeats the pillar before it"
                );
            }
            labels.extend(words);
        }
        rows.resize(height, Vec::new());
        for (rungs, line) in rows.iter_mut().zip(&page[top..]) {
            let gaps: Vec<_> = line.split('|').collect();
            rungs.extend(gaps[1..gaps.len() - 1].iter().map(|gap| gap.starts_with('-')));
        }
    }
    for rungs in &rows {
        assert!(!rungs.windows(2).any(|pair| pair == [true, true]), "rungs touch:\n{text}");
        (0..rungs.len()).filter(|&gap| rungs[gap]).for_each(|gap| names.swap(gap, gap + 1));
    }
    names.into_iter().zip(bottom).collect()
}
