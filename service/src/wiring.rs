//! The one list of who follows what.
//!
//! A module can't import the modules above it, so whatever has to reach them is connected here: the
//! news that is published inside a commit, the signals between nodes, and the few questions that a
//! lower module has to ask of a higher one.

use crate::account::revocation::Revocation;
use crate::account::{PlayerChanged, SamePerson, SignedOutEverywhere};
use crate::club::{ClubChanged, MembershipChanged, StaffChanged};
use crate::desk::{PokerTournament, PokerTournamentChanged};
use crate::game::GameEnded;
use crate::hand::CommentAdded;
use crate::hand::video::VideoReady;
use crate::id::TournamentId;
use crate::notification::{Cause, notify};
use crate::platform::caller::{Deleted, Target};
use crate::platform::cluster::{self, Receivers};
use crate::platform::event::{self, Appended};
use crate::platform::news::Followers;
use crate::platform::notifier::Topic;
use crate::season::TableChanged;
use crate::tournament::lfg::news::{ChatMessageSent, GroupLiked, TeamFormed};
use crate::tournament::{PlaceTransferred, Tournament, TournamentChanged, Visibility, lfg};
use crate::webhook::WebhookDisabled;
use crate::{
    App, Caller, Error, Result, account, badge, club, desk, game, notification, prediction,
    privacy, reaction, recap, season, tournament, webhook,
};

/// Lists async functions, each of which takes the write and the news, as followers.
macro_rules! all {
    ($($follower:path),* $(,)?) => {
        vec![$(|write, news| Box::pin($follower(write, news))),*]
    };
}

/// A follower that turns the news into the cause of a notification.
macro_rules! notify {
    (|$news:pat_param| $cause:expr) => {
        vec![|write, $news| Box::pin(notify(write, $cause))]
    };
}

/// Every type of news, with its followers in the order in which they run.
pub(crate) fn followers() -> Followers {
    Followers::default()
        .of::<PlayerChanged>(all![
            tournament::player_changed,
            desk::player_changed,
            season::player_changed
        ])
        .of::<SignedOutEverywhere>(all![notification::push::signed_out_everywhere])
        .of::<SamePerson>(all![privacy::merge, season::same_person])
        .of::<Deleted>(all![privacy::target_deleted, season::target_deleted])
        .of::<MembershipChanged>(all![lfg::membership_changed, season::membership_changed])
        .of::<ClubChanged>(all![season::settings_changed])
        .of::<StaffChanged>(all![
            tournament::staff_changed,
            desk::staff_changed,
            season::staff_changed
        ])
        .of::<GameEnded>(all![tournament::game_ended])
        .of::<TournamentChanged>(all![
            prediction::tournament_changed,
            reaction::tournament_changed,
            season::tournament_changed,
            recap::tournament_changed,
            notification::tournament_changed,
            webhook::tournament_changed,
        ])
        .of::<PlaceTransferred>(all![badge::place_transferred])
        .of::<PokerTournamentChanged>(all![
            season::poker_tournament_changed,
            webhook::poker_tournament_changed
        ])
        .of::<TableChanged>(all![webhook::table_changed])
        .of::<GroupLiked>(notify!(|news| Cause::Liked {
            tournament: news.tournament,
            by: news.by,
            likers: news.likers.clone(),
            players: news.players.clone(),
        }))
        .of::<TeamFormed>(notify!(|news| Cause::TeamFormed {
            tournament: news.tournament,
            team: news.team,
            players: news.players.clone(),
        }))
        .of::<ChatMessageSent>(notify!(|news| Cause::ChatMessage {
            tournament: news.tournament,
            team: news.team,
            author: news.author,
        }))
        .of::<CommentAdded>(notify!(|news| Cause::Comment { comment: news.0 }))
        .of::<VideoReady>(notify!(|news| Cause::VideoReady { video: news.0 }))
        .of::<WebhookDisabled>(notify!(|news| Cause::WebhookDisabled {
            webhook: news.webhook,
            at: news.at
        }))
}

/// Every kind of signal that nodes send each other.
pub(crate) fn receivers() -> Receivers {
    Receivers::default()
        .with::<Topic>()
        .with::<Revocation>()
        .with::<game::GameChanged>()
        .with::<game::JournalUnreachable>()
        .with::<game::VisibilityChanged>()
        .with::<Appended<Tournament>>()
        .with::<Appended<PokerTournament>>()
        .with::<reaction::ReactionsChanged>()
}

/// Makes up for lost signals, and is to be called every second.
///
/// While any node is without Redis, every subscriber reads again each time. Otherwise a signal is
/// lost only with the node that was to send it, so only the event logs are read, and less often.
pub fn poll(app: &App, second: u64) {
    let Some(is_redis_up) = cluster::is_redis_up(app) else { return };
    // Without the journal there is no telling whether the other nodes have Redis.
    if !is_redis_up || game::is_any_node_without_redis(app) || !game::is_journal_working(app) {
        cluster::wake_subscribers(app);
    } else if second.is_multiple_of(3) {
        event::catch_up::<Tournament>(app);
        event::catch_up::<PokerTournament>(app);
    }
}

pub(crate) fn account_hooks() -> account::Hooks {
    account::Hooks {
        require_staff: |app, caller, target| Box::pin(require_staff(app, caller, target)),
        on_deleted: game::unseat,
    }
}

async fn require_staff(app: &App, caller: &Caller, target: Target) -> Result<()> {
    match target {
        Target::Tournament(id) => {
            let found = tournament::find(app, caller, id).await?;
            found.ok_or(Error::NotFound("tournament"))?.require_organiser(caller, "tournament")
        }
        Target::Poker(id) => {
            let found = desk::find(app, caller, id).await?;
            found.ok_or(Error::NotFound("poker tournament"))?.require_staff(caller)
        }
        Target::Club(id) => club::require_role(app, caller, id, club::Role::Staff).await,
    }
}

pub(crate) fn game_hooks() -> game::Hooks {
    game::Hooks {
        public_ids: tournament::public_ids,
        is_public: |app, id| Box::pin(is_public(app, id)),
        is_visible_to: |app, caller, id| {
            Box::pin(async move { Ok(tournament::find(app, caller, id).await?.is_some()) })
        },
    }
}

async fn is_public(app: &App, id: TournamentId) -> Result<bool> {
    let headers = tournament::headers(app, [id].into()).await?;
    Ok(headers.get(&id).is_some_and(|it| it.visibility == Visibility::Public))
}
