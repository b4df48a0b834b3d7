//! The middle of the table: the pot, the board, the side pots and the name of the winning hand.

use podium_holdem::{Amount, Unit};

use super::badge::{self, Badge};
use super::card::{self, Pose};
use super::layout::Layout;
use super::step::{Change, Step};
use crate::paint::{Rect, Scene, theme};

/// The most that a row of notes takes, and the gap between two.
const ROW: f32 = 50.0;
const GAP: f32 = 6.0;
/// A side pot with less width than this has its name shortened.
const ROOMY: f32 = 215.0;

pub fn draw(scene: &mut Scene, layout: &Layout, change: Change, unit: Unit) {
    let total = change.time.counted(change.before.frame.total_pot, change.after.frame.total_pot);
    Badge::pot("Pot", total).draw(scene, layout.pot, unit);
    board(scene, layout.board, change);
    Notes::of(change.told()).draw(scene, layout.notes, unit);
}

fn board(scene: &mut Scene, area: Rect, change: Change) {
    let (dealt, time) = (change.before.frame.board.len(), change.time);
    for nth in 0..5 {
        let rect = area.column(nth, 5, area.width / 64.0).snapped();
        let slot = theme::BACKGROUND.faded(0.2);
        scene.fill(rect.inset(1.0, 1.0), card::radius(rect), slot);
        let Some(&card) = change.after.frame.board.get(nth) else { continue };
        let (arrived, turned) = match nth.checked_sub(dealt).map(|order| order as f32 * 0.09) {
            Some(delay) => (time.eased(delay, 0.25), time.linear(0.25 + delay, 0.33)),
            None => (1.0, 1.0),
        };
        let rect = rect.moved(rect.width * 0.4 * (1.0 - arrived), 0.0);
        let pose = Pose { turned, shaded: change.becoming(|step| step.passes_over(card)) };
        scene.faded(arrived, |scene| card::draw(scene, card, rect, pose));
    }
}

/// What is written under the board.
struct Notes {
    winning_hand: Option<&'static str>,
    /// The main pot first. Empty unless there is more than one.
    pots: Vec<Amount>,
}

impl Notes {
    fn of(step: &Step) -> Self {
        let pots = step.frame.pots.iter().filter(|_| step.has_side_pots);
        Self {
            winning_hand: step.winning_hand().map(|made| badge::hand_name(made.category)),
            pots: pots.map(|pot| pot.amount).collect(),
        }
    }

    fn draw(&self, scene: &mut Scene, area: Rect, unit: Unit) {
        let count = self.pots.len();
        let for_hand = usize::from(self.winning_hand.is_some());
        // Columns are narrowed only when rows would otherwise be too low to read.
        let most_rows = ((area.height / 36.0) as usize).saturating_sub(for_hand).max(1);
        let columns =
            ((area.width / ROOMY) as usize).max(count.div_ceil(most_rows)).min(count).max(1);
        let pitch =
            ((area.height + GAP) / (count.div_ceil(columns) + for_hand) as f32).min(ROW + GAP);
        let row = |nth: usize| Rect { height: pitch - GAP, ..area }.moved(0.0, pitch * nth as f32);
        if let Some(name) = self.winning_hand {
            Badge::plain(name, theme::SURFACE, theme::POT).draw(scene, row(0), unit);
        }
        let width = ((area.width + GAP) / columns as f32).min(280.0);
        for (nth, pots) in self.pots.chunks(columns).enumerate() {
            let row = row(for_hand + nth).with_width(width * pots.len() as f32 - GAP);
            for (column, &amount) in pots.iter().enumerate() {
                let name = match nth * columns + column {
                    0 => "Main".to_owned(),
                    1 if count == 2 => "Side".to_owned(),
                    side if width >= ROOMY => format!("Side {side}"),
                    side => format!("S{side}"),
                };
                Badge::pot(&name, amount).draw(scene, row.column(column, pots.len(), GAP), unit);
            }
        }
    }
}
