//! Makes a table of the positions that a typed hand names.

use std::collections::BTreeMap;

use super::parsed::{About, Note, Notes, Who};
use crate::error::list;
use crate::text::draft::{Cue, Draft};
use crate::{Error, Position, Result, Seat, Step, Street, Table, USUAL_STACK};

const NO_HERO: &str = "Say where the hero sits, as in \"Hero: BTN\"";

/// Builds the draft of a parsed hand. Also returns the seats whose stacks had to be guessed.
pub(super) fn draft(notes: &Notes) -> Result<(Draft, Vec<usize>)> {
    let mut notes = notes.clone();
    claim_straddle(&mut notes);
    let players = players(&mut notes)?;
    let posted = |position| players.get(&position).and_then(|it| it.post);
    let posted = posted(Position::Sb).or(posted(Position::Btn)).zip(posted(Position::Bb));
    let no_blinds =
        || Error::unreadable("The blinds are missing: start with a line such as \"Blinds 1/2\"");
    let (small, big) = notes.blinds.or(posted).ok_or_else(|| no_blinds().at(notes.line))?;
    if small > big {
        notes.warn(notes.line, "The small blind is larger than the big blind.".to_owned());
    }
    let min_bet = notes.min_bet.unwrap_or(big);
    let usual_stack = notes.stacks.unwrap_or(big.max(min_bet).saturating_mul(USUAL_STACK));

    let (mut seats, mut highest) = (Vec::new(), big);
    for (&position, about) in &players {
        let mut seat = Seat::new(position, about.stack.unwrap_or(usual_stack));
        let table_ante = notes.ante.saturating_add(if position == Position::Bb {
            notes.big_blind_ante
        } else {
            0
        });
        (seat.name, seat.ante) = (about.name.clone(), about.ante.unwrap_or(table_ante));
        let unclaimed = notes.straddle.filter(|_| position == Position::Utg);
        let is_claimed = players.values().any(|it| it.straddle.is_some());
        let straddle = about.straddle.or(unclaimed.filter(|_| !is_claimed).map(Some));
        let is_blind = position <= Position::Bb || players.len() == 2;
        match straddle {
            Some(_) if is_blind => {
                return Err(Error::unreadable("A blind can't straddle").at(about.line));
            }
            Some(amount) => {
                highest = amount.or(unclaimed).unwrap_or(highest.saturating_mul(2));
                seat.blind = highest;
            }
            None if position == Position::Bb => seat.blind = big,
            None if is_blind => seat.blind = small,
            None => {}
        }
        if seat.blind == 0 {
            seat.post = about.post.unwrap_or_default();
        }
        seats.push(seat);
    }
    let mut table =
        Table { seats, min_bet, dead_antes: notes.dead_antes, hero: None, unit: notes.unit };
    table.hero = notes.hero.and_then(|position| table.seat_of(position));
    let is_guessed = |it: &(usize, &About)| it.1.stack.is_none() && notes.stacks.is_none();
    let guessed = players.values().enumerate().filter(is_guessed).map(|it| it.0).collect();
    let cues = cues(&notes, &table)?;
    Ok((Draft { line: notes.line, table, cues, warnings: notes.warnings }, guessed))
}

/// Adds UTG to the table if the text has a straddle without a player and doesn't name UTG.
fn claim_straddle(notes: &mut Notes) {
    let utg = Who::At(Position::Utg);
    let is_claimed = notes.players.values().any(|it| it.straddle.is_some());
    if notes.straddle.is_some() && !is_claimed && !notes.players.contains_key(&utg) {
        notes.about(utg, notes.line);
        notes
            .warn(notes.line, "The straddle is taken as UTG's, so the table adds them.".to_owned());
    }
}

