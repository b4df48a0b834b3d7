//! Open Hand History, <https://hh-specs.handhistory.org>: a JSON object for each hand, one after
//! another or in a list.

mod document;
mod write;

use serde_json::value::RawValue;

use self::document::{Document, Ohh, OhhAction};
pub use self::write::write;
use super::{Deed, Event, Forced, Listed, Record, added_money, hole};
use crate::error::quote;
use crate::text::{LineIndex, Reading, check_hand_count, other_variant};
use crate::{Error, Intent, Result, Street, Unit};

const POSTS: [(&str, Forced); 6] = [
    ("Post Ante", Forced::Ante),
    ("Post SB", Forced::SmallBlind),
    ("Post BB", Forced::BigBlind),
    ("Straddle", Forced::Straddle),
    ("Post Dead", Forced::Dead),
    ("Post Extra Blind", Forced::Extra),
];

pub(in crate::text) fn recognises(text: &str) -> bool {
    text.trim_start().starts_with(['{', '[']) && text.contains("\"ohh\"")
}

pub(in crate::text) fn read(text: &str) -> Result<Vec<Result<Reading>>> {
    let lines = LineIndex::new(text);
    let mut objects: Vec<Result<&RawValue>> = Vec::new();
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let mut values = serde_json::Deserializer::from_str(rest).into_iter::<&RawValue>();
        let Some(value) = values.next() else { break };
        let length = match value {
            Ok(value) => {
                let list = serde_json::from_str::<Vec<&RawValue>>(value.get());
                objects.extend(list.unwrap_or_else(|_| vec![value]).into_iter().map(Ok));
                values.byte_offset()
            }
            Err(error) => {
                objects.push(Err(not_ohh(&error, lines.of(rest))));
                // The next hand starts after a blank line, or else on a line of its own.
                rest.find("\n\n{").or_else(|| rest.find("\n{\"ohh\"")).unwrap_or(rest.len())
            }
        };
        rest = rest[length..].trim_start();
        check_hand_count(objects.len())?;
    }
    let hand = |json: &RawValue| read_hand(json.get(), lines.of(json.get()));
    Ok(objects.into_iter().map(|object| hand(object?)).collect())
}

fn not_ohh(error: &serde_json::Error, first_line: usize) -> Error {
    let message = error.to_string();
    let cause: String = message.split(" at line ").take(1).flat_map(str::chars).take(200).collect();
    let problem = format!("This is not valid Open Hand History, which is JSON: {cause}");
    Error::unreadable(problem).at(first_line + error.line().saturating_sub(1))
}

fn read_hand(json: &str, line: usize) -> Result<Reading> {
    let Document { ohh } = serde_json::from_str(json).map_err(|error| not_ohh(&error, line))?;
    let play = |has_totals| record(&ohh, line, has_totals).map_err(|it| it.at(line))?.play();
    // An action's amount is what it adds. Many programs write the player's total for the street.
    play(Totals::Never).or_else(|error| {
        play(Totals::OfRaises).or_else(|_| play(Totals::Always)).map_err(|_| error)
    })
}

/// Which amounts are a player's total for the street.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Totals {
    Never,
    OfRaises,
    Always,
}

