//! A tournament to act on. Ids are JSON values, which print as GraphQL strings.

use super::{Client, Value, json};

#[derive(Clone)]
pub struct Cup {
    pub id: Value,
    pub organiser: Client,
}

impl Cup {
    /// `format` is SINGLE or DOUBLE. Team T1 has the players T1a and T1b, and so on.
    pub async fn new(organiser: &Client, format: &str, teams: usize) -> Self {
        let cup = Self::create(
            organiser,
            json!({ "name": "Cup", "stages": [{ "format": format!("{format}_ELIMINATION") }] }),
        )
        .await;
        if teams > 0 {
            let team = |n| json!({ "name": format!("T{n}"), "playerNames": [format!("T{n}a"), format!("T{n}b")] });
            let add = "mutation($id: ID!, $teams: [TeamInput!]!) { tournamentAddTeams(tournamentId: $id, teams: $teams) { __typename } }";
            organiser
                .ask(
                    add,
                    json!({ "id": cup.id, "teams": (1..=teams).map(team).collect::<Vec<_>>() }),
                )
                .await;
        }
        cup
    }

    pub async fn create(organiser: &Client, input: Value) -> Self {
        let create = "mutation($input: TournamentInput!) { tournamentCreate(input: $input) { tournament { id } } }";
        let id = organiser.ask(create, json!({ "input": input })).await["tournament"]["id"].clone();
        Self { id, organiser: organiser.clone() }
    }

    pub async fn started(self) -> Self {
        self.organiser.run(&self.field("tournamentStart", "")).await;
        self
    }

    /// A field that takes this tournament's id, with any further arguments.
    pub fn field(&self, name: &str, arguments: &str) -> String {
        format!("{name}(tournamentId: {} {arguments})", self.id)
    }

    pub async fn update(&self, input: &str) {
        self.organiser.run(&self.field("tournamentUpdate", &format!("input: {{ {input} }}"))).await;
    }

    /// A selection on the tournament, as its organiser sees it.
    pub async fn read(&self, selection: &str) -> Value {
        self.read_as(&self.organiser, selection).await
    }

    pub async fn read_as(&self, client: &Client, selection: &str) -> Value {
        client.read(&format!("tournament(id: {}) {{ {selection} }}", self.id)).await
    }

    pub async fn match_ids(&self) -> Vec<Value> {
        each(&self.read("matches { id }").await["matches"], "/id")
    }

    pub async fn team_ids(&self) -> Vec<Value> {
        each(&self.read("teams { id }").await["teams"], "/id")
    }

    pub fn reporting(id: &Value, home: i32, away: i32) -> String {
        format!("matchReport(matchId: {id}, result: {{ homeScore: {home}, awayScore: {away} }})")
    }

    pub async fn report(&self, id: &Value, home: i32, away: i32) {
        self.organiser.run(&Self::reporting(id, home, away)).await;
    }

    /// Reports every match that is left as a home win.
    pub async fn play_out(&self) {
        while let Some(next) = self.read("matches(status: READY) { id }").await["matches"].get(0) {
            self.report(&next["id"], 2, 1).await;
        }
    }

    /// The claim code of the first unclaimed name on a team.
    pub async fn claim_code(&self, seed: usize) -> Value {
        self.read("teams { claims { code } }").await["teams"][seed - 1]["claims"][0]["code"].clone()
    }

    pub async fn claim(&self, seed: usize, player: &Client) {
        player.run(&format!("claimRedeem(code: {})", self.claim_code(seed).await)).await;
    }

    /// A subscription to this tournament.
    pub fn watching(&self, after: Option<i64>, selection: &str) -> String {
        let field = self.field("tournamentUpdated", &format!("afterSequence: {}", json!(after)));
        format!("subscription {{ {field} {{ {selection} }} }}")
    }
}

/// What each item of a list has at a JSON pointer, or null.
pub fn each(list: &Value, pointer: &str) -> Vec<Value> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| item.pointer(pointer).cloned().unwrap_or_default())
        .collect()
}
