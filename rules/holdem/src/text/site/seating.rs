//! Makes a table of a record: who was dealt in, in which order, and what each had to post.

use super::{Deed, Event, Forced, Record, hints};
use crate::table::check_player_count;
use crate::{Amount, Position, Result, Seat, Table, Unit};

impl Record {
    /// The table, with fixed-point amounts, and for each of its seats the index in `players`.
    pub(super) fn table(&self) -> Result<(Table, Vec<usize>)> {
        let order = self.order();
        check_player_count(order.len())?;
        let starts_with_big_blind = self.poster(Forced::BigBlind) == Some(order[0]);
        let positions = match starts_with_big_blind && order.len() > 2 {
            true => Position::without_small_blind(order.len()),
            false => Position::usual(order.len()),
        };
        let seats = order.iter().zip(positions).map(|(&player, position)| Seat {
            name: Some(self.players[player].name.clone()),
            ..Seat::new(position, self.players[player].stack)
        });
        let mut table = Table::new(seats.collect(), 0, Unit { decimals: 0, sign: self.sign });
        table.hero = order.iter().position(|&player| Some(player) == self.hero);
        if hints::is_ours(&self.table_name) {
            let usual = Position::usual(order.len());
            table.seats.iter_mut().zip(usual).for_each(|(seat, it)| seat.position = it);
            hints::read(&mut table, &self.table_name)?;
        }
        self.post(&mut table, &order);
        Ok((table, order))
    }

    /// The players who were dealt in, from the left of the button.
    fn order(&self) -> Vec<usize> {
        let is_ours = hints::is_ours(&self.table_name);
        let is_finished =
            self.deeds().any(|it| matches!(it.1, Deed::Collect(_) | Deed::CashOut(_)));
        // In a tournament, those who sit out are dealt in and fold.
        let is_dealt_in = |&player: &usize| {
            let may_be_waiting = self.players[player].is_sitting_out || is_finished;
            is_ours || !may_be_waiting || self.deeds().any(|it| it.0 == player)
        };
        let mut order: Vec<usize> = (0..self.players.len()).filter(is_dealt_in).collect();
        let number = |&player: &usize| self.players[player].seat_number;
        order.sort_by_key(|it| (Some(number(it)) <= self.button, number(it)));

        // The blinds say more than the button does, which may be dead or missing.
        let index_of = |kind| order.iter().position(|&it| Some(it) == self.poster(kind));
        if let Some(big) = index_of(Forced::BigBlind).filter(|_| !is_ours) {
            let before = (big + order.len() - 1) % order.len();
            let is_broke = self.paid(order[before]) == self.players[order[before]].stack;
            let has_small = index_of(Forced::SmallBlind) == Some(before) || (big == 1 && is_broke);
            let first = if has_small && order.len() > 2 { before } else { big };
            order.rotate_left(first);
        }
        order
    }

    fn posts(&self) -> impl Iterator<Item = (usize, Forced, Amount)> {
        self.events.iter().filter_map(|(_, event)| match *event {
            Event::By(player, Deed::Post(kind, paid)) => Some((player, kind, paid)),
            _ => None,
        })
    }

    /// The first player to post a forced bet of this kind.
    fn poster(&self, kind: Forced) -> Option<usize> {
        self.posts().find(|it| it.1 == kind).map(|it| it.0)
    }

    /// All that a player posted.
    fn paid(&self, player: usize) -> Amount {
        self.posts().filter(|it| it.0 == player).map(|it| it.2).fold(0, Amount::saturating_add)
    }

    /// The small and the big blind that were due. They are those that were posted, unless a player
    /// had too little.
    fn blinds(&self, table: &Table, order: &[usize]) -> (Amount, Amount) {
        let posted = |position, kind| {
            let player = order[table.seat_of(position)?];
            let post = self.posts().find(|it| it.0 == player && it.1 == kind);
            Some((post.map_or(0, |it| it.2), self.paid(player) >= self.players[player].stack))
        };
        let (small, is_small_short) = posted(Position::Sb, Forced::SmallBlind).unwrap_or_default();
        let (big, is_big_short) = posted(Position::Bb, Forced::BigBlind).unwrap_or_default();
        let is_whole = |paid: Amount, is_short: bool| paid > 0 && !is_short;
        // A header can be a level ahead of the hand.
        let stakes = self.stakes.filter(|stakes| {
            (!is_whole(small, is_small_short) || small == stakes.0)
                && (!is_whole(big, is_big_short) || big == stakes.1)
        });
        let (usual_small, usual_big) = stakes.unwrap_or((big / 2, small.saturating_mul(2)));
        (
            if is_small_short { usual_small.max(small) } else { small },
            if is_whole(big, is_big_short) { big } else { usual_big.max(big) },
        )
    }

    /// Sets what each seat had to post, apart from what the table's name has set already.
    fn post(&self, table: &mut Table, order: &[usize]) {
        let (small, big) = self.blinds(table, order);
        let hinted = table.seats.clone();
        let [small_seat, big_seat] = [Position::Sb, Position::Bb].map(|it| table.seat_of(it));
        let mut antes = vec![0; order.len()];
        let mut dead = vec![0; order.len()];
        for (player, kind, paid) in self.posts() {
            let Some(index) = order.iter().position(|&it| it == player) else { continue };
            let seat = &mut table.seats[index];
            match kind {
                Forced::Ante => antes[index] = paid,
                Forced::SmallBlind if Some(index) == small_seat => {}
                Forced::BigBlind if Some(index) == big_seat => {}
                Forced::SmallBlind | Forced::Dead => dead[index] = paid,
                Forced::BigBlind | Forced::Extra => seat.post = seat.post.max(paid),
                Forced::Both => (seat.post, dead[index]) = (paid.min(big), paid - paid.min(big)),
                Forced::Straddle => (seat.blind, seat.post) = (seat.blind.max(paid), 0),
            }
        }
        for (index, due) in antes_due(table, &antes).into_iter().enumerate() {
            if hinted[index].ante == 0 {
                table.seats[index].ante = due.saturating_add(dead[index]);
            }
        }
        for (index, blind) in [(small_seat, small), (big_seat, big)] {
            let Some(seat) = index.map(|it| &mut table.seats[it]) else { continue };
            if seat.post == 0 {
                seat.blind = seat.blind.max(blind);
            }
        }
        if table.min_bet == 0 {
            table.min_bet = big;
        }
    }
}

/// Guesses the antes that were due from those that were paid. A player who paid their whole stack
/// is taken to owe the largest ante.
pub(super) fn antes_due(table: &Table, paid: &[Amount]) -> Vec<Amount> {
    let most = paid.iter().copied().max().unwrap_or_default();
    let due = |(seat, &paid): (&Seat, &Amount)| if paid == seat.stack { most } else { paid };
    table.seats.iter().zip(paid).map(due).collect()
}
