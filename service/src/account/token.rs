//! Bearer tokens: JSON Web Tokens signed with HS256.

use std::sync::Arc;

use chrono::{DateTime, TimeDelta};
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use podium_entity::player;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::credential::Proof;
use crate::platform::lru::Lru;
use crate::{App, Error, Result, Session};

pub(super) const LIFETIME: TimeDelta = TimeDelta::days(90);

pub(super) const REVOKED: Error =
    Error::Unauthenticated("This token was signed out or revoked. Get a new one.");
pub(super) const EXPIRED: Error = Error::Unauthenticated("This token has expired. Sign in again.");
pub(super) const INVALID: Error =
    Error::Unauthenticated("This token is not valid here. Sign in again.");
pub(super) const BANNED: Error = Error::Unauthenticated("This player is banned from this server.");

#[derive(Serialize, Deserialize)]
struct Payload {
    sub: String,
    name: String,
    guest: bool,
    sid: Uuid,
    generation: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: Option<Proof>,
    iat: i64,
    exp: i64,
}

pub(super) struct Keys {
    secret: Vec<u8>,
    validation: Validation,
    /// What the tokens that were last found to be genuine say. It holds nothing about revocation.
    genuine: Lru<String, Session, 4096>,
}

impl Keys {
    pub fn new(secret: &str) -> Self {
        let mut validation = Validation::new(Algorithm::HS256);
        // `recognise` checks the expiry itself, by the app's clock.
        validation.validate_exp = false;
        Self { secret: secret.into(), validation, genuine: Lru::default() }
    }

    pub fn sign(&self, payload: &impl Serialize) -> Result<String> {
        let key = EncodingKey::from_secret(&self.secret);
        key.and_then(|key| jsonwebtoken::encode(&Header::default(), payload, &key))
            .map_err(Error::internal)
    }

    pub fn verify<C: DeserializeOwned>(&self, token: &str) -> Result<C> {
        let key = DecodingKey::from_secret(&self.secret).map_err(Error::internal)?;
        Ok(jsonwebtoken::decode(token, &key, &self.validation).map_err(|_| INVALID)?.claims)
    }
}

pub(super) fn issue(
    app: &App,
    player: &player::Model,
    session_id: Uuid,
    proof: Option<Proof>,
) -> Result<(String, Session)> {
    if player.banned_at.is_some() {
        return Err(Error::Forbidden("This player is banned from this server."));
    }
    let now = app.clock.now();
    let payload = Payload {
        sub: player.id.to_string(),
        name: player.name.clone(),
        guest: player.is_guest,
        sid: session_id,
        generation: player.token_generation,
        proof,
        iat: now.timestamp(),
        exp: (now + LIFETIME).timestamp(),
    };
    Ok((app.accounts().keys.sign(&payload)?, session(&payload).ok_or(INVALID)?))
}

/// The session of a token that is genuine, and neither expired nor revoked.
pub fn recognise(app: &App, token: &str) -> Result<Session> {
    let keys = &app.accounts().keys;
    let verify = || session(&keys.verify(token)?).ok_or(INVALID);
    let session =
        keys.genuine.0.try_get_with_by_ref(token, verify).map_err(Arc::unwrap_or_clone)?;
    session.check(app)?;
    Ok(session)
}

fn session(payload: &Payload) -> Option<Session> {
    Some(Session {
        id: payload.sid,
        generation: Some(payload.generation),
        proof: payload.proof,
        name: payload.name.clone(),
        is_guest: payload.guest,
        player: payload.sub.parse().ok()?,
        expires_at: DateTime::from_timestamp(payload.exp, 0)?,
    })
}
