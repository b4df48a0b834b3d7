//! Checks the list of columns that refer to a player against the database's tables.

use std::collections::BTreeSet;
use std::fs;

use podium_service::privacy::REFERENCES;
use sea_orm::{ConnectionTrait, DbBackend, Statement};

use crate::harness::*;

/// The columns that have a foreign key to `players`.
async fn foreign_keys(app: &TestApp) -> Vec<String> {
    let db = &app.service().db;
    let query = match db.backend() {
        DbBackend::Postgres => {
            "SELECT CAST(CAST(conrelid AS regclass) AS TEXT) || '.' || attname
             FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND attnum = ANY(conkey)
             WHERE confrelid = CAST('players' AS regclass)"
        }
        _ => {
            r#"SELECT t.name || '.' || k."from" FROM sqlite_master t, pragma_foreign_key_list(t.name) k
               WHERE t.type = 'table' AND k."table" = 'players'"#
        }
    };
    let rows = db.reader.query_all_raw(Statement::from_string(db.backend(), query)).await.unwrap();
    rows.iter().map(|row| row.try_get_by_index(0).unwrap()).collect()
}

/// The columns that an entity declares as a `PlayerId`, whether or not they have a foreign key.
fn player_id_fields() -> Vec<String> {
    let mut found = Vec::new();
    for item in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/entity/src")).unwrap() {
        // Skip the one subfolder. It has the journal's tables, which keep a game only until it is
        // saved.
        let Ok(source) = fs::read_to_string(item.unwrap().path()) else { continue };
        let Some((_, rest)) = source.split_once("table_name = \"") else { continue };
        let table = rest.split('"').next().unwrap();
        let fields =
            rest.lines().filter_map(|line| line.trim().strip_prefix("pub ")?.split_once(':'));
        let fields = fields.filter(|(_, kind)| kind.contains("PlayerId"));
        found.extend(fields.map(|(column, _)| format!("{table}.{column}")));
    }
    found
}

#[tokio::test(flavor = "multi_thread")]
async fn every_column_that_refers_to_a_player_is_deleted_exported_and_merged() {
    let keys = foreign_keys(&TestApp::start().await).await;
    assert!(keys.contains(&"accounts.player_id".to_owned()), "{keys:?}");
    let mut columns: BTreeSet<_> = keys.into_iter().chain(player_id_fields()).collect();
    columns.remove("players.id");

    let listed = REFERENCES.iter().map(|it| format!("{}.{}", it.table, it.column)).collect();
    let unlisted: Vec<_> = columns.symmetric_difference(&listed).collect();
    assert!(
        unlisted.is_empty(),
        "service/src/privacy/references.rs must say what becomes of {unlisted:?}"
    );
}
