//! Counts the work that an execution really does, and makes it yield after each slice of that work.
//!
//! Resolvers that read from memory never wait, so a large query would hold its thread until it
//! finished, and nothing could stop it. The engine therefore polls an execution through [`run`],
//! and checks what it has used after each poll. The counts are in a thread-local, because one is
//! updated for every field.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::task::{Context, Poll, Waker};

use async_graphql::parser::types::Field;
use async_graphql::{Name, PathSegment, ServerError, ServerResult, Value};

/// The directive with which the engine gives a field a cost other than 1.
pub const WEIGHT_DIRECTIVE: &str = "weight";
/// The cost after which an execution yields.
const COST_PER_SLICE: u64 = 2048;
/// An estimate of the memory that one result takes in its object, or in its list.
const RESULT_BYTES: isize = size_of::<(usize, usize, Name, Value)>() as isize;
/// An estimate of the memory of an error, apart from its message and path.
const ERROR_BYTES: usize = 512;

/// What an execution has used.
#[derive(Debug, Clone, Copy, Default)]
pub struct Usage {
    /// The number of fields and list items that were resolved, each counted as its weight.
    pub cost: u64,
    /// An estimate of the memory that was allocated, less what was freed.
    pub bytes: isize,
}

thread_local! {
    /// What has been used in the current slice. It is `None` outside a slice.
    static USAGE: Cell<Option<Usage>> = const { Cell::new(None) };
    /// The wakers of the futures that have found no room. It is `None` outside [`run_closed`].
    static PARKED: RefCell<Option<Vec<Waker>>> = const { RefCell::new(None) };
}

/// Calls `poll`, which polls an execution once, and returns what the execution used meanwhile.
pub fn run<T>(poll: impl FnOnce() -> T) -> (T, Usage) {
    PARKED.set(None);
    USAGE.set(Some(Usage::default()));
    let outcome = poll();
    (outcome, USAGE.take().unwrap_or_default())
}

/// Does what [`run`] does, with a slice that has no room. Resolvers that have started can finish, and
/// so give back their database connections, but no other starts. To let the execution go on, wake
/// the wakers that this adds to `parked`.
pub fn run_closed<T>(parked: &mut Vec<Waker>, poll: impl FnOnce() -> T) -> (T, Usage) {
    let (outcome, usage) = run(|| {
        PARKED.set(Some(Vec::new()));
        add(COST_PER_SLICE, 0);
        poll()
    });
    parked.extend(PARKED.take().into_iter().flatten());
    (outcome, Usage { cost: usage.cost - COST_PER_SLICE, ..usage })
}

/// Arranges for the current future to be polled again in the next slice that has room.
pub(crate) fn wake_in_next_slice(cx: &Context<'_>) {
    PARKED.with_borrow_mut(|parked| match parked {
        Some(parked) => parked.push(cx.waker().clone()),
        None => cx.waker().wake_by_ref(),
    });
}

/// Whether the current slice is used up. A future that is pending may then only have yielded.
pub(crate) fn is_over() -> bool {
    USAGE.get().is_some_and(|usage| usage.cost >= COST_PER_SLICE)
}

/// Adds to what the current slice has used.
pub fn add(cost: u64, bytes: isize) {
    USAGE.set(USAGE.get().map(|it| Usage { cost: it.cost + cost, bytes: it.bytes + bytes }));
}

/// Waits for a slice that has room for one more field or list item.
pub(crate) async fn wait_for_room() {
    poll_fn(|cx| {
        if is_over() {
            wake_in_next_slice(cx);
            return Poll::Pending;
        }
        Poll::Ready(())
    })
    .await;
}

/// Resolves a field and counts it, after waiting for a slice that has room for it.
pub async fn field<F>(field: &Field, resolve: impl FnOnce() -> F) -> ServerResult<Option<Value>>
where
    F: Future<Output = ServerResult<Option<Value>>>,
{
    wait_for_room().await;
    let weight = field.directives.first().and_then(|directive| directive.node.arguments.first());
    let cost = match weight.map(|(_, value)| &value.node) {
        Some(async_graphql_value::Value::Number(weight)) => weight.as_u64().unwrap_or(1),
        _ => 1,
    };
    add(cost, RESULT_BYTES + field.response_key().node.len() as isize);
    let result = resolve().await;
    match &result {
        Ok(value) => value.iter().for_each(count_value),
        Err(error) => count_error(error),
    }
    result
}

/// Counts the memory for a list's results, which is taken before any item is resolved.
pub(crate) fn begin_list(length: usize) {
    add(0, 2 * RESULT_BYTES * length as isize);
}

/// Counts the memory that a value takes beyond its place in its object or list.
pub(crate) fn count_value(value: &Value) {
    if let Value::String(text) = value {
        add(0, text.len() as isize);
    }
}

/// An error has its own copy of every key on its path.
fn count_error(error: &ServerError) {
    let key = |segment: &PathSegment| match segment {
        PathSegment::Field(key) => key.len(),
        PathSegment::Index(_) => 0,
    };
    let path: usize = error.path.iter().map(|it| 2 * size_of::<PathSegment>() + key(it)).sum();
    add(0, (ERROR_BYTES + error.message.len() + path) as isize);
}
