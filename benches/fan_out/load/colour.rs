//! The escapes that the colour view puts around its lines.

const BEFORE_A_ROW: &str = "\x1bD\x1b[A\x1b7\x1b[L\r";
pub const AFTER_A_ROW: &str = "\x1b8\x1b[B";

const WIDTH: usize = 80;

/// What a listener receives of a chat line in ASCII, which is one long word or fits a row.
pub fn chat(speaker: &str, line: &str) -> String {
    let (first, rest) = line.split_at(line.len().min(WIDTH - "<> ".len() - speaker.len()));
    let mut rows = vec![format!("\x1b[36m<{speaker}>\x1b[0m {first}")];
    let later = rest.as_bytes().chunks(WIDTH - "  ".len());
    rows.extend(later.map(|row| format!("  {}", String::from_utf8_lossy(row))));
    rows.iter().map(|row| format!("{BEFORE_A_ROW}{row}\n{AFTER_A_ROW}")).collect()
}

/// A line from its first letter on. A plain line stays as it is.
pub fn from_first_letter(line: &[u8]) -> &[u8] {
    if !line.starts_with(b"\x1b") {
        return line;
    }
    let mut rest = line.splitn(2, |&byte| byte == b'\r').last().unwrap_or(line);
    while rest.starts_with(b"\x1b") {
        rest = rest.splitn(2, |&byte| byte == b'm').nth(1).unwrap_or_default();
    }
    rest
}

/// The text without escapes, and with each wrapped line in one piece again.
pub fn unwrapped(output: &str) -> String {
    let rows = output.replace(BEFORE_A_ROW, "").replace(AFTER_A_ROW, "");
    let mut pieces = rows.split('\x1b');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    text.extend(pieces.filter_map(|piece| Some(piece.split_once(char::is_alphabetic)?.1)));
    text.replace('\x07', "").replace("\n  ", " ")
}
