use super::*;

#[test]
fn text_that_looks_like_a_formula_is_guarded_and_numbers_are_not() {
    for text in ["=1", "+1", "-1", "@a", "\ta", "\ra"] {
        let file = write_csv(&["a", "b"], [[Cell::Text(text.into()), Cell::Number("-20".into())]]);
        assert_eq!(file.replace('"', ""), format!("\u{FEFF}a,b\r\n'{text},-20\r\n"));
    }
}

#[test]
fn an_export_reads_back_as_it_was_written() {
    let texts = ["=1+1", "'=1", "''-", "'t Hooft", "+44 20", "@ada", "a, \"b\"\nc"];
    let rows = texts.map(|text| ["Ada", text].map(|cell| Cell::Text(cell.into())));
    let read = people(write_csv(&["name", "notes"], rows));
    assert_eq!(read.into_iter().map(|person| person.notes).collect::<Vec<_>>(), texts);
}
