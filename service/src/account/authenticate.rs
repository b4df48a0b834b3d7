//! Recognises the caller from a bearer token, and tells when that token stops working.

use super::{key, token};
use crate::{App, Caller, Error, Result};

impl Caller {
    /// Sets the caller's session or key from a bearer token, which is a player's token or an API
    /// key.
    pub fn authenticate(&mut self, app: &App, bearer: &str) -> Result<()> {
        match bearer.strip_prefix(key::PREFIX) {
            Some(signed) => self.key = Some(key::recognise(app, signed)?),
            None => self.session = Some(token::recognise(app, bearer)?),
        }
        Ok(())
    }

    /// Fails if the caller's token or API key has stopped working.
    pub fn check(&self, app: &App) -> Result<()> {
        self.credential().map_or(Ok(()), |it| it.check(app))
    }

    /// Waits until the caller's token or API key stops working, and returns the reason. For a
    /// caller who has neither, it never returns.
    #[crate::boxed]
    pub async fn ended(&self, app: &App) -> Error {
        match self.credential() {
            Some(credential) => credential.ended(app).await,
            None => std::future::pending().await,
        }
    }
}
