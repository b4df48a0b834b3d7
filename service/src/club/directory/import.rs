//! Importing a spreadsheet into a directory.
//!
//! Adding 100,000 people takes seconds, and on SQLite no other write can run meanwhile. So one quick
//! commit accepts the import and stores its rows in batches, and then each batch is added in a commit
//! of its own. If the request ends early, a job adds the rest.

use std::collections::HashSet;
use std::fs::File;
use std::sync::Arc;

use chrono::TimeDelta;
use podium_entity::directory_entry::{Column, Entity};
use podium_entity::{club_audit, directory_batch as batch};
use podium_sheet::{Person, Row};
use sea_orm::{
    ColumnTrait, ConnectionTrait, EntityTrait, PaginatorTrait, QueryFilter, QueryOrder,
    QuerySelect, SelectExt,
};
use serde::{Deserialize, Serialize};

use super::similarity::{NameIndex, Similarity};
use super::{Change, ChangeKind, Record, audit, entry, search};
use crate::club::{self, Role};
use crate::id::ClubId;
use crate::platform::collation::sort_key;
use crate::platform::db::ROWS_PER_STATEMENT;
use crate::platform::import::{self, Field, Options, Remark, Report};
use crate::platform::job::{Job, Queue};
use crate::platform::text;
use crate::platform::write::Write;
use crate::{App, Caller, Result};

/// How long the request has to add its batches, before the job joins in.
const JOB_DELAY: TimeDelta = TimeDelta::seconds(5);

#[crate::boxed]
pub async fn import(
    app: &App,
    caller: &Caller,
    club: ClubId,
    file_name: &str,
    file: File,
    options: Options,
) -> Result<Report> {
    club::require_role(app, caller, club, Role::Admin).await?;
    let (rows, blank) =
        import::read_sheet(app, caller, file, &options, podium_sheet::read_people).await?;
    let rows = Arc::new(rows);

    // The rows are compared with the directory before it is locked, and again if it has changed.
    let (write, batches, report) = loop {
        let changes = count_changes(&app.db.reader, club).await?;
        finish_import(app, club).await?;
        let turn = app.file_turns.wait(caller.into()).await?;
        let known = names_in(&app.db.reader, club).await?;
        let (rows, keep, blank) = (rows.clone(), options.keep_lines.clone(), blank.clone());
        let classify = move || {
            let (records, report) = classify_rows(&known, &rows, &keep, blank);
            batches_of(club, &records).map(|batches| (batches, report))
        };
        let (batches, report) = turn.run(classify).await??;
        if options.is_dry_run {
            return Ok(report);
        }
        let write = Write::begin(app).await?;
        club::lock(&write, caller, club, Role::Admin).await?;
        if count_changes(&write.txn, club).await? == changes {
            break (write, batches, report);
        }
    };
    options.require_acceptable(&report)?;
    entry::count_new(app, caller, report.added).await?;
    write.insert(batch::Entity, batches).await?;
    let file_name =
        Some(file_name.chars().filter(|c| !c.is_control()).take(text::MAX_NAME).collect());
    let change = Change { file_name, imported: Some(report.added), ..ChangeKind::Imported.into() };
    audit::record(&write, caller, club, change).await?;
    write.enqueue(&FinishImport { club }, app.clock.now() + JOB_DELAY).await?;
    write.commit().await?;
    finish_import(app, club).await?;
    Ok(report)
}

/// The job that runs [`finish_import`].
#[derive(Debug, Serialize, Deserialize)]
pub struct FinishImport {
    pub club: ClubId,
}

impl Job for FinishImport {
    const KIND: &'static str = "finish_import";
    const QUEUE: Queue = Queue::Quick;
}

