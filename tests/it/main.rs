//! What a user does, over GraphQL, against the real server and a real database.
//!
//! Each test has a database of its own: a SQLite file, or a new database on the PostgreSQL server
//! that `PODIUM_TEST_POSTGRES` names. With `PODIUM_TEST_REDIS` too, each server is a node of a cluster.

#![allow(clippy::unwrap_used)]

/// The same as the binary's, since most servers here run in this process.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

mod account;
mod admin;
mod api_key;
mod badge;
mod club;
mod cluster;
mod collation;
mod command;
mod credential;
mod deletion;
mod desk;
mod docs;
mod game;
mod hand;
mod harness;
mod notification;
mod oidc;
mod operating;
mod prediction;
mod privacy;
mod reaction;
mod recap;
mod release;
mod site;
mod tournament;
mod transport;
mod webhook;
mod worker;
