mod access;
mod claims;
mod events;
mod lists;
mod registration;
mod results;
mod setup;
