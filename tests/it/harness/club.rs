//! A club to act on.

use super::{Client, TestApp, Value, each, json};

#[derive(Clone)]
pub struct Club {
    pub id: Value,
    pub admin: Client,
}

impl TestApp {
    /// A new club whose directory has these names.
    pub async fn club(&self, names: &[&str]) -> Club {
        Club::of(self.guest("Admin").await, names).await
    }
}

impl Club {
    pub async fn of(admin: Client, names: &[&str]) -> Self {
        let created = admin
            .ask(r#"mutation { clubCreate(name: "Riverside") { club { id } } }"#, json!({}))
            .await;
        let club = Club { id: created["club"]["id"].clone(), admin };
        if !names.is_empty() {
            let report = club.import(&club.admin, format!("name\n{}", names.join("\n"))).await;
            assert_eq!(report["data"]["directoryImport"]["createdCount"], names.len(), "{report}");
        }
        club
    }

    /// A field that takes this club's id, with any further arguments.
    pub fn field(&self, name: &str, arguments: &str) -> String {
        format!("{name}(clubId: {} {arguments})", self.id)
    }

    /// A selection on the club, as its admin sees it.
    pub async fn read(&self, selection: &str) -> Value {
        self.read_as(&self.admin, selection).await
    }

    pub async fn read_as(&self, client: &Client, selection: &str) -> Value {
        client.read(&format!("club(id: {}) {{ {selection} }}", self.id)).await
    }

    pub fn giving(&self, player: &Client, role: &str) -> String {
        self.field("clubSetRole", &format!("playerId: {}, role: {role}", player.id))
    }

    /// A new guest who has joined, and been given a role.
    pub async fn recruit(&self, role: &str) -> Client {
        let player = self.admin.as_guest(role).await;
        player
            .run(&format!("clubJoin(inviteCode: {})", self.read("inviteCode").await["inviteCode"]))
            .await;
        self.admin.run(&self.giving(&player, role)).await;
        player
    }

    /// The whole response to an import.
    pub async fn import(&self, client: &Client, file: impl Into<Vec<u8>>) -> Value {
        let rows = "{ line message }";
        let field = self.field("directoryImport", "file: $file");
        let selection = format!("createdCount duplicates {rows} nearMatches {rows} errors {rows}");
        client.upload(&format!("{field} {{ {selection} }}"), file).await
    }

    /// The best match for a search.
    pub async fn entry(&self, search: &str) -> Value {
        let selection =
            "id player { id } isClaimed name nickname email phone notes qrCodeText qrCodeUrl";
        self.read(&format!("directory(search: {}) {{ nodes {{ {selection} }} }}", json!(search)))
            .await["directory"]["nodes"][0]
            .clone()
    }

    /// The names that a search finds, read two at a time.
    pub async fn names(&self, search: &str) -> Vec<Value> {
        let (mut names, mut after) = (Vec::new(), Value::Null);
        loop {
            let field = format!("directory(search: {}, first: 2, after: {after})", json!(search));
            let mut page = self
                .read(&format!(
                    "{field} {{ nodes {{ name }} pageInfo {{ hasNextPage endCursor }} }}"
                ))
                .await["directory"]
                .take();
            names.extend(each(&page["nodes"], "/name"));
            if page["pageInfo"]["hasNextPage"] == false {
                return names;
            }
            after = page["pageInfo"]["endCursor"].take();
        }
    }
}
