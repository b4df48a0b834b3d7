//! Podium's tables, one file each, and the ids that name their rows.
//!
//! Entities hold no behaviour. To add a table, write its migration in `podium-migration` first,
//! then mirror it here. On SQLite no table may be called `jobs` or `workers`, which apalis uses.

/// Goes at the end of each entity's file. It lists the columns that queries join on, each with the
/// table whose `id` the column holds.
macro_rules! relations {
    ($($column:ident => $table:ident),*) => {
        #[derive(Debug, Clone, Copy, EnumIter, DeriveRelation)]
        pub enum Relation {}

        $(impl Related<crate::$table::Entity> for Entity {
            fn to() -> RelationDef {
                let relation = Self::belongs_to(crate::$table::Entity);
                relation.from(Column::$column).to(crate::$table::Column::Id).into()
            }
        })*

        impl ActiveModelBehavior for ActiveModel {}
    };
}

pub mod account;
pub mod api_key;
pub mod badge_award;
pub mod card;
pub mod chat_message;
pub mod claim;
pub mod club;
pub mod club_audit;
pub mod club_member;
pub mod desk;
pub mod desk_action;
pub mod desk_entrant;
pub mod desk_template;
pub mod directory_batch;
pub mod directory_entry;
pub mod event;
pub mod file;
pub mod game;
pub mod game_seat;
pub mod hand;
pub mod hand_collection;
pub mod hand_comment;
pub mod hand_like;
pub mod hand_tag;
pub mod id;
pub mod identity;
pub mod journal;
pub mod left_out_team;
pub mod legacy_key;
pub mod lfg_group;
pub mod lfg_like;
pub mod lfg_seeker;
pub mod lineup;
pub mod matches;
pub mod notification;
pub mod notification_mute;
pub mod organiser;
pub mod player;
pub mod player_note;
pub mod prediction;
pub mod push_subscription;
pub mod reaction;
pub mod reaction_tally;
pub mod recap;
pub mod revocation;
pub mod season;
pub mod season_adjustment;
pub mod season_tournament;
pub mod secret;
pub mod stage;
pub mod station;
pub mod team;
pub mod team_kick;
pub mod team_member;
pub mod tournament;
pub mod tournament_record;
pub mod trust;
pub mod video;
pub mod webhook;
pub mod webhook_delivery;
