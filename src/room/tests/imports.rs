//! Tables that the host pastes.

use super::*;
use crate::input::table::{MOST_ROWS, TableError};
use crate::testing::name;

const STAFF: &str = "사번\t이름\t부서\t전화|\t김민수\t영업\t010-1111-2222||3\t이나래\t영업\t010-3333-4444|4\t김민수\t개발\t010-5555-6666|5\tall\t개발\t";

#[test]
fn a_table_is_added_at_its_end_and_nothing_else_of_it_gets_out() {
    let mut evening = Evening::of(&["host", "이나래"]);
    evening.types("host", &format!("/import|{STAFF}"));
    assert_eq!(evening.screen("이나래"), "");
    evening.types("host", "/end|/who");
    let report =
        ["2행", "5행", "3명 중 2명을 새로 추가하고, 1행을 건너뛰었습니다. (4명)", "6행 건너뜀"];
    evening.sees("host", &[&report[..], &["이나래 [영업] (참가)", "김민수 (개발) (참가"]].concat());
    assert!(!evening.sees("이나래", &["김민수 (영업), 김민수 (개발) 님이 입장"]).contains("010"));

    evening.types("host", &format!("/import|{STAFF}|/end"));
    evening.sees("host", &["3명 중 0명을 새로"]);
}

#[test]
fn importing_again_changes_only_what_the_table_has_a_column_for() {
    let mut evening = Evening::of(&["host"]);
    evening.types("host", "/add Ann*3,Ben*2|/import|name,team|Ann,red|/end");
    evening.types("host", "/import|name,tickets|Ben,1|/end|/who");
    evening.sees("host", &["Ann [red] (참가, 응모권 3장", "Ben (참가, 기기"]);
}

#[test]
fn an_ambiguous_table_adds_nobody_until_its_column_is_chosen() {
    let mut evening = Evening::of(&["host"]);
    evening.types("host", "/import|가람,햇살|나래,바람|다온,구름|/end");
    evening.sees("host", &["[ERROR] 어느 열이", "가람", "햇살"]);
    assert_eq!(evening.roster().len(), 1);
    evening.types("host", "/import name=7");
    evening.sees("host", &["[ERROR] 없는 열"]);
    evening.types("host", "/import name=2");
    evening.sees("host", &["햇살, 바람, 구름 님이 입장"]);
}

#[test]
fn a_cancelled_or_oversized_table_adds_nobody_and_is_never_chat() {
    let mut evening = Evening::new(&Limits { room_members: 4, ..Limits::default() });
    ["host", "guest"].iter().for_each(|name| evening.enter(name).unwrap());
    evening.types("host", "/import|Ann|/cancel|/import|Ann|Ben|Cho|/end");
    evening.sees("host", &["0명을 추가", "[ERROR] 방의 정원"]);
    assert_eq!(evening.attempt("host", "/end"), Err(Fault::NoImport));

    evening.types("host", &format!("/import{}", "|Ann".repeat(MOST_ROWS)));
    let too_many = Fault::Table(Box::new(TableError::TooManyRows));
    assert_eq!(evening.attempt("host", "Ann"), Err(too_many));
    evening.types("host", "Ann|/end");
    assert_eq!(evening.roster().len(), 2);
    assert!(!evening.screen("guest").contains("Ann"));
}

#[test]
fn a_bare_add_reads_a_table_up_to_the_empty_line_and_keeps_the_rest_private() {
    let mut evening = Evening::of(&["host", "guest"]);
    evening.types("host", "/add|번호\t성명\t성별|1\t황철호\t남|\t\t|2\t정다은\t여|");
    assert_eq!(evening.attempt("host", "3\t권도윤\t남"), Err(Fault::StrayRow));
    evening.types("host", "ready?|a, b");
    assert_eq!(
        evening.screen("guest"),
        "황철호, 정다은 님이 입장했습니다. (4명)\n<host> ready?\n<host> a, b\n"
    );
}

#[test]
fn an_updated_table_finds_everyone_again_under_whatever_name_they_have_here() {
    let mut evening = Evening::of(&["host", "이나래"]);
    evening.types("host", "/import|이름,부서|김민수,영업|이나래,영업|박다온,영업|박다온,개발|/end");
    evening.types("이나래", "/name Narae Lee");
    evening.restart(1);
    evening.enter("host").unwrap();
    evening.types("host", "/import|이름,부서|김민수,영업|김민수,개발|이나래,영업|박다온,개발|/end");
    evening.sees("host", &["김민수 (개발) 님이 입장했습니다. (6명)", "4명 중 1명을 새로"]);
}

#[test]
fn a_row_that_may_be_a_namesake_is_reported() {
    let mut evening = Evening::of(&["host"]);
    evening.types("host", "/import|이름,부서|박지민,영업|/end|/import|이름,부서|박지민,개발|/end");
    evening.sees("host", &["박지민 님을 고쳤습니다: [영업] 1장 -> [개발] 1장", "0명을 새로"]);
}

#[test]
fn a_guest_whose_name_is_shared_on_the_list_is_asked_which_they_are() {
    let mut evening = Evening::of(&["host"]);
    evening.types("host", "/import|이름,부서|김민수,영업|김민수,개발|/end");
    evening.enter("김민수 (영업)").unwrap();
    assert_eq!(evening.enter("김민수"), Err(Fault::WhichNamesake(vec![name("김민수 (개발)")])));
}

