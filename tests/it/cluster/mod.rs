//! Real processes on a PostgreSQL and a Redis of their own.

mod drill;
mod games;
mod sharing;
