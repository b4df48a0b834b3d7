//! Matches that are played on this server, as live games of Mancala.
//!
//! A match has a lobby while it is the next match of both its players. Live games are kept in the
//! journal, outside the main database's transactions, so a lobby chooses its game's id in advance.
//! That makes starting the game idempotent, and lets the game's end find the match even if the
//! write that started the game was never committed.

use std::collections::BTreeSet;

use chrono::{DateTime, TimeDelta, Utc};
use podium_bracket::{Action, Downstream, Forfeit, MatchKey, Score, Side};
use podium_entity::matches;
use podium_mancala::Side as Seat;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};
use serde::{Deserialize, Serialize};

use super::results::Outcome;
use crate::game::Status::Live;
use crate::game::{self, EndReason, Game, GameEnded};
use crate::id::{GameId, MatchId, TournamentId};
use crate::platform::job::{Job, Queue};
use crate::platform::write::Write;
use crate::tournament::store::cache;
use crate::tournament::{Edit, Facts, Kind, MatchRef, PlayedHere};
use crate::{App, Caller, Error, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    /// The id of the game in progress, or else of the next game.
    pub game: GameId,
    /// Whether the home player and the away player, in that order, are ready.
    pub is_ready: [bool; 2],
    /// The time at which a player who is not ready forfeits. `None` while the game is in progress.
    pub deadline: Option<DateTime<Utc>>,
}

/// Sets whether the caller is ready. The game starts as soon as both players are ready.
#[crate::boxed]
pub async fn set_ready(app: &App, caller: &Caller, id: MatchRef, is_ready: bool) -> Outcome {
    let (mut edit, key, side) = Edit::of_own_match(app, caller, id).await?;
    let Some(mut lobby) = edit.lobby(key) else {
        return Err(Error::conflict(match PlayedHere::of(&edit.tournament.header) {
            Some(_) => "You or your opponent have another match to play first.",
            None => "This tournament's matches are not played here.",
        }));
    };
    if lobby.deadline.is_none() && !is_ready {
        return Err(Error::conflict("The game has started."));
    }
    if lobby.deadline.is_none() || lobby.is_ready[side as usize] == is_ready {
        return Ok((edit.tournament.into(), key));
    }
    let live = game::game_of(app, caller.signed_in()?.player, Live).await?;
    if let Some(other) = live.filter(|live| is_ready && live.id != lobby.game) {
        return Err(Error::GameInProgress(other.id));
    }
    lobby.is_ready[side as usize] = is_ready;
    edit.change_note(key, |note| note.lobby = Some(lobby));
    let team = edit.tournament.playing_teams(key).map(|teams| teams[side as usize].id);
    edit.add_event(Facts::about_teams(Kind::LobbyChanged, team).about_match(&edit.tournament, key));
    edit.start_game(key).await?;
    Ok((edit.finish().await?, key))
}

