//! Importing teams from a spreadsheet.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::sync::Arc;

use podium_sheet::TeamRow;

use super::teams::{CheckedTeam, NewMember};
use super::typed_names::TypedNames;
use crate::club::directory::{LinkKind, NameChoice};
use crate::id::TournamentId;
use crate::platform::import::{self, Field, Options, Remark, Report};
use crate::platform::text;
use crate::tournament::find;
use crate::tournament::{Edit, Header, Status, Tournament};
use crate::{App, Caller, Error, Result};

/// Adds the teams in a spreadsheet, with the next seeds. Either all the valid rows are added or
/// none is.
#[crate::boxed]
pub async fn import_teams(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    file: File,
    options: Options,
    choices: &[NameChoice],
) -> Result<(Arc<Tournament>, Report)> {
    let added_by = caller.signed_in()?.player;
    let seen = find(app, caller, id).await?.ok_or(Error::NotFound("tournament"))?;
    seen.require_organiser(caller, "tournament")?;
    let (rows, report) =
        import::read_sheet(app, caller, file, &options, podium_sheet::read_teams).await?;

    let mut typed = TypedNames { choices, ..TypedNames::default() };
    let mut lines = Vec::new();
    for row in &rows {
        if let TeamRow::Team(team) = row {
            typed.add_team(&team.name, &team.players, false);
            let own = team.players.is_empty().then_some(&team.name);
            lines.extend(team.players.iter().chain(own).map(|name| (team.line, name.clone())));
        }
    }
    let (mut edit, _) = Edit::with_listed(app, caller, id, "tournament", Vec::new(), typed).await?;
    edit.mark_organiser_active().await?;
    edit.require(&[Status::Registration, Status::Running], "add teams")?;
    let tournament = edit.tournament.clone();
    let keep = options.keep_lines.clone();
    let (checked_teams, mut report) =
        edit.write.txn.compute(move || classify_rows(&tournament, rows, &keep, report)).await?;
    if options.is_dry_run {
        let unclear = lines.iter().filter_map(|(line, name)| {
            let (link, _) = edit.regulars.get(name).filter(|it| it.0.kind == LinkKind::Unclear)?;
            Some(Remark {
                line: *line,
                message: format!("{} The import will ask.", link.question()),
            })
        });
        report.warnings.extend(unclear);
        report.warnings.sort_by_key(|remark| remark.line);
    }
    if !checked_teams.is_empty() {
        report.refusal = edit.tournament.require_room_for(checked_teams.len()).err();
    }
    if !options.is_dry_run {
        options.require_acceptable(&report)?;
    }
    if options.is_dry_run || checked_teams.is_empty() {
        return Ok((edit.tournament.into(), report));
    }
    let facts = edit.admit(added_by, checked_teams, None).await?;
    Ok((edit.commit(facts).await?, report))
}

/// Returns the teams to add, and the report with each row's errors, duplicates and warnings.
fn classify_rows(
    tournament: &Tournament,
    rows: Vec<TeamRow>,
    keep: &HashSet<usize>,
    mut report: Report,
) -> (Vec<CheckedTeam>, Report) {
    let known = tournament.teams.iter().map(|(_, team)| text::caseless(&team.name));
    let mut names: HashSet<String> = known.collect();
    let mut teams = Vec::new();
    for row in rows {
        match row {
            TeamRow::Bad { line, message } => report.errors.push(Remark { line, message }),
            TeamRow::Team(team) => match check(&tournament.header, &team) {
                Ok(()) => teams.push((names.insert(text::caseless(&team.name)), team)),
                Err(it) => report.errors.push(Remark { line: team.line, message: it.to_string() }),
            },
        }
    }

    // By now `names` holds every name in the file, so a numbered name can't take the name of a team
    // in a later row.
    let mut checked_teams = Vec::new();
    let mut last_numbers = HashMap::new();
    for (is_new, podium_sheet::Team { line, mut name, mut players, avatar_url }) in teams {
        if !is_new && !keep.contains(&line) {
            let message = format!("“{name}” is in the tournament, or elsewhere in the file.");
            report.duplicates.push(Remark { line, message });
            continue;
        }
        if players.is_empty() {
            players.push(name.clone());
        }
        if !is_new {
            let numbered = numbered(&name, &mut names, &mut last_numbers);
            let message = format!("“{name}” is taken, so this team is “{numbered}”.");
            report.warnings.push(Remark { line, message });
            name = numbered;
        }
        let avatar_url = avatar_url.and_then(|url| {
            let warn = |it| {
                report.warnings.push(Remark { line, message: format!("{it} The team has none.") })
            };
            text::web_url("avatar", &url).map_err(warn).ok()
        });
        let shown = players.iter().map(|player| (Field::Player, Some(player)));
        report.add(line, [(Field::Team, Some(&name))].into_iter().chain(shown));
        let members = players.into_iter().map(NewMember::TypedIn).collect();
        checked_teams.push(CheckedTeam { name, avatar_url, members });
    }
    for remarks in [&mut report.errors, &mut report.duplicates, &mut report.warnings] {
        remarks.sort_by_key(|remark| remark.line);
    }
    (checked_teams, report)
}

/// Validates one row. A team without players is valid, because it will get one player with the
/// team's own name.
fn check(header: &Header, team: &podium_sheet::Team) -> Result<()> {
    text::name("team", &team.name)?;
    let size = team.players.len() as i32;
    let min = header.min_team_size;
    let max = header.max_team_size;
    if size > 0 && !(min..=max).contains(&size) {
        let problem = format!("names {size}, and a team here has at least {min} and at most {max}");
        return Err(Error::invalid("players", problem));
    }
    team.players.iter().try_for_each(|player| text::name("player", player).map(drop))
}

/// Returns the next free name of "Owls 2", "Owls 3" and so on, and adds that name to `taken`.
fn numbered(name: &str, taken: &mut HashSet<String>, last: &mut HashMap<String, u32>) -> String {
    let name: String = name.chars().take(text::MAX_NAME - " 100000".len()).collect();
    let number = last.entry(text::caseless(&name)).or_insert(1);
    loop {
        *number += 1;
        let numbered = format!("{name} {number}");
        if taken.insert(text::caseless(&numbered)) {
            return numbered;
        }
    }
}
