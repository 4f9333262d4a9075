//! Puts colours on lines, and wraps lists between their names.

use anstyle::{AnsiColor, Style};

use crate::game::Name;
use crate::input::Width;
use crate::text;

// No yellow, blue, black or white, each of which is lost on a light or a dark background.
pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const HINT: Style = AnsiColor::Cyan.on_default();
pub const ERROR: Style = AnsiColor::Red.on_default().bold();
pub const WIN: Style = AnsiColor::Green.on_default().bold();
pub const PATH: Style = AnsiColor::Magenta.on_default().bold();
pub const OWN: Style = Style::new().bold().invert();

pub const BELL: &str = "\x07";

/// No colour outlives its text.
pub fn paint(text: &str, style: Style) -> String {
    if text.is_empty() { String::new() } else { format!("{style}{text}{style:#}") }
}

/// One reader's screen.
pub struct Painter<'a> {
    width: usize,
    me: Option<&'a Name>,
}

impl<'a> Painter<'a> {
    pub fn new(width: Width, me: Option<&'a Name>) -> Self {
        Self { width: width.limit().unwrap_or(usize::MAX), me }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn me(&self) -> Option<&'a Name> {
        self.me
    }

    pub fn lines(&self, lines: &str, style: Style) -> String {
        lines.lines().map(|line| paint(line, style) + "\n").collect()
    }

    /// Its indented lines are hints.
    pub fn notice(&self, lines: &str) -> String {
        let style = |line: &str| if line.starts_with("  ") { HINT } else { PLAIN };
        lines.lines().map(|line| paint(line, style(line)) + "\n").collect()
    }

    pub fn chat(&self, from: &Name, text: &str) -> String {
        format!("{} {}\n", paint(&format!("<{from}>"), HINT), self.with_own_name(text, PLAIN))
    }

    pub fn bridge(&self, lines: &str) -> String {
        let line = |line: &str| {
            if line.starts_with("[ ") {
                line.replace('O', &paint("O", WIN)).replace('X', &paint("X", ERROR)) + "\n"
            } else {
                self.with_own_name(line, PLAIN) + "\n"
            }
        };
        lines.lines().map(line).collect()
    }

    pub fn list(&self, lines: &str) -> String {
        self.list_in(lines, PLAIN)
    }

    /// Lines that have names with commas between them.
    pub fn list_in(&self, lines: &str, style: Style) -> String {
        let wrapped = lines.lines().flat_map(|line| self.wrap(line));
        wrapped.map(|line| self.with_own_name(&line, style) + "\n").collect()
    }

    /// Short items side by side, in as many even columns as fit.
    pub fn grid(&self, items: &[(String, Style)]) -> String {
        const GUTTER: usize = 2;
        let cell = items.iter().map(|(item, _)| text::columns(item)).max().unwrap_or(0) + GUTTER;
        let mut out = String::new();
        for row in items.chunks((self.width.saturating_add(GUTTER) / cell).max(1)) {
            for (item, style) in row {
                out += &self.with_own_name(item, *style);
                out += &" ".repeat(cell - text::columns(item));
            }
            out.truncate(out.trim_end_matches(' ').len());
            out.push('\n');
        }
        out
    }

    /// The reader's name stands out wherever it is a whole word.
    pub fn with_own_name(&self, line: &str, style: Style) -> String {
        let Some(me) = self.me else { return paint(line, style) };
        let (mut out, mut done) = (String::new(), 0);
        for (start, name) in line.match_indices(me.as_ref()) {
            let (before, after) = (&line[..start], &line[start + name.len()..]);
            if !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric)
            {
                out += &paint(&line[done..start], style);
                out += &paint(name, OWN);
                done = start + name.len();
            }
        }
        out + &paint(&line[done..], style)
    }

    fn wrap(&self, line: &str) -> Vec<String> {
        let (mut lines, mut current, mut used) = (Vec::new(), String::new(), 0);
        for item in line.split_inclusive(", ") {
            if used > 0 && used + text::columns(item.trim_end()) > self.width {
                lines.push(current.trim_end().to_owned());
                current = "  ".to_owned();
                used = current.len();
            }
            current += item;
            used += text::columns(item);
        }
        lines.push(current);
        lines
    }
}
