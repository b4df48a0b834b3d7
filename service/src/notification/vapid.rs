//! How this server identifies itself to push services (VAPID, RFC 8292).

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use p256::SecretKey;
use p256::ecdsa::signature::Signer;
use p256::ecdsa::{Signature, SigningKey};
use serde_json::json;

use crate::platform::secret;
use crate::{App, Error, Result};

/// How often the token is renewed. Apple asks for at most once an hour, and no push service accepts
/// a token that lasts for more than a day.
const RENEW_SECONDS: i64 = 11 * 3600;
/// How long a token stays valid after it has been renewed.
const GRACE_SECONDS: i64 = 3600;

/// The `applicationServerKey` that a browser subscribes with.
#[crate::boxed]
pub async fn public_key(app: &App) -> Result<String> {
    Ok(BASE64.encode(key(app).await?.public_key().to_sec1_bytes()))
}

/// The server's VAPID key. It is stored in the database, because every subscription is tied to it.
async fn key(app: &App) -> Result<&SecretKey> {
    let load = async || {
        let bytes =
            BASE64.decode(secret::stored(app, "vapid_key").await?).map_err(Error::internal)?;
        SecretKey::from_slice(&bytes).map_err(Error::internal)
    };
    app.notifications().vapid_key.get_or_try_init(load).await
}

/// The contact that a push service can report problems to.
pub(super) fn contact(app: &App) -> &str {
    app.notifications().push_contact.as_deref().unwrap_or(app.public_url.as_str())
}

/// The `Authorization` header for an endpoint's push service. Signatures are deterministic (RFC
/// 6979), so every node produces the same token until it is renewed, and nothing has to be cached.
pub(super) async fn authorization(app: &App, endpoint: &str) -> Result<String> {
    let service =
        url::Url::parse(endpoint).map_err(Error::internal)?.origin().ascii_serialization();
    let renewal = (app.clock.now().timestamp() / RENEW_SECONDS + 1) * RENEW_SECONDS;
    let payload = json!({ "aud": service, "exp": renewal + GRACE_SECONDS, "sub": contact(app) });
    let header = BASE64.encode(r#"{"typ":"JWT","alg":"ES256"}"#);
    let signed = format!("{header}.{}", BASE64.encode(payload.to_string()));
    let signature: Signature = SigningKey::from(key(app).await?).sign(signed.as_bytes());
    let signature = BASE64.encode(signature.to_bytes());
    Ok(format!("vapid t={signed}.{signature}, k={}", public_key(app).await?))
}
