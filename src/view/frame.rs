//! Lines as WebSocket messages. A server's frames are not masked, so they are the same bytes for
//! every browser, and a broadcast is framed only once.

use tungstenite::protocol::frame::FrameHeader;
use tungstenite::protocol::frame::coding::{Data, OpCode};

/// One text frame for each line, without its line ending.
pub fn text_frames(lines: &str, out: &mut Vec<u8>) {
    let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() };
    for line in lines.lines() {
        header.format(line.len() as u64, out).expect("writing to memory cannot fail");
        out.extend_from_slice(line.as_bytes());
    }
}
