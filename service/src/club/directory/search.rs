//! Paging through a directory, and the typeahead.
//!
//! Ranking every match of one letter would read a tenth of the directory. So matches come in tiers,
//! best first, and each tier is read in the order of an index and only as far as the page needs.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;

use podium_entity::directory_entry::{Column, Entity};
use podium_entity::player;
use sea_orm::sea_query::{Expr, ExprTrait};
use sea_orm::{
    ColumnTrait, ConnectionTrait, DbBackend, EntityTrait, QueryFilter, QueryOrder, QuerySelect,
    QueryTrait, Select, Statement,
};

use super::DirectoryEntry;
use crate::club::{self, Role};
use crate::id::{ClubId, DirectoryEntryId, MalformedId};
use crate::platform::collation::sort_key;
use crate::platform::page::TimeCursor;
use crate::platform::text;
use crate::{App, Caller, Error, Page, PageRequest, Result};

/// Where an entry is in a list. `Recent` is for a list with no search. The other variants are the
/// tiers of a search, best first.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Cursor {
    Recent(TimeCursor<DirectoryEntryId>),
    /// The name starts with the search. This tier is in alphabetical order, so an exact match comes
    /// first.
    Leading(DirectoryEntryId, String),
    /// Each word of the search is a word of the name or nickname.
    WholeWords(i64),
    /// Each word of the search is the start of a word of the name or nickname.
    Prefixes(i64),
}

type Found = Vec<(Cursor, DirectoryEntry)>;

/// Lists a directory with the best match first, or with the most recently active entry first if the
/// search is blank. Returns `None` unless the caller is on the club's staff.
#[crate::boxed]
pub async fn search(
    app: &App,
    caller: &Caller,
    club: ClubId,
    search: &str,
    request: PageRequest<Cursor>,
) -> Result<Option<Page<(Cursor, DirectoryEntry)>>> {
    let words = text::words(text::within("search", search, text::MAX_SEARCH)?);
    if club::role(app, caller, club).await? < Some(Role::Staff) {
        return Ok(None);
    }
    let wanted = request.rows_to_fetch();
    let after = request.after.clone();
    let found = match (search.trim().is_empty(), after) {
        (true, None) => recent(app, club, None, wanted).await?,
        (true, Some(Cursor::Recent(after))) => recent(app, club, Some(after), wanted).await?,
        (true, Some(_)) | (false, Some(Cursor::Recent(..))) => {
            return Err(Error::invalid("after", "must be a cursor from this list"));
        }
        (false, _) if words.is_empty() => Vec::new(),
        (false, after) => Search { app, club, words }.page(after, wanted).await?,
    };
    Ok(Some(request.page(found)))
}

/// Updates PostgreSQL's statistics after a large import. Otherwise it would plan searches as if the
/// club still had only a few entries.
pub(super) async fn analyse_after_import(app: &App, added: usize) {
    const MANY: usize = 1000;
    if added >= MANY
        && app.db.backend() == DbBackend::Postgres
        && let Err(error) =
            app.db.writer.execute_unprepared("ANALYZE (SKIP_LOCKED) directory_entries").await
    {
        tracing::warn!(%error, "could not analyse the directory after an import");
    }
}

async fn recent(
    app: &App,
    club: ClubId,
    after: Option<TimeCursor<DirectoryEntryId>>,
    wanted: usize,
) -> Result<Found> {
    let older = after.map(|TimeCursor(at, id)| {
        column_and_id(Column::LastActiveAt).lt(Expr::tuple([Expr::value(at), Expr::value(id)]))
    });
    let query = of_club(club)
        .apply_if(older, QueryFilter::filter)
        .order_by_desc(Column::LastActiveAt)
        .order_by_desc(Column::Id);
    Ok(entries(app, query.limit(wanted as u64))
        .await?
        .map(|it| (Cursor::Recent(TimeCursor(it.row.last_active_at, it.row.id)), it))
        .collect())
}

struct Search<'a> {
    app: &'a App,
    club: ClubId,
    /// The words of the search. They contain only a to z and digits, so neither database can take
    /// them for query syntax.
    words: Vec<String>,
}

