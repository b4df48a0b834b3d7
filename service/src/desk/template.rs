//! Templates: the terms, levels and payouts of a poker tournament, which its club has saved under a
//! name. Only the club's staff see them.

use podium_desk::{Config, Deadline};
use podium_entity::desk_template::{Column, Entity, Model};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};

use crate::club::{self, Role};
use crate::id::{ClubId, DeskId, TemplateId};
use crate::platform::collation::sort_key;
use crate::platform::text;
use crate::platform::write::Write;
use crate::{App, Caller, Error, Result};

const MAX_TEMPLATES: usize = 50;

#[derive(Debug, Clone)]
pub struct Template {
    pub id: TemplateId,
    pub name: String,
    pub currency: String,
    pub currency_decimals: i32,
    pub config: Config,
}

impl TryFrom<Model> for Template {
    type Error = Error;

    fn try_from(
        Model { id, name, currency, currency_decimals, config, .. }: Model,
    ) -> Result<Self> {
        Ok(Self { id, name, currency, currency_decimals, config: serde_json::from_value(config)? })
    }
}

/// Lists a club's templates by name, or returns `None` unless the caller is on its staff.
#[crate::boxed]
pub async fn list(app: &App, caller: &Caller, club: ClubId) -> Result<Option<Vec<Template>>> {
    if club::role(app, caller, club).await? < Some(Role::Staff) {
        return Ok(None);
    }
    let mut rows = Entity::find().filter(Column::ClubId.eq(club)).all(&app.db.reader).await?;
    rows.sort_by_cached_key(|row| sort_key(&row.name));
    rows.into_iter().map(Template::try_from).collect::<Result<_>>().map(Some)
}

/// Saves a tournament's present terms. They replace those of a template with the same name, in any
/// letter case. A deadline that is a time is left out, because it belongs to one night.
#[crate::boxed]
pub async fn save(app: &App, caller: &Caller, from: DeskId, name: &str) -> Result<Template> {
    caller.signed_in()?;
    let found = super::find(app, caller, from).await?;
    let tournament = found.ok_or(Error::NotFound("poker tournament"))?;
    let header = &tournament.header;
    let name = text::name("name", name)?;
    let mut config = tournament.desk.config().clone();
    for (_, deadline) in config.deadlines_mut() {
        deadline.take_if(|it| matches!(it, Deadline::Time(_)));
    }

    let write = Write::begin(app).await?;
    club::lock(&write, caller, header.club_id, Role::Staff).await?;
    let saved = Entity::find().filter(Column::ClubId.eq(header.club_id)).all(&write.txn).await?;
    let replaced = saved.iter().find(|it| it.name.to_lowercase() == name.to_lowercase());
    if replaced.is_none() && saved.len() >= MAX_TEMPLATES {
        return Err(Error::LimitExceeded(format!("A club has at most {MAX_TEMPLATES} templates.")));
    }
    let row = Model {
        id: replaced.map_or_else(|| app.new_id(), |it| it.id),
        club_id: header.club_id,
        name,
        currency: header.currency.clone(),
        currency_decimals: header.currency_decimals,
        config: serde_json::to_value(config)?,
    };
    Entity::delete_by_id(row.id).exec(&write.txn).await?;
    write.insert(Entity, [row.clone()]).await?;
    write.commit().await?;
    row.try_into()
}

#[crate::boxed]
pub async fn delete(app: &App, caller: &Caller, id: TemplateId) -> Result<()> {
    const MISSING: Error = Error::NotFound("template");
    let write = Write::begin(app).await?;
    let row = Entity::find_by_id(id).one(&write.txn).await?.ok_or(MISSING)?;
    match club::lock(&write, caller, row.club_id, Role::Staff).await {
        Err(Error::Forbidden(_)) => return Err(MISSING),
        other => other?,
    };
    Entity::delete_by_id(id).exec(&write.txn).await?;
    write.commit().await
}
