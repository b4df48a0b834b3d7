//! One id type for each kind of thing, so that a team's id can't be passed for a player's.

use std::fmt;
use std::str::FromStr;

use sea_orm::entity::prelude::*;
use serde::{Deserialize, Serialize};

/// The text is not an id of the kind that was asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MalformedId;

/// Defines an id type. The public form of an id is a prefix for its kind followed by 32 hex digits,
/// such as `team_0193…`. Clients treat it as opaque.
macro_rules! id {
    ($name:ident, $prefix:literal) => {
        #[derive(
            Debug,
            Clone,
            Copy,
            PartialEq,
            Eq,
            PartialOrd,
            Ord,
            Hash,
            Serialize,
            Deserialize,
            DeriveValueType,
        )]
        pub struct $name(pub Uuid);

        impl From<Uuid> for $name {
            fn from(uuid: Uuid) -> Self {
                Self(uuid)
            }
        }

        impl sea_orm::TryFromU64 for $name {
            fn try_from_u64(_: u64) -> Result<Self, DbErr> {
                Err(DbErr::ConvertFromU64(stringify!($name)))
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, concat!($prefix, "_{}"), self.0.simple())
            }
        }

        impl FromStr for $name {
            type Err = MalformedId;

            fn from_str(text: &str) -> Result<Self, MalformedId> {
                let digits =
                    text.strip_prefix(concat!($prefix, "_")).filter(|digits| digits.len() == 32);
                digits.and_then(|digits| digits.parse().ok()).map(Self).ok_or(MalformedId)
            }
        }
    };
}

id!(AdjustmentId, "adjustment");
id!(ApiKeyId, "key");
id!(AuditId, "audit");
id!(ClubId, "club");
id!(CollectionId, "collection");
id!(CommentId, "comment");
id!(DeliveryId, "delivery");
id!(DeskId, "poker");
id!(DirectoryEntryId, "entry");
id!(VideoId, "export");
id!(GameId, "game");
id!(GroupId, "group");
id!(HandId, "hand");
id!(LinkId, "shared");
id!(MatchId, "match");
id!(NotificationId, "notification");
id!(PlayerId, "player");
id!(PushId, "push");
id!(SeasonId, "season");
id!(StageId, "stage");
id!(StationId, "station");
id!(TeamId, "team");
id!(TemplateId, "template");
id!(TournamentId, "tournament");
id!(WebhookId, "webhook");
