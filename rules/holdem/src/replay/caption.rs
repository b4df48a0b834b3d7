//! The sentence under each frame.

use crate::betting::Betting;
use crate::error::list;
use crate::{
    Action, Amount, Award, Card, Cards, Hand, ORDINALS, Play, Position, Street, Table, Turn,
};

/// What a caption calls a player: their name, or else "Hero" or their position.
fn who(table: &Table, seat: usize) -> &str {
    let is_nameless_hero = table.hero == Some(seat) && table.seats[seat].name.is_none();
    if is_nameless_hero { "Hero" } else { table.seats[seat].label() }
}

pub(super) fn summary(table: &Table) -> String {
    let mut parts = vec![match table.seats.len() {
        2 => "Heads-up".to_owned(),
        count => format!("{count} players"),
    }];
    if let Some(hero) = table.hero.map(|seat| &table.seats[seat]) {
        let place = if hero.position == Position::Btn { "on" } else { "in" };
        parts.push(format!("Hero {place} the {}", hero.position));
        parts.extend(hero.stack.checked_div(table.big_blind()).map(|depth| format!("{depth} BB")));
    }
    parts.join(" · ")
}

pub(super) fn posts(table: &Table, betting: &Betting) -> String {
    let show = |amount| table.unit.show(amount);
    let mut parts = vec![format!("Blinds {}", table.stakes())];
    let ante = table.seats.iter().map(|seat| seat.ante).max().filter(|&ante| ante > 0);
    parts.extend(ante.map(|ante| format!("ante {}", show(ante))));
    let straddlers = (0..table.seats.len()).filter(|&seat| table.is_straddle(seat));
    parts.extend(straddlers.map(|seat| format!("straddle {}", show(betting.seats[seat].bet))));
    parts.join(", ")
}

/// The caption for the deal. `face_up` is the hero's seat, if the hero's cards are visible from the
/// start.
pub(super) fn deal(table: &Table, face_up: Option<usize>) -> String {
    match face_up {
        Some(hero) => {
            format!("{} is dealt {:#}", who(table, hero), Cards(&table.seats[hero].cards))
        }
        None => "The cards are dealt".to_owned(),
    }
}

pub(super) fn turn(table: &Table, turn: &Turn) -> String {
    let (seat, play) = match turn.action {
        Action::Board(ref cards) => return format!("{}: {:#}", turn.street.name(), Cards(cards)),
        Action::Play { seat, play } => (seat, play),
    };
    let show = |amount| table.unit.show(amount);
    let did = match play {
        Play::Fold => "folds".to_owned(),
        Play::Check => "checks".to_owned(),
        Play::Call => format!("calls {}", show(turn.paid)),
        Play::RaiseTo(total) if turn.is_bet() => format!("bets {}", show(total)),
        Play::RaiseTo(total) => format!("raises to {}", show(total)),
        Play::Show => format!("shows {:#}", Cards(&table.seats[seat].cards)),
        Play::Muck => "mucks".to_owned(),
    };
    format!("{} {did}{}", who(table, seat), if turn.is_all_in { " and is all-in" } else { "" })
}

pub(super) fn returned(table: &Table, seat: usize, amount: Amount) -> String {
    format!("{} is returned to {}", table.unit.show(amount), who(table, seat))
}

/// The caption for cards that are turned face up without a show action.
pub(super) fn turned_up(table: &Table, seats: &[usize], verb: &str) -> String {
    let has = |&seat: &usize| {
        format!("{} {verb} {:#}", who(table, seat), Cards(&table.seats[seat].cards))
    };
    match seats.len() {
        ..=2 => seats.iter().map(has).collect::<Vec<_>>().join(", "),
        _ => "The cards are turned over".to_owned(),
    }
}

pub(super) fn rerun(board: usize, street: Street, cards: &[Option<Card>]) -> String {
    format!("{} {}: {:#}", ORDINALS[board], street.name().to_lowercase(), Cards(cards))
}

pub(super) fn rake(hand: &Hand) -> String {
    format!("The rake is {}", hand.table().unit.show(hand.settlement().rake))
}

pub(super) fn cash_out(hand: &Hand, seat: usize, amount: Amount) -> String {
    format!("{} cashes out for {}", who(hand.table(), seat), hand.table().unit.show(amount))
}

pub(super) fn award(hand: &Hand, award: &Award) -> String {
    let (table, settlement, pot) = (hand.table(), hand.settlement(), award.pot);
    let names: Vec<String> = award.shares.iter().map(|it| who(table, it.0).to_owned()).collect();
    let amount = table.unit.show(award.shares.iter().map(|it| it.1).sum());
    let prize = match (pot, hand.pots().len()) {
        (_, 1) => amount,
        (0, _) => format!("the main pot of {amount}"),
        (_, 2) => format!("the side pot of {amount}"),
        _ => format!("side pot {pot} of {amount}"),
    };
    let winner = award.shares.first().filter(|_| award.contested);
    let made = winner.and_then(|it| hand.made_on(it.0, award.board));
    let with = made.map(|made| format!(" with {made}")).unwrap_or_default();
    let verb = match award.shares[..] {
        [(seat, _)] if settlement.cash_out(seat).is_some() => "would have won",
        [_] => "wins",
        _ => "split",
    };
    let board = match award.contested && !settlement.reruns.is_empty() {
        true => format!("{} board: ", ORDINALS[award.board]),
        false => String::new(),
    };
    format!("{board}{} {verb} {prize}{with}", list(&names, "and"))
}

impl Turn {
    /// Whether this action puts in the first chips of its street, and so is a bet and not a raise.
    pub fn is_bet(&self) -> bool {
        self.paid > 0 && self.decision.is_some_and(|decision| decision.highest_bet == 0)
    }

    /// Describes the action in a sentence, such as "MP raises to $6".
    pub fn describe(&self, table: &Table) -> String {
        turn(table, self)
    }
}
