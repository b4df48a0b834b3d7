//! Reads the clauses of one line into a hand's notes.

mod player;
mod table;

use super::lexicon::Key;
use super::notes::{Note, Notes};
use super::token::{self, Lexeme, Size, Token};
use super::{MOST_NOTES, names};
use crate::error::quote;
use crate::text::draft::Cue;
use crate::text::{figure, other_variant};
use crate::{Amount, Card, Error, Fault, Intent, MAX_ACTIONS, Result, Step, Street, Unit};

struct Parser<'a> {
    notes: &'a mut Notes,
    line: usize,
    text: &'a str,
    rest: &'a [Lexeme<'a>],
}

pub(super) fn line(notes: &mut Notes, line: usize, text: &str) -> Result<()> {
    let lexemes = prepare(notes, line, text).map_err(|error| error.at(line))?;
    let mut parser = Parser { notes, line, text, rest: &lexemes };
    while !parser.rest.is_empty() {
        parser.clause().map_err(|error| error.at(line))?;
    }
    Ok(())
}

/// The line's lexemes, without names that it gives and words that change nothing.
fn prepare<'a>(notes: &mut Notes, line: usize, text: &'a str) -> Result<Vec<Lexeme<'a>>> {
    let mut lexemes = token::read(text, &notes.names)?;
    let given = names::take(text, &mut lexemes);
    for &(who, name) in &given {
        notes.about(who, line).name = Some(name.trim().to_owned());
        notes.names.retain(|known| known.1 != who);
        notes.names.extend(names::callable(name, who));
    }
    for lexeme in &mut lexemes {
        let written = &text[lexeme.span.clone()];
        match lexeme.token {
            Token::Key(Key::Variant(name)) => return Err(other_variant(name)),
            Token::Amount(_) | Token::Key(Key::Filler) => {
                notes.unit.sign =
                    notes.unit.sign.or(written.chars().find(|c| Unit::SIGNS.contains(c)));
            }
            Token::Other => {
                let named = given.iter().find(|it| it.1.to_lowercase() == written.to_lowercase());
                lexeme.token = named.map_or(Token::Other, |it| Token::Known(it.0));
            }
            _ => {}
        }
    }
    lexemes.retain(|it| it.token != Token::Key(Key::Filler));
    if notes.line == 0 && !lexemes.is_empty() {
        notes.line = line;
    }
    Ok(lexemes)
}

