//! The settings of live games.

use std::time::Duration;

use clap::Args;
use podium_service::game::Timeouts;

use super::parse;

#[derive(Debug, Clone, Args)]
pub(crate) struct GameFlags {
    /// How long the player to move may be offline while the opponent is online
    #[arg(long, env = "PODIUM_OFFLINE_TIMEOUT", value_name = "TIME")]
    #[arg(default_value = "5m", value_parser = parse::duration)]
    offline_timeout: Duration,

    /// How long both players may be offline
    #[arg(long, env = "PODIUM_INACTIVE_TIMEOUT", value_name = "TIME")]
    #[arg(default_value = "30m", value_parser = parse::duration)]
    inactive_timeout: Duration,

    /// How long a game waits for its second player
    #[arg(long, env = "PODIUM_WAITING_TIMEOUT", value_name = "TIME")]
    #[arg(default_value = "30m", value_parser = parse::duration)]
    waiting_timeout: Duration,

    /// The least time that the computer takes over a move
    #[arg(long, env = "PODIUM_COMPUTER_DELAY", value_name = "TIME")]
    #[arg(default_value = "800ms", value_parser = parse::delay)]
    computer_delay: Duration,
}

impl GameFlags {
    pub fn timeouts(&self) -> Timeouts {
        Timeouts {
            offline: self.offline_timeout,
            inactive: self.inactive_timeout,
            waiting: self.waiting_timeout,
            computer_delay: self.computer_delay,
        }
    }
}
