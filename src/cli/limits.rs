//! The settings that bound what a client may ask for.

use std::num::NonZeroU32;
use std::time::Duration;

use clap::{Args, ValueEnum};
use podium_api::Limits;
use podium_service::platform::rate::Rates;

use super::parse;

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Switch {
    On,
    Off,
}

#[derive(Debug, Clone, Args)]
pub(crate) struct RateFlags {
    /// Off lifts every rate limit and daily quota
    #[arg(long, env = "PODIUM_RATE_LIMIT", value_name = "SWITCH", default_value = "on")]
    rate_limit: Switch,

    /// Requests a minute, for each player or else each address
    #[arg(long, env = "PODIUM_REQUESTS_PER_MINUTE", value_name = "N")]
    #[arg(default_value = "1200", value_parser = parse::rate)]
    requests_per_minute: NonZeroU32,

    /// Failed sign-ins a minute, for each user name from each address
    #[arg(long, env = "PODIUM_FAILED_SIGN_INS_PER_MINUTE", value_name = "N")]
    #[arg(default_value = "20", value_parser = parse::rate)]
    failed_sign_ins_per_minute: NonZeroU32,

    /// New guests and accounts a day, for each address
    #[arg(long, env = "PODIUM_NEW_PLAYERS_PER_DAY", value_name = "N")]
    #[arg(default_value = "1000", value_parser = parse::rate)]
    new_players_per_day: NonZeroU32,

    /// New tournaments and clubs a day, for each player
    #[arg(long, env = "PODIUM_TOURNAMENTS_PER_DAY", value_name = "N")]
    #[arg(default_value = "100", value_parser = parse::rate)]
    tournaments_per_day: NonZeroU32,

    /// Typed-in player names a day, for each player
    #[arg(long, env = "PODIUM_TYPED_NAMES_PER_DAY", value_name = "N")]
    #[arg(default_value = "20000", value_parser = parse::rate)]
    typed_names_per_day: NonZeroU32,

    /// New directory entries a day, for each player
    #[arg(long, env = "PODIUM_DIRECTORY_ENTRIES_PER_DAY", value_name = "N")]
    #[arg(default_value = "200000", value_parser = parse::rate)]
    directory_entries_per_day: NonZeroU32,

    /// New poker hands and collections a day, for each player
    #[arg(long, env = "PODIUM_HANDS_PER_DAY", value_name = "N")]
    #[arg(default_value = "20000", value_parser = parse::rate)]
    hands_per_day: NonZeroU32,

    /// Comments a day, for each player
    #[arg(long, env = "PODIUM_COMMENTS_PER_DAY", value_name = "N")]
    #[arg(default_value = "500", value_parser = parse::rate)]
    comments_per_day: NonZeroU32,

    /// New videos a day, for each player
    #[arg(long, env = "PODIUM_VIDEOS_PER_DAY", value_name = "N")]
    #[arg(default_value = "50", value_parser = parse::rate)]
    videos_per_day: NonZeroU32,

    /// Chat messages a minute, for each player
    #[arg(long, env = "PODIUM_CHAT_MESSAGES_PER_MINUTE", value_name = "N")]
    #[arg(default_value = "60", value_parser = parse::rate)]
    chat_messages_per_minute: NonZeroU32,
}

impl RateFlags {
    pub fn rates(&self) -> Option<Rates> {
        (self.rate_limit == Switch::On).then_some(Rates {
            requests_per_minute: self.requests_per_minute,
            failed_sign_ins_per_minute: self.failed_sign_ins_per_minute,
            new_players_per_day: self.new_players_per_day,
            tournaments_per_day: self.tournaments_per_day,
            typed_names_per_day: self.typed_names_per_day,
            directory_entries_per_day: self.directory_entries_per_day,
            hands_per_day: self.hands_per_day,
            comments_per_day: self.comments_per_day,
            videos_per_day: self.videos_per_day,
            chat_messages_per_minute: self.chat_messages_per_minute,
        })
    }
}

#[derive(Debug, Clone, Args)]
pub(crate) struct LimitFlags {
    /// A request's body, or a socket's message
    #[arg(long, env = "PODIUM_MAX_BODY", value_name = "SIZE")]
    #[arg(default_value = "1MiB", value_parser = parse::size)]
    max_body: usize,

