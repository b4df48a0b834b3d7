//! What an amount is: the size of a bet, a stack, the pot, or part of a remark.

use super::Reader;
use super::people::is_verb;
use crate::text::fixed_point::ONE;
use crate::text::typed::story::{Event, Manner, Who};
use crate::text::typed::words::{self, Mark, Setting, Size, Term, Verb};
use crate::{Error, Result, Street, Unit};

impl Reader<'_> {
    pub(super) fn note_currency(&mut self) {
        let sign = self.text(self.at).chars().find(|c| Unit::SIGNS.contains(c));
        // A tournament's buy-in doesn't make its chips money.
        if self.has_play
            || self.mark(self.at + 1) == Some(Mark::Slash)
            || self.mark(self.at.wrapping_sub(1)) == Some(Mark::Slash)
        {
            self.story.unit.sign = self.story.unit.sign.or(sign);
        }
    }

    pub(super) fn starts_amount(&self, at: usize) -> bool {
        let is_phrase = self.term_at(at).is_some();
        !is_phrase && !matches!(words::amount(self.words.get(at..).unwrap_or_default()), Ok(None))
    }

    /// Reads an amount, or a share of the pot such as `2/3 pot`.
    pub(super) fn take_amount(&mut self) -> Result<Option<Size>> {
        self.note_currency();
        let Some((mut size, length)) = words::amount(&self.words[self.at..])? else {
            return Ok(None);
        };
        self.at += length;
        if let (Size::Bare(top), "/", Some(bottom @ 2..=9)) =
            (size, self.text(self.at), words::number_word(self.text(self.at + 1)))
            && top < bottom as i64 * ONE
        {
            size = Size::OfPot(top, bottom as i64 * ONE);
            self.at += 2;
        }
        if let (Size::OfPot(..), (at, Some(Term::Setting(Setting::Pot)))) =
            (size, self.past(self.at, |it| matches!(it, Term::Filler | Term::Determiner)))
        {
            self.at = at + 1;
        }
        if matches!(size, Size::Spoken(_))
            && self.story.blinds.is_none_or(|it| it.0 % ONE != 0)
            && self.clause.has_verb
        {
            return Err(Error::unreadable("This could be two amounts: give it in figures"));
        }
        self.story.sizes.push(size);
        Ok(Some(size))
    }

    /// The size that comes just before a verb, as in "a 50 bet" or "3x open".
    pub(super) fn amount_before(&mut self, verb: usize) -> Result<Option<Size>> {
        Ok(self.held_size.take().filter(|it| it.0 == verb).map(|it| it.1))
    }

    /// Reads "half", "a third" and the like.
    pub(super) fn share(&mut self, start: usize) -> Result<()> {
        let Some((Term::Share(top, bottom), _)) = self.term_at(start) else { return Ok(()) };
        let (at, next) = self.past(self.at, |it| matches!(it, Term::Filler | Term::Determiner));
        let has_pot = next == Some(Term::Setting(Setting::Pot));
        let is_last = self.mark(self.at).is_some()
            || next.is_some_and(is_verb)
            || self.text(self.at - 1) == "pot";
        if !has_pot && !is_last {
            return self.unknown_words(start);
        }
        self.at = if has_pot { at + 1 } else { self.at };
        self.size(Size::OfPot(top.into(), bottom.into()), start)
    }

    /// Reads an amount, if there is one. Returns whether there is.
    pub(super) fn amount(&mut self) -> Result<bool> {
        let start = self.at;
        let is_small_word = words::number_word(self.text(start)).is_some_and(|it| it < 10)
            && !words::starts_number(self.text(start));
        let is_wanted = self.clause.has_verb
            && self.open_act().is_some_and(|it| it.size.is_none())
            && !matches!(self.text_before(start, 1), "with" | "this" | "that" | "the");
        let is_labelled =
            matches!(self.term_at(start + 1), Some((Term::Setting(_) | Term::People, _)));
        if is_small_word
            && !is_wanted
            && !is_labelled
            && matches!(words::amount(&self.words[start..])?, Some((_, 1)))
        {
            return Ok(false);
        }
        let Some(size) = self.take_amount()? else { return Ok(false) };
        self.size(size, start).map(|()| true)
    }

    /// Decides what an amount is for, from the words around it.
    pub(super) fn size(&mut self, size: Size, start: usize) -> Result<()> {
        let before = self.term_before(start, |it| matches!(it, Term::Filler | Term::Determiner));
        let (after, next) = self.past(self.at, |it| it == Term::Filler);
        let wants_size = self
            .open_act()
            .is_some_and(|act| act.size.is_none_or(Size::is_relative) && act.verb.is_raise());
        let is_own = self.clause.has_verb && before != Some(Term::Having)
            || wants_size && self.sentence.brackets > 0;
        // "I'm up 600" is about the night, and not a stack.
        let is_result = (1..=2).any(|back| {
            matches!(self.text_before(start, back), "up" | "stuck")
                || self.text_before(start, back) == "down" && before != Some(Term::Having)
        });
        if is_result
            && !self.clause.has_verb
            && before != Some(Term::Having)
            && before != Some(Term::To)
        {
            self.clause.is_description = true;
            return self.remark_from(start);
        }
        match next {
            Some(Term::More)
                if !self.clause.has_verb && self.term_after(after + 1) == Some(Term::Measure) =>
            {
                self.clause.is_description = true;
                return self.remark_from(start);
            }
            Some(term)
                if (term == Term::Measure || self.text(after) == "hands")
                    && !(wants_size && is_own)
                    && after == self.at =>
            {
                self.clause.is_description = true;
                return self.remark_from(start);
            }
            Some(Term::Behind | Term::People)
                if self.topic().is_none() && !self.clause.has_verb && !self.has_play =>
            {
                return self.count_or_remark(size, start, next == Some(Term::People));
            }
            Some(Term::Setting(setting))
                if !(wants_size && is_own) && self.labels_amount(setting, after) =>
            {
                self.at = after + self.term_at(after).map_or(0, |it| it.1);
                return self.set(setting, size, start);
            }
            Some(Term::Seat(position))
                if !self.clause.has_verb && self.text(after + 1) == "straddle" =>
            {
                self.at = after + 2;
                self.details(Who::At(position), after).straddle = Some(Some(size));
                return Ok(());
            }
            Some(Term::Behind)
                if !is_own || self.open_act().is_some_and(|it| it.size.is_some()) =>
            {
                return self.stack(size, start, true);
            }
            Some(Term::Verb(verb))
                if verb.is_raise() && !wants_size && self.is_adjective(start, size) =>
            {
                return self.size_before_verb(size, after);
            }
            _ => {}
        }
        if self.text_before(start, 1) == "off"
            && self.clause.is_description
            && self.street == Street::Preflop
        {
            return self.stack(size, start, false);
        }
        if before == Some(Term::Into) && self.clause.has_verb {
            return self.pot_before_action(size, start, next);
        }
        if self.open_act().is_some() && self.size_action(size, before, next) {
            return Ok(());
        }
        let opens_line = start == self.sentence.start + 1
            && self.mark(start - 1) == Some(Mark::Open)
            && self.has_play
            || start == self.sentence.start
                && self.mark(self.at) == Some(Mark::Colon)
                && self.has_play;
        if (opens_line || self.is_beside_heading()) && !size.is_relative() {
            return self.set(Setting::Pot, size, start);
        }
        self.lone_amount(size, start, before)
    }

    /// Whether the setting at `at` names the amount before it, as in "25 ante", and not one after it.
    fn labels_amount(&self, setting: Setting, at: usize) -> bool {
        let end = at + self.term_at(at).map_or(0, |it| it.1);
        let has_own = self.starts_amount(end) || self.mark(end) == Some(Mark::Colon);
        match setting {
            Setting::Blinds | Setting::HeadsUp | Setting::InBigBlinds | Setting::AfterAnte => false,
            Setting::Players | Setting::Effective => true,
            Setting::Straddle => !has_own && !self.term_after(end).is_some_and(is_verb),
            _ => !has_own,
        }
    }

    fn is_adjective(&self, start: usize, size: Size) -> bool {
        let has_determiner =
            self.term_before(start, |it| it == Term::Filler) == Some(Term::Determiner);
        has_determiner || (size.is_relative() && self.text(self.at).len() > 2)
    }

    /// Keeps the size in "a 50 bet" for its verb, or gives it to the action that answers that bet.
    fn size_before_verb(&mut self, size: Size, verb: usize) -> Result<()> {
        let has_verb = self.clause.has_verb;
        match self.open_act_mut().filter(|_| has_verb) {
            Some(act) => act.answers.get_or_insert_default().size = Some(size),
            None => self.held_size = Some((verb, size)),
        }
        Ok(())
    }

    fn count_or_remark(&mut self, size: Size, start: usize, is_count: bool) -> Result<()> {
        let is_table = is_count && self.term_after(self.at + 1) != Some(Term::Behind);
        match size {
            Size::Bare(count) if is_table && count <= 10 * ONE => {
                self.at += 1;
                self.set(Setting::Players, size, start)
            }
            _ => self.remark_from(start),
        }
    }

    /// Reads the pot of "bets 50 into 73".
    fn pot_before_action(&mut self, size: Size, start: usize, next: Option<Term>) -> Result<()> {
        self.story.sizes.pop();
        let is_people = matches!(next, Some(Term::People | Term::Doers(_)))
            || words::number_word(self.text(start))
                .is_some_and(|it| it < 6 && self.text(start).len() > 1);
        if let Some(index) = self.sentence.open_act.filter(|_| !is_people) {
            self.story.events.insert(index, (self.span_from(start), Event::Pot(size)));
            self.sentence.open_act = Some(index + 1);
        }
        self.at +=
            usize::from(next == Some(Term::Setting(Setting::Pot)) && self.text(self.at) == "pot");
        Ok(())
    }

    /// Gives an amount to the open action, if it takes one. Returns whether it does.
    fn size_action(&mut self, size: Size, before: Option<Term>, next: Option<Term>) -> bool {
        let (has_verb, is_bracketed) = (self.clause.has_verb, self.sentence.brackets > 0);
        let is_alone = !self.clause.has_subject && self.clause.unknown.is_empty();
        let is_answered = self
            .term_before(self.at - 1, |it| matches!(it, Term::Filler))
            .is_some_and(|it| matches!(it, Term::Verb(_)))
            && self.is_after_noun();
        let Some(act) = self.open_act() else { return false };
        let is_empty = act.size.is_none_or(|it| it.is_relative() && !size.is_relative());
        let takes_it = match act.verb {
            _ if before == Some(Term::Having)
                && !(act.is_all_in && is_empty && next != Some(Term::Behind)) =>
            {
                false
            }
            Verb::Check | Verb::GiveUp => false,
            verb if verb.is_call()
                && self.clause.is_passive
                && self.text_before(self.at, 2) == "by" =>
            {
                false
            }
            Verb::Fold => has_verb && act.answers.is_some(),
            verb if verb.is_call() => {
                has_verb
                    && (is_empty || is_bracketed)
                    && !(is_bracketed && self.clause.is_description)
            }
            _ if is_empty => has_verb || is_bracketed || is_alone,
            _ => {
                (has_verb || is_alone)
                    && (before == Some(Term::To)
                        || is_bracketed
                        || size.is_relative()
                        || next == Some(Term::More)
                        || self.text(self.at) == "total")
            }
        };
        let is_total = before == Some(Term::To)
            || self.text(self.at) == "total"
            || (self.text(self.at), self.text(self.at + 1)) == ("to", "go");
        let is_added =
            matches!(self.text_before(self.at, 2), "by" | "another" | "extra" | "additional");
        let is_last = matches!(self.text_before(self.at, 2), "last" | "remaining")
            || self.text_before(self.at, 3) == "off" && act.verb.is_call()
            || self.text(self.at) == "total" && self.text_before(self.at, 2) == "for";
        let Some(act) = takes_it.then(|| self.open_act_mut()).flatten() else { return false };
        act.is_all_in |= is_last && (act.verb.is_call() || act.verb.is_raise());
        if act.verb == Verb::Fold || (is_answered && !is_total && !act.verb.is_call()) {
            act.answers.get_or_insert_default().size = Some(size);
        } else if is_empty || (is_total && !is_bracketed) {
            // In "check-raises my 20 to 70", the first amount is the bet that is raised.
            if let Some(answers) = act.answers.as_mut().filter(|it| it.is_after_check) {
                answers.size = answers.size.or(act.size.filter(|it| !it.is_relative()));
            }
            act.size = Some(size);
            act.manner = match next {
                Some(Term::More) => Manner::More,
                _ if is_added => Manner::More,
                _ if is_total => Manner::Total,
                _ => act.manner,
            };
        }
        true
    }

    /// Whether the last verb was the object of the open action, as in "raises his bet of 20".
    fn is_after_noun(&self) -> bool {
        self.clause_terms(self.clause.start)
            .filter(|it| it.0 < self.at && it.1.is_some_and(is_verb))
            .count()
            > 1
            && self.open_act().is_some_and(|act| act.answers.is_some())
            && self.text_before(self.at, 2) == "of"
    }
}
