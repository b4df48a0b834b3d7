//! Awaits the fields of an object or the items of a list.

use std::pin::pin;
use std::task::Poll;

use async_graphql::extensions::ResolveInfo;
use async_graphql::parser::types::Field;
use async_graphql::{ContextSelectionSet, ServerResult, Value};
use futures_util::future::join;
use futures_util::stream::FuturesOrdered;
use futures_util::{StreamExt, poll};

/// Returns the futures' results in order. Most futures are ready at once, so they are polled one by
/// one. As soon as one has to wait, it runs concurrently with all the remaining ones, so that their
/// database loads can share a batch.
pub(crate) async fn all<F: Future>(
    mut futures: impl ExactSizeIterator<Item = F>,
) -> Vec<F::Output> {
    let mut results = Vec::with_capacity(futures.len());
    while let Some(future) = futures.next() {
        let mut future = pin!(future);
        if let Poll::Ready(result) = poll!(&mut future) {
            results.push(result);
        } else {
            let rest = FuturesOrdered::from_iter(&mut futures).collect::<Vec<_>>();
            let (result, rest) = join(future, rest).await;
            results.extend([result].into_iter().chain(rest));
        }
    }
    results
}

/// Resolves a field or a list item through the schema's extensions. The type names that the
/// extensions receive are empty.
pub(crate) async fn through_extensions(
    ctx: &ContextSelectionSet<'_>,
    field: &Field,
    mut value: impl Future<Output = ServerResult<Option<Value>>> + Send + Unpin,
) -> ServerResult<Value> {
    let Some(path_node) = &ctx.path_node else { return Ok(value.await?.unwrap_or_default()) };
    let info = ResolveInfo {
        path_node,
        parent_type: "",
        return_type: "",
        name: &field.name.node,
        alias: field.alias.as_ref().map(|alias| alias.node.as_str()),
        is_for_introspection: false,
        field,
    };
    Ok(ctx.query_env.extensions.resolve(info, &mut value).await?.unwrap_or_default())
}
