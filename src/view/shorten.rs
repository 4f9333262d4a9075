//! Shortens names for a picture, but never so that two look alike.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};

use crate::text;

/// An ending shorter than this says too little about who is meant.
const SHORTEST_ENDING: usize = 3;

/// Each of these distinct names in at most `cell` terminal columns.
pub fn shorten<'a>(names: &[&'a str], cell: usize) -> Vec<Cow<'a, str>> {
    let mut labels: Vec<_> = names.iter().map(|name| text::cut(name, cell)).collect();
    // The usual case, which a big room meets thousands of times in one draw.
    if labels.iter().all(|label| matches!(label, Cow::Borrowed(_))) {
        return labels;
    }
    let mut by_label: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (index, label) in labels.iter().enumerate() {
        by_label.entry(label.to_string()).or_default().push(index);
    }
    let mut taken: HashSet<String> = by_label.keys().cloned().collect();
    for mut alike in by_label.into_values().filter(|alike| alike.len() > 1) {
        alike.retain(|&index| labels[index] != names[index]);
        let long_names: Vec<&str> = alike.iter().map(|&index| names[index]).collect();
        let apart = by_endings(&long_names, cell, &taken)
            .unwrap_or_else(|| by_numbers(&long_names, cell, &taken));
        for (index, label) in alike.into_iter().zip(apart) {
            taken.insert(label.clone());
            labels[index] = label.into();
        }
    }
    labels
}

/// Such as `Christ~Lee` and `Christ~Kim`.
fn by_endings(names: &[&str], cell: usize, taken: &HashSet<String>) -> Option<Vec<String>> {
    let with_endings = |width| -> Vec<String> {
        names.iter().map(|name| with_ending(name, text::last_columns(name, width), cell)).collect()
    };
    (SHORTEST_ENDING..cell).map(with_endings).find(|labels| {
        let mut seen = HashSet::new();
        labels.iter().all(|label| !taken.contains(label) && seen.insert(label))
    })
}

/// Such as `Christop~1` and `Christop~2`, for names that differ only in the middle.
fn by_numbers(names: &[&str], cell: usize, taken: &HashSet<String>) -> Vec<String> {
    let numbered = |number: usize| with_ending(names[0], &number.to_string(), cell);
    (1..).map(numbered).filter(|label| !taken.contains(label)).take(names.len()).collect()
}

fn with_ending(name: &str, ending: &str, cell: usize) -> String {
    let start = text::cut(name, cell.saturating_sub(text::columns(ending)));
    format!("{start}{ending}")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::{prop, prop_assert, prop_assert_eq, proptest};

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn only_names_that_would_look_alike_keep_their_endings() {
        let names = ["Christopher Lee", "Christopher Kim", "Jennifer Stone", "Bob"];
        assert_eq!(shorten(&names, 10), ["Christ~Lee", "Christ~Kim", "Jennifer ~", "Bob"]);
        let in_the_middle = ["Christopher A. Richardson", "Christopher B. Richardson"];
        assert_eq!(shorten(&in_the_middle, 10), ["Christop~1", "Christop~2"]);
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn labels_fit_and_differ(
            names in prop::collection::hash_set("(aaaa|가가|~|1|b){1,6}", 1..40),
            cell in 5..=10_usize,
        ) {
            let mut names: Vec<&str> = names.iter().map(String::as_str).collect();
            names.sort_unstable();
            let labels = shorten(&names, cell);
            prop_assert!(labels.iter().all(|label| text::columns(label) <= cell), "{:?}", labels);
            prop_assert_eq!(labels.iter().collect::<HashSet<_>>().len(), names.len());
        }
    }
}
