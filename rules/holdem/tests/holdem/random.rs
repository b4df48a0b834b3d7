//! Generates legal hands of every shape from a list of random numbers.

use podium_holdem::*;
use proptest::prelude::*;

/// Names that a format could mistake for something else.
const NAMES: [&str; 14] = [
    "Wren",
    "old kite",
    "Hero",
    "Flop",
    "200",
    "As Kd",
    "o'Tern: folds",
    "(gull)",
    "x\") y",
    "#1 [\\]",
    "Žuraw 鶴",
    "Max",
    "to the",
    "PLO $5/$10",
];

struct Dice(std::vec::IntoIter<u32>);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0.next().unwrap_or(1) as usize % count
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    fn draw<T>(&mut self, from: &mut Vec<T>) -> T {
        from.swap_remove(self.below(from.len()))
    }
}

pub fn hands() -> impl Strategy<Value = Hand> {
    prop::collection::vec(any::<u32>(), 550).prop_map(|rolls| {
        let (mut dice, mut deck) = (Dice(rolls.into_iter()), Card::deck().collect());
        let mut hand = Hand::new(table(&mut dice, &mut deck)).unwrap();
        while let Some(action) = action(&hand, &mut dice, &mut deck).filter(|_| !dice.one_in(150)) {
            hand.apply(action).unwrap();
        }
        settled(hand, &mut dice, &mut deck)
    })
}

/// Sometimes runs the board again, takes a rake, and has a player cash out.
fn settled(hand: Hand, dice: &mut Dice, deck: &mut Vec<Card>) -> Hand {
    if !matches!(hand.next(), Next::Over | Next::Showdown) {
        return hand;
    }
    let mut settlement = Settlement::default();
    if hand.board().len() == 5 && hand.shared_cards() < 5 {
        for _ in 0..dice.below(3) {
            let cards: Vec<_> = (hand.shared_cards()..5).map(|_| Some(dice.draw(deck))).collect();
            settlement.reruns.push(hand.rerun_ending(&cards).unwrap());
        }
    }
    settlement.rake = if dice.one_in(3) { hand.total_pot() / 20 } else { 0 };
    if let Some(pot) = hand.pots().first().filter(|_| dice.one_in(5)) {
        settlement.cash_outs.push((dice.draw(&mut pot.eligible.clone()), 1 + pot.amount / 3));
    }
    hand.with_settlement(settlement).unwrap()
}

fn table(dice: &mut Dice, deck: &mut Vec<Card>) -> Table {
    let count = 2 + dice.below(9);
    let mut free = Position::ALL[2..].to_vec();
    let mut positions = vec![Position::Bb];
    if count == 2 || !dice.one_in(8) || count == 10 {
        positions.push(Position::Sb);
    }
    positions.extend((positions.len()..count).map(|_| dice.draw(&mut free)).collect::<Vec<_>>());

    let big_blind = [2, 5, 10, 1000][dice.below(4)];
    let (mut names, straddler) = (NAMES.to_vec(), dice.below(30));
    let players = positions.iter().enumerate().map(|(index, &position)| Player {
        position: Some(position),
        name: dice.one_in(2).then(|| dice.draw(&mut names).to_owned()),
        stack: Some(1 + dice.below([2, 8, 40, 200][index % 4] * big_blind as usize) as Amount),
        straddle: (index == straddler && position > Position::Bb).then_some(big_blind * 2),
        cards: [(); 2].map(|()| (!dice.one_in(12)).then(|| dice.draw(deck))),
    });
    let players = players.collect();
    let (ante, big_blind_ante) = [(0, 0), (0, 0), (2, 0), (0, big_blind)][dice.below(4)];
    let hero = positions.get(dice.below(12)).copied();
    let unit = Unit { decimals: dice.below(5) as u8, sign: dice.one_in(2).then_some('€') };
    let setup =
        Setup { small_blind: big_blind / 2, big_blind, ante, big_blind_ante, players, hero, unit };
    as_imported(setup.table().unwrap(), dice)
}

/// Adds what only an imported hand can have: newcomers' posts, dead blinds, dead antes, an
/// unusual minimum bet, and raises of any size.
fn as_imported(mut table: Table, dice: &mut Dice) -> Table {
    let big_blind = table.big_blind();
    for seat in &mut table.seats {
        if seat.blind < big_blind && dice.one_in(15) {
            seat.blind = 0;
        }
        if seat.blind == 0 && dice.one_in(8) {
            seat.post = [big_blind, big_blind, big_blind / 2, big_blind * 2][dice.below(4)];
        }
        if dice.one_in(20) {
            seat.ante += big_blind / 2;
        }
    }
    table.any_raise = dice.one_in(10);
    table.dead_antes |= dice.one_in(6);
    table.min_bet *= if dice.one_in(10) { 2 } else { 1 };
    table
}

fn action(hand: &Hand, dice: &mut Dice, deck: &mut Vec<Card>) -> Option<Action> {
    // A player whom a blind has put all-in may fold out of turn.
    let seat = dice.below(hand.table().seats.len());
    let is_all_in = hand.table().seats[seat].stack <= hand.table().seats[seat].blind;
    let forfeit = Action::Play { seat, play: Play::Fold };
    if is_all_in && hand.clone().apply(forfeit.clone()).is_ok() {
        return Some(forfeit);
    }
    let mut may_show = hand.may_show();
    if !may_show.is_empty() && dice.one_in(2) {
        let seat = dice.draw(&mut may_show);
        let can_show = hand.table().seats[seat].cards != [None; 2];
        return Some(Action::Play {
            seat,
            play: if can_show && !dice.one_in(5) { Play::Show } else { Play::Muck },
        });
    }
    match hand.next() {
        Next::Deal(street) => Some(Action::Board(
            (0..street.cards()).map(|_| (!dice.one_in(40)).then(|| dice.draw(deck))).collect(),
        )),
        Next::Act(Decision { seat, to_call, raise_to, .. }) => {
            let play = match (dice.below(10), raise_to) {
                (0, Some((_, most))) => Play::RaiseTo(most),
                (1 | 2, Some((least, most))) => {
                    Play::RaiseTo(most.min(least + dice.below(9) as Amount))
                }
                (3..=5, _) if to_call > 0 || dice.one_in(20) => Play::Fold,
                _ if to_call > 0 => Play::Call,
                _ => Play::Check,
            };
            Some(Action::Play { seat, play })
        }
        Next::Showdown | Next::Over => None,
    }
}
