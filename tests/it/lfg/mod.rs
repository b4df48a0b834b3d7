mod chat;
mod merges;
mod queue;
mod visibility;