    /// The files of one request
    #[arg(long, env = "PODIUM_MAX_UPLOAD", value_name = "SIZE")]
    #[arg(default_value = "20MiB", value_parser = parse::size)]
    max_upload: usize,

    /// A response
    #[arg(long, env = "PODIUM_MAX_RESPONSE", value_name = "SIZE")]
    #[arg(default_value = "64MiB", value_parser = parse::size)]
    max_response: usize,

    /// The public answers that are cached for other readers, in all
    #[arg(long, env = "PODIUM_MAX_READ_CACHE", value_name = "SIZE")]
    #[arg(default_value = "64MiB", value_parser = parse::size)]
    max_read_cache: usize,

    /// Requests in a batch
    #[arg(long, env = "PODIUM_MAX_BATCH", value_name = "N")]
    #[arg(default_value = "10", value_parser = parse::count)]
    max_batch: usize,

    /// Levels of fields
    #[arg(long, env = "PODIUM_MAX_DEPTH", value_name = "N")]
    #[arg(default_value = "50", value_parser = parse::depth)]
    max_depth: usize,

    /// The fields and list items that an operation resolves, with costly fields counting for more
    #[arg(long, env = "PODIUM_MAX_COST", value_name = "N")]
    #[arg(default_value = "8000000", value_parser = parse::count)]
    max_cost: usize,

    /// The memory that one operation takes while it runs
    #[arg(long, env = "PODIUM_MAX_OPERATION_MEMORY", value_name = "SIZE")]
    #[arg(default_value = "128MiB", value_parser = parse::size)]
    max_operation_memory: usize,

    /// The memory that all operations and their unsent answers take together
    #[arg(long, env = "PODIUM_MAX_TOTAL_MEMORY", value_name = "SIZE")]
    #[arg(default_value = "512MiB", value_parser = parse::size)]
    max_total_memory: usize,

    /// Selections, arguments and variables in a document, with its fragments expanded
    #[arg(long, env = "PODIUM_MAX_EXPANDED_SIZE", value_name = "N")]
    #[arg(default_value = "10000", value_parser = parse::count)]
    max_expanded_size: usize,

    /// Aliases in a document
    #[arg(long, env = "PODIUM_MAX_ALIASES", value_name = "N")]
    #[arg(default_value = "1000", value_parser = parse::count)]
    max_aliases: usize,

    /// Directives in a document
    #[arg(long, env = "PODIUM_MAX_DIRECTIVES", value_name = "N")]
    #[arg(default_value = "200", value_parser = parse::count)]
    max_directives: usize,

    /// Subscriptions on one socket
    #[arg(long, env = "PODIUM_MAX_SUBSCRIPTIONS", value_name = "N")]
    #[arg(default_value = "100", value_parser = parse::count)]
    max_subscriptions: usize,

    /// What may wait to be sent to one subscriber
    #[arg(long, env = "PODIUM_MAX_QUEUE", value_name = "SIZE")]
    #[arg(default_value = "1MiB", value_parser = parse::size)]
    max_queue: usize,

    /// Time to send a request's body, and the headers of a connection's first request
    #[arg(long, env = "PODIUM_REQUEST_TIMEOUT", value_name = "TIME")]
    #[arg(default_value = "15s", value_parser = parse::duration)]
    request_timeout: Duration,

    /// Time to send a request with files
    #[arg(long, env = "PODIUM_UPLOAD_TIMEOUT", value_name = "TIME")]
    #[arg(default_value = "2m", value_parser = parse::duration)]
    upload_timeout: Duration,

    /// Time to run an operation
    #[arg(long, env = "PODIUM_EXECUTION_TIMEOUT", value_name = "TIME")]
    #[arg(default_value = "30s", value_parser = parse::duration)]
    execution_timeout: Duration,
}

impl LimitFlags {
    pub fn limits(&self) -> Limits {
        Limits {
            body: self.max_body,
            upload: self.max_upload,
            response: self.max_response,
            read_cache: self.max_read_cache,
            batch: self.max_batch,
            operation_memory: self.max_operation_memory,
            total_memory: self.max_total_memory,
            depth: self.max_depth,
            cost: self.max_cost as u64,
            expanded_size: self.max_expanded_size,
            aliases: self.max_aliases,
            directives: self.max_directives,
            subscriptions: self.max_subscriptions,
            queue: self.max_queue,
            request_time: self.request_timeout,
            upload_time: self.upload_timeout,
            execution_time: self.execution_timeout,
        }
    }
}
