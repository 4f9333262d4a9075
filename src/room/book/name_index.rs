//! Finds the listed names that a typed one may have been meant as.
//!
//! A whole hall may mistype at once, so nothing here looks at every name. A typo is found by the
//! hashes of a word with each letter left out in turn: two words that are one slip apart share one.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::game::Name;
use crate::room::ids::PersonId;
use crate::text;

const BRACKETS: &str = "()[]{}<>〈〉《》「」『』【】〔〕";
const SHORTEST_START: usize = 2;
/// In letters, of which a Hangul syllable has two or three.
const SHORTEST_WITH_TYPO: usize = 3;
/// However many names are alike, one search looks at no more than this.
const MOST_CANDIDATES: usize = 256;

/// Each list is sorted.
#[derive(Debug, Default)]
pub struct NameIndex {
    /// Each name without its spaces and brackets.
    wholes: Vec<(String, PersonId)>,
    /// The letters of each name, and of each word in it.
    terms: Vec<(String, PersonId)>,
    /// Each hash, with the place in `terms` of the term that it is of.
    slips: Vec<(u64, usize)>,
    /// The letters of each word of each name.
    words: BTreeMap<PersonId, Vec<String>>,
}

impl NameIndex {
    pub fn new<'a>(listed: impl Iterator<Item = (PersonId, &'a Name)>) -> Self {
        let mut index = Self::default();
        for (id, name) in listed {
            let words = words(name);
            index.wholes.push((words.concat(), id));
            index.terms.push((letters(&words.concat()), id));
            index.terms.extend(words.iter().map(|word| (letters(word), id)));
            index.words.insert(id, words.iter().map(|word| letters(word)).collect());
            index.terms.extend(korean_given_name(name).map(|given| (letters(&given), id)));
        }
        index.wholes.sort_unstable();
        index.terms.sort_unstable();
        index.terms.dedup();
        for (place, (term, _)) in index.terms.iter().enumerate() {
            index.slips.extend(slips(term).into_iter().map(|hash| (hash, place)));
        }
        index.slips.sort_unstable();
        index
    }

    pub fn everyone(&self) -> impl Iterator<Item = PersonId> {
        self.words.keys().copied()
    }

    /// Those whose name is this one, apart from spaces, brackets and width.
    pub fn same(&self, name: &Name) -> Vec<PersonId> {
        self.exactly(&words(name).concat()).collect()
    }

    /// Those whom a list told apart from this name by a number, as in `김민수2`.
    pub fn numbered(&self, name: &Name) -> Vec<PersonId> {
        let whole = words(name).concat();
        if whole.ends_with(char::is_numeric) {
            return Vec::new();
        }
        let has_number = |other: &str| crate::input::number(&other[whole.len()..]).is_some();
        starting_with(&self.wholes, &whole)
            .filter(|(it, _)| has_number(it))
            .map(|&(_, id)| id)
            .collect()
    }

    /// The likeliest first, and some more than once: names that start so or have such a word,
    /// names whose words start with its words, names that are in it, and those a typo away.
    pub fn near(&self, name: &Name) -> impl Iterator<Item = PersonId> {
        let words = words(name);
        let typed = letters(&words.concat());
        // One number is not near another.
        let is_wordy = typed.contains(char::is_alphabetic);
        let mut found = Vec::new();
        if is_wordy && text::characters(name.as_ref()) >= SHORTEST_START {
            found.extend(starting_with(&self.terms, &typed).map(|&(_, id)| id));
        }
        if is_wordy && words.len() > 1 {
            found.extend(self.with_starts(&Vec::from_iter(words.iter().map(|word| letters(word)))));
        }
        for word in &words {
            found.extend(self.exactly(word));
        }
        for inner in korean_names_in(name) {
            let terms = starting_with(&self.terms, &inner);
            found.extend(terms.take_while(|(term, _)| *term == inner).map(|&(_, id)| id));
        }
        let slips = if is_wordy { slips(&typed) } else { Vec::new() };
        let candidates = slips.into_iter().flat_map(|hash| {
            let from_there = &self.slips[self.slips.partition_point(|&(it, _)| it < hash)..];
            from_there
                .iter()
                .take_while(move |&&(it, _)| it == hash)
                .map(|&(_, place)| &self.terms[place])
        });
        let typos = candidates
            .take(MOST_CANDIDATES)
            .filter(move |(term, _)| strsim::osa_distance(term, &typed) <= 1);
        found.into_iter().chain(typos.map(|&(_, id)| id))
    }

    /// Those who have a word of their own for each of these starts, in any order.
    fn with_starts(&self, starts: &[String]) -> Vec<PersonId> {
        let mut starts = Vec::from_iter(starts);
        starts.sort_by_key(|start| std::cmp::Reverse(start.len()));
        let has_them = |id: &PersonId| {
            let mut words = Vec::from_iter(self.words.get(id).into_iter().flatten());
            starts.iter().all(|start| {
                let place = words.iter().position(|word| word.starts_with(*start));
                place.map(|place| words.remove(place)).is_some()
            })
        };
        let candidates =
            starts.first().into_iter().flat_map(|longest| starting_with(&self.terms, longest));
        candidates.map(|&(_, id)| id).filter(has_them).collect()
    }

    fn exactly(&self, whole: &str) -> impl Iterator<Item = PersonId> {
        starting_with(&self.wholes, whole).take_while(move |(it, _)| it == whole).map(|&(_, id)| id)
    }
}

