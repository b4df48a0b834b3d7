//! Sign-in through an OpenID Connect issuer.
//!
//! A front end gets an ID token from the issuer, and trades it here for one of ours. A person is known
//! by the issuer and their subject alone, never by a name or an e-mail address.

mod id_token;
mod issuer;
mod sign_in;

use std::fmt::Debug;
use std::sync::Arc;

use futures_util::future::BoxFuture;
use url::Url;

pub(super) use self::issuer::Issuer;
pub use self::issuer::{Provider, provider};
pub use self::sign_in::{link, sign_in};
use crate::Result;

#[derive(Debug, Clone)]
pub struct Settings {
    pub issuer: Url,
    pub client_id: String,
    pub fetcher: Arc<dyn Fetcher>,
}

/// What reads an issuer's documents. `podium-worker` has one.
pub trait Fetcher: Debug + Send + Sync {
    /// The body of a successful answer, within a few seconds.
    fn get<'a>(&'a self, url: &'a Url) -> BoxFuture<'a, Result<Vec<u8>>>;
}
