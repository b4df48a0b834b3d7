//! async-graphql, with one compiled copy of the code that resolves objects and lists.
//!
//! async-graphql's own code for those is generic, so it is compiled again for each of several hundred
//! types. This crate exports all of async-graphql, and replaces that code with functions over trait objects.
//! A crate that imports it under the name `async_graphql` has the derive macros call the replacements.
//!
//! - Return a [`List`] where you would return a `Vec`.
//! - Give an interface or a union `#[graphql(crate = "async_graphql::upstream")]`. Only upstream's code can
//!   look inside one. Wrap its variants in [`Boxed`], and the schema's roots too.
//! - Documents must be those that `podium-graphql` makes, which have no directives, no repeated keys, and
//!   fragments only on interfaces and unions.

mod boxed;
mod list;
mod object;
mod wait;

pub use async_graphql as upstream;
pub use async_graphql::*;

pub use self::boxed::Boxed;
pub use self::list::List;

/// What the derive macros call.
pub mod resolver_utils {
    pub use async_graphql::resolver_utils::*;

    pub use crate::object::resolve_container;
}
