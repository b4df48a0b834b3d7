//! Finds what players should be told of in a change to a tournament.

use podium_bracket::MatchKey;

use super::{Cause, Notify};
use crate::Result;
use crate::platform::event::Event;
use crate::platform::job::Job;
use crate::platform::write::Write;
use crate::tournament::{Kind as EventKind, Team, Tournament, TournamentChanged, has_recaps};

pub(crate) async fn tournament_changed(
    write: &Write<'_>,
    change: &TournamentChanged,
) -> Result<()> {
    let TournamentChanged { before, after: whole, events, newly_due, .. } = change;
    let Some(now) = events.last().map(|event| event.at) else { return Ok(()) };
    let tournament = whole.id();
    let notify = |cause, at| Notify { cause, at }.at(at);
    let mut jobs = Vec::new();

    let is_new = has_recaps(&whole.header) && !has_recaps(&before.header);
    if is_new && whole.teams.iter().any(|(_, team)| team.has_claimed_players()) {
        jobs.push(notify(Cause::RecapReady { tournament }, now));
    }
    let with_recipients = newly_due.iter().filter(|&&key| has_recipients(whole, key));
    let matches: Vec<_> =
        with_recipients.filter_map(|&key| Some(whole.draw.as_ref()?.id(key))).collect();
    if !matches.is_empty() {
        jobs.push(notify(Cause::MatchesReady { tournament, matches }, now));
    }
    let is_new = events.iter().any(|event| event.facts.kind == EventKind::Created);
    let opens_at = whole.header.check_in_opens_at;
    if let Some(at) = opens_at.filter(|_| is_new || before.header.check_in_opens_at != opens_at) {
        jobs.push(notify(Cause::CheckInOpen { tournament, at }, at.max(now)));
    }
    jobs.extend(events.iter().filter_map(|event| cause(event, before)).map(|it| notify(it, now)));
    write.enqueue_all(&jobs).await
}

fn cause(event: &Event<Tournament>, before: &Tournament) -> Option<Cause> {
    let whole = &event.subject;
    let tournament = event.subject.id();
    let match_to_announce = || {
        let id = event.facts.r#match?;
        has_recipients(whole, whole.key_of(id)?).then_some(id)
    };
    match event.facts.kind {
        EventKind::Started if whole.teams.len() < before.teams.len() => {
            Some(Cause::LeftOut { tournament })
        }
        EventKind::MatchCalled => {
            Some(Cause::MatchCalled { tournament, r#match: match_to_announce()? })
        }
        EventKind::ResultProposed | EventKind::ResultDisputed => {
            Some(Cause::Proposal { tournament, r#match: match_to_announce()? })
        }
        _ => None,
    }
}

/// Whether a match has a player who may be able to sign in.
fn has_recipients(tournament: &Tournament, key: MatchKey) -> bool {
    tournament.playing_teams(key).into_iter().flatten().any(Team::has_claimed_players)
}
