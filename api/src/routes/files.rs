//! Routes for files that are generated on request: exports and QR codes. An error has the same JSON
//! body as a GraphQL error.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use axum::http::{Uri, header};
use axum::response::{IntoResponse, Response};
use podium_graphql::LightWork;
use podium_service::club::directory;
use podium_service::{App, Caller, Error, desk, privacy, season, tournament};
use qrcode::{Color, QrCode};
use tokio_util::io::ReaderStream;

use super::Server;
use crate::client::Client;
use crate::error::{Failure, Result};
use crate::scalar::target;

/// The width in pixels of one module (one square) of a QR code.
const SCALE: usize = 8;
/// The width in modules of the white border that a scanner needs around a QR code.
const QUIET_ZONE: usize = 4;

/// An extractor that counts the request against the rate limit, and gives its caller.
pub(super) struct CountedRequest {
    pub app: App,
    pub caller: Caller,
}

/// An extractor that counts the request against the rate limit, requires a signed-in caller, and
/// gives the id in the path.
pub(super) struct SignedInRequest {
    app: App,
    caller: Caller,
    id: async_graphql::ID,
}

/// Counts the request against its client's rate limit.
async fn count_request(parts: &Parts, server: &Server) -> Result<Arc<dyn podium_graphql::Client>> {
    let client = server.graphql.client(parts)?;
    client.count_requests(1).await?;
    Ok(client)
}

impl CountedRequest {
    /// Counts a page of the front end, which is light work.
    pub async fn for_page(parts: &Parts, server: &Server) -> Result<Self> {
        let client = server.graphql.client(parts)?;
        client.count_light_work(LightWork::Page).await?;
        Self::of(&*client, server)
    }

    pub async fn new(parts: &Parts, server: &Server) -> Result<Self> {
        Self::of(&*count_request(parts, server).await?, server)
    }

    fn of(client: &dyn podium_graphql::Client, server: &Server) -> Result<Self> {
        Ok(Self { app: server.app().clone(), caller: Client::of(client)?.caller.clone() })
    }
}

impl FromRequestParts<Server> for CountedRequest {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, server: &Server) -> Result<Self> {
        Self::new(parts, server).await
    }
}

impl FromRequestParts<Server> for SignedInRequest {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, server: &Server) -> Result<Self> {
        let Path(id) =
            Path::<String>::from_request_parts(parts, server).await.unwrap_or(Path(String::new()));
        let caller = Client::of(&*count_request(parts, server).await?)?.checked_caller()?.clone();
        caller.signed_in()?;
        Ok(Self { app: server.app().clone(), caller, id: id.into() })
    }
}

pub(super) async fn qr_code(
    SignedInRequest { app, caller, id }: SignedInRequest,
) -> Result<Response> {
    let entry = directory::find(&app, &caller, target(&id, "directory entry")?).await?;
    let png = draw_qr_code(&entry.ok_or(Error::NotFound("directory entry"))?.badge_text())?;
    Ok(respond(png.into(), "image/png", "inline"))
}

pub(super) async fn directory_csv(
    SignedInRequest { app, caller, id }: SignedInRequest,
) -> Result<Response> {
    let csv = directory::export(&app, &caller, target(&id, "club")?).await?;
    Ok(respond(csv.into(), CSV, r#"attachment; filename="directory.csv""#))
}

pub(super) async fn poker_results(
    SignedInRequest { app, caller, id }: SignedInRequest,
) -> Result<Response> {
    let csv = desk::export_results(&app, &caller, target(&id, "poker tournament")?).await?;
    Ok(respond(csv.into(), CSV, r#"attachment; filename="results.csv""#))
}

pub(super) async fn season_standings(
    CountedRequest { app, caller }: CountedRequest,
    Path(id): Path<String>,
) -> Result<Response> {
    let csv = season::export(&app, &caller, target(&id.into(), "season")?).await?;
    Ok(respond(csv.into(), CSV, r#"attachment; filename="standings.csv""#))
}

pub(super) async fn tournament_file(
    CountedRequest { app, caller }: CountedRequest,
    Path(id): Path<String>,
    uri: Uri,
) -> Result<Response> {
    use tournament::File;
    let (file, content_type, disposition) = match uri.path().rsplit('/').next() {
        Some("results.csv") => (File::Results, CSV, r#"attachment; filename="results.csv""#),
        Some("matches.csv") => (File::Matches, CSV, r#"attachment; filename="matches.csv""#),
        _ => (File::Bracket, "application/json", "inline"),
    };
    let text = tournament::export(&app, &caller, target(&id.into(), "tournament")?, file).await?;
    Ok(respond(text.into(), content_type, disposition))
}

pub(super) async fn account_data(
    CountedRequest { app, caller }: CountedRequest,
) -> Result<Response> {
    let file = privacy::export(&app, &caller).await?;
    let json = Body::from_stream(ReaderStream::with_capacity(file, 64 << 10));
    Ok(respond(json, "application/json", r#"attachment; filename="podium.json""#))
}

const CSV: &str = "text/csv; charset=utf-8";

fn respond(file: Body, content_type: &'static str, disposition: &'static str) -> Response {
    let headers = [
        (header::CONTENT_TYPE, content_type),
        (header::CONTENT_DISPOSITION, disposition),
        (header::CACHE_CONTROL, "no-store"),
    ];
    (headers, file).into_response()
}

fn draw_qr_code(text: &str) -> Result<Vec<u8>> {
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