fn record(ohh: &Ohh, line: usize, totals: Totals) -> Result<Record> {
    let limit = ohh.bet_limit.as_ref().map_or("NL", |it| &it.bet_type);
    if ohh.game_type != "Holdem" || limit != "NL" {
        return Err(other_variant(&quote(&format!("{limit} {}", ohh.game_type))));
    }
    let blinds = ohh.small_blind_amount.zip(ohh.big_blind_amount);
    let mut record = Record {
        line,
        number: ohh.number().map(|number| format!("{} {number}", ohh.site_name)),
        table_name: ohh.table_name.clone(),
        stakes: blinds.map(|(small, big)| (small.0, big.0)),
        sign: Unit::sign_of(&ohh.currency).filter(|_| !ohh.tournament),
        button: ohh.dealer_seat,
        hero: ohh.players.iter().position(|it| Some(it.id) == ohh.hero_player_id),
        ..Record::default()
    };
    for player in &ohh.players {
        let (name, stack) = (player.name.clone(), player.starting_stack.0);
        let is_sitting_out = player.is_sitting_out;
        record.seat(Listed { seat_number: player.seat, name, stack, is_sitting_out })?;
    }
    let index_of = |id: Option<i64>| {
        let index = ohh.players.iter().position(|it| Some(it.id) == id);
        index.ok_or_else(|| {
            Error::unreadable("An action or a win is not that of any of the `players`")
        })
    };
    // A street that comes again belongs to the next board.
    let mut times_dealt = [0; 4];
    for round in &ohh.rounds {
        let mut streets = [Street::Flop, Street::Turn, Street::River].into_iter();
        let cards = round.cards.parse()?;
        if let Some(street) = streets.find(|it| it.name() == round.street && !cards.is_empty()) {
            let new = cards[cards.len().saturating_sub(street.cards())..].to_vec();
            record.push(line, Event::Deal(times_dealt[street as usize], street, new))?;
            times_dealt[street as usize] += 1;
        }
        for action in &round.actions {
            for deed in deeds(action, totals)? {
                record.push(line, Event::By(index_of(action.player_id)?, deed))?;
            }
        }
    }
    let sum = |amounts: Vec<Option<document::Decimal>>| {
        amounts
            .into_iter()
            .flatten()
            .map(|it| it.0)
            .reduce(i64::saturating_add)
            .map(|it| (line, it))
    };
    record.pot = sum(ohh.pots.iter().map(|it| it.amount).collect());
    record.rake = sum(ohh.pots.iter().flat_map(|it| [it.rake, it.jackpot]).collect());
    for win in ohh.pots.iter().flat_map(|pot| &pot.player_wins) {
        let deed = match (
            win.cashout_amount.filter(|it| it.0 > 0 || win.win_amount.is_none()),
            win.win_amount,
        ) {
            (Some(paid), _) => Deed::CashOut(paid.0),
            (None, Some(won)) => Deed::Collect(won.0),
            (None, None) => continue,
        };
        record.push(line, Event::By(index_of(Some(win.player_id))?, deed))?;
    }
    Ok(record)
}

fn deeds(action: &OhhAction, totals: Totals) -> Result<Vec<Deed>> {
    let name = action.action.as_str();
    let missing = || Error::unreadable(format!("The action {} has no `amount`", quote(name)));
    let amount = || action.amount.map(|it| it.0).ok_or_else(missing);
    if let Some(&(_, kind)) = POSTS.iter().find(|it| it.0 == name) {
        return Ok(vec![Deed::Post(kind, amount()?)]);
    }
    let cards = action.cards.parse()?;
    let cards = if cards.is_empty() { [None; 2] } else { hole(&cards)? };
    let deed = match name {
        "Fold" => Deed::Play(Intent::Fold),
        "Check" => Deed::Play(Intent::Check),
        "Call" if totals == Totals::Always => Deed::CallTo(amount()?),
        "Call" => Deed::Play(Intent::Call(amount().ok())),
        "Bet" | "Raise" if totals == Totals::Never => Deed::Add(amount()?),
        "Bet" | "Raise" => Deed::Play(Intent::RaiseTo(amount()?)),
        "Shows Cards" if cards != [None; 2] => Deed::Play(Intent::Show(cards)),
        "Mucks Cards" => Deed::Play(Intent::Muck),
        "Dealt Cards" | "Shows Cards" => return Ok(vec![Deed::Hold(cards)]),
        "Added Chips" | "Sits Down" | "Stands Up" => return Ok(Vec::new()),
        "Add to Pot" => return Err(added_money("money that was added to the pot")),
        _ => return Err(Error::unreadable(format!("{} is no action of Hold'em", quote(name)))),
    };
    Ok((cards != [None; 2]).then_some(Deed::Hold(cards)).into_iter().chain([deed]).collect())
}
