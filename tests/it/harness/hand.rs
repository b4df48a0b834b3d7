//! A fixture for a poker hand.

use super::{Client, Value, json};

/// A hand that the hero plays from the button with A♠ K♥. The pot is 83, and the hero ends 43 up.
pub const SAMPLE_HAND: &str = "Blinds 1/2
Hero: BTN with As Kh
UTG folds. MP raises to 6. CO folds. Hero raises to 18. SB folds. BB folds. MP calls 12.
Flop: Ks 7d 2c. MP checks, Hero bets 22, MP calls.
Turn: 5h. MP checks, Hero bets 55, MP folds.";

#[derive(Clone)]
pub struct Hand {
    pub id: Value,
    /// The client that sends this fixture's requests.
    pub client: Client,
}

impl Client {
    pub const IMPORT: &str = "mutation($text: String!) { handImport(text: $text) { hands { id } warnings { handIndex line message } } }";

    /// Imports a hand history, and returns the first hand in it.
    pub async fn hand(&self, text: &str) -> Hand {
        let id = self.ask(Self::IMPORT, json!({ "text": text })).await["hands"][0]["id"].take();
        Hand { id, client: self.clone() }
    }
}

impl Hand {
    /// Returns this hand with another client to send the requests.
    pub fn by(&self, client: &Client) -> Self {
        Self { id: self.id.clone(), client: client.clone() }
    }

    /// Reads a selection on the hand. The result is null if the client can't see the hand.
    pub async fn read(&self, selection: &str) -> Value {
        self.client.read(&format!("hand(id: {}) {{ {selection} }}", self.id)).await
    }

    /// Builds the text of a mutation that takes this hand's id and any further arguments.
    pub fn mutation(&self, name: &str, arguments: &str, selection: &str) -> String {
        format!("mutation {{ {name}(handId: {} {arguments}) {{ {selection} }} }}", self.id)
    }

    /// Runs a mutation that must succeed, and returns a selection on the changed hand.
    pub async fn change(&self, name: &str, arguments: &str, selection: &str) -> Value {
        let mutation = self.mutation(name, arguments, &format!("hand {{ {selection} }}"));
        self.client.ask(&mutation, json!({})).await["hand"].take()
    }

    /// Runs a mutation on the hand, and returns `OK` or the error's code.
    pub async fn attempt(&self, name: &str, arguments: &str) -> String {
        self.client.attempt(&format!("{name}(handId: {} {arguments})", self.id)).await
    }

    /// Runs a mutation that must fail, and returns its error.
    pub async fn error(&self, name: &str, arguments: &str) -> Value {
        self.client.error(&self.mutation(name, arguments, "__typename"), json!({})).await
    }

    /// Shares the hand with these visibility settings. The result's `id` is the share code, so
    /// `client` sees the hand as someone who has followed the link.
    pub async fn shared_with(&self, client: &Client, visibility: &str) -> Self {
        let arguments = format!("visibility: {{ {visibility} }}");
        let id =
            self.change("handShare", &arguments, "share { code }").await["share"]["code"].take();
        Self { id, client: client.clone() }
    }
}
