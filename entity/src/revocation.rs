//! Tokens and API keys that were revoked before they expired.

use sea_orm::entity::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, DeriveEntityModel)]
#[sea_orm(table_name = "revocations")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub kind: Kind,
    /// The id of a session, a player or an API key, as `kind` says.
    #[sea_orm(primary_key, auto_increment = false)]
    pub subject: Uuid,
    /// Increases each time that the row changes, so that a process can tell which of two copies is
    /// newer.
    pub generation: i32,
    /// Whether a ban has been lifted. The row stays, so that other processes read of the change.
    pub is_lifted: bool,
    pub revoked_at: DateTimeUtc,
}

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, EnumIter, DeriveActiveEnum,
)]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
pub enum Kind {
    /// The subject is a session, all of whose tokens are void.
    SignedOut,
    /// The subject is a player, whose tokens from before `generation` are void.
    SignedOutEverywhere,
    /// The subject is a player or an API key that has been deleted.
    Deleted,
    /// The subject is a player, whose tokens and API keys are suspended.
    Ban,
}

relations!();
