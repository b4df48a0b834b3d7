//! Finds the cards in a run of words, and decides whether they are a player's or the board's.

use super::Reader;
use super::people::{is_person, is_verb};
use crate::text::typed::story::Actor;
use crate::text::typed::words::{self, Mark, Said, Term, Texture};
use crate::{Error, Result, Street};

pub(super) const WRONG_COUNT: &str =
    "The flop has three cards, and the turn and the river one each";

/// Cards that follow each other, and the index of the word after them.
pub(super) struct Run {
    pub cards: Vec<Said>,
    pub texture: Option<Texture>,
    pub end: usize,
    /// Whether the words are all digits, and so might be an amount.
    pub is_numeric: bool,
}

impl Reader<'_> {
    /// The cards of the word at `at`, which may take the words after it too.
    fn cards_of_word(
        &self,
        at: usize,
        is_expected: bool,
    ) -> Option<(Vec<Said>, Option<Texture>, usize)> {
        let (word, written) = (self.text(at), self.written(at));
        if self.mark(at).is_some()
            || matches!(self.term_at(at), Some((Term::Verb(_) | Term::Setting(_), 2..)))
                && !is_expected
        {
            return None;
        }
        if (word, self.text(at + 1)) == ("big", "slick") {
            return Some((vec![Said::Rank(14, None), Said::Rank(13, None)], None, at + 2));
        }
        if let Some(rank) = words::pair_word(word) {
            return Some((vec![Said::Rank(rank, None); 2], None, at + 1));
        }
        let one_rank = words::card_word(word)
            .filter(|it| it.0.len() == 1 && word.len() <= 2 && it.0[0].suit().is_none());
        let rank = words::rank_word(word).or(one_rank
            .and_then(|it| if let Said::Rank(rank, _) = it.0[0] { Some(rank) } else { None }));
        let suit_at = at + 1 + usize::from(self.text(at + 1) == "of");
        if let Some((rank, suit)) = rank
            .zip(words::suit_word(self.text(suit_at)))
            .filter(|_| written != "a" || suit_at > at + 1)
        {
            return Some((vec![Said::Rank(rank, Some(suit))], None, suit_at + 1));
        }
        if let Some(rank) = words::rank_word(word) {
            return Some((vec![Said::Rank(rank, None)], None, at + 1));
        }
        if let Some((Term::Brick, length)) = self.term_at(at) {
            return Some((vec![Said::Brick(None)], None, at + length));
        }
        // Some cards are also English words.
        let ends = self.mark(at + 1).is_some()
            || self.term_at(at + 1).map_or(words::card_word(self.text(at + 1)).is_some(), |it| {
                is_verb(it.0) || is_person(it.0) || matches!(it.0, Term::Texture(_))
            });
        let follows_card = self.mark(at.wrapping_sub(1)).is_none()
            && words::card_word(self.text_before(at, 1))
                .is_some_and(|it| it.0.iter().all(|it| it.card().is_some()));
        let is_card = match word {
            "to" | "at" | "ta" | "jo" | "ko" => written == "AT",
            "a" if is_expected => {
                written == "A" || ends && (self.has_play || self.text_before(at, 1) == "with")
            }
            "a" => {
                written == "A"
                    && ends
                    && !matches!(
                        self.text(at + 1),
                        "bet" | "raise" | "call" | "check" | "fold" | "shove" | "jam" | "limp"
                    )
            }
            "as" | "ah" | "ad" => {
                follows_card
                    || ends
                        && (word != "as"
                            || written != "as"
                            || words::card_word(self.text(at + 1)).is_some())
                    || is_expected && written.starts_with('A')
            }
            _ if word.starts_with(|c: char| c.is_ascii_digit()) => {
                let is_ordinal = word.ends_with("th") && !written.ends_with("Th");
                let is_thousands =
                    word.strip_suffix('k').is_some_and(|it| it.parse::<u32>().is_ok());
                !is_ordinal
                    && !(is_thousands
                        && (written.ends_with('k')
                            || !self.awaits_cards()
                            || self.sentence.brackets > 0))
            }
            _ => true,
        };
        let (cards, texture) = words::card_word(word).filter(|_| is_card)?;
        Some((cards, texture, at + 1))
    }

    /// The cards from `at` on. They go on across commas and the like until there are `wanted`.
    pub(super) fn cards_at(&self, at: usize, wanted: usize) -> Option<Run> {
        let mut run = Run { cards: Vec::new(), texture: None, end: at, is_numeric: true };
        while run.cards.len() < 5 && run.texture.is_none() {
            let is_short = run.cards.len() < wanted;
            let is_gap = |at: usize| {
                matches!(self.mark(at), Some(Mark::Open | Mark::Close))
                    || is_short
                        && (matches!(self.mark(at), Some(Mark::Comma | Mark::Dash | Mark::Slash))
                            || self.text(at) == "and")
            };
            let next = (run.end..run.end + 3)
                .find(|&at| run.cards.is_empty() || !is_gap(at))
                .unwrap_or(run.end);
            let Some((cards, texture, end)) = self.cards_of_word(
                next,
                is_short
                    && (!run.cards.is_empty()
                        || self.awaits_cards()
                        || self.term_at(at.wrapping_sub(1)).is_some_and(|it| it.0 == Term::Having)),
            ) else {
                break;
            };
            let is_numeric =
                (next..end).all(|at| self.text(at).chars().all(|c| c.is_ascii_digit()));
            let is_whole = cards.iter().all(|it| it.card().is_some() || *it == Said::Unknown);
            let is_number = |at: usize| {
                self.text(at).len() > 1
                    && self.text(at) != "10"
                    && self.text(at).chars().all(|c| c.is_ascii_digit())
            };
            let are_whole = is_whole
                && run.cards.iter().all(|it| it.card().is_some() || *it == Said::Unknown)
                && words::card_word(self.text(next)).is_some();
            // A street may repeat the board so far.
            let is_repeat = wanted == 1
                && self.awaited().is_some_and(|it| it.cards_before() == run.cards.len())
                && self.is_on_board(&run.cards)
                && cards.len() == 1;
            let goes_on =
                is_short || is_repeat || are_whole && (next == run.end || run.cards.len() > 2);
            // In "BB: 6, Ac Kd", the number is a stack.
            let is_after_stack = run.is_numeric && is_whole && next > run.end && wanted == 2;
            if !goes_on
                || !run.cards.is_empty() && is_after_stack
                || !run.cards.is_empty()
                    && (is_number(next)
                        || is_number(at) && (run.cards.len() != 3 || next > run.end))
            {
                break;
            }
            run.cards.extend(cards);
            (run.texture, run.end, run.is_numeric) = (texture, end, run.is_numeric && is_numeric);
        }
        (!run.cards.is_empty()).then_some(run)
    }

    /// Reads cards, if they are next, and gives them to the board or to a player.
    pub(super) fn cards(&mut self) -> Result<bool> {
        let start = self.at;
        let wanted =
            self.awaited().map_or(if self.board_heading.is_some() { 5 } else { 0 }, Street::cards);
        let before = self.term_before(start, |it| {
            matches!(it, Term::Filler | Term::Determiner | Term::Texture(_))
        });
        let is_held = matches!(before, Some(Term::Having | Term::Show))
            && !self.sentence.subject.is_empty()
            || self.text_before(start, 1) == "pocket";
        if let Some(suit) = words::suit_word(self.text(start)).filter(|_| wanted == 1 && !is_held) {
            let run = self.cards_at(start + 1, 1).unwrap_or(Run {
                cards: vec![Said::Brick(Some(suit))],
                texture: None,
                end: start + 1,
                is_numeric: false,
            });
            return self.deal(run, start).map(|()| true);
        }
        if self.headings.len() == 2
            && wanted == 1
            && matches!(self.text(start), "bricks" | "blanks" | "brick" | "blank")
        {
            let run = Run {
                cards: vec![Said::Brick(None); 2],
                texture: None,
                end: start + 1,
                is_numeric: false,
            };
            return self.deal(run, start).map(|()| true);
        }
        if wanted > 0 && !is_held {
            let is_article = matches!(self.text(start), "a")
                && self.written(start) == "a"
                && self.cards_at(start + 1, wanted).is_some_and(|it| {
                    it.cards.len() >= wanted.min(3) || wanted == 5 && self.street > Street::Preflop
                });
            match self
                .cards_at(start, wanted)
                .filter(|run| !is_article && self.is_board(run, wanted, start))
            {
                Some(run) => return self.deal(run, start).map(|()| true),
                None if is_article => return Ok(false),
                None if self.awaited().is_some()
                    && !self.clause.has_subject
                    && self.clause.unknown.is_empty()
                    && self
                        .cards_at(start, wanted)
                        .is_some_and(|run| run.cards.iter().all(|it| it.card().is_some())) =>
                {
                    return Err(Error::unreadable(WRONG_COUNT));
                }
                None => {}
            }
        }
        if self.texture(start) || self.suit_of_last_card(start) || self.street_as_place(start)? {
            return Ok(true);
        }
        let may_be_flop = self.has_play
            && self.street == Street::Preflop
            && !is_held
            && self.cards_at(start, 3).is_some_and(|it| it.cards.len() >= 3);
        let is_spelt = words::rank_word(self.text(start)).is_some();
        let wanted = if may_be_flop {
            3
        } else if is_held || !self.has_play || is_spelt || self.street == Street::Preflop {
            2
        } else {
            1
        };
        let Some(run) = self.cards_at(start, wanted) else { return Ok(false) };
        let is_verb =
            matches!(self.term_at(start), Some((Term::Verb(_), _))) && run.end == start + 1;
        let is_size = self.clause.has_verb
            && self.open_act().is_some_and(|it| it.size.is_none() && it.verb.is_raise())
            && self.starts_amount(start)
            && !is_held
            && !(run.cards.len() == 2 && self.is_before_size(&run));
        match run.cards[..] {
            _ if is_verb || is_size => Ok(false),
            [Said::Unknown]
                if self.mark(run.end).is_some()
                    && start == self.sentence.start
                    && self.text(start) == "??"
                    && self.base.is_none() =>
            {
                self.at = run.end;
                self.ask();
                Ok(true)
            }
            // In "a brick, the 3h", the card is that of the same street.
            [Said::Rank(..)]
                if !run.is_numeric
                    && let Some(dealt) = self.story.board[self.street as usize].as_mut()
                    && dealt.cards == [Said::Brick(None)]
                    && dealt.span.start >= self.words[self.sentence.start].span.start =>
            {
                (dealt.cards, self.at) = (run.cards, run.end);
                Ok(true)
            }
            [Said::Unknown] if !self.sentence.subject.is_empty() && !is_held => {
                self.at = run.end;
                self.ask();
                Ok(true)
            }
            [_, _] if self.is_hole(&run, is_held, start) => self.hold(run, start).map(|()| true),
            [_, _]
                if start == self.sentence.start
                    && self.mark(run.end).is_some_and(Mark::ends_sentence)
                    && self.street == Street::River
                    && self.is_at_showdown()
                    && !run.is_numeric =>
            {
                self.sentence.subject = vec![Actor::Pronoun(self.last_opponent)];
                self.hold(run, start).map(|()| true)
            }
            [_, _, _, ..]
                if is_held && run.cards.iter().all(|it| it.card().is_some())
                    || !self.has_play
                        && self.clause.has_subject
                        && !run.is_numeric
                        && run.cards.len() > 3 =>
            {
                self.at = run.end;
                Err(Error::unreadable("A player holds two cards in Hold'em"))
            }
            _ if self.is_street_without_heading(&run, is_held, start) => {
                self.deal(run, start).map(|()| true)
            }
            _ if run.cards.iter().any(|it| it.card().is_some())
                && self.has_play
                && self.street < Street::River
                && !self.is_discussing
                && !self.starts_amount(start)
                && !is_held
                && self.term_at(start).is_none()
                && !self.is_on_board(&run.cards) =>
            {
                self.at = run.end;
                Err(Error::unreadable("Say whose cards these are, or which street"))
            }
            _ => Ok(false),
        }
    }
}
