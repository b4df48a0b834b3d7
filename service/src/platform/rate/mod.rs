//! Rate limits and daily quotas. Each process counts them in memory. A cluster also counts them in
//! Redis, and while Redis is down each node still enforces its own count.

mod shared;
mod window;

use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;

use chrono::TimeDelta;

pub use self::window::Window;
use crate::Caller;
use crate::id::{GameId, PlayerId};
use crate::{App, Result};

/// A caller has this many points of light work for each request that they may make.
const LIGHT_POINTS_PER_REQUEST: NonZeroU32 = NonZeroU32::new(100).unwrap();

#[derive(Debug, Clone, Copy)]
pub struct Rates {
    pub requests_per_minute: NonZeroU32,
    pub failed_sign_ins_per_minute: NonZeroU32,
    pub new_players_per_day: NonZeroU32,
    pub tournaments_per_day: NonZeroU32,
    pub typed_names_per_day: NonZeroU32,
    pub directory_entries_per_day: NonZeroU32,
    pub hands_per_day: NonZeroU32,
    pub comments_per_day: NonZeroU32,
    pub videos_per_day: NonZeroU32,
    pub chat_messages_per_minute: NonZeroU32,
}

/// What is counted.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Limit {
    Requests,
    LightWork,
    FailedSignIns,
    NewPlayers,
    Tournaments,
    TypedNames,
    DirectoryEntries,
    Hands,
    Comments,
    Videos,
    ChatMessages,
}

/// Whose use is counted.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Key {
    Address(IpAddr),
    Player(PlayerId),
    /// All of a player's API keys. They are counted separately from the player's tokens, so that a
    /// busy bot can't lock its owner out.
    KeysOf(PlayerId),
    Game(GameId),
    Username(String),
    /// An address, and the user name that it tries to sign in with.
    Pair(Box<(Key, Option<Key>)>),
}

impl From<IpAddr> for Key {
    /// One IPv6 customer has a whole /64, so that counts as one address.
    fn from(address: IpAddr) -> Self {
        Self::Address(match address.to_canonical() {
            IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() & !u128::from(u64::MAX)).into(),
            v4 => v4,
        })
    }
}

impl From<&Caller> for Key {
    fn from(caller: &Caller) -> Self {
        match caller.credential() {
            Some(owner) if caller.key.is_some() => Self::KeysOf(owner.player),
            Some(session) => Self::Player(session.player),
            None => caller.address.into(),
        }
    }
}

/// Counts `count` requests against the caller's player, or their address if they have no token or
/// key.
#[crate::boxed]
pub async fn count_requests(app: &App, caller: &Caller, count: usize) -> Result<()> {
    take(app, Limit::Requests, caller.into(), count).await
}

/// Counts mutations as requests. A visitor's are counted apart from the other requests of their
/// address, so that a room full of readers can't keep anyone from signing in.
#[crate::boxed]
pub async fn count_mutations(app: &App, caller: &Caller, count: usize) -> Result<()> {
    let key = match caller.into() {
        address @ Key::Address(_) => Key::Pair(Box::new((address, None))),
        key => key,
    };
    take(app, Limit::Requests, key, count).await
}

/// Counts work that takes far less than an ordinary request, such as a shared read.
#[crate::boxed]
pub async fn count_light_work(app: &App, caller: &Caller, points: usize) -> Result<()> {
    if points == 0 { Ok(()) } else { take(app, Limit::LightWork, caller.into(), points).await }
}

/// Counts `count` uses against a limit. If that would exceed the limit, it counts none and fails.
pub(crate) async fn take(app: &App, limit: Limit, key: Key, count: usize) -> Result<()> {
    let Some(window) = app.limiter.window(limit) else { return Ok(()) };
    let count = count as u64;
    window.take(key.clone(), count, app.clock.now())?;
    let Some(wait) = shared::add(app, limit, &key, window, count as i64).await else {
        return Ok(());
    };
    window.give_back(&key, count);
    Err(window.refusal(wait))
}

/// The most uses that one key is allowed in a window. It is 0 when limits are off.
pub(crate) fn limit(app: &App, limit: Limit) -> usize {
    app.limiter.window(limit).map_or(0, |window| window.limit as usize)
}

/// Undoes a call of `take`.
pub(crate) async fn give_back(app: &App, limit: Limit, key: &Key, count: usize) {
    if let Some(window) = app.limiter.window(limit) {
        window.give_back(key, count as u64);
        shared::add(app, limit, key, window, -(count as i64)).await;
    }
}

pub(crate) struct Limiter {
    /// One window for each [`Limit`], in the same order. It is `None` when limits are off.
    windows: Option<[Window; 11]>,
}

impl Limiter {
    pub fn new(rates: Option<Rates>) -> Self {
        let minute = TimeDelta::minutes(1);
        let day = TimeDelta::days(1);
        let windows = rates.map(|rates| {
            [
                Window::new(rates.requests_per_minute, minute, "requests a minute"),
                Window::new(
                    rates.requests_per_minute.saturating_mul(LIGHT_POINTS_PER_REQUEST),
                    minute,
                    "points of light work, such as shared reads, a minute",
                ),
                Window::new(rates.failed_sign_ins_per_minute, minute, "failed sign-ins a minute"),
                Window::new(rates.new_players_per_day, day, "new players a day from one address"),
                Window::new(rates.tournaments_per_day, day, "new tournaments and clubs a day"),
                Window::new(rates.typed_names_per_day, day, "typed-in player names a day"),
                Window::new(rates.directory_entries_per_day, day, "new directory entries a day"),
                Window::new(rates.hands_per_day, day, "new hands and collections a day"),
                Window::new(rates.comments_per_day, day, "comments a day"),
                Window::new(rates.videos_per_day, day, "videos a day"),
                Window::new(rates.chat_messages_per_minute, minute, "chat messages a minute"),
            ]
        });
        Self { windows }
    }

    fn window(&self, limit: Limit) -> Option<&Window> {
        Some(&self.windows.as_ref()?[limit as usize])
    }
}
