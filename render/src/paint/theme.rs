//! Every colour, named for its use.

use super::Color;

pub const BACKGROUND: Color = Color::hex(0x0a0a0a);
pub const SURFACE: Color = Color::hex(0x111111);
pub const SURFACE_RAISED: Color = Color::hex(0x1a1a1a);
pub const BORDER: Color = Color::hex(0x222222);
pub const BORDER_STRONG: Color = Color::hex(0x333333);
pub const ACCENT: Color = Color::hex(0x2563eb);

pub const TEXT: Color = Color::hex(0xfafafa);
pub const TEXT_MUTED: Color = Color::hex(0xa3a3a3);
pub const TEXT_FAINT: Color = Color::hex(0x737373);
/// The accent, light enough to read as small text.
pub const TEXT_ACCENT: Color = Color::hex(0x60a5fa);

pub const FELT_MIDDLE: Color = Color::hex(0x14532d);
pub const FELT_EDGE: Color = Color::hex(0x0a2e1a);
pub const RAIL: Color = Color::hex(0x4a2f1b);

pub const CARD: Color = Color::hex(0xffffff);
pub const CARD_RED: Color = Color::hex(0xdc2626);
pub const CARD_BLACK: Color = Color::hex(0x171717);

pub const BET: Color = Color::hex(0x22c55e);
pub const FOLD: Color = Color::hex(0xef4444);
pub const ALL_IN: Color = Color::hex(0xf59e0b);
pub const POT: Color = Color::hex(0xfbbf24);
