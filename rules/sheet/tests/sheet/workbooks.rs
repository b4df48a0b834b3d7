use std::io::{Cursor, Write};

use rust_xlsxwriter::{Format, Workbook, Worksheet};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;

/// Makes a workbook with a cover sheet, and a second sheet that has a heading and a header on line
/// 3.
fn workbook(fill: impl FnOnce(&mut Worksheet)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write(0, 0, "Read me").unwrap();
    let sheet = workbook.add_worksheet();
    sheet.write(0, 0, "Members").unwrap().write_row(2, 0, ["Name", "Phone", "Notes"]).unwrap();
    fill(sheet);
    workbook.save_to_buffer().unwrap()
}

fn archive(name: &str, content: &[u8]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
    zip.write_all(content).unwrap();
    zip.finish().unwrap().into_inner()
}

#[test]
fn numbers_give_their_plain_digits_and_dates_are_readable() {
    let ada = &people(workbook(|sheet| {
        sheet.write(4, 0, " Ada ").unwrap().write(4, 1, 4.4e9).unwrap();
        let date = Format::new().set_num_format("dd/mm/yyyy");
        sheet.write_with_format(4, 2, 45_292, &date).unwrap();
    }))[0];
    assert_eq!(ada.line, 5);
    assert_eq!([&ada.name, &ada.phone, &ada.notes], ["Ada", "4400000000", "2024-01-01"]);
}

#[test]
fn without_a_known_header_the_first_sheet_that_has_text_is_offered() {
    let mut workbook = Workbook::new();
    workbook.add_worksheet();
    workbook.add_worksheet().write_row(0, 0, ["Ada", "Leeds"]).unwrap();
    let sheet = read_people(&workbook.save_to_buffer().unwrap(), &Choices::default()).unwrap();
    assert_eq!(sheet.columns.iter().map(|it| &it.example).collect::<Vec<_>>(), ["Ada", "Leeds"]);
}

#[test]
fn cells_in_the_far_corners_are_read_without_the_range_between() {
    let file = workbook(|sheet| {
        sheet.write(1_048_575, 0, "Ada").unwrap().write(1_048_575, 16_383, "stray").unwrap();
    });
    assert_eq!(people(file)[0].line, 1_048_576);
}

#[test]
fn one_long_text_shared_by_many_cells_is_too_large() {
    let file = workbook(|sheet| {
        sheet.write_column(3, 0, vec!["a".repeat(32_000).as_str(); 2_200]).unwrap();
    });
    assert!(refusal(file).contains("64 MiB of text"));
}

#[test]
fn an_archive_that_unpacks_past_a_limit_is_too_large() {
    assert!(refusal(archive("xl/sharedStrings.xml", &vec![0; 101 << 20])).contains("100 MiB"));
    assert!(refusal(archive("xl/sharedStrings.xml", &vec![b'<'; 10_000_001])).contains("cells"));
    assert!(refusal(archive("xl/workbook.xml", &vec![0; 1 << 20])).contains("128 KiB"));
}

#[test]
fn a_damaged_workbook_or_another_archive_is_unreadable() {
    let file = workbook(|_| {});
    assert!(refusal(&file[..file.len() / 2]).contains("cut short"));
    assert!(refusal(archive("letter.txt", b"Hello")).contains("not an xlsx"));
}

#[test]
fn no_changed_byte_causes_a_panic() {
    let file = workbook(|_| {});
    for at in (0..file.len()).step_by(7) {
        let mut changed = file.clone();
        changed[at] ^= 0xFF;
        let _ = rows(&changed);
    }
}
