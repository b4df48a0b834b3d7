//! A player's career as it is shown: totals, badges and rivals.
//!
//! The career that other people see is worked out from public tournaments alone, so that no total,
//! streak or badge gives away a result that is hidden from them.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use chrono::{DateTime, Utc};
use itertools::Itertools;
use podium_badge::{Badge, Meeting, Totals};
use podium_entity::{badge_award, team_member};
use sea_orm::{ColumnTrait, ConnectionTrait, EntityTrait, QueryFilter, QuerySelect};

use super::history::{History, Opponent, histories, lineups};
use crate::id::{PlayerId, TeamId, TournamentId};
use crate::platform::db::{IDS_PER_STATEMENT, ROWS_PER_STATEMENT};
use crate::tournament::{self, Header, Visibility};
use crate::{App, Result};

/// How much of a career is shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum CareerScope {
    /// Public tournaments only.
    Public,
    /// Public tournaments only, and nothing at all for a directory entry that nobody has claimed.
    Profile,
    /// Every tournament, for the player's own view.
    Whole,
}

#[derive(Debug, Default)]
pub struct Career {
    pub totals: Totals,
    /// Oldest first.
    pub badges: Vec<HeldBadge>,
    meetings: Vec<Meeting<Opponent>>,
    tournaments: Vec<TournamentId>,
}

/// A badge that a player has.
#[derive(Debug, Clone)]
pub struct HeldBadge {
    pub badge: &'static Badge,
    pub tournament: Arc<Header>,
    pub at: DateTime<Utc>,
    pub is_by_hand: bool,
}

/// A player's record against one opponent. Only the totals about matches are filled in.
#[derive(Debug, Clone)]
pub struct Rival {
    pub opponent: PlayerId,
    pub totals: Totals,
}

#[crate::boxed]
pub async fn careers(
    app: &App,
    players: &[PlayerId],
    scope: CareerScope,
) -> Result<HashMap<PlayerId, Career>> {
    let mut careers = HashMap::new();
    for players in players.chunks(ROWS_PER_STATEMENT) {
        let mut histories = histories(app, players).await?;
        let mut awards = awards(app, players).await?;
        let mut hidden = HashSet::new();
        if scope == CareerScope::Profile {
            for row in app.db.reader.query_all(&tournament::unclaimed(players)).await? {
                hidden.insert(row.try_get_by_index::<PlayerId>(0)?);
            }
        }
        for player in players {
            let history = histories.remove(player);
            let awards = awards.remove(player);
            let is_shown = |header: &Header| {
                scope == CareerScope::Whole
                    || (header.visibility == Visibility::Public && !hidden.contains(player))
            };
            careers.insert(
                *player,
                Career::of(history.unwrap_or_default(), awards.unwrap_or_default(), is_shown),
            );
        }
    }
    Ok(careers)
}

async fn awards(app: &App, players: &[PlayerId]) -> Result<HashMap<PlayerId, Vec<HeldBadge>>> {
    let query =
        badge_award::Entity::find().filter(badge_award::Column::PlayerId.is_in(players.to_vec()));
    let rows = query.all(&app.db.reader).await?;
    let headers =
        tournament::headers(app, rows.iter().map(|row| row.tournament_id).collect()).await?;
    Ok(rows
        .into_iter()
        .filter_map(|row| {
            let badge = Badge::find(&row.badge)?;
            let tournament = headers.get(&row.tournament_id)?.clone();
            Some((
                row.player_id,
                HeldBadge { badge, tournament, at: row.awarded_at, is_by_hand: true },
            ))
        })
        .into_group_map())
}

impl Career {
    fn of(
        mut history: History,
        awards: Vec<HeldBadge>,
        is_shown: impl Fn(&Header) -> bool,
    ) -> Self {
        history.retain(|(header, _)| is_shown(header));
        let events = || history.iter().map(|(_, event)| event);
        let earned = podium_badge::earned(events()).into_iter().map(|(badge, position)| {
            let tournament = history[position].0.clone();
            let at = tournament.first_completed_at.unwrap_or(tournament.created_at);
            HeldBadge { badge, tournament, at, is_by_hand: false }
        });
        let mut seen = HashSet::new();
        let given = awards.into_iter().filter(|it| is_shown(&it.tournament));
        let mut badges: Vec<_> = earned
            .chain(given)
            .filter(|it| seen.insert((it.badge.key, it.tournament.id)))
            .collect();
        badges.sort_by_key(|held| (held.at, held.is_by_hand.then_some(held.badge.key)));

        let meetings = events().flat_map(|event| &event.run).flat_map(|run| &run.meetings);
        let tournaments = history.iter().map(|(header, _)| header.id).collect();
        Self {
            totals: Totals::of(events()),
            badges,
            meetings: meetings.copied().collect(),
            tournaments,
        }
    }

    /// The player's progress towards a badge's threshold, or `None` if the badge has no rule.
    pub fn progress(&self, badge: &Badge) -> Option<u32> {
        badge.rule.map(|rule| self.totals.figure(rule.figure).min(rule.at_least))
    }

    /// Every opponent whom the player has met, the most frequent first.
    #[crate::boxed]
    pub async fn rivals(&self, app: &App) -> Result<Vec<Rival>> {
        use team_member::{Column, Entity};
        let teams: HashSet<TeamId> =
            self.meetings.iter().map(|meeting| meeting.opponent.1).collect();
        let mut members: Vec<(TeamId, PlayerId)> = Vec::new();
        for teams in Vec::from_iter(teams).chunks(IDS_PER_STATEMENT) {
            let query = Entity::find().select_only().columns([Column::TeamId, Column::PlayerId]);
            let query = query.filter(Column::TeamId.is_in(teams.to_vec()));
            members.extend(query.into_tuple::<(TeamId, PlayerId)>().all(&app.db.reader).await?);
        }
        let rosters = members.into_iter().into_group_map();
        let mut records = HashMap::<PlayerId, Totals>::new();
        let lineups = lineups(app, &self.tournaments).await?;
        for meeting in &self.meetings {
            let met = lineups.get(&meeting.opponent).or(rosters.get(&meeting.opponent.1));
            for &opponent in met.into_iter().flatten() {
                records.entry(opponent).or_default().add_meeting(meeting);
            }
        }
        let mut rivals: Vec<_> =
            records.into_iter().map(|(opponent, totals)| Rival { opponent, totals }).collect();
        rivals.sort_by_key(|rival| (Reverse(rival.totals.matches()), rival.opponent));
        Ok(rivals)
    }
}
