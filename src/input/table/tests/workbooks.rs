use proptest::prelude::*;
use rust_xlsxwriter::{Format, Workbook};

use super::*;
use crate::testing::seeded;

/// One workbook, as LibreOffice saves it in each format. A hidden sheet and an empty one come
/// before the list, which starts at B2 and has a title, a merged group, a comment and a formula.
const SAVED: [&[u8]; 3] = [
    include_bytes!("../../../../tests/fixtures/lists/party.xlsx"),
    include_bytes!("../../../../tests/fixtures/lists/party.xls"),
    include_bytes!("../../../../tests/fixtures/lists/party.ods"),
];

#[test]
fn every_format_gives_the_same_people_and_rows() {
    for bytes in SAVED {
        assert_eq!(read(bytes), "한보라/R&D*3, Jo Park/R&D, Zoë/총무*2, 9 bad_tickets");
    }
}

/// An xls cuts its table of texts into parts, and changes between one byte and two a character.
#[test]
fn an_xls_with_many_texts_is_read_to_its_end() {
    let people = read_with(include_bytes!("../../../../tests/fixtures/lists/long.xls"), "name=1");
    assert!(people.starts_with("Guest 0, 손님 1, ") && people.ends_with("Guest 148, 손님 149"));
}

#[test]
fn a_workbook_with_a_password_says_so() {
    let locked = include_bytes!("../../../../tests/fixtures/lists/locked.xlsx");
    assert_eq!(read(locked), "list_has_password");
}

#[test]
fn a_far_cell_counts_only_if_it_has_anything() {
    let with_far_cell = |row, column, text: &str| {
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet();
        sheet.write(0, 0, "Ann").unwrap();
        sheet.write_with_format(row, column, text, &Format::new().set_bold()).unwrap();
        read(workbook.save_to_buffer().unwrap())
    };
    assert_eq!(with_far_cell(1_048_575, 16_383, " "), "Ann");
    assert_eq!(with_far_cell(19_999, 0, "Ben"), "Ann, Ben");
    assert_eq!(with_far_cell(20_000, 0, "Ben"), "too_many_rows");
    assert_eq!(with_far_cell(0, 200, "Ben"), "too_many_columns");
}

#[test]
fn a_cover_sheet_is_not_taken_for_the_list() {
    let with_first_sheet = |cells: &[&str]| {
        let mut workbook = Workbook::new();
        workbook.add_worksheet().write_column(0, 0, cells.iter().copied()).unwrap();
        workbook.add_worksheet().write_column(0, 0, ["name", "Cy", "Di"]).unwrap();
        read(workbook.save_to_buffer().unwrap())
    };
    assert_eq!(with_first_sheet(&["Fill this in by Friday"]), "which_sheet");
    assert_eq!(with_first_sheet(&["name", "Ann"]), "Ann");
    assert_eq!(with_first_sheet(&["Ann", "Ben", "Jo"]), "Ann, Ben, Jo");
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn a_damaged_workbook_gives_a_code_or_a_table(
        format in 0..SAVED.len(),
        damage in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..8),
    ) {
        let mut bytes = SAVED[format].to_vec();
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte;
        }
        if let Err(error) = Table::from_bytes(&bytes) {
            prop_assert!(TableError::CODES.contains(&error.code()));
        }
    }
}
