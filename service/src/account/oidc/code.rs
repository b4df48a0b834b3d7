//! Exchanges an authorization code for the issuer's tokens. The server does this because the
//! exchange may need the client's secret.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use url::Url;
use url::form_urlencoded::{Serializer, byte_serialize};

use super::{Issuer, Settings};
use crate::{App, Error, Result};

/// The issuer's tokens. Any refresh token is left out, because Podium has no use for one.
#[derive(Debug, Deserialize)]
pub struct Tokens {
    pub id_token: String,
    pub access_token: Option<String>,
}

#[derive(Deserialize)]
struct Refusal {
    error: String,
    error_description: Option<String>,
}

#[crate::boxed]
pub async fn exchange_code(
    app: &App,
    code: &str,
    verifier: &str,
    redirect_uri: &str,
) -> Result<Tokens> {
    let issuer = Issuer::of(app)?;
    let redirect =
        Url::parse(redirect_uri).map_err(|_| Error::invalid("redirectUri", "must be a URL"))?;
    let provider = &issuer.metadata(app).await?.provider;
    let Settings { client_id, client_secret, .. } = &issuer.settings;
    let mut form = vec![
        ("grant_type", "authorization_code"),
        ("code", code),
        ("code_verifier", verifier),
        ("redirect_uri", redirect_uri),
    ];
    // Basic authentication is the default of an issuer that lists no methods.
    let methods = provider.token_endpoint_auth_methods_supported.as_ref();
    let takes_basic = methods.is_none_or(|all| all.iter().any(|it| it == "client_secret_basic"));
    let mut headers = Vec::new();
    match client_secret {
        Some(secret) if takes_basic => {
            let [id, secret] =
                [client_id, secret].map(|it| byte_serialize(it.as_bytes()).collect::<String>());
            headers.push((
                "authorization",
                format!("Basic {}", BASE64_STANDARD.encode(format!("{id}:{secret}"))),
            ));
        }
        Some(secret) => form.extend([("client_id", &**client_id), ("client_secret", secret)]),
        None => {
            form.push(("client_id", client_id));
            // Microsoft accepts a browser client's code only in a request that has an `Origin`
            // header.
            headers.push(("origin", redirect.origin().ascii_serialization()));
        }
    }
    let form = Serializer::new(String::new()).extend_pairs(form).finish();
    let (status, body) = issuer.call(&provider.token_endpoint, headers, Some(form)).await?;
    match (status, serde_json::from_slice(&body), serde_json::from_slice(&body)) {
        (200, Ok(tokens), _) => Ok(tokens),
        (..500, _, Ok(Refusal { error, error_description: description })) => {
            tracing::warn!(error, description, "the OpenID Connect issuer refused a code");
            Err(Error::NotIdentified(format!("The issuer refused the sign-in: {error:.60}.")))
        }
        _ => Err(Error::unavailable(format!("the issuer answered {status} with no ID token"))),
    }
}
