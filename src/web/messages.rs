//! From a WebSocket's bytes to its messages, with no buffer kept between two of them.
//!
//! tungstenite's parser keeps as much memory as its largest message. So it is given whole frames
//! only, and lives only as long as one message.

use std::io::{self, Cursor, ErrorKind};

use bytes::BytesMut;
use tungstenite::error::CapacityError;
use tungstenite::protocol::frame::FrameHeader;
use tungstenite::protocol::frame::coding::OpCode;
use tungstenite::protocol::{Role, WebSocketConfig, WebSocketContext};
use tungstenite::{Error, Message};

pub struct MessageReader {
    most_bytes: usize,
    unread: BytesMut,
    /// The parser, while it holds the first fragments of a message.
    unfinished: Option<Box<WebSocketContext>>,
}

impl MessageReader {
    pub fn new(most_bytes: usize) -> Self {
        Self { most_bytes, unread: BytesMut::new(), unfinished: None }
    }

    /// Takes what one read gave, once [`MessageReader::next`] has run dry.
    pub fn push(&mut self, bytes: &[u8]) {
        self.unread.extend_from_slice(bytes);
    }

    /// `None` if more bytes are needed. After an error, nothing more can be read.
    pub fn next(&mut self) -> Result<Option<Message>, Error> {
        while let Some((header, frame)) = self.take_frame()? {
            let is_unfinished = match header.opcode {
                OpCode::Data(_) => !header.is_final,
                OpCode::Control(_) => self.unfinished.is_some(),
            };
            let mut parser = self.unfinished.take().unwrap_or_else(|| self.parser(frame.len()));
            let parsed = parser.read(&mut OneFrame(&frame));
            if is_unfinished {
                self.unfinished = Some(parser);
            }
            match parsed {
                Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => {}
                parsed => return parsed.map(Some),
            }
        }
        Ok(None)
    }

    fn take_frame(&mut self) -> Result<Option<(FrameHeader, BytesMut)>, Error> {
        if self.unread.is_empty() {
            return Ok(None);
        }
        let mut cursor = Cursor::new(&self.unread);
        let Some((header, length)) = FrameHeader::parse(&mut cursor)? else { return Ok(None) };
        let size = usize::try_from(length).unwrap_or(usize::MAX);
        if size > self.most_bytes {
            return Err(CapacityError::MessageTooLong { size, max_size: self.most_bytes }.into());
        }
        let end = cursor.position() as usize + size;
        if self.unread.len() < end {
            return Ok(None);
        }
        let frame = self.unread.split_to(end);
        if self.unread.is_empty() {
            self.unread = BytesMut::new();
        }
        Ok(Some((header, frame)))
    }

    fn parser(&self, buffer_bytes: usize) -> Box<WebSocketContext> {
        let config = WebSocketConfig::default()
            .read_buffer_size(buffer_bytes)
            .max_message_size(Some(self.most_bytes));
        Box::new(WebSocketContext::new(Role::Server, Some(config)))
    }
}

/// The parser's stream. Its own replies go nowhere, since the door sends them in their turn.
struct OneFrame<'a>(&'a [u8]);

impl io::Read for OneFrame<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.0.is_empty() {
            return Err(ErrorKind::WouldBlock.into());
        }
        self.0.read(buffer)
    }
}

impl io::Write for OneFrame<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With a mask of zeros, which leaves the payload readable.
    fn frame(first_byte: u8, payload: &[u8]) -> Vec<u8> {
        let length = u16::try_from(payload.len()).unwrap();
        let length = match u8::try_from(length) {
            Ok(short @ ..126) => vec![0x80 | short],
            _ => [&[0x80 | 126][..], &length.to_be_bytes()].concat(),
        };
        [&[first_byte][..], &length, &[0; 4], payload].concat()
    }

    fn read_all(reader: &mut MessageReader, bytes: &[u8], step: usize) -> Vec<Message> {
        let mut messages = Vec::new();
        for chunk in bytes.chunks(step) {
            reader.push(chunk);
            messages.extend(std::iter::from_fn(|| reader.next().unwrap()));
        }
        messages
    }

    #[test]
    fn however_the_bytes_are_cut_the_messages_are_the_same_and_nothing_is_kept() {
        let long = "x".repeat(9000);
        let (start, end) = "가나".as_bytes().split_at(4);
        let frames = [
            frame(0x81, long.as_bytes()),
            frame(0x01, start),
            frame(0x89, b"between"),
            frame(0x00, b""),
            frame(0x80, end),
            frame(0x81, b""),
        ];
        let expected = [long.into(), Message::Ping("between".into()), "가나".into(), "".into()];
        for step in [1, 2, 3, 7, 4096, 100_000] {
            let mut reader = MessageReader::new(10_000);
            assert_eq!(read_all(&mut reader, &frames.concat(), step), expected);
            assert!(reader.unread.capacity() == 0 && reader.unfinished.is_none());
        }
    }

    #[test]
    fn what_is_too_long_or_malformed_is_an_error() {
        let error_of = |bytes: &[u8]| {
            let mut reader = MessageReader::new(10);
            reader.push(bytes);
            reader.next().unwrap_err()
        };
        let only_a_header = b"\x81\xff\xff\xff\xff\xff\xff\xff\xff\xff\0\0\0\0";
        assert!(matches!(error_of(only_a_header), Error::Capacity(_)));
        let fragments = [frame(0x01, b"123456"), frame(0x00, b"123456")];
        assert!(matches!(error_of(&fragments.concat()), Error::Capacity(_)));
        assert!(matches!(error_of(b"\x81\x01a"), Error::Protocol(_)), "unmasked");
        assert!(matches!(error_of(&frame(0x80, b"a")), Error::Protocol(_)), "no first fragment");
        assert!(matches!(error_of(&frame(0x81, b"\xff")), Error::Utf8(_)));
    }
}
