//! Lists as people write, paste and save them.

use super::*;

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter(|(text, expected)| read(text) != *expected);
    let wrong: Vec<_> = wrong.map(|(text, expected)| (text, read(text), expected)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn every_separator_and_encoding_gives_the_same_people() {
    let clean = "번호,이름,부서,응모권\n1,한보라,총무,2\n2,Jo Park,연구,1\n";
    let mut forms: Vec<Vec<u8>> = [
        clean.to_owned(),
        clean.replace(',', ";"),
        clean.replace(',', "\t"),
        clean.replace(',', " , "),
        clean.replace(',', "，"),
        clean.replace(',', "    "),
        clean.replace('\n', "\r"),
        clean.replace('\n', ",,\r\n\r\n"),
        clean.replace("Jo Park", " \"Jo\u{a0} Park\""),
        clean.replace(",2\n", ",２장\n").replace(",1\n", ",\n"),
        format!("\u{feff}sep=;\n{}", clean.replace(',', ";")),
        format!("송년회, 2부\n참가자\n,,,\n{clean},,,\n"),
        format!("|{}", clean.replace(',', " | ").replacen('\n', "\n---|---|---|---\n", 1))
            .replace('\n', "|\n|"),
        clean.replace("\n2,", "\n번호,이름,부서,응모권\n2,"),
    ]
    .map(String::into_bytes)
    .into();
    forms.push(encoding_rs::EUC_KR.encode(clean).0.into_owned());
    forms.push(format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect());
    for bytes in forms {
        assert_eq!(
            read(&bytes),
            "한보라/총무*2, Jo Park/연구",
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn headings_are_known_in_their_usual_forms() {
    for heading in [
        "성 명",
        "학생명",
        "참가자",
        "FULL_NAME",
        "姓名",
        "Name *",
        "이름(필수)",
        "이름 / Name",
        "Student name",
        "1. 이름을 적어 주세요.",
        "Guest",
    ] {
        assert_eq!(read(format!("Team name,{heading}\nRed,Ann\nBlue,Ben")), "Ann/Red, Ben/Blue");
        assert_eq!(read(format!("{heading}\nAnn\nBen")), "Ann, Ben", "{heading}");
    }
    check(&[
        ("Participant,Name,Nickname\nP1,Ann,Annie", "Ann"),
        ("보호자 성명,이름\n한보라,한솔", "한솔"),
        ("이름,성별,반\n한솔,여,2", "한솔/여"),
        ("번호 이름 성별\n1 한솔 여\n2 Jo Park 남", "한솔/여, 3 extra_cells"),
        ("번호,주자\n1,한솔\n2,오름", "한솔, 오름"),
        ("주자,점수\n한솔,90\n오름,85", "한솔, 오름"),
        ("주자,점수\n한솔,\n오름,85\n윤슬,-", "한솔, 오름, 윤슬"),
        ("한솔,참가자\n오름,진행자\n윤슬,참가자\n가을,참가자", "한솔, 오름, 윤슬, 가을"),
        ("한솔,진행자\n오름,참가자\n윤슬,심판", "심판, 1 not_a_name"),
        ("Ann\nGuest\nBen", "Ben, 1 not_a_name"),
        ("번호,이름,번호,이름\n1,한솔,3,윤슬\n2,오름,4,가을", "which_column"),
        ("번호\n101\n102", "101, 102"),
        ("Lot\n101\n102", "101, 102"),
        ("Name,Team\nAnn,Red\nName,Other\nBen,Blue", "Ann/Red, Ben/Blue, 3 not_a_name"),
        ("이름,부서", "empty_list"),
        ("성명;메일 받을 곳", "empty_list"),
        ("반,이름,성별\n2,한솔,여\n2,오름,남", "한솔/여, 오름/남"),
        ("반,이름,성별\n2,한솔,여\n2,윤슬,여", "한솔/2, 윤슬/2"),
        ("이름\n마이클 조던스\n\"한보라, 오가을\"", "마이클 조던스, 3 not_one_name"),
    ]);
}

#[test]
fn first_and_last_names_are_joined() {
    check(&[
        ("Last name,First name\nPark,Jo\n,Cher", "Jo Park, Cher"),
        ("First Name,Last Name\n보라,한", "한보라"),
        ("성,이름\n한,보라\n남,가을", "한보라, 남가을"),
        ("이름,성\n한보라,여\n오가을,남", "한보라, 오가을"),
        ("Name,Surname\nJo Park,Park", "Jo Park"),
        ("Name;Vorname\nBauer;Jörg", "Jörg Bauer"),
        ("Фамилия;Имя\nОрлова;Вера", "Вера Орлова"),
        ("苗字,名前\n森,さくら", "森さくら"),
        ("First,Last,Full name\nJo,Park,Dr Jo Park", "Dr Jo Park"),
    ]);
}

#[test]
fn with_no_heading_the_names_are_the_one_column_of_distinct_words() {
    check(&[
        ("1\t한솔\t여\n2\t오름\t남", "한솔, 오름"),
        ("A1001,Ann,ann@example.com,010-0000-0001\nA1002,Ben,b@example.com,", "Ann, Ben"),
        ("총무,한솔\n총무,오름\n연구,윤슬\n연구,가을", "한솔, 오름, 윤슬, 가을"),
        ("한솔,구름\n오름,바람", "which_column"),
        ("```\nn/a,한솔,여\n2,오름,남\n3,윤슬,남\n```", "한솔, 오름, 윤슬"),
        ("1\tp101\n2\tp102", "p101, p102"),
        ("참가자1\n이상", "참가자1, 이상"),
        ("1,100\n2,200", "which_column"),
        ("Ann, Ben,Cy", "Ann, Ben, Cy"),
        ("7\t한솔", "한솔"),
        ("Ann,\nBen,\nCy", "Ann, Ben, Cy"),
        ("007\n008\n007", "007, 008, 007-2, 3 changed"),
    ]);
}

#[test]
fn names_may_be_typed_as_after_add() {
    check(&[
        ("한솔 오름 윤슬", "한솔, 오름, 윤슬"),
        ("한보라 오가을", "한보라, 오가을"),
        ("刘一 陈二 周五 吴六", "刘一, 陈二, 周五, 吴六"),
        ("남궁 보라", "남궁 보라"),
        ("Ann Marie Lee", "Ann Marie Lee"),
        ("한솔\n刘一 陈二 周五 吴六", "한솔, 2 not_one_name"),
        ("Ann,Ben,Cy\nDi,Ed", "Ann, Ben, Cy, Di, Ed"),
        ("Ann, Ben, Cy\nDi", "Ann, Ben, Cy, Di"),
        ("한솔, 오름\n윤슬, 가을", "한솔, 오름, 윤슬, 가을"),
        ("Ann,Lee,Oslo\nBen,Kim,Rome\nCy,Park,Lima", "which_column"),
        ("Ann\tLee\tOslo\nBen\tKim\tRome", "which_column"),
        ("08..10", "08, 09, 10"),
        ("Ann, 1..2*3", "Ann, 1*3, 2*3"),
        ("Ann\nBen\n1~2", "Ann, Ben, 1, 2"),
        ("1..999999999", "too_many_rows"),
        (
            "한솔*5\n오름 ＊ 10\n윤*슬\nkim**12\nJo*0",
            "한솔*5, 오름*10, 윤*슬, kim**12, 5 bad_tickets",
        ),
    ]);
    let people = |text: &str, choices| {
        open(text.as_bytes()).unwrap().read(&Columns::parse(choices).unwrap(), 30).unwrap()
    };
    assert_eq!(people("한솔*5\n오름", "").chosen.tickets, Some(1));
    for (text, choices) in [("a*3", "tickets=0"), ("name,tickets\na*3,1", "")] {
        assert_eq!(people(text, choices).people[0].name.as_ref(), "a*3");
    }
}

#[test]
fn numbering_is_dropped_but_a_number_in_a_name_stays() {
    check(&[
        ("1. 한솔\n2)오름\n(3) 윤슬\n4번 가을\n⑤ 보라\n10 Jo", "한솔, 오름, 윤슬, 가을, 보라, Jo"),
        ("이름\n- 한솔\n• 오름", "한솔, 오름"),
        ("Ann\n50 Cent\n2Pac", "Ann, 50 Cent, 2Pac"),
        ("1반\n2반", "1반, 2반"),
    ]);
}

#[test]
fn equal_names_are_different_people() {
    check(&[
        ("이름,반\n한솔,1\n한솔,2", "한솔 (1)/1, 한솔 (2)/2, 2 changed, 3 changed"),
        ("이름,반\n한솔,1\n한솔,1", "한솔/1, 한솔2/1, 3 changed"),
        ("Ann\nANN\nAnn2", "Ann, ANN3, Ann2, 2 changed"),
    ]);
    let table = open("name,team\nhonux,Red\nhonux,Blue".as_bytes()).unwrap();
    assert_eq!(summary(table.read(&Columns::default(), 5)), "honux/Red, honu2/Blue, 3 changed");

    let table = Table::from_lines(&vec!["한솔".to_owned(); MOST_ROWS]).unwrap();
    let people = table.read(&Columns::default(), 30).unwrap().people;
    assert_eq!(people[MOST_ROWS - 1].name.as_ref(), "한솔20000");
}

#[test]
fn what_is_changed_or_skipped_is_reported_by_its_true_row() {
    check(&[
        (
            "name\n\nPark, Jo\n\n\nall\n/quit",
            "Park Jo, 3 changed, 6 name_reserved, 7 name_reserved",
        ),
        ("name,note\nAnn,\"two\n\nlines\"\n,x\n#N/A,y", "Ann, 3 name_empty, 4 name_empty"),
        ("name,team\nAnn,Red\nPark, Jo,Blue", "Ann/Red, 3 extra_cells"),
        ("2반 명단\n한솔\n오름\n총 2명", "한솔, 오름, 1 not_a_name, 4 not_a_name"),
        ("Friday\n1. Ann\n2. Ben", "Ann, Ben, 1 not_a_name"),
        ("번호,이름\n1,한솔\n합계,1", "한솔, 3 not_a_name"),
        ("Ann\nNguy?n\n???", "Ann, 2 name_damaged, 3 name_damaged"),
        ("한솔\n한보라 오가을\n오름 010-0000-0001", "한솔, 2 not_one_name, 3 not_one_name"),
        ("1 한솔\n2 한보라 여\n3. 오름 4. 윤슬", "한솔, 2 not_one_name, 3 not_one_name"),
        ("Ann\nAbcdefghijklmnopqrstuvwxyzabcde", "Ann, 2 name_too_long"),
        ("name\n\x1b[2JAnn\u{202e}", "Ann"),
    ]);
    for (cell, expected) in [("3.0", "Ben*3"), ("1,000", "Ben*1000"), ("2 tickets", "Ben*2")] {
        assert_eq!(read(format!("name\ttickets\nBen\t{cell}")), expected);
    }
    for cell in ["0", "-1", "1.5", "1.000", "1001", "many"] {
        assert_eq!(read(format!("name\ttickets\nAnn\t1\nBen\t{cell}")), "Ann, 3 bad_tickets");
    }
}

#[test]
fn what_is_no_list_is_refused() {
    check(&[
        (" \n,,\n", "empty_list"),
        ("all", "no_usable_row"),
        ("name\nAnn\n\"Ben\nCy", "unclosed_cell"),
        ("<html><table><tr><td>Ann", "not_a_table"),
        ("[\n  \"Ann\",\n  \"Ben\"\n]", "not_a_table"),
        ("A\0n\0n\0", "not_a_table"),
        ("PK\x03\x04Ann", "not_a_table"),
    ]);
    assert_eq!(read("a".repeat(MOST_BYTES + 1)), "list_too_large");
    assert_eq!(read(",".repeat(2 << 20)), "too_many_columns");
    assert_eq!(read("\n".repeat(MOST_ROWS) + "Ann"), "too_many_rows");
    assert_eq!(read("Ann".to_owned() + &"\n".repeat(MOST_ROWS * 2)), "Ann");
    assert_eq!(read("\t".repeat(MOST_COLUMNS - 1) + "Ann"), "Ann");
    assert_eq!(read("\t".repeat(MOST_COLUMNS) + "Ann"), "too_many_columns");
}

#[test]
fn columns_can_be_chosen() {
    let table = "Runner,Coach name,Team,Laps\nAnn,Cy,Red,2\nBen,Di,Blue,3";
    assert_eq!(read_with(table, "name=coach name tickets=4"), "Cy/Red*2, Di/Blue*3");
    assert_eq!(read_with(table, "NAME = 1, group=0"), "Ann, Ben");
    assert_eq!(read_with("한솔,구름\n오름,바람", "name=2 group=1"), "구름/한솔, 바람/오름");
    for missing in ["name=0", "name=5", "name=1 group=Floor"] {
        assert_eq!(read_with(table, missing), "no_such_column");
    }
    for wrong in ["2", "name", "name=", "nmae=2", "name=1 name=2"] {
        assert_eq!(Columns::parse(wrong), None, "{wrong}");
    }

    let table = Table::from_lines(&["\t1\t한솔\t구름".into(), "\t2\t오름\t바람".into()]).unwrap();
    let column = |number, sample: [&str; 2]| Column {
        number,
        heading: String::new(),
        sample: sample.map(String::from).into(),
        values: sample.map(|text| account::Value { text: text.into(), rows: 1 }).into(),
    };
    let candidates = vec![column(3, ["한솔", "오름"]), column(4, ["구름", "바람"])];
    assert_eq!(table.read(&Columns::default(), 30), Err(TableError::WhichColumn(candidates)));
}

#[test]
fn a_first_line_tells_a_table_from_typed_names() {
    for row in ["a\tb", "이름", "번호,성명", "번호 이름 성별", "1. 한솔", "10 한솔", "1,한솔"]
    {
        assert!(starts_a_table(row), "{row}");
    }
    for names in ["", "pobi", "pobi,honux", "1,2,3", "1반,2반", "guest,pobi", "Jo Kim", "1..100"]
    {
        assert!(!starts_a_table(names), "{names}");
    }
}

#[test]
fn a_sentence_with_commas_is_no_row() {
    for chat in ["Hello, everyone, welcome", "자, 여러분, 시작합니다", "ready?"] {
        assert!(!starts_a_table(chat) && !looks_like_a_row(chat), "{chat}");
    }
    for row in
        ["한솔,총무,대리", "Ann, Sales, 010-0000-0001", "Ann; Sales; ann@example.com", "a\tb"]
    {
        assert!(looks_like_a_row(row), "{row}");
    }
}
