//! The two embedded fonts, and the replacements for characters that neither font has.

use std::sync::LazyLock;

use podium_holdem::Suit;
use skrifa::{Font, GlyphId};

use crate::{Error, Result};

/// The height of a capital or a digit in both faces, in ems.
pub const CAP_HEIGHT: f32 = 0.73;

pub static INTER: &[u8] = include_bytes!("../../fonts/Inter-SemiBold.otf");

static MONO: &[u8] = include_bytes!("../../fonts/JetBrainsMono-Bold.ttf");

static FONTS: LazyLock<Option<[Font; 2]>> =
    LazyLock::new(|| Some([Font::new(INTER, 0)?, Font::new(MONO, 0)?]));

/// Returns the fonts, indexed by [`Face`].
pub fn fonts() -> Result<&'static [Font; 2]> {
    FONTS.as_ref().ok_or_else(|| Error::drawing("a built-in font can't be read"))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    /// Inter
    Words,
    /// JetBrains Mono
    Figures,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glyph {
    pub kind: GlyphKind,
    /// In ems.
    pub advance: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GlyphKind {
    Space,
    Letter(Face, GlyphId),
    /// Suits are drawn as paths, because the fonts lack them.
    Suit(Suit),
}

impl Glyph {
    pub const SPACE: Self = Self { kind: GlyphKind::Space, advance: 0.27 };

    /// Looks up a character in `face`, and falls back to the other face.
    pub fn find(character: char, face: Face) -> Option<Self> {
        if let Some(suit) = Suit::ALL.into_iter().find(|suit| suit.symbol() == character) {
            return Some(Self { kind: GlyphKind::Suit(suit), advance: 0.82 });
        }
        let fonts = fonts().ok()?;
        [face, Face::Words, Face::Figures].into_iter().find_map(|face| {
            let font = &fonts[face as usize];
            let id = font.charmap().map_unicode(character).filter(|&id| id != GlyphId::NOTDEF)?;
            let advance = font.glyph_metrics().h_advance(id) / f32::from(font.units_per_em());
            Some(Self { kind: GlyphKind::Letter(face, id), advance })
        })
    }
}

/// Replaces the characters that can't be drawn. Letters are transliterated into Latin ones, and
/// anything else is removed.
pub fn drawable(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_whitespace() || character.is_control() {
            kept.push(' ');
        } else if let Some(glyph) = Glyph::find(character, Face::Words) {
            // Drop zero-width characters, which are either invisible or pile up on one letter.
            kept.extend((glyph.advance > 0.0).then_some(character));
        } else if character.is_alphanumeric() {
            // Only letters and digits are transliterated. An emoji would become its name, which
            // would read as part of the text.
            kept.extend(deunicode::deunicode_char(character).filter(|it| !it.contains("[?]")));
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use podium_holdem::Unit;

    use super::*;

    #[test]
    fn what_the_fonts_have_is_kept() {
        let signs = String::from_iter(Unit::SIGNS);
        for text in ["Zoë Łukasz Nguyễn", "Дмитрий", "Νίκος", "A♠ K♥ · …", "<b>&amp;", &signs]
        {
            assert_eq!(drawable(text), text);
        }
    }

    #[test]
    fn other_scripts_are_spelt_in_latin_letters() {
        assert_eq!(drawable("王伟").trim(), "Wang Wei");
        assert_eq!(drawable("さくら"), "sakura");
    }

    #[test]
    fn emoji_and_invisible_marks_are_left_out() {
        assert_eq!(drawable("A🔥\u{202e}c\u{200d}e\u{301}\u{301}\u{10ffff}\n1"), "Ace 1");
    }
}