/// Adds the batches that remain of a club's import, if there are any.
#[crate::boxed]
pub async fn finish_import(app: &App, club: ClubId) -> Result<()> {
    let remaining = || batch::Entity::find().filter(batch::Column::ClubId.eq(club));
    let mut added = 0;
    while remaining().exists(&app.db.reader).await? {
        let write = Write::begin(app).await?;
        club::lock_for_anyone(&write, club).await?;
        let next = remaining().order_by_asc(batch::Column::Position).one(&write.txn).await?;
        let Some(next) = next else { break };
        batch::Entity::delete_by_id((club, next.position)).exec(&write.txn).await?;
        added += entry::insert(&write, club, serde_json::from_str(&next.records)?).await?.len();
        write.commit().await?;
    }
    search::analyse_after_import(app, added).await;
    Ok(())
}

/// Divides the records so that each batch has names that sort together. A commit then changes a few
/// pages of the index of names, and not a page for every row.
fn batches_of(club_id: ClubId, records: &[Record]) -> Result<Vec<batch::Model>> {
    let mut order = Vec::from_iter(0..records.len());
    order.sort_by_cached_key(|&index| sort_key(&text::words(&records[index].name).join(" ")));
    let batch = |(position, indexes): (_, &mut [usize])| {
        indexes.sort_unstable();
        let records = Vec::from_iter(indexes.iter().map(|&index| &records[index]));
        Ok(batch::Model { club_id, position, records: serde_json::to_string(&records)? })
    };
    (0..).zip(order.chunks_mut(ROWS_PER_STATEMENT)).map(batch).collect()
}

/// Every change to a directory is in its audit log, so this number rises with each one.
async fn count_changes(db: &impl ConnectionTrait, club: ClubId) -> Result<u64> {
    Ok(club_audit::Entity::find().filter(club_audit::Column::ClubId.eq(club)).count(db).await?)
}

async fn names_in(db: &impl ConnectionTrait, club: ClubId) -> Result<Vec<String>> {
    let names = Entity::find().select_only().column(Column::Name).filter(Column::ClubId.eq(club));
    Ok(names.into_tuple().all(db).await?)
}

/// Returns the records to create, and a report of the rows that are invalid, duplicates, similar to
/// another name, or have warnings.
fn classify_rows(
    known: &[String],
    rows: &[Row],
    keep: &HashSet<usize>,
    mut report: Report,
) -> (Vec<Record>, Report) {
    let mut names = NameIndex::default();
    let mut records = Vec::new();
    for name in known {
        names.add(name);
    }
    for row in rows {
        let (line, record, warnings) = match checked(row.clone()) {
            Ok(checked) => checked,
            Err(remark) => {
                report.errors.push(remark);
                continue;
            }
        };
        let Record { name, nickname, email, phone, notes } = &record;
        match names.add(name) {
            Similarity::Same(same) if !keep.contains(&line) => {
                // The detail helps the user to tell whether this is another person.
                let detail = email.iter().chain(phone).chain(nickname).next();
                let detail = detail.map(|it| format!(" This row has {it}.")).unwrap_or_default();
                let message =
                    format!("“{same}” is in the directory, or earlier in the file.{detail}");
                report.duplicates.push(Remark { line, message });
                continue;
            }
            Similarity::Same(other) | Similarity::Near(other) => {
                let message = format!("“{name}” is much like “{other}”.");
                report.near_matches.push(Remark { line, message });
            }
            Similarity::New => {}
        }
        report.warnings.extend(warnings.into_iter().map(|message| Remark { line, message }));
        let values = [
            (Field::Name, Some(name)),
            (Field::Nickname, nickname.as_ref()),
            (Field::Email, email.as_ref()),
            (Field::Phone, phone.as_ref()),
            (Field::Notes, notes.as_ref()),
        ];
        report.add(line, values);
        records.push(record);
    }
    (records, report)
}

/// Validates a row. Returns its line number, record and warnings, or the reason why it is left out.
fn checked(row: Row) -> Result<(usize, Record, Vec<String>), Remark> {
    let Person { line, name, nickname, email, phone, notes, warnings } = match row {
        Row::Person(person) => person,
        Row::Bad { line, message } => return Err(Remark { line, message }),
    };
    let [nickname, email, phone, notes] = [nickname, email, phone, notes].map(Some);
    let record = Record { name, nickname, email, phone, notes }.checked();
    Ok((line, record.map_err(|it| Remark { line, message: it.to_string() })?, warnings))
}
