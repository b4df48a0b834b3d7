//! Adds and removes the rounds of a Swiss stage. Only the latest round has open matches.
//!
//! A round in which no match has begun is paired again whenever an earlier result changes. A round
//! that has begun keeps its pairings, unless the organiser asks for it to be reset.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::pairing::{self, Contender};
use super::{Bracket, StageChange};
use crate::{
    Address, Downstream, Error, Format, Layout, Match, MatchIndex, Play, Record, Section, Seed,
    Side, Source, Standing, StoredFixture, Swiss,
};

impl Swiss {
    pub fn is_through(self, record: &Record) -> bool {
        self.through_at.is_some_and(|wins| record.wins >= wins)
    }

    pub fn is_out(self, record: &Record) -> bool {
        self.out_at.is_some_and(|losses| record.losses >= losses)
    }
}

impl StageChange<'_> {
    pub(super) fn is_swiss(&self) -> bool {
        matches!(self.bracket.plan.format, Format::Swiss(_))
    }

    /// In a Swiss stage, drops the later rounds that were paired from the old result of the match
    /// at `index`. `before` is the match as it was with that result.
    pub(super) fn drop_outdated_rounds(
        &mut self,
        index: MatchIndex,
        before: &Match,
    ) -> Result<(), Error> {
        let state = &self.bracket[index];
        let is_same = Side::BOTH.iter().all(|&side| state.outcome(side) == before.outcome(side));
        if !self.is_swiss() || is_same || before.status().is_open() {
            return Ok(());
        }
        let round = self.bracket.layout[index].address.round;
        let must_reset = state.status().is_open() || self.downstream == Downstream::Reset;
        let kept = if must_reset { round } else { round.max(self.bracket.last_begun_round()) };
        self.keep_rounds(kept)
    }

    /// Brings a reinstated team back into a Swiss stage. Its walkover is reopened, unless a later
    /// round that has begun without the team is kept. In that case the walkover becomes an ordinary
    /// forfeit, and the team is included in the next pairing.
    pub(super) fn rejoin_swiss(
        &mut self,
        team: Seed,
        walkover: Option<MatchIndex>,
    ) -> Result<(), Error> {
        let bracket = &*self.bracket;
        let last_own = bracket.path(team).last().map_or(0, |it| bracket.layout[it].address.round);
        let kept = match self.downstream {
            Downstream::Protect => last_own.max(bracket.last_begun_round()),
            Downstream::Reset => last_own,
        };
        let reopened = walkover.map(|index| {
            let play = &bracket[index].play;
            let is_past = bracket.layout[index].address.round < kept;
            (
                index,
                if is_past { Play { is_walkover: false, ..play.clone() } } else { play.resumed() },
            )
        });
        self.set_plays(BTreeMap::from_iter(reopened));
        self.keep_rounds(kept)
    }

    /// Has a team sit out a Swiss round that has not begun, or play it after all. If the round has been
    /// paired, it is paired again.
    pub fn set_absent(
        &mut self,
        team: Seed,
        round: Option<u32>,
        is_absent: bool,
    ) -> Result<(), Error> {
        let bracket = &mut *self.bracket;
        let Format::Swiss(swiss) = bracket.plan.format else { return Err(Error::NotSwiss) };
        let open = bracket.last_begun_round() + 1..=bracket.swiss_rounds(swiss);
        let round = round.unwrap_or(*open.start());
        if !open.contains(&round) {
            return Err(Error::RoundClosed(round));
        }
        let absences = &mut bracket.amendments_mut().absences;
        if absences.contains(&(team, round)) == is_absent {
            return Ok(());
        }
        absences.retain(|&it| it != (team, round));
        absences.extend(is_absent.then_some((team, round)));
        let is_present = |&&team: &&Seed| {
            !self.withdrawn.contains(&team) && !bracket.amendments.absences.contains(&(team, round))
        };
        if is_absent && bracket.seeding().iter().filter(is_present).count() < 2 {
            return Err(Error::NobodyLeft(round));
        }
        self.keep_rounds(round - 1)?;
        self.pair_next_round()
    }

    /// Pairs the next Swiss round, if the current round has ended and the stage has more to play.
    pub(super) fn pair_next_round(&mut self) -> Result<(), Error> {
        let bracket = &mut *self.bracket;
        let Format::Swiss(swiss) = bracket.plan.format else { return Ok(()) };
        let round = bracket.layout.rounds(Section::Group) + 1;
        if bracket.open > 0 || round > bracket.swiss_rounds(swiss) {
            return Ok(());
        }
        let still_in = bracket.standings().into_iter().filter(|row| {
            !(swiss.is_through(&row.record)
                || swiss.is_out(&row.record)
                || self.withdrawn.contains(&row.team))
        });
        let mut still_in: Vec<_> = still_in.collect();
        // Absences are ignored if they would leave nobody to pair, which would end the stage.
        let is_present = |row: &Standing| !bracket.amendments.absences.contains(&(row.team, round));
        if still_in.iter().filter(|row| is_present(row)).count() >= 2 {
            still_in.retain(is_present);
        }
        let contenders: Vec<_> =
            still_in.iter().filter_map(|row| bracket.contender(row.team, &row.record)).collect();
        if contenders.len() < 2 {
            return Ok(());
        }
        let lines = (1..).zip(pairing::pair(contenders)).map(|(position, sources)| StoredFixture {
            address: Address { section: Section::Group, group: 1, round, position },
            sources,
        });
        let first = bracket.matches.len();
        let layout = bracket.redraw(first, lines)?;
        for (index, fixture) in layout.fixtures().skip(first) {
            bracket.push(fixture, Play::default());
            self.changed.insert(index);
        }
        Ok(())
    }

    /// Drops every round after the first `rounds`.
    fn keep_rounds(&mut self, rounds: u32) -> Result<(), Error> {
        let bracket = &mut *self.bracket;
        let kept =
            bracket.layout.fixtures().take_while(|(_, it)| it.address.round <= rounds).count();
        if kept == bracket.matches.len() {
            return Ok(());
        }
        for (index, state) in (kept..).zip(bracket.matches.split_off(kept)) {
            bracket.open -= usize::from(state.status().is_open());
            self.reset.extend(state.play.has_begun().then_some(MatchIndex(index)));
        }
        self.dropped_from = Some(MatchIndex(kept));
        bracket.redraw(kept, []).map(drop)
    }
}

