//! The numbers and bullets that people put in front of names.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// `1.`, `2)`, `(3)`, `4번` or `⑤`.
    Punctuated,
    /// Only a space follows the number, as it also does in `50 Cent`.
    Bare,
    Bullet,
}

/// The mark in front of a name, and the name.
pub fn split(cell: &str) -> Option<(Mark, &str)> {
    let (mark, rest) = split_mark(cell)?;
    let name = rest.trim_start();
    name.starts_with(char::is_alphabetic).then_some((mark, name))
}

/// The cell without its mark, if it has one.
pub fn without(cell: &str) -> &str {
    split(cell).map_or(cell, |(_, name)| name)
}

fn split_mark(cell: &str) -> Option<(Mark, &str)> {
    if let Some(rest) = cell.strip_prefix(|c| matches!(c, '①'..='⑳' | '㉑'..='㉟')) {
        return Some((Mark::Punctuated, rest));
    }
    if let Some(rest) = cell.strip_prefix(['•', '·', '▪', '●', '○', '◦', '□', '☐']) {
        return Some((Mark::Bullet, rest));
    }
    if let Some(rest) = cell.strip_prefix("- ").or_else(|| cell.strip_prefix("* ")) {
        return Some((Mark::Bullet, rest));
    }

    let digits = cell.strip_prefix(['(', '[', '#']).unwrap_or(cell);
    let rest = digits.trim_start_matches(char::is_numeric);
    if rest.len() == digits.len() {
        return None;
    }
    let punctuation = ["번 ", "번.", ".)", ".", ")", "]", ":", "- ", "．", "）"];
    match punctuation.iter().find_map(|it| rest.trim_start().strip_prefix(it)) {
        Some(name) => Some((Mark::Punctuated, name)),
        None => rest.strip_prefix(' ').map(|name| (Mark::Bare, name)),
    }
}
