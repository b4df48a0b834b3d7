//! Serves the front end: its static files, and its HTML page, whose head is generated for each
//! request.

use std::time::Duration;

use axum::extract::State;
use axum::http::request::Parts;
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use html_escape::encode_double_quoted_attribute as escape;
use podium_graphql::prefers_html;
use podium_service::recap::Whose;
use podium_service::share::preview::{self, Link, Preview};
use podium_service::{App, Error};

use super::files::CountedRequest;
use super::{Backend, Server};
use crate::error::Result;

/// Looks up a file of the front end by its path. `index.html` and `graphiql.html` each contain the
/// [`HEAD`] placeholder.
pub type Site = fn(&str) -> Option<&'static [u8]>;

const HEAD: &str = "<!-- head -->";
/// The first path segment of each of the front end's pages.
const SECTIONS: &[&str] = &[
    "",
    "account",
    "claim",
    "clubs",
    "games",
    "hands",
    "inbox",
    "join",
    "oidc",
    "players",
    "poker",
    "seasons",
    "tournaments",
    "tv",
];
/// The suffix that turns a page's path into the path of its link preview's picture.
const PICTURE: &str = "/preview.png";
/// After this long, a page is served without its link preview.
const PREVIEW_TIMEOUT: Duration = Duration::from_secs(1);

/// Handles every request that matches no other route. A visitor who is past their rate limit still
/// gets the page, but without a link preview.
pub(super) async fn serve(State(server): State<Server>, parts: Parts) -> Response {
    let Parts { method, uri, headers, .. } = &parts;
    let path = uri.path();
    let is_page =
        !path.contains('.') && path.split('/').nth(1).is_some_and(|it| SECTIONS.contains(&it));
    if ![Method::GET, Method::HEAD].contains(method) {
        return StatusCode::NOT_FOUND.into_response();
    }
    if let Some(link) = path.strip_suffix(PICTURE).and_then(link) {
        return match CountedRequest::new(&parts, &server).await {
            Ok(request) => picture(&request, link).await.into_response(),
            Err(refusal) => refusal.into_response(),
        };
    }
    if !is_page && !prefers_html(headers) {
        return StatusCode::NOT_FOUND.into_response();
    }

    let mut head = None;
    let mut is_found = is_page;
    if let Some(link) = link(path)
        && let Ok(CountedRequest { app, caller }) = CountedRequest::for_page(&parts, &server).await
    {
        match tokio::time::timeout(PREVIEW_TIMEOUT, preview::of(&app, &caller, link)).await {
            Ok(Ok(preview)) => head = tags(&app, &preview, path).ok(),
            // Only a hand gets a 404, because its link has been withdrawn. A tournament that isn't
            // found may be private, and the page can still load it with the viewer's token.
            Ok(Err(Error::NotFound(_))) => is_found &= !matches!(link, Link::Hand(_)),
            _ => {}
        }
    }
    let mut head = head.unwrap_or_else(|| "<title>Podium</title>".to_owned());
    if path.starts_with("/hands/") {
        head.push_str(r#"<meta name="robots" content="noindex">"#);
    }
    let status = if is_found { StatusCode::OK } else { StatusCode::NOT_FOUND };
    (status, page(&server.backend, "index.html", &head, &page_directives(path))).into_response()
}

pub(super) fn graphiql(backend: &Backend) -> Response {
    let rest = "connect-src 'self'; frame-ancestors 'none'";
    let page = page(backend, "graphiql.html", "<title>GraphiQL · Podium</title>", rest);
    ([(header::VARY, "accept")], page).into_response()
}

/// Serves a static file. Files under `/assets` have a hash of their content in their names, so they
/// can be cached for ever.
pub(super) async fn file(State(server): State<Server>, uri: Uri, request: HeaderMap) -> Response {
    let path = uri.path().trim_start_matches('/');
    let Some(bytes) = (server.backend.site)(path) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let media = mime_guess::from_path(path).first_or_octet_stream();
    let caching = if path.starts_with("assets/") {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    let headers = [
        (header::CONTENT_TYPE, media.as_ref()),
        (header::CACHE_CONTROL, caching),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    (headers, server.backend.compressed.respond(bytes, &request)).into_response()
}

fn link(path: &str) -> Option<Link> {
    match path.split('/').skip(1).collect::<Vec<_>>()[..] {
        ["games", id] => id.parse().ok().map(Link::Game),
        ["hands", code] | ["hands", code, "embed"] => code.parse().ok().map(Link::Hand),
        ["seasons", id] | ["seasons", id, _] => id.parse().ok().map(Link::Season),
        ["tournaments" | "poker", id, "recap", player] => {
            Some(Link::Tournament(id.parse().ok()?, Whose::Player(player.parse().ok())))
        }
        ["tournaments" | "poker", id] | ["tournaments" | "poker", id, _] => {
            Some(Link::Tournament(id.parse().ok()?, Whose::Overall))
        }
        _ => None,
    }
}

fn tags(app: &App, preview: &Preview, path: &str) -> Result<String> {
    let title = escape(&preview.title);
    let description = escape(&preview.description);
    let picture = app.url(&format!("{path}{PICTURE}?v={}", preview.version()?));
    let (width, height) = preview.size();
    let video = |url: &String| format!(r#"<meta property="og:video" content="{}">"#, escape(url));
    Ok(format!(
        include_str!("tags.html"),
        title = title,
        description = description,
        picture = escape(&picture),
        width = width,
        height = height,
        video = preview.video.as_ref().map(video).unwrap_or_default()
    ))
}

async fn picture(CountedRequest { app, caller }: &CountedRequest, link: Link) -> Result<Response> {
    let png = preview::of(app, caller, link).await?.picture(app, caller).await?;
    // The picture's subject can be made private, so a cache must revalidate it on each use.
    let headers =
        [(header::CONTENT_TYPE, "image/png"), (header::CACHE_CONTROL, "private, no-cache")];
    Ok((headers, png).into_response())
}

/// Returns the directives of the Content Security Policy that depend on the page. Only an overlay
/// or an embedded hand may be shown in a frame.
fn page_directives(path: &str) -> String {
    let is_framed = matches!(
        path.split('/').collect::<Vec<_>>()[..],
        ["", "tournaments", _, "overlay"] | ["", "hands", _, "embed"]
    );
    format!("connect-src 'self'; frame-ancestors {}", if is_framed { "*" } else { "'none'" })
}

fn page(backend: &Backend, name: &str, head: &str, page_directives: &str) -> Response {
    let base = format!("{}/", backend.app.public_url.path().trim_end_matches('/'));
    let nonce = hex::encode(backend.random.bytes::<16>());
    let head = format!(
        r#"<base href="{}"><meta name="public-url" content="{}"><meta name="style-nonce" nonce="{nonce}">{head}"#,
        escape(&base),
        escape(&backend.app.url("/"))
    );
    let html = String::from_utf8_lossy((backend.site)(name).unwrap_or_default());
    let policy = format!(
        "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-{nonce}'; \
         img-src 'self' data: https:; font-src 'self' data:; media-src 'self'; manifest-src 'self'; \
         worker-src 'self'; base-uri 'self'; form-action 'none'; {page_directives}"
    );
    let headers = [
        (header::CONTENT_SECURITY_POLICY, policy.as_str()),
        (header::CACHE_CONTROL, "no-store"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    (headers, Html(html.replacen(HEAD, &head, 1))).into_response()
}
