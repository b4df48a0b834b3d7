//! Where a bracket's facts are looked for: in Redis if there is one, and then where the job stores them.

use std::time::Duration;

use podium_entity::recap;
use podium_recap::{Fact, VERSION};
use sea_orm::EntityTrait;
use tokio::time::timeout;
use uuid::Uuid;

use crate::tournament::Tournament;
use crate::{App, Result};

const KEPT_SECONDS: u32 = 3600;
/// A read doesn't wait longer than this for Redis.
const PATIENCE: Duration = Duration::from_millis(100);

/// `None` unless they were found at the tournament's latest sequence.
pub(super) async fn facts(
    app: &App,
    tournament: &Tournament,
    subject: Uuid,
) -> Result<Option<Vec<Fact>>> {
    let (id, sequence) = (tournament.id(), tournament.header.sequence);
    let mut hot = app.cluster.as_ref().and_then(|cluster| {
        Some((
            cluster.redis()?,
            format!("{}:recap:{id}:{subject}:{sequence}:{VERSION}", cluster.channel),
        ))
    });
    if let Some((redis, key)) = &mut hot
        && let Ok(Ok(Some(text))) =
            timeout(PATIENCE, redis::cmd("GET").arg(&*key).query_async::<Option<String>>(redis))
                .await
        && let Ok(facts) = serde_json::from_str(&text)
    {
        return Ok(Some(facts));
    }
    let row = recap::Entity::find_by_id((id, subject)).one(&app.db.reader).await?;
    let Some(row) = row.filter(|it| (it.sequence, it.version) == (sequence, VERSION)) else {
        return Ok(None);
    };
    if let Some((redis, key)) = &mut hot {
        let mut keep = redis::cmd("SET");
        keep.arg(&*key).arg(row.facts.to_string()).arg("EX").arg(KEPT_SECONDS);
        let _ = timeout(PATIENCE, keep.exec_async(redis)).await;
    }
    Ok(serde_json::from_value(row.facts).ok())
}
