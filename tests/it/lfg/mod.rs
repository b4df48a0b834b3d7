mod chat;
mod claims;
mod merges;
mod queue;
mod visibility;
