//! Checks variables and arguments against their types, and fills the variables in.
//!
//! An argument or input field whose variable was not sent is left out, so that its default holds.
//! Messages never repeat a value, which may be a secret.

use std::collections::HashMap;
use std::fmt;

use async_graphql::indexmap::IndexMap;
use async_graphql::parser::types::{BaseType, Type, VariableDefinition};
use async_graphql::{Name, Positioned, Variables};
use async_graphql_value::Value;
use podium_service::Error;

use super::types::{Input, Kind, Types};
use crate::error::{Failure, Result};
use crate::limits;
use crate::scalar::{Amount, DateTime};

pub(super) struct Coercer<'a> {
    types: &'a Types,
    variables: HashMap<Name, Value>,
    declared: HashMap<&'a Name, &'a Type>,
    /// Variables are JSON, which spells an enum's value as a string. A document may not.
    is_reading_json: bool,
    /// One large variable in a thousand aliases would be copied a thousand times, so the bytes that
    /// arguments come to are counted.
    bytes: usize,
    max_bytes: usize,
    files: usize,
}

/// Where a value is, for messages: `teams[2].name`.
#[derive(Clone, Copy)]
enum Path<'a> {
    Top,
    Variable(&'a str),
    Field(&'a Path<'a>, &'a str),
    Index(&'a Path<'a>, usize),
}

impl fmt::Display for Path<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Top => Ok(()),
            Self::Variable(name) => write!(f, "${name}"),
            Self::Field(Self::Top, name) => f.write_str(name),
            Self::Field(parent, name) => write!(f, "{parent}.{name}"),
            Self::Index(parent, index) => write!(f, "{parent}[{index}]"),
        }
    }
}

impl Path<'_> {
    fn invalid(self, problem: impl Into<String>) -> Failure {
        Error::invalid(self.to_string(), problem).into()
    }
}

impl<'a> Coercer<'a> {
    pub fn new(
        types: &'a Types,
        definitions: &'a [Positioned<VariableDefinition>],
        mut sent: Variables,
        files: usize,
        body_limit: usize,
    ) -> Result<Self> {
        let mut coercer = Self {
            types,
            variables: HashMap::new(),
            declared: definitions
                .iter()
                .map(|it| (&it.node.name.node, &it.node.var_type.node))
                .collect(),
            is_reading_json: true,
            bytes: 0,
            max_bytes: body_limit.saturating_mul(2),
            files,
        };
        for Positioned { node: definition, pos } in definitions {
            let (name, ty) = (&definition.name.node, &definition.var_type.node);
            let path = Path::Variable(name);
            match sent
                .remove(name)
                .or_else(|| definition.default_value.clone().map(|default| default.node))
            {
                Some(value) => {
                    let value = coercer
                        .value(value.into_value(), ty, path)
                        .map_err(|failure| failure.at(*pos))?;
                    coercer.variables.insert(name.clone(), value);
                }
                None if ty.nullable => {}
                None => {
                    return Err(path
                        .invalid(format!("is required, and must be of type {ty}"))
                        .at(*pos));
                }
            }
        }
        (coercer.bytes, coercer.is_reading_json) = (0, false);
        Ok(coercer)
    }

    pub fn arguments(
        &mut self,
        given: &[(Positioned<Name>, Positioned<Value>)],
        of: &[Input],
    ) -> Result<IndexMap<Name, Value>> {
        let given =
            given.iter().map(|(name, value)| (name.node.clone(), value.node.clone())).collect();
        self.fields(given, of, Path::Top)
    }

    /// The `if` of `@skip` or `@include`.
    pub fn condition(&self, value: &Value) -> Result<bool> {
        match if let Value::Variable(name) = value { self.variables.get(name) } else { Some(value) }
        {
            Some(Value::Boolean(condition)) => Ok(*condition),
            _ => Err(Path::Field(&Path::Top, "if").invalid("must be true or false")),
        }
    }

    fn fields(
        &mut self,
        mut given: IndexMap<Name, Value>,
        of: &[Input],
        path: Path<'_>,
    ) -> Result<IndexMap<Name, Value>> {
        let mut fields = IndexMap::new();
        for input in of {
            let path = Path::Field(&path, &input.name);
            given
                .get(&input.name)
                .map_or(Ok(()), |value| self.check_variable(value, &input.ty, path))?;
            let is_sent = |value: &Value| !matches!(value, Value::Variable(name) if !self.variables.contains_key(name));
            match given.swap_remove(&input.name).filter(is_sent) {
                Some(value) => {
                    drop(fields.insert(input.name.clone(), self.value(value, &input.ty, path)?))
                }
                None if input.ty.nullable || input.default.is_some() => {}
                None => {
                    return Err(
                        path.invalid(format!("is required, and must be of type {}", input.ty))
                    );
                }
            }
        }
        match given.first() {
            Some((unknown, _)) => {
                let known =
                    of.iter().map(|input| input.name.as_str()).collect::<Vec<_>>().join(", ");
                Err(Path::Field(&path, unknown)
                    .invalid(format!("is not known here; there are {known}")))
            }
            None => Ok(fields),
        }
    }

