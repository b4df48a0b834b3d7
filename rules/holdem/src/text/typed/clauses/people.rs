//! Who a clause is about: positions, the hero, names, pronouns and groups.

use super::Reader;
use crate::text::typed::story::{Actor, Event, Person, Who};
use crate::text::typed::words::{self, Count, Mark, Role, Setting, Term, Verb, Word, number_word};
use crate::{Error, Position, Result, Street};

/// Whether every word of a name means nothing else, so that it can be written without quotes.
pub(in crate::text::typed) fn is_plain_name(name: &str) -> bool {
    let all = words::of_line(name, 0);
    let is_free = |at: usize| {
        let word = &all[at].text;
        let is_cards = words::card_word(word).is_some() || words::pair_word(word).is_some();
        let is_other = words::rank_word(word).is_some() || words::suit_word(word).is_some();
        let is_amount = !matches!(words::amount(&all[at..]), Ok(None));
        words::phrase(&all[at..]).is_none() && !is_cards && !is_other && !is_amount
    };
    let is_simple = name.chars().all(|c| c.is_alphabetic() || c == ' ');
    is_simple && (1..=2).contains(&all.len()) && (0..all.len()).all(is_free)
}

pub(super) fn is_verb(term: Term) -> bool {
    use Term::*;
    matches!(
        term,
        Verb(_) | CheckThen(_) | Passive(_) | PassTo(_) | Around(_) | BetsPot | CheckDown
    )
}

pub(super) fn is_person(term: Term) -> bool {
    matches!(
        term,
        Term::Seat(_) | Term::NoBlind | Term::Hero | Term::Noun | Term::Pronoun | Term::Group(..)
    )
}

pub(super) fn texts(words: &[Word]) -> Vec<String> {
    words.iter().map(|word| word.text.clone()).collect()
}

