//! The cards that are dealt to the board, and what is said of their suits.

use super::Reader;
use super::cards::{Run, WRONG_COUNT};
use super::people::{is_person, is_verb};
use super::streets::STREETS;
use crate::text::typed::story::{Event, Holding, Who};
use crate::text::typed::words::{self, Mark, Said, Setting, Term, Texture};
use crate::{Error, Result, Street};

impl Reader<'_> {
    /// Reads the street of "I bet 10 on K 6 4" or "on the 3 turn". Returns whether it is there.
    pub(super) fn street_as_place(&mut self, start: usize) -> Result<bool> {
        let is_adjective =
            |at: &usize| matches!(self.text(*at), "a" | "an" | "the" | "offsuit" | "red" | "black");
        let follows_on =
            (start.saturating_sub(3)..start).rfind(|at| !is_adjective(at)).is_some_and(|at| {
                self.text(at) == "on" || self.text(at) == "and" && self.street == Street::Turn
            });
        let wanted = self.next_cards();
        let run = self
            .cards_at(start, wanted)
            .filter(|run| run.cards.len() == wanted && self.written(start) != "a");
        let Some(run) = run.filter(|_| follows_on && self.has_play && !self.is_discussing) else {
            return Ok(false);
        };
        let is_named = self
            .term_at(run.end)
            .is_some_and(|it| it.0 == Term::Street(STREETS[self.street as usize + 1]));
        if !is_named && wanted == 1 {
            return Ok(false);
        }
        // The action was read first, perhaps with the pot that it went into, but happens second.
        let index = self.sentence.open_act.filter(|_| self.clause.has_verb).map(|index| {
            index
                - usize::from(
                    index > self.clause.first_event
                        && matches!(self.story.events[index - 1].1, Event::Pot(_)),
                )
        });
        let action = index.map(|index| self.story.events.split_off(index));
        let subject = self.sentence.subject.clone();
        self.deal(run, start)?;
        self.at += usize::from(is_named);
        if let Some(action) = action {
            self.story.events.extend(action);
            self.sentence.subject = subject;
        }
        Ok(true)
    }

    pub(super) fn is_on_board(&self, cards: &[Said]) -> bool {
        let dealt = || self.story.board.iter().flatten().flat_map(|it| &it.cards);
        cards.iter().all(|card| dealt().any(|it| it.agrees(*card)))
    }

    /// Whether cards that follow a heading are that street's, and not a pot or a remark.
    pub(super) fn is_board(&self, run: &Run, wanted: usize, start: usize) -> bool {
        let is_one_number = run.is_numeric && run.end == start + 1
            || self.text(start).ends_with('k') && self.starts_amount(start);
        let is_labelled = matches!(
            self.term_at(run.end),
            Some((
                Term::Setting(Setting::Players | Setting::Effective) | Term::People | Term::Measure,
                _
            ))
        ) || self
            .term_at(run.end)
            .is_some_and(|it| it.0 == Term::Setting(Setting::Pot))
            && !self.starts_amount(run.end + 1)
            && self.mark(run.end + 1) != Some(Mark::Colon);
        let mut later = self.terms(run.end).take_while(|it| {
            !it.1.is_some_and(|term| {
                is_verb(term) || is_person(term) || matches!(term, Term::Street(_))
            })
        });
        let has_other = later.any(|it| {
            self.cards_at(it.0, wanted).is_some_and(|other| {
                other.cards.len() >= wanted.min(3)
                    && (!other.is_numeric || self.sentence.brackets > 0)
            })
        });
        let is_pot = is_one_number
            && (has_other
                || self.sentence.brackets > 0
                    && self.mark(start + 2).is_some_and(Mark::ends_sentence)
                    && self.cards_at(start + 3, wanted).is_some());
        let fits_board = run.cards.len() == self.next_cards()
            || run.cards.len() + self.street.cards_before() + self.street.cards() == 5
            || self.board_heading == Some(true);
        let is_sized = run.cards.len() == wanted
            || self.board_heading.is_some()
                && fits_board
                && (run.cards.len() > 1 || !matches!(run.cards[0], Said::Brick(_)))
            || self.board_heading.is_some() && run.cards.len() > 2
            || run.cards.len() > 2 && run.cards.len() > wanted;
        let is_bet = self.clause.has_verb
            && run.is_numeric
            && self.open_act().is_some_and(|it| it.size.is_none());
        let is_dealt = self.awaited().is_some_and(|it| self.story.board[it as usize].is_some());
        let is_amount = run.is_numeric && is_labelled
            || is_one_number && (is_dealt || wanted == 1 && run.cards.len() > 1);
        is_sized && !is_pot && !is_bet && !is_amount
    }

    pub(super) fn is_street_without_heading(&self, run: &Run, is_held: bool, start: usize) -> bool {
        let wanted = self.next_cards();
        let is_whole = run.cards.iter().all(|it| it.card().is_some() || *it == Said::Unknown);
        let starts_line = start == self.sentence.start
            || start == self.sentence.start + 1
                && (self.colour(start).is_some() || self.text_before(start, 1) == "offsuit")
            || self.mark(start - 1) == Some(Mark::Slash)
            || self.mark(start - 1).is_some()
                && matches!(self.story.events.last(), Some((span, Event::Pot(_))) if span.start >= self.words[self.sentence.start].span.start);
        let has_action_next =
            self.term_after(run.end).is_some_and(|it| is_verb(it) || is_person(it))
                || matches!(self.mark(run.end), Some(Mark::Colon | Mark::Open | Mark::Dash));
        let is_word = self.text(start).len() > 1
            && self.text(start).chars().all(char::is_alphabetic)
            && wanted == 1
            && !is_whole;
        let is_clear = match run.is_numeric {
            true => {
                run.end > start + 2
                    || starts_line
                        && (wanted == 3
                            && !self.starts_amount(run.end)
                            && self.term_at(run.end).is_none_or(|it| {
                                !matches!(it.0, Term::Setting(_) | Term::Behind | Term::Measure)
                            })
                            || wanted == 1
                                && self.mark(run.end).is_some()
                                && self.story.acts().last().is_some_and(|it| it.verb.is_call())
                            || has_action_next
                                && self.text(run.end) != "c"
                                && self.text(run.end) != "f")
            }
            false => {
                is_whole && !matches!(self.text(start), "as" | "ah" | "ad")
                    || run.cards.len() > 2
                    || self.clause.unknown.is_empty()
                        && !self.clause.is_description
                        && (has_action_next
                            || starts_line && self.mark(run.end).is_some()
                            || !is_word && self.mark(run.end).is_some())
            }
        };
        let is_sized = run.cards.len() == wanted
            || run.cards.len() == 5
            || is_whole
                && run.cards.len() == 2
                && self.street == Street::Flop
                && self.sentence.subject.is_empty();
        let is_topic = self.term_after(run.end) == Some(Term::Is)
            || self.is_on_board(&run.cards) && (is_whole || !has_action_next);
        (self.has_play || wanted == 3 && !self.story.people.is_empty() && is_whole)
            && is_sized
            && is_clear
            && !is_held
            && !is_topic
            && !self.is_discussing
    }

    pub(super) fn deal(&mut self, run: Run, start: usize) -> Result<()> {
        self.finish_passing()?;
        let closes = (start..run.end).filter(|&at| self.mark(at) == Some(Mark::Close)).count();
        let opens = (start..run.end).filter(|&at| self.mark(at) == Some(Mark::Open)).count();
        self.sentence.brackets = (self.sentence.brackets + opens).saturating_sub(closes);
        self.at = run.end;
        let span = self.span_from(start);
        if self.board_heading.take() == Some(true) {
            self.story.reruns.push(Holding { span, cards: run.cards, ..Holding::default() });
            return Ok(());
        }
        let earlier: Vec<Said> = match self.base {
            Some(hand) => hand.board().iter().copied().map(Said::of).collect(),
            None => Vec::new(),
        };
        let named = self.awaited();
        let next = STREETS.into_iter().skip(1).find(|&it| {
            it > self.street
                || it == self.street
                    && self.base.is_none()
                    && self.story.board[it as usize].is_none()
                    && it.cards() <= run.cards.len()
        });
        let is_whole_board =
            run.cards.len() >= 3 && named.is_none_or(|it| it.cards() < run.cards.len());
        let first = if is_whole_board { Some(Street::Flop) } else { named.or(next) };
        let mut rest = &run.cards[..];
        for street in STREETS.into_iter().filter(|&it| first.is_some_and(|first| it >= first)) {
            let Some((cards, later)) = rest.split_at_checked(street.cards()) else { break };
            rest = later;
            let known = self.story.board[street as usize]
                .as_ref()
                .map(|it| &it.cards[..])
                .or(earlier.get(street.cards_before()..street.cards_before() + street.cards()));
            match known {
                Some(known)
                    if known.iter().zip(cards).all(|(a, b)| a.agrees(*b))
                        && (!rest.is_empty() || self.base.is_none()) => {}
                Some(_) => {
                    return Err(Error::new(
                        crate::ErrorKind::Illegal(self.base.map_or(0, |it| it.turns().len())),
                        format!("The {} has been dealt already", street.name().to_lowercase()),
                    ));
                }
                None => {
                    self.story.board[street as usize] = Some(Holding {
                        span: span.clone(),
                        cards: cards.to_vec(),
                        texture: run.texture.filter(|_| street == Street::Flop),
                        is_red: self.colour(start).filter(|_| run.cards.len() == 1),
                    })
                }
            }
            let heading = self
                .headings
                .iter()
                .find(|it| it.0 == street)
                .map_or(span.clone(), |it| it.1.start..span.end);
            self.reach(street, heading);
            self.headings.retain(|it| it.0 > street);
        }
        if !rest.is_empty() {
            return Err(Error::unreadable(WRONG_COUNT));
        }
        if !self.clause.has_subject || self.sentence.has_acted {
            self.sentence.subject.clear();
            self.clause.has_subject = false;
        }
        (self.sentence.open_act, self.is_discussing) = (None, false);
        self.weigh_unknown_words();
        (self.clause.has_verb, self.clause.is_description, self.clause.follows_and) =
            (false, false, false);
        Ok(())
    }

    /// Reads "two hearts" or "all spades" after the flop. Returns whether it is there.
    pub(super) fn texture(&mut self, start: usize) -> bool {
        let count =
            words::number_word(self.text(start)).or((self.text(start) == "all").then_some(3));
        let (Some(count @ 1..=3), Some(suit)) = (count, words::suit_word(self.text(start + 1)))
        else {
            return false;
        };
        if self.street != Street::Flop {
            return false;
        }
        self.at += 2;
        self.set_texture(Texture(count, Some(suit)));
        true
    }

    fn set_texture(&mut self, texture: Texture) {
        if let Some(flop) =
            self.story.board[Street::Flop as usize].as_mut().filter(|_| self.street == Street::Flop)
        {
            flop.texture = flop.texture.filter(|it| it.1.is_some()).or(Some(texture));
        }
    }

    /// Reads "another heart" or "third diamond" after the turn or the river. Returns whether it is there.
    pub(super) fn suit_of_last_card(&mut self, start: usize) -> bool {
        let is_counted =
            matches!(self.text(start), "a" | "another" | "second" | "third" | "fourth");
        let is_own = !self.clause.has_subject && self.term_before(start, |_| false).is_none();
        let Some(suit) = words::suit_word(self.text(start + 1)).filter(|_| is_counted && is_own)
        else {
            return false;
        };
        let sentence = self.words[self.sentence.start].span.start;
        let dealt =
            self.story.board[self.street as usize].as_mut().filter(|it| it.span.start >= sentence);
        let Some([Said::Rank(_, said @ None) | Said::Brick(said @ None)]) =
            dealt.map(|it| &mut it.cards[..])
        else {
            return false;
        };
        (*said, self.at) = (Some(suit), start + 2);
        true
    }

    pub(super) fn about_cards(&mut self, term: Term) -> Result<()> {
        let is_heros = (self.clause.start..self.at)
            .any(|at| matches!(self.text(at), "me" | "my" | "nut" | "nfd"));
        let is_theirs =
            (self.clause.start..self.at).any(|at| matches!(self.text(at), "him" | "her" | "his"));
        let owner = if is_theirs { self.last_opponent } else { is_heros.then_some(Who::Hero) };
        match (term, self.topic().or(owner)) {
            (Term::Board, _) => self.board_heading = (self.street < Street::River).then_some(false),
            (Term::Rerun, _) => self.board_heading = Some(true),
            (Term::Texture(Texture(count, _)), _) => {
                let suit = words::suit_word(self.text(self.at)).filter(|_| count > 1);
                self.at += usize::from(suit.is_some());
                self.set_texture(Texture(count, suit));
            }
            (Term::Flush(count), Some(who))
                if self.street > Street::Preflop && self.base.is_none() =>
            {
                let street = self.street;
                self.details(who, self.at - 1).flushes.push((street, count));
                (self.sentence.has_remark, self.clause.is_description) = (true, true);
            }
            (Term::Flush(4), None) => self.set_texture(Texture(2, None)),
            (Term::FlushCard, _) => {
                self.story.flush_cards.push(self.headings.last().map_or(self.street, |it| it.0))
            }
            _ => self.sentence.has_remark = true,
        }
        Ok(())
    }
}
