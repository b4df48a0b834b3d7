//! What an operator does: watching a server, moving its data, and keeping it small.

mod installing;
mod lost_files;
mod moving;
mod one_server;
mod postgres;
mod pruning;
mod s3;
mod tasks;
mod watching;
