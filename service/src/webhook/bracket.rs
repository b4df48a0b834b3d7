//! What a bracket tournament's events say to a webhook.

use podium_bracket::{MatchIndex, Side};
use serde_json::{Value, json};

use super::message::{Message, list};
use super::post::post;
use super::{EventType, Scope};
use crate::Result;
use crate::event::Event;
use crate::tournament::{Kind, Team, Tournament};
use crate::write::Write;

/// `before` is the tournament as it was, which still has any team that has been removed.
pub(crate) async fn tell_of_tournament(
    write: &mut Write<'_>,
    events: &[Event<Tournament>],
    before: &Tournament,
) -> Result<()> {
    let Some(tournament) = events.first().map(|event| &event.subject) else { return Ok(()) };
    let scopes =
        [Some(Scope::Tournament(tournament.id())), tournament.header.club_id.map(Scope::Club)];
    let messages = || events.iter().flat_map(|event| messages(event, before)).collect();
    post(write, scopes.into_iter().flatten(), |player| tournament.has_organiser(player), messages)
        .await
}

fn messages(event: &Event<Tournament>, before: &Tournament) -> Vec<Message> {
    let (tournament, header) = (&*event.subject, &event.subject.header);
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
    let ready = event
        .ready_matches()
        .into_iter()
        .map(|index| of_match(tournament, index, EventType::MatchReady));
    told(event, before).into_iter().chain(ready.flatten()).map(message).collect()
}

fn told(event: &Event<Tournament>, before: &Tournament) -> Option<(EventType, Value, String)> {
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
    let played = |kind| {
        of_match(tournament, tournament.draw.as_ref()?.index_of(event.facts.r#match?)?, kind)
    };
    match event.facts.kind {
        Kind::Snapshot | Kind::OrganisersChanged => None,
        Kind::Created => plain(TournamentCreated, "the tournament was created"),
        Kind::Updated => plain(TournamentUpdated, "the settings changed"),
        Kind::SeedsChanged => plain(TournamentUpdated, "the seeds changed"),
        Kind::Started => plain(TournamentStarted, "the tournament has started"),
        Kind::StartUndone => plain(TournamentStartUndone, "the start was undone"),
        Kind::Reopened => plain(TournamentReopened, "a correction has reopened the tournament"),
        Kind::Cancelled => plain(TournamentCancelled, "the tournament was cancelled"),
        Kind::Completed => {
            let champion = &tournament.teams[tournament.draw.as_ref()?.bracket.champion()?];
            Some((
                TournamentCompleted,
                json!({ "champion": team(champion) }),
                format!("{} won the tournament", champion.name),
            ))
        }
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

fn of_match(
    tournament: &Tournament,
    index: MatchIndex,
    kind: EventType,
) -> Option<(EventType, Value, String)> {
    let draw = tournament.draw.as_ref()?;
    let (state, label) = (&draw.bracket[index], draw.bracket.layout().label(index));
    let (home, away) =
        (&tournament.teams[state.team(Side::Home)?], &tournament.teams[state.team(Side::Away)?]);
    let score = state.play.score;
    let data = json!({ "match": {
        "id": draw.id(index).to_string(),
        "label": label,
        "home": team(home),
        "away": team(away),
        "homeScore": score.map(|it| it.home),
        "awayScore": score.map(|it| it.away),
        "winnerId": state.winner().map(|seed| tournament.teams[seed].id.to_string()),
    } });
    let line = match score {
        Some(score) => format!("{} {}–{} {}", home.name, score.home, score.away, away.name),
        None => format!("{} against {}", home.name, away.name),
    };
    let stage = match kind {
        EventType::MatchReady => "is ready",
        EventType::MatchStarted => "has started",
        EventType::MatchScored => "is under way",
        EventType::MatchCorrected => "was corrected",
        _ => "has ended",
    };
    Some((kind, data, format!("{label} {stage}, {line}")))
}
