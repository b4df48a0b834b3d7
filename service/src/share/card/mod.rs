//! Share cards: pictures of a recap, at URLs that need no token.
//!
//! Asking for a recap's URLs stores a snapshot of the recap under a secret token, so a URL always
//! shows the same content. Nothing is drawn until a picture is requested. That request enqueues a
//! job and waits for it.

mod picture;

use std::fmt::Debug;
use std::sync::Arc;

use chrono::TimeDelta;
use podium_entity::card::{Column, Entity, Model};
use sea_orm::sea_query::{Expr, OnConflict};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use tokio::sync::Semaphore;
use uuid::Uuid;

pub use self::picture::{DrawCard, Picture, download, draw, sweep};
use super::preview::Poster;
use crate::hand::video::Script;
use crate::id::LinkId;
use crate::platform::turns::Turns;
use crate::platform::write::Write;
use crate::recap::Recap;
use crate::{App, Error, Result};

/// How long a card's URLs go on working after its recap has changed.
const REPLACED_CARD_RETENTION: TimeDelta = TimeDelta::days(90);

/// Draws cards and link previews. `podium-worker` has the implementation.
pub trait Renderer: Debug + Send + Sync {
    /// A version string that changes whenever the design of the cards does.
    fn design(&self) -> String;
    /// Draws one of a card's pictures. This may block.
    fn draw(&self, content: &Content, picture: Picture) -> Result<Vec<u8>>;
    /// Draws a poster as a PNG the size of a [`Picture::Preview`]. This may block.
    fn poster(&self, poster: Poster) -> Result<Vec<u8>>;
    /// Draws the opening frame of a video as a PNG. This may block.
    fn title_card(&self, script: &Script) -> Result<Vec<u8>>;
}

/// What this feature keeps in memory.
pub(crate) struct State {
    /// `None` in a process that is neither a server nor a worker.
    renderer: Option<Arc<dyn Renderer>>,
    /// A caller waits for one picture before the next is enqueued. The job queue itself limits how
    /// many are drawn at once.
    turns: Turns,
}

impl State {
    pub fn new(renderer: Option<Arc<dyn Renderer>>) -> Self {
        Self { renderer, turns: Turns::new(Semaphore::MAX_PERMITS) }
    }

    pub fn renderer(&self) -> Result<&Arc<dyn Renderer>> {
        self.renderer.as_ref().ok_or_else(|| Error::internal("this process has no renderer"))
    }
}

/// A recap as text alone. It is stored, so later releases must still read it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Content {
    pub title: String,
    pub date: Option<String>,
    pub player: Option<String>,
    pub team: Option<String>,
    pub place: Option<[u32; 2]>,
    /// Whether the tournament was already private when the card was made. If so, someone who could
    /// see the tournament chose to share the card, and it is not withdrawn for being private.
    pub is_private: bool,
    pub blocks: Vec<Line>,
    /// The link of the shared hand that one of the blocks describes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hand: Option<LinkId>,
    /// The tournaments that a season's recap counts.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub counted: Vec<Uuid>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Line {
    pub key: String,
    pub label: String,
    pub value: String,
    pub sublabel: Option<String>,
    pub number: Option<f64>,
    pub team: Option<String>,
    pub player: Option<String>,
}

impl From<&Recap> for Content {
    fn from(recap: &Recap) -> Self {
        let blocks = recap.blocks.iter().map(|block| Line {
            key: block.wording.key.to_owned(),
            label: block.wording.label.clone(),
            value: block.wording.value.clone(),
            sublabel: block.wording.sublabel.clone(),
            number: block.wording.number,
            team: block
                .team
                .as_ref()
                .map(|(tournament, seed)| tournament.teams[*seed].name.clone()),
            player: block.player.as_ref().map(|player| player.name.clone()),
        });
        Self {
            title: recap.title.clone(),
            date: recap.date.map(|date| date.format("%-d %B %Y").to_string()),
            player: recap.player.as_ref().map(|player| player.name.clone()),
            team: recap.team.clone(),
            place: recap.place,
            is_private: recap.is_private,
            blocks: blocks.collect(),
            hand: recap.blocks.iter().find_map(|block| block.hand.as_ref()?.link()),
            counted: recap.counted.clone(),
        }
    }
}

/// A card, identified by the secret token in its URLs.
#[derive(Debug, Clone)]
pub struct Card(String);

impl Card {
    pub fn url(&self, app: &App, picture: Picture) -> String {
        app.url(&format!("/cards/{}/{}", self.0, picture.name()))
    }
}

/// Returns the card of a recap. It is the same card for as long as the recap and the design don't
/// change.
#[crate::boxed]
pub async fn of(app: &App, recap: &Recap) -> Result<Card> {
    let content = serde_json::to_value(Content::from(recap))?;
    let subject = recap.subject;
    let tournament = recap.scope.to_string();
    let design = app.cards().renderer()?.design();
    let fingerprint =
        hex::encode(Sha256::digest(format!("{tournament} {subject} {design} {content}")));
    let known = Entity::find_by_id(&fingerprint).one(&app.db.reader).await?;
    if let Some(row) = known.filter(|row| row.replaced_at.is_none()) {
        return Ok(Card(row.token));
    }

    let write = Write::begin(app).await?;
    Entity::update_many()
        .col_expr(Column::ReplacedAt, Expr::value(app.clock.now()))
        .filter(Column::Tournament.eq(&tournament))
        .filter(Column::Subject.eq(subject))
        .filter(Column::ReplacedAt.is_null())
        .exec(&write.txn)
        .await?;
    let token = app.random.text::<18>();
    let row = Model {
        fingerprint: fingerprint.clone(),
        token,
        tournament,
        subject,
        content,
        replaced_at: None,
    };
    write
        .upsert(
            Entity,
            [row],
            OnConflict::column(Column::Fingerprint).update_column(Column::ReplacedAt),
        )
        .await?;
    let stored = Entity::find_by_id(fingerprint).one(&write.txn).await?;
    write.commit().await?;
    Ok(Card(stored.ok_or_else(|| Error::internal("a card was not stored"))?.token))
}

impl App {
    pub(super) fn cards(&self) -> &State {
        self.states.get()
    }
}
