//! The order of names in every list, which is the Unicode Collation Algorithm's root order with
//! numbers compared by their value.

use std::sync::LazyLock;

use icu_collator::options::CollatorOptions;
use icu_collator::preferences::CollationNumericOrdering;
use icu_collator::{Collator, CollatorBorrowed, CollatorPreferences};

static COLLATOR: LazyLock<CollatorBorrowed<'static>> = LazyLock::new(|| {
    let mut preferences = CollatorPreferences::default();
    preferences.numeric_ordering = Some(CollationNumericOrdering::True);
    Collator::try_new(preferences, CollatorOptions::default()).expect("the root order is built in")
});

/// Bytes that compare as their names do, in memory or in a database.
pub(crate) fn sort_key(name: &str) -> Vec<u8> {
    let mut key = Vec::new();
    let Ok(()) = COLLATOR.write_sort_key_to(name, &mut key);
    key
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_go_by_value_and_accents_and_case_only_break_ties() {
        let names =
            ["ada", "Ada", "Bo", "écart", "Łucja", "Player 2", "player 10", "zoo", "Жанна", "Юрий"];
        assert!(names.is_sorted_by_key(|name| sort_key(name)));
    }

    /// The directory stores these keys, and ICU may change them in any minor version. If this fails
    /// after an upgrade, add a migration that computes them again.
    #[test]
    fn the_keys_are_still_those_that_directories_have_stored() {
        assert_eq!(
            hex::encode(sort_key("abcdefghijklmnopqrstuvwxyz 0 42 1234567")),
            "2b2d2f31333537393b3d3f41434547494b4d4f51535557595b5d04100204102c0410840d3910659001250125"
        );
    }
}
