//! Makes a table of the positions that a typed hand names.

use std::collections::BTreeMap;

use super::parsed::{ParsedHand, PlayerDetails, RawStatement, Who};
use crate::error::list;
use crate::text::draft::{Draft, Statement};
use crate::{Error, Position, Result, Seat, Step, Street, Table, USUAL_STACK};

const NO_HERO: &str = "Say where the hero sits, as in \"Hero: BTN\"";

/// Builds the draft of a parsed hand. Also returns the seats whose stacks had to be guessed.
pub(super) fn draft(parsed: &ParsedHand) -> Result<(Draft, Vec<usize>)> {
    let mut parsed = parsed.clone();
    assign_straddle(&mut parsed);
    let players = players(&mut parsed)?;
    let posted = |position| players.get(&position).and_then(|it| it.post);
    let posted = posted(Position::Sb).or(posted(Position::Btn)).zip(posted(Position::Bb));
    let no_blinds =
        || Error::unreadable("The blinds are missing: start with a line such as \"Blinds 1/2\"");
    let (small, big) = parsed.blinds.or(posted).ok_or_else(|| no_blinds().at(parsed.line))?;
    if small > big {
        parsed.warn(parsed.line, "The small blind is larger than the big blind.".to_owned());
    }
    let min_bet = parsed.min_bet.unwrap_or(big);
    let usual_stack = parsed.stacks.unwrap_or(big.max(min_bet).saturating_mul(USUAL_STACK));

    let mut seats = Vec::new();
    let mut highest = big;
    for (&position, details) in &players {
        let mut seat = Seat::new(position, details.stack.unwrap_or(usual_stack));
        let table_ante = parsed.ante.saturating_add(if position == Position::Bb {
            parsed.big_blind_ante
        } else {
            0
        });
        (seat.name, seat.ante) = (details.name.clone(), details.ante.unwrap_or(table_ante));
        let unassigned = parsed.straddle.filter(|_| position == Position::Utg);
        let has_straddler = players.values().any(|it| it.straddle.is_some());
        let straddle = details.straddle.or(unassigned.filter(|_| !has_straddler).map(Some));
        let is_blind = position <= Position::Bb || players.len() == 2;
        match straddle {
            Some(_) if is_blind => {
                return Err(Error::unreadable("A blind can't straddle").at(details.line));
            }
            Some(amount) => {
                highest = amount.or(unassigned).unwrap_or(highest.saturating_mul(2));
                seat.blind = highest;
            }
            None if position == Position::Bb => seat.blind = big,
            None if is_blind => seat.blind = small,
            None => {}
        }
        if seat.blind == 0 {
            seat.post = details.post.unwrap_or_default();
        }
        seats.push(seat);
    }
    let mut table =
        Table { seats, min_bet, dead_antes: parsed.dead_antes, hero: None, unit: parsed.unit };
    table.hero = parsed.hero.and_then(|position| table.seat_of(position));
    let is_guessed = |it: &(usize, &PlayerDetails)| it.1.stack.is_none() && parsed.stacks.is_none();
    let guessed = players.values().enumerate().filter(is_guessed).map(|it| it.0).collect();
    let statements = statements(&parsed, &table)?;
    Ok((Draft { line: parsed.line, table, statements, warnings: parsed.warnings }, guessed))
}

/// Adds UTG to the table if the text has a straddle without a player and doesn't name UTG.
fn assign_straddle(parsed: &mut ParsedHand) {
    let utg = Who::At(Position::Utg);
    let has_straddler = parsed.players.values().any(|it| it.straddle.is_some());
    if parsed.straddle.is_some() && !has_straddler && !parsed.players.contains_key(&utg) {
        parsed.details(utg, parsed.line);
        parsed.warn(
            parsed.line,
            "The straddle is taken as UTG's, so the table adds them.".to_owned(),
        );
    }
}

