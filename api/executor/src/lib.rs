//! A replacement for the part of async-graphql that resolves objects and lists. It shortens
//! the build, and counts what an execution really does.
//!
//! async-graphql's code for objects and lists is generic, so it is compiled again for each of the
//! schema's several hundred types. This crate re-exports all of async-graphql, and replaces that
//! code with functions over trait objects, which are compiled once. When a crate imports this one
//! under the name `async_graphql`, the derive macros call the replacements.
//!
//! `object` resolves an object's fields, `list` resolves a list's items, and `wait` holds the code
//! that both use to await their values. `slice` counts the work and the memory, for the engine's
//! limits.
//!
//! # Adding a type to the schema
//!
//! This crate does not change when the schema grows, but new types must follow these rules:
//!
//! - Return a [`List`] where you would return a `Vec`.
//! - Give an interface or a union `#[graphql(crate = "async_graphql::upstream")]`, because only the
//!   original code can resolve fragments. Wrap its variants in [`Boxed`].
//! - Wrap the schema's root objects in [`Boxed`] too.
//!
//! The replacements only run documents that `podium-graphql` has prepared. Those have no
//! directives but for a field's weight, no repeated response keys, and fragments only on interfaces and unions.

mod boxed;
mod list;
mod object;
pub mod slice;
mod wait;

pub use async_graphql as upstream;
pub use async_graphql::*;

pub use self::boxed::Boxed;
pub use self::list::List;

/// async-graphql's module of this name, which the derive macros call, with `resolve_container`
/// replaced.
pub mod resolver_utils {
    pub use async_graphql::resolver_utils::*;

    pub use crate::object::resolve_container;
}
