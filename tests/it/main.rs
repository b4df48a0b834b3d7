//! Integration tests, which do what a user does, over GraphQL, against the real server and a real
//! database. To write one, start with the example in `harness/mod.rs`.
//!
//! Each test has a database of its own: a SQLite file, or a new database on the PostgreSQL server
//! that `PODIUM_TEST_POSTGRES` names. If `PODIUM_TEST_REDIS` is set too, each server runs as a node
//! of a cluster.

#![allow(clippy::unwrap_used)]

/// The tests use the binary's allocator, because most of their servers run in this process.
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
mod season;
mod site;
mod tournament;
mod transport;
mod webhook;
mod worker;
