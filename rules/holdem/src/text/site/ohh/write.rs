//! Writes a hand as Open Hand History.

use serde_json::{Value, json};

use super::POSTS;
use crate::text::site::{hints, written};
use crate::{Action, Amount, Card, Cards, Hand, Play, Street};

const SPEC_VERSION: &str = "1.4.6";

/// Writes a hand as one JSON object. `number` is the hand number, by which a tracker tells hands
/// apart. `time` is in UTC, written as `2026-05-01T19:00:00Z`.
pub fn write(hand: &Hand, number: u64, time: &str) -> String {
    let table = hand.table();
    let players = table.seats.iter().enumerate().map(|(id, seat)| {
        let stack = money(hand, seat.stack);
        json!({ "id": id, "seat": id + 1, "name": seat.label(), "starting_stack": stack })
    });
    let least_ante = table.seats.iter().map(|seat| seat.ante).min().unwrap_or_default();
    let is_rerun = !hand.settlement().reruns.is_empty();
    let mut ohh = json!({
        "spec_version": SPEC_VERSION,
        "internal_version": SPEC_VERSION,
        "site_name": "Podium",
        "network_name": "Podium",
        "tournament": false,
        "game_number": number.to_string(),
        "start_date_utc": time,
        "table_name": hints::table_name(hand),
        "game_type": "Holdem",
        "bet_limit": { "bet_type": "NL", "bet_cap": 0 },
        "table_size": table.seats.len(),
        "currency": table.unit.code().unwrap_or("XSC"),
        "dealer_seat": table.seats.len(),
        "small_blind_amount": money(hand, table.small_blind()),
        "big_blind_amount": money(hand, table.big_blind()),
        "ante_amount": money(hand, least_ante),
        "flags": Vec::from_iter(is_rerun.then_some("Run_It_Twice")),
        "players": Vec::from_iter(players),
        "rounds": rounds(hand),
        "pots": pots(hand),
    });
    if let Some(hero) = table.hero {
        ohh["hero_player_id"] = hero.into();
    }
    format!("{:#}\n", json!({ "ohh": ohh }))
}

fn money(hand: &Hand, amount: Amount) -> Value {
    hand.table().unit.plain(amount).parse().unwrap_or_default()
}

fn card_list(cards: &[Option<Card>]) -> Value {
    cards.chunks(1).map(|card| Cards(card).to_string()).collect()
}

fn rounds(hand: &Hand) -> Vec<Value> {
    let seats = &hand.table().seats;
    let wager = |seat: usize, name: &str, amount, is_all_in: bool| json!({ "player_id": seat, "action": name, "amount": money(hand, amount), "is_allin": is_all_in });
    let holding = |seat: usize, name: &str| json!({ "player_id": seat, "action": name, "cards": card_list(&seats[seat].cards) });
    let posts = written::posts(hand.table()).into_iter().map(|post| {
        let name = POSTS.iter().find(|it| it.1 == post.kind).map_or("", |it| it.0);
        wager(post.seat, name, post.amount, post.is_all_in)
    });
    let known = (0..seats.len()).filter(|&seat| seats[seat].has_known_card());
    let mut actions: Vec<Value> = posts.chain(known.map(|it| holding(it, "Dealt Cards"))).collect();

    let mut rounds = Vec::new();
    let (mut street, mut cards) = (Street::Preflop, &[][..]);
    for turn in hand.turns() {
        let (seat, name) = match turn.action {
            Action::Board(ref dealt) => {
                rounds.push((street.name(), cards, std::mem::take(&mut actions)));
                (street, cards) = (turn.street, dealt);
                continue;
            }
            Action::Play { seat, play: Play::Fold } => (seat, "Fold"),
            Action::Play { seat, play: Play::Check } => (seat, "Check"),
            Action::Play { seat, play: Play::Call } => (seat, "Call"),
            Action::Play { seat, play: Play::RaiseTo(_) } if turn.is_bet() => (seat, "Bet"),
            Action::Play { seat, play: Play::RaiseTo(_) } => (seat, "Raise"),
            Action::Play { .. } => continue,
        };
        actions.push(wager(seat, name, turn.paid, turn.is_all_in));
    }
    rounds.push((street.name(), cards, actions));
    for (_, street, board) in written::rerun_streets(hand) {
        rounds.push((street.name(), &board[street.cards_before()..], Vec::new()));
    }
    let showdown = written::shows_and_mucks(hand).into_iter().map(|(seat, play)| match play {
        Play::Show => holding(seat, "Shows Cards"),
        _ => json!({ "player_id": seat, "action": "Mucks Cards" }),
    });
    rounds.extend(
        Some(("Showdown", &[][..], Vec::from_iter(showdown))).filter(|it| !it.2.is_empty()),
    );

    let actions = rounds.iter_mut().flat_map(|round| &mut round.2);
    actions.zip(1..).for_each(|(action, number)| action["action_number"] = number.into());
    let round = |(id, (street, cards, actions))| json!({ "id": id, "street": street, "cards": card_list(cards), "actions": actions });
    rounds.into_iter().enumerate().map(round).collect()
}

fn pots(hand: &Hand) -> Vec<Value> {
    let (settlement, awards) = (hand.settlement(), hand.awards().unwrap_or_default());
    let pots = hand.pots().into_iter().enumerate().filter(|_| hand.betting.is_over());
    let pot = |(number, pot): (usize, crate::Pot)| {
        let shares = || awards.iter().filter(|it| it.pot == number).flat_map(|it| &it.shares);
        let paid = shares().filter(|it| settlement.cash_out(it.0).is_none());
        let wins =
            paid.map(|&(seat, won)| json!({ "player_id": seat, "win_amount": money(hand, won) }));
        let cash_outs =
            settlement.cash_outs.iter().filter(|_| number == 0).map(
                |&(seat, paid)| json!({ "player_id": seat, "cashout_amount": money(hand, paid) }),
            );
        // How the rake was spread over the pots isn't kept, so the main pot has all of it.
        let rake = if number == 0 { settlement.rake } else { 0 };
        let won: Amount = shares().map(|it| it.1).sum();
        let amount = if awards.is_empty() { pot.amount } else { won + rake };
        let wins = Vec::from_iter(wins.chain(cash_outs));
        json!({ "number": number, "amount": money(hand, amount), "rake": money(hand, rake), "player_wins": wins })
    };
    pots.map(pot).collect()
}
