//! Players from the queue who stay on as substitutes ("subs") once a tournament has started.

use std::sync::Arc;

use podium_bracket::Seed;

use super::Seeker;
use super::news::TeamFormed;
use crate::id::{PlayerId, TeamId};
use crate::tournament::{Edit, InTournament, Member, Role, Status, Tournament};
use crate::{App, Caller, Error, Result};

/// The substitutes, in the order in which they joined the queue. There are none before the start.
pub fn subs(tournament: &Tournament) -> Vec<Arc<Seeker>> {
    let mut subs: Vec<_> =
        tournament.queue.seekers.values().filter(|it| tournament.is_sub(it)).cloned().collect();
    subs.sort_by_key(|sub| sub.joined_at);
    subs
}

impl Tournament {
    fn is_sub(&self, seeker: &Seeker) -> bool {
        let was_offered = self.header.lfg_enabled && !self.header.is_invitational;
        was_offered
            && self.status() != Status::Registration
            && seeker.stay_as_sub
            && self.teams.participant(seeker.player.id).is_none()
    }

    /// Whether a player is looking for a group, or after the start is a sub.
    pub(crate) fn is_queued(&self, player: PlayerId) -> bool {
        let seeker = self.queue.seekers.get(&player);
        seeker.is_some_and(|it| self.status() == Status::Registration || self.is_sub(it))
    }
}

/// Puts a substitute on a team, in a free place or in the place of `replaced`. Only organisers may
/// do this.
#[crate::boxed]
pub async fn add_sub(
    app: &App,
    caller: &Caller,
    id: TeamId,
    sub: PlayerId,
    replaced: Option<PlayerId>,
) -> Result<InTournament<Seed>> {
    let (edit, seed) = Edit::of_team(app, caller, id, Role::Regular).await?;
    edit.tournament.require_organiser(caller, "team")?;
    edit.require(&[Status::Running], "put a sub on a team")?;
    let sub = edit.tournament.queue.seekers.get(&sub).filter(|it| edit.tournament.is_sub(it));
    let sub = sub.ok_or(Error::NotFound("sub in this tournament"))?;

    edit.require_room_on(seed, replaced)?;

    let staying = edit.tournament.teams[seed].claimed_players().filter(|&it| Some(it) != replaced);
    let players = staying.chain([sub.player.id]).collect();
    let member = Member::new(sub.player.clone(), Role::Regular);
    edit.write.publish(&TeamFormed { tournament: edit.tournament.id(), team: id, players }).await?;
    edit.commit_roster(seed, Some(member), replaced).await
}
