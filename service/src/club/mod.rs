//! Clubs and their members.
//!
//! Anyone may see a club's name. Its members see each other, its staff run its events and see its
//! directory, and its admins manage members and roles. A club that has members always has an admin.

mod access;
mod delete;
pub mod directory;
mod members;
mod settings;

use std::collections::HashMap;
use std::sync::Arc;

pub use podium_entity::club::Model as Club;
use podium_entity::club::{Column, Entity};
pub use podium_entity::club_member::Role;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};

pub use self::access::role;
pub(crate) use self::access::{includes, lock, lock_for_anyone, lock_shared, require, staff};
pub use self::delete::delete;
pub use self::members::{
    MAX_CLUBS, Membership, join, members, memberships, remove_member, set_role,
};
pub(crate) use self::members::{MembershipChanged, StaffChanged};
pub(crate) use self::settings::{ClubChanged, store};
pub use self::settings::{ClubChanges, create, invite_code, reset_invite_code, update};
use crate::id::ClubId;
use crate::{App, Caller, Error, Result};

#[crate::boxed]
pub async fn find(app: &App, ids: &[ClubId]) -> Result<HashMap<ClubId, Arc<Club>>> {
    let rows = Entity::find().filter(Column::Id.is_in(ids.to_vec())).all(&app.db.reader).await?;
    Ok(rows.into_iter().map(|club| (club.id, Arc::new(club))).collect())
}

pub(crate) async fn find_one(app: &App, id: ClubId) -> Result<Option<Club>> {
    Ok(Entity::find_by_id(id).one(&app.db.reader).await?)
}

/// Fails unless the club exists and the caller has at least this role in it. It takes no lock.
pub(crate) async fn require_role(
    app: &App,
    caller: &Caller,
    id: ClubId,
    min_role: Role,
) -> Result<()> {
    find_one(app, id).await?.ok_or(Error::NotFound("club"))?;
    require(&app.db.reader, caller, id, min_role).await
}

#[crate::boxed]
pub async fn find_by_slug(app: &App, slug: &str) -> Result<Option<Arc<Club>>> {
    let Ok(slug) = settings::valid_slug(slug) else { return Ok(None) };
    Ok(Entity::find().filter(Column::Slug.eq(slug)).one(&app.db.reader).await?.map(Arc::new))
}
