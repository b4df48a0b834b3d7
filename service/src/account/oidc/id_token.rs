//! Checking an ID token.

use jsonwebtoken::jwk::{Jwk, PublicKeyUse};
use jsonwebtoken::{AlgorithmFamily, DecodingKey, Header, Validation};
use serde::Deserialize;

use super::issuer::Published;
use crate::{App, Error, Result, text};

const MAX_SUBJECT: usize = 255;
/// The seconds by which the issuer's clock may be ahead.
const SKEW: f64 = 60.0;
const FORGED: Error = Error::Unauthenticated("This ID token was not signed by the issuer.");
const NOT_OURS: Error =
    Error::Unauthenticated("This is not an ID token from this server's issuer for its client.");

#[derive(Deserialize)]
pub(super) struct Claims {
    pub iss: String,
    pub sub: String,
    exp: f64,
    nbf: Option<f64>,
    azp: Option<String>,
    nonce: Option<String>,
    name: Option<String>,
    preferred_username: Option<String>,
}

impl Claims {
    /// Names are public, so an e-mail address is not taken for one.
    pub fn display_name(&self) -> String {
        let names = [&self.name, &self.preferred_username].into_iter().flatten();
        let mut names = names.filter(|name| !name.contains('@'));
        names.find_map(|name| text::name("name", name).ok()).unwrap_or_else(|| "Player".into())
    }
}

pub(super) async fn verify(app: &App, token: &str, nonce: Option<&str>) -> Result<Claims> {
    let issuer = app.accounts.issuer.as_ref();
    let issuer =
        issuer.ok_or_else(|| Error::conflict("This server has no OpenID Connect issuer."))?;
    let header = jsonwebtoken::decode_header(token).map_err(|_| FORGED)?;
    if header.alg.family() == AlgorithmFamily::Hmac {
        return Err(FORGED);
    }
    let mut published = issuer.published(app).await?;
    let mut claims = decode(&published, &header, token);
    if claims.is_none() {
        published = issuer.refetch(app).await?;
        claims = decode(&published, &header, token);
    }
    let claims = claims.ok_or(FORGED)??;

    let now = app.clock.now().timestamp() as f64;
    let is_for_another = claims.azp.as_ref().is_some_and(|it| *it != published.provider.client_id);
    if is_for_another || !(1..=MAX_SUBJECT).contains(&claims.sub.len()) || claims.sub.contains('\0')
    {
        Err(NOT_OURS)
    } else if now >= claims.exp || claims.nbf.is_some_and(|start| now + SKEW < start) {
        Err(Error::Unauthenticated("This ID token has expired, or is not valid yet."))
    } else if nonce.is_some() && nonce != claims.nonce.as_deref() {
        Err(Error::Unauthenticated("This ID token has another nonce."))
    } else {
        Ok(claims)
    }
}

/// `None` if none of these keys signed it.
fn decode(published: &Published, header: &Header, token: &str) -> Option<Result<Claims>> {
    use jsonwebtoken::errors::ErrorKind::*;

    let mut validation = Validation::new(header.alg);
    // Times go by the app's clock, in `verify`.
    validation.validate_exp = false;
    validation.set_required_spec_claims(&["iss", "aud", "sub", "exp"]);
    validation.set_issuer(&[&published.provider.issuer]);
    validation.set_audience(&[&published.provider.client_id]);
    published.keys.iter().filter(|key| fits(key, header)).find_map(|key| {
        let key =
            DecodingKey::from_jwk(key).ok().filter(|it| it.family() == header.alg.family())?;
        match jsonwebtoken::decode(token, &key, &validation) {
            Ok(token) => Some(Ok(token.claims)),
            Err(error) => {
                let is_signed = matches!(
                    error.kind(),
                    InvalidIssuer | InvalidAudience | MissingRequiredClaim(_) | Json(_)
                );
                is_signed.then_some(Err(NOT_OURS))
            }
        }
    })
}

fn fits(key: &Jwk, header: &Header) -> bool {
    let key = &key.common;
    (header.kid.is_none() || header.kid == key.key_id)
        && key.public_key_use.as_ref().is_none_or(|it| *it == PublicKeyUse::Signature)
        && key.key_algorithm.is_none_or(|it| it.to_string().parse().ok() == Some(header.alg))
}
