//! A poker hand to act on.

use super::{Client, Value, json};

/// From the button with A♠ K♥: the pot is 83, and the hero ends 43 up.
pub const SAMPLE_HAND: &str = "Blinds 1/2
Hero: BTN with As Kh
UTG folds. MP raises to 6. CO folds. Hero raises to 18. SB folds. BB folds. MP calls 12.
Flop: Ks 7d 2c. MP checks, Hero bets 22, MP calls.
Turn: 5h. MP checks, Hero bets 55, MP folds.";

#[derive(Clone)]
pub struct Hand {
    pub id: Value,
    /// Whoever asks about it.
    pub client: Client,
}

impl Client {
    pub const IMPORT: &str = "mutation($text: String!) { handImport(text: $text) { hands { id } warnings { handIndex line message } } }";

    /// Imports a text, and gives its first hand.
    pub async fn hand(&self, text: &str) -> Hand {
        let id = self.ask(Self::IMPORT, json!({ "text": text })).await["hands"][0]["id"].take();
        Hand { id, client: self.clone() }
    }
}

impl Hand {
    /// The same id in other hands.
    pub fn by(&self, client: &Client) -> Self {
        Self { id: self.id.clone(), client: client.clone() }
    }

    /// A selection on the hand, or null.
    pub async fn read(&self, selection: &str) -> Value {
        self.client.read(&format!("hand(id: {}) {{ {selection} }}", self.id)).await
    }

    /// A mutation that takes this hand's id, with any further arguments.
    pub fn mutation(&self, name: &str, arguments: &str, selection: &str) -> String {
        format!("mutation {{ {name}(handId: {} {arguments}) {{ {selection} }} }}", self.id)
    }

    /// A selection on the hand after a change that must succeed.
    pub async fn change(&self, name: &str, arguments: &str, selection: &str) -> Value {
        let mutation = self.mutation(name, arguments, &format!("hand {{ {selection} }}"));
        self.client.ask(&mutation, json!({})).await["hand"].take()
    }

    /// How a change ends: `OK`, or its error's code.
    pub async fn attempt(&self, name: &str, arguments: &str) -> String {
        self.client.attempt(&format!("{name}(handId: {} {arguments})", self.id)).await
    }

    /// The error of a change that must fail.
    pub async fn error(&self, name: &str, arguments: &str) -> Value {
        self.client.error(&self.mutation(name, arguments, "__typename"), json!({})).await
    }

    /// Shares it with these choices, and gives it as `client` has it by its link.
    pub async fn shared_with(&self, client: &Client, visibility: &str) -> Self {
        let arguments = format!("visibility: {{ {visibility} }}");
        let id =
            self.change("handShare", &arguments, "share { code }").await["share"]["code"].take();
        Self { id, client: client.clone() }
    }
}
