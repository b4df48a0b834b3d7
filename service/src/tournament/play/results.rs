//! What organisers do to a match: start it, score it, end it, correct it and reopen it.

use podium_bracket::{Action, Downstream, Forfeit, MAX_BEST_OF, MatchKey, Score, Side, Tally};

use crate::tournament::audit::checked_reason;
use crate::tournament::store::find;
use crate::tournament::{Edit, Facts, InTournament, Kind, MatchRef, PlayedHere, Scoreline, Status};
use crate::{App, Caller, Error, Result};

const MAX_OVERTIMES: i32 = 1000;

#[derive(Debug, Clone, Copy)]
pub struct NewScore {
    pub home: i32,
    pub away: i32,
    pub overtimes: i32,
}

/// Changes to a running score. A field that is `None` keeps its value.
#[derive(Debug, Clone, Copy)]
pub struct ScoreChanges {
    pub home: Option<i32>,
    pub away: Option<i32>,
    pub overtimes: Option<i32>,
}

/// A match's score and, optionally for a series, the score of each game.
#[derive(Debug, Clone)]
pub struct NewResult {
    pub score: NewScore,
    pub games: Vec<NewScore>,
    /// Who won. This is needed only if the score is level, and must otherwise agree with it.
    pub winner: Option<Side>,
}

impl From<NewScore> for NewResult {
    fn from(score: NewScore) -> Self {
        Self { score, games: Vec::new(), winner: None }
    }
}

impl From<Score> for NewScore {
    fn from(Score { home, away, overtimes }: Score) -> Self {
        Self { home: home as i32, away: away as i32, overtimes: overtimes as i32 }
    }
}

impl NewScore {
    /// Validates the score. `path` is put before the field's name in an error, as in "games[0].".
    fn checked(self, path: &str) -> Result<Score> {
        let points = |field, value: i32| {
            let negative = |_| Error::invalid(format!("{path}{field}"), "must not be negative");
            value.try_into().map_err(negative)
        };
        if !(0..=MAX_OVERTIMES).contains(&self.overtimes) {
            let problem = format!("must be from 0 to {MAX_OVERTIMES}");
            return Err(Error::invalid(format!("{path}overtimes"), problem));
        }
        let home = points("homeScore", self.home)?;
        let away = points("awayScore", self.away)?;
        Ok(Score { home, away, overtimes: self.overtimes as u32 })
    }
}

impl NewResult {
    /// Validates the result. The match's count of overtimes is raised to the total of its games, if
    /// it is lower.
    pub(crate) fn checked(self) -> Result<Tally> {
        if self.games.len() > MAX_BEST_OF as usize {
            return Err(Error::invalid("games", format!("must hold at most {MAX_BEST_OF} games")));
        }
        let games =
            self.games.iter().enumerate().map(|(at, it)| it.checked(&format!("games[{at}].")));
        let score = self.score.checked("")?;
        let games = games.collect::<Result<Vec<_>>>()?;
        let overtimes = score.overtimes.max(games.iter().map(|game| game.overtimes).sum());
        if score.leader().zip(self.winner).is_some_and(|(leader, winner)| leader != winner) {
            return Err(Error::invalid("winner", "must be the side that has the higher score"));
        }
        let tie_winner = self.winner.filter(|_| score.leader().is_none());
        Ok(Tally { score: Score { overtimes, ..score }, games, tie_winner })
    }
}

pub(crate) type Outcome = Result<InTournament<MatchKey>>;

#[crate::boxed]
pub async fn start_match(app: &App, caller: &Caller, id: MatchRef) -> Outcome {
    let (edit, key) = Edit::of_match(app, caller, id).await?;
    edit.commit_play(key, Action::Start, Downstream::Protect, None).await
}

/// Shows a score without ending the match, and starts the match if need be.
#[crate::boxed]
pub async fn post_score(app: &App, caller: &Caller, id: MatchRef, score: NewResult) -> Outcome {
    let (edit, key) = Edit::of_match(app, caller, id).await?;
    edit.commit_score(key, score).await
}

/// Changes only some figures of the running score, so that two referees can each keep one side's
/// score.
#[crate::boxed]
pub async fn update_score(
    app: &App,
    caller: &Caller,
    id: MatchRef,
    changes: ScoreChanges,
) -> Outcome {
    let (edit, key) = Edit::of_match(app, caller, id).await?;
    let old = edit.draw()?[key].play.tally.as_ref().map(|tally| tally.score);
    let old = NewScore::from(old.unwrap_or_default());
    let score = NewScore {
        home: changes.home.unwrap_or(old.home),
        away: changes.away.unwrap_or(old.away),
        overtimes: changes.overtimes.unwrap_or(old.overtimes),
    };
    edit.commit_score(key, score.into()).await
}

