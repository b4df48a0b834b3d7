//! Sets up the process: logging, signals and the limit on open files.

use std::io::IsTerminal;

use tracing_subscriber::Layer;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;

use crate::cli::LogFormat;

/// Starts logging to standard error. Some libraries are held to warnings whatever the filter says.
/// The WebSocket library, for one, traces whole messages, including their tokens.
pub fn start_logging(filter: Targets, format: LogFormat) {
    let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr);
    let format = match format {
        LogFormat::Text => lines.with_ansi(std::io::stderr().is_terminal()).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).with_span_list(false).boxed(),
    };
    let quiet = ["tungstenite", "tokio_tungstenite", "multer", "sea_orm"]
        .map(|target| (target, tracing::Level::WARN));
    let _ = tracing_subscriber::registry().with(format).with(filter.with_targets(quiet)).try_init();
}

/// Returns a future that completes at the first SIGTERM or SIGINT after this call.
#[cfg(unix)]
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

/// Raises the limit on open files. Each subscriber takes a file descriptor, and the usual soft
/// limit is 1,024.
pub fn allow_many_connections() {
    if let Err(error) = rlimit::increase_nofile_limit(1 << 20) {
        tracing::warn!(%error, "could not raise the limit on open files");
    }
}
