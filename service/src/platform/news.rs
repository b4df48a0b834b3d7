//! How a module tells the modules above it that something has happened, without importing them.
//!
//! The lower module defines a type, such as `PlayerChanged`, and publishes a value of it during a
//! write. The followers that `wiring` lists for that type then run in the same transaction, so
//! what they store is committed with the change, and a follower that fails undoes the change.

use std::any::{Any, type_name};

use futures_util::future::BoxFuture;

use super::app::TypeMap;
use super::write::Write;
use crate::{Error, Result};

pub(crate) type Follower<News> = for<'a> fn(&'a Write<'a>, &'a News) -> BoxFuture<'a, Result<()>>;

#[derive(Default)]
pub(crate) struct Followers(TypeMap);

impl Followers {
    /// Sets the followers of one type of news, in the order in which they are to run.
    pub fn of<News: Any>(self, followers: Vec<Follower<News>>) -> Self {
        Self(self.0.with(followers))
    }
}

impl Write<'_> {
    /// Runs every follower of this type of news, inside this transaction.
    pub async fn publish<News: Any + Sync>(&self, news: &News) -> Result<()> {
        let unlisted = || Error::internal(format!("`wiring` must list {}", type_name::<News>()));
        for follower in self.app.followers.0.find::<Vec<Follower<News>>>().ok_or_else(unlisted)? {
            follower(self, news).await?;
        }
        Ok(())
    }
}
