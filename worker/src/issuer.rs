//! Reads an OpenID Connect issuer's documents. The operator named the issuer, so unlike a webhook it
//! may have a private address.

use std::time::Duration;

use futures_util::future::BoxFuture;
use podium_service::account::oidc::Fetcher;
use podium_service::{Error, Result};
use reqwest::{Client, Url, redirect};

use crate::courier::TLS;

const TIMEOUT: Duration = Duration::from_secs(3);
const MAX_BODY: usize = 1 << 20;

#[derive(Debug)]
pub struct IssuerClient;

impl Fetcher for IssuerClient {
    fn get<'a>(&'a self, url: &'a Url) -> BoxFuture<'a, Result<Vec<u8>>> {
        Box::pin(async move { read(url).await.map_err(Error::internal) })
    }
}

async fn read(url: &Url) -> Result<Vec<u8>, Box<dyn std::error::Error + Send + Sync>> {
    let client = Client::builder()
        .tls_backend_preconfigured(TLS.clone()?)
        .redirect(redirect::Policy::none())
        .no_proxy()
        .timeout(TIMEOUT)
        .user_agent(concat!("Podium/", env!("CARGO_PKG_VERSION")))
        .build()?;
    let (mut response, mut body) = (client.get(url.clone()).send().await?, Vec::new());
    if !response.status().is_success() {
        return Err(format!("{url} answered {}", response.status()).into());
    }
    while let Some(chunk) = response.chunk().await? {
        body.extend(chunk);
        if body.len() > MAX_BODY {
            return Err(format!("{url} is too long").into());
        }
    }
    Ok(body)
}
