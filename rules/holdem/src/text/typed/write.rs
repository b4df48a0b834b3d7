//! Writes a hand as plain text.

use super::clauses::is_plain_name;
use crate::text::fixed_point::{has_spare_decimals, unambiguous};
use crate::{Action, Amount, Cards, Hand, ORDINALS, Play, Position, Table, Turn};

pub fn write(hand: &Hand) -> String {
    let table = hand.table();
    let mut paragraphs = vec![stakes(hand), players(table), vec!["Preflop".to_owned()]];
    for turn in hand.turns() {
        match (&turn.action, paragraphs.last_mut()) {
            (&Action::Play { seat, play }, Some(lines)) => lines.push(act(table, seat, play, turn)),
            (Action::Board(cards), _) => {
                paragraphs.push(vec![format!("{}: {}", turn.street.name(), Cards(cards).spaced())]);
            }
            (Action::Play { .. }, None) => {}
        }
    }
    paragraphs.extend([settlement(hand), result(hand)]);
    paragraphs.retain(|lines| !lines.is_empty());
    paragraphs.iter().map(|lines| lines.join("\n") + "\n").collect::<Vec<_>>().join("\n")
}

fn money(table: &Table, amount: Amount) -> String {
    unambiguous(table.unit.show(amount))
}

/// The ante that everyone pays, if they all pay the same.
fn common_ante(table: &Table) -> Option<Amount> {
    let ante = table.seats[0].ante;
    table.seats.iter().all(|seat| seat.ante == ante).then_some(ante)
}

fn stakes(hand: &Hand) -> Vec<String> {
    let table = hand.table();
    let money = |amount| money(table, amount);
    let lines = [
        Some(format!("Blinds {}/{}", money(table.small_blind()), money(table.big_blind()))),
        common_ante(table).filter(|&ante| ante > 0).map(|ante| format!("Ante {}", money(ante))),
        (table.dead_antes && !table.has_lone_ante()).then(|| "Dead antes".to_owned()),
        table.any_raise.then(|| "Any raise allowed".to_owned()),
        table.seat_of(Position::Sb).is_none().then(|| "No small blind".to_owned()),
        (table.min_bet != table.big_blind()).then(|| format!("Least bet {}", money(table.min_bet))),
        has_spare_decimals(hand).then(|| format!("Smallest unit {}", money(1))),
    ];
    lines.into_iter().flatten().collect()
}

fn players(table: &Table) -> Vec<String> {
    let mut lines = Vec::new();
    let mut posts = Vec::new();
    for (index, seat) in table.seats.iter().enumerate() {
        let position = seat.position;
        let name = match &seat.name {
            Some(name) if is_plain_name(name) => format!(" ({name})"),
            Some(name) => format!(" (\"{name}\")"),
            None => String::new(),
        };
        let cards = if seat.has_known_card() {
            format!(", {}", Cards(&seat.cards).spaced())
        } else {
            String::new()
        };
        lines.push(format!("{position}{name}: {}{cards}", money(table, seat.stack)));
        let forced = [
            ("posts ante", if common_ante(table).is_none() { seat.ante } else { 0 }),
            ("straddles to", if table.is_straddle(index) { seat.blind } else { 0 }),
            ("posts", seat.post),
        ];
        let forced = forced.into_iter().filter(|it| it.1 > 0);
        posts.extend(
            forced.map(|(what, amount)| format!("{position} {what} {}", money(table, amount))),
        );
    }
    lines.extend(table.hero.map(|hero| format!("Hero: {}", table.seats[hero].position)));
    lines.extend(posts);
    lines
}

fn act(table: &Table, seat: usize, play: Play, turn: &Turn) -> String {
    let did = match play {
        Play::Fold => "folds".to_owned(),
        Play::Check => "checks".to_owned(),
        Play::Call => format!("calls {}", money(table, turn.paid)),
        Play::RaiseTo(total) if turn.is_bet() => format!("bets {}", money(table, total)),
        Play::RaiseTo(total) => format!("raises to {}", money(table, total)),
        Play::Show => format!("shows {}", Cards(&table.seats[seat].cards).spaced()),
        Play::Muck => "mucks".to_owned(),
    };
    format!("{} {did}{}", table.seats[seat].position, if turn.is_all_in { " (all-in)" } else { "" })
}

fn settlement(hand: &Hand) -> Vec<String> {
    let (table, settlement) = (hand.table(), hand.settlement());
    let names = ORDINALS.iter().skip(1);
    let boards = settlement.reruns.iter().zip(names);
    let boards = boards.map(|(board, name)| format!("{name} board: {}", Cards(board).spaced()));
    let rake = (settlement.rake > 0).then(|| format!("Rake {}", money(table, settlement.rake)));
    let cash_outs = settlement.cash_outs.iter().map(|&(seat, amount)| {
        format!("{} cashes out for {}", table.seats[seat].position, money(table, amount))
    });
    let assumed: Vec<_> = hand.assumed_cards().iter().copied().map(Some).collect();
    let assumed = (!assumed.is_empty()).then(|| format!("# Assumed: {}", Cards(&assumed).spaced()));
    boards.chain(rake).chain(cash_outs).chain(assumed).collect()
}

fn result(hand: &Hand) -> Vec<String> {
    let table = hand.table();
    let awards = hand.awards().unwrap_or_default();
    let winners = hand.winnings().unwrap_or_default().into_iter().enumerate();
    let winners = winners.filter(|it| it.1 > 0 && hand.settlement().cash_out(it.0).is_none());
    let line = |(seat, won): (usize, Amount)| {
        let by_cards = awards
            .iter()
            .any(|it| it.contested && it.board == 0 && it.shares.iter().any(|it| it.0 == seat));
        let with = hand.made(seat).filter(|_| by_cards).map(|made| format!(" # with {made}"));
        format!(
            "{} wins {}{}",
            table.seats[seat].position,
            money(table, won),
            with.unwrap_or_default()
        )
    };
    winners.map(line).collect()
}
