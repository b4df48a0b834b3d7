//! Parses, measures and validates a document once, and keeps it under its SHA-256.
//!
//! The same cache serves automatic persisted queries, so only a valid document is ever persisted.

use std::sync::Arc;

use async_graphql::parser;
use async_graphql::parser::types::ExecutableDocument;
use sha2::{Digest, Sha256};

use super::{Engine, Request, measure, scan};
use crate::error::{ErrorCode, Failure, Result};

/// In bytes of text. A parsed document takes some tens of times that.
const CAPACITY: u64 = 2 << 20;
/// A longer document takes milliseconds to check, so that happens off the async threads.
const LONG: usize = 16 << 10;

pub(super) struct Document {
    pub hash: [u8; 32],
    pub parsed: ExecutableDocument,
    length: usize,
}

pub(super) struct Documents(moka::sync::Cache<[u8; 32], Arc<Document>>);

impl Default for Documents {
    fn default() -> Self {
        let weight = |_: &_, document: &Arc<Document>| {
            u32::try_from(100 + document.length).unwrap_or(u32::MAX)
        };
        let policy = moka::policy::EvictionPolicy::lru();
        Self(
            moka::sync::Cache::builder()
                .max_capacity(CAPACITY)
                .weigher(weight)
                .eviction_policy(policy)
                .build(),
        )
    }
}

impl Engine {
    pub(super) async fn document(
        self: &Arc<Self>,
        request: &Request,
    ) -> Result<Arc<Document>, Vec<Failure>> {
        let unknown = || Failure::new(ErrorCode::PersistedQueryNotFound, "PersistedQueryNotFound");
        let sent_hash = request.hash.clone().transpose()?;
        let Some(text) = &request.query else {
            return Ok(sent_hash
                .and_then(|hash| self.documents.0.get(&hash))
                .ok_or_else(unknown)?);
        };
        let hash: [u8; 32] = Sha256::digest(text).into();
        if sent_hash.is_some_and(|sent| sent != hash) {
            return Err(Failure::invalid("`sha256Hash` is not the hash of `query`.").into());
        }
        if let Some(document) = self.documents.0.get(&hash) {
            return Ok(document);
        }

        scan::scan(text, &self.limits)?;
        let parsed = if text.len() <= LONG {
            self.check(text)?
        } else {
            let turn = self.long_checks.clone().acquire_owned().await;
            let (engine, text) = (self.clone(), text.clone());
            let checked = tokio::task::spawn_blocking(move || (engine.check(&text), turn).0);
            checked.await.map_err(Failure::internal)??
        };
        let document = Arc::new(Document { hash, parsed, length: text.len() });
        self.documents.0.insert(hash, document.clone());
        Ok(document)
    }

    fn check(&self, text: &str) -> Result<ExecutableDocument, Vec<Failure>> {
        let parsed = parser::parse_query(text).map_err(syntax_error)?;
        // This comes first, because validation takes exponential time over fragments that double.
        measure::expanded(&parsed, &self.limits)?;
        self.validate(parsed.clone())?;
        Ok(parsed)
    }
}

/// The parser's message quotes the line, which may hold a secret, so only its last part is kept.
fn syntax_error(error: parser::Error) -> Failure {
    let text = error.to_string();
    let reason =
        text.rsplit_once("\n  ").map_or(&*text, |(_, last)| last.trim_start_matches([' ', '=']));
    let failure = Failure::invalid(format!("Syntax error: {reason}."));
    error.positions().next().into_iter().fold(failure, Failure::at)
}
