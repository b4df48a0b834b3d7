//! The secret of an API key, which is a prefix followed by a JSON Web Token.

use chrono::DateTime;
use serde::{Deserialize, Serialize};

use crate::account::token;
use crate::id::{ApiKeyId, PlayerId};
use crate::platform::caller::{ApiKey, Target};
use crate::{App, Result, Session};

/// Distinguishes an API key from a token, for people and for scanners of leaked secrets.
pub(in crate::account) const PREFIX: &str = "podium_key_";
/// The end of the year 9999.
const NEVER: i64 = 253_402_300_799;

/// The payload lacks fields that a token's payload requires, so an API key can't pass for a token.
#[derive(Serialize, Deserialize)]
struct Payload {
    key: ApiKeyId,
    owner: PlayerId,
    target: Option<Target>,
    exp: i64,
}

/// Checks that an API key is genuine and still works. `signed` is the secret without its prefix.
pub(in crate::account) fn recognise(app: &App, signed: &str) -> Result<ApiKey> {
    let Payload { key, owner, target, exp } = app.accounts().keys.verify(signed)?;
    let owner = Session {
        id: key.0,
        generation: None,
        proof: None,
        player: owner,
        name: String::new(),
        is_guest: false,
        expires_at: DateTime::from_timestamp(exp, 0).ok_or(token::INVALID)?,
    };
    owner.check(app)?;
    Ok(ApiKey { owner, target })
}

pub(super) fn issue(
    app: &App,
    key: ApiKeyId,
    owner: PlayerId,
    target: Option<Target>,
) -> Result<String> {
    let payload = Payload { key, owner, target, exp: NEVER };
    Ok(format!("{PREFIX}{}", app.accounts().keys.sign(&payload)?))
}