impl Reader<'_> {
    pub(super) fn details(&mut self, who: Who, start: usize) -> &mut Person {
        let span = self.span_from(start);
        self.story.people.entry(who).or_insert_with(|| Person { span, ..Person::default() })
    }

    /// The one person that the sentence is about, if it is known.
    pub(super) fn topic(&self) -> Option<Who> {
        match self.sentence.subject[..] {
            [Actor::One(who) | Actor::Pronoun(Some(who))] => Some(who),
            _ => None,
        }
    }

    pub(super) fn person(&mut self, term: Term, start: usize) -> Result<()> {
        let who = match term {
            Term::Seat(_)
                if self.text(start) == "dealer"
                    && self.at == start + 1
                    && self.mark(self.at).is_none()
                    && !self.term_after(self.at).is_some_and(is_verb) =>
            {
                return self.unknown_words(start);
            }
            Term::Seat(position) => Who::At(self.numbered(position)),
            // In "I hero call", the word says how.
            Term::Hero
                if self.clause.has_subject
                    && !self.clause.has_verb
                    && self.text(start) == "hero"
                    && self.term_after(self.at).is_some_and(is_verb)
                    && self.mark(start - 1).is_none()
                    && !matches!(self.topic(), Some(Who::At(_))) =>
            {
                return Ok(());
            }
            Term::Hero => Who::Hero,
            Term::Pronoun if self.is_object(start) => return Ok(()),
            Term::Pronoun => {
                if self.last_opponent.is_none()
                    && self.base.is_none()
                    && (!self.has_play || self.text(self.at).starts_with("defend"))
                {
                    self.last_opponent = Some(self.new_person(vec!["v".to_owned()], start));
                }
                self.set_subject(Actor::Pronoun(self.last_opponent));
                self.clause.is_description |= self.text(start).ends_with('s');
                return Ok(());
            }
            _ => return self.noun(term, start),
        };
        self.mention(who, start)?;
        self.clause.is_description |= self.text(start) == "im";
        Ok(())
    }

    /// Reads the number after a position as part of it. "UTG 1" is UTG+1, and "UTG: 1" a stack.
    fn numbered(&mut self, position: Position) -> Position {
        let numbered = match (position, self.text(self.at)) {
            (Position::Utg, "1") => Position::Utg1,
            (Position::Utg, "2") => Position::Utg2,
            (Position::Mp, "1") => Position::Mp1,
            _ => return position,
        };
        self.at += 1;
        numbered
    }

    /// Reads a word such as "villain", "reg" or "EP", which is a person or describes the subject.
    fn noun(&mut self, term: Term, start: usize) -> Result<()> {
        if matches!(
            self.text_before(start, 1),
            "first" | "second" | "third" | "other" | "next" | "last"
        ) && term == Term::Noun
        {
            let has_acted = self.story.acts().any(|act| act.verb.is_raise())
                && self.text_before(start, 1) != "next";
            self.clause.unknown.pop_if(|at| *at + 1 == start);
            return self.group(
                if has_acted { Role::Known } else { Role::Opponent },
                Count::Exactly(1),
                start,
            );
        }
        let is_villain = self.text(self.at - 1).starts_with('v');
        let label =
            if is_villain { vec!["v".to_owned()] } else { texts(&self.words[start..self.at]) };
        let mut before = (self.clause.start..start).rev().take(4).map(|at| self.text(at));
        let is_new =
            before.any(|word| matches!(word, "a" | "an" | "another" | "some")) && !is_villain;
        let is_unused = !self.sentence.has_acted && self.sentence.subject.len() == 1;
        let is_apposed = self.clause.has_subject
            || !self.clause.follows_and
                && !self.clause_terms(self.at).any(|it| it.1.is_some_and(is_verb));
        let is_placing =
            term == Term::NoBlind && self.term_before(start, |_| false) == Some(Term::Place);
        let described = match self.topic() {
            Some(Who::Hero)
                if is_villain || (term == Term::Noun && !self.clause.is_description) =>
            {
                None
            }
            Some(_) if is_placing && self.clause.has_subject => self.topic(),
            topic => topic.filter(|_| is_unused && is_apposed && !self.is_object(start)),
        };
        let known = self.labels.iter().rfind(|it| it.0 == label && !is_new).map(|it| it.1);
        let who = match (described, known) {
            (Some(Who::At(position)), Some(known))
                if is_villain && self.story.position(known).is_none() =>
            {
                self.details(known, start).position = Some(position);
                known
            }
            (Some(who), _) => {
                self.labels.extend((who != Who::Hero).then_some((label, who)));
                self.sentence.has_remark |= !is_villain && term == Term::Noun;
                who
            }
            (None, _) if self.is_object(start) => return Ok(()),
            (None, known) => {
                let who = known.unwrap_or_else(|| self.new_person(label, start));
                self.mention(who, start)?;
                who
            }
        };
        self.details(who, start).is_no_blind |= term == Term::NoBlind;
        Ok(())
    }

    /// Whether the person at `start` has something done to them, as in "raises over the limper".
    pub(super) fn is_object(&self, start: usize) -> bool {
        let before = self.term_before(start, |it| matches!(it, Term::Determiner | Term::Filler));
        let has_verb_next = self.term_after(self.at).is_some_and(is_verb);
        match self.text(start) {
            "i" | "im" | "ive" | "he" | "she" | "we" | "they" | "h" => return false,
            "me" | "him" | "us"
                if start > self.clause.start
                    && !self.clause.is_passive
                    && self.clause.passing.is_none()
                    && !self.is_listing =>
            {
                return before.is_none_or(|it| {
                    !matches!(it, Term::Seat(_) | Term::To)
                        && !is_verb(it)
                        && self.text(start - 1) != "on"
                }) || self.clause.has_verb
                    && !has_verb_next
                    && !self.starts_amount(self.at);
            }
            _ => {}
        }
        let starts_clause = has_verb_next
            || !matches!(self.text(start), "me" | "him" | "us")
                && matches!(self.term_after(self.at), Some(Term::Is | Term::Having))
                && self.text(self.at) != "with"
                && !self.term_after(self.at + 1).is_some_and(is_verb)
            || self.starts_amount(self.at)
            || self.mark(self.at) == Some(Mark::Colon);
        !self.clause.is_passive
            && !starts_clause
            && self.clause.passing.is_none()
            && (self.clause.has_verb || (before == Some(Term::Against) && self.has_play))
    }

    pub(super) fn mention(&mut self, who: Who, start: usize) -> Result<()> {
        let is_placed = self.term_before(start, |it| it == Term::Determiner) == Some(Term::Place);
        if let Some(person) =
            self.topic().filter(|&topic| self.is_same_person(topic, who, start, is_placed))
        {
            let (person, position) = match (person, who) {
                (Who::At(position), other) | (other, Who::At(position)) => (other, position),
                _ => return self.alias(person, who),
            };
            let person = self.place(person, position, start)?;
            self.sentence.subject = vec![Actor::One(person)];
            self.last_opponent = Some(person)
                .filter(|&it| it != Who::Hero)
                .or(self.last_opponent.filter(|&it| it != Who::At(position)));
            return self.bracketed_name(person);
        }
        let is_against = self.clause.has_verb
            && self.term_before(start, |it| it == Term::Determiner) == Some(Term::Against)
            && !self.clause.is_passive;
        match self.term_at(self.at + usize::from(self.text(self.at) == "'s")).filter(|_| is_against)
        {
            Some((Term::Verb(Verb::Limp) | Term::Doers(Verb::Limp), length)) => {
                self.at += length + usize::from(self.text(self.at) == "'s");
                self.details(who, start);
                return self.add_doers(vec![Actor::One(who)], Verb::Limp, start);
            }
            _ if self.is_object(start) => return Ok(()),
            _ => {}
        }
        self.details(who, start);
        let is_hero = who == Who::Hero
            || (self.story.position(who).is_some()
                && self.story.position(who) == self.story.position(Who::Hero));
        self.last_opponent = if is_hero { self.last_opponent } else { Some(who) };
        self.name_before(who, start);
        self.set_subject(Actor::One(who));
        self.bracketed_name(who)
    }

    /// Whether `next` is another way to refer to the subject, as in "Hero (BTN)" or "I open the CO".
    fn is_same_person(&self, topic: Who, next: Who, start: usize, is_placed: bool) -> bool {
        let (after, term) = self.past(self.at, |it| it == Term::Filler);
        let has_verb_next = term.is_some_and(is_verb);
        let before = self.term_before(start, |it| matches!(it, Term::Determiner | Term::Filler));
        let is_free = |who| self.story.position(who).is_none();
        if self.is_listing || before == Some(Term::Against) || self.clause.is_passive {
            return false;
        }
        match (topic, next) {
            (Who::At(_), Who::At(_)) => false,
            (_, Who::At(position)) => {
                // "I" can't be the subject of "raises".
                let is_other = has_verb_next
                    && self.text(after).ends_with('s')
                    && topic == Who::Hero
                    && (self.sentence.start..start).any(|at| self.text(at) == "i");
                let is_marked = is_placed
                    || self.mark(start - 1) == Some(Mark::Open) && !has_verb_next
                    || self.text(start) == "otb"
                    || self.clause.has_subject
                        && !has_verb_next
                        && (before == Some(Term::Is)
                            || self.mark(start - 1) == Some(Mark::Colon)
                            || self.text_before(start, 1) == "im");
                let may_be_there = is_free(topic) || self.story.position(topic) == Some(position);
                let is_adjacent = match (self.sentence.has_acted, self.clause.has_subject) {
                    (false, true) => {
                        !is_other
                            && self.clause.unknown.last().is_none_or(|&at| {
                                at + 2 < start
                                    || self.cards_at(at + 1, 2).is_some()
                                    || self.term_at(at + 1).is_some_and(|it| it.0 == Term::Noun)
                            })
                            && !(self.has_play && before == Some(Term::Having))
                    }
                    (true, true) => {
                        !has_verb_next
                            && !self.starts_amount(after)
                            && self.street == Street::Preflop
                            && !self.story.people.contains_key(&next)
                            || self.opens_here(position)
                    }
                    (false, false) => {
                        self.clause.unknown.is_empty()
                            && !self.clause_terms(self.at).any(|it| it.1.is_some_and(is_verb))
                            && !self.starts_amount(after)
                            && !matches!(term, Some(Term::Having | Term::Is | Term::Covers))
                            && self.mark(after) != Some(Mark::Open)
                    }
                    (true, false) => false,
                };
                let is_leading = !self.clause.has_subject
                    && self.clause_terms(self.at).any(|it| it.1.is_some_and(is_person));
                (is_marked
                    && !is_leading
                    && (self.clause.has_subject
                        || self.clause.unknown.is_empty()
                            && (!self.sentence.has_acted
                                || is_placed && may_be_there && self.mark(self.at).is_some())))
                    || (may_be_there && is_adjacent)
            }
            (Who::At(position), _) => {
                let may_be_there = is_free(next) || self.story.position(next) == Some(position);
                let is_leading =
                    self.term_at(self.sentence.start).is_some_and(|it| it.0 == Term::Place);
                !self.sentence.has_acted && may_be_there && (self.clause.has_subject || is_leading)
            }
            (Who::Named(_), Who::Named(_)) => !self.sentence.has_acted && self.clause.has_subject,
            _ => false,
        }
    }

    /// Whether the position is named between a verb and its amount, as in "I open BTN to 6".
    fn opens_here(&self, position: Position) -> bool {
        let is_waiting =
            self.open_act().is_some_and(|act| act.size.is_none() && act.verb.is_raise());
        is_waiting
            && !self.story.people.contains_key(&Who::At(position))
            && !self.term_after(self.at).is_some_and(is_verb)
    }

    /// Makes the words for `old` refer to `new`, as in "the fish (V1)".
    fn alias(&mut self, old: Who, new: Who) -> Result<()> {
        let (kept, dropped) =
            if self.story.position(old).is_some() { (old, new) } else { (new, old) };
        self.labels.iter_mut().filter(|it| it.1 == dropped).for_each(|it| it.1 = kept);
        (self.sentence.subject, self.last_opponent) = (vec![Actor::One(kept)], Some(kept));
        Ok(())
    }

    /// Gives a person a position. A description that already has another is of a second person.
    fn place(&mut self, who: Who, position: Position, start: usize) -> Result<Who> {
        let who = match (self.story.position(who), who) {
            (Some(known), _) if known == position => who,
            (Some(known), Who::Hero) => {
                return Err(Error::unreadable(format!("The hero is already {known}")));
            }
            (Some(_), _) => {
                let label = self.labels.iter().rfind(|it| it.1 == who).map(|it| it.0.clone());
                let other = self.new_person(label.unwrap_or_default(), start);
                for (_, event) in &mut self.story.events[self.clause.first_event..] {
                    let Event::Act(act) = event else { continue };
                    act.actors
                        .iter_mut()
                        .filter(|it| **it == Actor::One(who))
                        .for_each(|it| *it = Actor::One(other));
                }
                other
            }
            (None, _) => who,
        };
        self.details(who, start).position = Some(position);
        Ok(who)
    }

    pub(super) fn set_subject(&mut self, actor: Actor) {
        if self.clause.is_passive {
            return self.add_passive_actor(actor);
        }
        let is_listed = !self.sentence.has_acted && self.clause.has_subject && self.is_listing;
        if !is_listed {
            if self.clause.has_verb {
                self.start_clause_here();
            }
            self.sentence.subject.clear();
        }
        self.sentence.subject.push(actor);
        (self.sentence.has_acted, self.sentence.open_act) = (false, None);
        (self.clause.has_subject, self.is_listing) = (true, false);
    }

    /// Whether the "and" or the comma that was just read joins two players who do the same thing.
    pub(super) fn lists_people(&mut self) -> bool {
        let is_between = |it: Term| matches!(it, Term::Determiner | Term::Filler | Term::And);
        let starts_person = |at: usize, term: Option<Term>| {
            term.is_some_and(|it| {
                is_person(it)
                    || matches!(
                        it,
                        Term::Doers(_) | Term::Setting(Setting::Blinds | Setting::Straddle)
                    )
            }) || self.label_at(at).is_some()
                || (number_word(self.text(at)).is_some() && self.mark(at + 1).is_none())
        };
        let (at, term) = self.past(self.at, is_between);
        let is_comma = self.mark(self.at - 1).is_some();
        let verb = self.terms(self.at).find(|it| it.1.is_some_and(is_verb));
        let between = || self.terms(self.at).take_while(|it| Some(it.0) < verb.map(|it| it.0));
        let is_shared = match verb {
            _ if self.clause.is_passive => {
                term != Some(Term::Hero)
                    && !self.clause_terms(at).any(|it| it.1.is_some_and(is_verb))
            }
            Some((at, Some(Term::Verb(verb))))
                if !verb.is_raise() && !self.text(at).ends_with('s') =>
            {
                !self.clause.has_verb
                    && !self.sentence.has_acted
                    && !self.clause.is_description
                    && self.clause.passing.is_none()
                    && (!is_comma || between().any(|it| it.1 == Some(Term::And)))
                    && between().count() < 12
            }
            _ => false,
        };
        self.is_listing = (self.clause.has_subject || self.clause.is_passive)
            && starts_person(at, term)
            && is_shared;
        self.is_listing
    }
}
