//! Removes the characters from a user's text that would break the XML or the layout.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The most combining marks on one letter. Any more would pile up into the line above.
const MAX_COMBINING_MARKS: usize = 3;

/// Returns the text as one line with single spaces, and without unwanted characters.
pub fn clean(text: &str) -> String {
    let mut marks = 0;
    let kept =
        text.chars().filter(|it| it.is_whitespace() || !is_unwanted(*it)).nfc().filter(|it| {
            match it {
                // A joiner is part of the current cluster, so it doesn't reset the count.
                '\u{200c}' | '\u{200d}' => return true,
                _ if is_combining_mark(*it) => marks += 1,
                _ => marks = 0,
            }
            marks <= MAX_COMBINING_MARKS
        });
    kept.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether a character is forbidden in XML, is invisible, or changes the direction of the text
/// after it.
fn is_unwanted(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{ad}'
                | '\u{61c}'
                | '\u{200b}'
                | '\u{200e}'..='\u{200f}'
                | '\u{202a}'..='\u{202e}'
                | '\u{2060}'..='\u{206f}'
                | '\u{feff}'
                | '\u{fffe}'..='\u{ffff}'
        )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_go_and_spaces_collapse() {
        assert_eq!(clean(" A\0\u{b}\u{ffff}b\u{202e}c \n\t d "), "A bc d");
    }

    #[test]
    fn accents_are_composed_and_piles_of_them_are_cut() {
        assert_eq!(clean("Zoe\u{308}"), "Zoë");
        assert_eq!(clean(&format!("x{}", "\u{30a}".repeat(50))).chars().count(), 4);
    }

    #[test]
    fn emoji_sequences_are_kept_whole() {
        let emoji = "👩🏽‍🚀 🏳️‍🌈 1️⃣ 🇺🇦 🏴󠁧󠁢󠁳󠁣󠁴󠁿";
        assert_eq!(clean(emoji), emoji);
    }
}
