//! What players do: their betting, and how the hand ends for them.

use super::Reader;
use super::people::{is_person, is_verb};
use crate::text::typed::story::{Act, Actor, Answered, Event, Manner, Who};
use crate::text::typed::words::{Count, Hedge, Role, Setting, Size, Term, Verb};
use crate::{Error, Result, Street};

impl Reader<'_> {
    /// The action that an amount or an "all-in" would belong to.
    pub(super) fn open_act(&self) -> Option<&Act> {
        match &self.story.events.get(self.sentence.open_act?)?.1 {
            Event::Act(act) => Some(act),
            _ => None,
        }
    }

    /// Like [`Self::open_act`], and extends the action's words to the last one that has been read.
    pub(super) fn open_act_mut(&mut self) -> Option<&mut Act> {
        let end = self.words[self.at - 1].span.end;
        match self.story.events.get_mut(self.sentence.open_act?)? {
            (span, Event::Act(act)) => {
                span.end = end;
                Some(act)
            }
            _ => None,
        }
    }

    pub(super) fn verb(&mut self, term: Term, start: usize) -> Result<()> {
        let (verb, is_after_check) = match term {
            Term::Verb(verb) => (verb, false),
            Term::CheckThen(verb) => (verb, true),
            _ => (Verb::Bet, false),
        };
        let is_adverb = self.text(start).starts_with("snap")
            && self.at == start + 1
            && self.term_at(self.at).is_some_and(|it| is_verb(it.0));
        let is_adverb = is_adverb
            || verb == Verb::GiveUp
                && self.text(self.at) == "and"
                && self.term_after(self.at + 1).is_some_and(is_verb);
        let is_cheer = self.text(start) == "ship" && start == self.sentence.start;
        if is_adverb || is_cheer || term == Term::BetsPot && self.clause.is_description {
            return Ok(());
        }
        let is_noun = self.is_noun(start);
        if (self.clause.has_verb
            || self.sentence.brackets > 0
            || self.clause.follows_and && !self.clause.has_subject)
            && self.adds_to_action(verb, is_after_check, is_noun, start)
        {
            return Ok(());
        }
        if let Some(hedge) = self.reason_to_doubt(start, is_noun) {
            return self.hedge(hedge, start);
        }
        if self.is_done_by_later()
            && (is_noun || self.clause.unknown.is_empty() && self.sentence.subject.is_empty())
        {
            self.passive(verb, start)?;
            let size = self.amount_before(start)?;
            self.open_act_mut().into_iter().for_each(|act| act.size = size);
            return Ok(());
        }
        let Some(actors) = self.actors(start)? else { return self.hedge(Hedge::Aside, start) };
        let has_just_checked = self.clause.follows_and
            && self.open_act().is_some_and(|act| act.verb == Verb::Check && act.actors == actors);
        let answers = (has_just_checked && verb != Verb::Check && verb != Verb::GiveUp
            || is_after_check
            || verb == Verb::Reraise)
            .then_some(Answered { is_after_check, ..Answered::default() });
        let size = match term {
            Term::BetsPot => Some(Size::OfPot(1, 1)),
            _ => self.amount_before(start)?,
        };
        let is_all_in = matches!(verb, Verb::AllIn | Verb::CallShort);
        self.add_act(Act { size, answers, is_all_in, ..new_act(actors, verb) }, start)
    }

    /// Whether the clause goes on to say whose action it is, as "a call from the hijack" does.
    pub(super) fn is_done_by_later(&self) -> bool {
        let names_player = |at: usize| {
            self.past(at, |it| it == Term::Determiner).1.is_some_and(is_person)
                || self.label_at(at).is_some()
        };
        let is_unowned = !self.clause.has_subject && !self.clause.has_verb
            || self
                .terms(self.clause.start)
                .take(3)
                .any(|it| matches!(self.text(it.0), "get" | "gets" | "got"));
        is_unowned
            && !self.has_cards_later()
            && self
                .clause_terms(self.at)
                .take(5)
                .any(|it| matches!(self.text(it.0), "from" | "by") && names_player(it.0 + 1))
    }

    /// Whether the rest of the clause has hole cards, before it names another action.
    fn has_cards_later(&self) -> bool {
        let mut rest = self.clause_terms(self.at).take_while(|it| !it.1.is_some_and(is_verb));
        rest.any(|(at, _)| {
            self.cards_at(at, 2).is_some_and(|it| it.cards.len() == 2 && !it.is_numeric)
                && !self.starts_amount(at)
        })
    }

    /// Whether a verb is used as a noun, as in "his raise" or "a 50 bet".
    fn is_noun(&self, start: usize) -> bool {
        let is_adjective = |at: usize| {
            self.starts_amount(at)
                || self.term_at(at).is_none_or(|it| {
                    matches!(it.0, Term::Filler | Term::Share(..) | Term::Setting(Setting::Pot))
                })
        };
        let mut before = (self.clause.start..start).rev().take(4).skip_while(|&at| {
            self.mark(at).is_none() && is_adjective(at) && self.label_at(at).is_none()
        });
        let has_determiner = before
            .next()
            .is_some_and(|at| self.term_at(at).is_some_and(|it| it.0 == Term::Determiner));
        let is_possessed = self.text_before(start, 1) == "'s" && self.clause.has_verb;
        let is_third_person = (start..self.at)
            .any(|at| self.text(at).ends_with('s') || self.text(at).ends_with("ed"));
        (has_determiner || is_possessed) && !is_third_person
    }

    /// Reads a verb that is part of the action before it, as in "calls the raise", "bets all-in" or
    /// "check, raise". Returns whether it is one.
    fn adds_to_action(
        &mut self,
        verb: Verb,
        is_after_check: bool,
        is_noun: bool,
        start: usize,
    ) -> bool {
        let Some(act) = self.open_act() else { return false };
        let is_in_clause = self.clause.has_verb || self.sentence.brackets > 0;
        let is_long = self.text(start).len() > 2 || verb == Verb::Reraise;
        if is_noun && is_in_clause && verb.is_raise() {
            let is_by_hero =
                (start.saturating_sub(3)..start).any(|at| matches!(self.text(at), "my" | "our"));
            if let Some(act) = self.open_act_mut().filter(|act| act.verb != Verb::Check) {
                let size = act.size.take_if(|_| !act.verb.is_call());
                let answers = act.answers.get_or_insert_default();
                (answers.size, answers.is_by_hero) = (size.or(answers.size), is_by_hero);
            }
            return true;
        }
        let says_all_in = self.text(start).starts_with(['a', 'A']);
        let is_same = match (act.verb, verb) {
            (_, Verb::AllIn) if says_all_in => {
                (act.verb.is_call() || act.verb.is_raise())
                    && (is_long || act.size.is_none() && act.verb.is_raise())
            }
            (first, Verb::AllIn) => first.is_raise() && act.size.is_none() && is_in_clause,
            (first, Verb::Bet | Verb::Raise | Verb::Reraise) => {
                first.is_raise() && act.size.is_none() && is_long && !is_after_check
            }
            (Verb::Call, Verb::Call) => self.clause.has_verb && is_long && self.clause.has_subject,
            _ => false,
        };
        if let Some(act) = is_same.then(|| self.open_act_mut()).flatten() {
            act.is_all_in |= verb == Verb::AllIn;
        }
        is_same
    }

    /// Who does the verb at `start`. Returns `None` if the words before it are likelier a remark.
    fn actors(&mut self, start: usize) -> Result<Option<Vec<Actor>>> {
        self.finish_passing()?;
        if self.clause.is_facing {
            return Ok(Some(vec![Actor::Some(Role::Opponent, Count::Exactly(1))]));
        }
        let (sentence, clause) = (&self.sentence, &self.clause);
        let is_third_person = (start..self.at)
            .any(|at| self.text(at).ends_with('s') || self.text(at).ends_with("ed"));
        let is_first_person = sentence.subject == [Actor::One(Who::Hero)]
            && (sentence.start..start).any(|at| matches!(self.text(at), "i" | "im"));
        let is_mismatched =
            is_first_person && self.text(start).ends_with('s') && !clause.has_subject;
        let is_spent = sentence.has_acted && !clause.follows_and;
        let is_kept =
            !(sentence.subject.is_empty() || clause.has_verb || is_spent || is_mismatched);
        let stranger =
            clause.unknown.last().copied().filter(|_| !clause.has_subject && !clause.has_verb);
        Ok(match stranger {
            Some(at)
                if is_third_person
                    && !(is_kept
                        && (clause.follows_and || !sentence.has_acted && at > clause.start)
                        && !self.written(at).starts_with(char::is_uppercase)
                        && self
                            .term_at(clause.start)
                            .is_none_or(|it| it.0 != Term::Determiner)) =>
            {
                let who = self.new_person(vec![self.text(at).to_owned()], at);
                if self.written(at).starts_with(char::is_uppercase)
                    && at == self.clause.start
                    && self.text(at).len() < 20
                {
                    self.details(who, at).name = Some(self.written(at).to_owned());
                    self.clause.unknown.clear();
                }
                self.last_opponent = Some(who);
                self.set_subject(Actor::One(who));
                Some(vec![Actor::One(who)])
            }
            _ if is_kept => Some(sentence.subject.clone()),
            // In "Open AA from the CO", the writer has left out "I".
            None if self.street == Street::Preflop
                && !self.text(start).ends_with('s')
                && self.text(start).len() > 2
                && self.story.people.get(&Who::Hero).is_none_or(|it| it.hole.is_none())
                && self.has_cards_later() =>
            {
                self.details(Who::Hero, start);
                self.set_subject(Actor::One(Who::Hero));
                Some(vec![Actor::One(Who::Hero)])
            }
            Some(_) if !self.clause_terms(self.at).any(|it| self.starts_amount(it.0)) => None,
            _ => {
                self.sentence.subject.clear();
                let is_compound = matches!(self.term_at(start), Some((Term::CheckThen(_), _)));
                Some(vec![if is_compound {
                    Actor::Some(Role::Anyone, Count::Exactly(1))
                } else {
                    Actor::NEXT
                }])
            }
        })
    }

    pub(super) fn add_act(&mut self, act: Act, start: usize) -> Result<()> {
        self.play(
            Event::Act(Act {
                is_loose: self.is_discussing
                    || self.sentence.has_remark
                    || self.sentence.brackets > 0
                    || self.clause.is_description,
                ..act
            }),
            start,
        )?;
        self.sentence.open_act = Some(self.story.events.len() - 1);
        self.sentence.has_acted |= !self.clause.is_facing;
        (self.clause.has_verb, self.clause.is_facing) = (true, false);
        Ok(())
    }

    /// Reads "calling" or "we get it in", which may be talk about an action or a vague report of one.
    pub(super) fn vague_action(&mut self, term: Term, start: usize) -> Result<()> {
        match term {
            Term::Unclear(advice)
                if self.has_play
                    && !self.is_discussing
                    && self.reason_to_doubt(start, false).is_none() =>
            {
                // "I jam and we get it in" says nothing new.
                let is_all_in = self.story.acts().any(|act| act.is_all_in);
                if is_all_in {
                    self.hedge(Hedge::Aside, start)
                } else {
                    Err(Error::unreadable(advice))
                }
            }
            _ => self.hedge(Hedge::Aside, start),
        }
    }

    /// Reads a show, a muck, a win, a loss or a cash-out.
    pub(super) fn ending(&mut self, term: Term, start: usize) -> Result<()> {
        let is_kept =
            self.clause.has_subject || self.clause.follows_and || !self.sentence.has_acted;
        let actor = match self.sentence.subject[..] {
            [actor] if is_kept => actor,
            [] | [_]
                if matches!(term, Term::Show | Term::Muck) && self.clause.unknown.is_empty() =>
            {
                Actor::NEXT
            }
            _ => return self.hedge(Hedge::Aside, start),
        };
        if !self.has_play && self.story.people.values().all(|it| it.stack.is_none())
            || self.is_habit(start)
        {
            return self.hedge(Hedge::Aside, start);
        }
        let (at, _) = self.past(self.at, |it| {
            matches!(it, Term::Filler | Term::Determiner | Term::Setting(Setting::Pot))
        });
        let mut size = None;
        if matches!(term, Term::Win | Term::CashOut) && self.starts_amount(at) {
            self.at = at;
            size = self.take_amount()?;
        }
        let event = match term {
            Term::Show => Event::Holds(actor, None, true),
            Term::Muck => Event::Mucks(actor),
            Term::Win => Event::Wins(actor, size),
            Term::Lose => Event::Loses(actor),
            _ => {
                Event::CashesOut(actor, size.ok_or_else(|| Error::unreadable("Say for how much"))?)
            }
        };
        self.push(event, start);
        (self.sentence.open_act, self.sentence.has_acted) = (None, true);
        (self.clause.has_subject, self.clause.is_description) = (true, true);
        Ok(())
    }
}

pub(super) fn new_act(actors: Vec<Actor>, verb: Verb) -> Act {
    let manner = if verb == Verb::Raise || verb.is_call() { Manner::Unsaid } else { Manner::Total };
    Act { actors, verb, size: None, manner, is_all_in: false, answers: None, is_loose: false }
}