#[test]
fn a_draw_does_not_go_on_without_the_rows_that_were_pasted() {
    for paste in ["/add|1. Ann|2. Ben", "/import|name|Ann|Ben"] {
        let mut evening = Evening::of(&["host"]);
        evening.types("host", paste);
        for refused in ["/pick", "/teams 2", "/bridge", "/import"] {
            assert_eq!(evening.attempt("host", refused), Err(Fault::PasteOpen));
        }
        evening.types("host", "/end|/pick");
        assert_eq!(evening.players_of_latest(), ["host", "Ann", "Ben"]);
    }
}

#[test]
fn a_greeting_after_a_table_is_chat() {
    let mut evening = Evening::of(&["host", "guest"]);
    evening.types("host", "/import|name|Ann|/end|Hello, everyone, welcome");
    evening.sees("guest", &["<host> Hello, everyone, welcome"]);
}

#[test]
fn a_table_is_read_outside_the_room_which_goes_on_meanwhile() {
    let mut evening = Evening::of(&["host", "guest"]);
    evening.types("host", "/import|name|Ann");
    let host = evening.guests["host"].0.seat;
    evening.room.act(host, Request::Command(Action::End), Style::default(), evening.now).unwrap();
    let table = evening.room.take_table().unwrap();
    evening.types("guest", "hello");
    assert_eq!(evening.attempt("host", "/pick"), Err(Fault::RoundInProgress));
    evening.room.table_read(Some(table.read()), evening.now);
    evening.drive();
    evening.sees("host", &["<guest> hello", "Ann 님이 입장"]);
}

#[test]
fn the_reading_names_those_whom_the_table_does_not_have() {
    let mut evening = Evening::of(&["host"]);
    evening.types("host", "/add Ann,Ben|/import|name|Ann|Cho|/end");
    evening.sees("host", &["남아 있는 사람: Ben |"]);
}

#[test]
fn a_row_is_not_lost_to_someone_who_has_taken_its_name() {
    let mut evening = Evening::of(&["host", "Ann"]);
    evening.types("host", "/watch|/add Ann*3");
    evening.types("Ann", "/name Kim");
    evening.types("host", "/import|Name|Kim|/end");
    evening.sees("host", &["/free Ann"]);

    evening.types("host", "/import|Name|Ann|Kim|/end|/who");
    let screen =
        evening.sees("host", &["이름을 바꿨습니다: Ann", "1명을 새로", "Ann (", "3장", "Kim ("]);
    assert!(!screen.contains("/free") && !screen.contains("고쳤습니다"), "{screen}");
    evening.types("Ann", "hello");
    evening.sees("host", &["<Ann> hello"]);
    evening.types("host", "/pick");
    assert_eq!(evening.players_of_latest(), ["Ann", "Kim"]);
}

#[test]
fn the_host_is_asked_to_tell_someone_who_lost_their_nickname_while_away() {
    let mut evening = Evening::of(&["host", "Ann"]);
    evening.types("host", "/add Ann");
    evening.types("Ann", "/name Kim");
    evening.depart("Ann", Departure::Leaves);
    evening.types("host", "/import|Name|Ann|Kim|/end");
    evening.sees("host", &["알려 주세요: /name Ann"]);
}

/// The listed name of each person, with their tickets.
fn tickets(evening: &Evening) -> Vec<String> {
    let members = evening.room.cx.people().members();
    members
        .iter()
        .filter_map(|it| Some(format!("{}*{}", it.listed_as.as_ref()?, it.entry.tickets)))
        .collect()
}

#[test]
fn namesakes_are_known_again_by_their_id_in_any_order_and_after_a_restart() {
    let mut evening = Evening::of(&["host"]);
    evening.types("host", "/import|ID,Name,Tickets|A71,Kim,1|B32,Kim,2|C53,Lee,3|/end");
    evening.restart(1);
    evening.resume("host").unwrap();
    evening.types("host", "/import|ID,Name,Tickets|D94,Kim,4|B32,Kim,2|E15,Lee,5|A71,Kim,1|/end");
    assert_eq!(tickets(&evening), ["Kim*1", "Kim2*2", "Lee*3", "Kim4*4", "Lee2*5"]);
    assert!(!evening.disk.row.unwrap().book.contains("B32"));
}

#[test]
fn a_column_of_partners_keeps_them_apart_once_and_is_undone_with_its_import() {
    let mut evening = Evening::of(&["host"]);
    let import = "/import apart=Partner|Name,Partner|Ann,Ben|Ben,Ann|Cho,-|Dan,-|/end";
    evening.types("host", &format!("{import}|{import}"));
    assert_eq!(evening.book().apart, [[0, 1]]);
    evening.types("host", "/undo");
    assert!(evening.book().apart.is_empty() && evening.book().people.is_empty());
}

#[test]
fn a_table_that_is_pasted_as_chat_is_refused_once_and_reaches_nobody() {
    let mut evening = Evening::of(&["host", "guest"]);
    assert_eq!(evening.code_of("guest", "name\tphone"), Err("stray_row"));
    evening.types("guest", "Ann\t010-1234||Ben\t|sorry|/say a\tb");
    assert_eq!(evening.screen("host"), "<guest> sorry\n<guest> a b\n");
    evening.wait(3.0);
    assert_eq!(evening.code_of("guest", "Cho\t010-5678"), Err("stray_row"));
}
