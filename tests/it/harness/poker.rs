//! A fixture for a poker tournament, whose desk is run by the club's admin.

use std::collections::HashMap;

use super::{Client, Club, TestApp, Value, each, json};

const NAMES: [&str; 8] = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];

#[derive(Clone)]
pub struct Poker {
    pub id: Value,
    pub club: Club,
    /// The player id of each entry in the club's directory, by name.
    pub players: HashMap<String, Value>,
}

impl TestApp {
    /// Creates a poker tournament in a new club whose directory has Ada, Bo, Cy and so on.
    pub async fn poker(&self, terms: Value) -> Poker {
        Poker::create(&self.club(&NAMES).await, terms).await
    }
}

impl Poker {
    /// Builds the variables for [`CREATE`](Self::CREATE). Unless `terms` says otherwise, a buy-in
    /// costs 110.00 with 10.00 of rake and gives 20,000 chips, and the payouts are 50%, 30% and
    /// 20%.
    pub fn input(club: &Club, terms: Value) -> Value {
        let mut input = json!({
            "clubId": club.id,
            "name": "Friday",
            "buyIn": { "cost": 11_000, "rake": 1_000, "chips": 20_000 },
            "payoutShares": [5000, 3000, 2000],
        });
        input.as_object_mut().unwrap().extend(terms.as_object().unwrap().clone());
        json!({ "input": input })
    }

    pub const CREATE: &str = "mutation($input: PokerTournamentInput!) { pokerTournamentCreate(input: $input) { tournament { id } } }";

    pub async fn create(club: &Club, terms: Value) -> Self {
        let created = club.admin.ask(Self::CREATE, Self::input(club, terms)).await;
        let directory = club.read("directory(first: 100) { nodes { name player { id } } }").await;
        let entries = directory["directory"]["nodes"].as_array().unwrap().iter();
        let players =
            entries.map(|it| (it["name"].as_str().unwrap().into(), it["player"]["id"].clone()));
        Self {
            id: created["tournament"]["id"].clone(),
            club: club.clone(),
            players: players.collect(),
        }
    }

    /// Buys in the first `players` of Ada, Bo, Cy and so on, and starts the tournament.
    pub async fn started(self, players: usize) -> Self {
        for name in &NAMES[..players] {
            self.act("pokerBuyIn", &format!("playerId: @{name}")).await;
        }
        self.act("pokerStart", "").await;
        self
    }

    /// Replaces each `@Name` in `text` with that player's id.
    fn with_ids(&self, text: &str) -> String {
        self.players.iter().fold(text.to_owned(), |text, (name, id)| {
            text.replace(&format!("@{name}"), &id.to_string())
        })
    }

    /// Builds the text of a field that takes this tournament's id and any further arguments. In the
    /// arguments, `@Ada` stands for Ada's player id.
    pub fn field(&self, name: &str, arguments: &str) -> String {
        format!("{name}(tournamentId: {} {})", self.id, self.with_ids(arguments))
    }

    /// Runs a desk mutation that must succeed, and returns a selection on its payload.
    pub async fn step(&self, name: &str, arguments: &str, selection: &str) -> Value {
        let query = format!("mutation {{ {} {{ {selection} }} }}", self.field(name, arguments));
        self.club.admin.ask(&query, json!({})).await
    }

    /// Runs a desk mutation that must succeed, and returns the id of the action that it logged.
    pub async fn act(&self, name: &str, arguments: &str) -> Value {
        self.step(name, arguments, "action { id }").await["action"]["id"].take()
    }

    /// Buys in someone who joins the club for it and then leaves. Returns the action's id.
    pub async fn buy_in_outsider(&self, player: &Client) -> Value {
        let code = self.club.read("inviteCode").await["inviteCode"].take();
        player.run(&format!("clubJoin(inviteCode: {code})")).await;
        let who = format!("playerId: {}", player.id);
        let sale = self.act("pokerBuyIn", &who).await;
        player.run(&self.club.field("clubRemoveMember", &who)).await;
        sale
    }

    pub async fn bust(&self, name: &str) -> Value {
        self.act("pokerBust", &format!("playerId: @{name}")).await
    }

    /// Runs a desk mutation as the admin, and returns `OK` or the error's code.
    pub async fn attempt(&self, name: &str, arguments: &str) -> String {
        self.club.admin.attempt(&self.field(name, arguments)).await
    }

    /// Runs a desk mutation that must fail, and returns its error.
    pub async fn refusal(&self, name: &str, arguments: &str) -> Value {
        let query = format!("mutation {{ {} {{ __typename }} }}", self.field(name, arguments));
        self.club.admin.error(&query, json!({})).await
    }

    pub async fn undo(&self, action: &Value) {
        self.club.admin.run(&format!("pokerUndo(actionId: {action})")).await;
    }

    /// Reads a selection on the tournament as the admin.
    pub async fn read(&self, selection: &str) -> Value {
        self.read_as(&self.club.admin, selection).await
    }

    pub async fn read_as(&self, client: &Client, selection: &str) -> Value {
        client
            .read(&format!("pokerTournament(id: {}) {{ {} }}", self.id, self.with_ids(selection)))
            .await
    }

    /// Returns the rankings. Each row is a list of the player's name and these scalar fields.
    pub async fn rankings(&self, fields: &str) -> Value {
        let read = self.read(&format!("rankings {{ player {{ name }} {fields} }}")).await;
        let row = |row: Value| {
            let figures = fields.split(' ').map(|field| row[field].clone());
            [row["player"]["name"].clone()].into_iter().chain(figures).collect::<Value>()
        };
        each(&read["rankings"], "").into_iter().map(row).collect()
    }
}
