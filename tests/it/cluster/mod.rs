//! Real processes on a PostgreSQL and a Redis of their own.

mod drill;
mod orders;
mod sharing;
