//! A row is one person, and the choices say which rows count.

use rust_xlsxwriter::Format;

use super::cells::xlsx;
use super::*;
use crate::game::IdHash;

fn reading(list: impl AsRef<[u8]>, choices: &str) -> Reading {
    open(list.as_ref()).unwrap().read(&Columns::parse(choices).unwrap(), 30).unwrap()
}

#[test]
fn hidden_names_are_refused_until_a_choice_is_made() {
    let bytes = xlsx(|sheet| {
        let rows = [["name", "state"], ["Ann", "in"], ["Ben", "left"], ["Total", "2"]];
        sheet.write_row_matrix(0, 0, rows).unwrap();
        sheet.set_row_hidden(2).unwrap().set_row_hidden(3).unwrap();
    });
    let error = open(&bytes).unwrap().read(&Columns::default(), 30).unwrap_err();
    assert!(error.columns().is_some());
    assert!(
        matches!(error, TableError::HiddenRows { names, .. } if names == [Quoted::new(3, "Ben")])
    );
    for (choice, expected) in [
        ("hidden=skip", "Ann"),
        ("hidden=READ", "Ann, Ben, 4 not_a_name"),
        ("only=state:in", "Ann"),
        ("hidden=yes", "bad_choice"),
    ] {
        assert_eq!(read_with(&bytes, choice), expected, "{choice}");
    }
}

#[test]
fn only_takes_any_value_of_one_column_and_all_of_several() {
    let list = "name,Q: going?,bus\nAnn,Of course,8:30\nBen,no,8:30\nCy,maybe,9:00\nall,no,";
    for (choices, expected) in [
        ("only=2:OF COURSE", "Ann"),
        ("only=Q: going?:\"of course\" only=2:maybe", "Ann, Cy"),
        ("only=bus:8:30 only=2:no", "Ben"),
        ("only=2:never", "no_row_left"),
        ("only=seat:1", "no_such_column"),
        ("only=maybe", "bad_choice"),
        ("only=2:", "bad_choice"),
        (&"only=2:no ".repeat(MOST_ONLY + 1), "bad_choice"),
        ("for=2", "bad_choice"),
    ] {
        assert_eq!(read_with(list, choices), expected, "{choices}");
    }
}

#[test]
fn the_same_name_and_id_is_one_person() {
    let form = "name,email\nAnn,a@x.org\nAnn,ann@x.org\nANN,A@x.org\nBen,a@x.org";
    assert_eq!(read(form), "Ann, Ann2, Ben, 3 changed");
    assert_eq!(reading(form, "").account.repeated_rows, [account::Repeat { row: 4, first: 2 }]);
    assert_eq!(reading(form, "").people[1].id, Some(IdHash::new("Ann", "ann@x.org")));
    assert_eq!(reading(form, "id=0").people.len(), 4);
    for (list, people) in [
        ("사번,이름\n-,한솔\n-,한솔\n,한솔\n없음,한솔\nA1,오름", 5),
        ("ID,Email,Name\n1,a@x.org,Ann\n2,b@x.org,Ben\n4,a@x.org,Ann", 2),
        ("Email,Name\nanonymous,Ann\nanonymous,Ben\nanonymous,Ann", 3),
    ] {
        assert_eq!(reading(list, "").people.len(), people, "{list}");
    }
    assert_eq!(reading("ID,Name\n2,Ann\n1,Ann", "").chosen.id, None);
}

#[test]
fn a_merged_name_is_one_person_and_a_banner_is_none() {
    let bytes = xlsx(|sheet| {
        sheet.write_row(0, 0, ["note", "name"]).unwrap().write_column(2, 0, ["a", "b"]).unwrap();
        sheet.merge_range(1, 0, 1, 1, "Morning", &Format::new()).unwrap();
        sheet.merge_range(2, 1, 3, 1, "Ann", &Format::new()).unwrap();
    });
    assert_eq!(read(&bytes), "Ann, 2 name_empty");
    assert_eq!(reading(&bytes, "").account.repeated_rows, [account::Repeat { row: 4, first: 3 }]);
}

