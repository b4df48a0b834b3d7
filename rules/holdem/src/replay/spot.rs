//! The points in a replay at which equities change.

use std::ops::Range;

use super::{Frame, FrameKind, Replay, SeatStatus};
use crate::{Card, Matchup, Street};

/// A run of frames with one board, in which the same two or more known hands are still in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spot {
    pub street: Street,
    pub frames: Range<usize>,
    /// The seat of each hand in `matchup`.
    pub seats: Vec<usize>,
    pub matchup: Matchup,
}

impl Replay {
    /// The spots of this replay, in order. Finding them is cheap, whereas calling
    /// [`Matchup::equities`] on one can be slow.
    pub fn spots(&self) -> Vec<Spot> {
        let mut spots = Vec::<Spot>::new();
        for (index, frame) in self.frames.iter().enumerate() {
            let Some((seats, matchup)) = self.matchup(frame) else { continue };
            match spots.last_mut() {
                Some(last) if last.matchup == matchup => last.frames.end = index + 1,
                _ => spots.push(Spot {
                    street: frame.street,
                    frames: index..index + 1,
                    seats,
                    matchup,
                }),
            }
        }
        spots
    }

    fn matchup(&self, frame: &Frame) -> Option<(Vec<usize>, Matchup)> {
        let board = frame.board.iter().copied().collect::<Option<Vec<Card>>>()?;
        let mut seats = Vec::new();
        let mut hands = Vec::new();
        let mut dead = Vec::new();
        for (index, (seat, &cards)) in frame.seats.iter().zip(&self.cards).enumerate() {
            match (seat.status, cards) {
                (SeatStatus::Active | SeatStatus::AllIn, [Some(first), Some(second)]) => {
                    seats.push(index);
                    hands.push([first, second]);
                }
                _ => dead.extend(cards.into_iter().flatten()),
            }
        }
        let is_matchup = hands.len() > 1 && frame.kind != FrameKind::Post;
        is_matchup.then_some((seats, Matchup { hands, board, dead }))
    }
}
