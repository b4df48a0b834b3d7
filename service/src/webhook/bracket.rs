//! The webhook messages for a bracket tournament's events.

use podium_bracket::{Forfeit, MatchKey};
use serde_json::{Value, json};

use super::EventType;
use super::enqueue::enqueue_deliveries;
use super::message::{Message, list};
use crate::Result;
use crate::platform::caller::Target;
use crate::platform::event::Event;
use crate::platform::write::Write;
use crate::tournament::{Kind, Team, Tournament, TournamentChanged};

/// Stores the webhook deliveries for a change to a tournament. Teams that have been removed are
/// looked up in the tournament as it was before. Matches that have become ready are reported with
/// the last event.
pub(crate) async fn tournament_changed(
    write: &Write<'_>,
    change: &TournamentChanged,
) -> Result<()> {
    let events = &change.events;
    let before = &change.before;
    let due = &change.newly_due[..];
    let Some(tournament) = events.first().map(|event| &event.subject) else { return Ok(()) };
    let scopes =
        [Some(Target::Tournament(tournament.id())), tournament.header.club_id.map(Target::Club)];
    let due =
        |event: &Event<_>| if event.sequence == tournament.header.sequence { due } else { &[] };
    let messages = || events.iter().flat_map(|event| messages(event, before, due(event))).collect();
    enqueue_deliveries(
        write,
        scopes.into_iter().flatten(),
        |player| tournament.has_organiser(player),
        messages,
    )
    .await
}

fn messages(event: &Event<Tournament>, before: &Tournament, due: &[MatchKey]) -> Vec<Message> {
    let tournament = &*event.subject;
    let header = &event.subject.header;
    let message = |(kind, mut data, text): (EventType, Value, String)| {
        data["sequence"] = event.sequence.into();
        data["tournament"] = json!({
            "id": header.id.to_string(),
            "kind": "BRACKET",
            "name": header.name,
            "clubId": header.club_id.map(|it| it.to_string()),
        });
        Message {
            event: kind,
            sequence: event.sequence,
            at: event.at,
            data,
            text: format!("{}: {text}.", header.name),
        }
    };
    let affected = event.facts.affected.iter().filter_map(|&id| tournament.key_of(id));
    let walkovers =
        affected.filter(|&key| tournament.draw.as_ref().is_some_and(|it| it[key].play.is_walkover));
    let others = (walkovers.map(|key| (key, EventType::MatchEnded)))
        .chain(due.iter().map(|&key| (key, EventType::MatchReady)))
        .filter_map(|(key, kind)| of_match(tournament, key, kind));
    describe(event, before).into_iter().chain(others).map(message).collect()
}

