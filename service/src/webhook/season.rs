//! The webhook message for a change to a season's table.

use serde_json::json;

use super::EventType;
use super::enqueue::enqueue_deliveries;
use super::message::{Message, list};
use crate::platform::caller::Target;
use crate::platform::write::Write;
use crate::season::TableChanged;
use crate::{Result, club};

pub(crate) async fn table_changed(write: &Write<'_>, news: &TableChanged) -> Result<()> {
    let club = news.season.club;
    let staff = club::staff(&write.txn, vec![club]).await?.remove(&club).unwrap_or_default();
    let messages = || vec![message(write, news)];
    enqueue_deliveries(write, [Target::Club(club)], |it| staff.contains(&it), messages).await
}

fn message(write: &Write<'_>, TableChanged { season, leaders }: &TableChanged) -> Message {
    let standings = leaders.iter().map(|it| {
        let player = json!({ "id": it.player.id.to_string(), "name": it.player.name });
        json!({ "rank": it.rank, "player": player, "points": it.points, "events": it.events })
    });
    let data = json!({
        "season": { "id": season.id.to_string(), "name": season.name, "clubId": season.club.to_string() },
        "standings": Vec::from_iter(standings),
    });
    let first = leaders.iter().filter(|it| it.rank == 1).map(|it| it.player.name.as_str());
    let text = match leaders.first() {
        Some(top) => format!(
            "{}: the table has changed. Top on {}: {}.",
            season.name,
            top.points,
            list(first)
        ),
        None => format!("{}: the table is empty.", season.name),
    };
    Message { event: EventType::SeasonUpdated, sequence: 0, at: write.app.clock.now(), data, text }
}
