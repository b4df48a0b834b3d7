//! What the writers of the sites' formats have in common.

use super::Forced;
use crate::betting::Betting;
use crate::{Action, Amount, Card, Hand, MAX_ACTIONS, Play, Position, Street, Table};

/// One forced bet, as it was paid.
pub(super) struct Post {
    pub seat: usize,
    pub kind: Forced,
    pub amount: Amount,
    pub is_all_in: bool,
}

/// The forced bets, in the order in which sites list them.
pub(super) fn posts(table: &Table) -> Vec<Post> {
    let mut posts = Vec::new();
    for (index, (seat, state)) in table.seats.iter().zip(Betting::new(table).seats).enumerate() {
        let kind = match seat.position {
            Position::Bb => Forced::BigBlind,
            _ if table.is_straddle(index) => Forced::Straddle,
            _ if seat.blind > 0 => Forced::SmallBlind,
            _ => Forced::Extra,
        };
        let is_all_in = state.stack == 0;
        let ante_is_all_in = is_all_in && state.bet == 0;
        posts.extend([
            Post { seat: index, kind: Forced::Ante, amount: state.ante, is_all_in: ante_is_all_in },
            Post { seat: index, kind, amount: state.bet, is_all_in },
        ]);
    }
    posts.retain(|post| post.amount > 0);
    posts.sort_by_key(|post| post.kind as u8);
    posts
}

/// Whether the hand has got as far as the players showing their cards.
pub(super) fn is_at_showdown(hand: &Hand) -> bool {
    hand.betting.is_over() && (hand.board().len() == 5 || hand.awards().is_some())
}

/// The shows and mucks, with a show for each known hand that reached the showdown without one.
pub(super) fn shows_and_mucks(hand: &Hand) -> Vec<(usize, Play)> {
    let room = if is_at_showdown(hand) { MAX_ACTIONS - hand.turns().len() } else { 0 };
    let implied = hand.tabled_unshown().take(room).map(|seat| (seat, Play::Show));
    let made = hand.actions().filter_map(|action| match action {
        Action::Play { seat, play: play @ (Play::Show | Play::Muck) } => Some((seat, play)),
        _ => None,
    });
    implied.chain(made).collect()
}

/// Each street that was dealt again, with its board's index and that board as far as the street.
pub(super) fn rerun_streets(hand: &Hand) -> Vec<(usize, Street, &[Option<Card>])> {
    let mut streets = Vec::new();
    for (rerun, index) in hand.settlement().reruns.iter().zip(1..) {
        let shared = 5 - hand.new_cards(rerun).len();
        let counts = [3, 4, 5].into_iter().filter(|&count| count > shared);
        streets.extend(counts.map(|count| (index, Street::with_board(count), &rerun[..count])));
    }
    streets
}
