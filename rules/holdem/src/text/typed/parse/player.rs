//! Clauses about players: who they are, what they have and what they post.

use super::Parser;
use super::refusal::no_suits;
use crate::text::typed::lexicon::{self, Keyword};
use crate::text::typed::parsed::{PlayerDetails, RawStatement, Who};
use crate::text::typed::token::{FillerBefore, Token};
use crate::{Error, Hole, Intent, Position, Result};

impl Parser<'_> {
    /// Reads one player, or several who take the same action, and whatever is said about them.
    pub(super) fn players(&mut self) -> Result<()> {
        let words = self.rest.len();
        let mut all = vec![self.player()?];
        // "Hero on the button, UTG folds" only says where the hero sits.
        let may_share = words - self.rest.len() == 1;
        while let [gap, next, ..] = self.rest
            && may_share
            && matches!(gap.token, Token::Break | Token::Keyword(Keyword::And))
            && !self.is_stop(gap)
            && next.token.who().is_some()
            && self.shares_verb()
        {
            self.skip();
            all.push(self.player()?);
        }
        let who = all[0];
        let mut is_bracketed = false;
        let mut has_stack = false;
        loop {
            match self.rest.first().map(|it| &it.token) {
                Some(Token::Open) => (is_bracketed, _) = (true, self.skip()),
                Some(Token::Close | Token::Keyword(Keyword::Stacks | Keyword::Hand)) => self.skip(),
                Some(Token::Cards(_)) => self.holds(who)?,
                Some(Token::Amount(_)) if self.parsed.has_play && !is_bracketed => {
                    return self.bare_bet(who);
                }
                Some(Token::Amount(_)) if !has_stack => {
                    // "98c" is no stack of 98 cents.
                    if self.written().len() > 2
                        && self.written().ends_with(['c', 'C'])
                        && lexicon::is_suitless(self.written())
                    {
                        return Err(no_suits(self.written()));
                    }
                    let amount = self.amount()?;
                    self.eat(&Token::Keyword(Keyword::Behind));
                    (self.details(who)?.stack, has_stack) = (amount, true);
                }
                Some(&Token::Keyword(Keyword::Seat(position))) if who == Who::Hero => {
                    self.skip();
                    self.seat_hero(position)?;
                }
                Some(Token::Break | Token::Keyword(Keyword::And)) if self.goes_on() => self.skip(),
                // Skip the "and" in a phrase such as "MP tanks and folds".
                Some(Token::Keyword(Keyword::And))
                    if self.keyword_at(1).is_some_and(Keyword::is_verb) =>
                {
                    self.skip()
                }
                Some(Token::Keyword(Keyword::Post)) => return self.posts(who),
                Some(Token::Keyword(Keyword::Straddle)) => return self.straddles(who),
                Some(Token::Keyword(keyword)) if keyword.is_verb() || *keyword == Keyword::To => {
                    return self.action(&all);
                }
                _ => return Ok(()),
            }
        }
    }

    /// Reads a bet with no verb, such as "Hero 55". Refuses it if a word before or after the amount
    /// could give it another meaning.
    fn bare_bet(&mut self, who: Who) -> Result<()> {
        let unexpected = self.unexpected();
        let follows_player = self.filler_before() == FillerBefore::Nothing
            && self.previous().is_some_and(|it| it.who().is_some() || *it == Token::Close);
        let amount = self.amount()?.unwrap_or_default();
        let ends = self.peek().is_none_or(|it| {
            it.who().is_some() || matches!(it, Token::Break | Token::Keyword(Keyword::And))
        });
        if !follows_player || !(ends || self.keyword_at(0).is_some_and(Keyword::is_play)) {
            return Err(unexpected);
        }
        self.push_play(RawStatement::Play(Some(who), Intent::RaiseTo(amount)))
    }

    /// Reads a player, written as `CO`, `Hero (CO)` or `CO (Hero)`.
    pub(super) fn player(&mut self) -> Result<Who> {
        let who = self.peek().and_then(Token::who).ok_or_else(|| self.expected("a player"))?;
        self.skip();
        self.parsed.details(who, self.line);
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
        match *self.parsed.hero.get_or_insert(position) {
            hero if hero == position
                || (is_heads_up_button(hero) && is_heads_up_button(position)) =>
            {
                self.parsed.details(Who::At(position), self.line);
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
            it.who().is_some() || matches!(it, Token::Break | Token::Keyword(Keyword::And))
        };
        let next = self.rest.iter().take(40).map(|it| &it.token).find(|it| !is_list(it));
        matches!(
            next,
            Some(Token::Keyword(Keyword::Fold | Keyword::Check | Keyword::Call | Keyword::Muck))
        )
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
        is_detail && !self.parsed.has_play
    }

    fn details(&mut self, who: Who) -> Result<&mut PlayerDetails> {
        let line = self.line;
        Ok(self.table_settings()?.details(who, line))
    }

    pub(super) fn holds(&mut self, who: Who) -> Result<()> {
        let cards = self.hole()?.unwrap_or_default();
        self.push(RawStatement::Holds(who, cards))
    }

    pub(super) fn hole(&mut self) -> Result<Option<Hole>> {
        let wrong = |_| {
            Error::unreadable(
                "A player holds two cards in Hold'em. Write ?? for one that isn't known",
            )
        };
        self.cards().map(|cards| cards.try_into().map_err(wrong)).transpose()
    }

    fn posts(&mut self, who: Who) -> Result<()> {
        self.skip();
        if self.is_at(&Token::Keyword(Keyword::Straddle)) {
            return self.straddles(who);
        }
        let before = self.amount()?;
        let is_ante = self.eat(&Token::Keyword(Keyword::Ante))
            || self.eat(&Token::Keyword(Keyword::BigBlindAnte));
        let _ = self.eat(&Token::Keyword(Keyword::Seat(Position::Sb)))
            || self.eat(&Token::Keyword(Keyword::Seat(Position::Bb)));
        let amount = before.or(self.amount()?);
        let details = self.details(who)?;
        *(if is_ante { &mut details.ante } else { &mut details.post }) = amount;
        Ok(())
    }

    fn straddles(&mut self, who: Who) -> Result<()> {
        self.skip();
        self.eat(&Token::Keyword(Keyword::To));
        let amount = self.amount()?;
        self.details(who)?.straddle = Some(amount);
        Ok(())
    }
}
