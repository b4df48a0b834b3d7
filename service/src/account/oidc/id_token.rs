//! Checking an ID token.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use jsonwebtoken::jwk::{Jwk, PublicKeyUse};
use jsonwebtoken::{Algorithm, AlgorithmFamily, DecodingKey, Header, Validation};
use serde::Deserialize;
use serde_json::Value;

use super::Issuer;
use super::issuer::Metadata;
use crate::platform::text;
use crate::{App, Error, Result};

const MAX_SUBJECT: usize = 255;
/// The seconds by which the issuer's clock may be ahead.
const MAX_CLOCK_SKEW_SECONDS: f64 = 60.0;
const FORGED: Error = Error::Unauthenticated("This ID token was not signed by the issuer.");
const NOT_OURS: Error =
    Error::Unauthenticated("This is not an ID token from this server's issuer for its client.");

#[derive(Deserialize)]
pub(super) struct Payload {
    pub iss: String,
    pub sub: String,
    aud: Value,
    exp: f64,
    nbf: Option<f64>,
    azp: Option<String>,
    nonce: Option<String>,
    /// Only a logout token has this field.
    events: Option<Value>,
    /// Keycloak's `typ` and Cognito's `token_use` say what a token is for.
    typ: Option<String>,
    token_use: Option<String>,
    #[serde(flatten)]
    pub names: Names,
}

/// What an ID token or UserInfo calls a person.
#[derive(Deserialize)]
pub(super) struct Names {
    name: Option<String>,
    nickname: Option<String>,
    given_name: Option<String>,
    preferred_username: Option<String>,
}

impl Names {
    /// Returns the first name that can be shown. Names are public, so e-mail addresses are skipped.
    pub fn display_name(&self) -> Option<String> {
        let names = [&self.name, &self.preferred_username, &self.nickname, &self.given_name];
        let mut names = names.into_iter().flatten().filter(|name| !name.contains('@'));
        names.find_map(|name| text::name("name", name).ok())
    }
}

impl Payload {
    /// Whether this is the payload of an ID token for `client`. An issuer signs other kinds of
    /// token with the same keys, and they may have the same audience.
    fn is_id_token(&self, header: &Header, client: &str) -> bool {
        let media_type = header.typ.as_deref().unwrap_or_default().to_lowercase();
        let is_of_another_type = media_type.ends_with("+jwt")
            && !media_type.ends_with("id_token+jwt")
            || self.events.is_some()
            || matches!(self.typ.as_deref(), Some("Bearer" | "DPoP" | "Refresh" | "Offline"))
            || self.token_use.as_deref().is_some_and(|it| it != "id");
        let has_one_audience = self.aud.as_array().is_none_or(|all| all.len() == 1);
        !is_of_another_type && self.azp.as_ref().map_or(has_one_audience, |party| party == client)
    }
}

/// Returns the token's header. Fails if Podium can't check the token's algorithm, or if the issuer
/// doesn't list that algorithm.
fn header(token: &str, metadata: &Metadata) -> Result<Header> {
    let json = BASE64_URL_SAFE_NO_PAD.decode(token.split('.').next().unwrap_or_default());
    let json: Value = serde_json::from_slice(&json.map_err(|_| FORGED)?).map_err(|_| FORGED)?;
    let name = json["alg"].as_str().ok_or(FORGED)?;
    let listed = metadata.provider.id_token_signing_alg_values_supported.as_ref();
    let problem = if !name.parse::<Algorithm>().is_ok_and(|it| it.family() != AlgorithmFamily::Hmac)
    {
        "Podium can't check. Have the issuer use RS256, PS256, ES256, ES384 or EdDSA"
    } else if listed.is_some_and(|all| !all.iter().any(|it| it == name)) {
        "the issuer doesn't list"
    } else {
        return jsonwebtoken::decode_header(token).map_err(|_| FORGED);
    };
    Err(Error::NotIdentified(format!("This ID token is signed with {name:.20}, which {problem}.")))
}

pub(super) async fn verify(app: &App, token: &str, nonce: Option<&str>) -> Result<Payload> {
    let issuer = Issuer::of(app)?;
    let mut metadata = issuer.metadata(app).await?;
    let header = match header(token, &metadata) {
        Ok(header) => header,
        // The issuer may have added an algorithm since its discovery document was fetched.
        Err(refusal) => header(token, &*issuer.refetch(app).await.map_err(|_| refusal)?)?,
    };
    let mut payload = decode(&metadata, &header, token);
    if payload.is_none() {
        metadata = issuer.refetch(app).await?;
        payload = decode(&metadata, &header, token);
    }
    let payload = payload.ok_or(FORGED)??;

    let now = app.clock.now().timestamp() as f64;
    if !payload.is_id_token(&header, &metadata.provider.client_id)
        || !(1..=MAX_SUBJECT).contains(&payload.sub.len())
        || payload.sub.contains('\0')
    {
        Err(NOT_OURS)
    } else if now >= payload.exp
        || payload.nbf.is_some_and(|start| now + MAX_CLOCK_SKEW_SECONDS < start)
    {
        Err(Error::Unauthenticated("This ID token has expired, or is not valid yet."))
    } else if nonce.is_some() && nonce != payload.nonce.as_deref() {
        Err(Error::Unauthenticated("This ID token has another nonce."))
    } else {
        Ok(payload)
    }
}

/// Returns the token's payload, or `None` if none of the published keys signed the token.
fn decode(metadata: &Metadata, header: &Header, token: &str) -> Option<Result<Payload>> {
    use jsonwebtoken::errors::ErrorKind::*;

    let mut validation = Validation::new(header.alg);
    // `verify` checks the expiry itself, by the app's clock.
    validation.validate_exp = false;
    validation.set_required_spec_claims(&["iss", "aud", "sub", "exp"]);
    validation.set_issuer(&[&metadata.provider.issuer]);
    validation.set_audience(&[&metadata.provider.client_id]);
    metadata.keys.iter().filter(|key| key_matches(key, header)).find_map(|key| {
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

fn key_matches(key: &Jwk, header: &Header) -> bool {
    let key = &key.common;
    (header.kid.is_none() || header.kid == key.key_id)
        && key.public_key_use.as_ref().is_none_or(|it| *it == PublicKeyUse::Signature)
        && key.key_algorithm.is_none_or(|it| it.to_string().parse().ok() == Some(header.alg))
}