impl Search<'_> {
    async fn page(&self, after: Option<Cursor>, wanted: usize) -> Result<Found> {
        let (mut found, whole_after, prefixes_after) = match after {
            Some(Cursor::Prefixes(number)) => (Vec::new(), None, number),
            Some(Cursor::WholeWords(number)) => (Vec::new(), Some(number), 0),
            Some(Cursor::Leading(id, name)) => {
                (self.leading(Some((id, name)), wanted).await?, Some(0), 0)
            }
            _ => (self.leading(None, wanted).await?, Some(0), 0),
        };
        let mut numbered = Vec::new();
        if let Some(after) = whole_after.filter(|_| found.len() < wanted) {
            let whole = self.by_words(true, after, wanted - found.len()).await?;
            numbered.extend(whole.into_iter().map(|(number, id)| (Cursor::WholeWords(number), id)));
        }
        if found.len() + numbered.len() < wanted {
            let prefixes =
                self.by_words(false, prefixes_after, wanted - found.len() - numbered.len()).await?;
            numbered
                .extend(prefixes.into_iter().map(|(number, id)| (Cursor::Prefixes(number), id)));
        }
        if !numbered.is_empty() {
            let query = Entity::find().filter(Column::Id.is_in(numbered.iter().map(|(_, id)| *id)));
            let mut by_id: HashMap<_, _> =
                entries(self.app, query).await?.map(|entry| (entry.row.id, entry)).collect();
            found.extend(
                numbered.into_iter().filter_map(|(cursor, id)| Some((cursor, by_id.remove(&id)?))),
            );
        }
        Ok(found)
    }

    /// Returns the start and the exclusive end of the range of sort names that begin with the
    /// search.
    fn range(&self) -> (String, String) {
        let start = self.words.join(" ");
        let end = format!("{start}~");
        (start, end)
    }

    /// Returns a range of sort keys that includes every name that begins with the search.
    ///
    /// Numbers sort by value, so if the search ends in digits, its matches are spread among all the
    /// larger numbers, and the range must extend to the first letter. Otherwise the range ends with
    /// U+FFFF, which sorts last.
    fn key_range(&self) -> (Vec<u8>, Vec<u8>) {
        let start = self.words.join(" ");
        let stem = start.trim_end_matches(|c: char| c.is_ascii_digit());
        let end = if stem == start { format!("{stem}\u{FFFF}") } else { format!("{stem}a") };
        (sort_key(&start), sort_key(&end))
    }

    async fn leading(
        &self,
        after: Option<(DirectoryEntryId, String)>,
        wanted: usize,
    ) -> Result<Found> {
        let (start, end) = self.range();
        let (first_key, end_key) = self.key_range();
        let later = after.map(|(id, name)| {
            column_and_id(Column::SortKey)
                .gt(Expr::tuple([Expr::value(sort_key(&name)), Expr::value(id)]))
        });
        let query = of_club(self.club)
            .filter(Column::SortKey.gte(first_key))
            .filter(Column::SortKey.lt(end_key))
            .filter(Column::SortName.gte(start))
            .filter(Column::SortName.lt(end))
            .apply_if(later, QueryFilter::filter)
            .order_by_asc(Column::SortKey)
            .order_by_asc(Column::Id);
        let found = entries(self.app, query.limit(wanted as u64)).await?;
        Ok(found.map(|it| (Cursor::Leading(it.row.id, it.row.sort_name.clone()), it)).collect())
    }

    /// Returns the numbers and ids of the entries in the `WholeWords` tier if `whole` is true, and
    /// otherwise in the `Prefixes` tier. The query uses the database's full-text index.
    async fn by_words(
        &self,
        whole: bool,
        after: i64,
        wanted: usize,
    ) -> Result<Vec<(i64, DirectoryEntryId)>> {
        let backend = self.app.db.backend();
        let all = |form: fn(&str) -> String, and| {
            self.words.iter().map(|word| form(word)).collect::<Vec<_>>().join(and)
        };
        let (sql, terms) = if backend == DbBackend::Postgres {
            let exact = all(|word| format!("'{word}'"), " & ");
            let prefixes = all(|word| format!("'{word}':*"), " & ");
            let sql = "SELECT CAST(number AS bigint), id FROM directory_entries
                       WHERE search @@ to_tsquery('simple', $1) AND club_id = $2 AND number > $3
                       AND NOT (sort_name >= $4 AND sort_name < $5) ORDER BY number LIMIT $6";
            (sql, if whole { exact } else { format!("({prefixes}) & !({exact})") })
        } else {
            let exact = all(|word| format!("\"{word}\""), " ");
            let prefixes = all(|word| format!("\"{word}\"*"), " ");
            let sql = "SELECT number, id FROM directory_search CROSS JOIN directory_entries ON number = directory_search.rowid
                       WHERE directory_search MATCH $1 AND club_id = $2 AND directory_search.rowid > $3
                       AND NOT (sort_name >= $4 AND sort_name < $5) ORDER BY directory_search.rowid LIMIT $6";
            let words = if whole {
                format!("words: ({exact})")
            } else {
                format!("(words: ({prefixes}) NOT words: ({exact}))")
            };
            (sql, format!("club: \"{}\" AND {words}", self.club.0.simple()))
        };
        let (start, end) = self.range();
        let values = [
            terms.into(),
            self.club.into(),
            after.into(),
            start.into(),
            end.into(),
            (wanted as i64).into(),
        ];
        let rows = self
            .app
            .db
            .reader
            .query_all_raw(Statement::from_sql_and_values(backend, sql, values))
            .await?;
        rows.iter().map(|row| Ok((row.try_get_by_index(0)?, row.try_get_by_index(1)?))).collect()
    }
}

fn of_club(club: ClubId) -> Select<Entity> {
    Entity::find().filter(Column::ClubId.eq(club))
}

/// A column and then the id, which together order a list.
fn column_and_id(column: Column) -> Expr {
    Expr::tuple([Expr::col((Entity, column)), Expr::col((Entity, Column::Id))])
}

async fn entries(app: &App, query: Select<Entity>) -> Result<impl Iterator<Item = DirectoryEntry>> {
    Ok(query
        .find_also_related(player::Entity)
        .all(&app.db.reader)
        .await?
        .into_iter()
        .filter_map(DirectoryEntry::joined))
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Recent(cursor) => write!(f, "r.{cursor}"),
            Self::Leading(id, name) => write!(f, "l.{id}.{}", name.replace(' ', "-")),
            Self::WholeWords(number) => write!(f, "w.{number}"),
            Self::Prefixes(number) => write!(f, "p.{number}"),
        }
    }
}

impl FromStr for Cursor {
    type Err = MalformedId;

    fn from_str(text: &str) -> Result<Self, MalformedId> {
        let number = |digits: &str| digits.parse::<i64>().map_err(|_| MalformedId);
        match text.split('.').collect::<Vec<_>>()[..] {
            ["r", _, _] => Ok(Self::Recent(text[2..].parse()?)),
            ["l", id, name] => Ok(Self::Leading(id.parse()?, text::words(name).join(" "))),
            ["w", digits] => Ok(Self::WholeWords(number(digits)?)),
            ["p", digits] => Ok(Self::Prefixes(number(digits)?)),
            _ => Err(MalformedId),
        }
    }
}
