//! The tables of the journal: the SQLite file in which a server keeps its own games until they are
//! saved. It also has a copy of `revocations`, for a start while the database is down.

pub mod game;
pub mod moves;
pub mod spectator;
