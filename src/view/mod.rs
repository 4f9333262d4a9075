//! Events as bytes: text in each language, or JSON, in a connection's character set.

pub mod catalogue;
pub mod colour;
mod encode;
mod frame;
mod json;
pub mod layout;
mod picture;
mod shorten;
pub mod stored;
#[cfg(test)]
mod tests;
mod text;

pub use text::lines as text_of;

use self::colour::Verbs;
use crate::event::Event;
use crate::game::Name;
use crate::input::{Charset, Format, Style, Width};

/// Everything that decides the bytes of an event.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct View {
    pub style: Style,
    pub charset: Charset,
    pub crlf: bool,
    /// Each line is a WebSocket frame.
    pub framed: bool,
    /// Output may come while the reader types, so the colour view puts it above their line.
    pub interrupts_typing: bool,
    /// The commands that the reader has used, at which the colour view no longer hints.
    pub used: Verbs,
}

impl View {
    pub fn render(self, event: &Event, out: &mut Vec<u8>) {
        self.render_for(None, event, out);
    }

    /// Only the colour view makes anything of who the reader is.
    pub fn render_for(self, reader: Option<&Name>, event: &Event, out: &mut Vec<u8>) {
        let is_json = self.style.format == Format::Json || matches!(event, Event::Receipt(_));
        let mut lines = match self.style.format {
            Format::Text if self.style.color => {
                let lines = colour::lines(event, self.style, reader, self.used);
                if self.interrupts_typing { colour::above_typed_line(&lines) } else { lines }
            }
            Format::Text => text::lines(event, self.style),
            Format::Json => json::line(event, self.style),
        };
        if self.crlf {
            lines = lines.replace('\n', "\r\n");
        }
        match self.charset {
            _ if self.framed => frame::text_frames(&lines, out),
            Charset::Utf8 => out.extend_from_slice(lines.as_bytes()),
            Charset::Cp949 if is_json => encode::ascii_json(&lines, out),
            Charset::Cp949 => encode::cp949(&lines, out),
        }
    }

    /// The view of a reader who has used no command.
    pub fn for_anyone(self) -> Self {
        Self { used: Verbs::default(), ..self }
    }

    /// The view for anything but a ladder. Only the colour view wraps lines, so in the others
    /// connections of any width have this in common.
    pub fn for_lines(self) -> Self {
        if self.style.is_coloured() {
            return self;
        }
        Self { style: Style { width: Width::UNLIMITED, ..self.style }, ..self }
    }
}
