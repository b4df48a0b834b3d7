//! Starting, scoring, reporting and correcting matches.

use podium_bracket::{Bracket, Changes, Downstream, MatchIndex, Score};
use podium_entity::matches::{Column, Entity};
use sea_orm::sea_query::OnConflict;

use super::edit::Edit;
use super::{Draw, Facts, InTournament, Kind, Scoreline, Status, find};
use crate::account::Caller;
use crate::id::MatchId;
use crate::{App, Error, Result};

const MAX_OVERTIMES: i32 = 1000;

#[derive(Debug, Clone, Copy)]
pub struct NewScore {
    pub home: i32,
    pub away: i32,
    pub overtimes: i32,
}

impl NewScore {
    fn checked(self) -> Result<Score> {
        let points = |field, value: i32| {
            value.try_into().map_err(|_| Error::invalid(field, "must not be negative"))
        };
        if !(0..=MAX_OVERTIMES).contains(&self.overtimes) {
            return Err(Error::invalid("overtimes", format!("must be from 0 to {MAX_OVERTIMES}")));
        }
        let (home, away) = (points("homeScore", self.home)?, points("awayScore", self.away)?);
        Ok(Score { home, away, overtimes: self.overtimes as u32 })
    }
}

type Outcome = Result<InTournament<MatchIndex>>;

pub async fn start_match(app: &App, caller: &Caller, id: MatchId) -> Outcome {
    let (edit, index) = edit_match(app, caller, id).await?;
    play(edit, index, Kind::MatchStarted, |bracket| bracket.start(index, app.clock.now())).await
}

/// Shows a score without ending the match, and starts the match if need be.
pub async fn post_score(app: &App, caller: &Caller, id: MatchId, score: NewScore) -> Outcome {
    let (edit, index) = edit_match(app, caller, id).await?;
    let score = score.checked()?;
    play(edit, index, Kind::MatchScored, |bracket| {
        bracket.post_score(index, score, app.clock.now())
    })
    .await
}

/// Ends a match, or corrects its result.
pub async fn report(
    app: &App,
    caller: &Caller,
    id: MatchId,
    score: NewScore,
    downstream: Downstream,
) -> Outcome {
    let (edit, index) = edit_match(app, caller, id).await?;
    let score = score.checked()?;
    let had_ended = edit
        .tournament
        .draw
        .as_ref()
        .is_some_and(|draw| draw.bracket[index].play.ended_at.is_some());
    let kind = if had_ended { Kind::MatchCorrected } else { Kind::MatchEnded };
    play(edit, index, kind, |bracket| bracket.report(index, score, downstream, app.clock.now()))
        .await
}

async fn edit_match<'a>(
    app: &'a App,
    caller: &Caller,
    id: MatchId,
) -> Result<(Edit<'a>, MatchIndex)> {
    caller.signed_in()?;
    let owner = find::owner_of_match(app, id).await?.ok_or(Error::NotFound("match"))?;
    let edit = Edit::by_organiser_of(app, caller, owner, "match").await?;
    let index = edit
        .tournament
        .draw
        .as_ref()
        .and_then(|draw| draw.index_of(id))
        .ok_or(Error::NotFound("match"))?;
    edit.require(&[Status::Running, Status::Complete], "change a match")?;
    Ok((edit, index))
}

/// Asks the rules, and stores the matches that they changed.
async fn play(
    mut edit: Edit<'_>,
    index: MatchIndex,
    kind: Kind,
    action: impl FnOnce(&mut Bracket) -> Result<Changes, podium_bracket::Error>,
) -> Outcome {
    let mut draw = edit.tournament.draw.take().ok_or(Error::NotFound("match"))?;
    let changes = action(&mut draw.bracket).map_err(|refusal| explain(&draw, refusal))?;

    let rows: Vec<_> =
        changes.matches.iter().map(|&changed| draw.row(&edit.tournament, changed)).collect();
    let mut overwrite = OnConflict::column(Column::Id);
    overwrite.update_columns([
        Column::HomeTeamId,
        Column::AwayTeamId,
        Column::StartedAt,
        Column::EndedAt,
    ]);
    overwrite.update_columns([Column::HomeScore, Column::AwayScore, Column::Overtimes]);
    edit.write.upsert(Entity, rows, &overwrite).await?;

    let score = draw.bracket[index].play.score;
    let facts = Facts {
        r#match: Some(draw.id(index)),
        score: score.map(|Score { home, away, overtimes }| Scoreline { home, away, overtimes }),
        affected: changes
            .matches
            .iter()
            .filter(|&&it| it != index)
            .map(|&it| draw.id(it))
            .collect(),
        reset: changes.reset.iter().map(|&it| draw.id(it)).collect(),
        ..kind.into()
    };
    edit.tournament.draw = Some(draw);
    Ok((edit.commit(facts).await?, index))
}

fn explain(draw: &Draw, refusal: podium_bracket::Error) -> Error {
    const NAMED: usize = 5;
    match &refusal {
        podium_bracket::Error::Draw => Error::invalid(
            "awayScore",
            "must differ from `homeScore`, because an elimination match needs a winner",
        ),
        podium_bracket::Error::WouldReset(later) => {
            let layout = draw.bracket.layout();
            let name = |&it: &MatchIndex| {
                format!("{} (match {})", layout.label(it), layout[it].number.unwrap_or(0))
            };
            let names = later.iter().take(NAMED).map(name).collect::<Vec<_>>().join(", ");
            let more = if later.len() > NAMED {
                format!(" and {} more", later.len() - NAMED)
            } else {
                String::new()
            };
            Error::WouldReset {
                message: format!(
                    "{refusal} To reset {names}{more} as well, pass `resetLaterMatches: true`."
                ),
                matches: later.iter().map(|&it| draw.id(it)).collect(),
            }
        }
        _ => Error::conflict(refusal.to_string()),
    }
}
