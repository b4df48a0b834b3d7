//! A cache of the issuer's discovery document and signing keys. They are fetched when first needed,
//! and again when they are old or a token doesn't match them.

use std::sync::Arc;

use chrono::{DateTime, TimeDelta, Utc};
use jsonwebtoken::jwk::Jwk;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokio::sync::Mutex;
use url::Url;

use super::{IssuerRequest, Settings};
use crate::{App, Error, Result};

/// The shortest time between two fetches, so that bad tokens can't flood the issuer with requests.
const MIN_FETCH_INTERVAL: TimeDelta = TimeDelta::seconds(5);
/// How long the cache is used before it is fetched again. A key that the issuer has withdrawn is
/// still accepted for this long.
const CACHE_LIFETIME: TimeDelta = TimeDelta::minutes(10);
/// How long the cache is used if the issuer doesn't answer.
const STALE_CACHE_LIFETIME: TimeDelta = TimeDelta::hours(1);

/// The issuer's discovery document, with the client id that Podium has there.
#[derive(Debug, Clone, Deserialize)]
pub struct Provider {
    pub issuer: String,
    #[serde(skip)]
    pub client_id: String,
    pub authorization_endpoint: String,
    pub token_endpoint: String,
    pub end_session_endpoint: Option<String>,
    pub(super) userinfo_endpoint: Option<String>,
    pub(super) id_token_signing_alg_values_supported: Option<Vec<String>>,
    pub(super) token_endpoint_auth_methods_supported: Option<Vec<String>>,
    jwks_uri: String,
}

pub(super) struct Metadata {
    pub provider: Provider,
    pub keys: Vec<Jwk>,
    at: DateTime<Utc>,
}

/// The time and the result of a fetch.
type Fetch = (DateTime<Utc>, Result<Arc<Metadata>>);

pub(in crate::account) struct Issuer {
    pub(super) settings: Settings,
    cached: parking_lot::Mutex<Option<Arc<Metadata>>>,
    /// The latest fetch. The lock is held during a fetch, so that only one runs at a time.
    last_fetch: Mutex<Option<Fetch>>,
}

/// Returns the issuer's discovery document, or `None` if this server has no issuer.
#[crate::boxed]
pub async fn provider(app: &App) -> Result<Option<Provider>> {
    let Some(issuer) = &app.accounts().issuer else { return Ok(None) };
    Ok(Some(issuer.metadata(app).await?.provider.clone()))
}

impl Issuer {
    pub(super) fn of(app: &App) -> Result<&Self> {
        let issuer = app.accounts().issuer.as_ref();
        issuer.ok_or_else(|| Error::conflict("This server has no OpenID Connect issuer."))
    }

    pub fn new(settings: Settings) -> Self {
        Self { settings, cached: Default::default(), last_fetch: Mutex::default() }
    }

    pub(super) async fn metadata(&self, app: &App) -> Result<Arc<Metadata>> {
        let cached = self.cached.lock().clone();
        let now = app.clock.now();
        let within = |age| cached.clone().filter(|cached| now - cached.at < age);
        match within(CACHE_LIFETIME) {
            Some(fresh) => Ok(fresh),
            None => {
                self.refetch(app).await.or_else(|error| within(STALE_CACHE_LIFETIME).ok_or(error))
            }
        }
    }

    /// Fetches from the issuer, or returns the result of the previous fetch if that was very
    /// recent.
    pub(super) async fn refetch(&self, app: &App) -> Result<Arc<Metadata>> {
        let mut last_fetch = self.last_fetch.lock().await;
        if let Some((_, outcome)) =
            last_fetch.as_ref().filter(|(at, _)| app.clock.now() - *at < MIN_FETCH_INTERVAL)
        {
            return outcome.clone();
        }
        // If the request is dropped during the fetch, this error stays as the result. Otherwise a
        // client could cause more fetches by disconnecting.
        *last_fetch =
            Some((app.clock.now(), Err(Error::unavailable("the issuer has yet to answer"))));
        let outcome = self.fetch(app).await.map(Arc::new).map_err(|error| {
            tracing::warn!(%error, "could not read the OpenID Connect issuer");
            Error::unavailable(error)
        });
        if let Ok(metadata) = &outcome {
            *self.cached.lock() = Some(metadata.clone());
        }
        *last_fetch = Some((app.clock.now(), outcome.clone()));
        outcome
    }

    async fn fetch(&self, app: &App) -> Result<Metadata> {
        #[derive(Deserialize)]
        struct KeySet {
            keys: Vec<serde_json::Value>,
        }

        let base = self.settings.issuer.as_str().trim_end_matches('/');
        let mut provider: Provider =
            self.read(&format!("{base}/.well-known/openid-configuration"), Vec::new()).await?;
        if provider.issuer.trim_end_matches('/') != base {
            return Err(Error::internal(format!("it calls itself {:?}", provider.issuer)));
        }
        provider.client_id = self.settings.client_id.clone();
        let KeySet { keys } = self.read(&provider.jwks_uri, Vec::new()).await?;
        // Keys that can't be parsed are skipped, so that the others can still be used.
        let keys = keys.into_iter().filter_map(|key| serde_json::from_value(key).ok()).collect();
        Ok(Metadata { provider, keys, at: app.clock.now() })
    }

    pub(super) async fn read<T: DeserializeOwned>(
        &self,
        url: &str,
        headers: Vec<(&'static str, String)>,
    ) -> Result<T> {
        match self.call(url, headers, None).await? {
            (200, body) => Ok(serde_json::from_slice(&body)?),
            (status, _) => Err(Error::internal(format!("{url} answered {status}"))),
        }
    }

    pub(super) async fn call(
        &self,
        url: &str,
        headers: Vec<(&'static str, String)>,
        form: Option<String>,
    ) -> Result<(u16, Vec<u8>)> {
        let url: Url = url.parse().map_err(Error::internal)?;
        if !["https", self.settings.issuer.scheme()].contains(&url.scheme()) {
            return Err(Error::internal(format!("{url} is not https")));
        }
        self.settings.fetcher.fetch(IssuerRequest { url, headers, form }).await
    }
}
