//! A hand's link, and what it shows.

use std::sync::Arc;

use podium_holdem::Visibility;
use uuid::Uuid;

use super::{Edit, Hand, Key, video};
use crate::{App, Caller, Result};

/// Gives the hand a link unless it has one. `choose` sets what the link shows, in the same commit.
pub async fn share(
    app: &App,
    caller: &Caller,
    key: Key,
    choose: impl FnOnce(Visibility) -> Visibility,
) -> Result<Arc<Hand>> {
    let mut edit = Edit::own(app, caller, key).await?;
    edit.row.link.get_or_insert_with(|| Uuid::from_bytes(app.random.bytes()).into());
    edit.change_visibility(choose(edit.visibility)).await?;
    edit.commit().await
}

/// Ends the link and the URLs of every video and poster. Sharing again gives another link.
#[crate::boxed]
pub async fn unshare(app: &App, caller: &Caller, key: Key) -> Result<Arc<Hand>> {
    let mut edit = Edit::own(app, caller, key).await?;
    edit.row.link = None;
    video::withdraw(&edit.write, edit.row.id).await?;
    edit.commit().await
}

pub async fn set_visibility(
    app: &App,
    caller: &Caller,
    key: Key,
    choose: impl FnOnce(Visibility) -> Visibility,
) -> Result<Arc<Hand>> {
    let mut edit = Edit::own(app, caller, key).await?;
    edit.change_visibility(choose(edit.visibility)).await?;
    edit.commit().await
}

impl Edit<'_> {
    /// Sets the hand's visibility. If anything more is hidden than before, the hand's videos are
    /// withdrawn, because they may show it.
    async fn change_visibility(&mut self, new: Visibility) -> Result<()> {
        let old = std::mem::replace(&mut self.visibility, new);
        if new.hero_cards > old.hero_cards
            || new.other_cards > old.other_cards
            || (old.names && !new.names)
        {
            video::withdraw(&self.write, self.row.id).await?;
        }
        Ok(())
    }

    pub(super) fn require_shared(&self) -> Result<()> {
        let private = || crate::Error::conflict("This hand is not shared.");
        self.row.link.map(drop).ok_or_else(private)
    }
}
