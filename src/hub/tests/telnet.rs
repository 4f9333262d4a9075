//! Who is negotiated with, and how lines end.

use super::*;

const DO_BINARY: &[u8] = b"\xff\xfd\x00";

/// What follows the menu when these packets are sent, after the client has thought this long.
async fn answer(settings: &[(&str, &str)], delay_ms: u64, packets: &[&[u8]]) -> Vec<u8> {
    let mut client = hub(settings).connect();
    client.until("번호를").await;
    sleep(Duration::from_millis(delay_ms)).await;
    for packet in packets {
        client.send(packet).await;
        sleep(Duration::from_millis(1)).await;
    }
    client.bytes_until("이름을").await
}

fn name_prompt(before: &[u8], end: &str) -> Vec<u8> {
    [before, format!("{end}사용할 이름을 입력하세요. (최대 5글자){end}").as_bytes()].concat()
}

#[tokio::test(start_paused = true)]
async fn only_a_first_line_that_looks_typed_into_telnet_starts_a_negotiation() {
    assert_eq!(answer(&[], 300, &[b"1\r\n"]).await, name_prompt(DO_BINARY, "\r\n"));
    assert!(answer(&[], 300, &[b"\r\0"]).await.starts_with(DO_BINARY));
    assert_eq!(answer(&[("color", "off")], 300, &[b"\r\0"]).await, name_prompt(DO_BINARY, "\r\n"));
    // nc, a script, Windows telnet, and a server that was told not to.
    assert_eq!(answer(&[], 5000, &[b"1\n"]).await, name_prompt(b"", "\n"));
    assert_eq!(answer(&[], 290, &[b"1\r\n"]).await, name_prompt(b"", "\r\n"));
    assert_eq!(answer(&[], 5000, &[b"1", b"\r\n"]).await, name_prompt(b"", "\r\n"));
    assert_eq!(answer(&[("telnet", "never")], 300, &[b"1\r\n"]).await, name_prompt(b"", "\r\n"));
}

#[tokio::test(start_paused = true)]
async fn a_telnet_command_starts_it_once_and_every_option_is_refused() {
    let packets: [&[u8]; 3] =
        [b"\xff\xfb\x18\xff\xfd\x01", b"\xff\xfb\x00\xff\xfc\x01\xff\xfe\x01", b"1\n"];
    let replies = [DO_BINARY, b"\xff\xfe\x18\xff\xfc\x01"].concat();
    assert_eq!(answer(&[], 0, &packets).await, name_prompt(&replies, "\r\n"));
}

#[tokio::test(start_paused = true)]
async fn ctrl_c_in_telnet_is_answered_each_time_and_output_goes_on() {
    const CTRL_C: &[u8] = b"\xff\xf4\xff\xfd\x06";
    let bytes = answer(&[], 0, &[CTRL_C, CTRL_C, b"1\r\n"]).await;
    assert_eq!(bytes.windows(3).filter(|it| it == b"\xff\xfc\x06").count(), 2);
    // Telnet discards output until the reply, so the advice has to come after it.
    let after_reply = bytes.rsplit(|&byte| byte == 0x06).next().unwrap();
    assert!(String::from_utf8_lossy(after_reply).contains("/quit"));
}

#[tokio::test(start_paused = true)]
async fn the_opening_follows_the_settings() {
    let opening =
        async |settings: &[(&str, &str)]| hub(settings).connect().bytes_until("입력하세요").await;
    let always = opening(&[("start", "room"), ("telnet", "always")]).await;
    assert!(always.starts_with(DO_BINARY) && always.ends_with(b")\r\n"));
    assert!(opening(&[("start", "room")]).await.ends_with(b")\n"));
    assert!(opening(&[("start", "room"), ("newline", "crlf")]).await.ends_with(b")\r\n"));
    assert!(opening(&[]).await.ends_with(b")\r\n"));
    assert!(!opening(&[("newline", "lf")]).await.contains(&b'\r'));
    assert_eq!(answer(&[("newline", "lf")], 0, &[b"1\r\n"]).await, name_prompt(b"", "\n"));
}
