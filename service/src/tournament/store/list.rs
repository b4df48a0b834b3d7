//! Lists of tournaments, newest first, and players' next matches.
//!
//! Other people's tournaments are listed only if they are public. A caller's own lists include all
//! of the caller's tournaments, whatever their visibility.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use itertools::Itertools;
use podium_bracket::MatchKey;
use podium_entity::tournament::{Column, Entity};
use podium_entity::{directory_entry, lineup, organiser, team_member};
use sea_orm::sea_query::{Expr, LikeExpr, SelectStatement, UnionType};
use sea_orm::{
    ColumnTrait, Condition, EntityTrait, QueryFilter, QueryOrder, QuerySelect, QueryTrait,
};

use crate::club::{self, Role};
use crate::id::{ClubId, PlayerId, TournamentId};
use crate::platform::caller::Target;
use crate::platform::db::IDS_PER_STATEMENT;
use crate::platform::text;
use crate::tournament::{Header, InTournament, Status, Visibility, load_all};
use crate::{App, Caller, Page, PageRequest, Result, Session};

#[derive(Debug, Clone, Default)]
pub struct Filter {
    /// Every word must be somewhere in the name, ignoring case and accents.
    pub search: Option<String>,
    pub status: Option<Status>,
}

type Request = PageRequest<TournamentId>;

#[crate::boxed]
pub async fn list_public(app: &App, filter: Filter, request: Request) -> Result<Page<Arc<Header>>> {
    list(app, Column::Visibility.eq(Visibility::Public), filter, request).await
}

/// The tournaments that the session's player organises or plays in.
#[crate::boxed]
pub async fn list_own(
    app: &App,
    session: &Session,
    filter: Filter,
    request: Request,
) -> Result<Page<Arc<Header>>> {
    list(app, involves(session.player), filter, request).await
}

/// All of a club's tournaments for its staff, and its public ones for anyone else.
#[crate::boxed]
pub async fn list_of_club(
    app: &App,
    caller: &Caller,
    club: ClubId,
    request: Request,
) -> Result<Page<Arc<Header>>> {
    let mut scope = Column::ClubId.eq(club);
    if club::role(app, &caller.viewer_of(Target::Club(club), None), club).await? < Some(Role::Staff)
    {
        scope = sea_orm::ExprTrait::and(scope, Column::Visibility.eq(Visibility::Public));
    }
    list(app, scope, Filter::default(), request).await
}

async fn list(
    app: &App,
    scope: Expr,
    filter: Filter,
    request: Request,
) -> Result<Page<Arc<Header>>> {
    let mut condition = Condition::all()
        .add(scope)
        .add_option(filter.status.map(|status| Column::Status.eq(status)))
        .add_option(request.after.map(|after| Column::Id.lt(after)));
    let search = text::fold(text::within(
        "search",
        filter.search.as_deref().unwrap_or(""),
        text::MAX_SEARCH,
    )?);
    for word in search.split_whitespace() {
        let literal = word.replace('!', "!!").replace('%', "!%").replace('_', "!_");
        condition = condition
            .add(Column::SearchName.like(LikeExpr::new(format!("%{literal}%")).escape('!')));
    }
    let query = Entity::find()
        .filter(condition)
        .order_by_desc(Column::Id)
        .limit(request.rows_to_fetch() as u64);
    Ok(request.page(query.all(&app.db.reader).await?.into_iter().map(Arc::new).collect()))
}

/// A condition that selects the tournaments that `player` organises, plays in or has played in.
pub(crate) fn involves(player: PlayerId) -> Expr {
    let organised = organiser::Entity::find().select_only().column(organiser::Column::TournamentId);
    let organised = organised.filter(organiser::Column::PlayerId.eq(player)).into_query();
    Column::Id.in_subquery(ids_played_by(player).union(UnionType::All, organised).take())
}

/// A condition that selects the tournaments that `player` plays in, or played in until they were
/// replaced.
pub(crate) fn played_by(player: PlayerId) -> Expr {
    Column::Id.in_subquery(ids_played_by(player))
}

fn ids_played_by(player: PlayerId) -> SelectStatement {
    let placed =
        team_member::Entity::find().select_only().column(team_member::Column::TournamentId);
    let fielded = lineup::Entity::find().select_only().column(lineup::Column::TournamentId);
    let fielded = fielded.filter(lineup::Column::PlayerId.eq(player)).into_query();
    let mut placed = placed.filter(team_member::Column::PlayerId.eq(player)).into_query();
    placed.union(UnionType::All, fielded).take()
}

/// For each of many players at once, a page of the public tournaments in which they play.
#[crate::boxed]
pub async fn public_of_players(
    app: &App,
    wanted: &[(PlayerId, Request)],
) -> Result<HashMap<(PlayerId, Request), Page<Arc<Header>>>> {
    let players: Vec<_> = wanted.iter().map(|(player, _)| *player).collect();
    let ids_by_player = tournaments_by_player(
        app,
        &players,
        Condition::all().add(Column::Visibility.eq(Visibility::Public)),
    )
    .await?;
    let pages: Vec<Vec<TournamentId>> = wanted
        .iter()
        .map(|(player, request)| {
            let theirs = ids_by_player.get(player).into_iter().flatten().copied();
            theirs
                .filter(|id| request.after.is_none_or(|after| *id < after))
                .take(request.rows_to_fetch())
                .collect()
        })
        .collect();
    let headers = headers(app, pages.iter().flatten().copied().collect()).await?;
    let page = |ids: Vec<_>| ids.iter().filter_map(|id| headers.get(id).cloned()).collect();
    Ok(wanted.iter().zip(pages).map(|(&key, ids)| (key, key.1.page(page(ids)))).collect())
}

