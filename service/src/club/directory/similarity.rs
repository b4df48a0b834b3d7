//! Finds duplicate and similar names, in time that is linear in the number of names.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use crate::platform::text;

/// The fewest letters that a name needs for a difference of one letter to count as a typo. A
/// shorter name with one letter changed is most likely a different name.
const SHORTEST_WITH_A_TYPO: usize = 7;

pub(super) enum Similarity<'a> {
    /// The name equals this earlier name, apart from case, spacing and Unicode form.
    Same(&'a str),
    /// The name differs from this earlier name only in accents, punctuation, word order, or about
    /// one letter.
    Near(&'a str),
    New,
}

#[derive(Default)]
pub(super) struct NameIndex {
    names: Vec<String>,
    by_key: HashMap<String, usize>,
    /// Maps the hash of each variant to the first name that had it.
    by_variant: HashMap<u64, u32>,
    hasher: RandomState,
}

impl NameIndex {
    /// Compares `name` with the names so far, and adds it unless it is the same as one of them.
    pub fn add(&mut self, name: &str) -> Similarity<'_> {
        let key = text::caseless(name);
        if let Some(&same) = self.by_key.get(&key) {
            return Similarity::Same(&self.names[same]);
        }
        let index = self.names.len();
        let mut near = None;
        for variant in variants(name) {
            let hash = self.hasher.hash_one(variant);
            let first = *self.by_variant.entry(hash).or_insert(index as u32) as usize;
            near = near.or((first != index).then_some(first));
        }
        self.by_key.insert(key, index);
        self.names.push(name.to_owned());
        near.map_or(Similarity::New, |near| Similarity::Near(&self.names[near]))
    }
}

/// Returns a name's variants: its letters as written, its letters with the words sorted, and for a
/// long enough name, its letters with each one left out in turn. Two names are near when they have a
/// variant in common.
pub(super) fn variants(name: &str) -> Vec<Vec<u8>> {
    let mut words = text::words(name);
    let mut letters = words.concat().into_bytes();
    letters.truncate(40);
    words.sort();
    let mut variants = vec![letters.clone(), words.concat().into_bytes()];
    if letters.len() >= SHORTEST_WITH_A_TYPO {
        let typos = (0..letters.len()).filter(|&at| letters[at].is_ascii_alphabetic());
        variants.extend(typos.map(|at| [&letters[..at], &letters[at + 1..]].concat()));
    }
    variants.retain(|variant| !variant.is_empty());
    variants
}
