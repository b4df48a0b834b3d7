//! Importing a spreadsheet into a directory. The valid rows are stored in one transaction.

use std::collections::HashSet;
use std::fs::File;

use podium_entity::directory_entry::{Column, Entity};
use podium_sheet::{Person, Row};
use sea_orm::{ColumnTrait, ConnectionTrait, EntityTrait, QueryFilter, QuerySelect};

use super::similarity::{NameIndex, Similarity};
use super::{Change, ChangeKind, Record, audit, entry, search};
use crate::club::{self, Role};
use crate::id::ClubId;
use crate::platform::import::{self, Field, Options, Remark, Report};
use crate::platform::text;
use crate::platform::write::Write;
use crate::{App, Caller, Error, Result};

#[crate::boxed]
pub async fn import(
    app: &App,
    caller: &Caller,
    club: ClubId,
    file_name: &str,
    file: File,
    options: Options,
) -> Result<Report> {
    club::find(app, &[club]).await?.get(&club).ok_or(Error::NotFound("club"))?;
    club::require(&app.db.reader, caller, club, Role::Admin).await?;
    let (rows, report) = import::read_sheet(app, file, &options, podium_sheet::read_people).await?;
    let keep = options.keep_lines.clone();
    let classify_against = |known: Vec<String>| move || classify_rows(&known, rows, &keep, report);
    // A dry run doesn't begin a write, because on SQLite that would block every other write.
    if options.is_dry_run {
        let classify = classify_against(names_in(&app.db.reader, club).await?);
        return Ok(tokio::task::spawn_blocking(classify).await.map_err(Error::internal)?.1);
    }

    let write = Write::begin(app).await?;
    club::lock(&write, caller, club, Role::Admin).await?;
    let (records, report) =
        write.txn.compute(classify_against(names_in(&write.txn, club).await?)).await?;
    options.require_acceptable(&report)?;
    entry::insert(&write, caller, club, records).await?;

    let file_name =
        Some(file_name.chars().filter(|c| !c.is_control()).take(text::MAX_NAME).collect());
    let change = Change { file_name, imported: Some(report.added), ..ChangeKind::Imported.into() };
    audit::record(&write, caller, club, change).await?;
    write.commit().await?;
    search::analyse_after_import(app, report.added).await;
    Ok(report)
}

async fn names_in(db: &impl ConnectionTrait, club: ClubId) -> Result<Vec<String>> {
    let names = Entity::find().select_only().column(Column::Name).filter(Column::ClubId.eq(club));
    Ok(names.into_tuple().all(db).await?)
}

/// Returns the records to create, and a report of the rows that are invalid, duplicates, similar to
/// another name, or have warnings.
fn classify_rows(
    known: &[String],
    rows: Vec<Row>,
    keep: &HashSet<usize>,
    mut report: Report,
) -> (Vec<Record>, Report) {
    let mut names = NameIndex::default();
    let mut records = Vec::new();
    for name in known {
        names.add(name);
    }
    for row in rows {
        let (line, record, warnings) = match checked(row) {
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
