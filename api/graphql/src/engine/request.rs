//! A GraphQL request, in the form that all the transports share.

use async_graphql::{UploadValue, Variables};
use serde_json::{Map, Value};

use crate::error::{Failure, Result};

#[derive(Default)]
pub(crate) struct Request {
    pub query: Option<String>,
    pub operation_name: Option<String>,
    pub variables: Variables,
    /// The SHA-256 of an automatic persisted query. The error for a malformed hash is kept until
    /// the operation is prepared, so that it fails only that operation and not a whole batch or
    /// socket.
    pub hash: Option<Result<[u8; 32]>>,
    pub uploads: Vec<UploadValue>,
}

impl Request {
    /// Reads a request from JSON. Error messages never repeat a value, because it may be a secret.
    pub fn from_json(json: Value) -> Result<Self> {
        let Value::Object(mut fields) = json else {
            return Err(Failure::invalid("A request must be a JSON object with a `query`."));
        };
        let request = Self {
            query: text(&mut fields, "query")?,
            operation_name: text(&mut fields, "operationName")?.filter(|name| !name.is_empty()),
            variables: object(&mut fields, "variables")?
                .map(|map| Variables::from_json(map.into()))
                .unwrap_or_default(),
            hash: object(&mut fields, "extensions")?
                .and_then(|mut it| it.remove("persistedQuery"))
                .map(hash),
            uploads: Vec::new(),
        };
        if request.query.is_none() && request.hash.is_none() {
            return Err(Failure::invalid("A request must have a `query`."));
        }
        Ok(request)
    }

    /// Replaces the null at `path`, such as `variables.files.0`, with an uploaded file.
    pub fn attach(&mut self, path: &str, file: UploadValue) -> Result<()> {
        let mut request =
            async_graphql::Request::new("").variables(std::mem::take(&mut self.variables));
        request.uploads = std::mem::take(&mut self.uploads);
        let before = request.uploads.len();
        request.set_upload(path, file);
        (self.variables, self.uploads) = (request.variables, request.uploads);
        if self.uploads.len() == before {
            return Err(Failure::invalid(
                "The `map` puts a file where the request has no variable.",
            ));
        }
        Ok(())
    }
}

fn text(fields: &mut Map<String, Value>, name: &str) -> Result<Option<String>> {
    match fields.remove(name) {
        None | Some(Value::Null) => Ok(None),
        Some(Value::String(text)) => Ok(Some(text)),
        Some(_) => Err(Failure::invalid(format!("`{name}` must be a string."))),
    }
}

fn object(fields: &mut Map<String, Value>, name: &str) -> Result<Option<Map<String, Value>>> {
    match fields.remove(name) {
        None | Some(Value::Null) => Ok(None),
        Some(Value::Object(map)) => Ok(Some(map)),
        Some(_) => Err(Failure::invalid(format!("`{name}` must be a JSON object."))),
    }
}

fn hash(persisted: Value) -> Result<[u8; 32]> {
    let mut hash = [0; 32];
    match persisted["sha256Hash"].as_str() {
        Some(digits)
            if persisted["version"] == 1 && hex::decode_to_slice(digits, &mut hash).is_ok() =>
        {
            Ok(hash)
        }
        _ => Err(Failure::invalid(
            "`persistedQuery` must have `version` 1 and a `sha256Hash` of 64 hex digits.",
        )),
    }
}
