//! The steps of a video, and the transitions between them. A step is a frame of the replay,
//! together with facts that have to be worked out from the other frames.

use podium_holdem::{Card, Frame, FrameKind, Made, Replay};

use super::motion::Time;

#[derive(Debug)]
pub struct Step<'a> {
    pub index: usize,
    pub frame: &'a Frame,
    /// For each seat whose cards are face up, the index of each pot that it plays for, with its
    /// equity from 0 to 1.
    pub equities: Vec<Vec<(usize, f64)>>,
    /// The seats that took the latest pot.
    pub winners: Vec<usize>,
    /// Whether there are side pots, or were before they were awarded.
    pub has_side_pots: bool,
}

/// A point in time during the animation from one step to the next.
#[derive(Clone, Copy, Debug)]
pub struct Transition<'a> {
    pub before: &'a Step<'a>,
    pub after: &'a Step<'a>,
    pub time: Time,
}

impl<'a> Step<'a> {
    pub fn all(replay: &'a Replay, with_equities: bool) -> Vec<Self> {
        let mut steps = Vec::<Self>::with_capacity(replay.frames.len());
        for (index, frame) in replay.frames.iter().enumerate() {
            let last = steps.last();
            let winners = match last {
                Some(last) if frame.kind == FrameKind::Award => (0..frame.seats.len())
                    .filter(|&seat| frame.seats[seat].won > last.frame.seats[seat].won)
                    .collect(),
                _ => last.map(|last| last.winners.clone()).unwrap_or_default(),
            };
            let had_side_pots = !winners.is_empty() && last.is_some_and(|last| last.has_side_pots);
            let has_side_pots = frame.pots.len() > 1 || had_side_pots;
            steps.push(Self {
                index,
                frame,
                equities: vec![Vec::new(); frame.seats.len()],
                winners,
                has_side_pots,
            });
        }
        if with_equities {
            add_equities(replay, &mut steps);
        }
        steps
    }

    /// The hand that took the latest pot, if it was shown.
    pub fn winning_hand(&self) -> Option<Made> {
        self.winning_hands().next()
    }

    /// Whether to dim a card: a pot has been won by a hand that was shown, and the card is not one
    /// of a winner's best five.
    pub fn is_dimmed(&self, card: Option<Card>) -> bool {
        let plays = |made: Made| card.is_some_and(|card| made.cards.contains(&card));
        self.winning_hand().is_some() && !self.winning_hands().any(plays)
    }

    /// The seat to highlight: the one that has just acted, or else the one that acts next.
    pub fn focus(&self) -> Option<usize> {
        self.frame.actor.or(self.frame.to_act)
    }

    fn winning_hands(&self) -> impl Iterator<Item = Made> {
        self.winners.iter().filter_map(|&seat| self.frame.seats[seat].made)
    }

    fn shows_equity(&self, seat: usize) -> bool {
        self.winners.is_empty() && matches!(self.frame.seats[seat].cards, Some([Some(_), Some(_)]))
    }
}

fn add_equities(replay: &Replay, steps: &mut [Step]) {
    for spot in replay.spots() {
        let equities = std::cell::LazyCell::new(|| spot.matchup.equities());
        for step in &mut steps[spot.frames.clone()] {
            for (hand, &seat) in spot.seats.iter().enumerate() {
                if step.shows_equity(seat) {
                    step.equities[seat].push((spot.pot, equities[hand].share));
                    step.equities[seat].sort_by_key(|it| it.0);
                }
            }
        }
    }
}

impl<'a> Transition<'a> {
    /// Returns the step whose text and numbers are shown. They change only after the cards have
    /// turned over, so that they don't reveal the cards early.
    pub fn shown_step(&self) -> &'a Step<'a> {
        if self.time.0 < self.text_delay() { self.before } else { self.after }
    }

    /// Returns 1 while `test` holds for the step and 0 while it doesn't, easing between the two
    /// when the result changes.
    pub fn eased_flag(&self, test: impl Fn(&Step) -> bool) -> f32 {
        let share = self.time.eased(0.0, 0.2);
        match (test(self.before), test(self.after)) {
            (false, false) => 0.0,
            (false, true) => share,
            (true, false) => 1.0 - share,
            (true, true) => 1.0,
        }
    }

    /// Returns the value to draw and its opacity. If `read` gives different values for the two
    /// steps, the old one fades out and then the new one fades in.
    pub fn crossfade<T: PartialEq>(&self, read: impl Fn(&Step) -> T) -> (T, f32) {
        let old = read(self.before);
        let new = read(self.after);
        let leaving = 1.0 - self.time.linear(0.0, 0.1);
        match old == new {
            true => (new, 1.0),
            false if leaving > 0.0 => (old, leaving),
            false => (new, self.time.eased(self.text_delay().max(0.1), 0.2)),
        }
    }

    fn text_delay(&self) -> f32 {
        match self.after.frame.kind {
            FrameKind::Deal => 0.8,
            FrameKind::Board | FrameKind::Show => 0.6,
            _ => 0.0,
        }
    }
}
