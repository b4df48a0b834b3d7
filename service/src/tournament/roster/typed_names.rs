//! Turns the names that an organiser types into players.
//!
//! When a club's staff type a name, it is the player of that name in the club's directory, or a new
//! entry there. Otherwise it is a player of this tournament alone, who has a claim link. So is a
//! name that is given twice, or whose player has a place already, because it must be someone else.

use std::collections::HashSet;
use std::sync::Arc;

use itertools::Itertools;
use podium_entity::{claim, player};

use super::claim::typed_in_rows;
use super::teams::NewMember;
use crate::Result;
use crate::account;
use crate::club::directory::{self, LinkKind, NameChoice};
use crate::id::PlayerId;
use crate::platform::rate::{self, Key, Limit};
use crate::platform::text;
use crate::tournament::{Edit, Header, Member, Role};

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
    let mut player_for = |name: String| match edit
        .regulars
        .get(&name)
        .filter(|_| counts[&text::caseless(&name)] == 1)
    {
        Some((_, Some(player))) if placed.insert(player.id) => {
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

    directory::require_clear(&unclear)?;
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
