//! What kind of thing a cell holds, going by its text alone.

use crate::input::number;
use crate::text;

pub const COMMAS: [char; 3] = [',', '，', '、'];

/// Whether it could be a name, and is no number, code, address, gender or tick.
pub fn is_word(cell: &str) -> bool {
    let letters = cell.chars().filter(|c| c.is_alphabetic()).count();
    let digits = cell.chars().filter(|c| c.is_numeric()).count();
    letters > digits && !is_address(cell) && !is_gender(cell) && !is_tick(cell)
}

/// Such as `guest017`, which will do as a name where there is no better.
pub fn is_code(cell: &str) -> bool {
    cell.starts_with(char::is_alphabetic) && cell.ends_with(char::is_numeric)
}

pub fn has_letter(cell: &str) -> bool {
    cell.chars().any(char::is_alphabetic)
}

pub fn is_gender(cell: &str) -> bool {
    is_one_of(cell, &["남", "여", "녀", "남자", "여자", "남성", "여성", "男", "女"])
        || is_one_of(cell, &["m", "f", "male", "female"])
}

fn is_tick(cell: &str) -> bool {
    is_one_of(cell, &["o", "x", "y", "n", "yes", "no", "true", "false", "예", "아니오", "아니요"])
}

fn is_address(cell: &str) -> bool {
    cell.contains("://") || cell.split_once('@').is_some_and(|(_, host)| host.contains('.'))
}

/// What people and programs write for "nothing here".
pub fn is_placeholder(cell: &str) -> bool {
    let is_formula_error = cell.starts_with('#') && cell.ends_with(['!', '?']);
    is_formula_error
        || is_ditto(cell)
        || is_one_of(cell, &["", "-", "--", "–", "—", ".", "n/a", "#n/a", "null", "없음"])
}

/// What people write for having no id or no partner. Some of it could be a name elsewhere.
pub fn is_nothing(cell: &str) -> bool {
    is_placeholder(cell)
        || is_one_of(cell, &["0", "?", "x", "no", "na", "none", "tbd", "unknown", "single"])
        || is_one_of(cell, &["무", "미정", "미혼", "모름", "해당없음", "해당 없음", "なし", "无"])
}

/// The mark for "as above".
pub fn is_ditto(cell: &str) -> bool {
    matches!(cell, "\"" | "〃" | "”" | "“")
}

/// A total or a comment, which can stand anywhere in a list.
pub fn is_remark(cell: &str) -> bool {
    const TOTALS: [&str; 9] =
        ["합계", "총계", "소계", "계", "총원", "총", "total", "subtotal", "grandtotal"];
    let letters: String = cell.chars().filter(|c| c.is_alphabetic()).collect();
    let is_count = letters == "명" && cell.contains(char::is_numeric);
    is_count
        || is_one_of(letters.trim_end_matches('명'), &TOTALS)
        || ["# ", "※"].iter().any(|start| cell.starts_with(start))
}

/// Such as `3학년 2반 명단`, `<Guests>` or `Going tonight:`.
pub fn is_title(cell: &str) -> bool {
    const WORDS: [&str; 5] = ["명단", "명렬", "명부", "목록", "출석부"];
    let last_word = cell.rsplit(' ').next().unwrap_or_default();
    WORDS.iter().any(|word| cell.contains(word))
        || is_one_of(last_word, &["list", "roster", "리스트", "참가자"])
        || (cell.contains("학년") && cell.ends_with('반'))
        || cell.ends_with(':')
        || (cell.starts_with(['<', '[']) && cell.ends_with(['>', ']']))
}

/// A program that saves in too small a character set writes `?` for each letter that it lacks.
pub fn is_damaged(cell: &str) -> bool {
    cell.contains(char::REPLACEMENT_CHARACTER)
        || cell.match_indices('?').any(|(at, _)| at == 0 || at + 1 < cell.len())
}

