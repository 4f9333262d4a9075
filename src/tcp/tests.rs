use proptest::prelude::{Strategy, any, prop, prop_assert, prop_assert_eq, prop_oneof, proptest};

use super::codec::LineCodec;
use super::telnet::Command;
use super::*;
use crate::input::{BadInput, Charset, Input, Line};
use crate::testing::seeded;

const LIMIT: usize = 32;

/// Everything that a reader yields for these packets, and then for the end of input.
fn read<'a>(packets: impl IntoIterator<Item = &'a [u8]>) -> (Vec<Read>, Charset) {
    let mut reader = LineReader::new(LineCodec::new(LIMIT));
    let mut packets = packets.into_iter().filter(|packet| !packet.is_empty());
    let mut yielded = Vec::new();
    loop {
        match reader.next() {
            Some(Read::End) => return (yielded, reader.decoder.charset()),
            Some(read) => yielded.push(read),
            None => reader.push(packets.next().unwrap_or_default()),
        }
    }
}

/// The lines and errors, which must be the same whole and a byte at a time.
fn inputs(bytes: &[u8]) -> Vec<String> {
    assert_eq!(read([bytes]), read(bytes.chunks(1)));
    let show = |read| match read {
        Read::Input(Input::Line(line)) => Some(line.text().into_owned()),
        Read::Input(Input::Bad(fault)) => Some(format!("!{}", fault.code())),
        Read::Input(Input::Interrupt) => Some("^C".into()),
        Read::Telnet(_) | Read::End => None,
    };
    read([bytes]).0.into_iter().filter_map(show).collect()
}

#[test]
fn every_line_end_is_one_line_end() {
    assert_eq!(
        inputs(b"a\nb\r\nc\r\0d\re\n\n\r\rlast"),
        ["a", "b", "c", "d", "e", "", "", "", "last"]
    );
    assert_eq!(inputs("한\r\n".as_bytes()), ["한"]);
}

#[test]
fn a_cr_is_answered_without_waiting_for_more() {
    let mut reader = LineReader::new(LineCodec::new(LIMIT));
    reader.push(b"a\r");
    assert_eq!(reader.next(), Some(Read::Input(Input::Line(Line::new("a")))));
}

#[test]
fn editing_keys_edit() {
    assert_eq!(inputs("김철숙\x08수\r\n\x7f\x08\r\n".as_bytes()), ["김철수", ""]);
    assert_eq!(inputs(b"ab\xff\xf7c\nab\xff\xf8c\n\x1b[A\x1b[Dd\n"), ["ac", "c", "d"]);
    assert_eq!(inputs(b"no\x03a\nno\xff\xf4\xff\xfd\x06b\n"), ["^C", "a", "^C", "b"]);
}

#[test]
fn ctrl_d_ends_the_input_only_on_an_empty_line() {
    assert_eq!(inputs(b"a\x04b\r\n\x04c\n"), ["ab"]);
    assert_eq!(inputs(b"a\nb\xff\xecc\n"), ["a", "b"]);
}

#[test]
fn a_long_line_is_one_error_and_the_next_line_is_read() {
    let full = "a".repeat(LIMIT);
    assert_eq!(
        inputs(format!("{full}\r\n{full}{full}{full}\r\nb\n{full}a").as_bytes()),
        [&full, "!line_too_long", "b", "!line_too_long"]
    );
}

#[test]
fn a_subnegotiation_is_skipped_and_has_the_same_bound() {
    assert_eq!(inputs(b"a\xff\xfa\x1f\0\x0a\xff\xff\x0d\xff\xf0b\n"), ["ab"]);
    let endless = [b"\xff\xfa\x18", &[b'x'; 1 << 20][..]].concat();
    assert_eq!(inputs(&[&endless, &b"\xff\xf0a\n"[..]].concat()), ["!line_too_long", "a"]);
    assert_eq!(inputs(&[&endless, &b"\na\n"[..]].concat()), ["!line_too_long", "a"]);

    let mut reader = LineReader::new(LineCodec::new(LIMIT));
    for packet in endless.chunks(4096) {
        reader.push(packet);
        while reader.next().is_some() {}
        assert!(format!("{reader:?}").len() < 500, "the reader holds on to its input");
    }
}

#[test]
fn other_protocols_yield_nothing() {
    let long_request = format!("POST /{} HTTP/1.1\r\n\r\n1\npobi\n", "a".repeat(100));
    for foreign in [
        b"GET / HTTP/1.1\r\n1\n",
        long_request.as_bytes(),
        b"\x16\x03\x01\n1\n",
        b"SSH-2.0-OpenSSH\r\n",
    ] {
        assert_eq!(inputs(foreign), [""; 0]);
    }
    assert_eq!(inputs(b"Post\nGET /\n"), ["Post", "GET /"]);
    assert_eq!(inputs(b"POST\n"), ["POST"]);
}

