//! One playing card: its face, its back and the turn from one to the other.

use std::f32::consts::PI;

use podium_holdem::Card;

use crate::paint::{Align, Line, Rect, Scene, theme};

/// How dark a card is when it has no part in the winning hand.
const SHADE: f32 = 0.55;

#[derive(Clone, Copy, Debug)]
pub struct Pose {
    /// From 0, face down, to 1, face up.
    pub turned: f32,
    /// From 0, at full brightness, to 1, dimmed.
    pub shaded: f32,
}

impl Pose {
    pub const FACE_UP: Self = Self { turned: 1.0, shaded: 0.0 };
}

/// Draws a card. An unknown card is always drawn face down.
pub fn draw(scene: &mut Scene, card: Option<Card>, rect: Rect, pose: Pose) {
    let turned = if card.is_some() { pose.turned } else { 0.0 };
    scene.tinted(theme::BACKGROUND, pose.shaded * SHADE, |scene| {
        scene.squeezed(rect.center().0, (turned * PI).cos().abs(), |scene| match card {
            Some(card) if turned > 0.5 => face(scene, card, rect),
            _ => back(scene, rect),
        });
    });
}

pub fn radius(rect: Rect) -> f32 {
    rect.width * 0.11
}

fn face(scene: &mut Scene, card: Card, rect: Rect) {
    let color = if card.suit().is_red() { theme::CARD_RED } else { theme::CARD_BLACK };
    let at = |down: f32| (rect.center().0, rect.y + rect.height * down);
    let rank = rect.height * 0.5;
    let pip = rect.height * 0.37;
    scene.fill(rect, radius(rect), theme::CARD);
    // A ten is narrowed to keep clear of the edges.
    scene.squeezed(rect.center().0, if card.rank() == 10 { 0.88 } else { 1.0 }, |scene| {
        let line = Line::figures(card.face(), rank);
        scene.text(line, Rect::around(at(0.28), 0.0, 0.0), Align::Center, color);
    });
    scene.suit(card.suit(), Rect::around(at(0.73), pip, pip), color);
}

fn back(scene: &mut Scene, rect: Rect) {
    let margin = (rect.width * 0.1).round();
    let line = theme::ACCENT.toward(theme::CARD, 0.35);
    scene.fill(rect, radius(rect), theme::ACCENT);
    scene.border(rect.inset(margin, margin), radius(rect) / 2.0, (margin / 4.0).round(), line);
}
