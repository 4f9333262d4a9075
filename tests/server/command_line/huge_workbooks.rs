//! Small files that describe huge sheets, read with a cap on memory that only Linux enforces.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::harness::{BINARY, Home, Ran, fixture, run};

const TOO_LARGE: &str = "unpacks to too much";

fn list(workbook: Vec<u8>) -> Ran {
    assert!(workbook.len() < 3 << 20);
    let script = "ulimit -v 400000; exec \"$0\" list - --lang en";
    run(Home::new().command("sh").args(["-c", script, BINARY]), workbook)
}

#[track_caller]
fn assert_refused(workbook: Vec<u8>, cause: &str) {
    let ran = list(workbook);
    assert!(ran.code == 2 && ran.err.contains(cause), "{}: {}", ran.code, ran.err);
}

/// A saved workbook with one of its parts written anew.
fn with_part(workbook: &str, name: &str, text: &str) -> Vec<u8> {
    let mut saved = ZipArchive::new(std::fs::File::open(fixture(workbook)).unwrap()).unwrap();
    let replaced = saved.index_for_name(name).unwrap();
    let mut changed = ZipWriter::new(Cursor::new(Vec::new()));
    for index in (0..saved.len()).filter(|&index| index != replaced) {
        changed.raw_copy_file(saved.by_index(index).unwrap()).unwrap();
    }
    changed.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
    changed.write_all(text.as_bytes()).unwrap();
    changed.finish().unwrap().into_inner()
}

fn xlsx(cells: &str) -> Vec<u8> {
    let sheet = format!("<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>");
    with_part("lists/party.xlsx", "xl/worksheets/sheet2.xml", &sheet)
}

/// Rows of one cell each, by how often the row and the cell are repeated and by the cell's text.
fn ods(rows: &[(usize, usize, &str)]) -> Vec<u8> {
    let rows = rows.iter().map(|(rows, columns, text)| {
        format!(
            "<table:table-row table:number-rows-repeated=\"{rows}\">\
             <table:table-cell table:number-columns-repeated=\"{columns}\">\
             <text:p>{text}</text:p></table:table-cell></table:table-row>"
        )
    });
    let content = format!("<table:table>{}</table:table>", rows.collect::<String>());
    with_part("lists/party.ods", "content.xml", &content)
}

/// One sheet, whose cells all share one text.
fn xls(text_length: u16, cells: impl Iterator<Item = (u16, u16)>) -> Vec<u8> {
    let record = |kind: u16, data: &[u8]| {
        [&kind.to_le_bytes()[..], &(data.len() as u16).to_le_bytes(), data].concat()
    };
    let beginning = |section: u8| record(0x809, &[&[0, 6, section, 0][..], &[0; 12]].concat());
    let text = vec![b'a'; text_length.into()];
    let texts = [&[1, 0, 0, 0, 1, 0, 0, 0][..], &text_length.to_le_bytes(), &[0], &text].concat();
    let globals = |start: u32| {
        let sheet = [&start.to_le_bytes()[..], &[0, 0, 1, 0, b'S']].concat();
        [beginning(5), record(0x85, &sheet), record(0xfc, &texts), record(0x0a, &[])].concat()
    };
    let mut book = [globals(globals(0).len() as u32), beginning(16)].concat();
    for (row, column) in cells {
        book.extend(record(
            0xfd,
            &[&row.to_le_bytes()[..], &column.to_le_bytes(), &[0; 6]].concat(),
        ));
    }
    book.extend(record(0x0a, &[]));

    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook").unwrap().write_all(&book).unwrap();
    file.into_inner().into_inner()
}

#[test]
fn one_cell_in_the_far_corner_is_refused() {
    let corners = "<c r=\"A1\"><v>1</v></c><c r=\"XFD1048576\"><v>2</v></c>";
    assert_refused(xlsx(corners), "past row 20000");
    assert_refused(ods(&[(1, 90, "Ann"), (1_000_000, 1, ""), (1, 1, "Ben")]), "past row 20000");
    assert_refused(ods(&[(1, 16_384, "Ann")]), "past column 200");
    assert_refused(xls(3, [(0, 0), (65_535, 255)].into_iter()), TOO_LARGE);
    assert_refused(xls(3, [(0, 0), (65_535, 0)].into_iter()), "past row 20000");
}

#[test]
fn a_workbook_that_unpacks_to_too_much_is_refused() {
    let padding = " ".repeat(65 << 20);
    assert_refused(xlsx(&padding), TOO_LARGE);
}

#[test]
fn styles_that_would_fill_the_memory_are_not_read() {
    let font = format!("<fonts><font><name val=\"{}\"/></font></fonts>", "a".repeat(1 << 20));
    let uses = "<xf fontId=\"0\"/>".repeat(10_000);
    let styles = format!("<styleSheet>{font}<cellXfs>{uses}</cellXfs></styleSheet>");
    let ran = list(with_part("lists/party.xlsx", "xl/styles.xml", &styles));
    assert!(ran.out.contains("Jo Park"), "{}", ran.err);
}

#[test]
fn very_many_styles_and_formats_are_read_within_the_cap() {
    let code = "0-".repeat(60);
    let format = |id| format!("<numFmt numFmtId=\"{id}\" formatCode=\"{code}\"/>");
    let formats: String = (200..100_200).map(format).collect();
    let uses = "<xf/>".repeat(1_000_000);
    let styles =
        format!("<styleSheet><numFmts>{formats}</numFmts><cellXfs>{uses}</cellXfs></styleSheet>");
    let ran = list(with_part("lists/party.xlsx", "xl/styles.xml", &styles));
    assert!(ran.out.contains("Jo Park"), "{}", ran.err);
}

#[test]
fn a_format_of_its_own_for_every_cell_is_refused() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    for row in 0..3000 {
        let format = rust_xlsxwriter::Format::new().set_num_format(format!("\"{row}-\"0"));
        sheet.write_with_format(row, 0, 1, &format).unwrap();
    }
    assert_refused(workbook.save_to_buffer().unwrap(), TOO_LARGE);
}

#[test]
fn a_path_that_would_be_copied_for_countless_sheets_is_refused() {
    let sheets = "<sheet name=\"a\" r:id=\"rId2\"/>".repeat(300_000);
    let book = format!("<workbook><sheets>{sheets}</sheets></workbook>");
    assert_refused(with_part("lists/party.xlsx", "xl/workbook.xml", &book), TOO_LARGE);
}

#[test]
fn a_text_that_is_repeated_to_gigabytes_is_refused() {
    assert_refused(ods(&[(20_000, 200, &"a".repeat(2000))]), TOO_LARGE);
    assert_refused(
        xls(8000, (0..1000).flat_map(|row| (0..200).map(move |it| (row, it)))),
        TOO_LARGE,
    );
}
