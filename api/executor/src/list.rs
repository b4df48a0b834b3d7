//! Resolves the items of a list.

use std::borrow::Cow;

use async_graphql::parser::types::Field;
use async_graphql::registry::Registry;
use async_graphql::{ContextSelectionSet, OutputType, Positioned, ServerResult, Value};
use futures_util::FutureExt;
use futures_util::future::BoxFuture;

use crate::{slice, wait};

/// A list that a resolver returns. A client sees no difference from a `Vec`, but this type
/// generates much less code.
#[derive(Debug, Clone)]
pub struct List<T>(Vec<T>);

impl<T> Default for List<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> From<Vec<T>> for List<T> {
    fn from(items: Vec<T>) -> Self {
        Self(items)
    }
}

impl<T, const N: usize> From<[T; N]> for List<T> {
    fn from(items: [T; N]) -> Self {
        Self(items.into())
    }
}

impl<T> FromIterator<T> for List<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(Vec::from_iter(items))
    }
}

impl<T: OutputType> OutputType for List<T> {
    fn type_name() -> Cow<'static, str> {
        Vec::<T>::type_name()
    }

    fn create_type_info(registry: &mut Registry) -> String {
        Vec::<T>::create_type_info(registry)
    }

    async fn resolve(
        &self,
        ctx: &ContextSelectionSet<'_>,
        field: &Positioned<Field>,
    ) -> ServerResult<Value> {
        resolve_list(ctx, field, self, self.0.len()).await
    }
}

/// A list with its item type erased, so that `resolve_list` need not be generic.
trait Items: Sync {
    fn item<'a>(
        &'a self,
        index: usize,
        ctx: &'a ContextSelectionSet<'a>,
        field: &'a Positioned<Field>,
    ) -> BoxFuture<'a, ServerResult<Value>>;
}

impl<T: OutputType> Items for List<T> {
    fn item<'a>(
        &'a self,
        index: usize,
        ctx: &'a ContextSelectionSet<'a>,
        field: &'a Positioned<Field>,
    ) -> BoxFuture<'a, ServerResult<Value>> {
        Box::pin(self.0[index].resolve(ctx, field))
    }
}

/// Returns a boxed future because an `async fn` would be compiled in each crate that awaits it.
fn resolve_list<'a>(
    ctx: &'a ContextSelectionSet<'a>,
    field: &'a Positioned<Field>,
    items: &'a dyn Items,
    length: usize,
) -> BoxFuture<'a, ServerResult<Value>> {
    let resolve_item = move |index| async move {
        slice::wait_for_room().await;
        slice::add(1, 0);
        let ctx = ctx.with_index(index);
        let outcome = items.item(index, &ctx, field).await;
        outcome.inspect(slice::count_value).map_err(|error| ctx.set_error_path(error))
    };
    slice::begin_list(length);
    let items = wait::all((0..length).map(resolve_item));
    Box::pin(items.map(|items| items.into_iter().collect::<Result<_, _>>().map(Value::List)))
}
