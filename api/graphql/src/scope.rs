//! What a resolver may know of the execution that it runs in.

use std::any::Any;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use crate::backend::{Batches, Client, Event};
use crate::engine::Phase;
use crate::error::{Failure, Result};

/// The data of one execution. Resolvers find it in their context, as an `Arc<Scope>`.
pub struct Scope {
    /// It is missing in an execution that subscribers share.
    client: Option<Arc<dyn Client>>,
    client_wanted: AtomicBool,
    batches: OnceLock<Box<dyn Batches>>,
    pub phase: Phase,
}

impl Scope {
    pub(crate) fn new(client: Option<Arc<dyn Client>>, phase: Phase) -> Arc<Self> {
        Arc::new(Self { client, client_wanted: false.into(), batches: OnceLock::new(), phase })
    }

    /// Who is asking. A shared execution has no client: asking for one has that execution thrown
    /// away, and from then on the subscription runs for each subscriber alone.
    pub fn client(&self) -> Result<&dyn Client> {
        self.client.as_deref().ok_or_else(|| {
            self.client_wanted.store(true, Ordering::Relaxed);
            Failure::internal("a shared execution has no viewer")
        })
    }

    /// The event that is being rendered for a whole audience, if one is.
    pub fn shared_event(&self) -> Option<&dyn Event> {
        match (&self.client, &self.phase) {
            (None, Phase::Render(event)) => Some(&**event),
            _ => None,
        }
    }

    /// The execution's batches, which `make` makes when they are first needed.
    pub fn batches<B: Batches>(&self, make: impl FnOnce() -> B) -> &B {
        let batches: &dyn Any = &**self.batches.get_or_init(|| Box::new(make()));
        batches.downcast_ref().expect("an application has one type of batches")
    }

    /// Whether a resolver asked for a client that this execution doesn't have.
    pub(crate) fn client_was_wanted(&self) -> bool {
        self.client_wanted.load(Ordering::Relaxed)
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
