//! All that a key may do.
//!
//! A caller with a key has no session and no player, so every use case takes them for a visitor, and
//! whatever needs a player refuses them. A use case lets keys in by asking for [`Caller::seeing`] or
//! [`Caller::running`], which give the owner. It then checks the owner's rights as they are now.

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
    /// Their token or key, for telling whether it still works and for counting its use.
    pub(crate) fn credential(&self) -> Option<&Session> {
        self.session.as_ref().or(self.key.as_ref().map(|key| &key.owner))
    }

    /// Fails without a token or a key.
    pub fn require_known(&self) -> Result<()> {
        if self.key.is_some() { Ok(()) } else { self.signed_in().map(drop) }
    }

    pub fn require_no_key(&self) -> Result<()> {
        if self.key.is_some() { Err(REFUSED) } else { Ok(()) }
    }

    /// Fails for a read key.
    pub fn require_writer(&self) -> Result<()> {
        match &self.key {
            Some(ApiKey { target: None, .. }) => Err(Error::Forbidden("This API key only reads.")),
            _ => Ok(()),
        }
    }

    /// Their own session, or that of a report key's owner. It grants nothing without [`Self::running`].
    pub(crate) fn reporter(&self) -> Result<&Session> {
        self.require_writer()?;
        self.key.as_ref().map_or_else(|| self.signed_in(), |key| Ok(&key.owner))
    }

    /// Whom to ask about in deciding whether `target`, which is in `club`, is hidden. A read key finds
    /// what its owner does, and a report key only what it reports for.
    pub(crate) fn seeing(&self, target: Target, club: Option<ClubId>) -> Cow<'_, Self> {
        self.as_owner_if(|key| key.target.is_none() || key.reports_for(target, club))
    }

    /// Whom to ask about in deciding who may run the matches or the floor of `target`.
    pub(crate) fn running(&self, target: Target, club: Option<ClubId>) -> Cow<'_, Self> {
        self.as_owner_if(|key| key.reports_for(target, club))
    }

    /// Whom to ask about for what any key sees as its owner does, which is a club's league table.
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
