//! As much of WebSocket as the phones and the floor need. Every mask is zeros, so a payload is
//! read as it is.

use std::io::Cursor;

use anyhow::Result;
use tungstenite::protocol::Role;
use tungstenite::protocol::frame::FrameHeader;
use tungstenite::protocol::frame::coding::{Control, Data, OpCode};

pub const TEXT: OpCode = OpCode::Data(Data::Text);
pub const BINARY: OpCode = OpCode::Data(Data::Binary);
pub const PONG: OpCode = OpCode::Control(Control::Pong);

pub const END_OF_HEADERS: &[u8] = b"\r\n\r\n";

pub fn frame(sender: Role, opcode: OpCode, payload: &[u8]) -> Vec<u8> {
    let mask = (sender == Role::Client).then_some([0; 4]);
    let header = FrameHeader { opcode, mask, ..FrameHeader::default() };
    let mut bytes = Vec::new();
    header.format(payload.len() as u64, &mut bytes).expect("writing to memory cannot fail");
    bytes.extend_from_slice(payload);
    bytes
}

/// A text frame for each line.
pub fn line_frames(sender: Role, lines: &str) -> Vec<u8> {
    let frames: Vec<_> = lines.lines().map(|line| frame(sender, TEXT, line.as_bytes())).collect();
    frames.concat()
}

/// Turns frames into what would have come over plain TCP.
#[derive(Default)]
pub struct Unframer {
    unfinished: Vec<u8>,
}

impl Unframer {
    /// A text frame becomes a line, and a binary one its bytes. Returns whether a ping came.
    pub fn push(&mut self, bytes: &[u8], out: &mut Vec<u8>) -> Result<bool> {
        let mut joined = std::mem::take(&mut self.unfinished);
        let mut rest = bytes;
        if !joined.is_empty() {
            joined.extend_from_slice(bytes);
            rest = &joined;
        }
        let mut was_pinged = false;
        while let Some((opcode, payload)) = take_frame(&mut rest)? {
            was_pinged |= opcode == OpCode::Control(Control::Ping);
            if let OpCode::Data(kind) = opcode {
                out.extend_from_slice(payload);
                out.extend((kind == Data::Text).then_some(b'\n'));
            }
        }
        // A long frame is not copied again for each of its parts.
        self.unfinished = if rest.len() == joined.len() { joined } else { rest.to_vec() };
        Ok(was_pinged)
    }
}

fn take_frame<'a>(bytes: &mut &'a [u8]) -> Result<Option<(OpCode, &'a [u8])>> {
    let mut cursor = Cursor::new(*bytes);
    let Some((header, length)) = FrameHeader::parse(&mut cursor)? else { return Ok(None) };
    let body = &bytes[cursor.position() as usize..];
    let Some((payload, rest)) = body.split_at_checked(length as usize) else { return Ok(None) };
    *bytes = rest;
    Ok(Some((header.opcode, payload)))
}
