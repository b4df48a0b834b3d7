//! Importing a spreadsheet. The good rows go in together, or nothing does.

use std::io::Read;

use podium_entity::directory_entry::{Column, Entity};
use podium_sheet::Row;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QuerySelect};

use super::likeness::{Likeness, Names};
use super::{Change, ChangeKind, Record, audit, entry, search};
use crate::account::Caller;
use crate::club::{self, Role};
use crate::id::ClubId;
use crate::write::Write;
use crate::{App, Error, Remark, Result, import, text};

#[derive(Debug, Clone, Default)]
pub struct ImportReport {
    pub created: usize,
    pub duplicates: Vec<Remark>,
    /// These were created.
    pub near_matches: Vec<Remark>,
    pub errors: Vec<Remark>,
}

pub async fn import(
    app: &App,
    caller: &Caller,
    club: ClubId,
    file_name: &str,
    file: impl Read + Send + 'static,
) -> Result<ImportReport> {
    club::find(app, &[club]).await?.get(&club).ok_or(Error::NotFound("club"))?;
    club::require(&app.db.reader, caller, club, Role::Admin).await?;
    let rows = import::read(app, file, podium_sheet::read_people).await?;

    let write = Write::begin(app).await?;
    write.allow_slow_work().await?;
    club::lock(&write, caller, club, Role::Admin).await?;
    let known = Entity::find().select_only().column(Column::Name).filter(Column::ClubId.eq(club));
    let known: Vec<String> = known.into_tuple().all(&write.txn).await?;
    let (records, report) =
        tokio::task::spawn_blocking(move || sort(&known, rows)).await.map_err(Error::internal)?;
    entry::insert(&write, caller, club, records).await?;

    let file_name =
        Some(file_name.chars().filter(|c| !c.is_control()).take(text::MAX_NAME).collect());
    audit::record(
        &write,
        caller,
        club,
        Change { file_name, imported: Some(report.created), ..ChangeKind::Imported.into() },
    )
    .await?;
    write.commit().await?;
    search::note_growth(app, report.created).await;
    Ok(report)
}

/// The records to create, and what to say about each row that isn't plain.
fn sort(known: &[String], rows: Vec<Row>) -> (Vec<Record>, ImportReport) {
    let (mut names, mut records, mut report) =
        (Names::default(), Vec::new(), ImportReport::default());
    for name in known {
        names.add(name);
    }
    for row in rows {
        let (line, record) = match row {
            Row::Bad { line, message } => (line, Err(message)),
            Row::Person(it) => {
                let record = Record {
                    name: it.name,
                    nickname: Some(it.nickname),
                    email: Some(it.email),
                    phone: Some(it.phone),
                    notes: Some(it.notes),
                };
                (it.line, record.checked().map_err(|problem| problem.to_string()))
            }
        };
        match record.map(|record| (names.add(&record.name), record)) {
            Err(message) => report.errors.push(Remark { line, message }),
            Ok((Likeness::Same(same), _)) => {
                report.duplicates.push(Remark {
                    line,
                    message: format!("“{same}” is in the directory, or earlier in the file."),
                });
            }
            Ok((Likeness::Near(near), record)) => {
                report.near_matches.push(Remark {
                    line,
                    message: format!("“{}” was created, and is much like “{near}”.", record.name),
                });
                records.push(record);
            }
            Ok((Likeness::New, record)) => records.push(record),
        }
    }
    report.created = records.len();
    (records, report)
}
