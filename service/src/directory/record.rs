//! What a club knows of a person, and the rules for it.

use podium_entity::directory_entry::Model;
use serde::{Deserialize, Serialize};

use crate::{Error, Result, text};

const MAX_EMAIL: usize = 254;
const MAX_PHONE: usize = 50;
const MAX_NOTES: usize = 2000;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub name: String,
    pub nickname: Option<String>,
    pub email: Option<String>,
    pub phone: Option<String>,
    pub notes: Option<String>,
}

impl Record {
    /// Trimmed, with what is blank left out.
    pub(super) fn checked(self) -> Result<Self> {
        let line = |field, value: Option<String>, max| {
            value
                .filter(|value| !value.trim().is_empty())
                .map(|value| text::line(field, &value, max))
                .transpose()
        };
        let email = line("email", self.email, MAX_EMAIL)?;
        let is_address = |email: &str| {
            email.rsplit_once('@').is_some_and(|(user, host)| !user.is_empty() && !host.is_empty())
        };
        if email.as_deref().is_some_and(|email| !is_address(email)) {
            return Err(Error::invalid("email", "must be an address such as ada@example.com"));
        }
        Ok(Self {
            name: text::name("name", &self.name)?,
            nickname: line("nickname", self.nickname, text::MAX_NAME)?,
            email,
            phone: line("phone", self.phone, MAX_PHONE)?,
            notes: text::prose("notes", &self.notes.unwrap_or_default(), MAX_NOTES)?,
        })
    }

    pub(super) fn of(row: &Model) -> Self {
        let Model { name, nickname, email, phone, notes, .. } = row.clone();
        Self { name, nickname, email, phone, notes }
    }

    /// Puts this in a row, with the forms in which it is searched.
    pub(super) fn write_to(self, row: &mut Model) {
        let both = format!("{} {}", self.name, self.nickname.as_deref().unwrap_or_default());
        // O'Brien, A.J. and Mary-Jo are each found as one word, and by their parts as well.
        let mut words =
            [text::words(&both), text::words(&both.replace(text::APOSTROPHES, " "))].concat();
        words.extend(both.split_whitespace().map(|word| text::words(word).concat()));
        words.sort();
        words.dedup();
        (row.sort_name, row.search_words) = (text::words(&self.name).join(" "), words.join(" "));
        Self {
            name: row.name,
            nickname: row.nickname,
            email: row.email,
            phone: row.phone,
            notes: row.notes,
        } = self;
    }
}