#[test]
fn damaged_text_is_an_error_and_never_a_name() {
    assert_eq!(inputs(b"\xed\x95"), ["!bad_encoding"]);
    // 한글 and 최지우 from a GNU telnet that was not negotiated with, and a backspace without iutf8.
    assert_eq!(inputs(b"\xed\x95\xff\xf3\xff\xfd\x06\xea\xb8\x80\r\n"), ["!bad_encoding"]);
    assert_eq!(
        inputs(b"\xec\xb5\xff\xf3\xff\xfd\x06\xec\xa7\x80\xec\xff\xed\xff\xfd\x06\xb0\r\n"),
        ["!bad_encoding"]
    );
    assert_eq!(inputs(b"\xed\x95\x9c\xea\xb8\n"), ["!bad_encoding"]);
    assert_eq!(inputs(b"a\xff\nb\xff\xff\nc\n"), ["!bad_encoding", "!bad_encoding", "c"]);
}

#[test]
fn cp949_is_noticed_unless_utf8_hangul_came_first() {
    const HONG: &[u8] = b"\xc8\xab\xb1\xe6\xb5\xbf\r\n";
    assert_eq!(read([HONG]).1, Charset::Cp949);
    assert_eq!(inputs(&[b"1\r\n", HONG, b"\x8c\x63\r\n"].concat()), ["1", "홍길동", "똠"]);
    let after_utf8 = read(["한\n".as_bytes(), HONG]);
    assert_eq!(
        (&after_utf8.0[1], after_utf8.1),
        (&Read::Input(Input::Bad(BadInput::BadEncoding)), Charset::Utf8)
    );
}

#[test]
fn cp949_that_is_also_utf8_is_told_from_accented_names() {
    for korean in ["황철호", "홍", "채철", "/name 천호2", "/add 황호,ann"] {
        let bytes = encoding_rs::EUC_KR.encode(korean).0;
        assert!(str::from_utf8(&bytes).is_ok(), "{korean}");
        assert_eq!(inputs(&bytes), [korean]);
    }
    for other in ["José", "Иван", "Pääkkö", "Gößl", "Çağrı", "à", "éé", "¡¿", "£5", "Kūȳ"]
    {
        assert_eq!(inputs(other.as_bytes()), [other]);
    }
    assert_eq!(inputs("Þór\nþú".as_bytes()), ["Þór", "þú"]);
}

#[test]
fn every_option_is_refused_and_no_refusal_is_answered() {
    assert_eq!(Command::Do(0).reply(true), Some([255, 252, 0]));
    assert_eq!(Command::Will(24).reply(true), Some([255, 254, 24]));
    assert_eq!(
        [true, false].map(|asked| Command::Will(0).reply(asked)),
        [None, Some([255, 254, 0])]
    );
    let refusals = read([&b"\xff\xfc\x01\xff\xfe\x01"[..]]).0;
    assert!(
        matches!(refusals[..], [Read::Telnet(a), Read::Telnet(b)] if a.reply(false).or(b.reply(false)).is_none())
    );
}

fn awkward_bytes() -> impl Strategy<Value = Vec<u8>> {
    const PIECES: [&[u8]; 14] = [
        b"\r",
        b"\n",
        b"\0",
        b"\xff",
        b"\xff\xfa",
        b"\xff\xf0",
        b"\xff\xfd",
        b"\x08",
        b"\x1b[",
        b"\x03",
        b"\xed\x95\x9c",
        b"\xb1\xe6",
        b"GET ",
        b"/0123456789abcdef",
    ];
    let piece = prop_oneof![3 => prop::sample::select(&PIECES[..]).prop_map(Vec::from), 1 => any::<u8>().prop_map(|byte| vec![byte])];
    prop::collection::vec(piece, 0..40).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(2048))]

    #[test]
    fn any_split_of_any_bytes_gives_the_same_clean_lines(bytes in awkward_bytes(), cuts in any::<u64>()) {
        let mut position = 0;
        let packets = bytes.split_inclusive(|_| {
            position += 1;
            cuts >> (position % 64) & 1 == 1
        });
        let whole = read([&bytes[..]]);
        prop_assert_eq!(&read(packets), &whole);
        for read in whole.0 {
            prop_assert!(!matches!(read, Read::Input(Input::Line(line)) if line.text().contains(char::is_control)));
        }
    }
}
