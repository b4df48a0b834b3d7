//! Parses the clauses of one line into a [`ParsedHand`].

mod action;
mod player;
mod prepare;
mod refusal;
mod table;
mod wager;

use self::prepare::prepare;
use super::MAX_STATEMENTS;
use super::lexicon::Keyword;
use super::parsed::{ParsedHand, RawStatement};
use super::token::{FillerBefore, Lexeme, Size, Token};
use crate::text::draft::Statement;
use crate::text::fixed_point;
use crate::{Amount, Card, Error, Intent, Result, Step, Street};

struct Parser<'a> {
    parsed: &'a mut ParsedHand,
    line: usize,
    text: &'a str,
    all: &'a [Lexeme<'a>],
    rest: &'a [Lexeme<'a>],
}

pub(super) fn line(parsed: &mut ParsedHand, line: usize, text: &str) -> Result<()> {
    let lexemes = prepare(parsed, line, text).map_err(|error| error.at(line))?;
    let mut parser = Parser { parsed, line, text, all: &lexemes, rest: &lexemes };
    while !parser.rest.is_empty() {
        parser.clause().map_err(|error| error.at(line))?;
    }
    Ok(())
}

impl Parser<'_> {
    fn clause(&mut self) -> Result<()> {
        let first = &self.rest[0].token;
        match *first {
            Token::Break | Token::Open | Token::Close | Token::Keyword(Keyword::And) => self.skip(),
            Token::Keyword(keyword) if keyword.is_verb() => self.action(&[])?,
            Token::Keyword(Keyword::FoldAround) => self.fold_around()?,
            Token::Keyword(Keyword::CheckAround) => {
                self.skip();
                match self.is_at(&Token::Keyword(Keyword::To)) {
                    true => self.pass_to(RawStatement::CheckTo)?,
                    false => self.push_play(Statement::Step(Step::CheckAround))?,
                }
            }
            Token::Keyword(keyword @ (Keyword::BothCall | Keyword::AllCall)) => {
                self.skip();
                self.push_play(Statement::CallAround((keyword == Keyword::BothCall).then_some(2)))?;
            }
            Token::Keyword(Keyword::Street(street)) => self.street(street)?,
            Token::Keyword(Keyword::Board) => {
                self.skip();
                let cards = self.cards().ok_or_else(|| self.expected("the board's cards"))?;
                self.push_play(Statement::Board(cards))?;
            }
            Token::Keyword(Keyword::Pot) => self.pot()?,
            Token::Keyword(Keyword::Hand) => {
                self.skip();
                self.amount()?;
            }
            Token::Cards(_) => self.loose_cards()?,
            Token::Amount(_) => self.amount_clause()?,
            _ if first.who().is_some() => self.players()?,
            Token::Keyword(keyword) => self.setting(keyword)?,
            _ => return Err(self.unexpected()),
        }
        Ok(())
    }

    fn street(&mut self, street: Street) -> Result<()> {
        self.skip();
        let mut pot = self.stated_pot()?;
        let mut cards = None;
        if street != Street::Preflop {
            cards = self.cards();
            pot = pot.or(self.stated_pot()?);
            self.push_play(Statement::Street(street, cards.clone().unwrap_or_default()))?;
        }
        self.parsed.has_play |= cards.is_some();
        pot.map_or(Ok(()), |pot| self.push(Statement::Pot(pot)))
    }

    /// Reads a pot that is stated before or after a street's cards, as `($39)`, `pot 39` or a bare
    /// `39`.
    fn stated_pot(&mut self) -> Result<Option<Amount>> {
        let start = self.rest;
        while self.eat(&Token::Close) {}
        let is_marked = self.eat(&Token::Open) | self.eat(&Token::Keyword(Keyword::Pot));
        let amount = self.amount()?;
        let is_other = match self.peek() {
            Some(Token::Keyword(Keyword::Players)) => true,
            Some(&Token::Keyword(keyword)) => !is_marked && table::takes_amount(keyword),
            _ => false,
        };
        match amount {
            Some(pot) if !is_other => {
                self.eat(&Token::Close);
                return Ok(Some(pot));
            }
            _ => self.rest = start,
        }
        Ok(None)
    }

    fn pot(&mut self) -> Result<()> {
        self.skip();
        let pot = self.amount()?.ok_or_else(|| self.expected("the pot's amount"))?;
        self.push(Statement::Pot(pot))
    }

    /// Reads cards that have no word before them as board cards. If the last street's heading had
    /// no cards, they belong to that street.
    fn loose_cards(&mut self) -> Result<()> {
        if !self.parsed.has_play {
            return Err(Error::unreadable("Say whose cards these are, as in \"Hero has Ah Kd\""));
        }
        let cards = self.cards().unwrap_or_default();
        let mut earlier = self.parsed.statements.iter_mut().rev().map(|it| &mut it.1);
        match earlier.find(|raw| !matches!(raw, RawStatement::Resolved(Statement::Pot(_)))) {
            Some(RawStatement::Resolved(Statement::Street(_, heading))) if heading.is_empty() => {
                *heading = cards
            }
            _ => self.push_play(Statement::Step(Step::Board(cards)))?,
        }
        Ok(())
    }

    /// Reads a clause that starts with an amount. Once play has begun, an amount on its own is a
    /// bet.
    fn amount_clause(&mut self) -> Result<()> {
        let unexpected = self.unexpected();
        let is_first = self.filler_before() == FillerBefore::Nothing
            && matches!(self.previous(), None | Some(Token::Break));
        let amount = self.amount()?.unwrap_or_default();
        match self.peek() {
            Some(Token::Slash) => self.stakes(amount),
            Some(&Token::Keyword(keyword)) if table::takes_amount(keyword) => {
                self.skip();
                self.set(keyword, amount)
            }
            None | Some(Token::Break) if self.parsed.has_play && is_first => {
                self.push_play(RawStatement::Play(None, Intent::RaiseTo(amount)))
            }
            _ => Err(unexpected),
        }
    }

    /// Reads all the cards that come next, skipping brackets, commas, slashes and "and" between
    /// them.
    fn cards(&mut self) -> Option<Vec<Option<Card>>> {
        let is_gap = |it: &Token<'_>| {
            matches!(
                it,
                Token::Open
                    | Token::Close
                    | Token::Break
                    | Token::Slash
                    | Token::Keyword(Keyword::And)
            )
        };
        let mut all = Vec::new();
        while let Some(at) = self.rest.iter().take(4).position(|it| !is_gap(&it.token))
            && let Token::Cards(cards) = &self.rest[at].token
            && self.rest[..at].iter().all(|gap| !self.is_stop(gap))
        {
            all.extend(cards);
            self.rest = &self.rest[at + 1..];
        }
        (!all.is_empty()).then_some(all)
    }

    fn amount(&mut self) -> Result<Option<Amount>> {
        let Some(&Token::Amount(size)) = self.peek() else { return Ok(None) };
        self.check_not_cards()?;
        self.skip();
        match (size, self.parsed.blinds) {
            (Size::Units(amount), _) => Ok(Some(amount)),
            (Size::BigBlinds(times), Some((_, big))) => {
                let amount = i128::from(times) * i128::from(big) / i128::from(fixed_point::ONE);
                Ok(Some(
                    amount.try_into().map_err(|_| Error::unreadable("That amount is too large"))?,
                ))
            }
            (Size::BigBlinds(_), None) => {
                Err(Error::unreadable("Give the blinds before an amount in big blinds"))
            }
        }
    }

    /// Adds a statement, and records that play has begun.
    fn push_play(&mut self, raw: impl Into<RawStatement>) -> Result<()> {
        self.parsed.has_play = true;
        self.push(raw)
    }

    fn push(&mut self, raw: impl Into<RawStatement>) -> Result<()> {
        if self.parsed.statements.len() == MAX_STATEMENTS {
            return Err(Error::too_many_actions());
        }
        self.parsed.statements.push((self.line, raw.into()));
        Ok(())
    }

    fn peek(&self) -> Option<&Token<'_>> {
        self.rest.first().map(|it| &it.token)
    }

    fn previous(&self) -> Option<&Token<'_>> {
        self.all[..self.all.len() - self.rest.len()].last().map(|it| &it.token)
    }

    fn keyword_at(&self, nth: usize) -> Option<Keyword> {
        match self.rest.get(nth)?.token {
            Token::Keyword(keyword) => Some(keyword),
            _ => None,
        }
    }

    fn filler_before(&self) -> FillerBefore {
        self.rest.first().map_or(FillerBefore::Nothing, |it| it.filler_before)
    }

    /// The next lexeme as it was typed.
    fn written(&self) -> &str {
        self.rest.first().map_or("", |it| &self.text[it.span.clone()])
    }

    /// Whether the lexeme is a full stop or `//`, either of which ends a list.
    fn is_stop(&self, lexeme: &Lexeme<'_>) -> bool {
        matches!(&self.text[lexeme.span.clone()], "." | "//")
    }

    fn is_at(&self, token: &Token<'_>) -> bool {
        self.peek() == Some(token)
    }

    fn skip(&mut self) {
        self.rest = self.rest.get(1..).unwrap_or_default();
    }

    fn eat(&mut self, token: &Token<'_>) -> bool {
        let is_there = self.is_at(token);
        if is_there {
            self.skip();
        }
        is_there
    }
}
