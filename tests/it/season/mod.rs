//! Seasons, regulars, ratings, seeding, and importing a club's past.

mod import;
mod names;
mod privacy;
mod ratings;
mod table;

use chrono::TimeDelta;

use crate::harness::*;

/// A club's season. Ids are JSON values, which print as GraphQL strings.
pub struct Season {
    pub id: Value,
    pub club: Club,
}

impl Season {
    /// Creates a club, and in it a season with these settings besides its name.
    pub async fn new(app: &TestApp, settings: &str) -> Self {
        Self::of(&app.club(&[]).await, settings).await
    }

    async fn of(club: &Club, settings: &str) -> Self {
        let create =
            club.field("seasonCreate", &format!(r#"input: {{ name: "Winter" {settings} }}"#));
        let id =
            club.admin.mutate(&format!("{create} {{ season {{ id }} }}")).await["season"]["id"]
                .take();
        Self { id, club: club.clone() }
    }

    fn field(&self, name: &str, arguments: &str) -> String {
        format!("{name}(seasonId: {} {arguments})", self.id)
    }

    async fn run(&self, name: &str, arguments: &str) {
        self.club.admin.run(&self.field(name, arguments)).await;
    }

    /// Adds a knock-out tournament, with the names typed in as seeds, an hour after the last one.
    async fn open(&self, app: &TestApp, names: &str) -> Cup {
        app.advance(TimeDelta::hours(1));
        let cup = bracket(&self.club, json!({})).await;
        cup.run("tournamentAddTeams", &teams(names)).await;
        self.run("seasonAddTournament", &format!("tournamentId: {}", cup.id)).await;
        cup
    }

    /// Adds a tournament in which the better seed wins every match.
    pub async fn play(&self, app: &TestApp, names: &str) -> Cup {
        let cup = self.open(app, names).await.started().await;
        cup.play_by_seed().await;
        cup
    }

    async fn read_as(&self, client: &Client, selection: &str) -> Value {
        client.read(&format!("season(id: {}) {{ {selection} }}", self.id)).await
    }

    async fn read(&self, selection: &str) -> Value {
        self.read_as(&self.club.admin, selection).await
    }

    /// The table as text, such as "1.Ada 10, 2.Bo 6".
    async fn table_as(&self, client: &Client) -> String {
        summary(&self.read_as(client, TABLE).await)
    }

    async fn table(&self) -> String {
        self.table_as(&self.club.admin).await
    }
}

const TABLE: &str = "standings { nodes { rank points player { name } } }";

fn summary(season: &Value) -> String {
    let rows = season["standings"]["nodes"].as_array().unwrap().iter().map(|row| {
        let (name, points) =
            (row["player"]["name"].as_str().unwrap(), row["points"].as_f64().unwrap());
        format!("{}.{name} {points}", row["rank"])
    });
    Vec::from_iter(rows).join(", ")
}

/// Creates a club's single elimination, with a match for third place and any `settings`.
async fn bracket(club: &Club, settings: Value) -> Cup {
    let stages = json!([{ "format": "SINGLE_ELIMINATION", "thirdPlaceMatch": true }]);
    let mut input = json!({ "name": "Weekly", "clubId": club.id, "stages": stages });
    input.as_object_mut().unwrap().extend(settings.as_object().unwrap().clone());
    Cup::create(&club.admin, input).await
}

/// The `teams` argument for names that are separated by commas, or else by spaces.
fn teams(names: &str) -> String {
    let each = names.split(if names.contains(',') { ',' } else { ' ' }).filter(|it| !it.is_empty());
    format!(
        "teams: [{}]",
        String::from_iter(each.map(|name| format!("{{ name: {} }}", json!(name))))
    )
}

async fn player(club: &Club, name: &str) -> Value {
    club.entry(name).await["player"]["id"].take()
}

/// Has a guest claim a directory entry.
async fn claim(club: &Club, name: &str, guest: &Client) {
    let field =
        format!("directoryClaimLinkCreate(entryId: {}) {{ code }}", club.entry(name).await["id"]);
    guest
        .run(&format!("directoryClaimRedeem(code: {})", club.admin.mutate(&field).await["code"]))
        .await;
}
