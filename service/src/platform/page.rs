//! Pages of lists that grow without bound. A cursor is the key of the last row seen.

use std::fmt;
use std::str::FromStr;

use chrono::{DateTime, Datelike, Utc};

use crate::id::MalformedId;
use crate::{Error, Result};

pub const MAX_PAGE_SIZE: usize = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct PageRequest<Key> {
    pub(crate) size: usize,
    pub(crate) after: Option<Key>,
}

impl<Key: FromStr> PageRequest<Key> {
    pub fn new(first: i32, after: Option<&str>) -> Result<Self> {
        let size =
            usize::try_from(first).map_err(|_| Error::invalid("first", "must not be negative"))?;
        if size > MAX_PAGE_SIZE {
            return Err(Error::LimitExceeded(format!(
                "A page holds at most {MAX_PAGE_SIZE} items."
            )));
        }
        let after = after.map(str::parse).transpose();
        Ok(Self { size, after: after.map_err(|_| bad_cursor())? })
    }

    /// Returns a page of a list that is in memory, such as a ranking. The page starts after the
    /// cursor's item, wherever in the list that item is now.
    pub fn of_list<T: Clone>(&self, items: &[T], key: impl Fn(&T) -> Key) -> Result<Page<T>>
    where
        Key: PartialEq,
    {
        let seen = |after: &Key| items.iter().position(|item| key(item) == *after).map(|at| at + 1);
        let first = self.after.as_ref().map_or(Some(0), seen).ok_or_else(bad_cursor)?;
        Ok(self.page(items.iter().skip(first).take(self.rows_to_fetch()).cloned().collect()))
    }

    /// One row more than the page holds, which shows whether there is a next page.
    pub(crate) fn rows_to_fetch(&self) -> usize {
        self.size + 1
    }

    pub(crate) fn page<T>(&self, mut items: Vec<T>) -> Page<T> {
        let has_next = items.len() > self.size;
        items.truncate(self.size);
        Page { items, has_next, has_previous: self.after.is_some() }
    }
}

fn bad_cursor() -> Error {
    Error::invalid("after", "must be a cursor from this list")
}

#[derive(Debug, Clone)]
pub struct Page<T> {
    pub items: Vec<T>,
    pub has_next: bool,
    pub has_previous: bool,
}

impl<T> Page<T> {
    pub fn filter_map<U>(self, f: impl FnMut(T) -> Option<U>) -> Page<U> {
        let Self { items, has_next, has_previous } = self;
        Page { items: items.into_iter().filter_map(f).collect(), has_next, has_previous }
    }
}

impl<T> Default for Page<T> {
    fn default() -> Self {
        Self { items: Vec::new(), has_next: false, has_previous: false }
    }
}

/// The cursor of a list that is in order of a time, and then of id.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct TimeCursor<Id>(pub(crate) DateTime<Utc>, pub(crate) Id);

impl<Id: fmt::Display> fmt::Display for TimeCursor<Id> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0.timestamp_micros(), self.1)
    }
}

impl<Id: FromStr<Err = MalformedId>> FromStr for TimeCursor<Id> {
    type Err = MalformedId;

    fn from_str(text: &str) -> Result<Self, MalformedId> {
        let (micros, id) = text.split_once('.').ok_or(MalformedId)?;
        let time = micros.parse().ok().and_then(DateTime::from_timestamp_micros);
        let time = time.filter(|time| (1970..=9999).contains(&time.year()));
        Ok(Self(time.ok_or(MalformedId)?, id.parse()?))
    }
}
