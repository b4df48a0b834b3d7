//! Why a line can't be read, and what to write instead.

use super::{Parser, table};
use crate::error::quote;
use crate::text::typed::lexicon::{self, Keyword};
use crate::text::typed::token::{FillerBefore, Token};
use crate::{Error, Result};

pub(super) fn no_suits(written: &str) -> Error {
    Error::unreadable(format!(
        "If {} is cards, give the suits, as in \"9h 9d\". A stack is written as \"BTN: 99\"",
        quote(written)
    ))
}

pub(super) fn two_turns() -> Error {
    Error::unreadable(
        "Give the actions in order, each with its player, as in \"MP checks, hero bets 10, MP folds\"",
    )
}

impl Parser<'_> {
    /// Refuses an amount that may be cards. "Has 99" is more likely a pair than a stack, unless the
    /// next word says what the number counts.
    pub(super) fn check_not_cards(&self) -> Result<()> {
        let written = self.written();
        let is_ranks =
            lexicon::is_suitless(written) || lexicon::rank(written).is_some_and(|it| it < 10);
        let is_counted =
            self.keyword_at(1).is_some_and(|it| it == Keyword::Behind || table::takes_amount(it))
                || self.rest.get(1).is_some_and(|it| it.token == Token::Slash);
        if self.filler_before() == FillerBefore::Having && is_ranks && !is_counted {
            return Err(no_suits(written));
        }
        Ok(())
    }

    /// The error for a next word that makes no sense where it stands.
    pub(super) fn unexpected(&self) -> Error {
        let written = self.written();
        let word = quote(self.written());
        let is_rank = lexicon::rank(&written.to_lowercase()).is_some();
        Error::unreadable(match self.peek() {
            Some(Token::Other) if is_rank || lexicon::is_suitless(written) => {
                return no_suits(written);
            }
            Some(Token::Amount(_)) if self.parsed.has_play => format!(
                "It isn't clear what {word} is. Write a bet as \"MP bets 10\", a pot as \"pot 10\", \
                 and a stack before the play, as \"MP: 200\""
            ),
            Some(Token::Keyword(Keyword::More)) => {
                format!("{word} could mean two amounts. Give the total, as in \"raises to 30\"")
            }
            _ => format!(
                "{word} has no meaning here. A hand has lines such as \"Blinds 1/2\", \"Hero: BTN with \
                 As Kh\", \"MP raises to 6\" and \"Flop: Ks 7d 2c\", and a note starts with #"
            ),
        })
    }

    pub(super) fn expected(&self, what: &str) -> Error {
        match self.written() {
            "" => Error::unreadable(format!("This line must end with {what}")),
            written if lexicon::is_suitless(written) => no_suits(written),
            written => Error::unreadable(format!("There must be {what}, not {}", quote(written))),
        }
    }
}
