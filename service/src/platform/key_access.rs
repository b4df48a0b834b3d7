//! The rules for what an API key may do.
//!
//! A caller with an API key has no session and no player, so every use case treats them as a
//! visitor, and anything that needs a player refuses them. A use case accepts API keys by calling
//! [`Caller::viewer_of`] or [`Caller::staff_of`], which return the key's owner as a caller. The use
//! case then checks the rights that the owner has now.

use std::borrow::Cow;

use super::caller::{ApiKey, Caller, Session, Target};
use crate::id::ClubId;
use crate::{Error, Result};

const REFUSED: Error = Error::Forbidden("An API key can't do that. Use a player's token.");

impl ApiKey {
    fn reports_for(&self, target: Target, club: Option<ClubId>) -> bool {
        self.target.is_some_and(|own| own == target || Some(own) == club.map(Target::Club))
    }
}

impl Caller {
    /// The session of the caller's token or API key. Use it only to check that the credential still
    /// works, and to count requests.
    pub(crate) fn credential(&self) -> Option<&Session> {
        self.session.as_ref().or(self.key.as_ref().map(|key| &key.owner))
    }

    /// Fails if the caller has neither a token nor an API key.
    pub fn require_known(&self) -> Result<()> {
        if self.key.is_some() { Ok(()) } else { self.signed_in().map(drop) }
    }

    pub fn require_no_key(&self) -> Result<()> {
        if self.key.is_some() { Err(REFUSED) } else { Ok(()) }
    }

    /// Fails if the caller has an API key that only reads.
    pub fn require_writer(&self) -> Result<()> {
        match &self.key {
            Some(ApiKey { target: None, .. }) => Err(Error::Forbidden("This API key only reads.")),
            _ => Ok(()),
        }
    }

    /// The caller's own session, or the session of a report key's owner. It says who is acting, and
    /// permission must still be checked through [`Self::staff_of`].
    pub(crate) fn reporter(&self) -> Result<&Session> {
        self.require_writer()?;
        self.key.as_ref().map_or_else(|| self.signed_in(), |key| Ok(&key.owner))
    }

    /// Returns the caller whose rights decide whether `target`, which is in `club`, is visible. A
    /// read key sees everything that its owner sees. A report key has its owner's view only of what
    /// it reports for.
    pub(crate) fn viewer_of(&self, target: Target, club: Option<ClubId>) -> Cow<'_, Self> {
        self.as_owner_if(|key| key.target.is_none() || key.reports_for(target, club))
    }

    /// Returns the caller whose rights decide whether they may run the matches or the floor of
    /// `target`. For an API key that reports for `target`, that is the key's owner.
    pub(crate) fn staff_of(&self, target: Target, club: Option<ClubId>) -> Cow<'_, Self> {
        self.as_owner_if(|key| key.reports_for(target, club))
    }

    /// Returns the owner of an API key of any kind, or else the caller unchanged. A club's league
    /// table uses this, because every key sees the table as its owner does.
    pub(crate) fn as_owner(&self) -> Cow<'_, Self> {
        self.as_owner_if(|_| true)
    }

    fn as_owner_if(&self, holds: impl FnOnce(&ApiKey) -> bool) -> Cow<'_, Self> {
        match &self.key {
            Some(key) if holds(key) => {
                Cow::Owned(Self { session: Some(key.owner.clone()), key: None, ..*self })
            }
            _ => Cow::Borrowed(self),
        }
    }
}
