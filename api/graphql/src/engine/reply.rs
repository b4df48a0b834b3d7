//! Writes a response as JSON, following the GraphQL specification.
//!
//! The executor returns fields in the order in which they finished, and leaves out any that failed.
//! This module writes them in the plan's order, and writes null for a failed field. If the field's
//! type is non-null, the null propagates to the nearest nullable parent.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use apollo_compiler::ast::Type;
use async_graphql::parser::types::OperationType;
use async_graphql::{PathSegment, Response, Value};
use axum::body::Bytes;
use axum::extract::ws::Utf8Bytes;
use axum::http::HeaderValue;
use serde::Serialize;

use super::Engine;
use super::executable::TYPE_KEY;
use super::memory::FREE_BYTES;
use super::plan::{Field, Plan, Selection};
use crate::error::{Code, Failure, Result, log_causes};
use crate::limits::response_too_large;

/// The most errors in a response. A long list in which every item fails would otherwise repeat one
/// error for each item.
const MAX_ERRORS: usize = 1000;
/// In an object with at most this many fields, a linear search is faster than a hash lookup.
const MAX_LINEAR_SEARCH: usize = 16;

#[derive(Debug, Clone)]
pub(crate) struct Reply {
    /// The response body. It is cheap to clone, so subscribers can share it.
    pub json: Utf8Bytes,
    /// Why the operation didn't run, if it didn't.
    pub refusal: Option<Code>,
    pub retry_after: Option<Duration>,
    pub has_errors: bool,
    /// Is present if the reply is the same for every client, who then share these encodings too.
    pub public: Option<Arc<Encodings>>,
}

/// What HTTP makes of a reply's body. Each is made by the first request that needs it.
#[derive(Debug, Default)]
pub(crate) struct Encodings {
    pub etag: OnceLock<HeaderValue>,
    pub gzip: OnceLock<Option<Bytes>>,
}

