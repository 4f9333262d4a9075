//! From bytes to clean lines, for a socket or for standard input.

use bytes::BytesMut;
use tokio_util::codec::Decoder;

use super::charset;
use super::codec::{Frame, LineCodec};
use super::telnet::Command;
use crate::input::{BadInput, Input};

#[derive(Debug, PartialEq, Eq)]
pub enum Read {
    Input(Input),
    Telnet(Command),
    End,
}

/// Drives the codec by hand, because `FramedRead` would hold a buffer for each idle connection.
#[derive(Debug)]
pub struct LineReader {
    pub(super) codec: LineCodec,
    pub(super) decoder: charset::Decoder,
    unread: BytesMut,
    has_ended: bool,
}

impl LineReader {
    pub(super) fn new(codec: LineCodec) -> Self {
        Self {
            codec,
            decoder: charset::Decoder::default(),
            unread: BytesMut::new(),
            has_ended: false,
        }
    }

    pub fn for_pipe(limit: usize) -> Self {
        Self::new(LineCodec::new(limit).trusting())
    }

    /// Takes what one read gave, once [`LineReader::next`] has run dry. Nothing means the end.
    pub fn push(&mut self, bytes: &[u8]) {
        self.unread.extend_from_slice(bytes);
        self.has_ended |= bytes.is_empty();
    }

    pub(super) fn unread(&self) -> &[u8] {
        &self.unread
    }

    /// `None` if more bytes are needed.
    pub fn next(&mut self) -> Option<Read> {
        if self.unread.is_empty() && !self.has_ended {
            return None;
        }
        let decode = if self.has_ended { LineCodec::decode_eof } else { LineCodec::decode };
        let frame = decode(&mut self.codec, &mut self.unread).unwrap_or(Some(Frame::End));
        if self.unread.is_empty() {
            self.unread = BytesMut::new();
        }
        Some(match frame {
            None if self.has_ended => Read::End,
            None => return None,
            Some(Frame::End) => {
                // What is left in the codec is a last line, as at any other end of input.
                (self.unread, self.has_ended) = (BytesMut::new(), true);
                return self.next();
            }
            Some(Frame::Line(bytes)) => {
                Read::Input(self.decoder.decode(&bytes).map_or_else(Input::Bad, Input::Line))
            }
            Some(Frame::TooLong) => {
                Read::Input(Input::Bad(BadInput::LineTooLong { limit: self.codec.limit() }))
            }
            Some(Frame::Interrupt) => Read::Input(Input::Interrupt),
            Some(Frame::Telnet(command)) => Read::Telnet(command),
        })
    }
}
