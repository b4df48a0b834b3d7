//! Resolves the fields of an object.

use std::borrow::Cow;
use std::future::{poll_fn, ready};
use std::pin::pin;

use async_graphql::indexmap::IndexMap;
use async_graphql::parser::types::Selection;
use async_graphql::{
    ContainerType, Context, ContextSelectionSet, Name, ServerError, ServerResult, Value,
};
use futures_util::future::BoxFuture;

use crate::{slice, wait};

/// Each level of a query is polled inside its parent, so in an unoptimised build the deepest
/// allowed query would overflow a thread's stack. A level that finds fewer bytes of stack than this
/// continues on a new stack segment.
const MIN_FREE_STACK: usize = 1 << 20;
const STACK_SEGMENT_SIZE: usize = 4 << 20;

/// The methods of [`ContainerType`] that are needed here, in a form that a trait object can have.
pub(crate) trait Object: Sync {
    fn name(&self) -> Cow<'static, str>;
    fn field<'a>(&'a self, ctx: &'a Context<'a>) -> BoxFuture<'a, ServerResult<Option<Value>>>;
}

impl<T: ContainerType> Object for T {
    fn name(&self) -> Cow<'static, str> {
        T::type_name()
    }

    fn field<'a>(&'a self, ctx: &'a Context<'a>) -> BoxFuture<'a, ServerResult<Option<Value>>> {
        Box::pin(self.resolve_field(ctx))
    }
}

/// Resolves an object's selected fields. A field that fails is left out of the result, and its
/// error is recorded in the context.
pub fn resolve_container<'a, T: ContainerType>(
    ctx: &'a ContextSelectionSet<'a>,
    object: &'a T,
) -> BoxFuture<'a, ServerResult<Value>> {
    resolve_object(ctx, object)
}

/// Returns a boxed future because an `async fn` would be compiled in each crate that awaits it.
fn resolve_object<'a>(
    ctx: &'a ContextSelectionSet<'a>,
    object: &'a dyn Object,
) -> BoxFuture<'a, ServerResult<Value>> {
    Box::pin(async move {
        let selections = &ctx.item.node.items;
        let fields =
            (0..selections.len()).map(|at| resolve_field(ctx, object, &selections[at].node));
        let mut values = IndexMap::with_capacity(selections.len());
        let mut all = pin!(wait::all(fields));
        let outcomes = poll_fn(|cx| {
            stacker::maybe_grow(MIN_FREE_STACK, STACK_SEGMENT_SIZE, || all.as_mut().poll(cx))
        });
        for outcome in outcomes.await {
            match outcome {
                Ok((key, value)) => drop(values.insert(key, value)),
                Err(error) => ctx.add_error(error),
            }
        }
        Ok(Value::Object(values))
    })
}

async fn resolve_field(
    ctx: &ContextSelectionSet<'_>,
    object: &dyn Object,
    selection: &Selection,
) -> ServerResult<(Name, Value)> {
    let Selection::Field(field) = selection else {
        let message = format!("{} must be derived with upstream's code.", object.name());
        return Err(ServerError::new(message, None));
    };
    let ctx = ctx.with_field(field);
    let resolve = || match field.node.name.node.as_str() {
        "__typename" => Box::pin(ready(Ok(Some(Value::String(object.name().into_owned()))))),
        _ => object.field(&ctx),
    };
    let value = slice::field(&field.node, resolve).await?.unwrap_or_default();
    Ok((field.node.response_key().node.clone(), value))
}

/// Resolves and counts one field for async-graphql's original code.
pub(crate) fn resolve_counted<'a>(
    object: &'a dyn Object,
    ctx: &'a Context<'a>,
) -> BoxFuture<'a, ServerResult<Option<Value>>> {
    Box::pin(slice::field(&ctx.item.node, || object.field(ctx)))
}
