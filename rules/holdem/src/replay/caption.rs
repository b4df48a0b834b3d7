//! The sentence under each frame.

use crate::betting::Betting;
use crate::error::list;
use crate::{Action, Amount, Award, Cards, Hand, Play, Position, Table, Turn};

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

/// The caption for an award. `pot` is the pot's index, where 0 is the main pot, and `pots` is how
/// many pots there are.
pub(super) fn award(hand: &Hand, award: &Award, pot: usize, pots: usize) -> String {
    let table = hand.table();
    let names: Vec<String> = award.shares.iter().map(|it| who(table, it.0).to_owned()).collect();
    let amount = table.unit.show(award.shares.iter().map(|it| it.1).sum());
    let prize = match (pot, pots) {
        (_, 1) => amount,
        (0, _) => format!("the main pot of {amount}"),
        (_, 2) => format!("the side pot of {amount}"),
        _ => format!("side pot {pot} of {amount}"),
    };
    let made = award.shares.first().filter(|_| award.contested).and_then(|it| hand.made(it.0));
    let with = made.map(|made| format!(" with {made}")).unwrap_or_default();
    let verb = if names.len() == 1 { "wins" } else { "split" };
    format!("{} {verb} {prize}{with}", list(&names, "and"))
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