/// Whether it holds more than one name, or a name with a gender, a phone number or an address.
///
/// Under a heading for names, two Korean words are one name, as `제임스 스미스` is.
pub fn is_several_things(cell: &str, is_under_heading: bool) -> bool {
    let parts_names = |c| c == '/' || COMMAS.contains(&c);
    let words: Vec<&str> = cell
        .split(|c| c == ' ' || c == '\n' || parts_names(c))
        .filter(|it| !it.is_empty())
        .collect();
    let is_korean_name = |word: &&str| text::is_korean_name(word);
    let is_full_name =
        is_under_heading && words.len() == 2 && cell.contains(' ') && !cell.contains(parts_names);
    let is_short_names = words.len() > 3 && words.iter().all(|word| is_short_name(word));
    let is_contact =
        |word: &&str| is_address(word) || word.chars().filter(char::is_ascii_digit).count() >= 9;
    let is_next_item = |word: &&str| word.strip_suffix(['.', ')']).and_then(number).is_some();
    // A row whose tabs became single spaces. `M` and `F` may be initials.
    let ends_in_gender = words.last().is_some_and(|word| is_gender(word) && !word.is_ascii());
    let has_several = (words.iter().all(is_korean_name) && !is_full_name)
        || is_short_names
        || words.iter().any(is_contact)
        || words.iter().rev().skip(1).any(is_next_item)
        || (ends_in_gender && words.first().is_some_and(is_korean_name));
    (words.len() > 1 && has_several) || cell.contains([';', '；']) || cell.lines().count() > 2
}

/// Such as `철수` or `张三`, which a space parts from the next name. A foreign name in katakana has
/// spaces of its own.
pub fn is_short_name(word: &str) -> bool {
    let is_han = |c| matches!(c, '\u{3400}'..='\u{9fff}');
    (2..=4).contains(&word.chars().count())
        && word.chars().all(|c| text::is_hangul_syllable(c) || is_han(c))
}

/// Digits, with no letter among them.
pub fn is_number(cell: &str) -> bool {
    cell.contains(char::is_numeric) && !has_letter(cell)
}

/// The two sides of `짱구*5`. The stars of `kim**12` only mask a name.
pub fn starred(cell: &str) -> Option<(&str, usize)> {
    let (name, count) = cell.rsplit_once(['*', '＊'])?;
    let name = name.trim_end();
    (!name.is_empty() && !name.ends_with(['*', '＊'])).then_some((name, number(count.trim())?))
}

/// Whether it is in a script that puts the family name first, with no space after it.
pub fn is_east_asian(cell: &str) -> bool {
    cell.chars().all(|c| text::is_hangul_syllable(c) || matches!(c, '\u{3040}'..='\u{9fff}'))
}

/// Reads `3`, `3.0`, `3장`, `1,000` or `1 000`. An empty cell is one.
pub fn count(cell: &str) -> Option<usize> {
    const UNITS: [&str; 18] = [
        "장", "개", "매", "회", "표", "명", "대", "세트", "tickets", "ticket", "ea", "pcs", "张",
        "枚", "個", "个", "票", "名",
    ];
    if cell.is_empty() {
        return Some(1);
    }
    let cell = text::keyword(cell);
    let without = |text: &str, endings: &[&str]| {
        endings.iter().find_map(|it| text.strip_suffix(it)).unwrap_or(text).trim().to_owned()
    };
    // Three zeros are not among them, since `1.000` is a thousand in much of Europe.
    let count = without(&without(&cell, &UNITS), &[".0", ".00", ",0", ",00"]);
    match count.split_once([',', ' ']) {
        Some((thousands, rest)) if rest.len() == 3 && !thousands.starts_with('0') => {
            Some(number(thousands)?.saturating_mul(1000).saturating_add(number(rest)?))
        }
        _ => number(count.trim_start_matches('\'')),
    }
}

fn is_one_of(cell: &str, words: &[&str]) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(cell))
}

/// The things that a cell lists.
pub fn items(cell: &str) -> impl Iterator<Item = &str> {
    let items = cell.split(|c| c == ';' || c == '\n' || COMMAS.contains(&c));
    items.map(str::trim).filter(|item| !item.is_empty())
}

pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