fn starting_with<'a>(
    sorted: &'a [(String, PersonId)],
    start: &str,
) -> impl Iterator<Item = &'a (String, PersonId)> {
    let from_there = &sorted[sorted.partition_point(|(it, _)| it.as_str() < start)..];
    from_there.iter().take(MOST_CANDIDATES).take_while(move |(it, _)| it.starts_with(start))
}

/// Decomposed, so that width does not count and one wrong key in a syllable is one wrong letter.
fn words(name: &Name) -> Vec<String> {
    let decomposed: String = name.key().nfkd().collect();
    let words = decomposed.split(|c: char| c.is_whitespace() || BRACKETS.contains(c));
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

/// Without accents, which many keyboards lack.
fn letters(word: &str) -> String {
    word.chars().filter(|&c| !is_combining_mark(c)).collect()
}

/// The `민수` of `김민수`.
fn korean_given_name(name: &Name) -> Option<String> {
    let first_word = name.as_ref().split([' ', '(']).next()?;
    text::is_korean_name(first_word).then(|| first_word.chars().skip(1).nfkd().collect())
}

/// What may be a full name in one that has a title or a department attached, as `박지훈대리` has.
fn korean_names_in(name: &Name) -> Vec<String> {
    const USUAL_LENGTH: usize = 3;
    let characters: Vec<char> = name.as_ref().chars().collect();
    let parts = characters.windows(USUAL_LENGTH).filter(|_| characters.len() > USUAL_LENGTH);
    let parts = parts.map(String::from_iter).filter(|part| text::is_korean_name(part));
    // Friends put these after a given name.
    let given = name.as_ref().strip_suffix(['이', '님', '씨']).filter(|it| it.chars().count() == 2);
    parts.chain(given.map(String::from)).map(|part| part.nfkd().collect()).collect()
}

fn slips(term: &str) -> Vec<u64> {
    let letters: Vec<char> = term.chars().collect();
    if letters.len() < SHORTEST_WITH_TYPO {
        return Vec::new();
    }
    let hash_without = |left_out: usize| {
        let mut hasher = DefaultHasher::new();
        let kept = letters.iter().enumerate().filter(|&(place, _)| place != left_out);
        kept.map(|(_, letter)| letter).collect::<String>().hash(&mut hasher);
        hasher.finish()
    };
    // The last place is past the end, so it leaves nothing out.
    (0..=letters.len()).map(hash_without).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::room::ids::Ids;
    use crate::testing::name;

    const LIST: [&str; 9] = [
        "Alexander Smith",
        "김민수 (영업)",
        "이나래",
        "이나래2",
        "Zed",
        "Nguyễn Mai",
        "Ann",
        "17",
        "170",
    ];

    fn found(search: impl Fn(&NameIndex) -> Vec<PersonId>) -> String {
        let mut ids = Ids::default();
        let listed = LIST.map(|text| (ids.person(), name(text)));
        let found = search(&NameIndex::new(listed.iter().map(|(id, name)| (*id, name))));
        let names = listed.iter().filter(|(id, _)| found.contains(id));
        names.map(|(_, name)| name.as_ref()).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn spaces_brackets_and_width_make_no_other_name() {
        for (typed, meant) in [
            ("김민수(영업)", "김민수 (영업)"),
            ("김민수 영업", "김민수 (영업)"),
            ("Ｚｅｄ", "Zed"),
            ("Nguyen Mai", ""),
            ("Ze", ""),
        ] {
            assert_eq!(found(|index| index.same(&name(typed))), meant, "{typed}");
        }
    }

    #[test]
    fn a_word_a_start_and_one_slip_are_near_and_nothing_else_is() {
        for (typed, meant) in [
            ("Alex", "Alexander Smith"),
            ("smith", "Alexander Smith"),
            ("Alexnader", "Alexander Smith"),
            ("Alexander Smyth", "Alexander Smith"),
            ("민수", "김민수 (영업)"),
            ("이나레", "이나래"),
            ("Nguyen Mai", "Nguyễn Mai"),
            ("Ann Lee", "Ann"),
            ("Anne", "Ann"),
            ("Alex S", "Alexander Smith"),
            ("Mai Nguyen", "Nguyễn Mai"),
            ("Smi Alex", "Alexander Smith"),
            ("Alex Jones", ""),
            ("Al Al", ""),
            ("민수씨", "김민수 (영업)"),
            ("김민수대리", "김민수 (영업)"),
            ("개발팀 김민수", "김민수 (영업)"),
            ("Dan", ""),
            ("김지훈", ""),
            ("A", ""),
            ("171", ""),
        ] {
            assert_eq!(found(|index| index.near(&name(typed)).collect()), meant, "{typed}");
        }
    }

    #[test]
    fn only_a_number_after_a_word_marks_a_namesake() {
        assert_eq!(found(|index| index.numbered(&name("이나래"))), "이나래2");
        assert_eq!(found(|index| index.numbered(&name("17"))), "");
    }
}
