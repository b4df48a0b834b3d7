//! Linking the typed-in names of a club's earlier tournaments to its directory.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use podium_entity::{claim, lineup, player, team, team_member, tournament};
use sea_orm::sea_query::{Expr, SelectStatement};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect, QueryTrait};

use super::typed_names::known_to;
use crate::account::{self, SamePerson};
use crate::club::directory::{self, LinkKind, NameChoice, NameLink, Regulars};
use crate::club::{self, Role};
use crate::id::{ClubId, PlayerId, TournamentId};
use crate::platform::text;
use crate::platform::write::Write;
use crate::{App, Caller, Result};

/// The most places that one request links.
const PLACES_PER_REQUEST: usize = 1000;
/// How many places are linked in one commit. Other writes may wait for it.
const PLACES_PER_COMMIT: usize = 20;

#[derive(Debug)]
pub struct Linking {
    /// Every name that could be linked before the request, with the unclear ones first.
    pub names: Vec<NameLink>,
    /// How many places were linked, or in a dry run would be by all the requests together.
    pub linked: usize,
    /// How many more places the same request would link if it were sent again.
    pub remaining: usize,
}

/// A typed-in name in one tournament.
struct Place {
    tournament: TournamentId,
    player: PlayerId,
    name: String,
}

/// A place that is to go to another player.
struct Move<'a> {
    place: &'a Place,
    into: PlayerId,
    /// The right spelling of the place's name, for a team that has the same misspelling.
    correction: Option<&'a String>,
}

/// Gives each typed-in place in a club's tournaments to the directory's player of that name, and
/// adds an entry for an unknown name. Unclear names are left as they are. This can't be undone in
/// one step, so like a merge it is for admins.
#[crate::boxed]
pub async fn link_names(
    app: &App,
    caller: &Caller,
    club: ClubId,
    choices: &[NameChoice],
    is_dry_run: bool,
) -> Result<Linking> {
    club::require_role(app, caller, club, Role::Admin).await?;
    let mut places = typed_in_places(app, club).await?;
    let mut names = directory::recognise(app, club, names_of(&places), choices).await?;

    // Someone who is in a tournament already can't also be a typed-in name in it.
    let mut taken = placed_players(app, club).await?;
    let by_name: HashMap<_, _> = names.iter().map(|it| (text::caseless(&it.name), it)).collect();
    let link_of = |place: &Place| by_name[&text::caseless(&place.name)];
    places.retain(|it| {
        link_of(it).player().is_none_or(|player| taken.insert((it.tournament, player)))
    });
    let counts = places.iter().map(|place| text::caseless(&place.name)).counts();
    places.retain(|place| link_of(place).kind != LinkKind::Unclear);
    names.retain_mut(|it| {
        counts.get(&text::caseless(&it.name)).map(|&count| it.count = count).is_some()
    });
    if is_dry_run {
        return Ok(Linking { names, linked: places.len(), remaining: 0 });
    }

    // A name's places are linked together, so that a later request doesn't take one new person for two.
    let mut groups = places.iter().into_group_map_by(|place| text::caseless(&place.name));
    let mut batch: Vec<&Place> = Vec::new();
    for name in &names {
        if batch.len() < PLACES_PER_REQUEST {
            batch.extend(groups.remove(&text::caseless(&name.name)).unwrap_or_default());
        }
    }
    let players = players_for(app, caller, club, &batch, choices).await?;
    let corrections =
        names.iter().filter_map(|it| Some((text::caseless(&it.name), it.correction()?)));
    let corrections: HashMap<_, _> = corrections.collect();
    for places in batch.chunks(PLACES_PER_COMMIT) {
        let moves = places.iter().filter_map(|&place| {
            let name = text::caseless(&place.name);
            Some(Move {
                place,
                into: *players.get(&name)?,
                correction: corrections.get(&name).copied(),
            })
        });
        merge(app, caller, club, moves.collect()).await?;
    }
    Ok(Linking { linked: batch.len(), remaining: places.len() - batch.len(), names })
}

