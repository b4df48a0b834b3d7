//! The tables of the journal, which holds games until they are saved. It also has `revocations` and
//! `secrets` tables like the database's, for a start while the database is down.

pub mod game;
pub mod receipt;
pub mod slot;
pub mod spectator;
pub mod uptime;
