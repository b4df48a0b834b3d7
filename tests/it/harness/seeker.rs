//! A fixture for a player who is looking for a team (LFG) in one tournament.

use chrono::TimeDelta;

use super::{Client, Cup, TestApp, Value, each, json};

#[derive(Clone)]
pub struct Seeker {
    pub client: Client,
    pub cup: Cup,
}

impl TestApp {
    /// Creates a tournament with a new organiser and no teams. The fields of `settings` are added
    /// to its `TournamentInput`.
    pub async fn open_cup(&self, settings: Value) -> Cup {
        let mut input = json!({ "name": "Open", "stages": [{ "format": "SINGLE_ELIMINATION" }] });
        input.as_object_mut().unwrap().extend(settings.as_object().unwrap().clone());
        Cup::create(&self.guest("Organiser").await, input).await
    }

    /// Creates a guest who has not joined the tournament's queue.
    pub async fn outsider(&self, cup: &Cup, name: &str) -> Seeker {
        Seeker { client: self.guest(name).await, cup: cup.clone() }
    }

    /// Creates guests who each join the queue alone, a second apart.
    pub async fn seekers<const N: usize>(&self, cup: &Cup, names: [&str; N]) -> [Seeker; N] {
        let mut seekers = Vec::new();
        for name in names {
            self.advance(TimeDelta::seconds(1));
            let seeker = self.outsider(cup, name).await;
            seeker.run("lfgJoin", "").await;
            seekers.push(seeker);
        }
        seekers.try_into().ok().unwrap()
    }
}

impl Cup {
    /// Returns each team as `Name: Ada Bo`, in order of seed.
    pub async fn rosters(&self) -> Vec<String> {
        let read = self.read("teams { name players { name } }").await;
        let line = |team: Value| {
            format!("{}: {}", team["name"].as_str().unwrap(), names(&team["players"], "/name", " "))
        };
        each(&read["teams"], "").into_iter().map(line).collect()
    }
}

fn names(list: &Value, pointer: &str, between: &str) -> String {
    each(list, pointer).iter().map(|name| name.as_str().unwrap()).collect::<Vec<_>>().join(between)
}

impl Seeker {
    /// Runs a mutation that takes the tournament's id, and must succeed.
    pub async fn run(&self, name: &str, arguments: &str) {
        self.client.run(&self.cup.field(name, arguments)).await;
    }

    /// Runs a mutation that takes the tournament's id, and returns `OK` or the error's code.
    pub async fn attempt(&self, name: &str, arguments: &str) -> String {
        self.client.attempt(&self.cup.field(name, arguments)).await
    }

    /// Runs a mutation that takes the id of `other`'s group, and returns `OK` or the error's code.
    pub async fn toward(&self, name: &str, other: &Self) -> String {
        self.client.attempt(&format!("{name}(groupId: {})", other.group_id().await)).await
    }

    /// Runs a mutation that takes the id of this player's team, and returns `OK` or the error's
    /// code.
    pub async fn with_team(&self, name: &str, arguments: &str) -> String {
        self.client
            .attempt(&format!("{name}(teamId: {} {arguments})", self.team("id").await["id"]))
            .await
    }

    /// Merges two groups: `other`'s group likes this player's group, which accepts.
    pub async fn merge(&self, other: &Self) {
        assert_eq!(
            [other.toward("lfgLike", self).await, self.toward("lfgAccept", other).await],
            ["OK"; 2]
        );
    }

    pub async fn register(&self, name: &str) {
        self.run("teamRegister", &format!("name: {}", json!(name))).await;
    }

    /// Joins `other`'s team with its invite code, and returns `OK` or the error's code.
    pub async fn join_team_of(&self, other: &Self) -> String {
        self.client
            .attempt(&format!("teamJoin(code: {})", other.team("inviteCode").await["inviteCode"]))
            .await
    }

    /// Reads a selection on this player's view of the queue.
    pub async fn view(&self, selection: &str) -> Value {
        self.cup.read_as(&self.client, &format!("lfg {{ {selection} }}")).await["lfg"].take()
    }

    /// Reads a selection on this player's team.
    pub async fn team(&self, selection: &str) -> Value {
        self.cup.read_as(&self.client, &format!("viewerTeam {{ {selection} }}")).await["viewerTeam"]
            .take()
    }

    pub async fn group_id(&self) -> Value {
        self.view("ownGroup { id }").await["ownGroup"]["id"].take()
    }

    /// Returns the members of this player's team, each as `Ada OWNER`.
    pub async fn roles(&self) -> Vec<String> {
        let members = each(&self.team("members { player { name } role }").await["members"], "");
        members
            .iter()
            .map(|it| format!("{} {}", it["player"]["name"], it["role"]).replace('"', ""))
            .collect()
    }

    /// Returns the groups that this player sees listed, has liked and is liked by. In each of the
    /// three strings, `Ada+Bo Cy` means one group of Ada and Bo and another of Cy.
    pub async fn sees(&self) -> [String; 3] {
        Self::lists(&self.view(Self::LISTS).await)
    }

    pub const LISTS: &str = "groups { nodes { members { player { name } } } }
        likesGiven { members { player { name } } } likesReceived { members { player { name } } }";

    pub fn lists(view: &Value) -> [String; 3] {
        [&view["groups"]["nodes"], &view["likesGiven"], &view["likesReceived"]].map(|list| {
            each(list, "/members")
                .iter()
                .map(|it| names(it, "/player/name", "+"))
                .collect::<Vec<_>>()
                .join(" ")
        })
    }
}

impl Client {
    /// Runs the jobs that are due, and returns the texts of this player's notifications, oldest
    /// first.
    pub async fn inbox(&self, app: &TestApp) -> Vec<String> {
        app.run_jobs().await;
        let read = self.read("viewer { notifications { nodes { text } } }").await;
        each(&read["notifications"]["nodes"], "/text")
            .iter()
            .rev()
            .map(|it| it.as_str().unwrap().to_owned())
            .collect()
    }
}
