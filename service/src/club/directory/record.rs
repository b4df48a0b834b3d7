//! The details that a club keeps about a person, and how they are validated and merged.

use podium_entity::directory_entry::Model;
use serde::{Deserialize, Serialize};

use crate::platform::collation::sort_key;
use crate::platform::text;
use crate::{Error, Result};

const MAX_EMAIL: usize = 254;
const MAX_PHONE: usize = 50;
const MAX_NOTES: usize = 10_000;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub name: String,
    pub nickname: Option<String>,
    pub email: Option<String>,
    pub phone: Option<String>,
    pub notes: Option<String>,
}

impl Record {
    /// Validates the record. Each field is trimmed, and a blank optional field becomes `None`.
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

    /// Fills this record's blank fields from `other`, and joins the notes. If the two have a
    /// different nickname, email or phone, the value from `other` is added to the notes.
    pub(super) fn merged(mut self, other: Self) -> Result<Self> {
        let mut notes: Vec<String> = self.notes.iter().cloned().collect();
        notes.extend(other.notes.filter(|theirs| self.notes.as_ref() != Some(theirs)));
        for (label, own, theirs) in [
            ("nickname", &mut self.nickname, other.nickname),
            ("email", &mut self.email, other.email),
            ("phone", &mut self.phone, other.phone),
        ] {
            let Some(theirs) = theirs else { continue };
            if text::caseless(own.get_or_insert_with(|| theirs.clone())) != text::caseless(&theirs)
            {
                notes.push(format!("Other {label}: {theirs}"));
            }
        }
        let notes = text::prose("notes", &notes.join("\n"), MAX_NOTES).map_err(|_| {
            Error::conflict(format!(
                "Together, their notes would be longer than {MAX_NOTES} characters. Shorten one first."
            ))
        })?;
        Ok(Self { notes, ..self })
    }

    pub(super) fn of(row: &Model) -> Self {
        let Model { name, nickname, email, phone, notes, .. } = row.clone();
        Self { name, nickname, email, phone, notes }
    }

    /// Copies the record into a row, and fills in the columns that are used for sorting and
    /// searching.
    pub(super) fn write_to(self, row: &mut Model) {
        let both = format!("{} {}", self.name, self.nickname.as_deref().unwrap_or_default());
        // O'Brien, A.J. and Mary-Jo are each found as one word, and by their parts as well.
        let mut words =
            [text::words(&both), text::words(&both.replace(text::APOSTROPHES, " "))].concat();
        words.extend(both.split_whitespace().map(|word| text::words(word).concat()));
        words.sort();
        words.dedup();
        row.sort_name = text::words(&self.name).join(" ");
        row.search_words = words.join(" ");
        row.sort_key = sort_key(&row.sort_name);
        Self {
            name: row.name,
            nickname: row.nickname,
            email: row.email,
            phone: row.phone,
            notes: row.notes,
        } = self;
    }
}
