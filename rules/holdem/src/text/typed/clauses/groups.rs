//! People who are only counted, such as "two limpers" or "everyone".

use super::Reader;
use crate::Result;
use crate::text::typed::story::{Actor, Who};
use crate::text::typed::words::{Count, Role, Setting, Term, Verb, number_word};

impl Reader<'_> {
    /// Reads a number of people, as in "two limpers" or "3 players call". Returns whether it is one.
    pub(super) fn counted(&mut self) -> Result<bool> {
        let start = self.at;
        let Some(count @ 1..=9) = number_word(self.text(start)) else { return Ok(false) };
        if self.term_at(start).is_some_and(|it| it.1 > 1) {
            return Ok(false);
        }
        let is_between = |it: Term| {
            matches!(
                it,
                Term::Determiner
                    | Term::More
                    | Term::People
                    | Term::NoBlind
                    | Term::Noun
                    | Term::Filler
            ) || matches!(it, Term::Group(Role::Known | Role::Anyone, _))
        };
        let (at, term) = self.past(start + 1, is_between);
        let may_be_amount = at == start + 1
            && self.text(start).len() == 1
            && (self.open_act().is_some_and(|it| it.size.is_none() && it.verb.is_raise())
                && self.clause.has_verb
                || self.clause.has_subject && !self.clause.has_verb && !self.is_listing
                || self.text(at).len() < 3);
        let is_group = match term {
            Some(Term::Doers(_) | Term::Setting(Setting::Blinds)) => true,
            Some(Term::Around(Verb::Limp)) => {
                self.at = at + self.term_at(at).map_or(0, |it| it.1);
                return self
                    .add_doers(
                        vec![Actor::Some(Role::Opponent, Count::Exactly(count))],
                        Verb::Limp,
                        start,
                    )
                    .map(|()| true);
            }
            Some(Term::Verb(verb)) => !verb.is_raise() && !may_be_amount,
            _ => (self.clause.is_passive || self.is_listing) && at > start + 1,
        };
        if is_group {
            let role = if self.text_before(at, 1) == "us" { Role::Anyone } else { Role::Opponent };
            self.at = at;
            self.group(role, Count::Exactly(count), start)?;
        }
        Ok(is_group)
    }

    pub(super) fn group(&mut self, role: Role, count: Count, start: usize) -> Result<()> {
        let (at, term) = self.past(self.at, |it| {
            matches!(it, Term::Determiner | Term::Filler | Term::People | Term::More)
        });
        let length = self.term_at(at).map_or(0, |it| it.1);
        match term {
            Some(Term::Doers(verb)) => {
                self.at = at + length;
                return self.doers(verb, Some(count), start);
            }
            Some(Term::Setting(Setting::Blinds)) => {
                self.at = at + length;
                self.set_subject(Actor::Some(Role::Blind, count));
            }
            _ if role == Role::Straddler
                && self.clause.has_subject
                && self.clause.is_description =>
            {
                return self.straddle(None, start);
            }
            // In "SB and BB both call", the word adds nobody.
            _ if (self.sentence.subject.len() > 1
                || self.clause.has_subject && matches!(self.text(start), "both" | "all"))
                && !self.sentence.has_acted
                && !self.is_listing => {}
            _ if self.is_object(start) => {}
            _ => self.set_subject(Actor::Some(role, count)),
        }
        Ok(())
    }

    /// Reads "limpers" or "callers", which are the subject of a verb or else an action of their own.
    pub(super) fn doers(&mut self, verb: Verb, count: Option<Count>, start: usize) -> Result<()> {
        let is_plural = self.text(self.at - 1).ends_with('s');
        let next = self
            .past(self.at, |it| {
                matches!(it, Term::Filler | Term::Group(_, Count::All | Count::Exactly(2)))
            })
            .1;
        let is_definite = (start.saturating_sub(1)..self.at)
            .any(|at| matches!(self.text(at), "the" | "both" | "other"));
        let role = if verb == Verb::Limp { Role::Limper } else { Role::Known };
        let has_limps = self.story.acts().any(|act| act.verb.is_call());
        let is_subject =
            next.is_some_and(|it| matches!(it, Term::Verb(_) | Term::CheckThen(_))) && has_limps;
        let is_described = self.clause.has_subject && !self.sentence.has_acted && !self.is_listing;
        if is_described && is_subject {
            return Ok(());
        }
        let may_be_listed = has_limps
            && (verb == Verb::Limp)
            && (self.story.acts().any(|act| act.verb.is_raise()) && !self.clause.has_verb
                || is_definite);
        if is_subject
            || self.is_listing
            || self.clause.is_passive
            || (may_be_listed && !self.clause.has_verb)
        {
            let usual = if is_plural { Count::All } else { Count::Exactly(1) };
            self.set_subject(Actor::Some(role, count.unwrap_or(usual)));
            return Ok(());
        }
        if is_definite && has_limps || self.is_habit(start) {
            return Ok(());
        }
        let usual = if is_plural { Count::Several } else { Count::Exactly(1) };
        let actors = match self.topic().filter(|&it| is_described && it != Who::Hero && !is_plural)
        {
            Some(who) => vec![Actor::One(who)],
            None => vec![Actor::Some(Role::Opponent, count.unwrap_or(usual))],
        };
        self.add_doers(actors, verb, start)
    }
}
