//! The sentence under the table. Long names are shortened, so that the action itself always fits.

use std::cmp::Reverse;

use podium_holdem::ReplayPlayer;

use crate::paint::{Line, Paragraph, Rect};

const SIZE: f32 = 44.0;
/// Pairs of a maximum name length and a minimum font size, in the order in which they are tried.
const ATTEMPTS: [(usize, f32); 4] = [(28, 30.0), (14, 28.0), (8, 22.0), (4, 22.0)];

pub fn lay_out(caption: &str, players: &[ReplayPlayer], area: Rect) -> Paragraph {
    let attempt = |(letters, smallest)| {
        Line::prose(&shortened(caption, players, letters), SIZE).wrapped(area, smallest)
    };
    let [earlier @ .., last] = ATTEMPTS;
    earlier.into_iter().map(attempt).find(|it| it.is_whole).unwrap_or_else(|| attempt(last))
}

fn shortened(caption: &str, players: &[ReplayPlayer], letters: usize) -> String {
    let mut names: Vec<&str> = players.iter().filter_map(|it| it.name.as_deref()).collect();
    // Replace the longest names first, because one name may contain another.
    names.sort_by_key(|name| Reverse(name.len()));
    names.into_iter().fold(caption.to_owned(), |caption, name| {
        match name.char_indices().nth(letters) {
            Some((end, _)) => caption.replacen(name, &format!("{}…", name[..end].trim_end()), 1),
            None => caption,
        }
    })
}
