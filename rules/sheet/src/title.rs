//! Works out what a column's title means, whether it is a program's label or a form's question.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::Field;
use crate::record::Record;
use crate::table::Table;

/// Only this many characters of a title are looked at.
const MAX_TITLE: usize = 200;

/// The filler words that turn a title into a question, as in "What is the name of your team?".
const FILLERS: [&str; 18] = [
    "what", "whats", "who", "is", "are", "your", "the", "of", "all", "please", "enter", "provide",
    "list", "tell", "us", "here", "optional", "required",
];

/// Matches the parts of a title to ignore: a question's number, remarks in brackets, and anything
/// after a question mark or on a later line.
static REMARKS: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(?s)^q?\d+ ?[.):]|\(.*?\)|\[.*?\]|[?\n].*"));

/// The meanings that a title can have in one kind of list. Where several columns could give a
/// field, the title that sorts first is preferred.
///
/// Titles are matched in lower case, without spaces or punctuation: "E-mail 2" is `email2`.
pub trait Title: Copy + Ord {
    /// The fields that a column can hold. The first is suggested to the user when there is no
    /// header.
    const FIELDS: &'static [Field];

    fn parse(title: &str) -> Option<Self>;

    /// Whether a title should be ignored even though it starts like a known one, as "Name
    /// (guardian)" does.
    fn is_unrelated(title: &str) -> bool;

    /// How strongly this title suggests that its row is the header. It is `None` unless the column
    /// holds names.
    fn certainty(self) -> Option<Certainty>;

    /// Chooses the columns to read and the field of each, best first, from the recognised titles.
    fn guess(titles: &[TitledColumn<Self>], table: &Table) -> Vec<(usize, Field)>;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// The text could equally be a heading above the list, or a name in the list.
    Vague,
    /// The title matched only after words were left out, so it could be data: "The Squad" may be a
    /// team's name.
    Reworded,
    Sure,
}

/// A column whose title was recognised. Better matches sort first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct TitledColumn<T> {
    pub title: T,
    /// How much the title was changed to match: 0 for not at all, 1 for dropping filler words, and
    /// 2 for dropping its remarks as well.
    pub rewording: usize,
    pub column: usize,
}

/// The cells of a row that are known titles, best first.
pub fn recognise_titles<T: Title>(row: &Record) -> Vec<TitledColumn<T>> {
    // Microsoft Forms follows "Completion time" with the email and name of whoever was signed in.
    let completed = row.cells().find(|(_, text)| text.eq_ignore_ascii_case("completion time"));
    let titled = row.cells().filter_map(|(column, text)| {
        let text: String = text.chars().take(MAX_TITLE).flat_map(char::to_lowercase).collect();
        let mut plain = simplify(&text, &[]);
        let is_respondent = completed.is_some_and(|(at, _)| (at..=at + 2).contains(&column));
        if is_respondent && ["email", "name"].contains(&plain.as_str()) {
            plain.insert_str(0, "respondent");
        }
        if T::is_unrelated(&plain) {
            return None;
        }
        let bare = REMARKS.replace_all(&text, " ");
        let wordings = [plain, simplify(&text, &FILLERS), simplify(&bare, &FILLERS)];
        wordings.iter().enumerate().find_map(|(rewording, wording)| {
            Some(TitledColumn { title: T::parse(wording)?, rewording, column })
        })
    });
    let mut titled: Vec<_> = titled.collect();
    titled.sort();
    titled
}

/// Lower-cases a title, and removes spaces, punctuation and the words in `without`. Delimiters are
/// kept, so that a row split on the wrong delimiter isn't taken for a header. `#` is kept because
/// "Player #" doesn't mean "Player".
pub fn simplify(title: &str, without: &[&str]) -> String {
    let title = title.to_lowercase().replace('’', "'").replace("'s", "");
    let words = title.split(|c: char| !c.is_alphanumeric() && !",;\t|#".contains(c));
    words.filter(|word| !without.contains(word)).collect()
}

/// Regular expressions that each match a whole title, with the meaning of each. White space in the
/// expressions is ignored.
pub struct Patterns<T>(Vec<(T, Regex)>);

impl<T: Copy> Patterns<T> {
    pub fn new(patterns: &[(T, &str)]) -> Self {
        Self(
            patterns
                .iter()
                .map(|&(it, pattern)| (it, regex(&format!("(?x)^({pattern})$"))))
                .collect(),
        )
    }

    /// The meaning of the first pattern that matches `title`.
    pub fn find(&self, title: &str) -> Option<T> {
        self.0.iter().find(|(_, pattern)| pattern.is_match(title)).map(|&(meaning, _)| meaning)
    }
}

pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns are constants, and tests use each of them")
}
