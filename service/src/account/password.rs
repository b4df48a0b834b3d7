//! User names and passwords.

use std::net::IpAddr;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::throttle::Attempt;
use crate::platform::text;
use crate::platform::turns::{Taker, Turns};
use crate::{App, Error, Result};

const MAX_USERNAME: usize = 64;
const MIN_PASSWORD: usize = 8;
const MAX_PASSWORD: usize = 256;

/// Each hash takes a core and 19 MiB, so one runs on each core at most.
pub(super) fn hashing_turns() -> Turns {
    Turns::new(std::thread::available_parallelism().map_or(1, usize::from))
}

pub(super) fn valid_username(username: &str) -> Result<String> {
    let username: String = text::line("username", username, MAX_USERNAME)?.nfc().collect();
    if username.chars().all(|c| c.is_alphanumeric() || is_combining_mark(c) || "._-@+".contains(c))
    {
        Ok(username)
    } else {
        Err(Error::invalid("username", "must have only letters, digits and . _ - @ +"))
    }
}

/// The form in which user names are compared.
pub(super) fn username_key(username: &str) -> String {
    let readable = username
        .trim()
        .chars()
        .take(2 * MAX_USERNAME)
        .map(|c| if c.is_control() { ' ' } else { c });
    text::caseless(&readable.collect::<String>())
}

/// Checks a new password, which is the input `field`, and hashes it with Argon2id.
pub(super) async fn hash(app: &App, taker: Taker, field: &str, password: &str) -> Result<String> {
    if !(MIN_PASSWORD..=MAX_PASSWORD).contains(&password.chars().count()) {
        return Err(Error::invalid(
            field,
            format!("must be {MIN_PASSWORD} to {MAX_PASSWORD} characters long"),
        ));
    }
    let password = normalised(password);
    let salt = app.random.bytes::<16>();
    let hash = app.accounts().hashing.wait(taker).await?.run(move || {
        Argon2::default()
            .hash_password_with_salt(password.as_bytes(), &salt)
            .map(|hash| hash.to_string())
    });
    hash.await?.map_err(|error| Error::internal(error.to_string()))
}

/// Whether `password` matches the `stored` hash. If there is no stored hash, the check takes just
/// as long, so that its timing doesn't reveal whether an account exists.
pub(crate) async fn verify(
    app: &App,
    address: IpAddr,
    username_key: &str,
    password: &str,
    stored: Option<&str>,
) -> Result<bool> {
    let turn = app.accounts().hashing.wait(address.into()).await?;
    let attempt = Attempt::begin(app, address, Some(username_key)).await?;
    let password = normalised(password);
    let stored = stored.map(str::to_owned);
    let is_right = turn
        .run(move || {
            let argon2 = Argon2::default();
            let Some(hash) = stored.and_then(|stored| PasswordHash::new(&stored).ok()) else {
                let _ = std::hint::black_box(
                    argon2.hash_password_with_salt(password.as_bytes(), &[0; 16]),
                );
                return false;
            };
            argon2.verify_password(password.as_bytes(), &hash).is_ok()
        })
        .await?;
    if is_right {
        attempt.succeeded(app).await;
    }
    Ok(is_right)
}

/// Keyboards encode letters such as é in different ways, and a password should work on all of them.
fn normalised(password: &str) -> String {
    password.nfc().collect()
}
