//! Every column that refers to a player, with what deleting, merging and exporting that player do
//! with its rows. A test fails when the database has such a column that is not listed here.

use std::sync::LazyLock;

use podium_entity::*;
use sea_orm::sea_query::{Expr, ExprTrait, Query, SelectStatement};
use sea_orm::{
    ColumnTrait, ConnectionTrait, EntityName, EntityTrait, IdenStatic, QueryFilter, QuerySelect,
    QueryTrait,
};

use super::export::{Rows, rows};
use crate::Result;
use crate::id::PlayerId;
use crate::platform::db::Txn;

type ReadRows = fn(&Txn, PlayerId) -> Rows<'_>;

#[derive(Debug)]
pub struct Reference {
    pub table: &'static str,
    pub column: &'static str,
    pub(super) on_delete: OnDelete,
    pub(super) on_merge: OnMerge,
    /// Reads the player's rows for their export. It is `None` if no column is exported.
    pub(super) export: Option<ReadRows>,
}

/// What becomes of the rows that refer to a player who is deleted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum OnDelete {
    Delete,
    /// The rows stay, and refer to the player's tombstone, which has no name.
    Keep,
    /// The `deletion` module deletes some of the rows, or takes the personal data out of them.
    Edit,
}

/// What becomes of the rows that refer to a typed-in name when it is merged into another player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum OnMerge {
    /// The rows go to the other player.
    Move,
    Discard,
    /// There are no such rows, because only a player who can sign in has any.
    Never,
}

macro_rules! references {
    ($($table:ident.$column:ident $on_delete:ident $on_merge:ident [$($exported:ident)*])*) => {
        vec![$({
            use $table::{Column, Entity};
            const EXPORTED: &[Column] = &[$(Column::$exported),*];
            Reference {
                table: Entity.table_name(),
                column: Column::$column.as_str(),
                on_delete: OnDelete::$on_delete,
                on_merge: OnMerge::$on_merge,
                export: match EXPORTED {
                    [] => None,
                    _ => Some(|txn, me| rows(Entity, txn, Column::$column.eq(me), EXPORTED)),
                },
            }
        }),*]
    };
}

/// Each line has a column, its `OnDelete`, its `OnMerge`, and the columns of its table that go into
/// the player's export. A column that is not named is not exported, so a new one stays private
/// until it is added. Rows are deleted in the order of the lines.
pub static REFERENCES: LazyLock<Vec<Reference>> = LazyLock::new(|| {
    references! {
        // Credentials. Hashes of passwords and keys are never exported.
        account.PlayerId            Delete  Never    [PlayerId Username Approved CreatedAt]
        identity.PlayerId           Delete  Never    [Issuer Subject PlayerId CreatedAt]
        legacy_key.PlayerId         Delete  Never    []
        api_key.OwnerId             Delete  Never    [Id OwnerId Name Target CreatedAt]

        // Clubs. The audit log is the club's, and holds other people's contact details. Whoever
        // merges a player has already deleted that player's directory entry, or given it away.
        club_member.PlayerId        Delete  Never    [ClubId PlayerId Role JoinedAt]
        club_audit.ActorId          Keep    Never    []
        directory_entry.PlayerId    Delete  Never    [Id ClubId PlayerId IsClaimed Name Nickname
                                                      Email Phone LastActiveAt CreatedAt]

        // Tournaments. Those that a player created are exported with those that they organise. A
        // kick is the team's record, and only a typed-in name has a claim link.
        tournament.CreatorId        Keep    Never    []
        organiser.PlayerId          Edit    Never    [TournamentId PlayerId AddedAt]
        team_member.PlayerId        Keep    Move     [TeamId Position TournamentId PlayerId Role
                                                      IsListed]
        lineup.PlayerId             Keep    Move     [MatchId TeamId TournamentId PlayerId]
        team_kick.PlayerId          Delete  Discard  []
        claim.PlayerId              Delete  Discard  []
        badge_award.PlayerId        Keep    Move     [TournamentId PlayerId Badge AwardedAt]
        prediction.PlayerId         Edit    Never    [StageId PlayerId TournamentId Picks KeptPicks
                                                      ChampionId UpdatedAt]
        reaction.PlayerId           Delete  Never    [MatchId PlayerId Emoji TournamentId]

        // Looking for a group. A note or trust is its author's data, and not its subject's. Trust
        // lets a player put its giver on a team, so it doesn't pass to whoever claims a name.
        lfg_group.PlayerId          Delete  Never    []
        lfg_seeker.PlayerId         Delete  Discard  [TournamentId PlayerId Note StayAsSub Card
                                                      JoinedAt]
        chat_message.AuthorId       Edit    Never    [TeamId Sequence AuthorId Text CreatedAt]
        player_note.AuthorId        Delete  Never    [AuthorId SubjectId Text Sentiment UpdatedAt]
        player_note.SubjectId       Delete  Move     []
        trust.TrusterId             Delete  Never    [TrusterId TrustedId]
        trust.TrustedId             Delete  Discard  []

        // Mancala.
        game_seat.PlayerId          Edit    Never    [GameId Side PlayerId Name AvatarUrl IsGuest
                                                      EndedAt]

        // Poker tournaments. The log of actions is the club's, and holds other people's payments.
        desk_entrant.PlayerId       Keep    Move     [DeskId Number PlayerId]
        desk_action.ActorId         Keep    Never    []

        // Seasons.
        season_adjustment.PlayerId  Keep    Move     [SeasonId PlayerId Hundredths Reason CreatedAt]

        // Poker hands.
        video.OwnerId               Delete  Never    [Id OwnerId HandId Status Size CreatedAt
                                                      ExpiresAt]
        hand_comment.AuthorId       Delete  Never    [Id HandId AuthorId Text CreatedAt]
        hand_like.PlayerId          Delete  Never    [HandId PlayerId]
        hand.OwnerId                Delete  Never    [Id OwnerId Title Record Visibility CurrencySign
                                                      Decimals Net CollectionId DeskId DeskAction
                                                      LikeCount CommentCount CreatedAt]
        hand_collection.OwnerId     Delete  Never    [Id OwnerId Name CreatedAt]

        // Notifications and webhooks. Endpoints, URLs and secrets are never exported.
        notification.PlayerId       Delete  Discard  [Id PlayerId Kind Facts CreatedAt ReadAt]
        notification_mute.PlayerId  Delete  Never    [PlayerId Kind]
        push_subscription.PlayerId  Delete  Never    [Id PlayerId]
        webhook.OwnerId             Delete  Never    [Id Scope OwnerId Format Events DisabledReason
                                                      CreatedAt]
    }
});

impl Reference {
    /// Deletes the rows that refer to a player.
    pub(super) async fn delete_rows(&self, txn: &Txn, player: PlayerId) -> Result<()> {
        let mut delete = Query::delete();
        delete.from_table(self.table).and_where(Expr::col(self.column).eq(player));
        Ok(txn.execute(&delete).await.map(drop)?)
    }

    /// Makes the rows that refer to `from` refer to `into`.
    pub(super) async fn move_rows(&self, txn: &Txn, from: PlayerId, into: PlayerId) -> Result<()> {
        let mut update = Query::update();
        update
            .table(self.table)
            .value(self.column, into)
            .and_where(Expr::col(self.column).eq(from));
        Ok(txn.execute(&update).await.map(drop)?)
    }
}

/// A subquery for one column of the rows that `which` selects.
pub(super) fn values<E: EntityTrait>(_: E, column: E::Column, which: Expr) -> SelectStatement {
    E::find().select_only().column(column).filter(which).into_query()
}
