mod fan_out;
mod grammar;
mod http;
mod limits;
mod rates;
mod schema;
mod shared_reads;
mod socket;
mod sse;

use podium_service::platform::event::Logged;
use podium_service::tournament::Tournament;

use crate::harness::{Cup, TestApp, eventually};

/// Waits until the server has this many subscriptions to a tournament.
async fn until_subscribers(app: &TestApp, cup: &Cup, count: usize) {
    let id = cup.id.as_str().unwrap().parse().unwrap();
    eventually(&format!("{count} subscribe"), async || {
        Tournament::hub(app.service()).listeners(id) == count
    })
    .await;
}
