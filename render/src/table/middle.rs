//! The middle of the table: the pot or the hand that won it, the board and the side pots.

use std::ops::RangeInclusive;

use podium_holdem::{Pot, Unit};

use super::badge::{self, Badge};
use super::card::{self, Pose};
use super::layout::Layout;
use super::step::Transition;
use crate::paint::{Rect, Scene, theme};

/// The minimum and maximum height of a row of side pots, including the gap below it.
const ROW_HEIGHT: RangeInclusive<f32> = 38.0..=56.0;
const GAP: f32 = 6.0;
/// A side pot with less width than this has its name shortened.
const FULL_NAME_WIDTH: f32 = 215.0;
const MAX_POT_WIDTH: f32 = 280.0;

pub fn draw(scene: &mut Scene, layout: &Layout, transition: Transition, unit: Unit) {
    let total = transition
        .time
        .counted(transition.before.frame.total_pot, transition.after.frame.total_pot);
    let headline = match transition.shown_step().winning_hand() {
        Some(made) => Badge::plain(badge::hand_name(made.category), theme::SURFACE, theme::POT),
        None => Badge::pot("Pot", total),
    };
    headline.draw(scene, layout.pot, unit);
    // A hand that is run more than once has a row of smaller cards for each board.
    let rows = 1 + transition.after.frame.reruns.len();
    let below = if transition.after.has_side_pots { 0.0 } else { layout.side_pots.height };
    let height = ((layout.board.height + below + GAP) / rows as f32 - GAP).min(layout.board.height);
    let first = Rect {
        height,
        ..layout.board.with_width(layout.board.width * height / layout.board.height)
    };
    for row in 0..rows {
        board(scene, first.moved(0.0, row as f32 * (height + GAP)), transition, row);
    }
    if transition.shown_step().has_side_pots {
        side_pots(scene, layout.side_pots, &transition.shown_step().frame.pots, unit);
    }
}

fn board(scene: &mut Scene, area: Rect, transition: Transition, index: usize) {
    let [before, after] = [transition.before.frame, transition.after.frame]
        .map(|frame| std::iter::once(&frame.board).chain(&frame.reruns).nth(index));
    let dealt = before.map_or(0, Vec::len);
    let time = transition.time;
    for nth in 0..5 {
        let rect = area.column(nth, 5, area.width / 64.0).snapped();
        let slot = theme::BACKGROUND.faded(0.2);
        scene.fill(rect.inset(1.0, 1.0), card::radius(rect), slot);
        let Some(&card) = after.and_then(|it| it.get(nth)) else { continue };
        let (arrived, turned) = match nth.checked_sub(dealt).map(|order| order as f32 * 0.09) {
            Some(delay) => (time.eased(delay, 0.25), time.linear(0.25 + delay, 0.33)),
            None => (1.0, 1.0),
        };
        let rect = rect.moved(rect.width * 0.4 * (1.0 - arrived), 0.0);
        let pose = Pose { turned, shaded: transition.eased_flag(|step| step.is_dimmed(card)) };
        scene.faded(arrived, |scene| card::draw(scene, card, rect, pose));
    }
}

/// Draws the pots in rows, with the main pot first.
fn side_pots(scene: &mut Scene, area: Rect, pots: &[Pot], unit: Unit) {
    // Columns are narrowed only when rows would otherwise be too low to read.
    let most_rows = ((area.height / ROW_HEIGHT.start()) as usize).max(1);
    let columns = ((area.width / FULL_NAME_WIDTH) as usize).max(pots.len().div_ceil(most_rows));
    let columns = columns.min(pots.len()).max(1);
    let height = ((area.height + GAP) / pots.len().div_ceil(columns) as f32).min(*ROW_HEIGHT.end());
    let width = ((area.width + GAP) / columns as f32).min(MAX_POT_WIDTH);
    for (row, in_row) in pots.chunks(columns).enumerate() {
        let strip = Rect { y: area.y + height * row as f32, height: height - GAP, ..area };
        let strip = strip.with_width(width * in_row.len() as f32 - GAP);
        for (column, pot) in in_row.iter().enumerate() {
            let name = pot_name(row * columns + column, pots.len(), width >= FULL_NAME_WIDTH);
            Badge::pot(&name, pot.amount).draw(
                scene,
                strip.column(column, in_row.len(), GAP),
                unit,
            );
        }
    }
}

pub fn pot_name(index: usize, pots: usize, has_room: bool) -> String {
    match index {
        0 => "Main".to_owned(),
        1 if pots == 2 => "Side".to_owned(),
        side if has_room => format!("Side {side}"),
        side => format!("S{side}"),
    }
}
