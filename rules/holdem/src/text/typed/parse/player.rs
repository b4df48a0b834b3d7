//! Clauses about players: who they are, what they have and what they do.

use super::Parser;
use crate::text::draft::Cue;
use crate::text::figure;
use crate::text::typed::lexicon::Key;
use crate::text::typed::notes::{About, Note, Who};
use crate::text::typed::token::Token;
use crate::{Amount, Error, Hole, Intent, Position, Result, Step};

impl Parser<'_> {
    /// One player, or several who do the same, and whatever is said of them.
    pub(super) fn players(&mut self) -> Result<()> {
        let (words, mut all) = (self.rest.len(), vec![self.player()?]);
        // "Hero on the button, UTG folds" only says where the hero sits.
        let may_share = words - self.rest.len() == 1;
        while let [gap, next, ..] = self.rest
            && may_share
            && matches!(gap.token, Token::Break | Token::Key(Key::And))
            && &self.text[gap.span.clone()] != "."
            && next.token.who().is_some()
            && self.shares_verb()
        {
            self.skip();
            all.push(self.player()?);
        }
        let who = all[0];
        let mut is_bracketed = false;
        loop {
            match self.rest.first().map(|it| &it.token) {
                Some(Token::Open) => (is_bracketed, _) = (true, self.skip()),
                Some(Token::Close | Token::Key(Key::Stacks | Key::Hand)) => self.skip(),
                Some(Token::Cards(_)) => self.holds(who)?,
                Some(Token::Amount(_)) => {
                    let amount = self.amount()?.unwrap_or_default();
                    if self.notes.has_play && !is_bracketed {
                        return self.play(Note::Play(Some(who), Intent::RaiseTo(amount)));
                    }
                    self.about(who)?.stack = Some(amount);
                }
                Some(&Token::Key(Key::Seat(position))) if who == Who::Hero => {
                    self.skip();
                    self.seat_hero(position)?;
                }
                Some(Token::Break | Token::Key(Key::And)) if self.goes_on() => self.skip(),
                Some(Token::Key(Key::Post)) => return self.posts(who),
                Some(Token::Key(Key::Straddle)) => return self.straddles(who),
                Some(Token::Key(key)) if key.is_verb() || *key == Key::To => {
                    return self.deed(&all);
                }
                _ => return Ok(()),
            }
        }
    }

    /// `CO`, `Hero (CO)` or `CO (Hero)`.
    fn player(&mut self) -> Result<Who> {
        let who = self.peek().and_then(Token::who).ok_or_else(|| self.expected("a player"))?;
        self.skip();
        self.notes.about(who, self.line);
        let at = usize::from(self.is_at(&Token::Open));
        match (who, self.rest.get(at).and_then(|it| it.token.who())) {
            (Who::Hero, Some(Who::At(position))) | (Who::At(position), Some(Who::Hero)) => {
                self.seat_hero(position)?
            }
            (_, Some(other)) if other == who => {}
            _ => return Ok(who),
        }
        self.rest = &self.rest[at + 1..];
        self.eat(&Token::Close);
        Ok(who)
    }

    fn seat_hero(&mut self, position: Position) -> Result<()> {
        let is_heads_up_button = |it| matches!(it, Position::Sb | Position::Btn);
        match *self.notes.hero.get_or_insert(position) {
            hero if hero == position
                || (is_heads_up_button(hero) && is_heads_up_button(position)) =>
            {
                self.notes.about(Who::At(position), self.line);
                Ok(())
            }
            hero => Err(Error::unreadable(format!(
                "The hero is already {hero}, and can't be {position}"
            ))),
        }
    }

    /// Whether a list of players leads to a verb that they can share, as in "SB, BB and CO fold".
    fn shares_verb(&self) -> bool {
        let is_list = |it: &Token<'_>| {
            it.who().is_some() || matches!(it, Token::Break | Token::Key(Key::And))
        };
        let next = self.rest.iter().take(40).map(|it| &it.token).find(|it| !is_list(it));
        matches!(next, Some(Token::Key(Key::Fold | Key::Check | Key::Call | Key::Muck)))
    }

    /// Whether what follows a comma is more about the same player, as in "BTN: 200, Ah Kd".
    fn goes_on(&self) -> bool {
        let next = |nth: usize| self.rest.get(nth).map(|it| &it.token);
        let is_alone =
            matches!(next(2), None | Some(Token::Break | Token::Close | Token::Cards(_)));
        let is_detail = match next(1) {
            Some(Token::Amount(_)) => is_alone,
            next => matches!(next, Some(Token::Cards(_))),
        };
        is_detail && !self.notes.has_play
    }

    fn about(&mut self, who: Who) -> Result<&mut About> {
        let line = self.line;
        Ok(self.table()?.about(who, line))
    }

    fn holds(&mut self, who: Who) -> Result<()> {
        let cards = self.hole()?.unwrap_or_default();
        self.note(Note::Holds(who, cards))
    }

    fn hole(&mut self) -> Result<Option<Hole>> {
        let wrong = |_| {
            Error::unreadable(
                "A player holds two cards in Hold'em. Write ?? for one that isn't known",
            )
        };
        self.cards().map(|cards| cards.try_into().map_err(wrong)).transpose()
    }

    fn posts(&mut self, who: Who) -> Result<()> {
        self.skip();
        if self.is_at(&Token::Key(Key::Straddle)) {
            return self.straddles(who);
        }
        let before = self.amount()?;
        let is_ante = self.eat(&Token::Key(Key::Ante)) || self.eat(&Token::Key(Key::BigBlindAnte));
        let _ = self.eat(&Token::Key(Key::Seat(Position::Sb)))
            || self.eat(&Token::Key(Key::Seat(Position::Bb)));
        let amount = before.or(self.amount()?);
        let about = self.about(who)?;
        *(if is_ante { &mut about.ante } else { &mut about.post }) = amount;
        Ok(())
    }

    fn straddles(&mut self, who: Who) -> Result<()> {
        self.skip();
        self.eat(&Token::Key(Key::To));
        let amount = self.amount()?;
        self.about(who)?.straddle = Some(amount);
        Ok(())
    }

    pub(super) fn blinds_fold(&mut self) -> Result<()> {
        [Position::Sb, Position::Bb].into_iter().try_for_each(|position| {
            self.notes.about(Who::At(position), self.line);
            self.play(Note::Play(Some(Who::At(position)), Intent::Fold))
        })
    }

    /// "Folds around", which may go on "to the button".
    pub(super) fn fold_around(&mut self) -> Result<()> {
        self.skip();
        match self.is_at(&Token::Key(Key::To)) {
            true => self.fold_to(),
            false => self.play(Note::Cue(Cue::Step(Step::FoldAround))),
        }
    }

    /// The player may also start the next clause, as in "folds to the CO who raises".
    fn fold_to(&mut self) -> Result<()> {
        self.skip();
        let who = self.peek().and_then(Token::who).ok_or_else(|| self.expected("a player"))?;
        if self
            .rest
            .get(1)
            .is_some_and(|it| matches!(it.token, Token::Break | Token::Key(Key::And)))
        {
            self.player()?;
        }
        self.play(Note::FoldTo(who))
    }

    /// A verb and its amount. Without `players`, it is by whoever is next.
    pub(super) fn deed(&mut self, players: &[Who]) -> Result<()> {
        let Some(&Token::Key(verb)) = self.peek() else { return Err(self.stray()) };
        self.skip();
        let intent = match verb {
            Key::Fold if players.is_empty() && self.is_at(&Token::Key(Key::To)) => {
                return self.fold_to();
            }
            Key::Win => return self.wins(players),
            Key::Fold => Intent::Fold,
            Key::Check => Intent::Check,
            Key::Muck => Intent::Muck,
            Key::Show => Intent::Show(self.hole()?.ok_or_else(|| self.expected("two cards"))?),
            _ => self.wager(verb)?,
        };
        if let (&[who], Some(Token::Cards(_))) = (players, self.peek()) {
            self.holds(who)?;
        }
        if verb == Key::Show {
            self.skip_remarks();
        }
        let all = players.iter().copied().map(Some).chain(players.is_empty().then_some(None));
        all.into_iter().try_for_each(|who| self.play(Note::Play(who, intent)))
    }

    fn wager(&mut self, verb: Key) -> Result<Intent> {
        let mut is_all_in = verb == Key::AllIn || self.all_in();
        let mut is_total = verb != Key::Raise;
        let mut amount = self.amount()?;
        if self.eat(&Token::Key(Key::To)) {
            (amount, is_total) = (self.amount()?, true);
        }
        is_all_in |= self.all_in();
        Ok(match (verb, amount) {
            (Key::Call, _) if !is_all_in => Intent::Call(amount),
            _ if is_all_in => Intent::AllIn(amount),
            (_, None) => return Err(self.expected("an amount")),
            (_, Some(total)) => {
                if !is_total {
                    let message =
                        format!("\"Raises {0}\" is taken as a raise to {0}.", figure::show(total));
                    self.notes.warn(self.line, message);
                }
                Intent::RaiseTo(total)
            }
        })
    }

    /// Takes "and is all-in" or "(all-in)".
    fn all_in(&mut self) -> bool {
        let at = usize::from(matches!(self.peek(), Some(Token::Open | Token::Key(Key::And))));
        let is_there = self.rest.get(at).is_some_and(|it| it.token == Token::Key(Key::AllIn));
        if is_there {
            self.rest = &self.rest[at + 1..];
            self.eat(&Token::Close);
        }
        is_there
    }

    fn wins(&mut self, players: &[Who]) -> Result<()> {
        let &[who] = players else { return Err(Error::unreadable("Say who wins")) };
        let ends =
            |it: &Token<'_>| it.who().is_some() || matches!(it, Token::Amount(_) | Token::Break);
        let is_near = self.rest.iter().take(4).position(|it| ends(&it.token));
        let near = is_near.filter(|&at| {
            self.text[self.rest[at].span.clone()].contains(|c: char| c.is_ascii_digit())
        });
        self.rest = &self.rest[near.unwrap_or_default()..];
        let amount: Option<Amount> = if near.is_some() { self.amount()? } else { None };
        self.skip_remarks();
        self.play(Note::Wins(who, amount))
    }

    /// Passes over the likes of "with two pair, kings and nines", up to the next player or street.
    fn skip_remarks(&mut self) {
        let starts_clause = |it: &Token<'_>| {
            it.who().is_some()
                || matches!(it, Token::Key(key) if *key == Key::Board || (key.is_play() && *key != Key::Win))
        };
        let end = self.rest.iter().position(|it| starts_clause(&it.token));
        self.rest = &self.rest[end.unwrap_or(self.rest.len())..];
    }
}
