//! The webhook messages for a poker tournament's events. They never include a player's own amounts
//! of money.

use podium_desk::{Action, EntrantId, Knockout};
use serde_json::{Value, json};

use super::EventType;
use super::enqueue::enqueue_deliveries;
use super::message::{Message, list};
use crate::Result;
use crate::desk::{Kind, PokerTournament, PokerTournamentChanged};
use crate::platform::caller::Target;
use crate::platform::event::Event;
use crate::platform::write::Write;

pub(crate) async fn poker_tournament_changed(
    write: &Write<'_>,
    PokerTournamentChanged { events }: &PokerTournamentChanged,
) -> Result<()> {
    let Some(tournament) = events.first().map(|event| &event.subject) else { return Ok(()) };
    let scopes = [Target::Poker(tournament.id()), Target::Club(tournament.header.club_id)];
    let messages = || events.iter().filter_map(message).collect();
    enqueue_deliveries(write, scopes, |player| tournament.has_on_staff(player), messages).await
}

fn message(event: &Event<PokerTournament>) -> Option<Message> {
    let header = &event.subject.header;
    let (kind, mut data, text) = describe(event)?;
    data["sequence"] = event.sequence.into();
    data["tournament"] = json!({ "id": header.id.to_string(), "kind": "POKER", "name": header.name, "clubId": header.club_id.to_string() });
    Some(Message {
        event: kind,
        sequence: event.sequence,
        at: event.at,
        data,
        text: format!("{}: {text}.", header.name),
    })
}

fn describe(event: &Event<PokerTournament>) -> Option<(EventType, Value, String)> {
    use EventType::*;
    let tournament = &*event.subject;
    let desk = &event.subject.desk;
    let plain = |kind, text: &str| Some((kind, json!({}), text.to_owned()));
    match event.facts.kind {
        Kind::Snapshot | Kind::Resync => None,
        Kind::Created => plain(TournamentCreated, "the tournament was created"),
        Kind::Updated => plain(TournamentUpdated, "the settings changed"),
        Kind::RegistrationClosed => plain(PokerRegistrationClosed, "registration has closed"),
        Kind::Reopened => plain(TournamentReopened, "an undo has reopened the tournament"),
        Kind::LevelStarted => {
            let level = event.facts.level?;
            Some((
                PokerLevelStarted,
                json!({ "level": level }),
                format!("level {level} has started"),
            ))
        }
        Kind::Completed => {
            let winners = desk.winners(event.at);
            let names = list(winners.iter().map(|&it| tournament.player(it).name.as_str()));
            let (champion, text) = match winners[..] {
                [winner] => (player(tournament, winner), format!("{names} won the tournament")),
                _ => (Value::Null, format!("{names} shared first place")),
            };
            Some((TournamentCompleted, json!({ "champion": champion }), text))
        }
        Kind::Action => match &desk.record(event.facts.action?)?.action {
            Action::Start => plain(TournamentStarted, "the tournament has started"),
            Action::Cancel => plain(TournamentCancelled, "the tournament was cancelled"),
            Action::Bust { knockouts } => Some(bust(tournament, knockouts, PokerBust, "went out")),
            Action::AmendBust { .. } => plain(TournamentUpdated, "a bust was corrected"),
            Action::SetTerms { .. } => plain(TournamentUpdated, "the terms changed"),
            Action::Undo { action, .. } => match &desk.record(*action)?.action {
                Action::Start => plain(TournamentStartUndone, "the start was undone"),
                Action::Bust { .. } => Some(bust(
                    tournament,
                    &desk.knockouts(*action)?,
                    PokerBustUndone,
                    "came back in",
                )),
                Action::AmendBust { .. } => {
                    plain(TournamentUpdated, "a bust's correction was undone")
                }
                _ => None,
            },
            _ => None,
        },
    }
}

fn player(tournament: &PokerTournament, entrant: EntrantId) -> Value {
    let player = tournament.player(entrant);
    json!({ "id": player.id.to_string(), "name": player.name })
}

fn bust(
    tournament: &PokerTournament,
    knockouts: &[Knockout],
    kind: EventType,
    did: &str,
) -> (EventType, Value, String) {
    let each = knockouts.iter().map(|out| {
        let hitmen: Vec<Value> =
            out.hitmen.iter().map(|&hitman| player(tournament, hitman)).collect();
        json!({ "player": player(tournament, out.entrant), "hitmen": hitmen })
    });
    let names = knockouts.iter().map(|out| tournament.player(out.entrant).name.as_str());
    let left = tournament.desk.active_count();
    (
        kind,
        json!({ "busts": each.collect::<Vec<_>>(), "activeCount": left }),
        format!("{} {did}, which leaves {left}", list(names)),
    )
}
