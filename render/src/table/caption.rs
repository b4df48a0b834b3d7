//! The sentence under the table. Long names give way, so that what happened can always be read.

use std::cmp::Reverse;

use podium_holdem::Sitter;

use crate::paint::{Line, Paragraph, Rect};

const SIZE: f32 = 44.0;
/// The most characters of a name, and the smallest type, in the order in which they are tried.
const SQUEEZES: [(usize, f32); 4] = [(28, 30.0), (14, 28.0), (8, 22.0), (4, 22.0)];

pub fn set(caption: &str, players: &[Sitter], area: Rect) -> Paragraph {
    let squeezed = |(letters, smallest)| {
        Line::prose(&shortened(caption, players, letters), SIZE).wrapped(area, smallest)
    };
    let [gentler @ .., hardest] = SQUEEZES;
    gentler.into_iter().map(squeezed).find(|it| it.is_whole).unwrap_or_else(|| squeezed(hardest))
}

fn shortened(caption: &str, players: &[Sitter], letters: usize) -> String {
    let mut names: Vec<&str> = players.iter().filter_map(|it| it.name.as_deref()).collect();
    // One name may be part of another.
    names.sort_by_key(|name| Reverse(name.len()));
    names.into_iter().fold(caption.to_owned(), |caption, name| {
        match name.char_indices().nth(letters) {
            Some((end, _)) => caption.replacen(name, &format!("{}…", name[..end].trim_end()), 1),
            None => caption,
        }
    })
}
