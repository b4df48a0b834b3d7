//! The notifications about one match. There are none once the match can no longer be played.

use podium_bracket::Status;

use super::cause::{NewNotification, named};
use super::{Facts, Kind};
use crate::id::MatchId;
use crate::tournament::Tournament;

pub(super) fn ready(
    tournament: &Tournament,
    id: MatchId,
    about: &Facts,
) -> Option<[NewNotification; 2]> {
    let is_ready = tournament.running()?[tournament.key_of(id)?].status() == Status::Ready;
    to_both(tournament, id, Kind::MatchReady, "ready", about).filter(|_| is_ready)
}

/// The `dedup_key` includes the station and the time, so a match that is called again notifies again.
pub(super) fn called(
    tournament: &Tournament,
    id: MatchId,
    about: &Facts,
) -> Option<[NewNotification; 2]> {
    let station = &tournament.stations[tournament.station_of(id)?];
    let dedup_key = format!("called:{}:{}", station.id, station.called_at?.timestamp());
    let about = Facts { station: Some(station.name.clone()), ..about.clone() };
    to_both(tournament, id, Kind::MatchCalled, &dedup_key, &about)
}

/// A proposed result is sent to the other team, which has to answer it. A dispute is sent to the
/// team that proposed the result and to the organisers.
pub(super) fn proposal(
    tournament: &Tournament,
    id: MatchId,
    about: &Facts,
) -> Option<NewNotification> {
    let proposal = tournament.running()?.note(tournament.key_of(id)?)?.proposal.as_ref()?;
    let (kind, dedup_key, side) = match proposal.is_disputed {
        true => (Kind::ResultDisputed, "disputed", proposal.by),
        false => (Kind::ResultProposed, "proposed", proposal.by.other()),
    };
    let dedup_key = format!("{dedup_key}:{}", proposal.at.timestamp());
    let mut notification =
        to_both(tournament, id, kind, &dedup_key, about)?.into_iter().nth(side as usize)?;
    if proposal.is_disputed {
        notification.players.extend(tournament.organisers.iter().map(|organiser| organiser.id));
        notification.players.sort_unstable();
        notification.players.dedup();
    }
    Some(notification)
}

/// Returns a notification for the home team and one for the away team, in that order.
fn to_both(
    tournament: &Tournament,
    id: MatchId,
    kind: Kind,
    dedup_key: &str,
    about: &Facts,
) -> Option<[NewNotification; 2]> {
    let [home, away] = tournament.playing_teams(tournament.key_of(id)?)?;
    Some([(home, away), (away, home)].map(|(own, other)| NewNotification {
        players: own.claimed_players().collect(),
        kind,
        dedup_key: format!("{dedup_key}:{id}:{}", other.id),
        facts: Facts {
            team: Some(named(own)),
            opponent: Some(named(other)),
            r#match: Some(id),
            ..about.clone()
        },
    }))
}
