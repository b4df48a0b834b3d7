//! A fixture for a club and its admin.

use super::{Client, TestApp, Value, each, json};

#[derive(Clone)]
pub struct Club {
    pub id: Value,
    pub admin: Client,
}

impl TestApp {
    /// Creates a club with a new admin and these names in its directory.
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

    /// Builds the text of a field that takes this club's id and any further arguments.
    pub fn field(&self, name: &str, arguments: &str) -> String {
        format!("{name}(clubId: {} {arguments})", self.id)
    }

    /// Reads a selection on the club as its admin.
    pub async fn read(&self, selection: &str) -> Value {
        self.read_as(&self.admin, selection).await
    }

    pub async fn read_as(&self, client: &Client, selection: &str) -> Value {
        client.read(&format!("club(id: {}) {{ {selection} }}", self.id)).await
    }

    /// Builds the `clubSetRole` field that gives a player a role.
    pub fn giving(&self, player: &Client, role: &str) -> String {
        self.field("clubSetRole", &format!("playerId: {}, role: {role}", player.id))
    }

    /// Creates a guest who joins the club and is given a role.
    pub async fn recruit(&self, role: &str) -> Client {
        let player = self.admin.as_guest(role).await;
        player
            .run(&format!("clubJoin(inviteCode: {})", self.read("inviteCode").await["inviteCode"]))
            .await;
        self.admin.run(&self.giving(&player, role)).await;
        player
    }

    /// Imports a file into the directory, and returns the whole response.
    pub async fn import(&self, client: &Client, file: impl Into<Vec<u8>>) -> Value {
        let rows = "{ line message }";
        let field = self.field("directoryImport", "file: $file");
        let selection = format!("createdCount duplicates {rows} nearMatches {rows} errors {rows}");
        client.upload(&format!("{field} {{ {selection} }}"), file).await
    }

    /// Returns the directory entry that best matches a search.
    pub async fn entry(&self, search: &str) -> Value {
        let selection =
            "id player { id } isClaimed name nickname email phone notes qrCodeText qrCodeUrl";
        self.read(&format!("directory(search: {}) {{ nodes {{ {selection} }} }}", json!(search)))
            .await["directory"]["nodes"][0]
            .clone()
    }

    /// Returns the names that a directory search finds. Pages have two names, to exercise paging.
    pub async fn names(&self, search: &str) -> Vec<Value> {
        let mut names = Vec::new();
        let mut after = Value::Null;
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
