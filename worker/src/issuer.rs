//! Makes requests to an OpenID Connect issuer. The operator named the issuer, so unlike a webhook
//! it may have a private address.

use std::time::Duration;

use futures_util::future::BoxFuture;
use podium_service::account::oidc::{Fetcher, IssuerRequest};
use podium_service::{Error, Result};
use reqwest::{Client, redirect};

use crate::http_sender::TLS;

const TIMEOUT: Duration = Duration::from_secs(3);
/// The timeout for exchanging an authorisation code for tokens. It is longer because a code can be
/// used only once, so the request can't be retried.
const CODE_EXCHANGE_TIMEOUT: Duration = Duration::from_secs(8);
const MAX_BODY: usize = 1 << 20;

#[derive(Debug)]
pub struct IssuerClient;

impl Fetcher for IssuerClient {
    fn fetch(&self, call: IssuerRequest) -> BoxFuture<'_, Result<(u16, Vec<u8>)>> {
        Box::pin(async move { send(call).await.map_err(|error| Error::Unavailable(error.into())) })
    }
}

async fn send(
    IssuerRequest { url, headers, form }: IssuerRequest,
) -> Result<(u16, Vec<u8>), Box<dyn std::error::Error + Send + Sync>> {
    let client = Client::builder()
        .tls_backend_preconfigured(TLS.clone()?)
        .redirect(redirect::Policy::none())
        .no_proxy()
        .timeout(TIMEOUT)
        .user_agent(concat!("Podium/", env!("CARGO_PKG_VERSION")))
        .build()?;
    let request = match form {
        Some(form) => client
            .post(url.clone())
            .timeout(CODE_EXCHANGE_TIMEOUT)
            .header("content-type", "application/x-www-form-urlencoded")
            .body(form),
        None => client.get(url.clone()),
    };
    let request =
        headers.into_iter().fold(request, |request, (name, value)| request.header(name, value));
    let mut response = request.header("accept", "application/json").send().await?;
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        body.extend(chunk);
        if body.len() > MAX_BODY {
            return Err(format!("{url} is too long").into());
        }
    }
    Ok((response.status().as_u16(), body))
}
