//! Sign-in through an OpenID Connect issuer.
//!
//! A front end gets an ID token from the issuer, and exchanges it here for a Podium token. A person
//! is identified only by the issuer and their subject, never by a name or an e-mail address.

mod code;
mod id_token;
mod issuer;
mod moving;
mod sign_in;

use std::fmt::{self, Debug};
use std::sync::Arc;

use futures_util::future::BoxFuture;
use url::Url;

pub use self::code::{Tokens, exchange_code};
pub(super) use self::issuer::Issuer;
pub use self::issuer::{Provider, provider};
pub use self::moving::{check_issuer, forget_identities, move_identities};
pub use self::sign_in::{link, sign_in};
use crate::Result;

#[derive(Clone)]
pub struct Settings {
    pub issuer: Url,
    pub client_id: String,
    pub client_secret: Option<String>,
    pub fetcher: Arc<dyn Fetcher>,
}

impl Debug for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Settings").field("issuer", &self.issuer).finish_non_exhaustive()
    }
}

/// A request to the issuer: a POST if it has a form, and otherwise a GET.
#[derive(Debug)]
pub struct IssuerRequest {
    pub url: Url,
    pub headers: Vec<(&'static str, String)>,
    /// The body, as a URL-encoded form.
    pub form: Option<String>,
}

/// Makes HTTP requests to an issuer. `podium-worker` implements this trait.
pub trait Fetcher: Send + Sync {
    /// Returns the response's status and body, or fails within a few seconds.
    fn fetch(&self, call: IssuerRequest) -> BoxFuture<'_, Result<(u16, Vec<u8>)>>;
}
