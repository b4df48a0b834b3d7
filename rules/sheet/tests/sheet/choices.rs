//! What the user is shown about a file's columns, and what they can overrule.

use super::*;

fn choosing(header_line: Option<usize>, columns: &[(usize, Option<Field>)]) -> Choices {
    Choices { header_line, columns: columns.into() }
}

#[test]
fn each_column_that_has_text_is_listed_with_its_field() {
    let sheet =
        read_people(b"Club\nName,Phone,Town\nAda,,\nBo,,Leeds", &Choices::default()).unwrap();
    let column = |number, title: &str, example: &str, field| Column {
        number,
        title: title.into(),
        example: example.into(),
        field,
    };
    assert_eq!(sheet.header_line, 2);
    assert_eq!(
        sheet.columns,
        [column(1, "Name", "Ada", Some(Field::Name)), column(3, "Town", "Leeds", None)]
    );
}

#[test]
fn a_chosen_column_beats_the_guess_and_the_others_keep_theirs() {
    let file = b"Name,Tag,Email,Phone,Shirt,Notes\nAda King,Ace,ada@example.com,555 0101,M,Deals";
    let choices = choosing(None, &[(2, Some(Field::Name)), (4, None), (5, Some(Field::Notes))]);
    let ace = Person {
        line: 2,
        name: "Ace".into(),
        email: "ada@example.com".into(),
        notes: "Shirt: M\nNotes: Deals".into(),
        ..Person::default()
    };
    assert_eq!(read_people(file, &choices).unwrap().rows, Ok(vec![Row::Person(ace)]));
}

#[test]
fn a_file_with_unknown_titles_or_none_is_read_once_a_column_is_chosen() {
    let file = "Pelaaja;Kaupunki\nAda;Oulu\nBo;Turku".as_bytes();
    let unread = read_people(file, &Choices::default()).unwrap();
    assert_eq!((unread.header_line, unread.columns.len(), unread.rows.is_err()), (0, 2, true));
    for (header_line, count) in [(None, 3), (Some(1), 2)] {
        let sheet = read_people(file, &choosing(header_line, &[(1, Some(Field::Name))]));
        assert_eq!(sheet.unwrap().rows.unwrap().len(), count);
    }
}

#[test]
fn chosen_players_are_in_the_order_of_the_file() {
    let file = b"Team,Player 1,Player 2,Player 2 IGN\nOwls,Ada,Bo,b0b0";
    let sheet = read_teams(file, &choosing(None, &[(3, None), (4, Some(Field::Player))])).unwrap();
    let [TeamRow::Team(owls)] = &sheet.rows.unwrap()[..] else { panic!("one team") };
    assert_eq!(owls.players, ["Ada", "b0b0"]);
}

#[test]
fn a_choice_that_does_not_fit_is_refused() {
    let refusal = |number, field| {
        let choices = choosing(None, &[(number, Some(field))]);
        read_people(b"Name,Town\nAda,Leeds", &choices).unwrap_err().to_string()
    };
    assert_eq!(refusal(0, Field::Name), "There is no column 0. The file has 1 to 2.");
    assert_eq!(refusal(3, Field::Name), "There is no column 3. The file has 1 to 2.");
    assert_eq!(refusal(2, Field::Seed), "Column 2 is given a field that this list doesn't have.");
}
