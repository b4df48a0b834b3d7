//! Actions whose players are named after the verb or not at all, as in "folds to me" or "called by".

use super::Reader;
use super::action::new_act;
use super::people::{is_person, is_verb};
use crate::text::typed::story::{Act, Actor, Answered, Event};
use crate::text::typed::words::{Count, Hedge, Mark, Role, Setting, Term, Verb};
use crate::{Error, Result};

impl Reader<'_> {
    /// Adds the action of "two limpers". After "I raise over", it comes before the raise.
    pub(super) fn add_doers(&mut self, actors: Vec<Actor>, verb: Verb, start: usize) -> Result<()> {
        let act = new_act(actors, verb);
        match self.sentence.open_act.filter(|_| self.clause.has_verb && verb == Verb::Limp) {
            Some(index) => {
                self.story.events.insert(index, (self.span_from(start), Event::Act(act)));
                self.sentence.open_act = Some(index + 1);
                Ok(())
            }
            None if matches!(act.actors[..], [Actor::One(_)]) => self.add_act(act, start),
            None => {
                self.sentence.open_act = None;
                self.play(Event::Act(act), start)?;
                // Those who follow "two callers" only say who they are.
                let has_list = self.terms(self.at).any(|it| it.1.is_some_and(is_person));
                if has_list && matches!(self.mark(self.at), Some(Mark::Open | Mark::Colon))
                    || has_list
                        && (self.mark(self.at).is_none() || self.is_apposed_at(self.at))
                        && !self.clause_terms(self.at + 1).any(|it| it.1.is_some_and(is_verb))
                {
                    self.at += usize::from(self.is_apposed_at(self.at));
                    self.sentence.open_act = Some(self.story.events.len() - 1);
                    self.clause.is_passive = true;
                }
                Ok(())
            }
        }
    }

    /// Whether the comma at `at` is followed by a clause that only names a player.
    fn is_apposed_at(&self, at: usize) -> bool {
        let is_naming = |term: Term| {
            matches!(term, Term::Seat(_) | Term::Determiner | Term::Filler | Term::Place)
        };
        matches!(self.mark(at), Some(Mark::Comma | Mark::Dash))
            && self.clause_terms(at + 1).all(|it| it.1.is_some_and(is_naming))
    }

    pub(super) fn passive(&mut self, verb: Verb, start: usize) -> Result<()> {
        self.finish_passing()?;
        let count =
            if self.text(self.at - 1) == "calls" { Count::Several } else { Count::Exactly(1) };
        let act = new_act(vec![Actor::Some(Role::Opponent, count)], verb);
        let is_after_check = self.text(self.at - 2) == "check";
        let answers = is_after_check.then_some(Answered { is_after_check, ..Answered::default() });
        self.add_act(Act { is_all_in: verb == Verb::AllIn, answers, ..act }, start)?;
        self.clause.is_passive = true;
        Ok(())
    }

    /// Names one of those who do the open action, in place of one who was only counted.
    pub(super) fn add_passive_actor(&mut self, actor: Actor) {
        self.is_listing = false;
        let Some(act) = self.open_act_mut() else { return };
        match act.actors[..] {
            [.., Actor::Some(Role::Opponent, Count::Exactly(count @ 2..))]
                if matches!(actor, Actor::One(_)) =>
            {
                act.actors.pop();
                act.actors.extend([actor, Actor::Some(Role::Opponent, Count::Exactly(count - 1))]);
            }
            [.., Actor::Some(Role::Opponent, Count::Exactly(1) | Count::Several)] => {
                act.actors.pop();
                act.actors.push(actor);
            }
            _ => act.actors.push(actor),
        }
    }

    pub(super) fn around(&mut self, verb: Verb, start: usize) -> Result<()> {
        if let Some(hedge) = self.reason_to_doubt(start, false) {
            return self.hedge(hedge, start);
        }
        self.finish_passing()?;
        let actor = match verb {
            Verb::Limp => Actor::Some(Role::Opponent, Count::Several),
            _ => Actor::Some(Role::Anyone, Count::All),
        };
        self.play(Event::Act(new_act(vec![actor], verb)), start)?;
        self.sentence.open_act = None;
        Ok(())
    }

    /// Reads "folds to" or "checks to". With a subject, it is that player's own action.
    pub(super) fn pass_to(&mut self, verb: Verb, start: usize) -> Result<()> {
        let has_person = self
            .clause_terms(self.at)
            .take_while(|it| !it.1.is_some_and(is_verb))
            .any(|(at, term)| {
                term.is_some_and(|it| {
                    is_person(it) || matches!(it, Term::Setting(Setting::Straddle) | Term::Doers(_))
                }) || self.label_at(at).is_some()
            });
        let is_own = self.clause.has_subject && !self.clause.has_verb && !self.sentence.has_acted;
        let has_person = has_person
            && !(is_own
                && self.past(self.at, |it| it == Term::Determiner).1.is_none()
                && self.label_at(self.at).is_none());
        if is_own || !has_person {
            self.at -= 1;
            self.verb(Term::Verb(verb), start)?;
            self.at += usize::from(self.text(self.at) == "to" && has_person);
        }
        let is_whole_table = self
            .open_act()
            .is_some_and(|act| is_own && act.actors == [Actor::Some(Role::Anyone, Count::All)]);
        if is_whole_table && has_person {
            self.story.events.pop();
        }
        if has_person && (!is_own || is_whole_table || verb == Verb::Check) {
            if let Some(hedge) = self.reason_to_doubt(start, false).filter(|&it| it == Hedge::Habit)
            {
                return self.hedge(hedge, start);
            }
            self.reach_headings();
            self.headings.clear();
            self.start_clause_here();
            self.clause.passing = Some((verb, self.span_from(start)));
            self.sentence.subject.clear();
            self.sentence.open_act = None;
        }
        Ok(())
    }

    pub(super) fn finish_passing(&mut self) -> Result<()> {
        let Some((verb, span)) = self.clause.passing.take() else { return Ok(()) };
        let nobody = || self.source.mark(Error::unreadable("Say who is next"), &span);
        let actor = *self.sentence.subject.first().ok_or_else(nobody)?;
        self.has_play = true;
        self.story.events.push((span, Event::PassTo(actor, verb)));
        Ok(())
    }
}
