//! What a reading says that it guessed, and the choices that correct it.

use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS};

use super::*;

fn account(bytes: impl AsRef<[u8]>) -> Account {
    open(bytes.as_ref()).unwrap().read(&Columns::default(), 30).unwrap().account
}

#[test]
fn those_above_a_heading_are_quoted_and_can_be_had() {
    let list = "Ann\nBen\n\n참석자\nCy";
    let Account { heading, titles, .. } = account(list);
    assert_eq!((heading, titles), (Some(4), vec![Quoted::new(1, "Ann"), Quoted::new(2, "Ben")]));
    assert_eq!(read_with(list, "heading=0"), "Ann, Ben, Cy, 4 not_a_name");
    assert_eq!(account("010-0000-0001\tAnn\nphone\tname\n\tBen").titles, [Quoted::new(1, "Ann")]);
}

#[test]
fn a_heading_can_be_chosen_by_its_row() {
    assert_eq!(read_with("Lauf\n\nLäufer\nAnn\nBen", "heading=3"), "Ann, Ben");
    assert_eq!(read_with("이름\t한솔\t오름", "heading=0"), "한솔, 오름, 1 not_a_name");
    for wrong in ["heading=2", "heading=9", "heading=top"] {
        assert_eq!(read_with("Ann\n\nBen", wrong), "no_such_row", "{wrong}");
    }
}

#[test]
fn columns_are_joined_in_the_order_that_was_asked() {
    assert_eq!(read_with("1,Jo,Park\n2,보라,한\n3,Cher,", "name=3+2"), "Park Jo, 한보라, Cher");
    assert_eq!(read_with("Ad,Soyad\nAda,Kaya", "name=Ad + Soyad"), "Ada Kaya");
    assert_eq!(read_with("Ad+Soyad,Ad\nAda Kaya,Ada", "name=Ad+Soyad"), "Ada Kaya");
    assert_eq!(read_with("Ann,Lee", "name=1+7"), "no_such_column");
}

#[test]
fn every_cell_can_be_a_name() {
    assert_eq!(read_with("한솔,구름\n오름,바람", "name=all"), "한솔, 구름, 오름, 바람");
    let printed = "번호,이름,번호,이름\n1,한솔,3,윤슬\n2,오름,,";
    assert_eq!(read_with(printed, "name=all"), "한솔, 윤슬, 오름");
    assert!(account("Ann, Ben").every_cell && !account("Ann\nBen").every_cell);
}

#[test]
fn an_older_encoding_is_guessed_aloud_and_can_be_chosen() {
    for (encoding, label, list, people) in [
        (GBK, "cp936", "姓名\n刘伟\n陈静\n杨洋", "刘伟, 陈静, 杨洋"),
        (BIG5, "big5", "姓名\n陳怡君\n林志明", "陳怡君, 林志明"),
        (SHIFT_JIS, "Shift-JIS", "氏名\n鈴木一郎\n高橋恵", "鈴木一郎, 高橋恵"),
        (EUC_KR, "CP949", "이름\n한보라\n오가을", "한보라, 오가을"),
    ] {
        let bytes = encoding.encode(list).0;
        assert_eq!(read(&bytes), people);
        let Origin { encoding: named, encoding_guessed, .. } = account(&bytes).origin;
        assert_eq!((named, encoding_guessed), (Some(encoding.name()), true));
        assert_eq!(read_with(&bytes, &format!("encoding={label}")), people);
        assert_eq!(read_with(&bytes, "encoding=utf-8"), "wrong_encoding");
    }
    assert_eq!(read_with("Ann", "encoding=klingon"), "wrong_encoding");
}

#[test]
fn a_paste_has_no_sheet_and_no_encoding() {
    let paste = Table::from_lines(&["Ann".into()]).unwrap();
    let read = |choice| summary(paste.read(&Columns::parse(choice).unwrap(), 30));
    assert_eq!([read("sheet=1"), read("encoding=utf-8")], ["no_such_sheet", "no_encoding"]);
}

#[test]
fn only_a_table_with_nothing_guessed_or_unread_is_plain() {
    assert!(account("이름,부서\n한솔,총무").is_plain());
    for list in ["Ann\nBen", "name\nAnn\nname\nBen", "Party\nname\nAnn", "name,phone\nAnn,1"] {
        assert!(!account(list).is_plain(), "{list}");
    }
}
