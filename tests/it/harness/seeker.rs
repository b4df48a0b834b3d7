//! A player who is looking for a team in one tournament.

use chrono::TimeDelta;

use super::{Client, Cup, TestApp, Value, each, json};

#[derive(Clone)]
pub struct Seeker {
    pub client: Client,
    pub cup: Cup,
}

impl TestApp {
    /// A tournament with its own organiser and no teams. `settings` add to its input.
    pub async fn open_cup(&self, settings: Value) -> Cup {
        let mut input = json!({ "name": "Open", "stages": [{ "format": "SINGLE_ELIMINATION" }] });
        input.as_object_mut().unwrap().extend(settings.as_object().unwrap().clone());
        Cup::create(&self.guest("Organiser").await, input).await
    }

    /// A new guest who has not joined.
    pub async fn outsider(&self, cup: &Cup, name: &str) -> Seeker {
        Seeker { client: self.guest(name).await, cup: cup.clone() }
    }

    /// New guests who join alone, a second apart.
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
    /// Each team as `Name: Ada Bo`, by seed.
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

    /// How such a mutation ends: `OK`, or its error's code.
    pub async fn attempt(&self, name: &str, arguments: &str) -> String {
        self.client.attempt(&self.cup.field(name, arguments)).await
    }

    /// How a mutation that takes another's group ends.
    pub async fn toward(&self, name: &str, other: &Self) -> String {
        self.client.attempt(&format!("{name}(groupId: {})", other.group_id().await)).await
    }

    /// How a mutation that takes their own team's id ends.
    pub async fn with_team(&self, name: &str, arguments: &str) -> String {
        self.client
            .attempt(&format!("{name}(teamId: {} {arguments})", self.team("id").await["id"]))
            .await
    }

    /// The other's group likes this one, which accepts.
    pub async fn merge(&self, other: &Self) {
        assert_eq!(
            [other.toward("lfgLike", self).await, self.toward("lfgAccept", other).await],
            ["OK"; 2]
        );
    }

    pub async fn register(&self, name: &str) {
        self.run("teamRegister", &format!("name: {}", json!(name))).await;
    }

    /// How joining the other's team by its code ends.
    pub async fn join_team_of(&self, other: &Self) -> String {
        self.client
            .attempt(&format!("teamJoin(code: {})", other.team("inviteCode").await["inviteCode"]))
            .await
    }

    /// A selection on their view of the queue.
    pub async fn view(&self, selection: &str) -> Value {
        self.cup.read_as(&self.client, &format!("lfg {{ {selection} }}")).await["lfg"].take()
    }

    /// A selection on their team.
    pub async fn team(&self, selection: &str) -> Value {
        self.cup.read_as(&self.client, &format!("viewerTeam {{ {selection} }}")).await["viewerTeam"]
            .take()
    }

    pub async fn group_id(&self) -> Value {
        self.view("ownGroup { id }").await["ownGroup"]["id"].take()
    }

    /// Their team's players, each as `Ada OWNER`.
    pub async fn roles(&self) -> Vec<String> {
        let members = each(&self.team("members { player { name } role }").await["members"], "");
        members
            .iter()
            .map(|it| format!("{} {}", it["player"]["name"], it["role"]).replace('"', ""))
            .collect()
    }

    /// The groups in the list, the likes given and the likes received, each list as `Ada+Bo Cy`.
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
    /// The texts in their inbox, oldest first, once the jobs that are due have run.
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
