//! Sends webhooks and pushes over HTTP, but only to addresses that the operator's policy allows.

use std::error::Error as _;
use std::net::SocketAddr;
use std::sync::{Arc, LazyLock};

use chrono::{DateTime, TimeDelta, Utc};
use podium_service::App;
use podium_service::platform::outbound::{HttpSender, Policy, Request, Response, TIMEOUT};
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use reqwest::{Client, redirect};
use rustls::{ClientConfig, RootCertStore};

/// The most characters that are kept of a response's body or an error's message.
const MAX_EXCERPT: usize = 200;
const REFUSED: &str =
    "The address is private, loopback or link-local, and this server doesn't allow it.";

/// The TLS configuration for outgoing requests. The root certificates are built in, so that the
/// machine needs none of its own.
#[expect(
    deprecated,
    reason = "ring is what the database driver uses; the other provider is a large C build"
)]
pub(crate) static TLS: LazyLock<Result<ClientConfig, rustls::Error>> = LazyLock::new(|| {
    let roots = RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() };
    let builder =
        ClientConfig::builder_with_provider(Arc::new(rustls::crypto::ring::default_provider()));
    Ok(builder
        .with_safe_default_protocol_versions()?
        .with_root_certificates(roots)
        .with_no_client_auth())
});

pub(crate) struct HttpClient {
    app: App,
    client: Client,
}

impl HttpClient {
    pub fn new(app: &App) -> podium_service::Result<Self> {
        let client = Client::builder()
            .tls_backend_preconfigured(TLS.clone().map_err(podium_service::Error::internal)?)
            .dns_resolver(FilteringResolver(app.outbound.clone()))
            .redirect(redirect::Policy::none())
            // A proxy would resolve the host name itself, and so bypass the policy.
            .no_proxy()
            .timeout(TIMEOUT)
            .user_agent(concat!("Podium/", env!("CARGO_PKG_VERSION")));
        Ok(Self {
            app: app.clone(),
            client: client.build().map_err(podium_service::Error::internal)?,
        })
    }
}

#[async_trait::async_trait]
impl HttpSender for HttpClient {
    async fn post(&self, request: Request) -> Response {
        // An IP address in the URL never reaches the resolver, so it is checked here.
        if !self.app.outbound.allows_url(&request.url) {
            return Response { problem: Some(REFUSED.to_owned()), ..Response::default() };
        }
        let post = self.client.post(request.url).body(request.body);
        let post =
            request.headers.into_iter().fold(post, |post, (name, value)| post.header(name, value));
        match post.send().await {
            Ok(response) => answer(response, self.app.clock.now()).await,
            Err(error) => Response { problem: Some(explain(&error)), ..Response::default() },
        }
    }
}

/// A DNS resolver that returns only the addresses that the policy allows. The client connects to
/// exactly those addresses, so DNS rebinding can't change the target after the check.
struct FilteringResolver(Policy);

impl Resolve for FilteringResolver {
    fn resolve(&self, name: Name) -> Resolving {
        let policy = self.0.clone();
        Box::pin(async move {
            let found = tokio::net::lookup_host((name.as_str(), 0)).await?;
            let allowed: Vec<SocketAddr> = found.filter(|it| policy.allows(it.ip())).collect();
            if allowed.is_empty() {
                Err(REFUSED.into())
            } else {
                Ok(Box::new(allowed.into_iter()) as Addrs)
            }
        })
    }
}

async fn answer(mut response: reqwest::Response, now: DateTime<Utc>) -> Response {
    let header = |name| Some(response.headers().get(name)?.to_str().ok()?.trim());
    let after_seconds = |text: &str| {
        let milliseconds = text.parse::<f64>().ok()?.clamp(0.0, 1e8) * 1000.0;
        Some(now + TimeDelta::milliseconds(milliseconds.ceil() as i64))
    };
    let retry_after = header("retry-after").and_then(|text| {
        after_seconds(text).or(httpdate::parse_http_date(text).ok().map(Into::into))
    });
    let exhausted_until = header("x-ratelimit-reset-after")
        .filter(|_| header("x-ratelimit-remaining") == Some("0"))
        .and_then(after_seconds);
    let status = response.status();
    let start = if status.is_success() { None } else { response.chunk().await.ok().flatten() };
    let reason =
        start.map(|bytes| String::from_utf8_lossy(&bytes).chars().take(MAX_EXCERPT).collect());
    Response { status: Some(status.as_u16()), problem: None, reason, retry_after, exhausted_until }
}

/// Describes a failed request by its innermost cause, because the outer causes contain the URL.
fn explain(error: &reqwest::Error) -> String {
    if error.is_timeout() {
        return format!("No answer came within {} seconds.", TIMEOUT.as_secs());
    }
    let cause = std::iter::successors(error.source(), |&cause| cause.source()).last();
    cause.map_or("The request failed.".to_owned(), |cause| {
        cause.to_string().chars().take(MAX_EXCERPT).collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_name_gives_only_the_addresses_that_are_allowed() {
        let resolve = async |ranges: &[&str]| {
            let resolver = FilteringResolver(Policy {
                also_allowed: ranges.iter().map(|it| it.parse().unwrap()).collect(),
            });
            let found = resolver.resolve("localhost".parse().unwrap()).await;
            found
                .map(|all| all.map(|it| it.ip().to_string()).collect::<Vec<_>>())
                .map_err(|it| it.to_string())
        };
        assert_eq!(resolve(&[]).await, Err(REFUSED.to_owned()));
        assert!(
            resolve(&["127.0.0.0/8"]).await.unwrap().iter().all(|address| address == "127.0.0.1")
        );
    }
}
