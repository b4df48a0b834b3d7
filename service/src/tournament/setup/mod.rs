//! Setting a tournament up: creating it, its settings, stages and organisers, and starting it.

pub(crate) mod create;
pub(crate) mod delete;
pub(crate) mod import;
pub(crate) mod lifecycle;
pub(crate) mod organisers;
pub(crate) mod plan;
pub(crate) mod settings;