/// The players at the table: everyone whom the text names, and any missing blind or button that the
/// table needs.
fn players(notes: &mut Notes) -> Result<BTreeMap<Position, About>> {
    let mut players = BTreeMap::<Position, About>::new();
    let says_two = notes.count.is_some_and(|it| it.1 == 2);
    let others = [Position::Sb, Position::Bb, Position::Btn].map(Who::At);
    let is_blinds_and_button =
        notes.players.keys().all(|it| *it == Who::Hero || others.contains(it));
    let names = |position| notes.players.contains_key(&Who::At(position));
    let is_heads_up = is_blinds_and_button
        && !notes.no_small_blind
        && (says_two || !opens_with_folds(notes))
        && match (names(Position::Sb), names(Position::Btn)) {
            (true, true) => says_two && !both_act(notes),
            (true, false) => says_two || !small_blind_leads(notes),
            (false, _) => true,
        };
    for (&who, about) in &notes.players {
        let position = match who {
            Who::At(position) => position,
            Who::Hero => notes.hero.ok_or_else(|| Error::unreadable(NO_HERO).at(about.line))?,
        };
        let position =
            if is_heads_up && position == Position::Sb { Position::Btn } else { position };
        let before = players.remove(&position);
        players.insert(position, before.map_or_else(|| about.clone(), |it| it.or(about.clone())));
    }
    if players.is_empty() {
        return Err(Error::unreadable("This text names no player's position").at(notes.line));
    }

    let needed = match (is_heads_up, is_blinds_and_button) {
        (true, _) => vec![Position::Bb, Position::Btn],
        _ if notes.no_small_blind => vec![Position::Bb],
        (false, true) => vec![Position::Sb, Position::Bb, Position::Btn],
        (false, false) => vec![Position::Sb, Position::Bb],
    };
    let added: Vec<Position> = needed.into_iter().filter(|it| !players.contains_key(it)).collect();
    players.extend(added.iter().map(|&position| (position, About::default())));
    if !added.is_empty() {
        notes.warn(
            notes.line,
            format!("The text doesn't name {}, so the table adds them.", labels(added)),
        );
    }
    let table = labels(players.keys().copied());
    match notes.count {
        Some((line, count)) if count != players.len() => {
            notes.warn(
                line,
                format!(
                    "The table is the positions that are named, {table}, and not {count} players."
                ),
            );
        }
        None if players.values().any(|it| it.stack.is_none()) => {
            notes.warn(notes.line, format!("The table is the positions that are named: {table}."));
        }
        _ => {}
    }
    Ok(players)
}

/// Whether play starts with "folds to", which implies that there are other players to fold.
fn opens_with_folds(notes: &Notes) -> bool {
    let mut play = notes.play.iter().map(|it| &it.1);
    let first = play.find(|note| note.actor().is_some() || matches!(note, Note::FoldTo(_)));
    matches!(first, Some(Note::FoldTo(_)))
}

/// Whether the small blind acts first after the flop, which never happens heads-up.
fn small_blind_leads(notes: &Notes) -> bool {
    let is_flop = |note: &&Note| matches!(note, Note::Cue(Cue::Street(Street::Flop, _)));
    let mut later = notes.play.iter().map(|it| &it.1).skip_while(|note| !is_flop(note));
    let first = later.find_map(|note| match *note {
        // Someone checked before the big blind, and that can only be the small blind.
        Note::CheckTo(who) if position(notes, who) == Some(Position::Bb) => {
            Some(Some(Position::Sb))
        }
        Note::CheckTo(_) => Some(None),
        _ => Some(note.actor()?.and_then(|who| position(notes, who))),
    });
    first == Some(Some(Position::Sb))
}

/// Whether "SB" and "BTN" each act, and so are not two names for one player.
fn both_act(notes: &Notes) -> bool {
    let acts = |at| notes.play.iter().any(|it| it.1.actor() == Some(Some(Who::At(at))));
    acts(Position::Sb) && acts(Position::Btn)
}

fn position(notes: &Notes, who: Who) -> Option<Position> {
    match who {
        Who::At(position) => Some(position),
        Who::Hero => notes.hero,
    }
}

pub(super) fn labels(positions: impl IntoIterator<Item = Position>) -> String {
    list(&positions.into_iter().map(|it| it.to_string()).collect::<Vec<_>>(), "and")
}

/// Resolves the parsed statements, by replacing each player with their seat at `table`.
pub(super) fn cues(notes: &Notes, table: &Table) -> Result<Vec<(usize, Cue)>> {
    let cue = |note: &Note| -> Result<Cue> {
        let seat = |who| {
            let position = position(notes, who).ok_or_else(|| Error::unreadable(NO_HERO))?;
            table
                .seat_of(position)
                .ok_or_else(|| Error::unreadable(format!("There is no {position} in this hand")))
        };
        Ok(match *note {
            Note::Cue(ref cue) => cue.clone(),
            Note::Play(who, intent) => {
                Cue::Step(Step::Play { seat: who.map(seat).transpose()?, intent })
            }
            Note::FoldTo(who) => Cue::Step(Step::FoldTo(Some(seat(who)?))),
            Note::Implied(who, what) => Cue::Implied(who.map(seat).transpose()?, what),
            Note::CheckTo(who) => Cue::CheckTo(seat(who)?),
            Note::Loses(who) => Cue::Loses(seat(who)?),
            Note::Holds(who, cards) => Cue::Step(Step::Holds { seat: seat(who)?, cards }),
            Note::Wins(who, amount) => Cue::Wins(seat(who)?, amount),
        })
    };
    notes
        .play
        .iter()
        .map(|(line, note)| Ok((*line, cue(note).map_err(|it| it.at(*line))?)))
        .collect()
}
