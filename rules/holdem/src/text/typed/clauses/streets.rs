//! The names of streets, and when the hand reaches each.

use super::Reader;
use super::people::is_verb;
use crate::text::typed::story::Event;
use crate::text::typed::words::{self, Mark, Term};
use crate::{Result, Street};

pub(super) const STREETS: [Street; 4] =
    [Street::Preflop, Street::Flop, Street::Turn, Street::River];

impl Reader<'_> {
    /// Reads a street's name. The hand reaches the street when it gets cards or an action.
    pub(super) fn heading(&mut self, street: Street, start: usize) -> Result<()> {
        if street == Street::Preflop
            || street < self.street
            || self.headings.iter().any(|it| it.0 == street)
        {
            return Ok(());
        }
        let before = self.term_before(start, |it| it == Term::Determiner);
        let next =
            self.past(self.at, |it| matches!(it, Term::Filler | Term::Is | Term::Determiner)).0;
        let has_cards = self.cards_at(next, street.cards()).is_some()
            || matches!(self.mark(self.at), Some(Mark::Open | Mark::Colon));
        // In "I bet 40 on the turn", the street comes before the action.
        let is_late = self.clause.has_verb
            && (before == Some(Term::Place)
                || (self.mark(self.at).is_some() || self.starts_amount(self.at))
                    && !has_cards
                    && before.is_some_and(is_verb)
                    && self.text(start - 1).len() > 2);
        if let Some(index) = self.sentence.open_act.filter(|_| is_late && street > self.street) {
            self.story.events.insert(index, (self.span_from(start), Event::Street(street)));
            (self.sentence.open_act, self.street) = (Some(index + 1), street);
            return Ok(());
        }
        if street > self.street
            || self.story.board[street as usize].is_none() && self.base.is_none()
            || has_cards && !self.clause.has_verb
        {
            self.finish_passing()?;
            if self.clause.has_verb && !is_late {
                self.start_clause_here();
            }
            self.headings.push((street, self.span_from(start)));
            self.sentence.open_act.take_if(|_| !is_late);
            if !self.clause.has_subject {
                self.sentence.subject.clear();
            }
        }
        Ok(())
    }

    /// Reads a heading of one letter, as in `F: K72`. Returns whether there is one.
    pub(super) fn lettered_heading(&mut self) -> bool {
        let Some(index) = ["f", "t", "r"].iter().position(|it| *it == self.text(self.at)) else {
            return false;
        };
        let street = STREETS[index + 1];
        let has_cards = self
            .cards_at(self.at + 1, street.cards())
            .is_some_and(|it| it.cards.len() == street.cards())
            && self.story.acts().last().is_some_and(|it| !it.verb.is_raise());
        let is_heading = self.at == self.sentence.start
            && street > self.street
            && index == self.street as usize
            && self.has_play
            && (has_cards || matches!(self.mark(self.at + 1), Some(Mark::Colon | Mark::Open)));
        if is_heading {
            self.at += 1;
            self.headings.push((street, self.span_from(self.at - 1)));
        }
        is_heading
    }

    /// Moves the hand on to the streets that have been named.
    pub(super) fn reach_headings(&mut self) {
        for (street, span) in self.headings.clone() {
            self.reach(street, span);
        }
    }

    pub(super) fn reach(&mut self, street: Street, span: super::Span) {
        if street > self.street {
            // In "pot is 45, three ways to the flop", what is said is true once the street is reached.
            let is_said = |it: &&(_, Event)| matches!(it.1, Event::Pot(_) | Event::Ways(_));
            let said = self.story.events.iter().rev().take_while(is_said).count();
            let is_dealt =
                matches!(self.story.events.iter().rev().nth(said), Some((_, Event::Street(_))));
            let index = self.story.events.len() - if is_dealt { 0 } else { said };
            self.story.events.insert(index, (span, Event::Street(street)));
            (self.street, self.has_play) = (street, true);
        }
    }

    /// The street whose cards would be next, because it was named and has none.
    pub(super) fn awaited(&self) -> Option<Street> {
        let mut named = self.headings.iter().map(|it| it.0);
        named.find(|&it| {
            self.story.board[it as usize].is_none() || it == self.street && self.headings.len() == 1
        })
    }

    pub(super) fn awaits_cards(&self) -> bool {
        self.awaited().is_some() || self.board_heading.is_some()
    }

    /// Whether the last thing in the sentence is a street or its cards, so that a number is the pot.
    pub(super) fn is_beside_heading(&self) -> bool {
        let is_last = matches!(self.story.events.last(), Some((span, Event::Street(_) | Event::Ways(_))) if span.start >= self.words[self.sentence.start].span.start);
        let has_action_next = self.term_at(self.at).is_some_and(
            |it| matches!(it.0, Term::Verb(verb) if !verb.is_raise() && verb != words::Verb::Check),
        );
        let is_preflop =
            self.text(self.sentence.start).starts_with("pre") && self.sentence.brackets > 0;
        (self.awaited().is_some()
            || is_preflop
            || is_last && (self.sentence.brackets > 0 || !has_action_next))
            && !self.clause.has_subject
            && !self.clause.has_verb
    }

    /// How many cards the next street has.
    pub(super) fn next_cards(&self) -> usize {
        STREETS.get(self.street as usize + 1).map_or(0, |it| it.cards())
    }
}
