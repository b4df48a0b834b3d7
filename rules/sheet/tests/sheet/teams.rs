//! Every name here is made up.

use rust_xlsxwriter::{Format, Workbook};

use super::*;

fn rows(file: impl AsRef<[u8]>) -> Result<Vec<TeamRow>, Error> {
    read_teams(file.as_ref(), &Choices::default())?.rows
}

/// Each team as `Owls: Ada + Bo`, and each bad row as its line and message.
fn teams(file: impl AsRef<[u8]>) -> Vec<String> {
    let text = |row| match row {
        TeamRow::Team(team) if team.players.is_empty() => team.name,
        TeamRow::Team(team) => format!("{}: {}", team.name, team.players.join(" + ")),
        TeamRow::Bad { line, message } => format!("{line}! {message}"),
    };
    rows(file).unwrap().into_iter().map(text).collect()
}

#[test]
fn a_team_goes_under_any_of_its_usual_titles() {
    for title in ["Team", "TEAM NAME", "Name", "Participant", "Entrant", "Spring cup\n\nTeams"] {
        assert_eq!(teams(format!("{title}\nOwls\nSalt, Pepper")), ["Owls", "Salt, Pepper"]);
    }
    assert_eq!(teams("Name\nPlayer 1\nPlayer 2"), ["Player 1", "Player 2"]);
}

#[test]
fn a_team_has_its_line_and_avatar() {
    let rows = rows(b"Cup\n\nLogo;Team\nhttps://example.com/o.png;Owls\nn/a;Foxes").unwrap();
    let team = |line, name: &str, url: Option<&str>| {
        let avatar_url = url.map(String::from);
        TeamRow::Team(Team { line, name: name.into(), players: Vec::new(), avatar_url })
    };
    assert_eq!(rows, [team(4, "Owls", Some("https://example.com/o.png")), team(5, "Foxes", None)]);
}

#[test]
fn a_roster_is_split_by_the_strongest_separator_in_it() {
    for (cell, players) in [
        ("Ada; Bo;", "Ada + Bo"),
        ("Ada,Bo, Cy", "Ada + Bo + Cy"),
        ("Ada, Bo and Cy", "Ada + Bo + Cy"),
        ("Ada, Bo, & Cy", "Ada + Bo + Cy"),
        ("Ada / Bo", "Ada + Bo"),
        ("Ada|Bo", "Ada + Bo"),
        ("Ada & Bo", "Ada + Bo"),
        ("Ada,\r\nBo", "Ada + Bo"),
        ("King, Ada; Lee, Bo", "King, Ada + Lee, Bo"),
        ("OWL | Ada, OWL | Bo", "OWL | Ada + OWL | Bo"),
        ("Sandy Rand", "Sandy Rand"),
    ] {
        assert_eq!(teams(format!("Name,Members\nOwls,\"{cell}\"")), [format!("Owls: {players}")]);
    }
    assert_eq!(teams("Team,Players\nOwls,N/A\nFoxes,5"), ["Owls", "Foxes"]);
}

#[test]
fn players_come_from_numbered_columns_after_the_captain() {
    let file =
        "Team,Player 2,Player 1,Captain,Player 16\nOwls,Cy,Bo,Ada,Di\nFoxes,-,Ed,ed,\nHares,,,Flo";
    assert_eq!(teams(file), ["Owls: Ada + Bo + Cy + Di", "Foxes: Ed", "Hares: Flo"]);
}

#[test]
fn who_filled_in_the_form_is_not_another_player() {
    assert_eq!(teams("Name,Team name,Roster\nOlive,Owls,Ada/Bo"), ["Owls: Ada + Bo"]);
}

#[test]
fn rows_for_each_player_are_joined() {
    for file in [
        "Team,Player\nOwls,Ada\nFoxes,Cy\nowls,Bo",
        "Team,Name,Captain\nOwls,Ada,yes\nOwls,Bo,\nFoxes,Cy,✓",
        "Team,Members\nOwls,Ada\nOwls,Bo\nFoxes,Cy",
        "Team,Members\nOwls,Ada\n,Bo\nFoxes,Cy",
        "Team,First name\nOwls,\n,Ada\n,Bo\n\nFoxes,\n,Cy",
    ] {
        assert_eq!(teams(file), ["Owls: Ada + Bo", "Foxes: Cy"], "{file}");
    }
}

