//! Who plays in a tournament: its teams, their members, registration, check-in and seeds.

pub(crate) mod check_in;
pub(crate) mod claim;
pub(crate) mod departure;
pub(crate) mod import_teams;
pub(crate) mod kick;
pub(crate) mod latecomers;
pub(crate) mod lineup;
pub(crate) mod link;
pub(crate) mod members;
pub(crate) mod registration;
pub(crate) mod rename;
pub(crate) mod replace;
pub(crate) mod seeds;
pub(crate) mod teams;
pub(crate) mod typed_names;
pub(crate) mod unused_names;