/// Adds the places' unknown names to the directory, and returns the player of each name.
async fn players_for(
    app: &App,
    caller: &Caller,
    club: ClubId,
    places: &[&Place],
    choices: &[NameChoice],
) -> Result<HashMap<String, PlayerId>> {
    let names = Vec::from_iter(
        names_of(places.iter().copied()).into_iter().unique_by(|it| text::caseless(it)),
    );
    let (write, regulars) =
        Regulars::begin(app, caller, Some(club), names.clone(), choices, &[]).await?;
    let (mut players, mut new) = (HashMap::new(), Vec::new());
    for (link, known) in names.iter().filter_map(|name| regulars.get(name)) {
        if link.kind == LinkKind::New {
            new.push(account::placeholder(app, link.name.clone()));
        }
        let added = new.last().map(|it| it.id).filter(|_| link.kind == LinkKind::New);
        let player = known.as_ref().map(|it| it.id).or(added);
        players.extend(player.map(|player| (text::caseless(&link.name), player)));
    }
    directory::add_players(&write, caller.signed_in()?.player, club, new).await?;
    write.commit().await?;
    Ok(players)
}

async fn merge(app: &App, caller: &Caller, club: ClubId, moves: Vec<Move<'_>>) -> Result<()> {
    let write = Write::begin(app).await?;
    let everyone = Vec::from_iter(moves.iter().flat_map(|it| [it.place.player, it.into]));
    account::lock_players(&write, everyone.clone()).await?;
    club::lock(&write, caller, club, Role::Admin).await?;
    // Since the places were listed, one may have been claimed, or an entry merged away.
    let listed = known_to(&write, club, &everyone).await?;
    let unclaimed = claim::Entity::find().filter(claim::Column::PlayerId.is_in(everyone));
    let unclaimed: HashSet<_> =
        unclaimed.all(&write.txn).await?.iter().map(|it| it.player_id).collect();
    for Move { place, into, correction } in moves {
        if !unclaimed.contains(&place.player) || !listed.contains(&into) {
            continue;
        }
        // This also locks the tournament and raises its revision, which the new name needs too.
        write.publish(&SamePerson { from: place.player, into }).await?;
        if let Some(name) = correction {
            team::Entity::update_many()
                .col_expr(team::Column::Name, Expr::value(name))
                .filter(team::Column::TournamentId.eq(place.tournament))
                .filter(team::Column::Name.eq(&place.name))
                .exec(&write.txn)
                .await?;
        }
    }
    write.commit().await
}

/// The typed-in names that stand for one person each. That leaves out a name that is twice in its
/// tournament, and a team's own name where a team has several players.
async fn typed_in_places(app: &App, club: ClubId) -> Result<Vec<Place>> {
    let typed_in =
        claim::Entity::find().filter(claim::Column::TournamentId.in_subquery(ids(of_club(club))));
    let typed_in = typed_in.order_by_asc(claim::Column::PlayerId).find_also_related(player::Entity);
    let places = typed_in.all(&app.db.reader).await?.into_iter().filter_map(|(claim, player)| {
        Some(Place { tournament: claim.tournament_id, player: claim.player_id, name: player?.name })
    });
    let mut places = Vec::from_iter(places);

    let of_several = ids(of_club(club).filter(tournament::Column::MinTeamSize.gt(1)));
    let teams = team::Entity::find().filter(team::Column::TournamentId.in_subquery(of_several));
    let teams = teams.all(&app.db.reader).await?;
    let key = |place: &Place| (place.tournament, text::caseless(&place.name));
    let teams = teams.iter().map(|team| (team.tournament_id, text::caseless(&team.name)));
    let counts = places.iter().map(key).chain(teams).counts();
    places.retain(|place| counts[&key(place)] == 1);
    Ok(places)
}

/// Everyone who plays or has played in one of a club's tournaments, with that tournament.
async fn placed_players(app: &App, club: ClubId) -> Result<HashSet<(TournamentId, PlayerId)>> {
    let own = || ids(of_club(club));
    let members =
        team_member::Entity::find().filter(team_member::Column::TournamentId.in_subquery(own()));
    let lineups = lineup::Entity::find().filter(lineup::Column::TournamentId.in_subquery(own()));
    let members =
        members.all(&app.db.reader).await?.into_iter().map(|it| (it.tournament_id, it.player_id));
    let lineups =
        lineups.all(&app.db.reader).await?.into_iter().map(|it| (it.tournament_id, it.player_id));
    Ok(members.chain(lineups).collect())
}

fn names_of<'a>(places: impl IntoIterator<Item = &'a Place>) -> Vec<String> {
    places.into_iter().map(|place| place.name.clone()).collect()
}

fn of_club(club: ClubId) -> sea_orm::Select<tournament::Entity> {
    tournament::Entity::find().filter(tournament::Column::ClubId.eq(club))
}

fn ids(tournaments: sea_orm::Select<tournament::Entity>) -> SelectStatement {
    tournaments.select_only().column(tournament::Column::Id).into_query()
}
