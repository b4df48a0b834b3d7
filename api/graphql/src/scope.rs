//! What a resolver can learn about the execution that it runs in.

use std::any::Any;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;

use crate::backend::{Batches, Client, Event, Revision};
use crate::engine::Phase;
use crate::error::{Failure, Result};

/// The data of one execution. Resolvers find it in their context, as an `Arc<Scope>`.
pub struct Scope {
    /// `None` in an execution whose result several subscribers share.
    client: Option<Arc<dyn Client>>,
    client_requested: AtomicBool,
    read_unversioned: AtomicBool,
    revisions: Mutex<Vec<Revision>>,
    batches: OnceLock<Box<dyn Batches>>,
    pub phase: Phase,
}

/// What an execution's result depends on, which decides who else may be given it.
pub(crate) enum Dependencies {
    /// The result is for the execution's own client alone.
    Client,
    /// The result is public, but can change at any time.
    Unversioned,
    /// The result is public, and stays the same for as long as these revisions are current.
    Revisions(Vec<Revision>),
}

impl Scope {
    pub(crate) fn new(client: Option<Arc<dyn Client>>, phase: Phase) -> Arc<Self> {
        Arc::new(Self {
            client,
            client_requested: false.into(),
            read_unversioned: false.into(),
            revisions: Mutex::default(),
            batches: OnceLock::new(),
            phase,
        })
    }

    /// Returns the sender of the request, and marks the result as theirs alone.
    ///
    /// An execution that subscribers share has no client, so there this fails: the engine discards
    /// that execution's result, and from then on runs the subscription separately for each
    /// subscriber.
    pub fn client(&self) -> Result<&dyn Client> {
        self.client_requested.store(true, Ordering::Relaxed);
        self.client.as_deref().ok_or_else(|| Failure::internal("a shared execution has no viewer"))
    }

    /// Returns the client at whose expense the execution runs. Unlike [`client`](Self::client), this
    /// leaves the result public, so nothing in the result may depend on it.
    pub fn payer(&self) -> Result<&dyn Client> {
        self.client.as_deref().map_or_else(|| self.client(), Ok)
    }

    /// Records that a resolver has read something at this revision.
    pub fn depend_on(&self, revision: Revision) {
        self.revisions.lock().push(revision);
    }

    /// Records that a resolver has read something that has no revision, such as the clock.
    pub fn depend_on_unversioned(&self) {
        self.read_unversioned.store(true, Ordering::Relaxed);
    }

    pub(crate) fn take_dependencies(&self) -> Dependencies {
        if self.client_requested.load(Ordering::Relaxed) {
            Dependencies::Client
        } else if self.read_unversioned.load(Ordering::Relaxed) {
            Dependencies::Unversioned
        } else {
            Dependencies::Revisions(std::mem::take(&mut self.revisions.lock()))
        }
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
        self.client.is_none() && self.client_requested.load(Ordering::Relaxed)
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