impl Reply {
    /// A response with errors and no `data`.
    pub fn refusal(failures: impl Into<Vec<Failure>>) -> Self {
        let failures = failures.into();
        let refusal = failures.first().map(Failure::code);
        let retry_after = retry_after(&failures);
        Self {
            json: format!(r#"{{"errors":{}}}"#, errors_json(failures)).into(),
            refusal,
            retry_after,
            has_errors: true,
            public: None,
        }
    }

    pub(super) fn new(engine: &Engine, plan: &Plan, outcome: Result<Option<Response>>) -> Self {
        let limit = engine.limits.response;
        let Response { mut data, errors, .. } = match outcome {
            Ok(Some(response)) => response,
            Ok(None) => {
                return Self::refusal(Failure::internal("the executor gave no response"));
            }
            Err(failure) => return Self::refusal(failure),
        };
        let mut failures: Vec<Failure> = errors.into_iter().map(Into::into).collect();
        for failure in &failures {
            restore_objects(&mut data, failure.path());
        }
        failures.truncate(MAX_ERRORS);

        let mut out = Writer { json: br#"{"data":"#.to_vec(), limit, is_too_large: false };
        if plan.kind == OperationType::Mutation {
            out.mutation(&plan.fields, &data, &mut failures);
        } else {
            out.or_null(|out| out.object(&plan.fields, &data));
        }
        if out.is_too_large {
            return Self::refusal(response_too_large(limit));
        }
        let retry_after = retry_after(&failures);
        let has_errors = !failures.is_empty();
        if has_errors {
            out.json.extend(br#","errors":"#);
            out.json.extend(errors_json(failures).as_bytes());
        }
        out.json.push(b'}');
        if out.json.len() > FREE_BYTES {
            out.json.shrink_to_fit();
        }
        match String::from_utf8(out.json) {
            Ok(json) => {
                Self { json: json.into(), refusal: None, retry_after, has_errors, public: None }
            }
            Err(error) => Self::refusal(Failure::internal(error.utf8_error())),
        }
    }
}

/// Serialises failures as a JSON array, and logs their hidden causes.
pub(crate) fn errors_json(mut failures: Vec<Failure>) -> String {
    log_causes(&mut failures);
    serde_json::to_string(&failures).unwrap_or_default()
}

fn retry_after(failures: &[Failure]) -> Option<Duration> {
    failures.iter().filter_map(Failure::retry_after).max()
}

/// Restores the objects along an error's path. The executor returns null for an object whose fields
/// all failed, but an error inside the object shows that it existed.
fn restore_objects(mut value: &mut Value, path: &[PathSegment]) {
    for segment in path {
        if let (Value::Null, PathSegment::Field(_)) = (&*value, segment) {
            *value = Value::Object(Default::default());
        }
        let next = match (value, segment) {
            (Value::Object(fields), PathSegment::Field(key)) => fields.get_mut(key.as_str()),
            (Value::List(items), PathSegment::Index(index)) => items.get_mut(*index),
            _ => None,
        };
        let Some(next) = next else { return };
        value = next;
    }
}

/// Writes JSON. A method returns `None` if it meets a null in a non-null position or if the
/// response grows too large, and the nearest `or_null` then writes null instead.
struct Writer {
    json: Vec<u8>,
    limit: usize,
    is_too_large: bool,
}

impl Writer {
    fn or_null(&mut self, write: impl FnOnce(&mut Self) -> Option<()>) {
        let start = self.json.len();
        if write(self).is_none() {
            self.json.truncate(start);
            self.json.extend(b"null");
        }
    }

    /// Writes a mutation's root fields. A field whose result exceeds the size limit becomes null
    /// with an error, and the other fields are still written.
    fn mutation(&mut self, fields: &[Field], data: &Value, failures: &mut Vec<Failure>) {
        self.json.push(b'{');
        for (index, field) in fields.iter().enumerate() {
            self.json.extend(
                format!(r#"{}"{}":"#, if index == 0 { "" } else { "," }, field.key).as_bytes(),
            );
            self.or_null(|out| out.field(field, data).filter(|()| !out.is_too_large));
            if std::mem::take(&mut self.is_too_large) {
                failures.push(
                    response_too_large(self.limit)
                        .with_sentence("This field's change was saved.")
                        .in_root_field(&field.key),
                );
            }
        }
        self.json.push(b'}');
    }

    fn object(&mut self, fields: &[Field], value: &Value) -> Option<()> {
        matches!(value, Value::Object(_)).then_some(())?;
        self.separated(b"{}", fields, |out, field| {
            // A GraphQL name has nothing to escape.
            out.json.push(b'"');
            out.json.extend(field.key.as_bytes());
            out.json.extend(b"\":");
            out.has_room()?;
            out.field(field, value)
        })
    }

    fn field(&mut self, field: &Field, object: &Value) -> Option<()> {
        let Value::Object(results) = object else { return None };
        match &field.selection {
            Selection::TypeName(name) => self.value(name.as_str()),
            selection => {
                let result = match results.len() {
                    ..=MAX_LINEAR_SEARCH => {
                        results.iter().find(|it| it.0.as_str() == field.key.as_str()).map(|it| it.1)
                    }
                    _ => results.get(field.key.as_str()),
                };
                let ty = &field.definition.as_ref()?.ty;
                self.typed(ty, selection, result.unwrap_or(&Value::Null))
            }
        }
    }

    fn typed(&mut self, ty: &Type, selection: &Selection, value: &Value) -> Option<()> {
        if ty.is_non_null() {
            return self.non_null(ty, selection, value);
        }
        self.or_null(|out| out.non_null(ty, selection, value));
        Some(())
    }

    fn non_null(&mut self, ty: &Type, selection: &Selection, value: &Value) -> Option<()> {
        match (ty, selection, value) {
            (_, _, Value::Null) => None,
            (Type::List(item) | Type::NonNullList(item), _, Value::List(items)) => {
                self.separated(b"[]", items, |out, value| out.typed(item, selection, value))
            }
            (_, Selection::Object(fields), _) => self.object(fields, value),
            (_, Selection::ByType(objects), Value::Object(results)) => {
                let Value::String(actual) = results.get(TYPE_KEY)? else { return None };
                self.object(&objects.iter().find(|(name, _)| name.as_str() == actual)?.1, value)
            }
            _ => self.value(value),
        }
    }

    fn separated<T>(
        &mut self,
        brackets: &[u8; 2],
        items: &[T],
        write: impl Fn(&mut Self, &T) -> Option<()>,
    ) -> Option<()> {
        self.json.push(brackets[0]);
        for (index, item) in items.iter().enumerate() {
            if index > 0 {
                self.json.push(b',');
            }
            write(self, item)?;
        }
        self.json.push(brackets[1]);
        Some(())
    }

    fn value(&mut self, value: &(impl Serialize + ?Sized)) -> Option<()> {
        self.has_room()?;
        serde_json::to_writer(&mut self.json, value).ok()
    }

    fn has_room(&mut self) -> Option<()> {
        self.is_too_large |= self.json.len() > self.limit;
        (!self.is_too_large).then_some(())
    }
}
