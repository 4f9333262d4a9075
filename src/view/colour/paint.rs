//! Puts colours on lines, and fits them to the reader's width.

use anstyle::{AnsiColor, Style};

use super::wrap::{Break, wrap};
use crate::game::Name;
use crate::input::Width;
use crate::text;

// No yellow, blue, black or white, each of which is lost on a light or a dark background.
pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const HINT: Style = AnsiColor::Cyan.on_default();
pub const ERROR: Style = AnsiColor::Red.on_default().bold();
pub const WIN: Style = AnsiColor::Green.on_default().bold();
pub const PATH: Style = AnsiColor::Magenta.on_default().bold();
pub const OWN: Style = Style::new().bold().invert();

pub const BELL: &str = "\x07";

/// The rows after a line's first start this far in, so no typed text can pass for a line of its own.
const INDENT: usize = 2;

/// The space between two columns of a grid.
const GUTTER: usize = 2;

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

    pub fn is_me(&self, name: &Name) -> bool {
        self.me.is_some_and(|me| me.key() == name.key())
    }

    pub fn lines(&self, lines: &str, style: Style) -> String {
        self.each_line(lines, |_| style)
    }

    /// Its indented lines are hints.
    pub fn notice(&self, lines: &str) -> String {
        self.each_line(lines, |line| if line.starts_with("  ") { HINT } else { PLAIN })
    }

    /// The lines that give this seal or these terms are dim.
    pub fn with_code(&self, lines: &str, code: &str, style: Style) -> String {
        self.each_line(lines, |line| if line.ends_with(code) { DIM } else { style })
    }

    pub fn chat(&self, from: &Name, text: &str) -> String {
        let speaker = format!("<{from}>");
        let rows = wrap(&format!("{speaker} {text}"), self.width, INDENT, Break::Word);
        let row = |row: &String| match row.strip_prefix(&speaker) {
            Some(said) => paint(&speaker, HINT) + &self.with_own_name(said, PLAIN) + "\n",
            None => self.with_own_name(row, PLAIN) + "\n",
        };
        rows.iter().map(row).collect()
    }

    pub fn bridge(&self, lines: &str) -> String {
        let line = |line: &str| {
            if !line.starts_with("[ ") {
                return self.list(&format!("{line}\n"));
            }
            let bar = if line.len() > self.width { "|" } else { " | " };
            let cells = line.replace(" | ", bar);
            cells.replace('O', &paint("O", WIN)).replace('X', &paint("X", ERROR)) + "\n"
        };
        lines.lines().map(line).collect()
    }

    /// Lines that have names in them.
    pub fn list(&self, lines: &str) -> String {
        lines.lines().map(|line| self.item(line, INDENT, PLAIN)).collect()
    }

    /// One line with names in it, whose later rows start `indent` columns in.
    pub fn item(&self, line: &str, indent: usize, style: Style) -> String {
        let rows = wrap(line, self.width, indent, Break::Part);
        rows.iter().map(|row| self.with_own_name(row, style) + "\n").collect()
    }

    /// How many of these items fit side by side.
    pub fn columns_for(&self, items: &[(String, Style)]) -> usize {
        (self.width.saturating_add(GUTTER) / (widest(items) + GUTTER)).max(1)
    }

    /// Items in as many even columns as fit, to be read downwards.
    pub fn grid(&self, items: &[(String, Style)]) -> String {
        let (cell, columns) = (widest(items) + GUTTER, self.columns_for(items));
        if columns == 1 {
            return items.iter().map(|(item, style)| self.item(item, 2 * INDENT, *style)).collect();
        }
        let height = items.len().div_ceil(columns);
        let mut out = String::new();
        for row in 0..height {
            for (item, style) in items.iter().skip(row).step_by(height) {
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

    fn each_line(&self, lines: &str, style_of: impl Fn(&str) -> Style) -> String {
        let mut out = String::new();
        for line in lines.lines() {
            for row in wrap(line, self.width, INDENT, Break::Part) {
                out += &paint(&row, style_of(line));
                out.push('\n');
            }
        }
        out
    }
}

fn widest(items: &[(String, Style)]) -> usize {
    items.iter().map(|(item, _)| text::columns(item)).max().unwrap_or(0)
}
