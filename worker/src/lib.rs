//! Runs the jobs that `podium-service` enqueues.
//!
//! [`consume`] wraps apalis, whose defaults are not safe, and is the only code that touches it. To
//! add a job, implement `Job` for a struct in its feature's module, and add a line to [`perform`].

mod attempt;
mod consume;
mod http_sender;
mod install;
mod issuer;
mod renderer;
mod scheduler;
mod video;
mod wake;

pub use podium_render::can_make_webm;
use podium_service::club::directory;
use podium_service::hand::video::{sweep, work};
use podium_service::notification::push;
use podium_service::platform::job::{self, Job, Payload, Queue};
use podium_service::share::card;
use podium_service::{App, Result, desk, game, notification, recap, season, tournament, webhook};
use podium_service::{Error, hand, privacy};
use tokio_util::sync::CancellationToken;

pub use crate::consume::{Timing, consume};
use crate::http_sender::HttpClient;
pub use crate::install::install;
pub use crate::issuer::IssuerClient;
pub use crate::renderer::Renderer;
pub use crate::scheduler::{Prune, tick};

/// Runs a worker for every queue, and the scheduler, until `stop` is cancelled.
#[podium_service::boxed]
pub async fn run(app: App, stop: CancellationToken) {
    let queues = Queue::ALL
        .map(|queue| consume(app.clone(), queue, Timing::of(&app, queue), perform, stop.clone()));
    tokio::join!(
        futures_util::future::join_all(queues),
        stop.run_until_cancelled(scheduler::run(&app))
    );
}

/// Runs one job. Every job is idempotent, because it may be run more than once.
#[podium_service::boxed]
pub async fn perform(app: App, job: Payload) -> Result<()> {
    let app = &app;
    // Each line names a kind of job, the fields that it needs, and the work to do with them.
    macro_rules! dispatch {
        ($($kind:path { $($field:ident),* } => $work:expr,)*) => {
            match job.kind.as_str() {
                $(<$kind>::KIND => {
                    let $kind { $($field,)* .. } = job.parse()?;
                    $work.await
                })*
                // Only this job fails. It is retried, so that a worker of a newer release can take
                // it.
                unknown => Err(Error::internal(format!("unknown kind of job: {unknown}"))),
            }
        };
    }
    let outcome = dispatch! {
        game::SaveGame { game } => game::save(app, game),
        game::GameDeadline { game, at } => game::check_deadline(app, game, at),
        game::ComputerTurn { game, number } => game::take_turn(app, game, number),
        tournament::NoShows { tournament } => tournament::check_no_shows(app, tournament),
        tournament::StartNextGame { tournament, r#match } =>
            tournament::start_next_game(app, tournament, r#match),
        desk::PokerClock { tournament, at } => desk::announce_clock_change(app, tournament, at),
        work::RenderVideo { video } => video::render(app, video),
        work::DeleteFiles { videos } => work::discard(app, &videos),
        recap::PrecomputeRecaps { tournament, sequence } =>
            recap::precompute(app, tournament, sequence),
        season::RefreshSeasons { club } => season::refresh(app, club),
        notification::Notify { cause, at } => notification::deliver(app, &cause, at),
        push::SendPush { browser, notification, failures } =>
            push::send(app, &HttpClient::new(app)?, browser, notification, failures),
        webhook::SendWebhook { webhook, at } => webhook::send(app, &HttpClient::new(app)?, webhook, at),
        directory::FinishImport { club } => directory::finish_import(app, club),
        card::DrawCard { card, picture } => card::draw(app, &card, picture),
        Prune {} => prune(app),
    };
    match outcome {
        // What the job was about has been deleted since, so there is nothing left to do.
        Err(Error::NotFound("tournament" | "poker tournament" | "club")) => Ok(()),
        outcome => outcome,
    }
}

/// Deletes what has expired. Every step runs even if an earlier one failed, and the steps that need
/// the file store come last.
async fn prune(app: &App) -> Result<()> {
    let outcomes = [
        privacy::sweep(app).await,
        job::prune(app).await,
        notification::prune(app).await,
        desk::prune(app).await,
        hand::prune(app).await,
        webhook::prune(app).await,
        sweep(app).await,
        card::sweep(app).await,
    ];
    outcomes.into_iter().collect()
}
