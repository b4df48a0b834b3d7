//! Slows down anyone who guesses passwords or legacy keys, without locking other people out.
//!
//! Failures are limited for each pair of an address and an account, so a guesser uses up only their
//! own attempts. When an address or an account has had too many failures in all, each attempt
//! counts for more. That slows a guesser who spreads their guesses, and still lets everyone try.

use std::net::IpAddr;

use crate::platform::rate::{self, Key, Limit};
use crate::{App, Result};

/// The attempts that a pair is left with when its address or its account has had too many failures.
const FEWEST_ATTEMPTS: usize = 4;

/// An attempt to sign in. It is counted as a failure before it is checked, so guessing in parallel
/// gains nothing.
pub(super) struct Attempt(Vec<(Key, usize)>);

impl Attempt {
    /// `username_key` is `None` for a legacy key, which names no account.
    #[crate::boxed]
    pub async fn begin(app: &App, address: IpAddr, username_key: Option<&str>) -> Result<Self> {
        let address = Key::from(address);
        let account = username_key.map(|it| Key::Username(it.into()));
        let pair = Key::Pair(Box::new((address.clone(), account.clone())));
        let mut counted = Vec::new();
        let mut weight = 1;
        for total in account.into_iter().chain([address]) {
            match rate::take(app, Limit::FailedSignIns, total.clone(), 1).await {
                Ok(()) => counted.push((total, 1)),
                Err(_) => weight = rate::limit(app, Limit::FailedSignIns) / FEWEST_ATTEMPTS,
            }
        }
        let weight = weight.max(1);
        rate::take(app, Limit::FailedSignIns, pair.clone(), weight).await?;
        counted.push((pair, weight));
        Ok(Self(counted))
    }

    #[crate::boxed]
    pub async fn succeeded(self, app: &App) {
        for (key, count) in self.0 {
            rate::give_back(app, Limit::FailedSignIns, &key, count).await;
        }
    }
}
