mod formula;
mod rating;
mod seeding;
mod table;
