mod inbox;
mod push;
