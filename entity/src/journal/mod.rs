//! The tables of the journal, which is the database that holds games until they are saved. The
//! journal also has `revocations` and `secrets` tables like the main database's, so that a server
//! can start while the main database is down.

pub mod game;
pub mod receipt;
pub mod slot;
pub mod spectator;
pub mod uptime;
