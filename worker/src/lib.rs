//! Runs the jobs that `podium-service` enqueues.
//!
//! [`consume`] wraps apalis, whose defaults are not safe, and is the only code that touches it.
//! To add a job, add its variant to `service::job::Job` and its arm to [`perform`].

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
use podium_service::hand::video::{sweep, work};
use podium_service::platform::job::{self, Job, Queue};
use podium_service::platform::{event, idempotency};
use podium_service::share::card;
use podium_service::{App, Result, account, desk, game, notification, recap, tournament, webhook};
use tokio_util::sync::CancellationToken;

pub use crate::consume::{Timing, consume};
use crate::http_sender::Http;
pub use crate::install::install;
pub use crate::issuer::IssuerClient;
pub use crate::renderer::Studio;
pub use crate::scheduler::tick;

/// Works on every queue, and keeps the timetable, until `stop`.
#[podium_service::boxed]
pub async fn run(app: App, stop: CancellationToken) {
    let queues = Queue::ALL
        .map(|queue| consume(app.clone(), queue, Timing::of(&app, queue), perform, stop.clone()));
    tokio::join!(
        futures_util::future::join_all(queues),
        stop.run_until_cancelled(timetable::keep(&app))
    );
}

/// Does one job. Doing it again is harmless.
#[podium_service::boxed]
pub async fn perform(app: App, job: Job) -> Result<()> {
    match job {
        Job::PrecomputeRecaps { tournament, sequence } => {
            recap::precompute(&app, tournament, sequence).await
        }
        Job::SaveGame { game } => game::save(&app, game).await,
        Job::GameDeadline { game, at } => game::check_deadline(&app, game, at).await,
        Job::ComputerTurn { game, number } => game::take_turn(&app, game, number).await,
        Job::PokerClock { tournament, at } => desk::announce(&app, tournament, at).await,
        Job::NoShows { tournament } => tournament::check_no_shows(&app, tournament).await,
        Job::RenderExport { export } => export::render(&app, export).await,
        Job::DrawCard { card, picture, .. } => card::draw(&app, &card, picture).await,
        Job::DeleteFiles { exports } => work::discard(&app, &exports).await,
        Job::Notify { cause, at } => notification::deliver(&app, &cause, at).await,
        Job::Push { browser, notification, failures } => {
            notification::push::send(&app, &Http::new(&app)?, browser, notification, failures).await
        }
        Job::SendWebhook { webhook, at } => {
            webhook::send(&app, &Http::new(&app)?, webhook, at).await
        }
        Job::Prune { .. } => prune(&app).await,
    }
}

/// Every step runs whatever became of the others, and those that need the file store come last.
async fn prune(app: &App) -> Result<()> {
    let outcomes = [
        podium_service::privacy::deletion::sweep(app).await,
        job::prune(app).await,
        notification::prune(app).await,
        event::prune(app).await,
        idempotency::forget_old_keys(app).await,
        webhook::prune(app).await,
        sweep(app).await,
        card::sweep(app).await,
    ];
    outcomes.into_iter().collect()
}
