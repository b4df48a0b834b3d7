//! Awaits the fields of an object or the items of a list.

use std::future::poll_fn;
use std::pin::pin;
use std::task::Poll;

use futures_util::StreamExt;
use futures_util::future::join;
use futures_util::stream::FuturesOrdered;

use crate::slice;

/// An estimate of the memory that a waiting future takes apart from its own size: its place in a
/// queue, and the boxed future of its resolver.
const WAITING_BYTES: usize = 512;

/// Returns the futures' results in order. Most futures are ready at once, so they are polled one by
/// one. As soon as one has to wait, it runs concurrently with all the remaining ones, so that their
/// database loads can share a batch.
pub(crate) async fn all<F: Future>(
    mut futures: impl ExactSizeIterator<Item = F>,
) -> Vec<F::Output> {
    let mut results = Vec::with_capacity(futures.len());
    while let Some(future) = futures.next() {
        let mut future = pin!(future);
        let ready = poll_fn(|cx| match future.as_mut().poll(cx) {
            // A future that has only yielded goes on alone in the next slice. Starting the others
            // beside it would build every list of a large query at once.
            Poll::Pending if slice::is_over() => {
                slice::wake_in_next_slice(cx);
                Poll::Pending
            }
            outcome => Poll::Ready(outcome),
        });
        if let Poll::Ready(result) = ready.await {
            results.push(result);
        } else {
            let bytes = (futures.len() * (size_of::<F>() + WAITING_BYTES)) as isize;
            slice::add(0, bytes);
            let rest = FuturesOrdered::from_iter(&mut futures).collect::<Vec<_>>();
            let (result, rest) = join(future, rest).await;
            slice::add(0, -bytes);
            results.extend([result].into_iter().chain(rest));
        }
    }
    results
}
