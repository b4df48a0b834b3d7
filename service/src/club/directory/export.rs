//! A directory as CSV, in the form that an import reads.

use podium_entity::directory_entry::{Column, Entity};
use podium_sheet::Cell;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QuerySelect};

use crate::club::{self, Role};
use crate::id::ClubId;
use crate::platform::collation::sort_key;
use crate::{App, Caller, Error, Result};

type Cells = (String, Option<String>, Option<String>, Option<String>, Option<String>);

#[crate::boxed]
pub async fn export(app: &App, caller: &Caller, club: ClubId) -> Result<String> {
    club::require(&app.db.reader, caller, club, Role::Staff).await?;
    let columns = [Column::Name, Column::Nickname, Column::Email, Column::Phone, Column::Notes];
    let query = Entity::find().select_only().columns(columns).filter(Column::ClubId.eq(club));
    let mut rows: Vec<Cells> = query.into_tuple().all(&app.db.reader).await?;
    let cells = |(name, nickname, email, phone, notes): Cells| {
        [Some(name), nickname, email, phone, notes].map(|it| Cell::Text(it.unwrap_or_default()))
    };
    let header = ["Name", "Nickname", "Email", "Phone", "Notes"];
    tokio::task::spawn_blocking(move || {
        rows.sort_by_cached_key(|(name, ..)| sort_key(name));
        podium_sheet::write_csv(&header, rows.into_iter().map(cells))
    })
    .await
    .map_err(Error::internal)
}