#[crate::boxed]
pub async fn own_next_match(
    app: &App,
    session: &Session,
) -> Result<Option<InTournament<MatchKey>>> {
    Ok(next_matches(app, &[session.player], Condition::all()).await?.remove(&session.player))
}

/// For each of many players at once, their next match in a public tournament.
#[crate::boxed]
pub async fn public_next_matches(
    app: &App,
    players: &[PlayerId],
) -> Result<HashMap<PlayerId, InTournament<MatchKey>>> {
    next_matches(app, players, Condition::all().add(Column::Visibility.eq(Visibility::Public)))
        .await
}

/// Finds each player's next match. A running match is preferred to a ready match, and a ready match
/// to a waiting one. Between equals, the tournament that started last wins, so that a tournament
/// left unfinished last month doesn't hide tonight's.
async fn next_matches(
    app: &App,
    players: &[PlayerId],
    scope: Condition,
) -> Result<HashMap<PlayerId, InTournament<MatchKey>>> {
    let ids_by_player =
        tournaments_by_player(app, players, scope.add(Column::Status.eq(Status::Running))).await?;
    let headers: Vec<_> = headers(app, ids_by_player.values().flatten().copied().collect())
        .await?
        .into_values()
        .collect();
    let tournaments = load_all(app, &headers).await?;

    let next = |player: PlayerId, ids: &[TournamentId]| {
        let candidates = ids.iter().filter_map(|id| {
            let tournament = tournaments.get(id)?;
            let index = tournament.next_match(tournament.teams.place_of(player)?.0)?;
            let status = tournament.draw.as_ref()?[index].status();
            let urgency = (
                status == podium_bracket::Status::Running,
                status == podium_bracket::Status::Ready,
            );
            Some((Reverse((urgency, tournament.header.started_at)), tournament, index))
        });
        candidates
            .min_by_key(|(order, ..)| *order)
            .map(|(_, tournament, index)| (tournament.clone(), index))
    };
    Ok(ids_by_player
        .iter()
        .filter_map(|(&player, ids)| Some((player, next(player, ids)?)))
        .collect())
}

/// The tournaments within `scope` in which each player plays or has played, newest first.
async fn tournaments_by_player(
    app: &App,
    players: &[PlayerId],
    scope: Condition,
) -> Result<HashMap<PlayerId, Vec<TournamentId>>> {
    let mut pairs: Vec<(PlayerId, TournamentId)> = Vec::new();
    let players: Vec<_> = players.iter().copied().collect::<HashSet<_>>().into_iter().collect();
    for players in players.chunks(IDS_PER_STATEMENT) {
        let placed = team_member::Column::PlayerId;
        let fielded = lineup::Column::PlayerId;
        let own = sea_orm::ExprTrait::equals(
            Expr::col((Entity, Column::Id)),
            (lineup::Entity, lineup::Column::TournamentId),
        );
        let within_scope = Entity::find().filter(own).filter(scope.clone());
        let replaced = lineup::Entity::find()
            .select_only()
            .columns([fielded, lineup::Column::TournamentId])
            .filter(fielded.is_in(players.to_vec()))
            .filter(fielded.not_in_subquery(unclaimed(players)))
            .filter(Expr::exists(within_scope.into_query()));
        let mut query = team_member::Entity::find()
            .select_only()
            .columns([placed, team_member::Column::TournamentId])
            .inner_join(Entity)
            .filter(placed.is_in(players.to_vec()))
            .filter(placed.not_in_subquery(unclaimed(players)))
            .filter(scope.clone());
        QueryTrait::query(&mut query).union(UnionType::Distinct, replaced.into_query());
        pairs.extend(query.into_tuple::<(PlayerId, TournamentId)>().all(&app.db.reader).await?);
    }
    pairs.sort_unstable_by_key(|&(_, tournament)| Reverse(tournament));
    Ok(pairs.into_iter().into_group_map())
}

/// A query for the `players` who are unclaimed directory entries, and so have no profile.
pub(crate) fn unclaimed(players: &[PlayerId]) -> SelectStatement {
    let rows =
        directory_entry::Entity::find().select_only().column(directory_entry::Column::PlayerId);
    let theirs = rows.filter(directory_entry::Column::PlayerId.is_in(players.to_vec()));
    theirs.filter(directory_entry::Column::IsClaimed.eq(false)).into_query()
}

pub(crate) async fn headers(
    app: &App,
    ids: HashSet<TournamentId>,
) -> Result<HashMap<TournamentId, Arc<Header>>> {
    let mut headers = HashMap::new();
    for ids in ids.into_iter().collect::<Vec<_>>().chunks(IDS_PER_STATEMENT) {
        let rows =
            Entity::find().filter(Column::Id.is_in(ids.to_vec())).all(&app.db.reader).await?;
        headers.extend(rows.into_iter().map(|row| (row.id, Arc::new(row))));
    }
    Ok(headers)
}

/// A query for the ids of the public tournaments.
pub(crate) fn public_ids() -> sea_orm::sea_query::SelectStatement {
    let ids = Entity::find().select_only().column(Column::Id);
    ids.filter(Column::Visibility.eq(Visibility::Public)).into_query()
}
