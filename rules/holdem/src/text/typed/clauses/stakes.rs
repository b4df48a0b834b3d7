//! What is said of the table and the pot: blinds, antes, straddles, stacks and the number of players.

use super::Reader;
use super::people::is_verb;
use crate::text::fixed_point::{self, ONE};
use crate::text::typed::story::{Actor, Event, Story};
use crate::text::typed::words::{self, Count, Hedge, Mark, Role, Setting, Size, Term, Verb, Word};
use crate::{Amount, Error, Result, Street};

/// How surely two numbers are the blinds of this hand. The surest are taken.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    /// They are in a remark, or follow from a name such as `50NL`.
    Weak,
    Plain,
    /// They are called the blinds.
    Named,
}

/// Whether a line gives stakes, as the first line of a hand does, and whether it has an action.
pub(in crate::text::typed) fn glance(words: &[Word]) -> (bool, bool) {
    let term = |at: usize| words::phrase(&words[at..]).map(|it| it.0);
    let is_play =
        |at: usize| term(at).is_some_and(|it| is_verb(it) || matches!(it, Term::Street(_)));
    let opening = (0..words.len()).take(12).take_while(|&at| {
        !is_play(at) && !matches!(term(at), Some(Term::Hedge(_) | Term::Place | Term::Is))
    });
    let mut opening = opening.filter(|&at| at == 0 || words[at - 1].mark != Some(Mark::Slash));
    let is_stakes = opening.any(|at| {
        blinds_at(words, at)
            .is_some_and(|it| is_usual(it.0, it.1) || at > 0 && words[at - 1].text == "blinds")
    });
    (is_stakes, (0..words.len()).any(is_play))
}

/// Reads blinds such as `1/2` or `50NL`, and returns them with the index of the next word.
pub(super) fn blinds_at(words: &[Word], at: usize) -> Option<(Amount, Amount, usize)> {
    let text = |at: usize| words.get(at).map_or("", |word| word.text.as_str());
    let amount = |at: usize| {
        words::amount(words.get(at..)?).ok()?.and_then(|it| Some((it.0, it.0.units()?, at + it.1)))
    };
    if (text(at), text(at + 1), text(at + 2)) == ("5", "/", "t") {
        return Some((5 * ONE, 10 * ONE, at + 3));
    }
    if let Some((first, small, end)) = amount(at).filter(|it| {
        text(it.2) == "/"
            || text(it.2) == "and"
                && words[at.saturating_sub(3)..at].iter().any(|it| it.text == "blinds")
    }) {
        let (second, big, end) = amount(end + 1)?;
        // In "2/4k", both are thousands, and in "25/50c" both are cents.
        let small = match (first, second) {
            (Size::Bare(_), Size::Thousands(_)) if small.saturating_mul(1000) <= big => {
                small * 1000
            }
            (Size::Bare(_), Size::Units(_)) if text(end - 1).ends_with('c') => small / 100,
            _ => small,
        };
        return (text(end) != "pot").then_some((small, big, end));
    }
    let spelt = |at| words::number_word(text(at)).filter(|_| !words::starts_number(text(at)));
    if let Some((small, big)) = spelt(at).zip(spelt(at + 1)).filter(|it| it.0 < it.1 && it.1 <= 10)
    {
        return Some((small as Amount * ONE, big as Amount * ONE, at + 2));
    }
    // Online stakes are named for a buy-in of 100 big blinds.
    let name = text(at).trim_start_matches('$');
    let buy_in = name
        .strip_prefix("nl")
        .or(name.strip_suffix("nl"))
        .or(name.strip_suffix("nlz"))
        .or(name.strip_suffix('z'))?;
    let cents = Amount::from(buy_in.parse::<u16>().ok().filter(|&it| it > 1)?);
    Some((if cents == 25 { 10 } else { cents / 2 } * ONE / 100, cents * ONE / 100, at + 1))
}

fn is_usual(small: Amount, big: Amount) -> bool {
    small > 0 && (small..=small.saturating_mul(4)).contains(&big)
}

