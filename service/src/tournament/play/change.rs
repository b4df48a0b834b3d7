//! Applying the bracket rules within an edit, and turning their refusals into errors.

use std::sync::Arc;

use podium_bracket::{Changes, Competition, Error as Refusal, Format, MatchKey};

use super::draw::MatchNote;
use crate::tournament::{Draw, Edit, Facts, Kind, Tournament};
use crate::{Error, Result};

/// The most matches that one event lists. When more have changed, clients read all the matches
/// again.
pub const MAX_AFFECTED: usize = 512;
/// With more teams than this, pairing a Swiss round or seeding a stage takes long enough to hold up
/// other requests, so the work is moved off the async runtime.
const QUICK_TEAMS: usize = 32;

impl Edit<'_> {
    pub(crate) fn draw(&self) -> Result<Arc<Draw>> {
        self.tournament
            .draw
            .clone()
            .ok_or_else(|| Error::conflict("The tournament has not started."))
    }

    /// Sets the draw when the tournament starts, or with `None` removes it when the start is
    /// undone.
    pub(crate) fn set_draw(&mut self, draw: Option<Draw>) {
        let old = std::mem::replace(&mut self.tournament.draw, draw.map(Arc::new));
        self.touched.extend(old.iter().chain(&self.tournament.draw).flat_map(|draw| draw.ids()));
    }

    /// Applies `action` to the competition, and returns an event of this `kind` that lists the
    /// matches that changed.
    pub(crate) async fn apply(
        &mut self,
        kind: Kind,
        action: impl FnOnce(&mut Competition) -> Result<Changes, Refusal> + Send + 'static,
    ) -> Result<Facts> {
        let old = self.draw()?;
        let mut competition = old.competition.clone();
        let work = move || action(&mut competition).map(|changes| (competition, changes));
        let outcome = match self.may_be_slow() {
            true => self.write.txn.compute(work).await?,
            false => work(),
        };
        let (competition, changes) =
            outcome.map_err(|refusal| explain(&self.tournament, &old, refusal))?;
        if changes.origins.is_some() || kind == Kind::AbsenceChanged {
            require_no_proposal(&self.tournament, &changes.dropped)?;
        }
        let new = Arc::new(old.after_action(self.write.app, competition, &changes));

        let changed: Vec<_> = changes.matches.iter().map(|&key| new.id(key)).collect();
        self.touched.extend(changes.dropped.iter().map(|&key| old.id(key)).chain(changed.clone()));
        let mut facts = Facts::from(kind);
        facts.is_redrawn = changed.len() > MAX_AFFECTED
            || !changes.dropped.is_empty()
            || changes.origins.is_some()
            || new.competition.match_count() != old.competition.match_count();
        if changed.len() <= MAX_AFFECTED {
            let reset = changes.reset.iter().map(|&key| old.id(key));
            facts.reset = reset.filter(|&id| new.key_of(id).is_some()).collect();
            facts.affected = changed;
        }
        self.tournament.draw = Some(new);
        Ok(facts)
    }

    pub(crate) fn change_note(&mut self, key: MatchKey, change: impl FnOnce(&mut MatchNote)) {
        let Some(draw) = &mut self.tournament.draw else { return };
        let old = draw.note(key).cloned().unwrap_or_default();
        let mut note = old.clone();
        change(&mut note);
        if note != old {
            self.touched.insert(draw.id(key));
            Arc::make_mut(draw).set_note(key, note);
        }
    }

    fn may_be_slow(&self) -> bool {
        let stages = &self.tournament.stages;
        let has_latecomers = self.tournament.teams.len() > self.stored.teams.len();
        self.tournament.teams.len() > QUICK_TEAMS
            && (has_latecomers
                || stages.len() > 1
                || matches!(stages[0].plan.format, Format::Swiss(_)))
    }
}

/// A match that has a proposed result has really been played, although the rules don't know it yet.
pub(in crate::tournament) fn require_no_proposal(
    tournament: &Tournament,
    matches: &[MatchKey],
) -> Result<()> {
    let Some(draw) = &tournament.draw else { return Ok(()) };
    let has_proposal = |&key: &MatchKey| draw.note(key).is_some_and(|it| it.proposal.is_some());
    let proposed: Vec<_> = matches.iter().copied().filter(has_proposal).collect();
    if proposed.is_empty() {
        return Ok(());
    }
    let names = names(tournament, draw, &proposed);
    Err(Error::conflict(format!(
        "A result has been proposed for {names}, and would be lost. Report it first."
    )))
}

fn explain(tournament: &Tournament, draw: &Draw, refusal: Refusal) -> Error {
    let (begun, lost) = match &refusal {
        Refusal::WouldReset(begun) => (begun, format!("reset {}", names(tournament, draw, begun))),
        Refusal::WouldUndoStage { begun, .. } if begun.is_empty() => {
            (begun, "take that stage back to its seeding".to_owned())
        }
        Refusal::WouldUndoStage { begun, .. } => (
            begun,
            format!(
                "take that stage back to its seeding, and reset {}",
                names(tournament, draw, begun)
            ),
        ),
        &(Refusal::HasPlayed(team) | Refusal::NotInRound(team)) => {
            let name = format!("“{}”", tournament.teams[team].name);
            return Error::conflict(refusal.to_string().replacen("That team", &name, 1));
        }
        _ => return refusal.into(),
    };
    Error::WouldReset {
        message: format!("{refusal} Going ahead would {lost}."),
        matches: begun.iter().map(|&key| draw.id(key)).collect(),
    }
}

fn names(tournament: &Tournament, draw: &Draw, matches: &[MatchKey]) -> String {
    const NAMED: usize = 5;
    let name = |&key: &MatchKey| {
        let number = draw.competition.fixture(key).number.unwrap_or(0);
        let teams = draw[key].teams().map(|teams| teams.map(|it| &tournament.teams[it].name));
        let between = teams.map(|[home, away]| format!(": “{home}” vs “{away}”"));
        format!("{} (match {number}{})", draw.competition.label(key), between.unwrap_or_default())
    };
    let first = matches.iter().take(NAMED).map(name).collect::<Vec<_>>().join(", ");
    match matches.len().saturating_sub(NAMED) {
        0 => first,
        more => format!("{first} and {more} more"),
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Draw => Self::invalid(
                "awayScore",
                "must differ from `homeScore`, because this match needs a winner",
            ),
            Refusal::Series { best_of, problem } => Self::invalid(
                "result",
                format!("doesn't fit this match, which is a best of {best_of}, and {problem}"),
            ),
            Refusal::LevelIsDraw => Self::invalid(
                "winner",
                "must be left out, because a level score is a draw in this stage",
            ),
            Refusal::NoSuchGroup(_) => {
                Self::invalid("group", "must be one of the first stage's groups")
            }
            Refusal::NamedTwice => Self::invalid("teamIds", "must name each team at most once"),
            Refusal::TeamCount { teams, most, .. } if teams > most => {
                Self::LimitExceeded(refusal.to_string())
            }
            Refusal::TooFewGroups { .. }
            | Refusal::TooManyMatches(_)
            | Refusal::TooManyAdjustments => Self::LimitExceeded(refusal.to_string()),
            _ => Self::conflict(refusal.to_string()),
        }
    }
}