impl Parser<'_> {
    fn clause(&mut self) -> Result<()> {
        let first = &self.rest[0].token;
        match *first {
            Token::Break | Token::Open | Token::Close | Token::Key(Key::And) => self.skip(),
            Token::Key(key) if key.is_verb() => self.deed(&[])?,
            Token::Key(Key::FoldAround) => self.fold_around()?,
            Token::Key(Key::CheckAround) => {
                self.skip();
                self.play(Note::Cue(Cue::Step(Step::CheckAround)))?;
            }
            Token::Key(Key::Street(street)) => self.street(street)?,
            Token::Key(Key::Board) => {
                self.skip();
                let cards = self.cards().ok_or_else(|| self.expected("the board's cards"))?;
                self.play(Note::Cue(Cue::Board(cards)))?;
            }
            Token::Key(Key::Pot) => self.pot()?,
            Token::Key(Key::Hand) => {
                self.skip();
                self.amount()?;
            }
            Token::Cards(_) => self.loose_cards()?,
            Token::Amount(_) => self.figure()?,
            _ if first.who().is_some() => self.players()?,
            Token::Key(key) => self.setting(key)?,
            _ => return Err(self.stray()),
        }
        Ok(())
    }

    fn street(&mut self, street: Street) -> Result<()> {
        self.skip();
        let (mut pot, mut cards) = (self.stated_pot(true)?, None);
        if street != Street::Preflop {
            cards = self.cards();
            pot = pot.or(self.stated_pot(false)?);
            self.play(Note::Cue(Cue::Street(street, cards.clone().unwrap_or_default())))?;
        }
        self.notes.has_play |= cards.is_some();
        pot.map_or(Ok(()), |pot| self.note(Note::Cue(Cue::Pot(pot))))
    }

    /// `($39)` or `pot 39`, and before a street's cards a bare `39` too.
    fn stated_pot(&mut self, is_before_cards: bool) -> Result<Option<Amount>> {
        let start = self.rest;
        while self.eat(&Token::Close) {}
        let is_marked = self.eat(&Token::Open) | self.eat(&Token::Key(Key::Pot));
        match self.amount()? {
            Some(pot)
                if (is_marked || is_before_cards) && !self.is_at(&Token::Key(Key::Players)) =>
            {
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
        self.note(Note::Cue(Cue::Pot(pot)))
    }

    /// Cards with no word before them are the board's, perhaps under a heading of their own.
    fn loose_cards(&mut self) -> Result<()> {
        if !self.notes.has_play {
            return Err(Error::unreadable("Say whose cards these are, as in \"Hero has Ah Kd\""));
        }
        let cards = self.cards().unwrap_or_default();
        let mut earlier = self.notes.play.iter_mut().rev().map(|it| &mut it.1);
        match earlier.find(|note| !matches!(note, Note::Cue(Cue::Pot(_)))) {
            Some(Note::Cue(Cue::Street(_, heading))) if heading.is_empty() => *heading = cards,
            _ => self.play(Note::Cue(Cue::Step(Step::Board(cards))))?,
        }
        Ok(())
    }

    /// A clause that starts with an amount. Once play has begun, an amount alone is a bet.
    fn figure(&mut self) -> Result<()> {
        let stray = self.stray();
        let amount = self.amount()?.unwrap_or_default();
        match self.peek() {
            Some(Token::Slash) => self.stakes(amount),
            Some(&Token::Key(key)) if table::takes_amount(key) => {
                self.skip();
                self.set(key, amount)
            }
            None | Some(Token::Break) if self.notes.has_play => {
                self.play(Note::Play(None, Intent::RaiseTo(amount)))
            }
            _ => Err(stray),
        }
    }

    /// All the cards that come next, whatever is between them.
    fn cards(&mut self) -> Option<Vec<Option<Card>>> {
        let is_gap = |it: &Token<'_>| {
            matches!(
                it,
                Token::Open | Token::Close | Token::Break | Token::Slash | Token::Key(Key::And)
            )
        };
        let mut all = Vec::new();
        while let Some(at) = self.rest.iter().take(4).position(|it| !is_gap(&it.token))
            && let Token::Cards(cards) = &self.rest[at].token
            && self.rest[..at].iter().all(|gap| &self.text[gap.span.clone()] != ".")
        {
            all.extend(cards);
            self.rest = &self.rest[at + 1..];
        }
        (!all.is_empty()).then_some(all)
    }

    fn amount(&mut self) -> Result<Option<Amount>> {
        let Some(&Token::Amount(size)) = self.peek() else { return Ok(None) };
        self.skip();
        match (size, self.notes.blinds) {
            (Size::Units(amount), _) => Ok(Some(amount)),
            (Size::BigBlinds(times), Some((_, big))) => {
                let amount = i128::from(times) * i128::from(big) / i128::from(figure::ONE);
                Ok(Some(
                    amount.try_into().map_err(|_| Error::unreadable("That amount is too large"))?,
                ))
            }
            (Size::BigBlinds(_), None) => {
                Err(Error::unreadable("Give the blinds before an amount in big blinds"))
            }
        }
    }

    fn play(&mut self, note: Note) -> Result<()> {
        self.notes.has_play = true;
        self.note(note)
    }

    fn note(&mut self, note: Note) -> Result<()> {
        if self.notes.play.len() == MOST_NOTES {
            return Err(Error::new(
                Fault::Limit,
                format!("A hand has at most {MAX_ACTIONS} actions"),
            ));
        }
        self.notes.play.push((self.line, note));
        Ok(())
    }

    fn peek(&self) -> Option<&Token<'_>> {
        self.rest.first().map(|it| &it.token)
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

    /// The next word has no place here.
    fn stray(&self) -> Error {
        let word = quote(self.rest.first().map_or("", |it| &self.text[it.span.clone()]));
        Error::unreadable(format!(
            "{word} has no meaning here. A hand has lines such as \"Blinds 1/2\", \"Hero: BTN with \
             As Kh\", \"MP raises to 6\" and \"Flop: Ks 7d 2c\", and a note starts with #"
        ))
    }

    fn expected(&self, what: &str) -> Error {
        match self.rest.first() {
            Some(next) => Error::unreadable(format!(
                "There must be {what}, not {}",
                quote(&self.text[next.span.clone()])
            )),
            None => Error::unreadable(format!("This line must end with {what}")),
        }
    }
}
