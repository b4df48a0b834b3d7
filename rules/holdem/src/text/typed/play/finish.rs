//! Makes a hand of the branch that was chosen, by giving it its cards, its showdown and its notes.

use super::Search;
use super::branch::{Branch, Claim, StackKind};
use super::suits::{self, Wanted};
use super::table::labels;
use crate::error::list;
use crate::text::outcome::Outcome;
use crate::text::site::apply_recorded_step;
use crate::text::typed::story::{Holding, Who};
use crate::text::typed::words::Said;
use crate::text::{Reading, Warning};
use crate::{Action, Card, Error, Hand, Intent, Result, Street};

const STREETS: [Street; 3] = [Street::Flop, Street::Turn, Street::River];

impl Search<'_> {
    pub(super) fn finish(&self, mut branch: Branch) -> Result<Reading> {
        let wanted = self.wanted(&mut branch)?;
        let chosen =
            suits::choose(&wanted).map_err(|(span, error)| self.source.mark(error, &span))?;
        let mut reading = Reading::new(self.with_cards(&branch, &chosen)?);
        if !chosen.assumed.is_empty() {
            let cards: Vec<String> =
                chosen.assumed.iter().map(|card| format!("{card:#}")).collect();
            let span = wanted
                .holdings()
                .find(|it| it.cards.iter().any(|it| *it != Said::Unknown && it.card().is_none()));
            branch.warn(
                &span.map_or(0..0, |it| it.span.clone()),
                format!("These cards are assumed: {}.", list(&cards, "and")),
            );
            reading.hand.assumed.extend(chosen.assumed);
        }
        self.warn_of_stacks(&mut branch);
        reading.warnings = self.merged(&branch);
        let mismatches = self.outcome(&branch, &chosen.reruns).apply(&mut reading)?;
        reading.warnings.extend(mismatches);
        reading.warnings.sort_by_key(|warning| warning.line);
        let notes = self
            .story
            .notes
            .iter()
            .map(|span| self.source.text[span.clone()].trim().replace(char::is_control, " "));
        reading.hand.notes.extend(notes.filter(|it| it.contains(char::is_alphanumeric)));
        Ok(reading)
    }

    /// All that is said of the cards.
    fn wanted(&self, branch: &mut Branch) -> Result<Wanted> {
        let hand = branch.hand.clone();
        let known = |cards: &[Option<Card>]| Holding {
            span: self.story.start.clone(),
            cards: cards.iter().copied().map(Said::of).collect(),
            ..Holding::default()
        };
        let mut wanted = Wanted {
            flush_cards: self.story.flush_cards.clone(),
            reruns: self.story.reruns.clone(),
            ..Wanted::default()
        };
        for street in STREETS.into_iter().filter(|&it| it <= hand.street()) {
            let dealt = known(&hand.board()[street.cards_before()..][..street.cards()]);
            let is_new = self.base.is_none_or(|it| it.street() < street);
            if is_new && self.story.board[street as usize].is_none() {
                let span = self
                    .story
                    .events
                    .iter()
                    .find(|it| matches!(it.1, super::Event::Street(it) if it >= street));
                branch.warn(
                    span.map_or(self.span, |it| &it.0),
                    format!(
                        "The {} has no cards, so they are left unknown.",
                        street.name().to_lowercase()
                    ),
                );
            }
            wanted.board.push(self.story.board[street as usize].clone().unwrap_or(dealt));
        }
        wanted.holes = hand
            .table()
            .seats
            .iter()
            .map(|seat| seat.has_known_card().then(|| known(&seat.cards)))
            .collect();
        let mut said = Vec::new();
        for (&who, person) in &self.story.people {
            let seat = self.seat_of(branch, who);
            wanted.flushes.extend(person.flushes.iter().filter_map(|it| Some((seat?, it.0, it.1))));
            let Some(hole) = &person.hole else { continue };
            let problem = if who == Who::Hero {
                "Say where the hero sits, as in \"Hero: BTN\""
            } else {
                "Say where this player sits"
            };
            said.push((
                seat.ok_or_else(|| self.source.mark(Error::unreadable(problem), &hole.span))?,
                hole,
            ));
        }
        said.extend(branch.claims.iter().filter_map(|it| {
            if let Claim::Holds(Some(hole), _) = &it.3 { Some((it.2, hole)) } else { None }
        }));
        for (seat, hole) in said {
            let position = hand.table().seats[seat].position;
            let conflict = || {
                self.source.mark(
                    hand.illegal(format!("{position} is said to hold other cards")),
                    &hole.span,
                )
            };
            wanted.holes[seat] = Some(match wanted.holes[seat].take() {
                // In "I call with fours", the words are about the pair that the player has made.
                Some(earlier)
                    if hole.cards.iter().all(|it| it.suit().is_none()) && self.base.is_none() =>
                {
                    earlier.clone().joined(hole).unwrap_or(earlier)
                }
                Some(earlier) => earlier.joined(hole).ok_or_else(conflict)?,
                None => hole.clone(),
            });
        }
        Ok(wanted)
    }

    /// Plays the branch's actions again with the cards, and with its shows and mucks between them.
    fn with_cards(&self, branch: &Branch, chosen: &suits::Chosen) -> Result<Hand> {
        let first = self.base.map_or(0, |it| it.turns().len());
        let holes: Vec<_> = chosen.holes.iter().copied().enumerate().collect();
        let start = branch.hand.truncated(first).unwrap_or_else(|| branch.hand.clone());
        let mut hand =
            start.with_cards(&holes, None).map_err(|error| self.source.mark(error, self.span))?;
        for index in first..=branch.hand.turns().len() {
            for (span, _, seat, claim) in branch.claims.iter().filter(|it| it.1 == index) {
                let intent = match claim {
                    Claim::Holds(_, true)
                        if hand.betting.is_over() && hand.table().seats[*seat].has_known_card() =>
                    {
                        Intent::Show([None; 2])
                    }
                    Claim::Holds(_, true) if self.base.is_some() => Intent::Show([None; 2]),
                    Claim::Mucks if self.base.is_some() || !hand.betting.seats[*seat].folded => {
                        Intent::Muck
                    }
                    _ => continue,
                };
                apply_recorded_step(&mut hand, *seat, intent)
                    .map_err(|error| self.source.mark(error, span))?;
            }
            let action = match branch.hand.turns().get(index).map(|it| &it.action) {
                Some(Action::Board(cards)) => {
                    Action::Board(chosen.board[hand.board().len()..][..cards.len()].to_vec())
                }
                Some(action) => action.clone(),
                None => break,
            };
            hand.apply(action).map_err(|error| self.source.mark(error, self.span))?;
        }
        Ok(hand)
    }

    fn outcome(&self, branch: &Branch, reruns: &[Vec<Option<Card>>]) -> Outcome {
        let mut outcome = Outcome::default();
        let lines = self.story.reruns.iter().map(|it| self.source.line(&it.span));
        outcome.reruns = lines.zip(reruns.iter().cloned()).collect();
        // Before the end, a rake is only mentioned to explain the pot.
        let rake = self
            .story
            .rake
            .as_ref()
            .filter(|_| branch.hand.betting.is_over() || self.base.is_some());
        outcome.rake = rake.map(|(span, size)| (self.source.line(span), branch.fixed(*size)));
        for (span, _, seat, claim) in &branch.claims {
            let line = self.source.line(span);
            match *claim {
                Claim::Wins(size) => {
                    outcome.wins.push((line, *seat, size.map(|it| branch.fixed(it))))
                }
                Claim::Loses => outcome.losers.push((line, *seat)),
                Claim::CashesOut(size) => outcome.cash_outs.push((line, *seat, branch.fixed(size))),
                Claim::Holds(..) | Claim::Mucks => {}
            }
        }
        outcome
    }

    fn warn_of_stacks(&self, branch: &mut Branch) {
        let table = branch.hand.table().clone();
        let mut unknown: Vec<_> = table
            .seats
            .iter()
            .zip(&branch.stacks)
            .filter(|it| *it.1 == StackKind::Unknown)
            .map(|it| it.0)
            .collect();
        unknown.sort_by_key(|seat| seat.stack);
        for seats in unknown.chunk_by(|a, b| a.stack == b.stack) {
            let (stack, who) =
                (table.unit.plain(seats[0].stack), labels(seats.iter().map(|it| it.position)));
            branch.warn(&self.story.start, format!("A stack is taken as {stack} for {who}."));
        }
    }

    /// The branch's warnings, with those of one line that differ only in their seat made one.
    fn merged(&self, branch: &Branch) -> Vec<Warning> {
        let mut groups: Vec<(usize, &str, Vec<String>)> = Vec::new();
        for (span, message) in &branch.warnings {
            let line = self.source.line(span);
            let cut = [" is taken for ", "\" is taken to be "]
                .iter()
                .find_map(|it| Some(message.rfind(it)? + it.len()));
            let (start, seat) = message.split_at(cut.unwrap_or(message.len()));
            match groups.iter_mut().find(|it| it.0 == line && it.1 == start) {
                Some(group) => group.2.push(seat.trim_end_matches('.').to_owned()),
                None => groups.push((line, start, vec![seat.trim_end_matches('.').to_owned()])),
            }
        }
        let warning = |(line, start, seats): (usize, &str, Vec<String>)| match seats[0].is_empty() {
            true => Warning { line, message: start.to_owned() },
            false => Warning { line, message: format!("{start}{}.", list(&seats, "and")) },
        };
        groups.into_iter().map(warning).collect()
    }
}

impl Holding {
    /// What two statements of one player's cards say together, if they agree.
    fn joined(self, other: &Self) -> Option<Self> {
        let better = |a: Said, b: Said| match (a, b) {
            (Said::Unknown, it) | (it, Said::Unknown) => Some(it),
            _ => a.agrees(b).then_some(if a.suit().is_some() { a } else { b }),
        };
        let [a, b] = self.cards[..] else { return None };
        let pair = |c: Said, d: Said| {
            Some(vec![better(a, c)?, better(b, d)?])
                .filter(|it| it[0].card().is_none() || it[0] != it[1])
        };
        let cards = pair(other.cards[0], other.cards[1])
            .or_else(|| pair(other.cards[1], other.cards[0]))?;
        Some(Self {
            cards,
            texture: self.texture.or(other.texture),
            is_red: self.is_red.or(other.is_red),
            span: other.span.clone(),
        })
    }
}
