//! A cell reads as it looks.

use rust_xlsxwriter::{Format, Formula, Workbook, Worksheet};

use super::workbooks::ods;
use super::*;

pub fn xlsx(fill: impl FnOnce(&mut Worksheet)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    fill(workbook.add_worksheet());
    workbook.save_to_buffer().unwrap()
}

#[test]
fn a_number_reads_as_its_format_shows_it() {
    let code = |code| Format::new().set_num_format(code);
    for (number, format, expected) in [
        (45_779.0, code("m-d"), "5-2"),
        (45_779.0, Format::new().set_num_format_index(14), "2025-05-02"),
        (45_779.0, code(r#"m"월" d"일""#), "5월 2일"),
        (0.385_416_666_7, code("h:mm"), "9:15"),
        (1_000_000_042.0, code("000-0000-0000"), "010-0000-0042"),
        (12.0, code(r#""B-"0000"#), "B-0012"),
        (4.0, code(r#""제"General"조""#), "제4조"),
        (4.0, code(r#""General "0"#), "General 4"),
        (30_000.0, code(r#"_-* #,##0"원"_-"#), "30,000원"),
        (202_500_000_017.0, code("@"), "202500000017"),
        (202_500_000_017.0, Format::new(), "202500000017"),
    ] {
        let bytes = xlsx(|sheet| {
            sheet.write_row(0, 0, ["name", "team"]).unwrap().write(1, 0, "Ann").unwrap();
            sheet.write_with_format(1, 1, number, &format).unwrap();
        });
        assert_eq!(read(bytes), format!("Ann/{expected}"));
    }
}

#[test]
fn tickets_are_the_number_behind_the_format() {
    let bytes = xlsx(|sheet| {
        sheet.write_column(0, 0, ["name", "Ann", "Ben", "Cy"]).unwrap();
        sheet.write(0, 1, "tickets").unwrap();
        for (row, number, code) in [(1, 3.0, r#"0" lots""#), (2, 2.4, "0"), (3, 0.0, "#")] {
            sheet.write_with_format(row, 1, number, &Format::new().set_num_format(code)).unwrap();
        }
    });
    assert_eq!(read(bytes), "Ann*3, 3 bad_tickets, 4 bad_tickets");
}

#[test]
fn a_formula_that_gives_zero_is_empty_among_words_only() {
    let zero = || Formula::new("Z9").set_result("0");
    let bytes = xlsx(|sheet| {
        sheet.write_row(0, 0, ["name", "team", "tickets"]).unwrap();
        sheet.write_column(1, 0, ["Ann", "Ben", "Cy"]).unwrap().write(1, 1, "Red").unwrap();
        for (row, column) in [(2, 1), (3, 2), (4, 0), (4, 1)] {
            sheet.write(row, column, zero()).unwrap();
        }
    });
    assert_eq!(read(bytes), "Ann/Red, Ben, 4 bad_tickets");
    let numbers = xlsx(|sheet| {
        sheet.write(0, 0, zero()).unwrap().write_column(1, 0, [1, 2]).unwrap();
    });
    assert_eq!(read(numbers), "0, 1, 2");
}

#[test]
fn an_ods_gives_its_shown_text_its_merged_blocks_and_no_empty_formulas() {
    let bytes = ods(r#"<table:table>
        <t:row><t:cell><text:p>name</text:p></t:cell><t:cell/><t:cell><text:p>team</text:p></t:cell></t:row>
        <t:row><t:cell office:value="7"><text:p>B-07</text:p></t:cell>
          <t:cell table:number-rows-spanned="2" table:number-columns-spanned="2"><text:p>Red</text:p></t:cell></t:row>
        <t:row><t:cell><text:p>Ben</text:p></t:cell></t:row>
        <t:row><t:cell table:formula="of:=Z9" office:value="0"><text:p>0</text:p></t:cell></t:row>
        </table:table>"#);
    assert_eq!(read(bytes), "B-07/Red, Ben/Red");
}

#[test]
fn a_ditto_mark_stands_for_the_cell_above_and_opens_no_quote() {
    let list = "name\tteam\nAnn\tRed\nBen\t\"\nCy\t〃\nDi\tBlue\nEd\t \" ";
    assert_eq!(read(list), "Ann/Red, Ben/Red, Cy/Red, Di/Blue, Ed/Blue");
    assert_eq!(read("name\tteam\nAnn\t\"\nBen\t\"Red\n\"\nCy"), "Ann, Ben/Red, Cy");
}

#[test]
fn wide_commas_separate_only_if_they_do_in_the_first_row() {
    for (list, expected) in [
        ("name,team,tickets\nAnn,東、西,2\nBen,北，南,1", "Ann/東、西*2, Ben/北，南"),
        ("一部、二部\nname,team\nAnn,東、西", "Ann/東、西"),
        ("忘年会\n氏名、部署\n森、東", "森/東"),
        ("Ann、Ben, Cy", "Ann, Ben, Cy"),
        ("이름\n한솔\n한보라、오가을", "한솔, 3 not_one_name"),
    ] {
        assert_eq!(read(list), expected);
    }
}
