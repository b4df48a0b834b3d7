//! Files that are made on request. A refusal has the same JSON as a GraphQL error.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use podium_service::account::{Caller, takeout};
use podium_service::{App, Error, desk, directory, rate, tournament};
use qrcode::{Color, QrCode};

use super::listen::Peer;
use super::{Shared, client};
use crate::engine::Reply;
use crate::error::{ErrorCode, Failure, Result};
use crate::scalar::target;
use crate::scope::Client;

/// Pixels for each module of a QR code, and the modules of white that a scanner needs around it.
const SCALE: usize = 8;
const QUIET_ZONE: usize = 4;

/// A caller who is within their rate limit.
pub(super) struct Visit {
    pub app: App,
    pub caller: Caller,
}

/// A signed-in caller who is within their rate limit, and the id in the path.
pub(super) struct Download {
    app: App,
    caller: Caller,
    id: async_graphql::ID,
}

async fn admit(parts: &Parts, shared: &Shared) -> Result<Client> {
    let peer =
        parts.extensions.get::<Peer>().ok_or_else(|| Failure::internal("a request has no peer"))?;
    let client = client::identify(shared, *peer, &parts.headers);
    rate::count_requests(&shared.engine.app, &client.caller, 1).await?;
    Ok(client)
}

impl FromRequestParts<Arc<Shared>> for Visit {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, shared: &Arc<Shared>) -> Result<Self, Response> {
        let app = shared.engine.app.clone();
        let client = admit(parts, shared).await.map_err(|failure| refusal(&app, failure))?;
        Ok(Self { app, caller: client.caller })
    }
}

impl FromRequestParts<Arc<Shared>> for Download {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, shared: &Arc<Shared>) -> Result<Self, Response> {
        let app = shared.engine.app.clone();
        let Path(id) =
            Path::<String>::from_request_parts(parts, shared).await.unwrap_or(Path(String::new()));
        let signed_in = admit(parts, shared).await.and_then(|client| {
            client.refusal.map_or(Ok(()), Err)?;
            client.caller.signed_in()?;
            Ok(client.caller)
        });
        let caller = signed_in.map_err(|failure| refusal(&app, failure))?;
        Ok(Self { app, caller, id: id.into() })
    }
}

pub(super) async fn qr_code(Download { app, caller, id }: Download) -> Response {
    let png = async {
        let entry = directory::find(&app, &caller, target(&id, "directory entry")?).await?;
        draw(&entry.ok_or(Error::NotFound("directory entry"))?.badge_text())
    };
    respond(&app, png.await, "image/png", "inline")
}

pub(super) async fn directory_csv(Download { app, caller, id }: Download) -> Response {
    let csv =
        async { Ok(directory::export(&app, &caller, target(&id, "club")?).await?.into_bytes()) };
    respond(&app, csv.await, CSV, r#"attachment; filename="directory.csv""#)
}

pub(super) async fn poker_results(Download { app, caller, id }: Download) -> Response {
    let csv = async {
        Ok(desk::export_results(&app, &caller, target(&id, "poker tournament")?)
            .await?
            .into_bytes())
    };
    respond(&app, csv.await, CSV, r#"attachment; filename="results.csv""#)
}

pub(super) async fn tournament_file(
    Visit { app, caller }: Visit,
    Path(id): Path<String>,
    uri: Uri,
) -> Response {
    use tournament::File;
    let (file, content_type, disposition) = match uri.path().rsplit('/').next() {
        Some("results.csv") => (File::Results, CSV, r#"attachment; filename="results.csv""#),
        Some("matches.csv") => (File::Matches, CSV, r#"attachment; filename="matches.csv""#),
        _ => (File::Bracket, "application/json", "inline"),
    };
    let text = async {
        Ok(tournament::export(&app, &caller, target(&id.into(), "tournament")?, file)
            .await?
            .into_bytes())
    };
    respond(&app, text.await, content_type, disposition)
}

pub(super) async fn account_data(Visit { app, caller }: Visit) -> Response {
    let json = Box::pin(takeout::export(&app, &caller)).await.map_err(Into::into);
    respond(&app, json, "application/json", r#"attachment; filename="podium.json""#)
}

const CSV: &str = "text/csv; charset=utf-8";

fn respond(
    app: &App,
    file: Result<Vec<u8>>,
    content_type: &'static str,
    disposition: &'static str,
) -> Response {
    let headers = [
        (header::CONTENT_TYPE, content_type),
        (header::CONTENT_DISPOSITION, disposition),
        (header::CACHE_CONTROL, "no-store"),
    ];
    file.map_or_else(|failure| refusal(app, failure), |bytes| (headers, bytes).into_response())
}

pub(super) fn refusal(app: &App, failure: Failure) -> Response {
    let status = match failure.code() {
        ErrorCode::Unauthenticated => StatusCode::UNAUTHORIZED,
        ErrorCode::Forbidden => StatusCode::FORBIDDEN,
        ErrorCode::NotFound => StatusCode::NOT_FOUND,
        ErrorCode::RateLimited => StatusCode::TOO_MANY_REQUESTS,
        ErrorCode::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::INTERNAL_SERVER_ERROR,
    };
    let reply = Reply::refusal(app, failure);
    let retry_after = reply.retry_after.map(|wait| [(header::RETRY_AFTER, wait.as_secs())]);
    (status, [(header::CONTENT_TYPE, "application/json")], retry_after, reply.json.to_string())
        .into_response()
}

fn draw(text: &str) -> Result<Vec<u8>> {
    let code = QrCode::new(text).map_err(Failure::internal)?;
    let side = (code.width() + 2 * QUIET_ZONE) * SCALE;
    let module = |pixel: usize| {
        (pixel / SCALE).checked_sub(QUIET_ZONE).filter(|&module| module < code.width())
    };
    let is_dark = |pixel| {
        module(pixel % side).zip(module(pixel / side)).is_some_and(|at| code[at] == Color::Dark)
    };
    let pixels: Vec<u8> =
        (0..side * side).map(|pixel| if is_dark(pixel) { 0 } else { 255 }).collect();

    let mut png = Vec::new();
    let encoder = png::Encoder::new(&mut png, side as u32, side as u32);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&pixels))
        .map_err(Failure::internal)?;
    Ok(png)
}
