//! Turning the rules' refusals into the errors that callers see.

use podium_desk::{ActionNumber, Error as Refusal};
use serde_json::{Value, json};

use super::{PokerTournament, format_money};
use crate::Error;

impl PokerTournament {
    /// Converts an error from the rules, with the ids of any actions and players that it names.
    pub fn refusal(&self, error: Refusal) -> Error {
        let id = |number| Value::from(self.action_id(number).to_string());
        let ids = |numbers: Vec<ActionNumber>| numbers.into_iter().map(id).collect();
        let (message, details) = match error {
            Refusal::Blocked { message, by, undo_first } => {
                (message, vec![("actionId", id(by)), ("actionIds", ids(undo_first))])
            }
            Refusal::Miscounted { message, difference, can_accept } => (
                message,
                vec![("difference", difference.0.into()), ("canAccept", can_accept.into())],
            ),
            Refusal::Sold { message, sales, balances } => {
                let balances = balances.map(|all| {
                    let player = |entrant| self.player(entrant).id.to_string();
                    let each = all.into_iter();
                    Vec::from_iter(
                        each.map(|it| json!({ "playerId": player(it.entrant), "owed": it.amount })),
                    )
                });
                (message, vec![("actionIds", ids(sales)), ("balances", balances.into())])
            }
            other => return refusal(other, &self.header.currency, self.header.currency_decimals),
        };
        Error::Blocked { message, details }
    }
}

/// Converts an error that names no action or player. Its sums of money are written in `currency`.
pub fn refusal(error: Refusal, currency: &str, decimals: i32) -> Error {
    let money = |amount| format_money(amount, currency, decimals);
    match error {
        Refusal::Invalid { field, problem } => Error::InvalidInput { field, problem },
        Refusal::MoneyOutOfRange { field, least, most } => {
            Error::invalid(field, format!("must be from {} to {}", money(least), money(most)))
        }
        Refusal::WrongSum { sum, wanted } => Error::invalid(
            "amounts",
            format!("come to {} of the {} that there is to divide", money(sum), money(wanted)),
        ),
        Refusal::NotFound(what) => Error::NotFound(what),
        conflict => Error::Conflict(conflict.to_string()),
    }
}