#[test]
fn a_workbook_with_merged_cells_is_read() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row(0, 0, ["Team", "Player", "Seed"]).unwrap();
    sheet.merge_range(1, 0, 2, 0, "Owls", &Format::new()).unwrap();
    sheet.merge_range(3, 0, 4, 0, "Foxes", &Format::new()).unwrap();
    sheet.write_column(1, 1, ["Ada", "Bo", "Cy", "Di"]).unwrap();
    sheet.write(1, 2, 2).unwrap().write(3, 2, 1).unwrap();
    assert_eq!(teams(workbook.save_to_buffer().unwrap()), ["Foxes: Cy + Di", "Owls: Ada + Bo"]);
}

#[test]
fn a_player_with_no_team_is_not_given_to_the_one_above() {
    let none = "4! The row has no team name.";
    assert_eq!(teams("Team,Player\nOwls,Ada\nOwls,Bo\n,Cy"), ["Owls: Ada + Bo", none]);
    assert_eq!(teams("Team,Players\n\nOwls,Ada/Bo\n,Cy"), ["Owls: Ada + Bo", none]);
}

#[test]
fn a_team_that_is_listed_twice_comes_twice() {
    assert_eq!(teams("Team\nOwls\nOwls"), ["Owls", "Owls"]);
    assert_eq!(teams("Team,Players\nOwls,Ada/Bo\nOwls,Cy"), ["Owls: Ada + Bo", "Owls: Cy"]);
    assert_eq!(teams("Team,Player 1\nOwls,Ada\nOwls,Bo"), ["Owls: Ada", "Owls: Bo"]);
    assert_eq!(teams("Player\nAda\nAda"), ["Ada: Ada", "Ada: Ada"]);
}

#[test]
fn people_with_no_team_are_teams_named_after_them() {
    for file in [
        "Player,Email\nAda King,",
        "Last name,First name\nKing,Ada",
        "Name,Surname\nAda,King",
        "Full name,Team\nAda King,",
    ] {
        assert_eq!(teams(file), ["Ada King: Ada King"], "{file}");
    }
    for file in ["Player 1,Player 2\nAda,Bo", "Player,Partner\nAda,Bo", "Captain,Player 2\nAda,Bo"]
    {
        assert_eq!(teams(file), ["Ada & Bo: Ada + Bo"], "{file}");
    }
}

#[test]
fn seeded_teams_come_first_and_a_bad_seed_names_its_line() {
    let file = "Team,Seed\nOwls,\nFoxes,10\nHares,#2\nWrens,0\nMoles,top\nVoles,2.0\nNewts,NaN";
    let bad = |line, seed| format!("{line}! The seed \"{seed}\" is not a positive number.");
    assert_eq!(
        teams(file),
        ["Hares", "Voles", "Foxes", "Owls", &bad(5, "0"), &bad(6, "top"), &bad(8, "NaN")]
    );
    assert_eq!(
        teams("Team,Player,Seed\nOwls,Ada,1\nOwls,Bo,1\nOwls,Cy,2"),
        ["Owls: Ada + Bo", "4! The team of line 2 has another seed already."]
    );
}

#[test]
fn an_export_of_results_reads_back() {
    let rows = [["1", "=Owls", "2", "King, Ada; Bo & Co", "3"], ["2", "Foxes", "1", "AC/DC", "0"]];
    let rows = rows.map(|row| row.map(|text| Cell::Text(text.into())));
    let file = write_csv(&["Place", "Team", "Seed", "Players", "Wins"], rows);
    assert_eq!(teams(file), ["Foxes: AC/DC", "=Owls: King, Ada + Bo & Co"]);
}

#[test]
fn a_file_with_no_header_is_told_which_it_needs() {
    assert_eq!(
        rows(b"Owls\nFoxes").unwrap_err().to_string(),
        "The file has no header row with a \"Team\" column in its first 50 rows. \
         Add one, or choose the column that holds the names."
    );
}