/// The players at the table: everyone whom the text names, and any missing blind or button that the
/// table needs.
fn players(parsed: &mut ParsedHand) -> Result<BTreeMap<Position, PlayerDetails>> {
    let mut players = BTreeMap::<Position, PlayerDetails>::new();
    let says_two = parsed.count.is_some_and(|it| it.1 == 2);
    let others = [Position::Sb, Position::Bb, Position::Btn].map(Who::At);
    let is_blinds_and_button =
        parsed.players.keys().all(|it| *it == Who::Hero || others.contains(it));
    let names = |position| parsed.players.contains_key(&Who::At(position));
    let is_heads_up = is_blinds_and_button
        && !parsed.no_small_blind
        && (says_two || !opens_with_folds(parsed))
        && match (names(Position::Sb), names(Position::Btn)) {
            (true, true) => says_two && !both_act(parsed),
            (true, false) => says_two || !small_blind_leads(parsed),
            (false, _) => true,
        };
    for (&who, details) in &parsed.players {
        let position = match who {
            Who::At(position) => position,
            Who::Hero => parsed.hero.ok_or_else(|| Error::unreadable(NO_HERO).at(details.line))?,
        };
        let position =
            if is_heads_up && position == Position::Sb { Position::Btn } else { position };
        let before = players.remove(&position);
        players
            .insert(position, before.map_or_else(|| details.clone(), |it| it.or(details.clone())));
    }
    if players.is_empty() {
        return Err(Error::unreadable("This text names no player's position").at(parsed.line));
    }

    let needed = match (is_heads_up, is_blinds_and_button) {
        (true, _) => vec![Position::Bb, Position::Btn],
        _ if parsed.no_small_blind => vec![Position::Bb],
        (false, true) => vec![Position::Sb, Position::Bb, Position::Btn],
        (false, false) => vec![Position::Sb, Position::Bb],
    };
    let added: Vec<Position> = needed.into_iter().filter(|it| !players.contains_key(it)).collect();
    players.extend(added.iter().map(|&position| (position, PlayerDetails::default())));
    if !added.is_empty() {
        parsed.warn(
            parsed.line,
            format!("The text doesn't name {}, so the table adds them.", labels(added)),
        );
    }
    let table = labels(players.keys().copied());
    match parsed.count {
        Some((line, count)) if count != players.len() => {
            parsed.warn(
                line,
                format!(
                    "The table is the positions that are named, {table}, and not {count} players."
                ),
            );
        }
        None if players.values().any(|it| it.stack.is_none()) => {
            parsed
                .warn(parsed.line, format!("The table is the positions that are named: {table}."));
        }
        _ => {}
    }
    Ok(players)
}

/// Whether play starts with "folds to", which implies that there are other players to fold.
fn opens_with_folds(parsed: &ParsedHand) -> bool {
    let mut play = parsed.statements.iter().map(|it| &it.1);
    let first = play.find(|raw| raw.actor().is_some() || matches!(raw, RawStatement::FoldTo(_)));
    matches!(first, Some(RawStatement::FoldTo(_)))
}

/// Whether the small blind acts first after the flop, which never happens heads-up.
fn small_blind_leads(parsed: &ParsedHand) -> bool {
    let is_flop = |raw: &&RawStatement| {
        matches!(raw, RawStatement::Resolved(Statement::Street(Street::Flop, _)))
    };
    let mut later = parsed.statements.iter().map(|it| &it.1).skip_while(|raw| !is_flop(raw));
    let first = later.find_map(|raw| match *raw {
        // Someone checked before the big blind, and that can only be the small blind.
        RawStatement::CheckTo(who) if position(parsed, who) == Some(Position::Bb) => {
            Some(Some(Position::Sb))
        }
        RawStatement::CheckTo(_) => Some(None),
        _ => Some(raw.actor()?.and_then(|who| position(parsed, who))),
    });
    first == Some(Some(Position::Sb))
}

/// Whether "SB" and "BTN" each act, and so are not two names for one player.
fn both_act(parsed: &ParsedHand) -> bool {
    let acts = |at| parsed.statements.iter().any(|it| it.1.actor() == Some(Some(Who::At(at))));
    acts(Position::Sb) && acts(Position::Btn)
}

fn position(parsed: &ParsedHand, who: Who) -> Option<Position> {
    match who {
        Who::At(position) => Some(position),
        Who::Hero => parsed.hero,
    }
}

pub(super) fn labels(positions: impl IntoIterator<Item = Position>) -> String {
    list(&positions.into_iter().map(|it| it.to_string()).collect::<Vec<_>>(), "and")
}

/// Resolves the parsed statements, by replacing each player with their seat at `table`.
pub(super) fn statements(parsed: &ParsedHand, table: &Table) -> Result<Vec<(usize, Statement)>> {
    let resolve = |raw: &RawStatement| -> Result<Statement> {
        let seat = |who| {
            let position = position(parsed, who).ok_or_else(|| Error::unreadable(NO_HERO))?;
            table
                .seat_of(position)
                .ok_or_else(|| Error::unreadable(format!("There is no {position} in this hand")))
        };
        Ok(match *raw {
            RawStatement::Resolved(ref statement) => statement.clone(),
            RawStatement::Play(who, intent) => {
                Statement::Step(Step::Play { seat: who.map(seat).transpose()?, intent })
            }
            RawStatement::FoldTo(who) => Statement::Step(Step::FoldTo(Some(seat(who)?))),
            RawStatement::Implied(who, what) => {
                Statement::Implied(who.map(seat).transpose()?, what)
            }
            RawStatement::CheckTo(who) => Statement::CheckTo(seat(who)?),
            RawStatement::Loses(who) => Statement::Loses(seat(who)?),
            RawStatement::Holds(who, cards) => {
                Statement::Step(Step::Holds { seat: seat(who)?, cards })
            }
            RawStatement::Wins(who, amount) => Statement::Wins(seat(who)?, amount),
        })
    };
    parsed
        .statements
        .iter()
        .map(|(line, raw)| Ok((*line, resolve(raw).map_err(|it| it.at(*line))?)))
        .collect()
}