fn describe(event: &Event<Tournament>, before: &Tournament) -> Option<(EventType, Value, String)> {
    use EventType::*;
    let tournament = &*event.subject;
    let plain = |kind, text: &str| Some((kind, json!({}), text.to_owned()));
    let teams = |kind, did: &str| {
        let find = |&id| {
            [tournament, before].into_iter().find_map(|it| Some(&it.teams[it.teams.seed_of(id)?]))
        };
        let teams: Vec<&Team> = event.facts.teams.iter().filter_map(find).collect();
        let text = format!("{} {did}", list(teams.iter().map(|team| team.name.as_str())));
        Some((kind, json!({ "teams": teams.into_iter().map(team).collect::<Vec<_>>() }), text))
    };
    let played = |kind| of_match(tournament, tournament.key_of(event.facts.r#match?)?, kind);
    let staged = |kind, did: &str| {
        let index = tournament.stage_index(event.facts.stage?)?;
        let text = format!("{} {did}", tournament.stage_name(index));
        Some((kind, json!({ "stage": stage(tournament, index) }), text))
    };
    match event.facts.kind {
        Kind::Snapshot
        | Kind::Resync
        | Kind::OrganisersChanged
        | Kind::StationsChanged
        | Kind::BadgeAwarded
        | Kind::BadgeRevoked
        | Kind::MatchAssigned
        | Kind::MatchUnassigned
        | Kind::LobbyChanged
        | Kind::GameStarted
        | Kind::ResultProposed => None,
        Kind::Created => plain(TournamentCreated, "the tournament was created"),
        Kind::Updated => plain(TournamentUpdated, "the settings changed"),
        Kind::SeedsChanged => plain(TournamentUpdated, "the seeds changed"),
        Kind::RulingChanged => staged(TournamentUpdated, "has a new ruling on a tie"),
        Kind::TeamsSwapped => staged(TournamentUpdated, "has two teams that traded places"),
        Kind::PointsAdjusted => staged(TournamentUpdated, "has a team whose points were adjusted"),
        Kind::AbsenceChanged => staged(TournamentUpdated, "has a change to who sits out"),
        Kind::StageStarted => staged(StageStarted, "has started"),
        Kind::StageCompleted => staged(StageCompleted, "is complete"),
        Kind::StageStartUndone => staged(StageReset, "went back to its seeding"),
        Kind::StageReset => staged(StageReset, "was reset"),
        Kind::Started => plain(TournamentStarted, "the tournament has started"),
        Kind::StartUndone => plain(TournamentStartUndone, "the start was undone"),
        Kind::Reopened => plain(TournamentReopened, "a correction has reopened the tournament"),
        Kind::Cancelled => plain(TournamentCancelled, "the tournament was cancelled"),
        Kind::Completed => {
            let champion = tournament.draw.as_ref()?.champion().map(|seed| &tournament.teams[seed]);
            let text = champion
                .map_or("the tournament has ended without a champion".into(), |it| {
                    format!("{} won the tournament", it.name)
                });
            Some((TournamentCompleted, json!({ "champion": champion.map(team) }), text))
        }
        Kind::TeamWithdrawn => teams(TeamWithdrawn, "withdrew"),
        Kind::TeamDisqualified => teams(TeamDisqualified, "was disqualified"),
        Kind::TeamReinstated => teams(TeamReinstated, "was reinstated"),
        Kind::TeamsAdded => teams(TeamAdded, "registered"),
        Kind::TeamUpdated | Kind::RosterChanged | Kind::PlaceClaimed => {
            teams(TeamUpdated, "changed")
        }
        Kind::TeamCheckedOut => teams(TeamUpdated, "checked out"),
        Kind::TeamCheckedIn => teams(TeamCheckedIn, "checked in"),
        Kind::TeamRemoved => teams(TeamRemoved, "left the tournament"),
        Kind::MatchStarted => played(MatchStarted),
        Kind::MatchScored => played(MatchScored),
        Kind::MatchEnded => played(MatchEnded),
        Kind::MatchCorrected => played(MatchCorrected),
        Kind::MatchReopened => played(MatchReopened),
        Kind::MatchCalled => played(MatchCalled),
        Kind::ResultDisputed => played(MatchDisputed),
    }
}

fn team(team: &Team) -> Value {
    let players = team
        .members
        .iter()
        .map(|it| json!({ "id": it.player.id.to_string(), "name": it.player.name }));
    json!({
        "id": team.id.to_string(),
        "name": team.name,
        "isCheckedIn": team.checked_in_at.is_some(),
        "players": players.collect::<Vec<_>>(),
    })
}

fn stage(tournament: &Tournament, index: usize) -> Value {
    json!({ "id": tournament.stages[index].id.to_string(), "name": tournament.stage_name(index) })
}

fn of_match(
    tournament: &Tournament,
    key: MatchKey,
    kind: EventType,
) -> Option<(EventType, Value, String)> {
    let draw = tournament.draw.as_ref()?;
    let id = draw.id(key);
    let state = &draw[key];
    let label = draw.competition.label(key);
    let [home, away] = state.teams()?.map(|seed| &tournament.teams[seed]);
    let score = state.play.score();
    let forfeit = state.play.forfeit;
    let games = state.play.shown().into_iter().flat_map(|tally| &tally.games);
    let station = tournament.station_of(id).map(|index| tournament.stations[index].name.as_str());
    let data = json!({ "match": {
        "id": id.to_string(),
        "stage": stage(tournament, key.stage),
        "label": label,
        "home": team(home),
        "away": team(away),
        "homeScore": score.map(|it| it.home),
        "awayScore": score.map(|it| it.away),
        "games": games.map(|it| json!({ "homeScore": it.home, "awayScore": it.away })).collect::<Vec<_>>(),
        "forfeit": forfeit.map(|it| match it {
            Forfeit::Home => "HOME",
            Forfeit::Away => "AWAY",
            Forfeit::Both => "BOTH",
        }),
        "winnerId": state.winner().map(|seed| tournament.teams[seed].id.to_string()),
        "station": station,
    } });
    let home = &home.name;
    let away = &away.name;
    let line = match (score, forfeit) {
        (_, Some(Forfeit::Home)) => format!("{away} beat {home} by forfeit"),
        (_, Some(Forfeit::Away)) => format!("{home} beat {away} by forfeit"),
        (_, Some(Forfeit::Both)) => format!("{home} and {away} both forfeited"),
        (Some(score), None) => {
            let tie_winner = state.play.shown().and_then(|it| it.tie_winner);
            let won = tie_winner.map(|side| format!(", won by {}", [home, away][side as usize]));
            format!("{home} {}–{} {away}{}", score.home, score.away, won.unwrap_or_default())
        }
        (None, None) => match state.play.winner {
            Some(podium_bracket::Side::Home) => format!("{home} beat {away}"),
            Some(podium_bracket::Side::Away) => format!("{away} beat {home}"),
            None => format!("{home} against {away}"),
        },
    };
    let what_happened = match kind {
        EventType::MatchReady => "is ready",
        EventType::MatchCalled => &format!("is called to {}", station.unwrap_or_default()),
        EventType::MatchStarted => "has started",
        EventType::MatchScored => "is under way",
        EventType::MatchCorrected => "was corrected",
        EventType::MatchReopened => "was reopened",
        EventType::MatchDisputed => "has a disputed result",
        _ => "has ended",
    };
    Some((kind, data, format!("{label} {what_happened}, {line}")))
}
