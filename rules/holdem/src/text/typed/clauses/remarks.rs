//! Words that are no part of the hand. They are kept as notes, and where they might be an action the
//! story says so, in order that nothing is later assumed in its place.

use super::Reader;
use super::people::{is_person, is_verb};
use crate::error::quote;
use crate::text::typed::story::{Act, Actor, Event, Who};
use crate::text::typed::words::{self, Hedge, Mark, Term};
use crate::{Error, Result};

impl Reader<'_> {
    pub(super) fn unknown_word(&mut self) -> Result<()> {
        self.at += 1;
        let word = self.text(self.at - 1);
        let is_waiting = self.clause.has_verb
            && self.open_act().is_some_and(|it| it.size.is_none() && it.verb.is_raise());
        if is_waiting && word.strip_prefix('-').is_some_and(words::starts_number) {
            return Err(Error::unreadable("An amount can't be negative"));
        }
        if words::suit_word(word).is_some() && self.base.is_none() {
            let message = format!("{} was not used to choose the suits.", quote(word));
            self.story.warnings.push((self.span_from(self.at - 1), message));
        }
        let word = self.text(self.at - 1);
        // Figures in a word that isn't known may be shorthand for a bet.
        let is_ordinal = ["st", "nd", "rd", "th"].iter().any(|it| word.ends_with(it));
        let has_figures = word.contains(|c: char| c.is_ascii_digit())
            && !is_ordinal
            && words::card_word(word).is_none();
        let is_name = self.term_after(self.at).is_some_and(is_verb) && word.len() > 4;
        if has_figures
            && self.has_play
            && !self.is_discussing
            && !self.clause.is_description
            && !is_name
            && self.sentence.brackets == 0
        {
            return Err(self.no_meaning(self.at - 1));
        }
        self.unknown_words(self.at - 1)
    }

    fn no_meaning(&self, start: usize) -> Error {
        Error::unreadable(format!(
            "{} has no meaning here",
            quote(&self.source.text[self.span_from(start)])
        ))
    }

    /// Passes over the words from `start` to the last one that has been read.
    pub(super) fn unknown_words(&mut self, start: usize) -> Result<()> {
        if self.base.is_some() {
            return Err(self.no_meaning(start));
        }
        self.clause.unknown.extend(start..self.at);
        Ok(())
    }

    /// Passes over words that are known to be no action.
    pub(super) fn remark_from(&mut self, start: usize) -> Result<()> {
        self.story.sizes.pop_if(|_| words::starts_number(&self.words[start].text));
        self.sentence.has_remark = true;
        self.story.has_stray_amount = true;
        if self.base.is_some() { Err(self.no_meaning(start)) } else { Ok(()) }
    }

    /// Whether nothing in the clause so far makes it a remark about something else.
    pub(super) fn is_clause_plain(&self) -> bool {
        self.sentence.subject.is_empty() && !self.has_play
            || !self.clause.is_description && self.clause.unknown.is_empty()
    }

    /// Whether the rest of the clause says that this is what a player usually does.
    pub(super) fn is_habit(&self, start: usize) -> bool {
        let terms = || {
            self.clause_terms(start).take_while(|it| {
                !matches!(it.1, Some(Term::Hedge(Hedge::Aside) | Term::Having))
                    && self.mark(it.0) != Some(Mark::Open)
            })
        };
        let is_share = |at: usize| self.text(at).ends_with('%');
        let has_size = terms().any(|it| {
            self.starts_amount(it.0) && !is_share(it.0) && self.text(it.0 + 1) != "hands"
        });
        terms()
            .any(|it| it.1 == Some(Term::Hedge(Hedge::Habit)) || is_share(it.0) && !self.has_play)
            && !(has_size && self.has_play)
    }

    /// Whether the clause goes on to say that it is about another hand, as "had KK last orbit" does.
    pub(super) fn is_about_earlier_hand(&self, at: usize) -> bool {
        let is_own = |it: &(usize, Option<Term>)| {
            !it.1.is_some_and(|term| is_verb(term) || matches!(term, Term::Hedge(Hedge::Aside)))
                && self.mark(it.0).is_none()
        };
        self.clause_terms(at).take_while(is_own).any(|it| it.1 == Some(Term::Hedge(Hedge::Earlier)))
    }

    /// Why the verb at `start` is probably not something that happened, if there is a reason.
    pub(super) fn reason_to_doubt(&self, start: usize, is_noun: bool) -> Option<Hedge> {
        let rest = || self.terms(self.at);
        let end =
            rest().last().map_or(self.at, |it| it.0 + self.term_at(it.0).map_or(1, |it| it.1));
        let is_asked = self.mark(end) == Some(Mark::Question)
            && self.words[end].span.start == self.words[end - 1].span.end;
        let is_own = self.sentence.has_acted
            || self.sentence.subject.iter().all(|it| *it == Actor::One(Who::Hero));
        let has_or = rest().any(|it| it.1 == Some(Term::Or));
        let is_last = rest().all(|it| {
            !it.1.is_some_and(|term| {
                is_verb(term) || is_person(term) || matches!(term, Term::Hedge(_))
            }) && self.mark(it.0).is_none()
        });
        let is_choice = (has_or || start == self.sentence.start)
            && rest()
                .all(|it| !it.1.is_some_and(is_person) && (has_or || !self.starts_amount(it.0)))
            && !self.clause.has_subject
            && (has_or || !self.starts_amount(self.at))
            && (start == self.sentence.start || !self.starts_amount(self.at));
        let is_alternative = self
            .clause_terms(self.at)
            .take(4)
            .any(|it| it.1 == Some(Term::Or) && self.term_after(it.0 + 1).is_some_and(is_verb));
        let has_size = self.held_size.is_some()
            || self.clause_terms(self.at).any(|it| self.starts_amount(it.0));
        let is_described = self.term_after(self.at) == Some(Term::Is) && !self.clause.has_subject;
        if self.base.is_some() {
            None
        } else if is_asked && is_own && (is_last || is_choice) || is_alternative {
            Some(Hedge::Asking)
        } else if self.is_habit(start)
            || self.is_about_earlier_hand(self.at)
            || self.sentence.is_a_read
            || self.sentence.brackets > 0 && !self.has_play && !has_size
        {
            Some(Hedge::Habit)
        } else {
            let is_in_a_read = !self.has_play
                && (is_noun && self.clause.is_description && !self.is_done_by_later()
                    || !self.clause.has_subject
                        && self.sentence.subject.is_empty()
                        && self.mark(self.at).is_none()
                        && self.term_at(self.at).is_none()
                        && !self.starts_amount(self.at)
                        && self.cards_at(self.at, 2).is_none());
            (is_in_a_read
                || is_described
                || is_noun
                    && !has_size
                    && !self.is_done_by_later()
                    && !self.clause.is_facing
                    && (!self.clause.has_subject || self.clause.is_description))
                .then_some(Hedge::Aside)
        }
    }

    /// Reads "to", which starts a purpose unless an amount or a player follows it.
    pub(super) fn infinitive(&mut self, start: usize) -> Result<()> {
        let (at, next) = self.past(self.at, |it| it == Term::Filler);
        let is_purpose = match next {
            Some(term) => {
                is_verb(term)
                    || matches!(term, Term::Is | Term::Win | Term::Gerund | Term::Show)
                    || self.text(self.at) == "see" && self.clause.has_verb
            }
            None => {
                self.clause.has_verb
                    && self.mark(at).is_none()
                    && !self.starts_amount(at)
                    && self.open_act().is_some_and(|it| it.size.is_some())
            }
        };
        if is_purpose { self.hedge(Hedge::Aside, start) } else { Ok(()) }
    }

    /// Passes over the remark that starts at `start`.
    pub(super) fn hedge(&mut self, hedge: Hedge, start: usize) -> Result<()> {
        if self.base.is_some() {
            return Err(self.no_meaning(start));
        }
        self.finish_passing()?;
        let (mut depth, first_end) = (0, self.at);
        let runs_on = matches!(hedge, Hedge::Supposing | Hedge::Earlier | Hedge::Asking);
        let is_inside = |&(at, term): &(usize, Option<Term>)| {
            depth += i32::from(self.mark(at) == Some(Mark::Open))
                - i32::from(self.mark(at) == Some(Mark::Close));
            let is_turn = matches!(self.text(at), "but" | "so" | "anyway");
            let is_pause = matches!(self.mark(at), Some(Mark::Comma | Mark::Dash))
                || matches!(term, Some(Term::And | Term::Then));
            // "I usually play 1/3" still gives the stakes, if nothing else does.
            let is_stakes = self.story.blinds.is_none()
                && !matches!(hedge, Hedge::Supposing | Hedge::Earlier)
                && super::stakes::blinds_at(self.words, at).is_some();
            // Dictation has no commas, so a remark also ends where the writer goes on with the hand.
            let is_turn = is_turn
                || !runs_on
                    && at > first_end + 2
                    && self.text(at) == "i"
                    && self.term_after(at + 1).is_some_and(is_verb)
                    && self.words.iter().all(|it| it.mark != Some(Mark::Comma));
            !is_stakes && (depth > 0 || (depth == 0 && !is_turn && (runs_on || !is_pause)))
        };
        let terms: Vec<_> = self.terms(first_end).take_while(is_inside).collect();
        self.at =
            terms.last().map_or(first_end, |it| it.0 + self.term_at(it.0).map_or(1, |it| it.1));
        (self.sentence.has_remark, self.clause.is_description) = (true, true);
        self.story.has_stray_amount |= terms.iter().any(|it| words::starts_number(self.text(it.0)));
        self.sentence.is_description |= hedge == Hedge::Habit;
        self.sentence.open_act = None;

        let first = self.term_at(start).map(|it| it.0);
        let is_action =
            |term: Term| is_verb(term) || matches!(term, Term::Gerund | Term::Unclear(_));
        let has_action = terms.iter().filter_map(|it| it.1).chain(first).any(is_action)
            || (start..self.at).any(|at| self.text(at) == "call");
        match hedge {
            Hedge::Asking => self.ask(),
            Hedge::Habit if !self.has_play => {}
            _ if self.is_discussing || !has_action => {}
            _ => {
                let is_about_others = terms.iter().any(|it| it.1.is_some_and(is_person));
                let is_own = self.clause.has_subject || !self.sentence.subject.is_empty();
                // A reason for an action that has just been read hides no other.
                if !self.clause.has_verb && self.sentence.brackets == 0 {
                    self.push(
                        Event::Doubt(
                            self.topic().filter(|_| {
                                is_own && (!is_about_others || self.clause.has_subject)
                            }),
                        ),
                        start,
                    );
                }
            }
        }
        Ok(())
    }

    pub(super) fn ask(&mut self) {
        self.sentence.has_remark = true;
        if self.has_play && self.base.is_none() {
            self.push(Event::Question, self.at - 1);
            self.is_discussing = true;
        }
    }

    /// Decides, at the end of a clause, what its unknown words mean for the rest of it.
    pub(super) fn weigh_unknown_words(&mut self) {
        let unknown = std::mem::take(&mut self.clause.unknown);
        let Some(&first) = unknown.first() else { return };
        self.sentence.has_remark = true;
        let first_event = self.clause.first_event.min(self.story.events.len());
        if self.is_discussing {
            let said = self.story.events.split_off(first_event);
            self.story.events.extend(
                said.into_iter().filter(|it| !matches!(it.1, Event::Act(Act { size: None, .. }))),
            );
            self.sentence.open_act = None;
        }
        // A street that is only mentioned, as in "a cheap flop", is not reached.
        let start = self.words[first].span.start;
        let is_discussing = self.is_discussing;
        let text = self.source.text;
        self.headings.retain(|it| {
            (it.1.start < start || text[..it.1.start].ends_with("on the ") && !self.clause.has_verb)
                && !is_discussing
                || it.0 <= self.street
        });
        let mut has_act = false;
        for (_, event) in &mut self.story.events[first_event..] {
            if let Event::Act(act) = event {
                (act.is_loose, has_act) = (true, true);
            }
        }
        let looks_like_verb = |&at: &usize| {
            self.text(at).len() > 3
                && (self.text(at).ends_with('s') || self.text(at).ends_with("ed"))
        };
        let has_subject =
            self.clause.has_subject || self.clause.follows_and && !self.sentence.subject.is_empty();
        let is_about_cards =
            self.story.events[first_event..].iter().any(|it| matches!(it.1, Event::Street(_)));
        let is_terse = self.has_play
            && unknown.iter().any(|&at| self.text(at).len() < 3)
            && self.clause_terms(self.clause.start).all(|it| self.text(it.0).len() < 5);
        let is_safe = self.clause.is_description
            || self.sentence.brackets > 0
            || self.mark(self.at - 2) == Some(Mark::Close) && !has_subject
            || self.is_discussing;
        if (!has_act && !is_about_cards || is_terse)
            && !is_safe
            && (has_subject || is_terse || unknown.iter().any(looks_like_verb))
        {
            let span =
                self.words[first].span.start..self.words[unknown[unknown.len() - 1]].span.end;
            self.story
                .events
                .push((span, Event::Doubt(self.topic().filter(|_| has_subject && !is_terse))));
        }
    }

    /// Takes back the actions of a sentence that comes before the play and turns out to describe
    /// one player, such as "Villain is a fish who limps and calls".
    pub(super) fn drop_if_a_read(&mut self) {
        if !self.sentence.is_before_play {
            return;
        }
        let first_event = self.sentence.first_event.min(self.story.events.len());
        let events = &self.story.events[first_event..];
        let acts: Vec<_> = events
            .iter()
            .filter_map(|it| if let Event::Act(act) = &it.1 { Some(act) } else { None })
            .collect();
        let is_only_talk = events.iter().all(|it| {
            matches!(it.1, Event::Act(_) | Event::Doubt(_) | Event::Wins(..) | Event::Loses(_))
        });
        let is_one_player = acts.iter().all(|act| {
            act.actors.len() == 1
                && (act.actors == acts[0].actors || act.actors == [Actor::NEXT])
                && act.size.is_none()
        });
        let is_read = self.sentence.has_remark
            && (self.sentence.is_description
                || acts.iter().any(|act| act.is_loose && act.verb != words::Verb::Limp)
                || acts.first().is_none_or(|act| act.actors == [Actor::NEXT]));
        let is_shown = acts.is_empty()
            && events.iter().any(|it| matches!(it.1, Event::Wins(..)))
            && !self.sentence.has_remark;
        let has_own_cards = self
            .story
            .people
            .get(&Who::Hero)
            .and_then(|it| it.hole.as_ref())
            .is_some_and(|it| it.span.start >= self.words[self.sentence.start].span.start);
        if has_own_cards && !acts.is_empty()
            || !is_only_talk
            || !is_one_player
            || !is_read
            || is_shown
        {
            return;
        }
        let placed = acts.first().and_then(|act| match act.actors[0] {
            Actor::One(who) => self.story.position(who).map(|_| who),
            Actor::Pronoun(who) => who.filter(|&it| self.story.position(it).is_some()),
            Actor::Some(..) => None,
        });
        let is_counted = acts.first().is_some_and(
            |act| matches!(act.actors[0], Actor::Some(role, _) if role != words::Role::Next),
        );
        if is_counted && !self.sentence.is_description {
            return;
        }
        let span = self.span_from(self.sentence.start);
        self.story.events.truncate(first_event);
        self.story.events.extend(placed.map(|who| (span, Event::Doubt(Some(who)))));
        self.has_play = false;
    }
}
