//! The blocks of a bracket's recap that come from reactions, predictions and careers.

use std::sync::Arc;

use podium_bracket::{MatchKey, Seed};
use podium_recap::MatchRef;

use super::bracket::linked;
use super::source::Source;
use super::{Block, Wording};
use crate::badge::{self, CareerScope, HeldBadge};
use crate::id::{MatchId, PlayerId};
use crate::tournament::{Tournament, Visibility};
use crate::{App, Result, account, prediction, reaction};

pub(super) async fn overall(
    app: &App,
    tournament: &Arc<Tournament>,
    source: &Source<'_>,
) -> Result<Vec<Block>> {
    let mut blocks = Vec::from_iter(most_reacted(app, tournament, source, None).await?);
    let ranking = prediction::overall(app, tournament).await?;
    if let Some(best) = ranking.ranked.first()
        && let Some(player) = account::find_players(app, &[best.player]).await?.remove(&best.player)
    {
        let others = ranking.ranked.partition_point(|ranked| ranked.rank == 1) - 1;
        let wording = Wording::prediction_winner(
            &player.name,
            best.marks.points,
            best.marks.called_champion,
            others,
        );
        blocks.push(Block { player: Some(player), ..wording.into() });
    }
    Ok(blocks)
}

pub(super) async fn of_player(
    app: &App,
    tournament: &Arc<Tournament>,
    source: &Source<'_>,
    team: Seed,
    player: PlayerId,
) -> Result<Vec<Block>> {
    let stages = source.draw.competition.brackets().iter().enumerate();
    let own =
        stages.flat_map(|(stage, it)| it.path(team).map(move |index| MatchKey { stage, index }));
    let own = own.map(|key| source.draw.id(key)).collect();
    let mut blocks = Vec::from_iter(most_reacted(app, tournament, source, Some(own)).await?);

    let ranking = prediction::overall(app, tournament).await?;
    blocks.extend(ranking.of_player(player).map(|it| {
        Block::from(Wording::prediction(
            it.marks.points,
            it.marks.called_champion,
            it.rank,
            ranking.ranked.len(),
        ))
    }));

    let is_public = tournament.header.visibility == Visibility::Public;
    let scope = if is_public { CareerScope::Public } else { CareerScope::Whole };
    let career = badge::careers(app, &[player], scope).await?.remove(&player).unwrap_or_default();
    // Reversed, so that badges awarded by hand come first and the debut, which everyone has, last.
    let here = career.badges.iter().rev().filter(|it| it.tournament.id == tournament.id());
    blocks.extend(here.map(|&HeldBadge { badge, .. }| Block {
        badge: Some(badge),
        ..Wording::badge(badge.name, badge.description).into()
    }));
    Ok(blocks)
}

async fn most_reacted(
    app: &App,
    tournament: &Arc<Tournament>,
    source: &Source<'_>,
    among: Option<Vec<MatchId>>,
) -> Result<Option<Block>> {
    let best = reaction::most(app, tournament.id(), among).await?;
    Ok(best.and_then(|(id, tally)| {
        let position = MatchRef(source.draw.competition.position_of(tournament.key_of(id)?));
        Some(linked(
            tournament,
            Wording::most_reacted(source, position, tally.total, &tally.counts.first()?.0),
        ))
    }))
}
