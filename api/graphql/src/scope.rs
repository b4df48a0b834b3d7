//! What a resolver can learn about the execution that it runs in.

use std::any::Any;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use crate::backend::{Batches, Client, Event};
use crate::engine::Phase;
use crate::error::{Failure, Result};

/// The data of one execution. Resolvers find it in their context, as an `Arc<Scope>`.
pub struct Scope {
    /// `None` in an execution whose result several subscribers share.
    client: Option<Arc<dyn Client>>,
    client_requested: AtomicBool,
    batches: OnceLock<Box<dyn Batches>>,
    pub phase: Phase,
}

impl Scope {
    pub(crate) fn new(client: Option<Arc<dyn Client>>, phase: Phase) -> Arc<Self> {
        Arc::new(Self { client, client_requested: false.into(), batches: OnceLock::new(), phase })
    }

    /// Returns the sender of the request. An execution that subscribers share has no client, so
    /// there this fails: the engine discards that execution's result, and from then on runs the
    /// subscription separately for each subscriber.
    pub fn client(&self) -> Result<&dyn Client> {
        self.client.as_deref().ok_or_else(|| {
            self.client_requested.store(true, Ordering::Relaxed);
            Failure::internal("a shared execution has no viewer")
        })
    }

    /// Returns the event that is being rendered, if the result is to be shared by a whole audience.
    pub fn shared_event(&self) -> Option<&dyn Event> {
        match (&self.client, &self.phase) {
            (None, Phase::Render(event)) => Some(&**event),
            _ => None,
        }
    }

    /// Returns the execution's batched loads, calling `make` to create them on first use.
    pub fn batches<B: Batches>(&self, make: impl FnOnce() -> B) -> &B {
        let batches: &dyn Any = &**self.batches.get_or_init(|| Box::new(make()));
        batches.downcast_ref().expect("an application has one type of batches")
    }

    /// Whether a resolver asked for a client that this execution doesn't have.
    pub(crate) fn client_was_requested(&self) -> bool {
        self.client_requested.load(Ordering::Relaxed)
    }

    pub(crate) fn start_batches(&self) {
        self.batches.get().inspect(|batches| batches.start());
    }
}

impl std::fmt::Debug for Scope {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Scope").finish_non_exhaustive()
    }
}
