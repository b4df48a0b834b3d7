mod chat;
mod claims;
mod kicks;
mod merges;
mod queue;
mod subs;
mod visibility;