#[test]
fn the_most_rows_can_all_be_one_team() {
    let file = format!("Team,Player\n{}", "Owls,Ada\n".repeat(MAX_ROWS));
    let [TeamRow::Team(owls)] = &rows(&file).unwrap()[..] else { panic!() };
    assert_eq!(owls.players.len(), MAX_ROWS);
    assert_eq!(rows(file + "Owls,Bo"), Err(Error::TooManyRows));
}

#[test]
fn players_are_found_however_their_columns_are_numbered() {
    for titles in [
        "Player One,Player Two",
        "Player,Player",
        "First player,Second player",
        "Member #1 name,Member #2 name",
    ] {
        assert_eq!(teams(format!("Team,{titles}\nOwls,Ada,Bo")), ["Owls: Ada + Bo"], "{titles}");
    }
    let split = "Team,Player 1 First Name,Player 1 Last Name,Player 1 Email,Player 2 First Name,Player 2 Surname";
    assert_eq!(
        teams(format!("{split}\nOwls,Ada,Lind,a@example.com,Bo,Berg")),
        ["Owls: Ada Lind + Bo Berg"]
    );
}

#[test]
fn a_placeholder_is_no_seed_and_a_total_is_no_team() {
    assert_eq!(
        teams("Team,Seed\nOwls,-\nBats,TBD\nFoxes,1\nTotal,3"),
        ["Foxes", "Owls", "Bats", "5! The last row is taken for a total."]
    );
}

#[test]
fn a_forms_questions_are_titles() {
    for titles in [
        "Team Name,Player 1 (Captain),Player 2",
        "What is your team's name?,Player 1 - Captain,Player 2 (optional)",
        "Name of your team,Name of player 1,Name of 2nd player",
        "Team name,Player 1 IGN,Player 2 In-Game Name",
        "Team name,P1 Gamertag,P2 Gamertag",
        "Team name,Name 1,Name 2",
        "Team name,Player A,Player B",
        "Team name,Player 1 Name & IGN,Player 2 Steam name",
        "Team name,Team Captain's Name,Player 2 Name (first and last)",
        "Team name,Captain IGN,Teammate #1",
        "Team name,Your name,Your partner's name",
        "Team name,Your name,Who are your teammates?",
        "Team name,Player 1,Substitute (if any)",
    ] {
        let file = format!("Timestamp,Email Address,{titles}\n18:02,a@example.com,Owls,Ada,Bo");
        assert_eq!(teams(file), ["Owls: Ada + Bo"], "{titles}");
    }
}

#[test]
fn each_player_comes_once_from_the_best_of_their_columns() {
    let file = "Team,Captain first name,Captain last name,Captain email,Player 2 (Email),Player 2 IGN,\
                Player 2 name,Player 3 Discord,Player 3 IGN,Player 3 rank,Sub?\n\
                Owls,Ada,King,a@example.com,b@example.com,b0b0,Bo Berg,cy#1234,Cyclone,Gold,no";
    assert_eq!(teams(file), ["Owls: Ada King + Bo Berg + Cyclone"]);
}

#[test]
fn in_microsoft_forms_whoever_was_signed_in_is_not_the_team() {
    let start = "ID,Start time,Completion time,Email,Name";
    let file = format!("{start},Team name,Player 1,Player 2\n1,,,o@example.com,Olive,Owls,Ada,Bo");
    assert_eq!(teams(file), ["Owls: Ada + Bo"]);
    assert_eq!(teams(format!("{start},Your name\n1,,,o@example.com,Olive,Ada")), ["Ada"]);
}

#[test]
fn a_name_that_reads_like_a_title_is_still_a_team() {
    assert_eq!(teams("Team\nThe Squad\nOwls"), ["The Squad", "Owls"]);
    assert_eq!(teams("Your name\nNick\nAda"), ["Nick", "Ada"]);
}

#[test]
fn a_forms_blank_team_name_is_not_the_one_above() {
    let alone = "Timestamp,Your name,Team name (leave blank if you have none)\n1,Ada,Owls\n2,Cy,";
    assert_eq!(teams(alone), ["Owls: Ada", "3! The row has no team name."]);
    let pairs = "Your name,Your partner's name,What is your team called?\nAda,Bo,Owls\nCy,Di,";
    assert_eq!(teams(pairs), ["Owls: Ada + Bo", "Cy & Di: Cy + Di"]);
}
