//! Phones on their first visit: the page, then the files that it names, then the WebSocket.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use flate2::read::GzDecoder;

use super::crowd::Crowd;
use super::member::Seat;
use crate::process::PATIENCE;
use crate::websocket::END_OF_HEADERS;

/// A thousand phones a second. Those of one wave are all loading at the same time.
const WAVE: usize = 250;
const WAVE_PERIOD: Duration = Duration::from_millis(250);

const PAGE: &str = "/r/lobby";

pub fn arrive(crowd: &mut Crowd, seats: &[Seat]) -> Result<()> {
    let address = crowd.target.address;
    let page = fetch(address, &[PAGE])?.remove(0);
    let mut html = String::new();
    GzDecoder::new(page.as_slice()).read_to_string(&mut html)?;
    let parts: Vec<_> = html.split('"').filter(|value| value.starts_with("/page/")).collect();
    ensure!(!parts.is_empty(), "the page names no file");
    let files = fetch(address, &parts)?;

    let mut next_wave = Instant::now();
    for wave in seats.chunks(WAVE) {
        crowd.read_until(next_wave)?;
        next_wave += WAVE_PERIOD;
        let pages = fetch(address, &[PAGE].repeat(wave.len()))?;
        ensure!(pages.iter().all(|it| *it == page), "a phone got another page");
        let loaded = fetch(address, &parts.repeat(wave.len()))?;
        ensure!(loaded.chunks(parts.len()).all(|it| it == files), "a phone got another file");
        let hosts = usize::from(crowd.members.is_empty());
        crowd.join(wave, hosts)?;
    }
    Ok(())
}

/// Sends every request on a connection of its own, and only then reads the bodies.
fn fetch(address: SocketAddr, paths: &[&str]) -> Result<Vec<Vec<u8>>> {
    let request = |path: &&str| -> Result<TcpStream> {
        let mut socket = TcpStream::connect(address).context("cannot connect")?;
        socket.set_read_timeout(Some(PATIENCE))?;
        let head = format!(
            "GET {path} HTTP/1.1\r\nHost: {address}\r\nConnection: keep-alive\r\n\
             Accept-Encoding: gzip, deflate\r\n\r\n"
        );
        socket.write_all(head.as_bytes())?;
        Ok(socket)
    };
    let sockets = paths.iter().map(request).collect::<Result<Vec<_>>>()?;
    sockets.into_iter().map(body).collect()
}

fn body(mut socket: TcpStream) -> Result<Vec<u8>> {
    let mut response = Vec::with_capacity(1 << 16);
    socket.read_to_end(&mut response)?;
    let end = response.windows(END_OF_HEADERS.len()).position(|it| it == END_OF_HEADERS);
    let (headers, rest) = response.split_at(end.context("a phone got no response")?);
    ensure!(headers.starts_with(b"HTTP/1.1 200"), "{}", String::from_utf8_lossy(headers));
    Ok(rest[END_OF_HEADERS.len()..].to_vec())
}
