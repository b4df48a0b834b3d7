mod access;
mod clock;
mod league;
mod money;
mod play;
mod races;
mod seats;
