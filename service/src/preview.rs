//! What a chat app shows for a link to a game, a tournament or a recap.
//!
//! Such an app has no token, so it is shown what a visitor may see, and a private tournament has
//! no preview. A picture is drawn when it is asked for, and nothing is stored.

use std::sync::Arc;

use bytes::Bytes;
use podium_bracket::Format;
use podium_mancala::{Side, Variant};
use serde::Serialize;
use sha2::{Digest, Sha256};
use tokio::sync::Mutex;

use crate::account::Caller;
use crate::card::{Content, Picture};
use crate::game::{self, Game, Outcome};
use crate::id::{GameId, TournamentId};
use crate::recap::{self, Of, Recap, Whose};
use crate::tournament::{self, Status, Tournament};
use crate::{App, Error, Result};

/// How many pictures are kept in memory.
const KEPT: u64 = 64;

#[derive(Debug, Clone, Copy)]
pub enum Link {
    Game(GameId),
    Tournament(TournamentId),
    Recap(TournamentId, Whose),
}

#[derive(Debug)]
pub struct Preview {
    pub title: String,
    pub description: String,
    drawing: Drawing,
}

#[derive(Debug, Serialize)]
enum Drawing {
    Poster(Poster),
    Card(Content),
}

/// Three lines of words, over a Mancala board or beside a bracket.
#[derive(Debug, Clone, Serialize)]
pub struct Poster {
    pub kicker: String,
    pub title: String,
    pub note: String,
    pub board: Option<[u8; 14]>,
}

/// What this feature keeps in memory.
pub(crate) struct State {
    drawn: moka::sync::Cache<String, Bytes>,
    /// Pictures are drawn one at a time, so that they never take every core.
    turn: Arc<Mutex<()>>,
}

impl Default for State {
    fn default() -> Self {
        Self { drawn: moka::sync::Cache::new(KEPT), turn: Arc::default() }
    }
}

pub async fn of(app: &App, caller: &Caller, link: Link) -> Result<Preview> {
    let visitor = Caller { session: None, key: None, ..caller.clone() };
    let (id, whose) = match link {
        Link::Game(id) => {
            let game = game::find(app, id).await?.ok_or(Error::NotFound("game"))?;
            return Ok(game_poster(&game).into());
        }
        Link::Tournament(id) => (id, Whose::Overall),
        Link::Recap(id, whose) => (id, whose),
    };
    let found = tournament::find(app, &visitor, id).await?.ok_or(Error::NotFound("tournament"))?;
    if !recap::has_recaps(&found.header) {
        return Ok(tournament_poster(&found).into());
    }
    Ok(Preview::from(&recap::find(app, &visitor, Of::Bracket(id), whose).await?))
}

impl Preview {
    /// Changes when the picture does.
    pub fn version(&self) -> Result<String> {
        Ok(hex::encode(&Sha256::digest(serde_json::to_vec(&self.drawing)?)[..16]))
    }

    /// A PNG of 1200 × 630.
    pub async fn picture(self, app: &App) -> Result<Bytes> {
        let (State { drawn, turn }, version) = (&app.previews, self.version()?);
        if let Some(png) = drawn.get(&version) {
            return Ok(png);
        }
        let turn = turn.clone().lock_owned().await;
        if let Some(png) = drawn.get(&version) {
            return Ok(png);
        }
        let (studio, drawn) = (app.cards.studio()?.clone(), drawn.clone());
        let draw = move || {
            let _turn = turn;
            let png = Bytes::from(match self.drawing {
                Drawing::Poster(poster) => studio.poster(poster)?,
                Drawing::Card(content) => studio.draw(&content, Picture::Preview)?,
            });
            drawn.insert(version, png.clone());
            Ok(png)
        };
        tokio::task::spawn_blocking(draw).await.map_err(Error::internal)?
    }
}

impl From<Poster> for Preview {
    fn from(poster: Poster) -> Self {
        let description = format!("{} · {}", poster.kicker, poster.note);
        Self { title: poster.title.clone(), description, drawing: Drawing::Poster(poster) }
    }
}

impl From<&Recap> for Preview {
    fn from(recap: &Recap) -> Self {
        let content = Content::from(recap);
        let title = match &content.player {
            Some(player) => format!("{player} at {}", content.title),
            None => content.title.clone(),
        };
        let best = content.blocks.iter().take(3).map(|it| format!("{}: {}", it.label, it.value));
        let description = best.collect::<Vec<_>>().join(" · ");
        Self { title, description, drawing: Drawing::Card(content) }
    }
}

fn game_poster(game: &Game) -> Poster {
    let names: Vec<_> = game.players.iter().map(|player| player.name.as_str()).collect();
    let [south, north] = Side::BOTH.map(|side| game.position().score(side));
    let note = match (game.status(), game.outcome(Side::South)) {
        (_, Some(Outcome::Won)) => format!("{} won, {south}–{north}", names[0]),
        (_, Some(Outcome::Lost)) => format!("{} won, {north}–{south}", names[1]),
        (_, Some(Outcome::Draw)) => format!("A draw, {south}–{north}"),
        (_, Some(Outcome::NoResult)) => "No result".to_owned(),
        (game::Status::Live, None) => format!("Live, {south}–{north}"),
        (_, None) => "Waiting for an opponent".to_owned(),
    };
    let kicker = match game.rules.variant {
        Variant::Kalah => "Kalah",
        Variant::Mangala => "Mangala",
    };
    let board = Some(game.position().board());
    Poster { kicker: kicker.to_owned(), title: names.join(" vs "), note, board }
}

fn tournament_poster(tournament: &Tournament) -> Poster {
    let kicker = match tournament.status() {
        Status::Registration => "Coming up",
        Status::Running => "Live",
        Status::Complete => "Complete",
        Status::Cancelled => "Cancelled",
    };
    let formats = tournament.stages.iter().map(|stage| match stage.plan.format {
        Format::Single { .. } => "Single elimination",
        Format::Double { .. } => "Double elimination",
        Format::RoundRobin { .. } => "Round robin",
        Format::Swiss(_) => "Swiss",
    });
    let teams = match tournament.teams.len() {
        1 => "1 team".to_owned(),
        count => format!("{count} teams"),
    };
    let note = formats.chain([teams.as_str()]).collect::<Vec<_>>().join(" · ");
    Poster { kicker: kicker.to_owned(), title: tournament.header.name.clone(), note, board: None }
}
