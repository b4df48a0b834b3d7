//! Turns the names that an organiser types into players.
//!
//! When a club's staff type a name, it is the player of that name in the club's directory, or a new
//! entry there. Otherwise it is a player of this tournament alone, who has a claim link. So is a
//! name that is given twice, because nobody can tell which of the two the directory has.

use std::collections::HashSet;
use std::sync::Arc;

use itertools::Itertools;
use podium_entity::{claim, player, team_member};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QuerySelect, QueryTrait};

use super::claim::typed_in_rows;
use super::teams::NewMember;
use crate::club::directory::{self, LinkKind, NameChoice};
use crate::id::{ClubId, PlayerId};
use crate::platform::db::ROWS_PER_STATEMENT;
use crate::platform::rate::{self, Key, Limit};
use crate::platform::text;
use crate::platform::write::Write;
use crate::tournament::{Edit, Header, Member, Role};
use crate::{Error, Result, account};

/// The names that a request types in, and the organiser's answers about the unclear ones.
#[derive(Default)]
pub(super) struct TypedNames<'a> {
    pub players: Vec<String>,
    /// The names of teams that were given no players.
    pub teams: Vec<String>,
    pub choices: &'a [NameChoice],
}

impl TypedNames<'_> {
    /// Adds the names of a new team. `has_known` is whether it has players who are named by id.
    pub fn add_team(&mut self, name: &str, players: &[String], has_known: bool) {
        self.players.extend_from_slice(players);
        self.teams.extend((players.is_empty() && !has_known).then(|| name.to_owned()));
    }

    /// The names that stand for people. A team's own name does only where one player is a team.
    pub fn of_people(&self, header: &Header) -> Vec<String> {
        let teams = self.teams.iter().filter(|_| header.min_team_size == 1);
        self.players.iter().chain(teams).cloned().collect()
    }
}

/// Makes the members of some new rosters, and stores the players that are new. Those count against
/// the rate limits of `added_by`. The `released` players may take a place although they have had one.
pub(super) async fn members_for(
    edit: &Edit<'_>,
    added_by: PlayerId,
    rosters: Vec<Vec<NewMember>>,
    released: &[PlayerId],
) -> Result<Vec<Vec<Member>>> {
    let (app, tournament) = (edit.write.app, &edit.tournament);
    let placed = tournament.teams.iter().flat_map(|(_, team)| team.participants());
    let mut placed: HashSet<_> =
        placed.map(|it| it.id).filter(|it| !released.contains(it)).collect();
    let mut names = Vec::new();
    for new in rosters.iter().flatten() {
        match new {
            NewMember::TypedIn(name) => names.push(text::caseless(name)),
            NewMember::Known(player) | NewMember::Returning(Member { player, .. }) => {
                placed.insert(player.id);
            }
        }
    }
    let counts = names.into_iter().counts();

    let (mut regulars, mut unclear, mut entries, mut typed_in) = (vec![], vec![], vec![], vec![]);
    let mut second_place = None;
    let regular =
        |name: &str| edit.regulars.get(name).filter(|_| counts[&text::caseless(name)] == 1);
    let mut player_for = |name: String| match regular(&name) {
        Some((_, Some(player))) => {
            if !placed.insert(player.id) {
                second_place = Some(name);
            }
            regulars.push(player.id);
            (player.clone(), None)
        }
        Some((link, None)) => {
            unclear.extend((link.kind == LinkKind::Unclear).then(|| link.clone()));
            let row = account::placeholder(app, name);
            entries.push(row.clone());
            (Arc::new(row.into()), None)
        }
        _ => {
            let (row, link) = typed_in_rows(app, tournament.id(), name);
            typed_in.push((row.clone(), link.clone()));
            (Arc::new(row.into()), Some(link.code))
        }
    };
    let mut member = |new| {
        let (player, claim_code) = match new {
            NewMember::Returning(member) => return member,
            NewMember::Known(player) => (player, None),
            NewMember::TypedIn(name) => player_for(name),
        };
        Member { player, role: Role::Regular, is_listed: true, claim_code }
    };
    let members = rosters.into_iter().map(|it| it.into_iter().map(&mut member).collect()).collect();

    if let Some(name) = second_place {
        let message = format!(
            "“{name}” has a place in this tournament already. If this is someone else, add an initial to the name."
        );
        return Err(Error::Blocked { message, details: vec![("enteredName", name.into())] });
    }
    directory::require_clear(&unclear, |player| placed.contains(&player))?;
    rate::take(app, Limit::TypedNames, Key::Player(added_by), typed_in.len()).await?;
    if let Some(club) = tournament.header.club_id {
        directory::add_players(&edit.write, added_by, club, entries).await?;
        directory::note_activity(&edit.write, club, &regulars).await?;
    }
    let (players, claims): (Vec<_>, Vec<_>) = typed_in.into_iter().unzip();
    edit.write.insert(player::Entity, players).await?;
    edit.write.insert(claim::Entity, claims).await?;
    Ok(members)
}

/// Those of `players` whom a club's staff may give a place: the people in its directory, and those who
/// have been on a team in one of its tournaments. A typed-in name belongs to its own tournament.
pub(crate) async fn known_to(
    write: &Write<'_>,
    club: ClubId,
    players: &[PlayerId],
) -> Result<HashSet<PlayerId>> {
    use podium_entity::tournament;
    let mut known = directory::players_of(write, club, players).await?;
    let others =
        players.iter().filter(|&&it| !known.contains(&it) && !account::is_deleted(write.app, it));
    for others in Vec::from_iter(others.copied()).chunks(ROWS_PER_STATEMENT) {
        use team_member::{Column, Entity};
        let own = tournament::Entity::find().select_only().column(tournament::Column::Id);
        let own = own.filter(tournament::Column::ClubId.eq(club)).into_query();
        let typed_in = claim::Entity::find().select_only().column(claim::Column::PlayerId);
        let typed_in = typed_in.filter(claim::Column::PlayerId.is_in(others.to_vec())).into_query();
        let placed = Entity::find()
            .filter(Column::PlayerId.is_in(others.to_vec()))
            .filter(Column::PlayerId.not_in_subquery(typed_in))
            .filter(Column::TournamentId.in_subquery(own));
        let placed =
            placed.select_only().column(Column::PlayerId).distinct().into_tuple::<PlayerId>();
        known.extend(placed.all(&write.txn).await?);
    }
    Ok(known)
}
