//! A list of people: which columns it has, and what makes a row a person.

use crate::header::{Aliases, Schema};
use crate::record::Record;
use crate::{Error, read_table};

const NAME: Aliases =
    &["fullname", "name", "playername", "membername", "displayname", "names", "player", "member"];
const FIRST: Aliases = &["firstname", "firstnames", "givenname", "forename", "first"];
const LAST: Aliases = &["lastname", "surname", "familyname", "last"];
const NICKNAME: Aliases = &["nickname", "nick", "alias", "screenname", "handle"];
const EMAIL: Aliases = &["email", "emailaddress", "mail"];
const PHONE: Aliases = &[
    "phone",
    "phonenumber",
    "phoneno",
    "phone#",
    "telephone",
    "telephonenumber",
    "tel",
    "mobile",
    "mobilenumber",
    "mobilephone",
    "cell",
    "cellphone",
];
const NOTES: Aliases = &["notes", "note", "comments", "comment", "remarks"];

const PEOPLE: Schema = Schema {
    columns: &[NAME, FIRST, LAST, NICKNAME, EMAIL, PHONE, NOTES],
    identifying: &[NAME, FIRST, LAST],
    example: "Name",
};

/// Every field is trimmed, and empty if the file doesn't have it. The name is never empty.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Person {
    /// Where the row starts, counting from 1 as an editor or spreadsheet shows it.
    pub line: usize,
    pub name: String,
    pub nickname: String,
    pub email: String,
    pub phone: String,
    pub notes: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Row {
    Person(Person),
    Bad { line: usize, message: String },
}

/// Reads the rows of a CSV or xlsx file in order, passing over titles and blank rows.
pub fn read_people(bytes: &[u8]) -> Result<Vec<Row>, Error> {
    let table = read_table(bytes, &PEOPLE)?;
    let has_first_names = matches!(table.header.positions[..], [_, Some(_), ..]);
    Ok(table.rows.into_iter().map(|record| row(record, has_first_names)).collect())
}

fn row(Record { line, cells }: Record, has_first_names: bool) -> Row {
    let [name, first, last, nickname, email, phone, notes] = cells.try_into().unwrap_or_default();
    let name = if name.is_empty() {
        join(&first, &last)
    } else if has_first_names || has_words(&name, &last) {
        name
    } else {
        // Beside "Surname" alone, "Name" is the first name.
        join(&name, &last)
    };
    if name.is_empty() {
        return Row::Bad { line, message: "The row has no name.".into() };
    }
    Row::Person(Person { line, name, nickname, email, phone, notes })
}

fn join(first: &str, last: &str) -> String {
    format!("{first} {last}").trim().to_owned()
}

fn has_words(name: &str, words: &str) -> bool {
    let spaced = |text: &str| format!(" {} ", text.to_lowercase().replace(',', " "));
    words.is_empty() || spaced(name).contains(&spaced(words))
}
