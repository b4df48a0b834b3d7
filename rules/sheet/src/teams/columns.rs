//! The columns that a list of teams can have, and what one row of them says.

use super::{roster, titles};
use crate::header::{Aliases, Header, Schema};
use crate::people::{FIRST, LAST};
use crate::record::Record;
use crate::table::Table;
use crate::text::{either, join, known, one_line, with_surname};
use crate::{Error, read_table};

const TEAM: Aliases = &["teamname", "team", "teamnames", "teams", "squad", "clan", "pair"];
/// Beside a team's name these hold a player's, and otherwise the team's.
const NAME: Aliases = &[
    "name",
    "participantname",
    "participant",
    "entrantname",
    "entrant",
    "displayname",
    "competitor",
    "names",
    "participants",
    "entrants",
];
const PLAYER: Aliases = &["playername", "fullname", "membername", "player", "member", "gamertag"];
const ROSTER: Aliases =
    &["players", "playernames", "members", "teammembers", "membernames", "roster", "lineup"];
const CAPTAIN: Aliases = &["captain", "captainname", "teamcaptain", "captainsname"];
const SEED: Aliases = &["seed", "seeding", "seed#", "seedno", "seednumber"];
const AVATAR: Aliases = &["avatarurl", "avatar", "logourl", "logo", "teamlogo", "imageurl"];
const PLACE: Aliases = &["place"];

/// What a "Captain" column holds when it marks a player and doesn't name one.
const MARKS: [&str; 9] = ["yes", "no", "y", "n", "x", "true", "false", "1", "0"];

/// How many columns come before those of the players, who have two each: a name and a surname.
const FIXED: usize = 10;

macro_rules! columns {
    ($($number:literal)*) => {
        &[
            PLACE, TEAM, SEED, ROSTER, NAME, PLAYER, FIRST, LAST, CAPTAIN, AVATAR,
            $(&[concat!("player", $number)], &[concat!("player", $number, "surname")],)*
            &["partner", "partnername", "teammate", "partnerfirstname"],
            &["partnerlastname", "partnersurname"],
        ]
    };
}

/// The players go one past the largest team, so that a larger one is refused and not cut short.
const COLUMNS: &[Aliases] = columns!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17);

const TEAMS: Schema = Schema {
    columns: COLUMNS,
    identifying: &[TEAM, NAME, PLAYER, ROSTER, FIRST, LAST],
    example: "Team",
    retitle: titles::number_players,
};
/// Tried second, because "Player 1" is also a name in many a list.
const PAIRS: Schema = Schema { identifying: &[&["player1"]], ..TEAMS };

/// One row, which is a team or a part of one.
#[derive(Debug)]
pub struct Entry {
    pub line: usize,
    /// Empty if the row leaves it out.
    pub name: String,
    pub players: Vec<String>,
    pub seed: String,
    pub avatar_url: String,
}

/// Where a file has its players.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// In a column for one player, beside their team's name.
    RowForEachPlayer,
    /// In a column for several, which may still hold one in each row.
    Roster,
    RowForEachTeam,
}

pub fn read(bytes: &[u8]) -> Result<(Layout, Vec<Entry>), Error> {
    let table = match read_table(bytes, &TEAMS) {
        Err(error) if error == TEAMS.no_header() => read_table(bytes, &PAIRS),
        other => other,
    }?;
    let columns = Columns::of(&table);
    Ok((columns.layout(), table.rows.into_iter().map(|row| columns.entry(row)).collect()))
}

/// Which columns have text in any row.
struct Columns {
    team: bool,
    name: bool,
    player: bool,
    first: bool,
    last: bool,
    roster: bool,
    first_player: bool,
    more_players: bool,
    is_export: bool,
}

impl Columns {
    fn of(Table { header: Header { positions, .. }, rows }: &Table) -> Self {
        let is_used = |column: usize| rows.iter().any(|row| !row.cells[column].is_empty());
        let [_, team, _, roster, name, player, first, last] = std::array::from_fn(is_used);
        Self {
            team,
            name,
            player,
            first,
            last,
            roster,
            first_player: is_used(FIXED),
            more_players: (FIXED..COLUMNS.len()).any(is_used),
            is_export: positions.starts_with(&[0, 1, 2, 3].map(Some)),
        }
    }

    /// Whether "Name" is the team's.
    fn name_is_team(&self) -> bool {
        self.name && !self.team && !self.first && !self.last
    }

    fn names_teams(&self) -> bool {
        self.team || self.name_is_team()
    }

    fn layout(&self) -> Layout {
        let has_person = self.player || self.first || self.last || (self.name && self.team);
        if !self.names_teams() || self.more_players || self.is_export {
            Layout::RowForEachTeam
        } else if self.roster {
            Layout::Roster
        } else if has_person {
            Layout::RowForEachPlayer
        } else {
            Layout::RowForEachTeam
        }
    }

    fn entry(&self, Record { line, mut cells }: Record) -> Entry {
        let more = cells.split_off(FIXED);
        let more = more
            .chunks_exact(2)
            .map(|it| with_surname(known(it[0].clone()), &known(it[1].clone())));
        let [_, team, seed, roster, name, player, first, last, captain, avatar_url] =
            cells.try_into().unwrap_or_default();
        let (team, name) = if self.name_is_team() { (name, String::new()) } else { (team, name) };
        let person = if self.first && self.last {
            either(join(&first, &last), either(name, player))
        } else {
            with_surname(either(name, either(player, first)), &last)
        };

        let mut players = if self.is_export {
            roster::split_exported(&roster)
        } else if roster == team && !team.is_empty() {
            vec![one_line(roster)]
        } else {
            roster::split(&roster)
        };
        // Beside a whole roster, one more name is only that of who filled in the form.
        let person = (!self.roster && !self.first_player).then_some(person);
        let names = person.into_iter().chain(more).map(|name| one_line(known(name)));
        players.extend(names.filter(|name| !name.is_empty()));

        let captain = one_line(known(captain));
        let lower = captain.to_lowercase();
        let is_listed = players.iter().any(|it| it.to_lowercase() == lower);
        let is_name = captain.contains(char::is_alphanumeric) && !MARKS.contains(&&*lower);
        if is_name && !is_listed && self.layout() != Layout::RowForEachPlayer {
            players.insert(0, captain);
        }

        let name = if self.names_teams() { one_line(team) } else { players.join(" & ") };
        Entry { line, name, players, seed: known(seed), avatar_url: known(avatar_url) }
    }
}
