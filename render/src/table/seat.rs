//! One player: their cards, the plate with their name and stack, and their badge.

use podium_holdem::{FrameKind, ReplayPlayer, SeatStatus, Unit};

use super::badge::Badge;
use super::card::{self, Pose};
use super::layout::SeatLayout;
use super::step::{Step, Transition};
use super::{amount, middle};
use crate::paint::{Align, Line, Rect, Scene, theme};

/// The parts of a seat that don't change during the hand.
#[derive(Debug)]
pub struct Seat {
    index: usize,
    /// The seat's position in the order of dealing, from 0 to 1.
    order: f32,
    seat_layout: SeatLayout,
    name: Line,
    /// The position's label, such as "BTN". It is empty if the player has no name, because the
    /// position is then shown as the name.
    position: Line,
    is_hero: bool,
    has_button: bool,
    unit: Unit,
}

impl Seat {
    pub fn new(
        players: &[ReplayPlayer],
        index: usize,
        seat_layout: SeatLayout,
        unit: Unit,
    ) -> Self {
        let ReplayPlayer { position, ref name, is_hero } = players[index];
        let words = |text: &str, size: f32| Line::words(text, size * seat_layout.scale);
        let names = name.as_deref().into_iter().chain(is_hero.then_some("Hero"));
        let (name, position) = match names.map(|name| words(name, 30.0)).find(|it| !it.is_empty()) {
            Some(name) => (name, words(position.label(), 23.0)),
            None => (words(position.label(), 30.0), words("", 23.0)),
        };
        let room = rows(&seat_layout).0.width - position.width() - 8.0 * seat_layout.scale;
        Self {
            index,
            order: index as f32 / players.len() as f32,
            name: name.fitted(room, 25.0 * seat_layout.scale),
            position,
            seat_layout,
            is_hero,
            has_button: index + 1 == players.len(),
            unit,
        }
    }

    pub fn draw(&self, scene: &mut Scene, transition: Transition) {
        self.plate(scene, transition);
        if self.has_button {
            let disc = self.seat_layout.button;
            scene.fill(disc, disc.width, theme::CARD);
            scene.text(Line::words("D", disc.width * 0.62), disc, Align::Center, theme::CARD_BLACK);
        }
        if let (Some(badge), opacity) = transition.crossfade(|step| self.badge(step)) {
            scene.faded(opacity, |scene| badge.draw(scene, self.seat_layout.badge, self.unit));
        }
    }

    /// With side pots, the seat's share of each takes the badge's place, because it needs labels.
    fn badge(&self, step: &Step) -> Option<Badge> {
        let (seat, equities) = (&step.frame.seats[self.index], &step.equities[self.index]);
        if !step.has_side_pots || equities.is_empty() || seat.made.is_some() {
            return Badge::of(seat);
        }
        let labelled = |&(pot, share): &(usize, f64)| {
            format!("{} {}", middle::pot_name(pot, step.frame.pots.len(), false), percent(share))
        };
        let shares: Vec<_> = equities.iter().map(labelled).collect();
        Some(Badge::plain(&shares.join(" · "), theme::SURFACE, theme::TEXT_ACCENT))
    }

    /// Draws the seat's cards. They slide out from the point `dealer` when they are dealt, and back
    /// towards it when they are folded.
    pub fn draw_cards(&self, scene: &mut Scene, transition: Transition, dealer: (f32, f32)) {
        let held = |step: &Step| step.frame.seats[self.index].cards;
        let old = held(transition.before);
        let new = held(transition.after);
        let time = transition.time;
        let Some(cards) = new.or(old) else { return };
        for (nth, card) in cards.into_iter().enumerate() {
            let (away, opacity, turned) = match (old, new) {
                (None, _) if transition.after.frame.kind == FrameKind::Deal => {
                    let start = (nth as f32 + self.order) * 0.16;
                    (1.0 - time.eased(start, 0.36), time.linear(start, 0.1), time.linear(0.66, 0.3))
                }
                (None, _) => (0.0, time.linear(0.0, 0.2), time.linear(0.2, 0.35)),
                (_, None) => (0.2 * time.eased(0.0, 0.5), 1.0 - time.linear(0.05, 0.3), 1.0),
                (Some(old), _) if old[nth] != card => (0.0, 1.0, time.linear(0.1, 0.35)),
                _ => (0.0, 1.0, 1.0),
            };
            let rect =
                self.seat_layout.cards.column(nth, 2, 4.0 * self.seat_layout.scale).snapped();
            let pose = Pose { turned, shaded: transition.eased_flag(|step| step.is_dimmed(card)) };
            scene.faded(opacity, |scene| card::draw(scene, card, rect.toward(dealer, away), pose));
        }
    }