#[test]
fn a_namesake_is_found_by_id_or_group_and_never_by_position() {
    let before =
        reading("사번,이름,부서\nA1,한솔,총무\nA2,한솔,총무\nA3,한솔,연구\nA4,오름,연구", "");
    let sorted = "사번,이름,부서\nA4,오름,연구\nA3,한솔,연구\nA2,한솔,총무\nA1,한솔,총무";
    let details = |choices| open(sorted.as_bytes()).unwrap().details(&reading(sorted, choices));
    let numbers = |details: Details, has_id: bool| -> Vec<_> {
        let find =
            |it: &crate::game::Entry| details.find(it.name.as_ref(), it.id.filter(|_| has_id));
        before.people.iter().map(|it| find(it).map(|cells| cells[0].clone())).collect()
    };
    assert_eq!(numbers(details(""), true), ["A1", "A2", "A3", "A4"].map(|it| Ok(it.into())));
    let by_name =
        [Err(NotFound::Namesakes), Err(NotFound::Namesakes), Ok("A3".into()), Ok("A4".into())];
    assert_eq!(numbers(details(""), false), by_name);
    assert_eq!(numbers(details("id=0"), true), by_name);
    assert_eq!(details("").find("오름", Some(IdHash::new("오름", "B9"))), Err(NotFound::Namesakes));
    assert_eq!(details("").find("윤슬", None), Err(NotFound::NotInList));
}

#[test]
fn numbered_namesakes_get_the_columns_that_would_tell_them_apart() {
    let list = "phone,name,floor,desk\n010-0000-0001,Ann,2,A\n010-0000-0002,Ann,2,B";
    assert_eq!(reading(list, "").account.telling_columns, [2, 4]);
    assert_eq!(read_with(list, "name=2+4"), "Ann A, Ann B");
    assert!(reading(list, "group=desk").account.telling_columns.is_empty());
}

#[test]
fn partners_and_households_become_sets() {
    let list = "name\twith\nAnn\tben\nBen\tAnn\nCy\t1 Elm, Bath\nDi\t1 elm, Bath\nEd\tNone\nFlo\tnone\n\
        Gus\tEd, Flo\nHal\t2 Oak, Bath";
    let Reading { apart, account, .. } = reading(list, "apart=with");
    assert_eq!(apart, [[0, 1], [2, 3], [4, 6], [5, 6]]);
    assert_eq!(account.unmatched_apart, [9]);

    let Reading { apart, account, .. } = reading("name,with\nAnn,Ben\nBen,\nBen,", "apart=2");
    assert_eq!((apart, account.unmatched_apart), (vec![vec![0, 1, 2]], vec![2]));
}

#[test]
fn a_title_and_another_heading_end_the_list() {
    let report = "Name\tJoined\nAnn\t9:00\n\nChat\nName\tEmail\tPhone\nBen\tb@x.org\t1";
    assert_eq!(read(report), "Ann");
    let section = reading(report, "").account.next_section.unwrap();
    assert_eq!((section.title, section.heading), (Quoted::new(4, "Chat"), 5));
    assert_eq!(read_with(report, "heading=5"), "Ben");
    assert_eq!(read("번호,이름\n1,한솔\n\n2반\n번호,이름\n1,오름"), "한솔, 오름, 4 name_empty");
    assert_eq!(read("name\nAnn\n\nBen\nCy"), "Ann, Ben, Cy");
}

#[test]
fn an_unread_column_is_known_by_its_cells() {
    let list = "n,name,laps,reply,with,age\n1,Ann,9,yes,Ben,30\n2,Ben,1,no,Ann,31\n3,Cy,,Yes,,40";
    let looks: Vec<_> = reading(list, "").account.columns.iter().map(|it| it.looks_like).collect();
    let known = [Look::SmallNumbers, Look::FewWords, Look::Names].map(Some);
    assert_eq!(looks, [&[None, None][..], &known, &[None]].concat());
}
