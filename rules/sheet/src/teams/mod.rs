//! Reads a list of teams: groups the rows into teams, and sorts the teams by seed.

mod parsed_row;
mod roster;
mod titles;

use std::collections::{HashMap, HashSet};

use self::parsed_row::{ParsedRow, PlayerLayout};
use self::titles::TeamTitle;
use crate::table::Table;
use crate::title::simplify;
use crate::{Choices, Error, Sheet};

/// A team from one or more rows. Its name and its players' names are trimmed, on one line and never
/// empty.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Team {
    /// Where the team's first row starts, counting from 1 as an editor or spreadsheet shows it.
    pub line: usize,
    pub name: String,
    /// The players' names. The list is empty if the file names no players.
    pub players: Vec<String>,
    pub avatar_url: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum TeamRow {
    Team(Team),
    Bad { line: usize, message: String },
}

/// Reads a file's teams. Teams with a seed come first, in seed order. The other teams and the bad
/// rows follow in the file's order. A team that is listed twice is returned twice.
pub fn read_teams(bytes: &[u8], choices: &Choices) -> Result<Sheet<TeamRow>, Error> {
    let mut table = Table::read::<TeamTitle>(bytes, choices)?;
    // Guessed columns follow the numbers in their titles, such as "Player 2". A user who chooses
    // columns expects the file's own order instead.
    if !choices.columns.is_empty() {
        table.fields.sort_by_key(|&(column, _)| column);
    }
    Ok(table.to_sheet::<TeamTitle, _>(teams(&table)))
}

fn teams(table: &Table) -> Vec<TeamRow> {
    let (layout, mut rows) = parsed_row::read(table);
    let is_total = |it: &mut ParsedRow| {
        ["total", "totals", "grand total"].contains(&it.name.to_lowercase().trim_end_matches(':'))
    };
    let total = rows.pop_if(is_total);
    let mut grouped = group_rows(layout, rows, is_a_form(table));
    grouped.extend(
        total.map(|it| SeededRow::bad(it.line, "The last row is taken for a total.".into())),
    );
    grouped.sort_by(|a, b| a.order().total_cmp(&b.order()));
    grouped.into_iter().map(|seeded| seeded.row).collect()
}

/// Whether the file holds a form's responses. Each response is complete in itself, so a blank team
/// name in such a file is not a merged cell that continues the team above.
fn is_a_form(table: &Table) -> bool {
    let marks = ["timestamp", "completiontime", "submittedat", "submissiondate"];
    table.header.cells().any(|(_, title)| marks.contains(&&*simplify(title, &[])))
}

/// Groups rows into teams. If the file has a row for each player, a team's rows are joined.
fn group_rows(layout: PlayerLayout, rows: Vec<ParsedRow>, is_a_form: bool) -> Vec<SeededRow> {
    let is_split =
        layout != PlayerLayout::RowForEachTeam && rows.iter().all(|it| it.players.len() < 2);
    // If team names are repeated from row to row, a blank name is a player with no team, and not a
    // merged cell.
    let mut seen = HashSet::new();
    let mut names = rows.iter().filter(|it| !it.name.is_empty());
    let is_merged = is_split && !is_a_form && names.all(|it| seen.insert(it.name.to_lowercase()));

    let mut grouped: Vec<SeededRow> = Vec::new();
    let (mut by_name, mut above) = (HashMap::<_, usize>::new(), None);
    for parsed in rows {
        let key = parsed.name.to_lowercase();
        let own = if !is_split || parsed.players.is_empty() {
            None
        } else if key.is_empty() {
            above.filter(|_| is_merged)
        } else {
            let earlier = by_name.get(&key).copied();
            earlier.filter(|_| layout == PlayerLayout::RowForEachPlayer || earlier == above)
        };
        if let Some(at) = own {
            let bad_row = grouped[at].add(parsed);
            grouped.extend(bad_row);
            continue;
        }
        if !key.is_empty() {
            above = Some(grouped.len());
            by_name.insert(key, grouped.len());
        }
        grouped.push(SeededRow::new(parsed));
    }
    grouped
}

/// A team or a bad row, with the seed that it will be sorted by.
struct SeededRow {
    row: TeamRow,
    seed: Option<f64>,
}

impl SeededRow {
    fn new(ParsedRow { line, name, players, seed, avatar_url }: ParsedRow) -> Self {
        if name.is_empty() {
            return Self::bad(line, "The row has no team name.".into());
        }
        let avatar_url = Some(avatar_url).filter(|url| !url.is_empty());
        match read_seed(&seed) {
            Ok(seed) => Self { row: TeamRow::Team(Team { line, name, players, avatar_url }), seed },
            Err(message) => Self::bad(line, message),
        }
    }

    fn bad(line: usize, message: String) -> Self {
        Self { row: TeamRow::Bad { line, message }, seed: None }
    }

    /// Adds a further row to this team. If the row's seed is invalid or conflicts with the team's,
    /// the row is returned as a bad row instead.
    fn add(
        &mut self,
        ParsedRow { line, players, seed, avatar_url, .. }: ParsedRow,
    ) -> Option<Self> {
        let TeamRow::Team(team) = &mut self.row else { return None };
        match read_seed(&seed) {
            Err(message) => return Some(Self::bad(line, message)),
            Ok(Some(seed)) if *self.seed.get_or_insert(seed) != seed => {
                let message = format!("The team of line {} has another seed already.", team.line);
                return Some(Self::bad(line, message));
            }
            Ok(_) => {}
        }
        team.players.extend(players);
        if team.avatar_url.is_none() && !avatar_url.is_empty() {
            team.avatar_url = Some(avatar_url);
        }
        None
    }

    fn order(&self) -> f64 {
        self.seed.unwrap_or(f64::INFINITY)
    }
}

fn read_seed(cell: &str) -> Result<Option<f64>, String> {
    if ["", "tbd", "tba", "unseeded"].contains(&&*cell.to_lowercase()) {
        return Ok(None);
    }
    match cell.trim_start_matches('#').parse::<f64>() {
        Ok(seed) if seed > 0.0 && seed.is_finite() => Ok(Some(seed)),
        _ => Err(format!("The seed \"{cell:.20}\" is not a positive number.")),
    }
}
