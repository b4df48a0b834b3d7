//! Finds and erases copies of a deleted player's name in data that is kept: teams that are named
//! after the player, audit logs, other players' notifications, share cards and webhook deliveries.

use std::collections::{BTreeSet, HashMap};

use podium_entity::{
    card, desk, desk_entrant, event, left_out_team, lineup, notification, player, prediction,
    season, season_adjustment, team, team_member, tournament, webhook, webhook_delivery,
};
use sea_orm::sea_query::{Expr, ExprTrait};
use sea_orm::{
    ColumnTrait, Condition, ConnectionTrait, EntityTrait, PaginatorTrait, QueryFilter, QuerySelect,
    QueryTrait,
};
use serde_json::Value;

use crate::Result;
use crate::account::DELETED_NAME;
use crate::id::{NotificationId, PlayerId, TeamId, TournamentId};
use crate::platform::write::Write;
use crate::platform::{aggregate, text};
use crate::tournament::Tournament;

pub(super) struct Mentions {
    player: PlayerId,
    /// The player's name. `erase` adds the names of the player's teams and the names on their
    /// cards.
    names: BTreeSet<String>,
    /// The teams that have the player as their only member, or are named after the player.
    teams: HashMap<TeamId, (TournamentId, String)>,
    /// The public ids of the tournaments and poker tournaments that may show the player, and of
    /// their clubs.
    scopes: BTreeSet<String>,
    notifications: Vec<NotificationId>,
}

impl Mentions {
    /// Finds the mentions of a player. This searches whole tables, so call it before the write
    /// begins.
    pub async fn find(db: &impl ConnectionTrait, player: &player::Model) -> Result<Self> {
        let mut found = Self {
            player: player.id,
            names: [player.name.clone()].into(),
            teams: HashMap::new(),
            scopes: BTreeSet::new(),
            notifications: Vec::new(),
        };
        let mut tournaments = found.find_teams(db, player).await?;
        let predictions =
            prediction::Entity::find().filter(prediction::Column::PlayerId.eq(player.id));
        tournaments.extend(predictions.all(db).await?.iter().map(|it| it.tournament_id));
        let headers = tournament::Entity::find().filter(tournament::Column::Id.is_in(tournaments));
        for header in headers.all(db).await? {
            found.scopes.extend(header.club_id.map(|club| club.to_string()));
            found.scopes.insert(header.id.to_string());
        }
        let entered =
            desk_entrant::Entity::find().select_only().column(desk_entrant::Column::DeskId);
        let entered = entered.filter(desk_entrant::Column::PlayerId.eq(player.id)).into_query();
        for desk in
            desk::Entity::find().filter(desk::Column::Id.in_subquery(entered)).all(db).await?
        {
            found.scopes.extend([desk.id.to_string(), desk.club_id.to_string()]);
        }
        let adjusted = season_adjustment::Entity::find().find_also_related(season::Entity);
        let adjusted = adjusted.filter(season_adjustment::Column::PlayerId.eq(player.id));
        let seasons = adjusted.all(db).await?.into_iter().filter_map(|(_, season)| season);
        found.scopes.extend(seasons.map(|season| season.club_id.to_string()));

        let ids = found.teams.keys().map(|team| team.0).chain([player.id.0]);
        let naming = ids.fold(Condition::any(), |any, id| {
            any.add(contains_id(notification::Column::Facts, id))
        });
        let notifications =
            notification::Entity::find().select_only().column(notification::Column::Id);
        found.notifications = notifications.filter(naming).into_tuple().all(db).await?;
        Ok(found)
    }

    /// Fills in `self.teams`, and returns every tournament in which the player has a team.
    async fn find_teams(
        &mut self,
        db: &impl ConnectionTrait,
        player: &player::Model,
    ) -> Result<BTreeSet<TournamentId>> {
        let mut all = Vec::new();
        let places = team_member::Entity::find().select_only().column(team_member::Column::TeamId);
        let places = places.filter(team_member::Column::PlayerId.eq(player.id)).into_query();
        let fielded = lineup::Entity::find().select_only().column(lineup::Column::TeamId);
        let fielded = fielded.filter(lineup::Column::PlayerId.eq(player.id)).into_query();
        let theirs = team::Column::Id.in_subquery(places).or(team::Column::Id.in_subquery(fielded));
        for team in team::Entity::find().filter(theirs).all(db).await? {
            let members =
                team_member::Entity::find().filter(team_member::Column::TeamId.eq(team.id));
            all.push((team.id, team.tournament_id, team.name, members.count(db).await? == 1));
        }
        let left_out = left_out_team::Entity::find()
            .filter(contains_id(left_out_team::Column::Roster, player.id.0));
        for team in left_out.all(db).await? {
            let is_alone = team.roster.as_array().is_some_and(|roster| roster.len() == 1);
            all.push((team.id, team.tournament_id, team.name, is_alone));
        }
        let tournaments = all.iter().map(|team| team.1).collect();
        for (id, tournament, name, is_alone) in all {
            if is_alone || is_named_after(&name, &player.name) {
                self.teams.insert(id, (tournament, name));
            }
        }
        Ok(tournaments)
    }

    pub async fn erase(mut self, write: &Write<'_>) -> Result<()> {
        let tournaments = tournament::Column::Id.is_in(self.teams.values().map(|team| team.0));
        aggregate::invalidate::<Tournament>(write, tournaments).await?;
        self.rename_teams(write).await?;
        for (&team, (tournament, name)) in &self.teams {
            self.names.extend(rewrite_log(write, *tournament, team, name).await?);
        }
        self.rewrite_notifications(write).await?;
        self.delete_cards(write).await?;
        self.delete_deliveries(write).await
    }

