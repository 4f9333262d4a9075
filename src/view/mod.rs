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
}

impl View {
    pub fn render(self, event: &Event, out: &mut Vec<u8>) {
        self.render_for(None, event, out);
    }

    /// Only the colour view makes anything of who the reader is.
    pub fn render_for(self, reader: Option<&Name>, event: &Event, out: &mut Vec<u8>) {
        let is_json = self.style.format == Format::Json || matches!(event, Event::Receipt(_));
        let mut lines = match self.style.format {
            Format::Text if self.style.color => colour::lines(event, self.style, reader),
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

    /// The view for anything but a ladder, which more connections have in common.
    pub fn without_width(self) -> Self {
        Self { style: Style { width: Width::UNLIMITED, ..self.style }, ..self }
    }
}
