//! Results that teams report themselves. One team proposes a result, and the other confirms or
//! disputes it.
//!
//! A proposal can't be changed while it waits for an answer, so a team always confirms the result
//! that it was shown.

use chrono::{DateTime, Utc};
use podium_bracket::{Action, Downstream, MatchKey, Side, Tally};
use serde::{Deserialize, Serialize};

use super::results::Outcome;
use crate::tournament::audit::checked_reason;
use crate::tournament::{Edit, Facts, Kind, MatchRef, NewResult, Scoreline};
use crate::{App, Caller, Error, Result};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Proposal {
    pub by: Side,
    pub result: Tally,
    pub at: DateTime<Utc>,
    pub is_disputed: bool,
}

/// Proposes a result for the caller's match. Proposing the result that the opponent has already
/// proposed confirms that result.
#[crate::boxed]
pub async fn propose_result(
    app: &App,
    caller: &Caller,
    id: MatchRef,
    result: NewResult,
) -> Outcome {
    let (mut edit, key, side, waiting) = edit_proposal(app, caller, id).await?;
    let result = result.checked()?;
    edit.draw()?.competition.brackets()[key.stage].check_result(key.index, &result)?;
    match waiting {
        Some(same) if same.result == result && same.by == side => Ok((edit.tournament.into(), key)),
        Some(same) if same.result == result => accept(edit, key, same).await,
        Some(other) if other.by == side => Err(Error::conflict(
            "Your team has proposed another result. Your opponent must dispute that one first.",
        )),
        Some(_) => Err(Error::conflict(
            "Your opponent has proposed another result. Confirm it or dispute it first.",
        )),
        None => {
            let proposal = Proposal { by: side, result, at: app.clock.now(), is_disputed: false };
            let facts = edit.put_proposal(key, side, proposal, Kind::ResultProposed);
            Ok((edit.commit(facts).await?, key))
        }
    }
}

#[crate::boxed]
pub async fn confirm_result(app: &App, caller: &Caller, id: MatchRef) -> Outcome {
    let (edit, key, side, waiting) = edit_proposal(app, caller, id).await?;
    accept(edit, key, of_opponent(waiting, side)?).await
}

/// Disputes the opponent's proposal. The match stays open until a team proposes again or an
/// organiser reports the result.
#[crate::boxed]
pub async fn dispute_result(
    app: &App,
    caller: &Caller,
    id: MatchRef,
    reason: Option<&str>,
) -> Outcome {
    let (mut edit, key, side, waiting) = edit_proposal(app, caller, id).await?;
    let proposal = Proposal { is_disputed: true, ..of_opponent(waiting, side)? };
    let facts = edit.put_proposal(key, side, proposal, Kind::ResultDisputed);
    Ok((edit.commit(Facts { reason: checked_reason(reason)?, ..facts }).await?, key))
}

/// Locks the tournament for a player in the match. Also returns the proposal that is waiting for an
/// answer, if there is one.
async fn edit_proposal<'a>(
    app: &'a App,
    caller: &Caller,
    id: MatchRef,
) -> Result<(Edit<'a>, MatchKey, Side, Option<Proposal>)> {
    let (edit, key, side) = Edit::of_own_match(app, caller, id).await?;
    if !edit.tournament.header.self_reporting {
        return Err(Error::Forbidden("In this tournament only the organisers report results."));
    }
    let proposal = edit.draw()?.note(key).and_then(|note| note.proposal.clone());
    Ok((edit, key, side, proposal.filter(|it| !it.is_disputed)))
}

fn of_opponent(waiting: Option<Proposal>, own: Side) -> Result<Proposal> {
    match waiting {
        None => Err(Error::conflict("No result is waiting for an answer.")),
        Some(it) if it.by == own => Err(Error::Forbidden("It is for your opponent to answer.")),
        Some(it) => Ok(it),
    }
}

async fn accept(edit: Edit<'_>, key: MatchKey, proposal: Proposal) -> Outcome {
    edit.commit_play(key, Action::Report(proposal.result), Downstream::Protect, None).await
}

impl Edit<'_> {
    /// Puts a proposal in the match's note, and returns an event about the team on `side`.
    fn put_proposal(&mut self, key: MatchKey, side: Side, proposal: Proposal, kind: Kind) -> Facts {
        let team = self.tournament.playing_teams(key).map(|teams| teams[side as usize].id);
        let result = Some(Scoreline::Tally(proposal.result.clone()));
        self.change_note(key, |note| note.proposal = Some(proposal));
        Facts { result, ..Facts::about_teams(kind, team).about_match(&self.tournament, key) }
    }
}
