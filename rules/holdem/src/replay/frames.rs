//! Builds a replay's frames, by playing the hand again and recording the table after each step.

use super::{Badge, BadgeKind, Frame, FrameKind, SeatFrame, SeatStatus, caption};
use crate::betting::Betting;
use crate::{Action, Amount, Award, Card, Hand, Play, Reveal, Street, Turn, Visibility, pot};

struct FrameBuilder<'a> {
    hand: &'a Hand,
    betting: Betting,
    seats: Vec<SeatDisplay>,
    reruns: Vec<Vec<Option<Card>>>,
    rake: Amount,
    /// The awards that are still to be made, once the pots are being paid.
    unpaid: Option<Vec<Award>>,
    /// The index of the board on which the players' hands are named.
    board: usize,
    frames: Vec<Frame>,
}

/// How a seat is displayed, apart from its chips.
#[derive(Clone, Copy, Default)]
struct SeatDisplay {
    face_up: bool,
    /// Whether the cards have been turned over on the table. They then stay there even if the
    /// player has folded.
    tabled: bool,
    badge: Option<Badge>,
    won: Amount,
}

/// Builds every frame. `hand` is already masked, so `visibility` only decides when the remaining
/// cards turn face up.
pub(super) fn build(hand: &Hand, visibility: Visibility) -> Vec<Frame> {
    let seats = vec![SeatDisplay::default(); hand.table().seats.len()];
    let betting = Betting::new(hand.table());
    let mut builder = FrameBuilder {
        hand,
        betting,
        seats,
        reruns: Vec::new(),
        rake: 0,
        unpaid: None,
        board: 0,
        frames: Vec::new(),
    };
    builder.post();
    builder.deal(visibility);
    for (index, turn) in hand.turns().iter().enumerate() {
        builder.take_turn(index, turn);
    }
    builder.showdown();
    builder.rerun();
    builder.award();
    builder.turn_up("had", |seat| visibility.of(hand, seat) == Reveal::End);
    builder.frames
}

