//! A fixture for a bracket tournament and its organiser. Ids are JSON values, which print as
//! GraphQL strings.

use super::{Client, Value, json};

#[derive(Clone)]
pub struct Cup {
    pub id: Value,
    pub organiser: Client,
}

impl Cup {
    /// Creates a tournament that has not started. `format` is `SINGLE` or `DOUBLE`, for single or
    /// double elimination. Team T1 has the players T1a and T1b, and so on.
    pub async fn new(organiser: &Client, format: &str, teams: usize) -> Self {
        let stages = json!([{ "format": format!("{format}_ELIMINATION") }]);
        Self::with(organiser, json!({ "name": "Cup", "stages": stages }), teams).await
    }

    /// Like [`new`](Self::new), but for any `TournamentInput`.
    pub async fn with(organiser: &Client, input: Value, teams: usize) -> Self {
        let cup = Self::create(organiser, input).await;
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

    /// Runs a [`field`](Self::field) as the organiser. It must succeed.
    pub async fn run(&self, name: &str, arguments: &str) {
        self.organiser.run(&self.field(name, arguments)).await;
    }

    /// Runs a [`field`](Self::field) as the organiser, and returns `OK` or the error's code.
    pub async fn attempt(&self, name: &str, arguments: &str) -> String {
        self.organiser.attempt(&self.field(name, arguments)).await
    }

    /// Builds the text of a field that takes this tournament's id and any further arguments.
    pub fn field(&self, name: &str, arguments: &str) -> String {
        format!("{name}(tournamentId: {} {arguments})", self.id)
    }

    pub async fn update(&self, input: &str) {
        self.organiser.run(&self.field("tournamentUpdate", &format!("input: {{ {input} }}"))).await;
    }

    /// Reads a selection on the tournament as its organiser.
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

    /// Builds the `matchReport` field for a match and its score.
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

    /// Reports every remaining match as a win for the better seed. The winner scores 10, and the
    /// loser scores their own seed modulo 10.
    pub async fn play_by_seed(&self) {
        let ready = "matches(status: READY) { id home { seed } away { seed } }";
        while let Some(next) = self.read(ready).await["matches"].get(0) {
            let [home, away] =
                ["home", "away"].map(|side| next[side]["seed"].as_i64().unwrap() as i32);
            let score = |own: i32, other| if own < other { 10 } else { own % 10 };
            self.report(&next["id"], score(home, away), score(away, home)).await;
        }
    }

    /// The id of the last match between two seeds.
    pub async fn between(&self, one: u64, other: u64) -> Value {
        let all = self.read("matches { id home { seed } away { seed } }").await;
        let is_theirs = |it: &&Value| {
            let seeds = ["home", "away"].map(|side| it[side]["seed"].as_u64());
            seeds.contains(&Some(one)) && seeds.contains(&Some(other))
        };
        all["matches"].as_array().unwrap().iter().rfind(is_theirs).unwrap()["id"].clone()
    }

    /// Reads a selection on a match, stage or station. `kind` is the name of its GraphQL type.
    pub async fn part(&self, kind: &str, id: &Value, selection: &str) -> Value {
        self.organiser.read(&format!("node(id: {id}) {{ ... on {kind} {{ {selection} }} }}")).await
    }

    /// Builds a field that takes the id of the stage with this number, counted from 1.
    pub async fn on_stage(&self, number: usize, name: &str, arguments: &str) -> String {
        let id = &self.read("stages { id }").await["stages"][number - 1]["id"];
        format!("{name}(stageId: {id} {arguments})")
    }

    /// Builds a field that takes the id of the team with this seed.
    pub async fn on_team(&self, seed: usize, name: &str, arguments: &str) -> String {
        format!("{name}(teamId: {} {arguments})", self.team_ids().await[seed - 1])
    }

    /// The seeds in the order of the standings, and their places.
    pub async fn places(&self) -> (Value, Value) {
        let rows = &self.read("standings { place team { seed } }").await["standings"];
        (each(rows, "/team/seed").into(), each(rows, "/place").into())
    }

    /// Reads a selection on each recap block with this key. The recap is the player's if one is
    /// given, and otherwise the tournament's.
    pub async fn blocks(&self, player: Option<&Value>, key: &str, selection: &str) -> Value {
        let field = match player {
            Some(id) => self.field("playerRecap", &format!("playerId: {id}")),
            None => self.field("tournamentRecap", ""),
        };
        let recap =
            self.organiser.read(&format!("{field} {{ blocks {{ key {selection} }} }}")).await;
        let mut blocks = each(&recap["blocks"], "");
        blocks.retain_mut(|block| block.as_object_mut().unwrap().remove("key").unwrap() == key);
        blocks.into()
    }

    /// The kinds of the tournament's latest events, oldest first.
    pub async fn latest(&self, count: usize) -> Vec<Value> {
        let log = self
            .read(&format!("auditLog(first: {count}) {{ nodes {{ event {{ kind }} }} }}"))
            .await;
        each(&log["auditLog"]["nodes"], "/event/kind").into_iter().rev().collect()
    }

    /// The claim code of the first unclaimed name on a team.
    pub async fn claim_code(&self, seed: usize) -> Value {
        self.read("teams { claims { code } }").await["teams"][seed - 1]["claims"][0]["code"].clone()
    }

    pub async fn claim(&self, seed: usize, player: &Client) {
        player.run(&format!("claimRedeem(code: {})", self.claim_code(seed).await)).await;
    }

    /// Builds the text of a subscription to this tournament.
    pub fn watching(&self, after: Option<i64>, selection: &str) -> String {
        let field = self.field("tournamentUpdated", &format!("afterSequence: {}", json!(after)));
        format!("subscription {{ {field} {{ {selection} }} }}")
    }
}

/// Returns the value at a JSON pointer in each item of a list, with null where there is none.
pub fn each(list: &Value, pointer: &str) -> Vec<Value> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| item.pointer(pointer).cloned().unwrap_or_default())
        .collect()
}
