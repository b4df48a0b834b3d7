mod directory;
mod identity;
mod import;
mod members;

use crate::harness::{Club, Cup, json};

/// Creates a club tournament in which each of the named directory entries is a team.
async fn cup_between(club: &Club, names: &[&str]) -> Cup {
    let input =
        json!({ "name": "Cup", "clubId": club.id, "stages": [{ "format": "SINGLE_ELIMINATION" }] });
    let cup = Cup::create(&club.admin, input).await;
    for name in names {
        let team = format!(
            "teams: {{ name: {}, playerIds: [{}] }}",
            json!(name),
            club.entry(name).await["player"]["id"]
        );
        club.admin.run(&cup.field("tournamentAddTeams", &team)).await;
    }
    cup
}