impl Reader<'_> {
    /// Gives access to the story in order to change its table, unless the text adds to a hand.
    fn table(&mut self) -> Result<&mut Story> {
        match self.base {
            Some(_) => {
                Err(Error::unreadable("The table is set, so only actions and cards can be added"))
            }
            None => Ok(&mut self.story),
        }
    }

    /// Reads the blinds, with any third amount. Returns whether they are next.
    pub(super) fn stakes(&mut self) -> Result<bool> {
        let start = self.at;
        let is_named = self
            .term_before(start, |it| matches!(it, Term::Filler | Term::Is | Term::Place))
            == Some(Term::Setting(Setting::Blinds))
            || (self.text_before(start, 2) == "blinds" && self.mark(start - 1).is_some());
        let is_in_play = self.has_play && !is_named && self.story.blinds.is_some()
            || !self.headings.is_empty() && self.street > Street::Preflop;
        let Some((small, big, end)) =
            blinds_at(self.words, start).filter(|_| !is_in_play && !self.awaits_cards())
        else {
            return Ok(false);
        };
        let is_named = is_named || self.text(end) == "blinds";
        let is_range = self.written(start + 1) == "-"
            && (self.story.blinds.is_some()
                || matches!(
                    self.term_at(end),
                    Some((Term::Setting(Setting::Stacks | Setting::Effective) | Term::Measure, _))
                ));
        let is_spelt = !words::starts_number(self.text(start)) && end == start + 2;
        let is_repeat = self.story.blinds.is_some_and(|it| it != (small, big))
            && self.blinds_weight >= Weight::Plain;
        if is_spelt && self.story.blinds.is_some() {
            return Ok(false);
        }
        self.at = end;
        let is_count = self.term_at(end).is_some_and(|it| it.0 == Term::Behind);
        let is_name = end == start + 1;
        if !is_named
            && (!is_usual(small, big)
                || is_range
                || is_count
                || is_repeat && self.blinds_weight == Weight::Named)
        {
            while self.mark(self.at) == Some(Mark::Slash) && self.starts_amount(self.at + 1) {
                self.at += 2;
            }
            return self.remark_from(start).map(|()| true);
        }
        let weight = match self
            .clause_terms(self.clause.start)
            .take_while(|it| it.0 < start)
            .any(|it| matches!(it.1, Some(Term::Hedge(_))))
        {
            _ if is_named => Weight::Named,
            is_hedged if is_hedged || is_name => Weight::Weak,
            _ => Weight::Plain,
        };
        if is_repeat && weight == self.blinds_weight {
            return Err(Error::unreadable("The blinds are given twice"));
        }
        // What comes before the stakes is a title, unless it has amounts.
        if self.story.blinds.is_none()
            && self.story.board.iter().all(Option::is_none)
            && self.story.acts().all(|act| act.size.is_none())
        {
            self.street = Street::Preflop;
            self.story.events.clear();
            (self.has_play, self.is_discussing, self.clause.has_verb) = (false, false, false);
            (self.sentence.open_act, self.sentence.first_event, self.clause.first_event) =
                (None, 0, 0);
            self.headings.clear();
        }
        if weight >= self.blinds_weight {
            self.story.is_online = is_name;
            (self.table()?.blinds, self.blinds_weight) = (Some((small, big)), weight);
        }
        self.story.unit.sign = self
            .story
            .unit
            .sign
            .or(is_name.then_some('$'))
            .or((start..end).find_map(|at| fixed_point::strip_currency_sign(self.text(at)).1));
        self.third_amount(big).map(|()| true)
    }

    /// An amount after the blinds is a straddle if it is larger than the big blind, and else an ante.
    fn third_amount(&mut self, big: Amount) -> Result<()> {
        let start = self.at + 1;
        let is_bracketed =
            self.mark(self.at) == Some(Mark::Open) && self.mark(start + 1) == Some(Mark::Close);
        if !(self.mark(self.at) == Some(Mark::Slash) || is_bracketed) || !self.starts_amount(start)
        {
            return Ok(());
        }
        if is_bracketed
            && !matches!(words::amount(&self.words[start..])?, Some((size, _)) if size.units().is_some_and(|it| it <= big))
        {
            return Ok(());
        }
        self.at = start;
        let Some(size) = self.take_amount()? else { return Ok(()) };
        self.at += usize::from(is_bracketed);
        let (setting, meaning) = match (self.term_at(self.at), size.units().unwrap_or_default()) {
            (
                Some((
                    Term::Setting(it @ (Setting::Ante | Setting::BigBlindAnte | Setting::Straddle)),
                    length,
                )),
                _,
            ) => {
                self.at += length;
                return self.set(it, size, start);
            }
            (_, third) if third > big => (Setting::Straddle, "a straddle"),
            (_, third) if third == big => (Setting::BigBlindAnte, "a big-blind ante"),
            _ => (Setting::Ante, "each player's ante"),
        };
        let message = format!("The third amount in the blinds is taken as {meaning}.");
        self.story.warnings.push((self.span_from(start), message));
        self.set(setting, size, start)
    }

    pub(super) fn players_heading(&mut self, start: usize) -> Result<()> {
        match self.mark(self.at) {
            Some(Mark::Colon) if start == self.clause.start => {
                self.setting(Setting::Players, start)
            }
            _ => Ok(()),
        }
    }

    /// Reads a word such as "ante" or "pot", with the amount that follows it.
    pub(super) fn setting(&mut self, setting: Setting, start: usize) -> Result<()> {
        let is_actor = self.is_listing
            || self.clause.is_passive
            || self.clause.passing.is_some()
            || self.term_after(self.at).is_some_and(is_verb)
            || self.text(self.at) == "both";
        let wants_size = self.clause.has_verb
            && self.open_act().is_some_and(|act| act.size.is_none() && act.verb.is_raise());
        match setting {
            Setting::Blinds if is_actor || self.has_play && self.text(self.at) == "and" => {
                self.set_subject(Actor::Some(Role::Blind, Count::Exactly(2)));
                return Ok(());
            }
            Setting::Straddle
                if self.text(start) == "straddle"
                    && self.text_before(start, 2) != "in"
                    && (is_actor || self.has_play && !self.clause.has_subject) =>
            {
                return self.group(Role::Straddler, Count::Exactly(1), start);
            }
            Setting::Pot | Setting::LeastBet
                if wants_size
                    || self.has_play && self.term_after(self.at) == Some(Term::Verb(Verb::Bet)) =>
            {
                return self.size(Size::OfPot(1, 1), start);
            }
            Setting::LeastBet if self.has_play => {
                return self.verb(Term::Verb(Verb::MinRaise), start);
            }
            Setting::Blinds => return Ok(()),
            Setting::HeadsUp => return self.set(Setting::Players, Size::Bare(2 * ONE), start),
            Setting::InBigBlinds => self.story.is_in_big_blinds |= !self.has_play,
            Setting::AfterAnte => self.story.is_after_ante = true,
            Setting::DeadAntes => self.table()?.dead_antes = true,
            Setting::NoSmallBlind => self.table()?.no_small_blind = true,
            Setting::AnyRaise => self.table()?.any_raise = true,
            _ => return self.setting_with_amount(setting, start),
        }
        Ok(())
    }

    fn setting_with_amount(&mut self, setting: Setting, start: usize) -> Result<()> {
        let mut at = self.at;
        loop {
            let skips = |it| {
                matches!(it, Term::Filler | Term::Is | Term::To | Term::Place | Term::Having)
                    && self.text(start) != "deep"
            };
            let (next, _) = self.past(at, skips);
            at = next
                + usize::from(
                    matches!(self.mark(next), Some(Mark::Colon | Mark::Dash | Mark::Open))
                        || self.text(next) == "now",
                );
            if at == next {
                break;
            }
        }
        let is_labelled_later = |end: usize| {
            matches!(
                self.term_at(end),
                Some((Term::Setting(Setting::Players | Setting::Effective), _))
            ) && setting != Setting::Stacks
                && setting != Setting::Stack
        };
        let is_cards = setting == Setting::Pot
            && self.cards_at(at, 3).is_some()
            && !self.text(at).chars().all(|c| c.is_ascii_digit());
        if self.starts_amount(at)
            && !is_labelled_later(at + 1)
            && !is_cards
            && self.mark(at + 1) != Some(Mark::Slash)
        {
            self.sentence.brackets +=
                (self.at..at).filter(|&it| self.mark(it) == Some(Mark::Open)).count();
            self.at = at;
            let Some(size) = self.take_amount()? else { return Ok(()) };
            return self.set(setting, size, start);
        }
        match setting {
            Setting::Straddle => self.straddle(None, start),
            Setting::BigBlindAnte => {
                let ante = self.table()?.ante.take().map(|it| it.1);
                self.story.big_blind_ante =
                    ante.or(self.story.big_blind_ante).or(Some(Size::BigBlinds(ONE)));
                self.story.warnings.retain(|it| !it.1.contains("ante"));
                Ok(())
            }
            Setting::Ante
                if self.story.ante.is_none()
                    && self.story.big_blind_ante.is_none()
                    && !self.has_play =>
            {
                Err(Error::unreadable(
                    "Say how much the ante is, as in \"ante 25\" or \"big blind ante 200\"",
                ))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn set(&mut self, setting: Setting, size: Size, start: usize) -> Result<()> {
        let span = self.span_from(start);
        let is_own =
            self.topic().is_some() && (self.clause.has_subject || !self.sentence.has_acted);
        match setting {
            _ if size.is_relative() => return self.remark_from(start),
            Setting::Pot => {
                self.story.sizes.pop();
                self.reach_headings();
                self.push(Event::Pot(size), start);
                self.clause.is_description |= self.sentence.brackets == 0;
            }
            Setting::Players => {
                self.story.sizes.pop();
                let count = (size.units().unwrap_or_default() / ONE) as usize;
                if self.has_play {
                    self.reach_headings();
                    self.push(Event::Ways(count), start);
                } else if !self.text(self.at - 1).starts_with("way") {
                    self.story.count = Some((span, count));
                }
            }
            Setting::Rake
                if self.has_play
                    || self.sentence.start == start
                        && self.mark(self.at) == Some(Mark::LineEnd)
                        && self.story.people.values().any(|it| it.stack.is_some()) =>
            {
                self.story.rake = Some((span, size))
            }
            Setting::Rake => return self.hedge(Hedge::Aside, start),
            Setting::Ante if self.clause.has_subject && is_own => {
                return self.own(start, |it| it.ante = Some(size));
            }
            Setting::Ante => self.table()?.ante = Some((span, size)),
            Setting::BigBlindAnte => {
                self.table()?.big_blind_ante = Some(size);
                self.story.ante = None;
            }
            Setting::Straddle => return self.straddle(Some(size), start),
            Setting::LeastBet => self.table()?.min_bet = Some(size),
            Setting::SmallestUnit => {
                self.table()?.unit.decimals =
                    fixed_point::decimal_places(size.units().unwrap_or_default())
            }
            Setting::Stack if is_own => return self.stack(size, start, false),
            Setting::Stack if self.text_before(start, 1) == "my" => {
                self.details(super::Who::Hero, start).stack = Some(size)
            }
            _ if self.street > Street::Preflop => {
                self.push(Event::Behind(Actor::Some(Role::Anyone, Count::All), size), start)
            }
            _ if self.story.stacks.is_some_and(|it| it.0 != size) && is_own => {
                return self.stack(size, start, false);
            }
            _ if self.story.stacks.is_some() => return self.remark_from(start),
            _ => {
                let is_effective = setting == Setting::Effective
                    || self.term_after(self.at) == Some(Term::Setting(Setting::Effective));
                self.table()?.stacks = Some((size, is_effective));
            }
        }
        Ok(())
    }

    fn own(
        &mut self,
        start: usize,
        change: impl FnOnce(&mut crate::text::typed::story::Person),
    ) -> Result<()> {
        self.table()?;
        let who = self.topic().ok_or_else(|| Error::unreadable("Say who does this"))?;
        change(self.details(who, start));
        Ok(())
    }

    pub(super) fn straddle(&mut self, size: Option<Size>, start: usize) -> Result<()> {
        let (at, term) = self.past(self.at, |it| {
            matches!(it, Term::Place | Term::Determiner | Term::Filler | Term::Against)
        });
        let at = at + usize::from(term.is_none() && self.mark(at) == Some(Mark::Open));
        let is_bare = self.term_at(at).is_some_and(|it| {
            !self.term_after(at + it.1).is_some_and(is_verb) && !self.starts_amount(at + it.1)
        });
        if let Some((Term::Seat(position), length)) =
            self.term_at(at).filter(|_| is_bare && !self.clause.has_subject)
        {
            self.sentence.brackets += usize::from(self.mark(at - 1) == Some(Mark::Open));
            self.at = at + length;
            self.set_subject(Actor::One(super::Who::At(position)));
        }
        if self.is_habit(start) {
            return self.hedge(Hedge::Habit, start);
        }
        if self.clause.has_subject
            && self.topic().is_some()
            && (self.text_before(start, 1) != "the"
                || matches!(self.text_before(start, 2), "in" | "is" | "'s" | "im" | "on" | "from"))
        {
            self.sentence.has_acted |= self.text_before(start, 1) != "the";
            return self.own(start, |it| it.straddle = Some(size.or(it.straddle.flatten())));
        }
        let known = self.table()?.straddle.flatten();
        self.story.straddle = Some(size.or(known));
        Ok(())
    }

    /// Reads "posts 2" or "posts the ante 1". A blind's own post gives the stakes, if nothing else does.
    pub(super) fn post(&mut self, start: usize) -> Result<()> {
        let (at, term) =
            self.past(self.at, |it| matches!(it, Term::Determiner | Term::Filler | Term::Seat(_)));
        if !self.starts_amount(at) {
            let is_forced = matches!(term, Some(Term::Setting(_))) || self.mark(at).is_some();
            return if is_forced { Ok(()) } else { self.unknown_words(start) };
        }
        self.at = at;
        let size = self.take_amount()?;
        match (size, self.term_at(self.at)) {
            (
                Some(size),
                Some((Term::Setting(setting @ (Setting::Ante | Setting::Straddle)), length)),
            ) => {
                self.at += length;
                self.set(setting, size, start)
            }
            _ => self.own(start, |it| it.post = size),
        }
    }

    pub(super) fn covers(&mut self) -> Result<()> {
        let who = match (self.topic(), self.text(self.at - 1)) {
            (Some(super::Who::Hero), "covered") if self.text_before(self.at, 2) == "im" => None,
            (topic, _) => topic,
        };
        if let Some(who) = who.filter(|_| self.base.is_none()) {
            self.details(who, self.at - 1).covers = true;
        }
        Ok(())
    }
}
