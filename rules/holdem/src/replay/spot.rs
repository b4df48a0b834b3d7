//! The points in a replay at which equities change.

use std::ops::Range;

use super::{Frame, FrameKind, Replay, SeatStatus};
use crate::{Card, Matchup, Street};

/// A run of frames with one board, in which the same two or more known hands play for one pot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spot {
    pub street: Street,
    pub frames: Range<usize>,
    /// The pot's index, where 0 is the main pot.
    pub pot: usize,
    /// The seat of each hand in `matchup`.
    pub seats: Vec<usize>,
    pub matchup: Matchup,
}

impl Replay {
    /// The spots of this replay, in the order of their first frames. Finding them is cheap, whereas
    /// calling [`Matchup::equities`] on one can be slow.
    pub fn spots(&self) -> Vec<Spot> {
        let mut spots = Vec::<Spot>::new();
        for (index, frame) in self.frames.iter().enumerate() {
            for pot in 0..frame.pots.len().max(1) {
                let Some((seats, matchup)) = self.matchup(frame, pot) else { continue };
                match spots.iter_mut().rfind(|it| it.pot == pot) {
                    Some(last) if last.matchup == matchup => last.frames.end = index + 1,
                    _ => {
                        let (street, frames) = (frame.street, index..index + 1);
                        spots.push(Spot { street, frames, pot, seats, matchup });
                    }
                }
            }
        }
        spots
    }

    fn matchup(&self, frame: &Frame, pot: usize) -> Option<(Vec<usize>, Matchup)> {
        // Once a hand has several boards, no one of them says what a player's share of the pot is.
        if frame.kind == FrameKind::Post
            || (!frame.reruns.is_empty() && frame.kind != FrameKind::Board)
        {
            return None;
        }
        let board = frame.reruns.last().unwrap_or(&frame.board);
        let board = board.iter().copied().collect::<Option<Vec<Card>>>()?;
        let dealt = frame.reruns.iter().flatten().chain(&frame.board).flatten();
        let mut dead: Vec<Card> = dealt.copied().filter(|it| !board.contains(it)).collect();
        let mut seats = Vec::new();
        let mut hands = Vec::new();
        for (index, (seat, &cards)) in frame.seats.iter().zip(&self.cards).enumerate() {
            let is_eligible = pot == 0 || frame.pots[pot].eligible.contains(&index);
            match (seat.status, cards) {
                (SeatStatus::Active | SeatStatus::AllIn, [Some(first), Some(second)])
                    if is_eligible =>
                {
                    seats.push(index);
                    hands.push([first, second]);
                }
                _ => dead.extend(cards.into_iter().flatten()),
            }
        }
        (hands.len() > 1).then_some((seats, Matchup { hands, board, dead }))
    }
}
