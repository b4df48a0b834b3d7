//! Reading the recap of a tournament of teams.

use std::sync::Arc;

use podium_bracket::Seed;
use podium_entity::recap;
use podium_recap::{Fact, PlayerRef, TeamRef, VERSION};
use sea_orm::EntityTrait;

use super::source::Source;
use super::{Block, Recap, Whose, Wording, crowd, season};
use crate::id::TournamentId;
use crate::platform::caller::Target;
use crate::platform::time_zone;
use crate::tournament::{self, Tournament};
use crate::{App, Caller, Error, Result};

pub(super) async fn read(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    whose: Whose,
) -> Result<Recap> {
    let tournament =
        tournament::find(app, caller, id).await?.ok_or(Error::NotFound("tournament"))?;
    let source = Source::new(&tournament).ok_or(Error::NotComplete)?;
    let header = &tournament.header;
    if !header.recaps_enabled {
        return Err(Error::Forbidden(
            "The organisers have switched recaps off for this tournament.",
        ));
    }
    let place = match whose {
        Whose::Overall => None,
        Whose::Player(id) => {
            let place = id.and_then(|id| tournament.teams.participant(id));
            Some(place.ok_or(Error::NotFound("player in this tournament"))?)
        }
    };
    let player =
        place.map(|(seed, position)| tournament.teams[seed].participants()[position].clone());

    let subject = player.as_ref().map_or(id.0, |player| player.id.0);
    let stored = recap::Entity::find_by_id((id, subject)).one(&app.db.reader).await?;
    let stored = stored.filter(|it| (it.sequence, it.version) == (header.sequence, VERSION));
    let facts =
        stored.and_then(|it| serde_json::from_value(it.facts).ok()).unwrap_or_else(
            || match place {
                None => source.summary().overall(source.mvp()),
                Some((seed, position)) => {
                    source.summary().player(PlayerRef(TeamRef(seed.index()), position))
                }
            },
        );
    let mut blocks: Vec<_> =
        facts.iter().map(|fact| linked(&tournament, fact.block(&source))).collect();
    blocks.extend(match &player {
        None => season::outdid_seed(&tournament, &source),
        Some(player) => season::rating_change(app, &tournament, player.id).await?,
    });
    blocks.extend(match place.zip(player.as_ref()) {
        None => crowd::overall(app, &tournament, &source).await?,
        Some(((seed, _), player)) => {
            crowd::of_player(app, &tournament, &source, seed, player.id).await?
        }
    });
    let title = header.name.clone();
    let team = place.map(|(seed, _)| tournament.teams[seed].name.clone());
    let place = facts.iter().find_map(|fact| match *fact {
        Fact::Placement { place, teams, .. } => Some([place, teams as u32]),
        _ => None,
    });
    let is_private = header.visibility == tournament::Visibility::Private;
    Ok(Recap {
        scope: Target::Tournament(id),
        subject,
        counted: Vec::new(),
        title,
        date: header.started_at.map(|at| time_zone::date_in(&header.time_zone, at)),
        is_private,
        place,
        player,
        team,
        blocks,
    })
}

/// Resolves a block's references to teams, players and matches. The recap rules refer to a team by
/// its seed minus one, and to a match by its position among all the tournament's matches.
pub(super) fn linked(tournament: &Arc<Tournament>, wording: Wording) -> Block {
    let member = |PlayerRef(team, position)| {
        tournament.teams[Seed::at(team.0)].participants()[position].clone()
    };
    let key = wording.r#match.and_then(|it| tournament.draw.as_ref()?.competition.nth_match(it.0));
    Block {
        team: wording.team.map(|team| (tournament.clone(), Seed::at(team.0))),
        player: wording.player.map(member),
        r#match: key.map(|key| (tournament.clone(), key)),
        ..wording.into()
    }
}
