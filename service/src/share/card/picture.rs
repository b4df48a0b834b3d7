//! A card's files: serving, drawing and deleting them.

use std::collections::HashSet;
use std::time::Duration;

use chrono::TimeDelta;
use object_store::path::Path;
use podium_entity::card::{Column, Entity, Model};
use podium_entity::{desk, hand, tournament};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};
use serde::{Deserialize, Serialize};

use super::{Content, REPLACED_CARD_RETENTION};
use crate::platform::caller::Target;
use crate::platform::cluster::Signal;
use crate::platform::job::{self, Job, Queue};
use crate::platform::notifier::Topic;
use crate::platform::write::Write;
use crate::season::History;
use crate::{App, Caller, Download, Error, Result};

const FOLDER: &str = "cards";
/// How long a request waits for its picture.
const DRAW_TIMEOUT: Duration = Duration::from_secs(25);
/// How often a waiting request polls for a picture that another process may have drawn.
const POLL_INTERVAL: Duration = Duration::from_millis(250);
/// How long a picture's file is kept. It is drawn again if it is requested later.
const FILE_RETENTION: TimeDelta = TimeDelta::days(7);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Picture {
    Portrait,
    PortraitSvg,
    Preview,
}

impl Picture {
    const ALL: [Self; 3] = [Self::Portrait, Self::PortraitSvg, Self::Preview];

    /// The file name at the end of the picture's URL.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Portrait => "card.png",
            Self::PortraitSvg => "card.svg",
            Self::Preview => "preview.png",
        }
    }

    fn media_type(self) -> &'static str {
        if self == Self::PortraitSvg { "image/svg+xml" } else { "image/png" }
    }

    fn path(self, card: &str) -> Path {
        format!("{FOLDER}/{card}.{}", self.name()).into()
    }
}

/// The file at `/cards/{token}/{name}`. If it has not been drawn, this waits until it is.
#[crate::boxed]
pub async fn download(app: &App, caller: &Caller, token: &str, name: &str) -> Result<Download> {
    const MISSING: Error = Error::NotFound("file");
    let picture = Picture::ALL
        .into_iter()
        .find(|it| it.name() == name && !token.contains('\0'))
        .ok_or(MISSING)?;
    let row =
        Entity::find().filter(Column::Token.eq(token)).one(&app.db.reader).await?.ok_or(MISSING)?;
    if is_withdrawn(app, &row).await? {
        return Err(MISSING);
    }
    let path = picture.path(&row.fingerprint);
    let mut listener = Topic::new("card", &row.fingerprint).listen(app);
    if let Some(file) = app.files.open(&path, picture.media_type()).await? {
        return Ok(file);
    }
    let waiting = async {
        let _turn = app.cards().turns.wait(caller.into()).await?;
        let now = app.clock.now();
        let job = DrawCard { card: row.fingerprint, picture, minute: now.timestamp() / 60 };
        job::schedule(app, job.at(now)).await?;
        loop {
            if let Some(file) = app.files.open(&path, picture.media_type()).await? {
                return Ok(file);
            }
            let _ = tokio::time::timeout(POLL_INTERVAL, listener.notified()).await;
        }
    };
    tokio::time::timeout(DRAW_TIMEOUT, waiting)
        .await
        .map_err(|_| Error::unavailable("no worker drew a card in time"))?
}

/// Whether a card may no longer be served. Organisers withdraw a tournament's cards by making it
/// private or switching its recaps off. A card that describes a hand is withdrawn when that hand is
/// no longer shared, and a season's card when a tournament that it counts is private or deleted.
async fn is_withdrawn(app: &App, card: &Model) -> Result<bool> {
    let db = &app.db.reader;
    let Content { is_private, hand: link, counted, .. } =
        serde_json::from_value(card.content.clone())?;
    let visibility = match card.tournament.parse() {
        Ok(Target::Tournament(id)) => tournament::Entity::find_by_id(id)
            .one(db)
            .await?
            .filter(|it| it.recaps_enabled)
            .map(|it| it.visibility),
        Ok(Target::Poker(id)) => {
            desk::Entity::find_by_id(id).one(db).await?.map(|it| it.visibility)
        }
        Ok(Target::Club(id)) => {
            let shown = History::of(app, id).await?.filter(|event| !event.is_private()).events;
            let shown: HashSet<_> = shown.iter().map(|event| event.id.uuid()).collect();
            return Ok(!counted.iter().all(|id| shown.contains(id)));
        }
        Err(_) => None,
    };
    if let Some(link) = link
        && hand::Entity::find().filter(hand::Column::Link.eq(link)).one(db).await?.is_none()
    {
        return Ok(true);
    }
    Ok(visibility.is_none_or(|it| it == tournament::Visibility::Private && !is_private))
}

/// The job that runs [`draw`].
#[derive(Debug, Serialize, Deserialize)]
pub struct DrawCard {
    pub card: String,
    pub picture: Picture,
    /// Minutes since 1970. All requests for a picture within one minute share a job.
    pub minute: i64,
}

impl Job for DrawCard {
    const KIND: &'static str = "draw_card";
    const QUEUE: Queue = Queue::Slow;

    fn key(&self) -> Option<String> {
        Some(format!("card:{}:{}:{}", self.card, self.picture.name(), self.minute))
    }
}

/// Draws and stores one picture, unless it is already stored.
#[crate::boxed]
pub async fn draw(app: &App, card: &str, picture: Picture) -> Result<()> {
    let path = picture.path(card);
    let renderer = app.cards().renderer()?.clone();
    let Some(row) = Entity::find_by_id(card).one(&app.db.reader).await? else { return Ok(()) };
    if !app.files.has(&path).await? {
        let content = serde_json::from_value(row.content)?;
        let drawing = tokio::task::spawn_blocking(move || renderer.draw(&content, picture));
        app.files.put(&path, drawing.await.map_err(Error::internal)??).await?;
    }
    Topic::new("card", card).broadcast(app);
    Ok(())
}

/// Deletes the cards that were replaced long ago, and the pictures that are old.
#[crate::boxed]
pub async fn sweep(app: &App) -> Result<()> {
    let write = Write::begin(app).await?;
    let now = app.clock.now();
    Entity::delete_many()
        .filter(Column::ReplacedAt.lt(now - REPLACED_CARD_RETENTION))
        .exec(&write.txn)
        .await?;
    write.commit().await?;
    for file in
        app.files.list(FOLDER).await?.into_iter().filter(|it| it.modified_at < now - FILE_RETENTION)
    {
        if is_a_picture(&file.path) {
            app.files.delete(&file.path).await?;
        }
    }
    Ok(())
}

/// Whether a path is one that [`draw`] writes: a card's fingerprint, which is a SHA-256 hash in
/// hex, followed by a picture's name.
fn is_a_picture(path: &Path) -> bool {
    let card = path.filename().and_then(|name| name.split('.').next()).unwrap_or_default();
    let is_fingerprint =
        card.len() == 64 && card.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'));
    is_fingerprint && Picture::ALL.iter().any(|picture| picture.path(card) == *path)
}
