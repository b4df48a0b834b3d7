mod entering;
mod importing;
mod library;
mod sharing;
mod video;
