//! Parses each row of a list of teams, before the rows are grouped into teams.

use super::roster;
use super::titles::{Role, TeamTitle, is_name};
use crate::Field;
use crate::record::Record;
use crate::table::Table;
use crate::text::{join, missing_from, one_line, without_placeholder};
use crate::title::recognise_titles;

/// The first titles in Podium's own export of results.
const RESULTS_EXPORT_TITLES: [&str; 4] = ["Place", "Team", "Seed", "Players"];

/// One row, which is a whole team or a part of one.
#[derive(Debug)]
pub struct ParsedRow {
    pub line: usize,
    /// The team's name, which is empty if the row leaves it out.
    pub name: String,
    pub players: Vec<String>,
    pub seed: String,
    pub avatar_url: String,
}

/// How a file lists each team's players.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PlayerLayout {
    /// Each row has one player, beside their team's name.
    RowForEachPlayer,
    /// One column holds a list of players. A file may still put only one player in each row.
    Roster,
    /// Each row is a whole team.
    RowForEachTeam,
}

pub fn read(table: &Table) -> (PlayerLayout, Vec<ParsedRow>) {
    let is_export = table
        .header
        .cells()
        .take(RESULTS_EXPORT_TITLES.len())
        .map(|(_, title)| title)
        .eq(RESULTS_EXPORT_TITLES);
    let layout = if is_export { PlayerLayout::RowForEachTeam } else { layout(table) };
    let reader = Reader { table, layout, is_export, surnames: surnames(table) };
    (layout, table.rows.iter().map(|row| reader.parse_row(row)).collect())
}

fn layout(table: &Table) -> PlayerLayout {
    let is_numbered = |column| {
        recognise_titles(&table.header).iter().any(|it| {
            it.column == column
                && matches!(it.title, TeamTitle::Person(role, _) if role > Role::Own)
        })
    };
    let players: Vec<_> = table.columns(Field::Player).collect();
    match (table.has(Field::Team), table.has(Field::Roster), &players[..]) {
        (true, true, []) => PlayerLayout::Roster,
        (true, false, &[only]) if !is_numbered(only) => PlayerLayout::RowForEachPlayer,
        _ => PlayerLayout::RowForEachTeam,
    }
}

/// Pairs each column of people with the column of their surnames. If there are as many of each,
/// they are paired in order. Otherwise each surname goes with the nearest person, or with the
/// person on its left if two are equally near.
fn surnames(table: &Table) -> Vec<(usize, usize)> {
    let mut people: Vec<_> =
        table.columns(Field::Player).chain(table.columns(Field::Captain)).collect();
    let mut surnames: Vec<_> = table.columns(Field::LastName).collect();
    people.sort_unstable();
    surnames.sort_unstable();
    if people.len() == surnames.len() {
        return people.into_iter().zip(surnames).collect();
    }
    let nearest = |surname: usize| people.iter().copied().min_by_key(|at| at.abs_diff(surname));
    surnames.into_iter().filter_map(|surname| Some((nearest(surname)?, surname))).collect()
}

struct Reader<'a> {
    table: &'a Table,
    layout: PlayerLayout,
    is_export: bool,
    surnames: Vec<(usize, usize)>,
}

impl Reader<'_> {
    fn parse_row(&self, row: &Record) -> ParsedRow {
        let team = self.table.first(row, Field::Team);
        let mut players = Vec::new();
        for &(column, field) in &self.table.fields {
            let cell = row.get(column);
            match field {
                Field::Player => players.push(self.person(row, column)),
                Field::Roster if self.is_export => players.extend(roster::split_exported(cell)),
                Field::Roster if cell == team => players.push(one_line(cell)),
                Field::Roster => players.extend(roster::split(cell)),
                _ => {}
            }
        }
        players.retain(|name| !name.is_empty());

        for captain in self.table.columns(Field::Captain).map(|column| self.person(row, column)) {
            let is_listed = players.iter().any(|it| it.to_lowercase() == captain.to_lowercase());
            if is_name(&captain) && !is_listed && self.layout != PlayerLayout::RowForEachPlayer {
                players.insert(0, captain);
            }
        }
        // One player without a team's name may belong to the team above, or be looking for one.
        let is_named = self.table.has(Field::Team) && !(team.is_empty() && players.len() > 1);
        let name = if is_named { one_line(team) } else { players.join(" & ") };
        let [seed, avatar_url] = [Field::Seed, Field::Avatar]
            .map(|it| without_placeholder(self.table.first(row, it)).to_owned());
        ParsedRow { line: row.line, name, players, seed, avatar_url }
    }

    fn person(&self, row: &Record, column: usize) -> String {
        let name = without_placeholder(row.get(column));
        let surname = self.surnames.iter().find(|it| it.0 == column).map_or("", |it| row.get(it.1));
        join(&[name, missing_from(name, without_placeholder(surname))])
    }
}
