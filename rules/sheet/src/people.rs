//! A list of people: which columns it has, and what makes a row a person.

use crate::header::{Aliases, Schema};
use crate::record::Record;
use crate::text::{either, join, known, one_line, with_surname};
use crate::{Error, read_table};

const NAME: Aliases = &["fullname", "name", "playername", "membername", "displayname"];
/// Beside first and last names, these hold something else, such as a number or a yes.
const LIKELY_NAME: Aliases = &["names", "player", "member"];
pub const FIRST: Aliases = &["firstname", "firstnames", "givenname", "forename", "first"];
pub const LAST: Aliases = &["lastname", "surname", "familyname"];
/// Without first names beside it, this holds something else, such as a date.
const LIKELY_LAST: Aliases = &["last"];
const NICKNAME: Aliases = &["nickname", "nick", "alias", "screenname", "handle"];
const EMAIL: Aliases = &[
    "email",
    "emailaddress",
    "mail",
    "emailhome",
    "homeemail",
    "contactemail",
    "email1",
    "email1value",
];
const PHONE: Aliases = &[
    "phone",
    "phonenumber",
    "phoneno",
    "phone#",
    "telephone",
    "telephonenumber",
    "tel",
    "contactnumber",
    "contactphone",
    "homephone",
    "phone1",
    "phone1value",
];
const MOBILE: Aliases = &["mobile", "mobilenumber", "mobilephone", "cell", "cellphone"];
const NOTES: Aliases = &["notes", "note", "comments", "comment", "remarks"];

const PEOPLE: Schema = Schema {
    columns: &[FIRST, LAST, LIKELY_LAST, NAME, LIKELY_NAME, NICKNAME, EMAIL, PHONE, MOBILE, NOTES],
    identifying: &[NAME, LIKELY_NAME, FIRST, LAST],
    example: "Name",
    retitle: |_| {},
};

/// Every field is trimmed, and empty if the file doesn't have it. The name is never empty, and only
/// the notes can have several lines.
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
    let split = match table.header.positions[..] {
        [Some(_), Some(_), ..] | [Some(_), _, Some(_), ..] => Split::FirstAndLast,
        [Some(_), ..] => Split::First,
        _ => Split::No,
    };
    Ok(table.rows.into_iter().map(|record| row(record, split)).collect())
}

/// Whether a file has columns for the parts of a name.
#[derive(Clone, Copy, PartialEq)]
enum Split {
    No,
    First,
    FirstAndLast,
}

fn row(Record { line, cells }: Record, split: Split) -> Row {
    let [first, last, likely_last, name, likely_name, nickname, email, phone, mobile, notes] =
        cells.try_into().unwrap_or_default();
    let (name, last) = match split {
        Split::FirstAndLast => (name, either(last, likely_last)),
        Split::No | Split::First => (either(name, likely_name), last),
    };
    let name = if name.is_empty() {
        join(&first, &last)
    } else if split != Split::No {
        name
    } else {
        // Beside "Surname" alone, "Name" is the first name.
        with_surname(name, &last)
    };
    if name.is_empty() {
        return Row::Bad { line, message: "The row has no name.".into() };
    }
    let fields = [name, nickname, known(email), either(known(phone), known(mobile))];
    let [name, nickname, email, phone] = fields.map(one_line);
    Row::Person(Person { line, name, nickname, email, phone, notes })
}