/// Ends a match, or corrects its result. Reporting the score that the match already has, without
/// games, keeps the games that were recorded.
#[crate::boxed]
pub async fn report(
    app: &App,
    caller: &Caller,
    id: MatchRef,
    result: NewResult,
    downstream: Downstream,
) -> Outcome {
    let (edit, key) = Edit::of_match(app, caller, id).await?;
    let result = edit.with_known_games(key, result.checked()?)?;
    edit.commit_play(key, Action::Report(result), downstream, None).await
}

/// Ends a match with a winner but no score, or corrects its result to such a win.
#[crate::boxed]
pub async fn report_winner(
    app: &App,
    caller: &Caller,
    id: MatchRef,
    winner: Side,
    downstream: Downstream,
) -> Outcome {
    let (edit, key) = Edit::of_match(app, caller, id).await?;
    edit.commit_play(key, Action::ReportWinner(winner), downstream, None).await
}

/// Adds the next game of a match, and ends the match if that game decides it. If `number` is given,
/// a game that is sent twice counts only once.
#[crate::boxed]
pub async fn report_game(
    app: &App,
    caller: &Caller,
    id: MatchRef,
    score: NewScore,
    number: Option<i32>,
) -> Outcome {
    let (edit, key) = Edit::of_match(app, caller, id).await?;
    let score = score.checked("")?;
    let draw = edit.draw()?;
    let is_only_game = draw.competition.brackets()[key.stage].best_of(key.index) == 1;
    let games = match draw[key].play.shown() {
        Some(tally) if is_only_game && draw[key].play.ended_at.is_some() => {
            std::slice::from_ref(&tally.score)
        }
        tally => tally.map_or(&[][..], |tally| &tally.games),
    };
    match number.map(usize::try_from) {
        Some(Err(_) | Ok(0)) => return Err(Error::invalid("number", "must be at least 1")),
        Some(Ok(number)) if games.get(number - 1) == Some(&score) => {
            return Ok((edit.tournament.into(), key));
        }
        Some(Ok(number)) if number != games.len() + 1 => {
            return Err(Error::conflict(format!("The next game is number {}.", games.len() + 1)));
        }
        _ => {}
    }
    edit.commit_play(key, Action::ReportGame(score), Downstream::Protect, None).await
}

/// Removes game `number`, which must be the last. Nothing changes if that game has already been
/// removed.
#[crate::boxed]
pub async fn take_back_game(
    app: &App,
    caller: &Caller,
    id: MatchRef,
    number: i32,
    downstream: Downstream,
) -> Outcome {
    caller.require_no_key()?;
    let (edit, key) = Edit::of_match(app, caller, id).await?;
    edit.require_scored_by_hand()?;
    let last = edit.draw()?[key].play.shown().map_or(0, |tally| tally.games.len()) as i32;
    if number == last + 1 && edit.draw()?[key].play.ended_at.is_none() {
        return Ok((edit.tournament.into(), key));
    } else if last == 0 {
        return Err(Error::conflict("This match has no game to take back."));
    } else if number != last {
        return Err(Error::conflict(format!("The last game is number {last}.")));
    }
    edit.commit_play(key, Action::TakeBackGame, downstream, None).await
}

#[crate::boxed]
pub async fn forfeit(
    app: &App,
    caller: &Caller,
    id: MatchRef,
    forfeit: Forfeit,
    reason: Option<&str>,
    downstream: Downstream,
) -> Outcome {
    let (edit, key) = Edit::of_match(app, caller, id).await?;
    edit.commit_play(key, Action::Forfeit(forfeit), downstream, checked_reason(reason)?).await
}

/// Takes back a match's forfeit, or wipes the play of a match that has no forfeit.
#[crate::boxed]
pub async fn reopen(
    app: &App,
    caller: &Caller,
    id: MatchRef,
    reason: Option<&str>,
    downstream: Downstream,
) -> Outcome {
    caller.require_no_key()?;
    let (edit, key) = Edit::of_match(app, caller, id).await?;
    edit.commit_play(key, Action::Reopen, downstream, checked_reason(reason)?).await
}

impl<'a> Edit<'a> {
    /// Locks a match's tournament for an organiser, or for an organiser's report key.
    pub(crate) async fn of_match(
        app: &'a App,
        caller: &Caller,
        id: MatchRef,
    ) -> Result<(Self, MatchKey)> {
        caller.reporter()?;
        let tournament_id =
            find::tournament_of_match(app, id.id).await?.ok_or(Error::NotFound("match"))?;
        let edit = Self::by_reporter(app, caller, tournament_id, "match").await?;
        let key = id.key_in(&edit.tournament)?;
        edit.require(&[Status::Running, Status::Complete], "change a match")?;
        Ok((edit, key))
    }

