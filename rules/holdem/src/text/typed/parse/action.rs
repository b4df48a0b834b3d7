//! Clauses about what players do.

use super::Parser;
use super::refusal::two_turns;
use crate::text::draft::Cue;
use crate::text::typed::lexicon::Key;
use crate::text::typed::parsed::{Note, Who};
use crate::text::typed::token::{Lead, Token};
use crate::{Error, Intent, Position, Result, Step};

impl Parser<'_> {
    /// Reads an action by both blinds, such as "blinds fold".
    pub(super) fn both_blinds(&mut self) -> Result<()> {
        let blinds = [Position::Sb, Position::Bb].map(Who::At);
        for who in blinds {
            self.notes.about(who, self.line);
        }
        self.deed(&blinds)
    }

    /// Reads "folds around", which may continue with "to the button".
    pub(super) fn fold_around(&mut self) -> Result<()> {
        self.skip();
        match self.is_at(&Token::Key(Key::To)) {
            true => self.pass_to(Note::FoldTo),
            false => self.play(Note::Cue(Cue::Step(Step::FoldAround))),
        }
    }

    /// Reads the "to the CO" of a phrase such as "folds to the CO". The player may also start the
    /// next clause, as in "folds to the CO who raises".
    pub(super) fn pass_to(&mut self, note: fn(Who) -> Note) -> Result<()> {
        self.skip();
        let who = self.peek().and_then(Token::who).ok_or_else(|| self.expected("a player"))?;
        if self
            .rest
            .get(1)
            .is_some_and(|it| matches!(it.token, Token::Break | Token::Key(Key::And)))
        {
            self.player()?;
        }
        self.play(note(who))
    }

    /// Reads a verb and its amount. If `players` is empty, the action is by whoever is next.
    pub(super) fn deed(&mut self, players: &[Who]) -> Result<()> {
        self.one_deed(players)?;
        // A player may go on to show, muck, win or lose, as in "Hero calls and shows As Kh".
        while !players.is_empty()
            && self.key_at(0) == Some(Key::And)
            && self.key_at(1).is_some_and(|key| key.is_verb() && !key.is_turn())
        {
            self.skip();
            self.one_deed(players)?;
        }
        Ok(())
    }

    fn one_deed(&mut self, players: &[Who]) -> Result<()> {
        let Some(verb) = self.key_at(0) else { return Err(self.stray()) };
        self.check_one_turn(verb, !players.is_empty())?;
        self.skip();
        let is_passed = self.is_at(&Token::Key(Key::To));
        let plain = |intent| Note::Play(None, intent);
        let note = match verb {
            Key::Fold if players.is_empty() && is_passed => return self.pass_to(Note::FoldTo),
            Key::Check if players.is_empty() && is_passed => return self.pass_to(Note::CheckTo),
            Key::Win | Key::Lose => return self.outcome(verb, players),
            Key::Fold => plain(Intent::Fold),
            Key::Check => plain(Intent::Check),
            Key::Muck => plain(Intent::Muck),
            Key::Show => {
                plain(Intent::Show(self.hole()?.ok_or_else(|| self.expected("two cards"))?))
            }
            _ => self.wager(verb)?,
        };
        if let (&[who], Some(Token::Cards(_))) = (players, self.peek()) {
            self.holds(who)?;
        }
        for who in players.iter().copied().map(Some).chain(players.is_empty().then_some(None)) {
            self.play(match note {
                Note::Play(_, intent) => Note::Play(who, intent),
                Note::Implied(_, what) => Note::Implied(who, what),
                ref other => other.clone(),
            })?;
        }
        let turns_again =
            self.key_at(0) == Some(Key::And) && self.key_at(1).is_some_and(Key::is_turn);
        match verb {
            Key::Show => self.skip_remarks(None),
            Key::Check if is_passed => self.pass_to(Note::CheckTo),
            _ if turns_again && !players.is_empty() => Err(two_turns()),
            // The slash of "check/check".
            Key::Check if self.key_at(1) == Some(Key::Check) && self.eat(&Token::Slash) => Ok(()),
            _ => Ok(()),
        }
    }

    /// Refuses a phrase such as "check-folds", which is two turns of one player and leaves out what
    /// came between them.
    fn check_one_turn(&self, verb: Key, is_named: bool) -> Result<()> {
        if verb == Key::Raise && self.written().to_lowercase().starts_with("check") {
            let notes = self.notes.play.iter().rev().map(|it| &it.1);
            let mut street = notes.take_while(|it| !matches!(it, Note::Cue(Cue::Street(..))));
            let has_checked =
                street.any(|it| matches!(it, Note::Play(_, Intent::Check) | Note::CheckTo(_)));
            if !has_checked && !self.notes.is_continuing {
                return Err(two_turns());
            }
        }
        let has_slash = self.rest.get(1).is_some_and(|it| it.token == Token::Slash);
        let at = 1 + usize::from(has_slash);
        let Some(second) = self.key_at(at).filter(|key| key.is_turn() && verb.is_turn()) else {
            return Ok(());
        };
        let has_hyphen = &self.text[self.rest[0].span.end..self.rest[at].span.start] == "-";
        let is_one = match (verb, second) {
            (Key::Check, Key::Check) => !is_named,
            _ if is_named && self.written().to_lowercase().starts_with("limp") => false,
            (Key::Call | Key::Bet | Key::Raise, Key::AllIn) if !has_hyphen && !has_slash => true,
            (Key::Call, Key::Bet | Key::Raise) if self.rest[at].lead == Lead::Words => true,
            _ => !is_named && !has_hyphen && !has_slash,
        };
        if is_one { Ok(()) } else { Err(two_turns()) }
    }

    fn outcome(&mut self, verb: Key, players: &[Who]) -> Result<()> {
        let &[who] = players else {
            return Err(Error::unreadable(if verb == Key::Win {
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
                && it.lead != Lead::Having
                && self.text[it.span.clone()].contains(|c: char| c.is_ascii_digit())
        });
        self.rest = &self.rest[near.unwrap_or_default()..];
        let amount = if near.is_some() { self.amount()? } else { None };
        self.skip_remarks(Some(who))?;
        self.play(if verb == Key::Win { Note::Wins(who, amount) } else { Note::Loses(who) })
    }

    /// Skips remarks such as "with two pair, kings and nines", up to the next player or street.
    /// Cards are never skipped: in a phrase such as "with 7h 7c" they belong to `holder`, and any
    /// other cards are refused.
    fn skip_remarks(&mut self, holder: Option<Who>) -> Result<()> {
        while let Some(token) = self.peek() {
            match *token {
                _ if token.who().is_some() => break,
                Token::Key(Key::Win | Key::Lose) => self.skip(),
                Token::Key(key) if key == Key::Board || key.is_play() => break,
                Token::Cards(_) => {
                    let is_theirs = self.lead() == Lead::Having
                        || matches!(
                            self.previous(),
                            Some(Token::Open | Token::Amount(_) | Token::Key(Key::Win | Key::Lose))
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
