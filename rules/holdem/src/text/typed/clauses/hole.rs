//! The cards that players hold.

use super::Reader;
use super::cards::Run;
use super::people::is_verb;
use crate::text::typed::story::{Actor, Event, Holding, Who};
use crate::text::typed::words::{self, Mark, Said, Term, Texture};
use crate::{Result, Street};

impl Reader<'_> {
    pub(super) fn is_hole(&self, run: &Run, is_held: bool, start: usize) -> bool {
        let is_hero = self.topic().is_none_or(|who| {
            who == Who::Hero
                || self.story.position(who).is_some()
                    && self.story.position(who) == self.story.position(Who::Hero)
        });
        let has_cards = self.story.people.get(&Who::Hero).is_some_and(|it| it.hole.is_some())
            || self
                .story
                .events
                .iter()
                .any(|it| matches!(it.1, Event::Holds(Actor::One(Who::Hero), Some(_), _)));
        if !run.is_numeric {
            let is_suitless = run.cards.iter().all(|it| it.suit().is_none());
            let is_talk = self.has_play
                && !is_held
                && !self.clause.has_subject
                && (has_cards || self.street > Street::Preflop);
            let is_on_board = is_suitless
                && words::pair_word(self.text(start)).is_some()
                && self.street > Street::Preflop
                && matches!(self.text_before(start, 1), "of" | "trip" | "quad" | "and" | "pair");
            let is_someone_elses = !self.clause.has_subject
                && has_cards
                && (!self.clause.unknown.is_empty() || self.sentence.subject.is_empty());
            return !is_talk
                && !is_someone_elses
                && !is_on_board
                && !matches!(self.text(run.end), "high" | "full" | "up" | "+");
        }
        let [Said::Rank(high, _), Said::Rank(low, _)] = run.cards[..] else { return false };
        let next = self.term_at(run.end).map(|it| it.0);
        let is_counted = matches!(next, Some(Term::Behind | Term::Measure | Term::Setting(_)))
            || matches!(self.text(run.end), "chips" | "bb" | "bbs" | "big" | "/")
                && !self.term_after(run.end + 1).is_some_and(is_verb);
        let is_suited = matches!(next, Some(Term::Texture(_)))
            || self.text_before(start, 1) == "pocket"
            || self.text(run.end) == "of" && words::suit_word(self.text(run.end + 1)).is_some();
        let is_shown = matches!(
            self.story.events.last(),
            Some((_, Event::Holds(_, None, _) | Event::Wins(..) | Event::Loses(_)))
        ) || self.is_at_showdown();
        let is_after_colon = self.mark(start.wrapping_sub(1)) == Some(Mark::Colon)
            || self.sentence.brackets > 0 && high != low;
        let is_dealt = is_hero
            && !has_cards
            && self.street == Street::Preflop
            && !self.sentence.subject.is_empty()
            && (is_held
                || high == low
                    && !is_after_colon
                    && !(self.clause.has_verb
                        && self.open_act().is_none_or(|it| {
                            !it.verb.is_call()
                                || self.story.sizes.iter().any(|it| {
                                    it.units()
                                        == Some(
                                            i64::from(high) * 11 * crate::text::fixed_point::ONE,
                                        )
                                })
                        }))
                    && (!self.has_play
                        || next.is_some_and(|it| is_verb(it) || it == Term::Place)
                        || self.mark(run.end).is_some())
                || high == low && self.clause.has_verb && self.is_before_size(run));
        let is_listed = self.topic().is_some_and(|who| who != Who::Hero)
            && self.story.position(Who::Hero).is_none()
            && !is_held;
        high >= low && !is_counted && !is_listed && (is_suited || is_dealt || is_held && is_shown)
    }

    /// Whether an amount follows, so that in "I open 88 to 15" the first number is cards.
    pub(super) fn is_before_size(&self, run: &Run) -> bool {
        let skips = |it| {
            matches!(it, Term::Place | Term::Determiner | Term::Seat(_) | Term::To | Term::Filler)
        };
        let at = self.past(run.end, skips).0;
        at > run.end && self.starts_amount(at) && self.text_before(self.at, 1) != "raises"
    }

    /// Whether the betting may well be over, so that cards which are named are being shown.
    pub(super) fn is_at_showdown(&self) -> bool {
        !self.is_discussing
            && (self.street == Street::River || self.story.acts().any(|it| it.is_all_in))
    }

    /// Reads "beat" or "lose to". At a showdown, the cards that follow are the opponent's.
    pub(super) fn versus(&mut self, start: usize) -> Result<()> {
        let (at, _) = self.past(self.at, |it| matches!(it, Term::Determiner | Term::Filler));
        let has_called = self.story.acts().last().is_some_and(|act| !act.verb.is_raise());
        match self.cards_at(at, 2).filter(|run| {
            run.cards.len() == 2
                && self.is_at_showdown()
                && has_called
                && self.mark(run.end).is_some()
        }) {
            Some(run) => {
                self.sentence.subject = vec![Actor::Pronoun(self.last_opponent)];
                self.hold(run, at)
            }
            None => self.hedge(words::Hedge::Aside, start),
        }
    }

    pub(super) fn hold(&mut self, run: Run, start: usize) -> Result<()> {
        self.at = run.end;
        let mut holding = Holding {
            span: 0..0,
            cards: run.cards,
            texture: run.texture,
            is_red: self.colour(start),
        };
        let before = self
            .term_at(start.wrapping_sub(1))
            .and_then(|it| if let Term::Texture(texture) = it.0 { Some(texture) } else { None });
        let suit_at = self.at + usize::from(matches!(self.text(self.at), "of" | "in"));
        let mut suits = None;
        if let Some(suit) = words::suit_word(self.text(suit_at)) {
            (suits, self.at) = (Some([suit; 2]), suit_at + 1);
        } else if let Some((Term::Texture(texture), length)) = self.term_at(self.at) {
            (holding.texture, self.at) = (Some(texture), self.at + length);
        } else if matches!(self.text(self.at), "o" | "off" | "s") {
            holding.texture = Some(Texture(if self.text(self.at) == "s" { 2 } else { 1 }, None));
            self.at += 1;
        }
        // In "ace king of hearts", the suit is that of both cards.
        if let [Said::Rank(high, None), Said::Rank(low, Some(suit))] = holding.cards[..]
            && high != low
            && self.text_before(self.at, 2) == "of"
        {
            suits = Some([suit; 2]);
        }
        for (card, suit) in holding.cards.iter_mut().zip(suits.into_iter().flatten()) {
            if let Said::Rank(_, said @ None) = card {
                *said = Some(suit);
            }
        }
        // In "jacks with the jack of clubs", the suit is that of one card.
        let at = self.at + 1 + usize::from(self.text(self.at + 1) == "the");
        let named =
            self.cards_at(at, 1).filter(|it| self.text(self.at) == "with" && it.cards.len() == 1);
        if let Some(run) = named.filter(|it| it.cards[0].card().is_some())
            && let Some(card) =
                holding.cards.iter_mut().find(|it| it.suit().is_none() && it.agrees(run.cards[0]))
        {
            (*card, self.at) = (run.cards[0], run.end);
        }
        (holding.span, holding.texture) = (self.span_from(start), holding.texture.or(before));
        self.give_cards(holding, start)
    }

    /// Whether the cards at `start` are said to be red, or to be black.
    pub(super) fn colour(&self, start: usize) -> Option<bool> {
        let before =
            self.text_before(start, 1 + usize::from(self.text_before(start, 1) == "pocket"));
        ["black", "red"].iter().position(|it| *it == before).map(|it| it == 1)
    }

    fn give_cards(&mut self, holding: Holding, start: usize) -> Result<()> {
        if let Some((span, Event::Holds(_, cards @ None, true))) = self.story.events.last_mut() {
            (span.end, *cards) = (holding.span.end, Some(holding));
            return Ok(());
        }
        let actor = match self.sentence.subject[..] {
            _ if self.text_before(start, 1) == "my" => Actor::One(Who::Hero),
            _ if matches!(self.text_before(start, 1), "his" | "her")
                || self.term_before(start, |_| false) == Some(Term::Against) =>
            {
                Actor::Pronoun(self.last_opponent)
            }
            [actor] => actor,
            _ => Actor::One(Who::Hero),
        };
        if self.sentence.subject.is_empty() && !self.has_play {
            self.sentence.subject.push(actor);
        }
        match actor {
            Actor::One(who) | Actor::Pronoun(Some(who))
                if self.street == Street::Preflop
                    && !self.story.acts().any(|it| it.is_all_in)
                    && self.base.is_none() =>
            {
                let person = self.details(who, start);
                if person.hole.is_none() {
                    person.hole = Some(holding);
                    return Ok(());
                }
            }
            _ => {}
        }
        self.push(Event::Holds(actor, Some(holding), false), start);
        Ok(())
    }
}