impl FrameBuilder<'_> {
    fn post(&mut self) {
        let table = self.hand.table();
        for (seat, state) in self.betting.seats.iter().enumerate().filter(|it| it.1.bet > 0) {
            let kind = if table.is_straddle(seat) { BadgeKind::Straddle } else { BadgeKind::Blind };
            self.seats[seat].badge = Some(Badge { kind, amount: Some(state.bet) });
        }
        self.push_frame(FrameKind::Post, None, caption::posts(table, &self.betting));
    }

    fn deal(&mut self, visibility: Visibility) {
        let table = self.hand.table();
        for (seat, display) in self.seats.iter_mut().enumerate() {
            display.face_up = visibility.of(self.hand, seat) == Reveal::Start;
        }
        let hero =
            table.hero.filter(|&it| self.seats[it].face_up && table.seats[it].has_known_card());
        self.push_frame(FrameKind::Deal, None, caption::deal(table, hero));
        self.gather();
    }

    fn take_turn(&mut self, index: usize, turn: &Turn) {
        let (kind, actor) = match turn.action {
            Action::Board(ref cards) => {
                // When no more betting is possible, the cards are turned up before the rest of the
                // board.
                self.showdown_before(index);
                self.betting.deal(cards, self.hand.table().min_bet);
                self.seats.iter_mut().for_each(|display| display.badge = None);
                (FrameKind::Board, None)
            }
            Action::Play { seat, play } => (self.play(seat, play, turn), Some(seat)),
        };
        self.push_frame(kind, actor, caption::turn(self.hand.table(), turn)).action = Some(index);
        self.gather();
    }

    fn play(&mut self, seat: usize, play: Play, turn: &Turn) -> FrameKind {
        self.betting.play(seat, play);
        let display = &mut self.seats[seat];
        let kind = match play {
            Play::Show => {
                (display.face_up, display.tabled) = (true, true);
                return FrameKind::Show;
            }
            _ if turn.is_all_in => BadgeKind::AllIn,
            Play::Muck => BadgeKind::Muck,
            Play::Fold => BadgeKind::Fold,
            Play::Check => BadgeKind::Check,
            Play::Call => BadgeKind::Call,
            Play::RaiseTo(_) if turn.is_bet() => BadgeKind::Bet,
            Play::RaiseTo(_) => BadgeKind::Raise,
        };
        let amount = (turn.paid > 0).then_some(self.betting.seats[seat].bet);
        display.badge = Some(Badge { kind, amount });
        if play == Play::Muck { FrameKind::Muck } else { FrameKind::Bet }
    }

    fn gather(&mut self) {
        if let Some((seat, amount)) = self.betting.gather() {
            self.seats[seat].badge = None;
            let caption = caption::returned(self.hand.table(), seat, amount);
            self.push_frame(FrameKind::Return, Some(seat), caption);
        }
    }

    /// If the betting is over before action `index`, turns up the cards that are in the showdown.
    /// Leaves out players who have a show action still to come.
    fn showdown_before(&mut self, index: usize) {
        let hand = self.hand;
        let shows_later = |seat| {
            hand.turns()[index..]
                .iter()
                .any(|it| it.action == Action::Play { seat, play: Play::Show })
        };
        if self.betting.is_over() {
            self.turn_up("shows", |seat| hand.is_tabled(seat) && !shows_later(seat));
        }
    }

    fn showdown(&mut self) {
        self.showdown_before(self.hand.turns().len());
    }

    fn turn_up(&mut self, verb: &str, chosen: impl Fn(usize) -> bool) {
        let table = self.hand.table();
        let seats: Vec<usize> = (0..self.seats.len())
            .filter(|&it| !self.seats[it].tabled && table.seats[it].has_known_card() && chosen(it))
            .collect();
        if seats.is_empty() {
            return;
        }
        for &seat in &seats {
            (self.seats[seat].face_up, self.seats[seat].tabled) = (true, true);
        }
        self.push_frame(FrameKind::Show, None, caption::turned_up(table, &seats, verb));
    }

    /// Deals each later board, a street at a time.
    fn rerun(&mut self) {
        for rerun in &self.hand.settlement().reruns {
            let mut dealt = 5 - self.hand.new_cards(rerun).len();
            self.reruns.push(rerun[..dealt].to_vec());
            self.board += 1;
            while dealt < 5 {
                let street = Street::with_board(dealt + 1);
                let cards = &rerun[dealt..][..street.cards()];
                self.reruns[self.board - 1].extend(cards);
                self.push_frame(FrameKind::Board, None, caption::rerun(self.board, street, cards));
                dealt += cards.len();
            }
        }
    }

    /// Takes the rake, pays those who cashed out, and then awards each pot. The last side pot is
    /// awarded first, as at a real table.
    fn award(&mut self) {
        let (hand, settlement) = (self.hand, self.hand.settlement());
        let Some(mut awards) = hand.awards() else { return };
        awards.sort_by_key(|award| std::cmp::Reverse(award.pot));
        self.seats.iter_mut().for_each(|display| display.badge = None);
        (self.rake, self.unpaid) = (settlement.rake, Some(awards.clone()));
        if self.rake > 0 {
            self.push_frame(FrameKind::Rake, None, caption::rake(hand));
        }
        for &(seat, amount) in &settlement.cash_outs {
            self.pay(seat, amount);
            self.push_frame(FrameKind::CashOut, Some(seat), caption::cash_out(hand, seat, amount));
        }
        for (index, award) in awards.iter().enumerate() {
            let paid = award.shares.iter().filter(|it| settlement.cash_out(it.0).is_none());
            paid.for_each(|&(seat, amount)| self.pay(seat, amount));
            (self.board, self.unpaid) = (award.board, Some(awards[index + 1..].to_vec()));
            let actor = award.shares.first().filter(|_| award.shares.len() == 1).map(|it| it.0);
            self.push_frame(FrameKind::Award, actor, caption::award(hand, award));
        }
    }

    fn pay(&mut self, seat: usize, amount: Amount) {
        let display = &mut self.seats[seat];
        display.won += amount;
        display.badge = Some(Badge { kind: BadgeKind::Win, amount: Some(display.won) });
    }

    fn push_frame(&mut self, kind: FrameKind, actor: Option<usize>, caption: String) -> &mut Frame {
        let mut pots = pot::pots(&self.betting);
        if let Some(unpaid) = &self.unpaid {
            pots.truncate(unpaid.first().map_or(0, |award| award.pot + 1));
            for (index, pot) in pots.iter_mut().enumerate() {
                let awards = unpaid.iter().filter(|award| award.pot == index);
                pot.amount = awards.flat_map(|award| &award.shares).map(|it| it.1).sum();
            }
        }
        let frame = Frame {
            kind,
            street: Street::with_board(self.latest_board().len()),
            board: self.betting.board.clone(),
            reruns: self.reruns.clone(),
            rake: self.rake,
            pots,
            total_pot: self.betting.pot(),
            seats: (0..self.seats.len()).map(|seat| self.seat(seat, kind)).collect(),
            actor,
            to_act: self.betting.to_act.filter(|_| kind != FrameKind::Post),
            action: None,
            caption,
        };
        self.frames.push_mut(frame)
    }

    fn latest_board(&self) -> &[Option<Card>] {
        self.reruns.last().unwrap_or(&self.betting.board)
    }

    fn seat(&self, seat: usize, kind: FrameKind) -> SeatFrame {
        let state = &self.betting.seats[seat];
        let display = self.seats[seat];
        let status = match state {
            _ if state.folded => SeatStatus::Folded,
            _ if state.mucked.is_some() => SeatStatus::Mucked,
            _ if state.stack == 0 && display.won == 0 => SeatStatus::AllIn,
            _ => SeatStatus::Active,
        };
        let is_in = matches!(status, SeatStatus::Active | SeatStatus::AllIn);
        let has_cards = kind != FrameKind::Post && (is_in || display.tabled);
        let cards = if display.face_up { self.hand.table().seats[seat].cards } else { [None; 2] };
        let is_named = display.tabled && self.latest_board().len() == 5;
        SeatFrame {
            stack: state.stack + display.won,
            bet: state.bet,
            status,
            cards: has_cards.then_some(cards),
            badge: display.badge,
            won: display.won,
            made: if is_named { self.hand.made_on(seat, self.board) } else { None },
        }
    }
}
