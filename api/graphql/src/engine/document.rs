//! Parses and validates a document once, and caches it under the SHA-256 of its text.
//!
//! Automatic persisted queries are served from this cache, so only a valid document is ever
//! persisted.

use std::sync::Arc;

use apollo_compiler::ast::OperationType;
use apollo_compiler::parser::{LineColumn, SourceSpan};
use apollo_compiler::validation::{Valid, WithErrors};
use apollo_compiler::{ExecutableDocument, ast};
use async_graphql::Pos;
use sha2::{Digest, Sha256};

use super::{Engine, Request, document_size, tokens};
use crate::error::{Code, Failure, Result};

/// The cache's capacity, in bytes of query text. A parsed document takes some tens of times as much
/// memory as its text.
const CACHE_CAPACITY: u64 = 2 << 20;
/// A document with more bytes than this takes milliseconds to validate, so it is validated on a
/// blocking thread.
const LONG_DOCUMENT_BYTES: usize = 16 << 10;
const MAX_ERRORS: usize = 20;

pub(super) struct Document {
    pub hash: [u8; 32],
    pub parsed: Valid<ExecutableDocument>,
    length: usize,
}

impl Document {
    /// The kind of the named operation, or `None` if the document has no such operation.
    pub fn kind(&self, operation_name: Option<&str>) -> Option<OperationType> {
        Some(self.parsed.operations.get(operation_name).ok()?.operation_type)
    }

    pub fn position(&self, span: Option<SourceSpan>) -> Pos {
        span.and_then(|span| span.line_column(&self.parsed.sources))
            .map(position)
            .unwrap_or_default()
    }
}

fn position(LineColumn { line, column }: LineColumn) -> Pos {
    Pos { line, column }
}

pub(super) struct DocumentCache(moka::sync::Cache<[u8; 32], Arc<Document>>);

impl Default for DocumentCache {
    fn default() -> Self {
        let weight = |_: &_, document: &Arc<Document>| {
            u32::try_from(100 + document.length).unwrap_or(u32::MAX)
        };
        let policy = moka::policy::EvictionPolicy::lru();
        Self(
            moka::sync::Cache::builder()
                .max_capacity(CACHE_CAPACITY)
                .weigher(weight)
                .eviction_policy(policy)
                .build(),
        )
    }
}

impl Engine {
    /// Returns the request's document if it is in the cache, and the request names it correctly.
    pub(super) fn cached_document(&self, request: &Request) -> Option<Arc<Document>> {
        let sent_hash = request.hash.clone().transpose().ok()?;
        let hash = request.query.as_ref().map(|text| Sha256::digest(text).into()).or(sent_hash)?;
        self.documents.0.get(&hash).filter(|_| sent_hash.is_none_or(|sent| sent == hash))
    }

    /// Parses and validates a document that [`Self::cached_document`] did not find.
    pub(super) async fn document(
        self: &Arc<Self>,
        request: &Request,
    ) -> Result<Arc<Document>, Vec<Failure>> {
        let unknown = || Failure::new(Code::PERSISTED_QUERY_NOT_FOUND, "PersistedQueryNotFound");
        let sent_hash = request.hash.clone().transpose()?;
        let text = request.query.as_ref().ok_or_else(unknown)?;
        let hash: [u8; 32] = Sha256::digest(text).into();
        if sent_hash.is_some_and(|sent| sent != hash) {
            return Err(Failure::invalid("`sha256Hash` is not the hash of `query`.").into());
        }

        let parsed = if text.len() <= LONG_DOCUMENT_BYTES {
            self.validate(text)?
        } else {
            let permit = self.validation_permits.clone().acquire_owned().await;
            let engine = self.clone();
            let text = text.clone();
            let checked = tokio::task::spawn_blocking(move || (engine.validate(&text), permit).0);
            checked.await.map_err(Failure::internal)??
        };
        let document = Arc::new(Document { hash, parsed, length: text.len() });
        self.documents.0.insert(hash, document.clone());
        Ok(document)
    }

    fn validate(&self, text: &str) -> Result<Valid<ExecutableDocument>, Vec<Failure>> {
        tokens::check(text, &self.limits)?;
        let parsed = ast::Document::parse(text, "request.graphql").map_err(to_failures)?;
        document_size::check(&parsed, &self.limits)?;
        parsed.to_executable_validate(&self.types.schema).map_err(to_failures)
    }
}

fn to_failures<T>(invalid: WithErrors<T>) -> Vec<Failure> {
    let failures = invalid.errors.iter().take(MAX_ERRORS).map(|diagnostic| {
        let error = diagnostic.to_json();
        let mut letters = error.message.chars();
        let first = letters.next().unwrap_or_default().to_ascii_uppercase();
        let failure = Failure::invalid(format!("{first}{}.", letters.as_str()));
        error.locations.into_iter().map(position).fold(failure, Failure::at)
    });
    failures.collect()
}
