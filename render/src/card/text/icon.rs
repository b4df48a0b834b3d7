//! Emoji and suits, which are drawn as paths so that they look the same everywhere.

use std::fmt::Write;

use podium_holdem::Suit;
use skrifa::DrawMemory;
use skrifa::font::glyph::outline::{DrawOptions, SvgSink};
use skrifa::raw::TableProvider;
use tiny_skia::PathSegment;

use super::{FaceId, Fonts};
use crate::paint::{CAP_HEIGHT, suit};

const AS_TEXT: char = '\u{fe0e}';
const AS_EMOJI: char = '\u{fe0f}';
const KEYCAP: char = '\u{20e3}';

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Icon {
    Emoji,
    /// A suit is drawn in the text's colour, because the emoji font's black suits are invisible on
    /// a dark card.
    Suit(Suit),
}

impl Icon {
    pub fn of(grapheme: &str, fonts: &Fonts) -> Option<Self> {
        let first = grapheme.chars().next().filter(|_| !grapheme.is_ascii())?;
        if let Some(suit) = Suit::ALL.into_iter().find(|suit| suit.symbol() == first) {
            return Some(Self::Suit(suit));
        }
        // Digits, arrows, ™ and similar characters are ordinary text unless a keycap or an emoji
        // selector follows them.
        let is_emoji = match first {
            ..'\u{80}' => grapheme.contains(KEYCAP),
            '\u{80}'..'\u{2300}' => grapheme.contains(AS_EMOJI),
            _ => true,
        };
        (is_emoji && fonts.face(FaceId::EMOJI)?.has(first)).then_some(Self::Emoji)
    }

    /// In ems.
    pub fn width(self) -> f32 {
        match self {
            Self::Emoji => 1.1,
            Self::Suit(_) => 0.84,
        }
    }

    /// Returns the icon as SVG, in ems, with the origin at the left end of the baseline.
    pub fn paths(self, grapheme: &str, fonts: &Fonts) -> Option<String> {
        match self {
            Self::Emoji => emoji(grapheme, fonts),
            Self::Suit(suit) => outline(suit),
        }
    }
}

/// Returns an emoji as SVG. A sequence that the font doesn't have is drawn as its first emoji.
fn emoji(grapheme: &str, fonts: &Fonts) -> Option<String> {
    let face = fonts.face(FaceId::EMOJI)?;
    // Keyboards differ in which variation selectors they insert, so try three spellings and use the
    // one that gives the fewest glyphs.
    let bare = grapheme.replace([AS_TEXT, AS_EMOJI], "");
    let spellings = [grapheme.to_owned(), qualified(&bare), bare];
    let shaped = spellings.iter().filter_map(|spelling| face.shape(spelling, 400, false));
    let glyphs = shaped.min_by_key(|glyphs| glyphs.iter().filter(|it| it.advance > 0.0).count())?;

    let font = face.font()?;
    let colr = font.tables().colr().ok()?;
    let cpal = font.tables().cpal().ok()?;
    let colours = cpal.color_records_array()?.ok()?;
    let scale = 1.0 / f32::from(font.units_per_em());
    let mut svg = format!(r#"<g transform="matrix({scale} 0 0 -{scale} .05 0)" stroke="none">"#);
    for layer in colr.v0_base_glyph(glyphs.first()?.id)? {
        let (glyph, colour) = colr.v0_layer(layer)?;
        let colour = colours.get(usize::from(colour))?;
        let mut path = SvgSink::with_precision(0);
        let outline = font.outline_glyphs().get(glyph.into())?;
        outline.draw(&DrawOptions::default(), DrawMemory::Scratch, &mut path).ok()?;
        let rgba = hex::encode([colour.red, colour.green, colour.blue, colour.alpha]);
        let colour = rgba.strip_suffix("ff").unwrap_or(&rgba);
        write!(svg, r##"<path fill="#{colour}" d="{path}"/>"##).ok()?;
    }
    Some(svg + "</g>")
}

/// Adds an emoji selector after each symbol that is older than emoji, as Unicode's fully qualified
/// sequences do.
fn qualified(bare: &str) -> String {
    let is_old = |it: char| it < '\u{2c00}' && !matches!(it, '\u{200d}' | KEYCAP) || it == '🏳';
    bare.chars().flat_map(|it| [Some(it), is_old(it).then_some(AS_EMOJI)]).flatten().collect()
}

fn outline(suit: Suit) -> Option<String> {
    let mut path = String::new();
    for segment in suit::outline(suit)?.segments() {
        let (verb, points) = match segment {
            PathSegment::MoveTo(a) => ('M', vec![a]),
            PathSegment::LineTo(a) => ('L', vec![a]),
            PathSegment::QuadTo(a, b) => ('Q', vec![a, b]),
            PathSegment::CubicTo(a, b, c) => ('C', vec![a, b, c]),
            PathSegment::Close => ('Z', vec![]),
        };
        path.push(verb);
        path.extend(points.iter().map(|point| format!("{:.3} {:.3} ", point.x, point.y)));
    }
    let side = CAP_HEIGHT;
    Some(format!(r#"<path transform="matrix({side} 0 0 {side} .06 -{side})" d="{path}"/>"#))
}