    /// Locks a match's tournament for one of the match's players, and returns their side too. The
    /// match must be ready or running.
    pub(crate) async fn of_own_match(
        app: &'a App,
        caller: &Caller,
        id: MatchRef,
    ) -> Result<(Self, MatchKey, Side)> {
        caller.signed_in()?;
        let tournament_id =
            find::tournament_of_match(app, id.id).await?.ok_or(Error::NotFound("match"))?;
        let (edit, _) = Self::by_player(app, caller, tournament_id, "match").await?;
        let key = id.key_in(&edit.tournament)?;
        let side = edit.tournament.side_of(key, caller);
        let side = side.ok_or(Error::Forbidden("Only the match's players can do that."))?;
        edit.require(&[Status::Running], "change a match")?;
        match edit.draw()?[key].status() {
            status if status.is_playable() => Ok((edit, key, side)),
            podium_bracket::Status::Waiting => Err(podium_bracket::Error::Waiting.into()),
            _ => Err(Error::conflict("This match is over.")),
        }
    }

    /// If `new` has no games and has the score that the match already shows, returns it with the
    /// games that the match has recorded.
    fn with_known_games(&self, key: MatchKey, new: Tally) -> Result<Tally> {
        let draw = self.draw()?;
        let is_same =
            |old: &&Tally| (old.score.home, old.score.away) == (new.score.home, new.score.away);
        let known = draw[key].play.shown().filter(is_same).filter(|_| new.games.is_empty());
        let Some(Tally { games, .. }) = known.cloned() else { return Ok(new) };
        let overtimes = new.score.overtimes.max(games.iter().map(|game| game.overtimes).sum());
        Ok(Tally { score: Score { overtimes, ..new.score }, games, ..new })
    }

    /// Applies an action to a match through the bracket rules, and returns the event that describes
    /// it.
    pub(crate) async fn play(
        &mut self,
        key: MatchKey,
        action: Action,
        downstream: Downstream,
    ) -> Result<Facts> {
        let before = self.draw()?[key].play.clone();
        let now = self.write.app.clock.now();
        let kind = match action {
            Action::Start => Kind::MatchStarted,
            Action::Reopen => Kind::MatchReopened,
            Action::TakeBackGame if before.ended_at.is_some() => Kind::MatchReopened,
            _ => Kind::MatchScored,
        };
        let mut facts = self.apply(kind, move |it| it.play(key, action, downstream, now)).await?;
        let after = &self.draw()?[key].play;
        if after.ended_at.is_some() && kind != Kind::MatchReopened {
            facts.kind =
                if before.ended_at.is_some() { Kind::MatchCorrected } else { Kind::MatchEnded };
        } else if before.started_at.is_none() && after.started_at.is_some() {
            self.tournament.require_on_no_other_station(key)?;
        }
        let previous_result = Scoreline::of(&before);
        Ok(Facts { previous_result, ..facts.about_match(&self.tournament, key) })
    }

    fn require_scored_by_hand(&self) -> Result<()> {
        if PlayedHere::of(&self.tournament.header).is_some() {
            return Err(Error::conflict(
                "This match is played here, so its games give its running score.",
            ));
        }
        Ok(())
    }

    async fn commit_score(self, key: MatchKey, score: NewResult) -> Outcome {
        self.require_scored_by_hand()?;
        if score.winner.is_some() {
            return Err(Error::invalid("winner", "is for a result, and not for a running score"));
        }
        let score = self.with_known_games(key, score.checked()?)?;
        self.commit_play(key, Action::PostScore(score), Downstream::Protect, None).await
    }

    /// Applies an action to a match and commits. Apart from a running score, an action that leaves
    /// the match unchanged commits nothing, so sending it again is harmless.
    pub(crate) async fn commit_play(
        mut self,
        key: MatchKey,
        action: Action,
        downstream: Downstream,
        reason: Option<String>,
    ) -> Outcome {
        let before = self.tournament.clone();
        let is_running_score = matches!(action, Action::PostScore(_));
        let facts = self.play(key, action, downstream).await?;
        let after = self.draw()?;
        if !is_running_score && before.draw.as_ref().is_some_and(|old| old[key] == after[key]) {
            return Ok((before.into(), key));
        }
        Ok((self.commit(Facts { reason, ..facts }).await?, key))
    }
}
