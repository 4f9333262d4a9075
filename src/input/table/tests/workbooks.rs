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

fn saved(workbook: &mut Workbook) -> Vec<u8> {
    workbook.save_to_buffer().unwrap()
}

/// An archive of these parts, each a path and its text.
fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (path, text) in parts {
        archive.start_file(*path, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut archive, text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn ods(tables: &str) -> Vec<u8> {
    let spelt_out = tables.replace("<t:", "<table:table-").replace("</t:", "</table:table-");
    zipped(&[("mimetype", "spreadsheet"), ("content.xml", &spelt_out)])
}

fn account(bytes: &[u8]) -> Account {
    open(bytes).unwrap().read(&Columns::parse("hidden=read").unwrap(), 30).unwrap().account
}

#[test]
fn other_sheets_are_named_and_can_be_chosen() {
    let mut workbook = Workbook::new();
    for (name, cells) in
        [("가", &["이름", "한솔"][..]), ("빈", &[]), ("나", &["오름"]), ("1", &["윤슬"])]
    {
        let sheet = workbook.add_worksheet().set_name(name).unwrap();
        sheet.write_column(0, 0, cells.iter().copied()).unwrap();
    }
    let bytes = saved(&mut workbook);
    let others = account(&bytes).origin.other_sheets;
    assert_eq!(
        others.iter().map(|it| (it.number, &*it.name)).collect::<Vec<_>>(),
        [(3, "나"), (4, "1")]
    );
    for (choice, expected) in [
        ("", "한솔"),
        ("sheet=나", "오름"),
        ("sheet=3", "오름"),
        ("sheet=1", "윤슬"),
        ("sheet=빈", "no_such_sheet"),
        ("encoding=gbk", "no_encoding"),
    ] {
        assert_eq!(read_with(&bytes, choice), expected, "{choice}");
    }
}

#[test]
fn a_sheet_that_is_not_used_costs_almost_nothing() {
    let bytes = ods(
        r#"<table:table><t:row><t:cell><text:p>Ann</text:p></t:cell></t:row></table:table>
        <table:table><t:row table:number-rows-repeated="20000">
        <t:cell table:number-columns-repeated="200"><text:p>x</text:p></t:cell></t:row></table:table>"#,
    );
    let within_small =
        |choice| Table::from_bytes(&bytes, &Columns::parse(choice).unwrap(), Allowance::SMALL);
    assert_eq!(within_small("").unwrap().origin().other_sheets.len(), 1);
    assert_eq!(within_small("sheet=2"), Err(TableError::TooLarge));
}

#[test]
fn merged_tickets_count_for_each_row_and_hidden_cells_are_named() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_column(0, 0, ["name", "Ann", "Ben", "Cy", "Di"]).unwrap();
    sheet.write_row(0, 1, ["tickets", "phone"]).unwrap();
    sheet.merge_range(1, 1, 3, 1, "5", &Format::new()).unwrap();
    sheet.set_row_hidden(2).unwrap().set_row_hidden(8).unwrap();
    sheet.set_column_range_hidden(1, 2).unwrap();
    let bytes = saved(&mut workbook);
    assert_eq!(account(&bytes).merged_counts, [3, 4]);
    assert_eq!(read_with(&bytes, "hidden=read"), "Ann*5, Ben*5, Cy*5, Di");
    let Account { hidden_rows, hidden_columns, .. } = account(&bytes);
    assert_eq!((hidden_rows, hidden_columns), (vec![3], vec![2]));
}

#[test]
fn an_xls_tells_of_its_hidden_cells_too() {
    let bytes = include_bytes!("../../../../tests/fixtures/lists/hidden.xls");
    assert_eq!(read_with(bytes, "sheet=2"), "Cy");
    let Account { hidden_rows, hidden_columns, .. } = account(bytes);
    assert_eq!((hidden_rows, hidden_columns), (vec![3], vec![2]));
}

#[test]
fn an_xls_gives_dates_and_times_and_no_empty_formulas() {
    let bytes = include_bytes!("../../../../tests/fixtures/lists/dates.xls");
    assert_eq!(read(bytes), "Ann/2025-05-02, Ben/9:15, Cy/2025-05-02 18:00");
}

#[test]
fn an_ods_gives_tickets_without_their_formats() {
    let bytes = ods(r#"<table:table><t:column/><t:column table:visibility="collapse"/>
        <t:row><t:cell><text:p>name</text:p></t:cell><t:cell><text:p>tickets</text:p></t:cell></t:row>
        <t:row table:visibility="filter"><t:cell><text:p>Ann</text:p></t:cell>
          <t:cell office:value-type="float" office:value="3"><text:p>3 lots</text:p></t:cell></t:row>
        <t:row><t:cell><text:p>Ben</text:p></t:cell><t:cell table:formula="of:=1+1"/></t:row>
        <t:row><t:cell><text:p>Cy</text:p></t:cell><t:cell table:formula="of:=T(1)"><text:p/></t:cell></t:row>
        </table:table>"#);
    assert_eq!(read_with(&bytes, "hidden=read"), "Ann*3, Cy, 3 no_value");
    let Account { hidden_rows, hidden_columns, .. } = account(&bytes);
    assert_eq!((hidden_rows, hidden_columns), (vec![2], vec![2]));
}

#[test]
fn an_xlsx_is_read_wherever_its_parts_are_and_tells_of_formulas_without_values() {
    let link = |kind, target| {
        format!(
            r#"<Relationships><Relationship Id="a" Type="x/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let names = r#"<definedName name="n">S!$A$1</definedName>"#.repeat(20_000);
    let book =
        format!(r#"<workbook><sheets><sheet name="S" r:id="a"/></sheets>{names}</workbook>"#);
    let text = |text| format!(r#"<c t="str"><v>{text}</v></c>"#);
    let (unstored, empty) = ("<c><f>A1</f><v/></c>", r#"<c t="str"><f>T(1)</f><v></v></c>"#);
    let rows = [
        text("name") + &text("tickets"),
        text("Ann") + unstored,
        unstored.into(),
        text("Cy") + empty,
    ];
    let sheet = format!(
        "<worksheet><sheetData><row>{}</row></sheetData></worksheet>",
        rows.join("</row><row>")
    );
    let bytes = zipped(&[
        ("_rels/.rels", &link("officeDocument", "/data/main.xml")),
        ("data/main.xml", &book),
        ("data/_rels/main.xml.rels", &link("worksheet", "One.xml")),
        ("data/one.xml", &sheet),
    ]);
    assert_eq!(read(bytes), "Cy, 2 no_value, 3 no_value");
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
        if let Err(error) = open(&bytes) {
            prop_assert!(TableError::CODES.contains(&error.code()));
        }
    }
}
