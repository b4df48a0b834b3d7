//! Hand videos.

use std::sync::Arc;

use async_graphql::{Context, Enum, ID, InputObject, List, Object, SimpleObject, Subscription};
use futures_util::{Stream, StreamExt};
use podium_service::hand::video::{self, Options, Part};
use podium_service::hand::{self, Key};

use super::{CardReveal, Hand};
use crate::error::Result;
use crate::scalar::{DateTime, target};
use crate::schema::{UNBATCHED, weight};
use crate::scope::Scoped;
use crate::subscription::events;

/// A video's size in pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "video::Shape")]
enum VideoShape {
    /// 1080 × 1080
    Square,
    /// 1920 × 1080
    Landscape,
}

/// A video's container and codec.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "video::Format")]
enum VideoFormat {
    /// H.264. Every server makes it.
    #[graphql(name = "MP4")]
    Mp4,
    /// VP9. It needs ffmpeg on the server's PATH.
    Webm,
}

/// How far an export has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "video::Status")]
enum ExportStatus {
    /// Waiting for a worker.
    Queued,
    /// Being drawn. If its worker dies, another begins it again.
    Running,
    /// Its URLs work.
    Done,
    /// `failure` says why. Asking again makes a new one.
    Failed,
}

/// How to make a video. It never shows what the hand's `visibility` hides.
#[derive(InputObject)]
struct VideoOptionsInput {
    /// Its size.
    #[graphql(default_with = "VideoShape::Square")]
    shape: VideoShape,
    /// 0.5, 1, 1.5 or 2.
    #[graphql(default = 1.0)]
    speed: f64,
    /// `videoFormats` lists those that this server makes.
    #[graphql(default_with = "VideoFormat::Mp4")]
    format: VideoFormat,
    /// Whether it opens with the hand's title and a summary.
    #[graphql(default = true)]
    title_card: bool,
    /// When the hero's cards turn up: END keeps viewers guessing, and NEVER doesn't tell them.
    #[graphql(default_with = "CardReveal::Start")]
    hero_cards: CardReveal,
    /// A line of at most 40 characters, shown throughout.
    watermark: Option<String>,
    /// Whether cards that are face up show their equity against the other known hands.
    #[graphql(default)]
    equities: bool,
}

fn options(input: Option<VideoOptionsInput>) -> Options {
    input.map_or_else(Options::default, |it| Options {
        shape: it.shape.into(),
        format: it.format.into(),
        speed: it.speed,
        title_card: it.title_card,
        hero_cards: it.hero_cards.into(),
        watermark: it.watermark,
        equities: it.equities,
    })
}

pub(crate) struct Export(pub Arc<video::Video>);

/// A hand's video and its poster. Only the hand's owner sees it, until it expires or is withdrawn.
#[Object]
impl Export {
    /// Its id.
    pub async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// The hand, as it is now.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn hand(&self, ctx: &Context<'_>) -> Result<Option<Hand>> {
        Ok(hand::find(ctx.app(), ctx.viewer()?, Key::Own(self.0.hand)).await?.map(Hand))
    }

    /// Its size in pixels.
    async fn shape(&self) -> VideoShape {
        self.0.options.shape.into()
    }

    /// Its container and codec.
    async fn format(&self) -> VideoFormat {
        self.0.options.format.into()
    }

    /// How far it has come.
    async fn status(&self) -> ExportStatus {
        self.0.status.into()
    }

    /// From 0 to 1.
    async fn progress(&self) -> f64 {
        f64::from(self.0.percent) / 100.0
    }

    /// Absolute and unguessable; it needs no token. Null until done.
    async fn url(&self, ctx: &Context<'_>) -> Option<String> {
        self.0.url(ctx.app(), Part::Video)
    }

    /// The same for its poster, a PNG.
    async fn poster_url(&self, ctx: &Context<'_>) -> Option<String> {
        self.0.url(ctx.app(), Part::Poster)
    }

    /// The video's size in bytes. Null until done.
    async fn size(&self) -> Option<i64> {
        self.0.size
    }

    /// Why it failed.
    async fn failure(&self) -> Option<&str> {
        self.0.failure.as_deref()
    }

    /// When it and its URLs end. Asking for it again puts that off.
    async fn expires_at(&self) -> DateTime {
        DateTime(self.0.expires_at)
    }
}

/// An export that was asked for.
#[derive(SimpleObject)]
struct ExportPayload {
    /// The export, which may be done already.
    export: Export,
}

#[derive(Default)]
pub(crate) struct ExportQuery;

#[Object]
impl ExportQuery {
    /// One of the caller's exports.
    async fn export(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The export's id.")] id: ID,
    ) -> Result<Option<Export>> {
        let Ok(id) = id.parse() else { return Ok(None) };
        Ok(video::find(ctx.app(), ctx.viewer()?, id).await?.map(Export))
    }

    /// The formats that this server can make videos in.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn video_formats(&self, ctx: &Context<'_>) -> Result<List<VideoFormat>> {
        Ok(video::formats(ctx.app()).await?.into_iter().map(Into::into).collect())
    }
}

#[derive(Default)]
pub(crate) struct ExportMutation;

#[Object]
impl ExportMutation {
    /// Queues a video of one of the caller's hands, of at most 120 actions. The same hand and options
    /// give the export that there already is, which costs nothing of the daily quota.
    async fn hand_export_video(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The hand.")] hand_id: ID,
        #[graphql(name = "options", desc = "How to make it.")] input: Option<VideoOptionsInput>,
    ) -> Result<Option<ExportPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let key = target(&hand_id, "hand")?;
        let export = video::request(ctx.app(), caller, key, options(input)).await?;
        Ok(Some(ExportPayload { export: Export(export) }))
    }
}

#[derive(Default)]
pub(crate) struct ExportSubscription;

#[Subscription]
impl ExportSubscription {
    /// One of the caller's exports, now and as it goes on. It ends after DONE or FAILED.
    async fn export_updated(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The export.")] export_id: ID,
    ) -> Result<impl Stream<Item = Export> + use<>> {
        let open = async {
            Ok(video::watch(ctx.app(), ctx.signed_in_viewer()?, target(&export_id, "export")?)
                .await?)
        };
        Ok(events(ctx.scope(), open).await?.map(|event| Export(event.subject.clone())))
    }
}
