//! The tables at which a story may have been played.

use std::collections::BTreeSet;

use super::branch::{Branch, Scale, StackKind};
use super::{Branches, Search};
use crate::error::list;
use crate::text::fixed_point::{self, ONE};
use crate::text::typed::story::{Actor, Event, Person, Who};
use crate::text::typed::words::{Role, Size, Verb};
use crate::{
    Amount, Error, Hand, MAX_NAME, MAX_PLAYERS, Position, Result, Seat, Table, USUAL_STACK,
};

const NO_BLINDS: &str = "The blinds are missing: start with a line such as \"Blinds 1/2\"";

/// The order in which positions are added to a table, if its usual ones don't fit the text.
const SPARE_POSITIONS: [Position; 9] = {
    use Position::*;
    [Btn, Utg, Co, Hj, Mp, Lj, Utg1, Utg2, Mp1]
};

pub(super) fn labels(positions: impl IntoIterator<Item = Position>) -> String {
    list(&positions.into_iter().map(|it| it.to_string()).collect::<Vec<_>>(), "and")
}

impl Search<'_> {
    pub(super) fn continuation(&self, hand: &Hand) -> Result<Branch> {
        let big_blind = hand
            .table()
            .big_blind()
            .saturating_mul(fixed_point::unit_size(hand.table().unit.decimals));
        let hand = hand.with_decimals(self.decimals(Scale::Units, big_blind))?;
        for (&who, person) in &self.story.people {
            let position =
                self.story.position(who).filter(|&it| hand.table().seat_of(it).is_none());
            if let Some(position) = position {
                return Err(self.source.mark(
                    Error::unreadable(format!("There is no {position} in this hand")),
                    &person.span,
                ));
            }
        }
        let stacks = vec![StackKind::Stated; hand.table().seats.len()];
        Ok(Branch::new(hand, Scale::Units, stacks))
    }

    /// A branch for each set of positions, and each meaning of the numbers that have no unit.
    pub(super) fn tables(&self) -> Result<Branches> {
        let blinds = self.blinds()?;
        let named = self.named_positions();
        if self.story.people.is_empty()
            && self.story.count.is_none()
            && self.story.events.is_empty()
        {
            return Err(Error::unreadable("This text names no player"));
        }
        let mut branches = Vec::new();
        for (scale, penalty) in self.scales(blinds.1) {
            for (positions, more) in self.seatings(&named) {
                let branch =
                    self.branch(&positions, blinds, scale).map(|it| it.penalised(penalty + more));
                branches.push(branch.map(|it| self.explain(it, &named)));
            }
        }
        Ok(branches)
    }

    fn blinds(&self) -> Result<(Amount, Amount)> {
        let posted = |position| self.people_at(position).find_map(|it| it.post?.units());
        let posted = posted(Position::Sb).or(posted(Position::Btn)).zip(posted(Position::Bb));
        let is_in_big_blinds = self.story.is_in_big_blinds
            || self.story.sizes.iter().any(|it| matches!(it, Size::BigBlinds(_)))
                && self
                    .story
                    .acts()
                    .all(|act| !matches!(act.size, Some(Size::Units(_) | Size::Thousands(_))));
        // Online hands are often told in big blinds, whatever their stakes.
        let is_large = |size: Size| {
            matches!(size, Size::Bare(it) if it >= 2 * ONE)
                && self.story.blinds.is_some_and(|it| it.1 < ONE)
        };
        let first = self.story.acts().find_map(|act| act.size.filter(|it| !it.is_relative()));
        if self.story.is_online
            && is_in_big_blinds
            && (self.story.is_in_big_blinds
                || first.is_none_or(|it| matches!(it, Size::BigBlinds(_)) || is_large(it)))
        {
            return Ok((ONE / 2, ONE));
        }
        let nothing = self.story.events.is_empty() && self.story.people.is_empty();
        let missing =
            Error::unreadable(if nothing { "There is no hand in this text" } else { NO_BLINDS });
        self.story.blinds.or(posted).or(is_in_big_blinds.then_some((ONE / 2, ONE))).ok_or(missing)
    }

    fn scales(&self, big_blind: Amount) -> Vec<(Scale, u32)> {
        let bets = || self.story.acts().filter_map(|act| act.size);
        let in_big_blinds = |it: &Size| matches!(it, Size::BigBlinds(_));
        let first_bare =
            bets().find_map(|it| if let Size::Bare(number) = it { Some(number) } else { None });
        let mut scales = vec![(Scale::Units, 0)];
        let Some(first_bare) = first_bare else { return scales };
        if big_blind != ONE
            && (self.story.is_in_big_blinds || self.story.sizes.iter().any(in_big_blinds))
        {
            // At online stakes, a first raise of about 2.5 is big blinds and not dollars.
            let is_usual =
                self.story.is_in_big_blinds || (big_blind < ONE && first_bare >= 2 * ONE);
            let is_money = bets().any(|it| matches!(it, Size::Units(_) | Size::Thousands(_)));
            scales[0].1 = u32::from(is_usual && !is_money);
            scales.push((Scale::BigBlinds, u32::from(!is_usual || is_money)));
        }
        if self.story.sizes.iter().any(|it| matches!(it, Size::Thousands(_)))
            || big_blind >= 1000 * ONE
        {
            scales.push((Scale::Thousands, 1));
        }
        scales
    }

    /// Everyone who is said to sit at a position, by that position or by another name.
    pub(super) fn people_at(&self, position: Position) -> impl Iterator<Item = &Person> {
        let people = self.story.people.iter();
        people.filter(move |it| self.position(*it.0) == Some(position)).map(|it| it.1)
    }

    /// A person's position. Someone who straddles is under the gun, unless the text says otherwise.
    pub(super) fn position(&self, who: Who) -> Option<Position> {
        let straddles = self.story.people.get(&who).is_some_and(|it| it.straddle.is_some());
        self.story.position(who).or(straddles.then_some(Position::Utg))
    }

    fn has_unnamed_straddle(&self) -> bool {
        self.story.straddle.is_some() && self.story.people.values().all(|it| it.straddle.is_none())
    }

    fn named_positions(&self) -> BTreeSet<Position> {
        let named = self.story.people.keys().filter_map(|&who| self.position(who));
        named.chain(self.has_unnamed_straddle().then_some(Position::Utg)).collect()
    }

    /// Each set of positions that the table may have, with its penalty.
    fn seatings(&self, named: &BTreeSet<Position>) -> Vec<(Vec<Position>, u32)> {
        use Position::{Bb, Btn, Sb};
        let story = self.story;
        let has_stack = |position| self.people_at(position).any(|it| it.stack.is_some());
        let is_listed = named.contains(&Bb)
            && named.len() > 1
            && named.iter().all(|&it| has_stack(it))
            && !self.has_folds_to();
        let mut least = named.clone();
        least.extend([Bb].into_iter().chain((!story.no_small_blind).then_some(Sb)));
        if least.len() < 3 {
            least.insert(Btn);
        }
        let acts = |at| story.acts().any(|act| act.actors.contains(&Actor::One(Who::At(at))));
        let may_be_heads_up = named.iter().all(|it| [Sb, Bb, Btn].contains(it))
            && !story.no_small_blind
            && !(acts(Sb) && acts(Btn));
        let heads_up = vec![Bb, Btn];
        match story.count {
            Some((_, 2)) if may_be_heads_up => return vec![(heads_up, 0)],
            Some((_, count)) => return vec![(self.filled(&least, count.min(MAX_PLAYERS)), 0)],
            None => {}
        }
        let is_pair = is_listed
            && named.len() == 2
            && named
                .iter()
                .all(|&it| story.people.get(&Who::At(it)).is_some_and(|it| it.stack.is_some()));
        let is_pair = is_pair && may_be_heads_up && !self.has_strangers(false);
        let mut seatings = vec![(Vec::from_iter(least.iter().copied()), u32::from(is_pair))];
        if may_be_heads_up && !(named.contains(&Sb) && named.contains(&Btn)) {
            seatings.push((heads_up, u32::from(!is_pair)));
        }
        // The size of the table matters if everyone antes, or if there are players to find seats for.
        let has_named_fold = story.acts().any(|act| act.verb == Verb::Fold && matches!(act.actors[..], [Actor::One(Who::At(it))] if it > Bb && it < Btn && Some(&it) == named.iter().find(|it| **it > Bb)));
        let is_complete = is_listed || has_named_fold && !self.has_folds_to();
        if story.ante.is_some() || self.has_strangers(!is_complete) {
            let penalty = u32::from(is_complete && !self.has_strangers(false));
            seatings.extend(
                (least.len() + 1..=MAX_PLAYERS).map(|count| (self.filled(&least, count), penalty)),
            );
        }
        seatings
    }

    fn has_folds_to(&self) -> bool {
        let mut play =
            self.story.events.iter().filter(|it| matches!(it.1, Event::Act(_) | Event::PassTo(..)));
        matches!(play.next(), Some((_, Event::PassTo(..))))
    }

    /// Whether someone acts before the flop whose position isn't known.
    fn has_strangers(&self, counts_unnamed: bool) -> bool {
        let preflop = self
            .story
            .events
            .iter()
            .map(|it| &it.1)
            .take_while(|it| !matches!(it, Event::Street(_)));
        let mut acts =
            preflop.filter_map(|it| if let Event::Act(act) = it { Some(act) } else { None });
        let is_stranger = |actor: &Actor, verb| match *actor {
            Actor::One(who) => self.position(who).is_none(),
            Actor::Some(Role::Next | Role::Anyone, _) => counts_unnamed && verb != Verb::Fold,
            Actor::Some(role, _) => role == Role::Opponent,
            Actor::Pronoun(last) => last.is_none_or(|who| self.position(who).is_none()),
        };
        acts.any(|act| act.actors.iter().any(|it| is_stranger(it, act.verb)))
    }

    /// `least`, with positions added until there are `count`.
    fn filled(&self, least: &BTreeSet<Position>, count: usize) -> Vec<Position> {
        let usual = Position::usual(count);
        if least.iter().all(|it| usual.contains(it)) && !self.story.no_small_blind {
            return usual;
        }
        let spare = SPARE_POSITIONS.into_iter().filter(|it| !least.contains(it));
        let all: BTreeSet<_> =
            spare.take(count.saturating_sub(least.len())).chain(least.iter().copied()).collect();
        all.into_iter().collect()
    }

    /// The decimal places that the story's amounts need.
    fn decimals(&self, scale: Scale, big_blind: Amount) -> u8 {
        let places = self
            .story
            .sizes
            .iter()
            .map(|&it| fixed_point::decimal_places(scale.fixed(it, big_blind)));
        places.fold(self.story.unit.decimals, u8::max)
    }

    fn branch(
        &self,
        positions: &[Position],
        (small, big): (Amount, Amount),
        scale: Scale,
    ) -> Result<Branch> {
        let story = self.story;
        let is_heads_up = positions.len() == 2;
        let fixed = |size| Scale::Units.fixed(size, big);
        let stack_scale =
            if scale == Scale::BigBlinds && !story.is_in_big_blinds { Scale::Units } else { scale };
        let min_bet = story.min_bet.map_or(big, fixed);
        let is_listed = positions.iter().all(|&it| self.people_at(it).any(|it| it.stack.is_some()));
        // An ante as large as the big blind is the big blind's, unless each player is listed.
        let (ante, big_blind_ante) = match story.ante.as_ref().map(|it| fixed(it.1)) {
            Some(ante) if ante >= big && !is_listed => (0, ante),
            ante => (ante.unwrap_or_default(), story.big_blind_ante.map_or(0, fixed)),
        };
        let stated =
            story.people.values().filter_map(|it| it.stack).chain(story.stacks.map(|it| it.0));
        let deepest = stated.map(|it| stack_scale.fixed(it, big)).max();

        let (mut seats, mut kinds, mut highest) = (Vec::<Seat>::new(), Vec::new(), big);
        for &position in positions {
            let is_alias = is_heads_up && position == Position::Btn;
            let people: Vec<_> = self
                .people_at(position)
                .chain(self.people_at(Position::Sb).filter(|_| is_alias))
                .collect();
            let (stack, kind) = match (people.iter().find_map(|it| it.stack), story.stacks, deepest)
            {
                (Some(stack), ..) => (stack_scale.fixed(stack, big), StackKind::Stated),
                (None, _, Some(deepest)) if people.iter().any(|it| it.covers) => {
                    (deepest, StackKind::Covering)
                }
                (None, Some((stack, true)), _) => {
                    (stack_scale.fixed(stack, big), StackKind::Effective)
                }
                (None, Some((stack, false)), _) => {
                    (stack_scale.fixed(stack, big), StackKind::Stated)
                }
                _ => (big.max(min_bet).saturating_mul(USUAL_STACK), StackKind::Unknown),
            };
            let mut seat = Seat::new(position, stack);
            seat.name =
                people.iter().find_map(|it| it.name.clone()).filter(|name| is_free(name, &seats));
            let usual_ante =
                ante.saturating_add(if position == Position::Bb { big_blind_ante } else { 0 });
            seat.ante = people.iter().find_map(|it| it.ante).map_or(usual_ante, fixed);
            if story.is_after_ante && kind != StackKind::Unknown || kind == StackKind::Covering {
                seat.stack = seat.stack.saturating_add(seat.ante);
            }
            let unnamed =
                story.straddle.filter(|_| position == Position::Utg && self.has_unnamed_straddle());
            let is_blind = position <= Position::Bb || is_heads_up;
            match people.iter().find_map(|it| it.straddle).or(unnamed) {
                Some(_) if is_blind => {
                    return Err(self
                        .source
                        .mark(Error::unreadable("A blind can't straddle"), &people[0].span));
                }
                Some(size) => {
                    highest =
                        size.or(story.straddle.flatten()).map_or(highest.saturating_mul(2), fixed);
                    seat.blind = highest;
                }
                None if position == Position::Bb => seat.blind = big,
                None if is_blind => seat.blind = small,
                None => {}
            }
            if seat.blind == 0 {
                seat.post = people.iter().find_map(|it| it.post).map_or(0, fixed);
            }
            seats.push(seat);
            kinds.push(kind);
        }
        let mut table = Table::new(seats, min_bet, story.unit);
        table.unit.sign.take_if(|_| story.is_online && story.blinds != Some((small, big)));
        (table.dead_antes, table.any_raise) = (story.dead_antes, story.any_raise);
        table.hero = self.position(Who::Hero).and_then(|it| table.seat_of(it));
        table.unit.decimals = self.decimals(scale, big);
        fixed_point::scale(&mut table, Vec::new());
        Ok(Branch::new(Hand::new(table)?, scale, kinds))
    }

    /// Adds the warnings and the guesses that go with a branch's table.
    fn explain(&self, mut branch: Branch, named: &BTreeSet<Position>) -> Branch {
        let (story, table) = (self.story, branch.hand.table().clone());
        let positions = || table.seats.iter().map(|seat| seat.position);
        let start = &story.start;
        branch.warnings = story.warnings.clone();
        branch.cost.preference += table.seats.len() as u32;
        if let Some((span, _)) = story.ante.as_ref().filter(|_| !table.has_lone_ante()) {
            branch.guess(span, "Say how many players pay the ante", table.seats.len());
        } else if let Some((span, _)) = &story.ante {
            branch.warn(
                span,
                "The ante is taken as the big blind's, for the whole table.".to_owned(),
            );
        }
        let unit = match branch.scale {
            Scale::Units => None,
            Scale::BigBlinds => Some("A bet that is only a number is taken to be in big blinds."),
            Scale::Thousands => {
                Some("A number that is less than the big blind is taken to be in thousands.")
            }
        };
        branch.guess(
            start,
            "Say what the amounts count, as in \"$6\", \"3bb\" or \"2k\"",
            branch.scale as u8,
        );
        let messages = [
            unit.map(str::to_owned),
            (story.blinds.is_none()
                && table.small_blind() * 2 == table.big_blind()
                && self.people_at(Position::Bb).all(|it| it.post.is_none()))
            .then(|| "The blinds are taken as 0.5/1.".to_owned()),
            (table.small_blind() > table.big_blind())
                .then(|| "The small blind is larger than the big blind.".to_owned()),
            self.has_unnamed_straddle().then(|| "The straddle is taken as UTG's.".to_owned()),
            match &story.count {
                Some((_, count)) if *count != table.seats.len() => {
                    Some(format!("The table is {}, and not {count} players.", labels(positions())))
                }
                None if positions().any(|it| !named.contains(&it)) => {
                    Some(format!("The table is taken to be {}.", labels(positions())))
                }
                _ => None,
            },
        ];
        branch.warnings.extend(messages.into_iter().flatten().map(|it| (start.clone(), it)));
        branch
    }
}

/// Whether a description such as "reg" can be a seat's name. Two seats may have the same one.
pub(super) fn is_free(name: &str, seats: &[Seat]) -> bool {
    name.chars().count() <= MAX_NAME && seats.iter().all(|it| it.name.as_deref() != Some(name))
}
