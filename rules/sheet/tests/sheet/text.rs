use super::*;

const LIST: &str = "name,notes\nÉmile Noël,\"€5, \"\"soon\"\";\nor not\"\nAda,\n";

#[test]
fn every_delimiter_and_line_end_gives_the_same_people() {
    let clean = people(LIST);
    assert_eq!((clean[0].notes.as_str(), clean[1].line), ("€5, \"soon\";\nor not", 4));
    for delimiter in [",", ";", "\t", "|"] {
        for end in ["\n", "\r\n", "\r"] {
            let file = LIST.replace(',', delimiter).replace(&format!("5{delimiter}"), "5,");
            assert_eq!(people(file.replace('\n', end)), clean, "{delimiter:?} {end:?}");
        }
    }
}

#[test]
fn every_encoding_gives_the_same_people() {
    let marked = format!("\u{FEFF}{LIST}");
    assert_eq!(people(&marked), people(LIST));
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let file: Vec<_> = marked.encode_utf16().flat_map(order).collect();
        assert_eq!(people(file), people(LIST));
    }
}

#[test]
fn a_file_in_a_windows_code_page_keeps_its_letters() {
    use encoding_rs::{SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253};
    for (encoding, expected) in [
        (WINDOWS_1250, ["Stanisław Jabłoński", "Bożena Kędzierska", "Przemysław Gołąb"]),
        (WINDOWS_1250, ["Jiří Dvořák", "Růžena Černá", "Zdeněk Šťastný"]),
        (WINDOWS_1251, ["Мария Кузнецова", "Пётр Морозов", "Юлия Новикова"]),
        (WINDOWS_1252, ["Émile Noël", "Jürgen Weiß", "Begoña Muñoz"]),
        (WINDOWS_1253, ["Γιώργος Παππάς", "Ελένη Νικολάου", "Μαρία Οικονόμου"]),
        (SHIFT_JIS, ["山田 さくら", "佐藤 ひろし", "鈴木 花子"]),
    ] {
        let text = format!("Name\r\n{}", expected.join("\r\n"));
        assert_eq!(names(encoding.encode(&text).0), expected);
    }
}

#[test]
fn text_that_contradicts_its_byte_order_mark_is_refused() {
    assert!(refusal(b"\xEF\xBB\xBFname\nAndr\xE9\n").contains("damaged"));
}

#[test]
fn spaces_around_cells_are_dropped_even_outside_quotes() {
    let ada = &people(" name , notes , phone\n Ada , \"a, b\" , 007 ")[0];
    assert_eq!([&ada.name, &ada.notes, &ada.phone], ["Ada", "a, b", "007"]);
}

#[test]
fn what_copying_and_pasting_leaves_behind_is_cleaned_away() {
    assert_eq!(names("```csv\nname\nE\u{301}mile\u{A0}Noël\0\n```\n"), ["Émile Noël"]);
}

#[test]
fn a_list_of_one_column_keeps_its_commas() {
    assert_eq!(names("name\nLovelace, Ada\n\"Noël, Émile\""), ["Lovelace, Ada", "Noël, Émile"]);
}

#[test]
fn a_row_without_a_name_is_bad_on_the_line_that_an_editor_shows() {
    let rows = rows(b"\r\nClub\r\nname,nick\r\n\r\n,\r\n\r\n,Ghost\r\nAda").unwrap();
    assert!(matches!(rows[..], [Row::Bad { line: 7, .. }, Row::Person(Person { line: 8, .. })]));
}

#[test]
fn an_unclosed_quote_is_refused_with_its_line() {
    for file in ["name,notes\nAda,\"oops\nBo,\n", "name,notes\nAda,\"oops\nBo,\"a, b\"\n"] {
        assert_eq!(refusal(file), "A quotation mark on line 2 is never closed.");
    }
    assert_eq!(names("name\nAda \"Ace Lovelace\nBo"), ["Ada \"Ace Lovelace", "Bo"]);
}

#[test]
fn a_file_that_cannot_be_understood_is_refused_with_the_cause() {
    assert!(refusal("").contains("empty"));
    assert!(refusal("email\nada@example.com").contains("\"Name\" column"));
    assert!(refusal(b"GIF89a\0\0\x01\x02").contains("neither CSV"));
    assert!(refusal(b"\xD0\xCF\x11\xE0").contains(".xls"));
}

#[test]
fn one_row_past_the_limit_is_refused() {
    let full = format!("name\n{}", "Ada\n\n".repeat(MAX_ROWS));
    assert_eq!(people(&full).len(), MAX_ROWS);
    assert_eq!(rows(full + "Bo"), Err(Error::TooManyRows));
}
