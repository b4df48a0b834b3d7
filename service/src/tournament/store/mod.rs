//! Reading tournaments from the database, caching them, and saving what has changed.

pub(crate) mod cache;
pub(crate) mod find;
pub(crate) mod list;
pub(crate) mod load;
pub(crate) mod save;