/// Reports a finished game to the match that is waiting for it, if there is one. Reporting a game
/// twice is harmless.
pub(crate) async fn game_ended(write: &Write<'_>, GameEnded(game): &GameEnded) -> Result<()> {
    if game.listing.tournament.is_none() {
        return Ok(());
    }
    let waiting = matches::Entity::find().filter(matches::Column::GameId.eq(game.id));
    let Some(row) = waiting.one(&write.txn).await? else { return Ok(()) };
    let mut edit = Edit::within_write(write, row.tournament_id).await?;
    let Some((key, draw)) = edit.tournament.key_of(row.id).zip(edit.draw().ok()) else {
        return Ok(());
    };
    if draw.note(key).and_then(|note| note.lobby).is_none_or(|lobby| lobby.game != game.id) {
        return Ok(());
    }
    match edit.tournament.playing_teams(key) {
        Some(_) => edit.take_result(key, game).await?,
        None => edit.change_note(key, |note| note.lobby = None),
    }
    if edit.finish().await?.playing_teams(key).is_some() {
        // The next game may start only once its id has been committed, so a job starts it.
        let job = StartNextGame { tournament: row.tournament_id, r#match: row.id };
        write.enqueue(&job, write.app.clock.now()).await?;
    }
    Ok(())
}

/// The job that runs [`start_next_game`].
#[derive(Debug, Serialize, Deserialize)]
pub struct StartNextGame {
    pub tournament: TournamentId,
    pub r#match: MatchId,
}

impl Job for StartNextGame {
    const KIND: &'static str = "start_next_game";
    const QUEUE: Queue = Queue::Quick;
}

/// Starts the next game of a match that has several, if both players are still ready.
#[crate::boxed]
pub async fn start_next_game(app: &App, tournament: TournamentId, id: MatchId) -> Result<()> {
    let mut edit = Edit::by_server(Write::begin(app).await?, tournament).await?;
    if let Some(key) = edit.tournament.key_of(id) {
        edit.start_game(key).await?;
    }
    edit.finish().await.map(drop)
}

/// The job that runs [`check_no_shows`].
#[derive(Debug, Serialize, Deserialize)]
pub struct NoShows {
    pub tournament: TournamentId,
}

impl Job for NoShows {
    const KIND: &'static str = "no_shows";
    const QUEUE: Queue = Queue::Quick;
}

/// Forfeits the players who are not ready at their lobby's deadline.
///
/// Nobody can get ready while the server or its database is down, so a wait that began before the
/// end of an outage starts again from the end of that outage.
#[crate::boxed]
pub async fn check_no_shows(app: &App, id: TournamentId) -> Result<()> {
    let now = app.clock.now();
    let is_late = |lobby: Lobby| lobby.deadline.is_some_and(|deadline| deadline <= now);
    let Some(seen) = cache::current(app, id).await? else { return Ok(()) };
    let Some((draw, here)) = seen.running().zip(PlayedHere::of(&seen.header)) else {
        return Ok(());
    };
    let late = draw.matches_with_note(|note| note.lobby.is_some_and(is_late));
    if late.is_empty() {
        return Ok(());
    }
    let mut edit = Edit::by_server(Write::begin(app).await?, id).await?;
    let earliest = *app.unreachable_at.lock() + here.no_show_after;
    for id in late.into_iter().map(|key| draw.id(key)) {
        let Some(key) = edit.tournament.key_of(id) else { continue };
        edit.start_game(key).await?;
        let Some(lobby) = edit.lobby(key).filter(|&lobby| is_late(lobby)) else { continue };
        let facts = match Forfeit::of(|side| !lobby.is_ready[side as usize]) {
            Some(forfeit) if now >= earliest => {
                let facts = edit.play(key, Action::Forfeit(forfeit), Downstream::Protect).await?;
                Facts { reason: Some("Not ready by the deadline.".into()), ..facts }
            }
            _ => {
                edit.change_note(key, |note| {
                    note.lobby = Some(Lobby { deadline: Some(earliest), ..lobby })
                });
                Facts::from(Kind::LobbyChanged).about_match(&edit.tournament, key)
            }
        };
        edit.add_automatic_event(facts);
    }
    if now < earliest {
        edit.write.enqueue(&NoShows { tournament: id }, earliest).await?;
    }
    edit.finish().await.map(drop)
}

impl Edit<'_> {
    fn lobby(&self, key: MatchKey) -> Option<Lobby> {
        self.tournament.running()?.note(key)?.lobby
    }

    /// Opens a lobby for each match in `affected` that is due. Closes the lobby of each match that
    /// is no longer due, unless its game has started.
    pub(crate) async fn open_lobbies(&mut self, affected: &BTreeSet<MatchKey>) -> Result<()> {
        let Some(here) = PlayedHere::of(&self.tournament.header) else { return Ok(()) };
        let mut due = Vec::new();
        for &key in affected {
            match (self.lobby(key), self.draw()?.competition.is_due(key)) {
                (None, true) => due.push(key),
                (Some(Lobby { deadline: Some(_), .. }), false) => {
                    self.change_note(key, |note| note.lobby = None);
                }
                _ => {}
            }
        }
        self.wait_for_players(due, [false; 2], here.no_show_after).await
    }

    async fn wait_for_players(
        &mut self,
        matches: Vec<MatchKey>,
        is_ready: [bool; 2],
        wait: TimeDelta,
    ) -> Result<()> {
        if matches.is_empty() {
            return Ok(());
        }
        let app = self.write.app;
        let tournament = self.tournament.id();
        let deadline = app.clock.now() + wait;
        for key in matches {
            let lobby = Lobby { game: app.new_id(), is_ready, deadline: Some(deadline) };
            self.change_note(key, |note| note.lobby = Some(lobby));
        }
        self.write.enqueue(&NoShows { tournament }, deadline).await
    }

    /// Starts the lobby's game if both players are ready. A player who has entered another game in
    /// the meantime is marked as not ready instead.
    async fn start_game(&mut self, key: MatchKey) -> Result<()> {
        let app = self.write.app;
        let lobby = self.lobby(key).filter(|it| it.deadline.is_some());
        let here = PlayedHere::of(&self.tournament.header);
        let teams = self.tournament.playing_teams(key);
        let Some(((mut lobby, here), teams)) = lobby.zip(here).zip(teams) else { return Ok(()) };
        if lobby.is_ready != [true; 2] && game::in_journal(app, lobby.game).await?.is_none() {
            return Ok(());
        }
        let players = teams.map(|team| team.members[0].player.clone());
        let mut seated = players.clone();
        if self.home_seat(key, lobby.game) == Seat::North {
            seated.reverse();
        }
        let kind =
            match game::start_arranged(app, lobby.game, here.rules, seated, self.tournament.id())
                .await
            {
                Ok(()) => {
                    lobby.is_ready = [true; 2];
                    lobby.deadline = None;
                    self.change_note(key, |note| note.games.push(lobby.game));
                    Kind::GameStarted
                }
                Err(Error::GameInProgress(_)) => {
                    let mut is_free = [true; 2];
                    for (is_free, player) in is_free.iter_mut().zip(&players) {
                        *is_free = game::game_of(app, player.id, Live).await?.is_none();
                    }
                    lobby.is_ready = if is_free == [true; 2] { [false; 2] } else { is_free };
                    Kind::LobbyChanged
                }
                Err(error) => return Err(error),
            };
        self.change_note(key, |note| note.lobby = Some(lobby));
        if kind == Kind::GameStarted && self.draw()?[key].play.started_at.is_none() {
            let now = app.clock.now();
            let start = move |it: &mut podium_bracket::Competition| {
                it.play(key, Action::Start, Downstream::Protect, now)
            };
            let facts = self.apply(Kind::MatchStarted, start).await?;
            self.add_automatic_event(facts.about_match(&self.tournament, key));
        }
        self.add_automatic_event(Facts::from(kind).about_match(&self.tournament, key));
        Ok(())
    }

    /// The home player's seat in a game. The home player moves first in a match's first game, and
    /// the players swap seats for each game after that.
    fn home_seat(&self, key: MatchKey, game: GameId) -> Seat {
        let games =
            self.tournament.draw.as_ref().and_then(|draw| draw.note(key)).map(|note| &note.games);
        Seat::BOTH[games.into_iter().flatten().take_while(|&&earlier| earlier != game).count() % 2]
    }

    async fn take_result(&mut self, key: MatchKey, game: &Game) -> Result<()> {
        let Some((ending, here)) = game.ending.zip(PlayedHere::of(&self.tournament.header)) else {
            return Ok(());
        };
        let home = self.home_seat(key, game.id);
        let seat = |side| if side == Side::Home { home } else { home.other() };
        let draw = self.draw()?;
        let bracket = &draw.competition.brackets()[key.stage];
        let is_single = bracket.best_of(key.index) == 1;
        let score = |of: &dyn Fn(Seat) -> u32| Score {
            home: of(home),
            away: of(home.other()),
            overtimes: 0,
        };

        let action = match (ending.reason, ending.winner) {
            (EndReason::Completed, None) if !(is_single && bracket.allows_draws()) => None,
            (EndReason::Completed, _) => {
                Some(Action::ReportGame(score(&|seat| game.position().score(seat).into())))
            }
            (_, Some(winner)) if !is_single => {
                Some(Action::ReportGame(score(&|seat| (seat == winner).into())))
            }
            (_, winner) => Forfeit::of(|side| Some(seat(side)) != winner).map(Action::Forfeit),
        };
        let facts = match action {
            Some(action) => Some(self.play(key, action, Downstream::Protect).await?),
            None => None,
        };
        self.change_note(key, |note| {
            if note.games.last() != Some(&game.id) {
                note.games.push(game.id);
            }
        });
        // Players who played a game to its end count as ready for the next. After a player has left
        // or timed out, both must say again that they are ready.
        if self.tournament.playing_teams(key).is_some() {
            let is_ready = [ending.reason == EndReason::Completed; 2];
            self.wait_for_players(vec![key], is_ready, here.no_show_after).await?;
        }
        let waiting = || Facts::from(Kind::LobbyChanged).about_match(&self.tournament, key);
        self.add_automatic_event(facts.unwrap_or_else(waiting));
        Ok(())
    }
}
