//! The subscription to one caller's view of a queue.
//!
//! A change to a group that the caller can't see must send no event. So the groups that a write has
//! touched are found once for all subscribers, and each subscriber then looks only at those.

use std::sync::{Arc, Weak};
use std::time::Instant;

use chrono::{DateTime, Utc};
use futures_util::StreamExt;
use futures_util::future::OptionFuture;
use imbl::ordset::DiffItem;

use super::news::{clubs_topic, queue_topic};
use super::{View, clubs_of};
use crate::id::{GroupId, TournamentId};
use crate::platform::aggregate;
use crate::platform::event::{Event, Events, Guarded, Subject};
use crate::platform::lru::Lru;
use crate::tournament::Tournament;
use crate::{App, Caller, Error, Result};

/// The latest read of a tournament, with the time at which that read began.
type Latest = tokio::sync::Mutex<Option<(Instant, Weak<Tournament>)>>;

/// The work that a queue's subscribers share.
#[derive(Default)]
pub(in crate::tournament) struct Watchers {
    latest: Lru<TournamentId, Arc<Latest>, 256>,
    /// The groups that differ between two revisions. Subscribers all compare the latest few.
    touched: Lru<(TournamentId, [i64; 2]), Arc<[GroupId]>, 256>,
}

impl Watchers {
    /// Returns a tournament as it is now. One read serves all the subscribers who were waiting when it
    /// began.
    async fn current(&self, app: &App, id: TournamentId) -> Result<Option<Arc<Tournament>>> {
        let asked_at = Instant::now();
        let latest = self.latest.0.get_with(id, Arc::default);
        let mut latest = latest.lock().await;
        if let Some((began_at, tournament)) = &*latest
            && *began_at > asked_at
            && let Some(tournament) = tournament.upgrade()
        {
            return Ok(Some(tournament));
        }
        let began_at = Instant::now();
        let found = aggregate::current::<Tournament>(app, id).await?;
        *latest = found.as_ref().map(|it| (began_at, Arc::downgrade(it)));
        Ok(found)
    }

    fn touched_between(&self, old: &Tournament, new: &Tournament) -> Arc<[GroupId]> {
        self.touched.0.get_with((new.id(), [old, new].map(|it| it.header.revision)), || {
            let changed = all_groups(old, new).filter(|&id| details(old, id) != details(new, id));
            let liked = old.queue.likes.diff(&new.queue.likes);
            let liked = liked.flat_map(|(DiffItem::Add(it) | DiffItem::Remove(it))| [it.0, it.1]);
            changed.chain(liked).collect()
        })
    }
}

fn all_groups(old: &Tournament, new: &Tournament) -> impl Iterator<Item = GroupId> {
    old.queue.ids().chain(new.queue.ids().filter(|&id| old.queue.by_id(id).is_none()))
}

/// Everything about a group that is the same for all who see it.
fn details(tournament: &Tournament, id: GroupId) -> Option<impl PartialEq> {
    let group = tournament.queue.by_id(id)?;
    let team = tournament.team_of(group).map(|seed| &tournament.teams[seed]);
    let team = team.map(|it| (&it.name, &it.avatar_url, it.checked_in_at));
    Some((group, tournament.members_of(group), team))
}

impl View {
    /// The lists that a group is in and what they show of it, or `None` if it is in none.
    fn shown(&self, id: GroupId) -> Option<impl PartialEq> {
        let group = self.group(id)?;
        let lists = [Self::is_own, Self::is_candidate, Self::likes, Self::is_liked_by]
            .map(|has| has(self, group));
        lists.contains(&true).then(|| (lists, details(&self.tournament, id)))
    }

    fn differs_from(&self, app: &App, earlier: &Self) -> bool {
        let (old, new) = (&*earlier.tournament, &*self.tournament);
        let differs = |id| earlier.shown(id) != self.shown(id);
        let standpoint = |it: &Self| (it.is_open(), it.own().map(|own| own.id), it.room());
        if standpoint(earlier) != standpoint(self) || earlier.clubs != self.clubs {
            return earlier.is_open() != self.is_open() || all_groups(old, new).any(differs);
        }
        let stepped = new.queue.steps_after(earlier.now).take_while(|&(at, _)| at <= self.now);
        let touched = app.tournaments().queue_watchers.touched_between(old, new);
        stepped.map(|(_, id)| id).chain(touched.iter().copied()).any(differs)
    }

    /// The next time at which the view may change without a write: when a visibility step begins or
    /// registration closes.
    fn next_change_at(&self) -> Option<DateTime<Utc>> {
        let step = self.tournament.queue.steps_after(self.now).next().map(|(at, _)| at);
        let close = self.tournament.header.registration_closes_at.filter(|&at| at > self.now);
        step.into_iter().chain(close).min()
    }
}

impl Subject for View {
    type Id = TournamentId;
    type Facts = ();
}

/// Streams the caller's view of the queue: once at the start, and again whenever it changes.
#[crate::boxed]
pub async fn watch(app: &App, caller: &Caller, id: TournamentId) -> Result<Events<View>> {
    const MISSING: Error = Error::NotFound("tournament");
    let mut listener = queue_topic(id).listen(app);
    let app = app.clone();
    let caller = caller.clone();
    let mut clubs = caller.player().map(|player| clubs_topic(player).listen(&app));
    let mut view = View::find(&app, &caller, id).await?.ok_or(MISSING)?;
    let events = async_stream::try_stream! {
        yield Event::for_one(&app, view.clone());
        loop {
            let timer = OptionFuture::from(view.next_change_at().map(|at| app.clock.sleep_until(at)));
            let has_new_clubs = tokio::select! {
                () = listener.notified() => false,
                Some(()) = OptionFuture::from(clubs.as_mut().map(|it| it.notified())) => true,
                Some(()) = timer => false,
            };
            let current = app.db.retry_until_up(|| app.tournaments().queue_watchers.current(&app, id)).await?;
            let tournament = current.filter(|it| it.is_visible_to(&caller)).ok_or(MISSING)?;
            let mut next = View::new(&app, tournament, caller.player(), view.clubs.clone());
            // Nothing is sent on the strength of remembered clubs, which the caller may just have left.
            if let Some(player) = caller.player() && (has_new_clubs || next.differs_from(&app, &view)) {
                next.clubs = app.db.retry_until_up(|| clubs_of(&app, player)).await?;
            }
            let has_changed = next.differs_from(&app, &view);
            view = next;
            if has_changed {
                yield Event::for_one(&app, view.clone());
            }
        }
    };
    Ok(events.boxed())
}
