#![allow(clippy::unwrap_used)]

mod choices;
mod contacts;
mod export;
mod headers;
mod teams;
mod text;
mod workbooks;

use podium_sheet::*;

fn rows(file: impl AsRef<[u8]>) -> Result<Vec<Row>, Error> {
    read_people(file.as_ref(), &Choices::default())?.rows
}

fn people(file: impl AsRef<[u8]>) -> Vec<Person> {
    let person = |row| match row {
        Row::Person(person) => person,
        bad => panic!("{bad:?}"),
    };
    rows(file).unwrap().into_iter().map(person).collect()
}

fn names(file: impl AsRef<[u8]>) -> Vec<String> {
    people(file).into_iter().map(|person| person.name).collect()
}

fn refusal(file: impl AsRef<[u8]>) -> String {
    rows(file).unwrap_err().to_string()
}