impl Bracket {
    /// How many rounds the stage has. Latecomers don't change the default.
    pub fn swiss_rounds(&self, swiss: Swiss) -> u32 {
        swiss.rounds_for(self.seeding().len() - self.amendments.latecomers.len())
    }

    /// The last round in which a match has begun, or 0 if no match has.
    pub(super) fn last_begun_round(&self) -> u32 {
        let last = self.matches.iter().rposition(|it| it.play.has_begun());
        last.map_or(0, |index| self.layout[MatchIndex(index)].address.round)
    }

    /// Replaces the layout with its first `kept` matches followed by `more`.
    fn redraw(
        &mut self,
        kept: usize,
        more: impl IntoIterator<Item = StoredFixture>,
    ) -> Result<Arc<Layout>, Error> {
        let lines = self.layout.fixtures().take(kept).map(|(_, it)| it.line()).chain(more);
        self.layout = Arc::new(Layout::new(self.seeding().len(), lines)?);
        Ok(self.layout.clone())
    }

    fn contender(&self, team: Seed, record: &Record) -> Option<Contender> {
        let entrant = self.entrant(team)?;
        let win = self.plan.scoring.points.map_or(100, |points| points.win.max(1)) as i32;
        let half_wins =
            (2 * record.wins + record.draws).saturating_add_signed(2 * record.adjustment / win);
        // Pairing weighs differences in score, so an adjustment can't take one beyond any real score.
        let half_wins = half_wins.min(2 * crate::MAX_SWISS_ROUNDS);
        let byes = record.byes;
        let mut contender =
            Contender { entrant, half_wins, byes, home_matches: 0, opponents: Vec::new() };
        for index in self.path(team) {
            if let [Source::Entrant(home), Source::Entrant(away)] = self.layout[index].sources {
                contender.opponents.push(if home == entrant { away } else { home });
                contender.home_matches += u32::from(home == entrant);
            }
        }
        Some(contender)
    }
}
