//! What a chat app shows for a link to a game, a tournament, a season, a recap or a shared hand.
//!
//! A chat app has no token, so it is shown what a visitor may see, and a private tournament has no
//! preview. A picture is drawn when it is requested, and is cached only in memory.

use bytes::Bytes;
use podium_bracket::Format;
use podium_mancala::{Side, Variant};
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::card::{Content, Picture};
use crate::desk::{self, PokerTournament};
use crate::game::{self, Game, Outcome};
use crate::hand::video::{self, Part, Script};
use crate::hand::{self, Hand, Key};
use crate::id::{GameId, LinkId, SeasonId};
use crate::platform::turns::Turns;
use crate::recap::{self, Recap, Whose};
use crate::season::{AnyTournamentId, View};
use crate::tournament::{self, Status, Tournament};
use crate::{App, Caller, Error, Result};

/// How many pictures are kept in memory.
const CACHE_CAPACITY: u64 = 64;

#[derive(Debug, Clone, Copy)]
pub enum Link {
    Game(GameId),
    /// A tournament. Once it has recaps, the preview shows the recap that is named here.
    Tournament(AnyTournamentId, Whose),
    Season(SeasonId),
    Hand(LinkId),
}

#[derive(Debug)]
pub struct Preview {
    pub title: String,
    pub description: String,
    /// The URL of a video to play in place of the picture.
    pub video: Option<String>,
    drawing: Drawing,
}

#[derive(Debug, Serialize)]
enum Drawing {
    Poster(Poster),
    Card(Content),
    TitleCard(Box<Script>),
}

/// Three lines of words, over a Mancala board or beside a bracket or a poker chip.
#[derive(Debug, Clone, Serialize)]
pub struct Poster {
    pub kicker: String,
    pub title: String,
    pub note: String,
    pub board: Option<[u8; 14]>,
    pub is_poker: bool,
}

/// What this feature keeps in memory.
pub(crate) struct State {
    cache: moka::sync::Cache<String, Bytes>,
    /// Pictures are drawn one at a time, so that they never take every core.
    turns: Turns,
}

impl Default for State {
    fn default() -> Self {
        Self { cache: moka::sync::Cache::new(CACHE_CAPACITY), turns: Turns::new(1) }
    }
}

#[crate::boxed]
pub async fn of(app: &App, caller: &Caller, link: Link) -> Result<Preview> {
    let visitor = Caller { session: None, key: None, ..caller.clone() };
    const NO_TOURNAMENT: Error = Error::NotFound("tournament");
    let (of, whose) = match link {
        Link::Game(id) => {
            let game = game::find_for(app, &visitor, id).await?.ok_or(Error::NotFound("game"))?;
            return Ok(game_poster(&game).into());
        }
        Link::Hand(code) => {
            let hand = hand::find(app, &visitor, Key::Link(code)).await?;
            return of_hand(app, &*hand.ok_or(Error::NotFound("hand"))?).await;
        }
        Link::Season(id) => {
            let recap = recap::of_season(app, &View::find(app, &visitor, id).await?).await?;
            return Ok(Preview::from(&recap.ok_or(Error::NotFound("season with results"))?));
        }
        Link::Tournament(of, whose) => (of, whose),
    };
    let poster = match of {
        AnyTournamentId::Bracket(id) => {
            let found = tournament::find(app, &visitor, id).await?.ok_or(NO_TOURNAMENT)?;
            (!tournament::has_recaps(&found.header)).then(|| tournament_poster(&found))
        }
        AnyTournamentId::Poker(id) => {
            let found = desk::find(app, &visitor, id).await?.ok_or(NO_TOURNAMENT)?;
            let status = found.status(app.clock.now());
            (status != Status::Complete).then(|| poker_poster(&found, status))
        }
    };
    match poster {
        Some(poster) => Ok(poster.into()),
        None => Ok(Preview::from(&recap::find(app, &visitor, of, whose).await?)),
    }
}

async fn of_hand(app: &App, hand: &Hand) -> Result<Preview> {
    let script = Script::for_preview(hand)?;
    let replay = hand.replay()?;
    let video = video::latest(app, &[hand.handle()]).await?.remove(&hand.handle());
    Ok(Preview {
        title: script.title.clone().unwrap_or_default(),
        description: format!("{} · {}", replay.stakes, replay.summary),
        video: video.and_then(|it| it.url(app, Part::Video)),
        drawing: Drawing::TitleCard(Box::new(script)),
    })
}

impl Preview {
    /// A hash that changes whenever the picture does.
    pub fn version(&self) -> Result<String> {
        Ok(hex::encode(&Sha256::digest(serde_json::to_vec(&self.drawing)?)[..16]))
    }

    /// The picture's width and height.
    pub fn size(&self) -> (u32, u32) {
        if matches!(self.drawing, Drawing::TitleCard(_)) { (1920, 1080) } else { (1200, 630) }
    }

    /// The preview's picture, as a PNG.
    #[crate::boxed]
    pub async fn picture(self, app: &App, caller: &Caller) -> Result<Bytes> {
        let State { cache, turns } = app.previews();
        let version = self.version()?;
        if let Some(png) = cache.get(&version) {
            return Ok(png);
        }
        let turn = turns.wait(caller.into()).await?;
        if let Some(png) = cache.get(&version) {
            return Ok(png);
        }
        let renderer = app.cards().renderer()?.clone();
        let cache = cache.clone();
        let draw = move || {
            let png = Bytes::from(match self.drawing {
                Drawing::Poster(poster) => renderer.poster(poster)?,
                Drawing::Card(content) => renderer.draw(&content, Picture::Preview)?,
                Drawing::TitleCard(script) => renderer.title_card(&script)?,
            });
            cache.insert(version, png.clone());
            Ok(png)
        };
        turn.run(draw).await?
    }
}

impl From<Poster> for Preview {
    fn from(poster: Poster) -> Self {
        let description = format!("{} · {}", poster.kicker, poster.note);
        let title = poster.title.clone();
        Self { title, description, video: None, drawing: Drawing::Poster(poster) }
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
        Self { title, description, video: None, drawing: Drawing::Card(content) }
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
    Poster { kicker: kicker.to_owned(), title: names.join(" vs "), note, board, is_poker: false }
}

fn tournament_poster(tournament: &Tournament) -> Poster {
    let formats = tournament.stages.iter().map(|stage| match stage.plan.format {
        Format::Single { .. } => "Single elimination",
        Format::Double { .. } => "Double elimination",
        Format::RoundRobin { .. } => "Round robin",
        Format::Swiss(_) => "Swiss",
    });
    let teams = counted(tournament.teams.len(), "team");
    let note = formats.chain([teams.as_str()]).collect::<Vec<_>>().join(" · ");
    let kicker = kicker(tournament.status());
    let title = tournament.header.name.clone();
    Poster { kicker, title, note, board: None, is_poker: false }
}

fn poker_poster(tournament: &PokerTournament, status: Status) -> Poster {
    let note = format!("Poker · {}", counted(tournament.desk.entrant_count() as usize, "player"));
    let kicker = kicker(status);
    let title = tournament.header.name.clone();
    Poster { kicker, title, note, board: None, is_poker: true }
}

fn kicker(status: Status) -> String {
    String::from(match status {
        Status::Registration => "Coming up",
        Status::Running => "Live",
        Status::Complete => "Complete",
        Status::Cancelled => "Cancelled",
    })
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl App {
    fn previews(&self) -> &State {
        self.states.get()
    }
}
