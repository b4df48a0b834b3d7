//! What an operator does: watching a server, moving its data, and keeping it small.

mod moving;
mod pruning;
mod s3;
mod watching;