    /// A variable must have its place's type. Whether it may be null is judged by its value.
    fn check_variable(&self, value: &Value, wanted: &Type, path: Path<'_>) -> Result<()> {
        let Value::Variable(name) = value else { return Ok(()) };
        match self.declared.get(name) {
            Some(declared) if !is_alike(declared, wanted) => {
                Err(path.invalid(format!("must be of type {wanted}, and `${name}` is {declared}")))
            }
            _ => Ok(()),
        }
    }

    fn value(&mut self, value: Value, ty: &Type, path: Path<'_>) -> Result<Value> {
        self.bytes += if let Value::String(text) = &value { 2 + text.len() } else { 2 };
        if self.bytes > self.max_bytes {
            let most = limits::size(self.max_bytes);
            return Err(Failure::limit(format!(
                "With variables filled in, arguments may come to at most {most}."
            )));
        }
        self.check_variable(&value, ty, path)?;
        match (value, &ty.base) {
            (Value::Variable(name), _) => {
                self.value(self.variables.get(&name).cloned().unwrap_or_default(), ty, path)
            }
            (Value::Null, _) if ty.nullable => Ok(Value::Null),
            (Value::Null, _) => {
                Err(path.invalid(format!("must be of type {ty}, which is never null")))
            }
            (Value::List(items), BaseType::List(item)) => {
                let items = items
                    .into_iter()
                    .enumerate()
                    .map(|(at, it)| self.value(it, item, Path::Index(&path, at)));
                Ok(Value::List(items.collect::<Result<_>>()?))
            }
            (single, BaseType::List(item)) => {
                Ok(Value::List(vec![self.value(single, item, path)?]))
            }
            (value, BaseType::Named(name)) => match (self.types.kind(name), value) {
                (Some(Kind::Input(inputs)), Value::Object(given)) => {
                    Ok(Value::Object(self.fields(given, inputs, path)?))
                }
                (Some(Kind::Enum(names)), value) => variant(names, &value, self.is_reading_json)
                    .ok_or_else(|| {
                        path.invalid(format!(
                            "must be one of {}",
                            names.iter().map(Name::as_str).collect::<Vec<_>>().join(", ")
                        ))
                    }),
                (Some(Kind::Input(_)), _) => {
                    Err(path.invalid(format!("must be an object of type {name}")))
                }
                (_, value) if name == "Upload" => match is_file(&value, self.files) {
                    true => Ok(value),
                    false => Err(path.invalid("must be a file, sent in a multipart request")),
                },
                (_, value) => {
                    scalar(name, value).map_err(|wanted| path.invalid(format!("must be {wanted}")))
                }
            },
        }
    }
}

/// async-graphql marks a file's place with its index, and would panic on one that isn't there.
fn is_file(value: &Value, files: usize) -> bool {
    let Value::String(text) = value else { return false };
    text.strip_prefix("#__graphql_file__:")
        .and_then(|index| index.parse().ok())
        .is_some_and(|index: usize| index < files)
}

fn is_alike(a: &Type, b: &Type) -> bool {
    match (&a.base, &b.base) {
        (BaseType::List(a), BaseType::List(b)) => is_alike(a, b),
        (a, b) => a == b,
    }
}

fn variant(names: &[Name], value: &Value, is_json: bool) -> Option<Value> {
    let given = match value {
        Value::Enum(name) => name.as_str(),
        Value::String(name) if is_json => name,
        _ => return None,
    };
    names.iter().find(|name| *name == given).cloned().map(Value::Enum)
}

/// Fails with what the value should have been. A new scalar needs its arms here.
fn scalar(name: &str, value: Value) -> Result<Value, &'static str> {
    let is_int = |number: f64| {
        number.fract() == 0.0 && (f64::from(i32::MIN)..=f64::from(i32::MAX)).contains(&number)
    };
    match (name, value) {
        ("Int", Value::Number(number))
            if let Some(whole) = number.as_f64().filter(|&it| is_int(it)) =>
        {
            Ok(Value::Number((whole as i32).into()))
        }
        ("Int", _) => Err("a whole number that fits in 32 bits"),
        ("ID", Value::Number(number)) if !number.is_f64() => Ok(Value::String(number.to_string())),
        ("ID" | "String", value @ Value::String(_)) => Ok(value),
        ("ID" | "String", _) => Err("a string"),
        ("Float", value @ Value::Number(_)) => Ok(value),
        ("Float", _) => Err("a number"),
        ("Boolean", value @ Value::Boolean(_)) => Ok(value),
        ("Boolean", _) => Err("true or false"),
        ("DateTime", Value::String(text)) if DateTime::from_text(&text).is_some() => {
            Ok(Value::String(text))
        }
        ("DateTime", _) => Err(DateTime::EXPECTED),
        ("Amount", value) => Amount::from_value(&value.into_const().unwrap_or_default())
            .map(|amount| Value::Number(amount.0.into()))
            .ok_or(Amount::EXPECTED),
        _ => Err("of a scalar type that can be read"),
    }
}