    fn plate(&self, scene: &mut Scene, transition: Transition) {
        let SeatLayout { plate, scale, .. } = self.seat_layout;
        let status = |step: &Step| step.frame.seats[self.index].status;
        let out = transition
            .eased_flag(|it| matches!(status(it), SeatStatus::Folded | SeatStatus::Mucked));
        // The highlight switches without fading, because video codecs leave a trace of a thin line
        // that fades.
        let highlighted = f32::from(transition.after.focus() == Some(self.index));
        let won = transition.eased_flag(|step| step.frame.seats[self.index].won > 0);

        let border = theme::BORDER_STRONG.toward(theme::BORDER, out);
        let border = border.toward(theme::ACCENT, highlighted).toward(theme::POT, won);
        scene.fill(plate, 14.0 * scale, theme::SURFACE_RAISED.toward(theme::SURFACE, out));
        scene.border(plate, 14.0 * scale, 2.0 + 2.0 * highlighted.max(won), border);
        scene.tinted(theme::SURFACE, out * 0.5, |scene| {
            let (upper, lower) = rows(&self.seat_layout);
            let position = if self.is_hero { theme::TEXT_ACCENT } else { theme::TEXT_MUTED };
            scene.text(self.name.clone(), upper, Align::Left, theme::TEXT);
            scene.text(self.position.clone(), upper, Align::Right, position);
            self.figures(scene, transition, lower);
        });
    }

    /// Draws the stack, and the equity beside it if there is one.
    fn figures(&self, scene: &mut Scene, transition: Transition, row: Rect) {
        let size = 31.0 * self.seat_layout.scale;
        let mut room = row.width;
        let step = transition.shown_step();
        if let (&[(_, equity)], false) = (&step.equities[self.index][..], step.has_side_pots) {
            let line = Line::figures(&percent(equity), size);
            room -= line.width() + size * 0.4;
            scene.text(line, row, Align::Right, theme::TEXT_ACCENT);
        }
        let [old, new] =
            [transition.before, transition.after].map(|step| &step.frame.seats[self.index]);
        let (line, color) = match transition.time.counted(old.stack, new.stack) {
            0 if new.status == SeatStatus::AllIn && transition.after.winners.is_empty() => {
                (Line::words("All-in", size * 0.93), theme::ALL_IN)
            }
            stack => (amount::line(self.unit, stack, size, room), theme::TEXT),
        };
        scene.text(line, row, Align::Left, color);
    }
}

/// The two rows of text on a plate.
fn rows(seat_layout: &SeatLayout) -> (Rect, Rect) {
    let inside = seat_layout.plate.inset(13.0 * seat_layout.scale, 6.0 * seat_layout.scale);
    inside.split_top(inside.height / 2.0)
}

/// Formats an equity as a percentage. Only a certain result is shown as 0% or 100%.
fn percent(share: f64) -> String {
    match (share * 100.0).round() as u8 {
        0 if share > 0.0 => "<1%".to_owned(),
        100 if share < 1.0 => ">99%".to_owned(),
        percent => format!("{percent}%"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_certainty_is_all_or_nothing() {
        assert_eq!(
            [0.0, 0.001, 0.816, 0.999, 1.0].map(percent),
            ["0%", "<1%", "82%", ">99%", "100%"]
        );
    }
}
