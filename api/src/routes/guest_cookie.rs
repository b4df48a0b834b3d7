//! Keeps a copy of a browser's guest tokens in a cookie.
//!
//! A guest's token is their only credential, and Safari clears a page's storage after a week
//! without a visit. Safari does keep a cookie that the server has set. The cookie is sent only to
//! this route, and authenticates no request. Another site can't use the route, because CORS allows
//! neither `PUT` nor cookies.

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::Server;

pub(super) const PATH: &str = "/account/guests";
/// Browsers drop a cookie of more than 4,096 bytes.
pub(super) const MAX_BYTES: usize = 4000;
const PREFIX: &str = "podium_guests=";
/// The longest that browsers keep a cookie: 400 days.
const MAX_AGE_SECONDS: u32 = 400 * 86_400;

pub(super) async fn read(headers: HeaderMap) -> Response {
    let lines = headers.get_all(header::COOKIE).iter().filter_map(|line| line.to_str().ok());
    let kept = lines.flat_map(|line| line.split(';')).find_map(|it| it.trim().strip_prefix(PREFIX));
    let headers =
        [(header::CACHE_CONTROL, "no-store"), (header::X_CONTENT_TYPE_OPTIONS, "nosniff")];
    (headers, kept.unwrap_or_default().to_owned()).into_response()
}

/// Stores the request's body in the cookie. An empty body deletes the cookie.
pub(super) async fn write(State(server): State<Server>, tokens: String) -> Response {
    if !tokens.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-~".contains(&byte)) {
        return (StatusCode::BAD_REQUEST, "Send tokens with ~ between them.").into_response();
    }
    let url = &server.app().public_url;
    let cookie = format!(
        "{PREFIX}{tokens}; Path={}{PATH}; Max-Age={}; HttpOnly; SameSite=Strict{}",
        url.path().trim_end_matches('/'),
        if tokens.is_empty() { 0 } else { MAX_AGE_SECONDS },
        if url.scheme() == "https" { "; Secure" } else { "" },
    );
    (StatusCode::NO_CONTENT, [(header::SET_COOKIE, cookie)]).into_response()
}