    async fn rename_teams(&self, write: &Write<'_>) -> Result<()> {
        team::Entity::update_many()
            .col_expr(team::Column::Name, Expr::value(DELETED_NAME))
            .col_expr(team::Column::AvatarUrl, Expr::value(None::<String>))
            .filter(team::Column::Id.is_in(self.teams.keys().copied()))
            .exec(&write.txn)
            .await?;
        left_out_team::Entity::update_many()
            .col_expr(left_out_team::Column::Name, Expr::value(DELETED_NAME))
            .col_expr(left_out_team::Column::AvatarUrl, Expr::value(None::<String>))
            .filter(left_out_team::Column::Id.is_in(self.teams.keys().copied()))
            .exec(&write.txn)
            .await?;
        Ok(())
    }

    async fn rewrite_notifications(&self, write: &Write<'_>) -> Result<()> {
        let ids = self.teams.keys().map(|team| team.0).chain([self.player.0]);
        let ids: Vec<_> = ids.map(|id| serde_json::json!(id)).collect();
        for &id in &self.notifications {
            let Some(mut row) = notification::Entity::find_by_id(id).one(&write.txn).await? else {
                continue;
            };
            for part in ["player", "team", "opponent"] {
                if ids.contains(&row.facts[part]["id"]) {
                    row.facts[part]["name"] = DELETED_NAME.into();
                }
            }
            notification::Entity::update_many()
                .col_expr(notification::Column::Facts, Expr::value(row.facts))
                .filter(notification::Column::Id.eq(id))
                .exec(&write.txn)
                .await?;
        }
        Ok(())
    }

    /// Deletes the share cards that name the player. A card's URLs stop working when its row is
    /// deleted, and a later sweep deletes its pictures.
    async fn delete_cards(&mut self, write: &Write<'_>) -> Result<()> {
        let own = card::Entity::delete_many().filter(card::Column::Subject.eq(self.player.0));
        for card in own.exec_with_returning(&write.txn).await? {
            self.names.extend(card.content["player"].as_str().map(str::to_owned));
        }
        let others = card::Entity::find().filter(card::Column::Tournament.is_in(&self.scopes));
        for card in others.all(&write.txn).await? {
            if self.appear_in(&card.content.to_string()) {
                card::Entity::delete_by_id(card.fingerprint).exec(&write.txn).await?;
            }
        }
        Ok(())
    }

    /// Deletes the finished webhook deliveries that name the player. Pending deliveries are still
    /// sent, and are pruned later like any other.
    async fn delete_deliveries(&self, write: &Write<'_>) -> Result<()> {
        use webhook_delivery::{Column, Entity, Status};
        let hooks = webhook::Entity::find().select_only().column(webhook::Column::Id);
        let hooks = hooks.filter(webhook::Column::Scope.is_in(&self.scopes)).into_query();
        let sent = Entity::find().filter(Column::WebhookId.in_subquery(hooks));
        for delivery in sent.filter(Column::Status.ne(Status::Pending)).all(&write.txn).await? {
            if self.appear_in(&delivery.body) {
                Entity::delete_by_id(delivery.id).exec(&write.txn).await?;
            }
        }
        Ok(())
    }

    fn appear_in(&self, json: &str) -> bool {
        self.names.iter().any(|name| {
            let quoted = Value::from(name.as_str()).to_string();
            has_as_words(json, &quoted[1..quoted.len() - 1])
        })
    }
}

/// Removes every name that a team has had from its tournament's log, and returns those names.
async fn rewrite_log(
    write: &Write<'_>,
    tournament: TournamentId,
    team: TeamId,
    name: &str,
) -> Result<BTreeSet<String>> {
    let topic = event::Column::Topic.eq(tournament.to_string());
    let events = event::Entity::find().filter(topic.clone()).all(&write.txn).await?;
    let about_it_alone = serde_json::json!([team]);
    let own = events.iter().filter(|event| event.body["teams"] == about_it_alone);
    let own = own.filter_map(|event| event.body["names"].as_array()).flatten();
    let own: BTreeSet<_> = own.filter_map(Value::as_str).chain([name]).map(str::to_owned).collect();
    for mut event in events {
        let names = event.body.get_mut("names").and_then(Value::as_array_mut);
        let names = names.into_iter().flatten();
        let mut is_changed = false;
        for name in names.filter(|name| name.as_str().is_some_and(|name| own.contains(name))) {
            (*name, is_changed) = (DELETED_NAME.into(), true);
        }
        if is_changed {
            event::Entity::update_many()
                .col_expr(event::Column::Body, Expr::value(event.body))
                .filter(topic.clone().and(event::Column::Sequence.eq(event.sequence)))
                .exec(&write.txn)
                .await?;
        }
    }
    Ok(own)
}

/// A filter for the rows whose JSON has this id anywhere.
fn contains_id(column: impl ColumnTrait, id: uuid::Uuid) -> Expr {
    Expr::col(column).cast_as("TEXT").like(format!("%{id}%"))
}

fn is_named_after(team: &str, player: &str) -> bool {
    let team = text::caseless(team);
    let player = text::caseless(player);
    team.strip_prefix(&player).is_some_and(|rest| rest.is_empty() || rest.starts_with("'s "))
}

/// Whether `text` contains `words` as whole words. "Ada" is in "Ada's Team", but not in "Canada".
fn has_as_words(text: &str, words: &str) -> bool {
    text.match_indices(words).any(|(at, _)| {
        !text[..at].ends_with(char::is_alphanumeric)
            && !text[at + words.len()..].starts_with(char::is_alphanumeric)
    })
}
