//! Clauses about what players do.

use super::Parser;
use super::refusal::two_turns;
use crate::text::draft::Statement;
use crate::text::typed::lexicon::Keyword;
use crate::text::typed::parsed::{RawStatement, Who};
use crate::text::typed::token::{FillerBefore, Token};
use crate::{Error, Intent, Position, Result, Step};

impl Parser<'_> {
    /// Reads an action by both blinds, such as "blinds fold".
    pub(super) fn both_blinds(&mut self) -> Result<()> {
        let blinds = [Position::Sb, Position::Bb].map(Who::At);
        for who in blinds {
            self.parsed.details(who, self.line);
        }
        self.action(&blinds)
    }

    /// Reads "folds around", which may continue with "to the button".
    pub(super) fn fold_around(&mut self) -> Result<()> {
        self.skip();
        match self.is_at(&Token::Keyword(Keyword::To)) {
            true => self.pass_to(RawStatement::FoldTo),
            false => self.push_play(Statement::Step(Step::FoldAround)),
        }
    }

    /// Reads the "to the CO" of a phrase such as "folds to the CO". The player may also start the
    /// next clause, as in "folds to the CO who raises".
    pub(super) fn pass_to(&mut self, raw: fn(Who) -> RawStatement) -> Result<()> {
        self.skip();
        let who = self.peek().and_then(Token::who).ok_or_else(|| self.expected("a player"))?;
        if self
            .rest
            .get(1)
            .is_some_and(|it| matches!(it.token, Token::Break | Token::Keyword(Keyword::And)))
        {
            self.player()?;
        }
        self.push_play(raw(who))
    }

    /// Reads a verb and its amount. If `players` is empty, the action is by whoever is next.
    pub(super) fn action(&mut self, players: &[Who]) -> Result<()> {
        self.one_action(players)?;
        // A player may go on to show, muck, win or lose, as in "Hero calls and shows As Kh".
        while !players.is_empty()
            && self.keyword_at(0) == Some(Keyword::And)
            && self.keyword_at(1).is_some_and(|keyword| keyword.is_verb() && !keyword.is_turn())
        {
            self.skip();
            self.one_action(players)?;
        }
        Ok(())
    }

    fn one_action(&mut self, players: &[Who]) -> Result<()> {
        let Some(verb) = self.keyword_at(0) else { return Err(self.unexpected()) };
        self.check_one_turn(verb, !players.is_empty())?;
        self.skip();
        let is_passed = self.is_at(&Token::Keyword(Keyword::To));
        let plain = |intent| RawStatement::Play(None, intent);
        let raw = match verb {
            Keyword::Fold if players.is_empty() && is_passed => {
                return self.pass_to(RawStatement::FoldTo);
            }
            Keyword::Check if players.is_empty() && is_passed => {
                return self.pass_to(RawStatement::CheckTo);
            }
            Keyword::Win | Keyword::Lose => return self.outcome(verb, players),
            Keyword::Fold => plain(Intent::Fold),
            Keyword::Check => plain(Intent::Check),
            Keyword::Muck => plain(Intent::Muck),
            Keyword::Show => {
                plain(Intent::Show(self.hole()?.ok_or_else(|| self.expected("two cards"))?))
            }
            _ => self.wager(verb)?,
        };
        if let (&[who], Some(Token::Cards(_))) = (players, self.peek()) {
            self.holds(who)?;
        }
        for who in players.iter().copied().map(Some).chain(players.is_empty().then_some(None)) {
            self.push_play(match raw {
                RawStatement::Play(_, intent) => RawStatement::Play(who, intent),
                RawStatement::Implied(_, what) => RawStatement::Implied(who, what),
                ref other => other.clone(),
            })?;
        }
        let turns_again = self.keyword_at(0) == Some(Keyword::And)
            && self.keyword_at(1).is_some_and(Keyword::is_turn);
        match verb {
            Keyword::Show => self.skip_remarks(None),
            Keyword::Check if is_passed => self.pass_to(RawStatement::CheckTo),
            _ if turns_again && !players.is_empty() => Err(two_turns()),
            // The slash of "check/check".
            Keyword::Check
                if self.keyword_at(1) == Some(Keyword::Check) && self.eat(&Token::Slash) =>
            {
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Refuses a phrase such as "check-folds", which is two turns of one player and leaves out what
    /// came between them.
    fn check_one_turn(&self, verb: Keyword, is_named: bool) -> Result<()> {
        if verb == Keyword::Raise && self.written().to_lowercase().starts_with("check") {
            let earlier = self.parsed.statements.iter().rev().map(|it| &it.1);
            let mut street = earlier
                .take_while(|it| !matches!(it, RawStatement::Resolved(Statement::Street(..))));
            let has_checked = street.any(|it| {
                matches!(it, RawStatement::Play(_, Intent::Check) | RawStatement::CheckTo(_))
            });
            if !has_checked && !self.parsed.is_continuing {
                return Err(two_turns());
            }
        }
        let has_slash = self.rest.get(1).is_some_and(|it| it.token == Token::Slash);
        let at = 1 + usize::from(has_slash);
        let Some(second) =
            self.keyword_at(at).filter(|keyword| keyword.is_turn() && verb.is_turn())
        else {
            return Ok(());
        };
        let has_hyphen = &self.text[self.rest[0].span.end..self.rest[at].span.start] == "-";
        let is_one = match (verb, second) {
            (Keyword::Check, Keyword::Check) => !is_named,
            _ if is_named && self.written().to_lowercase().starts_with("limp") => false,
            (Keyword::Call | Keyword::Bet | Keyword::Raise, Keyword::AllIn)
                if !has_hyphen && !has_slash =>
            {
                true
            }
            (Keyword::Call, Keyword::Bet | Keyword::Raise)
                if self.rest[at].filler_before == FillerBefore::Words =>
            {
                true
            }
            _ => !is_named && !has_hyphen && !has_slash,
        };
        if is_one { Ok(()) } else { Err(two_turns()) }
    }

    fn outcome(&mut self, verb: Keyword, players: &[Who]) -> Result<()> {
        let &[who] = players else {
            return Err(Error::unreadable(if verb == Keyword::Win {
                "Say who wins"
            } else {
                "Say who loses"
            }));
        };
        let ends = |it: &Token<'_>| {
            it.who().is_some() || matches!(it, Token::Amount(_) | Token::Break | Token::Cards(_))
        };
        let near = self.rest.iter().take(4).position(|it| ends(&it.token)).filter(|&at| {
            let it = &self.rest[at];
            matches!(it.token, Token::Amount(_))
                && it.filler_before != FillerBefore::Having
                && self.text[it.span.clone()].contains(|c: char| c.is_ascii_digit())
        });
        self.rest = &self.rest[near.unwrap_or_default()..];
        let amount = if near.is_some() { self.amount()? } else { None };
        self.skip_remarks(Some(who))?;
        self.push_play(if verb == Keyword::Win {
            RawStatement::Wins(who, amount)
        } else {
            RawStatement::Loses(who)
        })
    }

    /// Skips remarks such as "with two pair, kings and nines", up to the next player or street.
    /// Cards are never skipped: in a phrase such as "with 7h 7c" they belong to `holder`, and any
    /// other cards are refused.
    fn skip_remarks(&mut self, holder: Option<Who>) -> Result<()> {
        while let Some(token) = self.peek() {
            match *token {
                _ if token.who().is_some() => break,
                Token::Keyword(Keyword::Win | Keyword::Lose) => self.skip(),
                Token::Keyword(keyword) if keyword == Keyword::Board || keyword.is_play() => break,
                Token::Cards(_) => {
                    let is_theirs = self.filler_before() == FillerBefore::Having
                        || matches!(
                            self.previous(),
                            Some(
                                Token::Open
                                    | Token::Amount(_)
                                    | Token::Keyword(Keyword::Win | Keyword::Lose)
                            )
                        );
                    let whose =
                        || Error::unreadable("Say whose cards these are, as in \"MP has Ah Kd\"");
                    self.holds(holder.filter(|_| is_theirs).ok_or_else(whose)?)?;
                }
                _ => self.skip(),
            }
        }
        Ok(())
    }
}
