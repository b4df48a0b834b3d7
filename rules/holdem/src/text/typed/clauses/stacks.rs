//! Amounts that no word explains, which are often stacks.

use super::Reader;
use super::action::new_act;
use super::people::is_verb;
use crate::error::quote;
use crate::text::typed::story::{Act, Actor, Event, Manner, Who};
use crate::text::typed::words::{self, Hedge, Mark, Setting, Size, Term, Verb};
use crate::{Error, Result, Street, Unit};

impl Reader<'_> {
    /// Reads an amount that no word explains, such as the one in `co 15` or `BTN: 200`.
    pub(super) fn lone_amount(
        &mut self,
        size: Size,
        start: usize,
        before: Option<Term>,
    ) -> Result<()> {
        // A player's statistics are written as "24/20".
        if self.mark(self.at) == Some(Mark::Slash)
            && self.starts_amount(self.at + 1)
            && self.clause.is_description
        {
            while self.mark(self.at) == Some(Mark::Slash) && self.starts_amount(self.at + 1) {
                self.at += 2;
            }
            return self.remark_from(start);
        }
        let is_plain = self.clause.unknown.is_empty();
        let is_unused = !self.sentence.has_acted && self.sentence.subject.len() == 1;
        let is_marked = matches!(
            self.mark(start.wrapping_sub(1)),
            Some(Mark::Colon | Mark::Dash | Mark::Comma | Mark::Close)
        ) && !self.has_play
            || self.sentence.brackets > 0
            || matches!(before, Some(Term::Having | Term::Is))
            || matches!(self.text_before(start, 1), "at" | "on");
        let has_verb_next = self.term_after(self.at).is_some_and(is_verb)
            && self.text(self.at).len() > 2
            && self.text(self.at).ends_with('s');
        let is_labelled = self.clause.unknown.last().is_some_and(|&at| at + 1 == start)
            && !self.has_play
            && !self.is_stack_sized(size);
        let is_adjective = is_labelled
            || matches!(self.text_before(start, 1), "a" | "an")
                && words::starts_number(self.text(start))
            || self.term_at(self.at).is_some_and(|it| it.0 == Term::Noun) && !self.clause.has_verb;
        if !self.has_play
            && (self.text_before(start, 2), self.text_before(start, 1)) == ("my", "last")
        {
            self.starting_stack(Who::Hero, size, start);
            return Ok(());
        }
        let stands_alone = start == self.clause.start
            && self.mark(self.at).is_some()
            && self.sentence.brackets == 0;
        let is_everyones = matches!(self.text(self.at), "each" | "apiece")
            || matches!(self.sentence.subject[..], [Actor::Some(..)]) && is_marked;
        if !self.has_play && is_everyones && self.is_stack_sized(size) {
            return self.set(Setting::Effective, size, start);
        }
        if !self.has_play
            && self.sentence.subject.is_empty()
            && (stands_alone && self.story.blinds.is_some()
                || is_plain && matches!(size, Size::BigBlinds(_)))
            && self.is_stack_sized(size)
        {
            return self.set(Setting::Effective, size, start);
        }
        if !size.is_relative()
            && !is_adjective
            && !self.sentence.subject.is_empty()
            && (is_plain
                || self.clause.has_subject
                    && (self.clause.is_description || before == Some(Term::Having)))
            && (self.mark(self.at).is_some()
                || self.term_at(self.at).is_some()
                || !self.clause.is_description
                || self.is_stack_sized(size))
        {
            let is_first_raise = self.has_play || !self.is_stack_sized(size);
            if (is_marked && (is_unused || self.clause.has_verb))
                || (is_unused
                    && (has_verb_next
                        || !is_first_raise
                        || self.clause.is_description
                        || self.clause.follows_and && start == self.clause.start))
            {
                return self.stack(size, start, false);
            }
        }
        let ends_well = self.mark(self.at).is_some()
            || self.term_at(self.at).is_some_and(|it| it.0 != Term::Measure)
            || self.label_at(self.at).is_some()
            || words::card_word(self.text(self.at)).is_some();
        let is_terse = self.clause.has_verb && self.is_shorthand_action();
        let has_actor = (is_unused && self.clause.has_subject)
            || (self.has_play && (!self.clause.has_verb || is_terse));
        if is_plain
            && ends_well
            && (before != Some(Term::To) || is_unused)
            && !is_adjective
            && has_actor
            && !is_marked
            && !self.clause.is_description
            && !self.is_discussing
        {
            self.finish_passing()?;
            let actors = if is_unused { self.sentence.subject.clone() } else { vec![Actor::NEXT] };
            return self.put_in(actors, size, start);
        }
        let may_be_a_bet = !is_adjective
            && !self.clause.is_description
            && !size.is_relative()
            && !self.is_discussing
            && self.sentence.brackets == 0
            && words::starts_number(self.text(start));
        // In "he lobs in 50", the word that isn't known must be a bet.
        let is_only_verb = matches!(self.clause.unknown[..], [at] if self.term_before(at, |it| it == Term::Filler).is_some_and(super::people::is_person));
        if self.has_play
            && may_be_a_bet
            && is_only_verb
            && is_unused
            && self.mark(self.at).is_some()
            && self.base.is_none()
        {
            let words = self.span_from(self.clause.start);
            let message = format!("{} is taken as a bet.", quote(&self.source.text[words.clone()]));
            self.story.warnings.push((words, message));
            return self.put_in(self.sentence.subject.clone(), size, start);
        }
        if self.has_play && may_be_a_bet && self.clause.has_verb && !self.is_at_showdown() {
            let written = quote(&self.source.text[self.span_from(start)]);
            return Err(Error::unreadable(format!(
                "It isn't clear what {written} is. Write a bet as \"MP bets 10\", a pot as \"pot 10\", and a stack as \"MP has 200\""
            )));
        }
        if self.has_play && may_be_a_bet {
            self.push(Event::Doubt(None), start);
        }
        if before == Some(Term::To) && self.clause.has_subject {
            self.push(Event::Doubt(self.topic()), start);
            self.sentence.first_event = self.story.events.len();
        }
        self.remark_from(start)
    }

    fn put_in(&mut self, actors: Vec<Actor>, size: Size, start: usize) -> Result<()> {
        let mut act = Act { size: Some(size), ..new_act(actors, Verb::PutIn) };
        if (self.text(self.at), self.text(self.at + 1)) == ("on", "top") {
            (act.verb, act.manner) = (Verb::Raise, Manner::More);
        }
        self.add_act(act, start)
    }

    fn is_shorthand_action(&self) -> bool {
        self.open_act().is_some_and(|act| !act.verb.is_raise() || act.size.is_some())
            && self
                .clause_terms(self.clause.start)
                .filter(|it| it.0 < self.at && it.1.is_some_and(is_verb))
                .all(|it| self.text(it.0).len() < 3)
    }

    /// Records the subject's stack. After the flop, or if it is said to be `behind`, it is what they have left.
    pub(super) fn stack(&mut self, size: Size, start: usize, is_behind: bool) -> Result<()> {
        let has_bet = self.street > Street::Preflop
            || is_behind
                && self.has_play
                && (self.sentence.has_acted
                    || self
                        .story
                        .acts()
                        .any(|act| act.actors.iter().any(|it| it.who() == self.topic())));
        match (self.topic(), self.sentence.subject.first()) {
            (_, Some(&actor)) if has_bet || self.base.is_some() => {
                self.push(Event::Behind(actor, size), start)
            }
            (Some(who), _) => self.starting_stack(who, size, start),
            _ => return self.hedge(Hedge::Aside, start),
        }
        Ok(())
    }

    fn starting_stack(&mut self, who: Who, size: Size, start: usize) {
        // A second amount says the same in other units, or is about something else.
        let person = self.details(who, start);
        person.stack = person.stack.or(Some(size));
        self.story.unit.sign =
            self.story.unit.sign.or(self.text(start).chars().find(|c| Unit::SIGNS.contains(c)));
    }

    /// Whether a number that stands alone before the flop is too large to be a first raise.
    pub(super) fn is_stack_sized(&self, size: Size) -> bool {
        let big_blind = self.story.blinds.map_or(crate::text::fixed_point::ONE, |it| it.1);
        let is_preflop =
            |at: usize| self.term_at(at).is_some_and(|it| it.0 == Term::Street(Street::Preflop));
        let is_before_heading = !self.has_play
            && (self.at..self.words.len())
                .take(30)
                .any(|at| is_preflop(at) && self.mark(at - 1) == Some(Mark::LineEnd));
        self.street == Street::Preflop
            && !self.story.acts().any(|act| act.verb.is_raise())
            && match size {
                _ if is_before_heading && size.units().is_some_and(|it| it > big_blind) => true,
                Size::BigBlinds(count) => count > 5 * crate::text::fixed_point::ONE,
                _ => size.units().is_some_and(|it| it / 15 >= big_blind),
            }
    }
}
