mod access;
mod claims;
mod events;
mod lists;
mod results;
mod setup;
