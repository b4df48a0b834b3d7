//! Checks variables and arguments against their types, and replaces variables with their values.
//! The GraphQL specification calls this input coercion.
//!
//! An argument or input field whose variable was not sent is left out, so that its default applies.
//! Error messages never repeat a value, because it may be a secret.

use std::collections::HashMap;
use std::fmt;

use apollo_compiler::ast::{self, InputValueDefinition, Type, VariableDefinition};
use apollo_compiler::schema::ExtendedType;
use apollo_compiler::{Node, Schema};
use async_graphql::Name;
use async_graphql::indexmap::IndexMap;
use async_graphql_value::{ConstValue, Value};

use super::types::Types;
use crate::backend::Backend;
use crate::error::{Failure, Result};
use crate::limits;

pub(super) type Arguments = IndexMap<Name, Value>;

pub(super) struct Coercer<'a> {
    schema: &'a Schema,
    backend: &'a dyn Backend,
    variables: HashMap<&'a str, Value>,
    /// The size of the arguments so far. It is limited because one large variable that is used in a
    /// thousand aliases would be copied a thousand times.
    bytes: usize,
    max_bytes: usize,
    files: usize,
}

/// The location of a value, for error messages, such as `teams[2].name`.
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
    fn invalid(self, problem: impl fmt::Display) -> Failure {
        Failure::invalid(format!("`{self}` {problem}.")).with("field", self.to_string())
    }

    fn required(self, ty: &Type) -> Failure {
        self.invalid(format!("is required, and must be of type {ty}"))
    }
}

impl<'a> Coercer<'a> {
    pub fn new(types: &'a Types, files: usize, body_limit: usize) -> Self {
        let max_bytes = body_limit.saturating_mul(2);
        Self {
            schema: &types.schema,
            backend: &*types.backend,
            variables: HashMap::new(),
            bytes: 0,
            max_bytes,
            files,
        }
    }

    pub fn declare(
        &mut self,
        variable: &'a VariableDefinition,
        sent: Option<ConstValue>,
    ) -> Result<()> {
        let ty = &*variable.ty;
        let path = Path::Variable(&variable.name);
        match sent
            .map(ConstValue::into_value)
            .or_else(|| variable.default_value.as_deref().map(literal))
        {
            Some(value) => {
                let value = self.value(value, ty, path)?;
                self.variables.insert(&variable.name, value);
            }
            None if ty.is_non_null() => return Err(path.required(ty)),
            None => {}
        }
        // A variable's size is counted each time that it is used, and not where it is declared.
        self.bytes = 0;
        Ok(())
    }

    pub fn arguments(
        &mut self,
        given: &[Node<ast::Argument>],
        of: &[Node<InputValueDefinition>],
    ) -> Result<Arguments> {
        let given = given.iter().map(|it| (Name::new(&it.name), literal(&it.value))).collect();
        self.fields(given, of.iter(), Path::Top)
    }

    /// Evaluates the `if` argument of `@skip` or `@include`.
    pub fn condition(&self, value: &ast::Value) -> Result<bool> {
        match value.as_variable().and_then(|name| self.variables.get(name.as_str())) {
            Some(Value::Boolean(condition)) => Some(*condition),
            _ => value.to_bool(),
        }
        .ok_or_else(|| Path::Field(&Path::Top, "if").invalid("must be true or false"))
    }

    fn fields<'i>(
        &mut self,
        mut given: Arguments,
        of: impl Iterator<Item = &'i Node<InputValueDefinition>> + Clone,
        path: Path<'_>,
    ) -> Result<Arguments> {
        let mut fields = IndexMap::new();
        for input in of.clone() {
            let path = Path::Field(&path, &input.name);
            let is_sent = |(_, value): &(Name, Value)| match value {
                Value::Variable(name) => self.variables.contains_key(name.as_str()),
                _ => true,
            };
            match given.swap_remove_entry(input.name.as_str()).filter(is_sent) {
                Some((name, value)) => {
                    drop(fields.insert(name, self.value(value, &input.ty, path)?))
                }
                None if input.is_required() => return Err(path.required(&input.ty)),
                None => {}
            }
        }
        match given.first() {
            Some((unknown, _)) => {
                let known = of.map(|input| input.name.as_str()).collect::<Vec<_>>().join(", ");
                Err(Path::Field(&path, unknown)
                    .invalid(format!("is not known here; there are {known}")))
            }
            None => Ok(fields),
        }
    }

    fn value(&mut self, value: Value, ty: &Type, path: Path<'_>) -> Result<Value> {
        self.bytes += if let Value::String(text) = &value { 2 + text.len() } else { 2 };
        if self.bytes > self.max_bytes {
            let most = limits::format_size(self.max_bytes);
            return Err(Failure::limit(format!(
                "With variables filled in, arguments may come to at most {most}."
            )));
        }
        let name = ty.inner_named_type();
        match (value, self.schema.types.get(name)) {
            (Value::Variable(name), _) => {
                self.value(self.variables.get(name.as_str()).cloned().unwrap_or_default(), ty, path)
            }
            (Value::Null, _) if ty.is_non_null() => {
                Err(path.invalid(format!("must be of type {ty}, which is never null")))
            }
            (Value::Null, _) => Ok(Value::Null),
            (Value::List(items), _) if ty.is_list() => {
                let items = items.into_iter().enumerate();
                let items =
                    items.map(|(at, it)| self.value(it, ty.item_type(), Path::Index(&path, at)));
                Ok(Value::List(items.collect::<Result<_>>()?))
            }
            (single, _) if ty.is_list() => {
                Ok(Value::List(vec![self.value(single, ty.item_type(), path)?]))
            }
            (Value::Object(given), Some(ExtendedType::InputObject(input))) => {
                Ok(Value::Object(self.fields(given, input.fields.values(), path)?))
            }
            (_, Some(ExtendedType::InputObject(_))) => {
                Err(path.invalid(format!("must be an object of type {name}")))
            }
            (value, Some(ExtendedType::Enum(of))) => match value {
                Value::Enum(name) if of.values.contains_key(name.as_str()) => Ok(Value::Enum(name)),
                // Variables are JSON, which spells an enum's value as a string.
                Value::String(name) if of.values.contains_key(name.as_str()) => {
                    Ok(Value::Enum(Name::new(name)))
                }
                _ => {
                    let known: Vec<_> = of.values.keys().map(|it| it.as_str()).collect();
                    Err(path.invalid(format!("must be one of {}", known.join(", "))))
                }
            },
            (value, _) if name == "Upload" => match is_file(&value, self.files) {
                true => Ok(value),
                false => Err(path.invalid("must be a file, sent in a multipart request")),
            },
            (value, _) => scalar(self.backend, name, value)
                .map_err(|expected| path.invalid(format!("must be {expected}"))),
        }
    }
}

/// Converts a value from apollo-compiler's type to async-graphql's.
fn literal(value: &ast::Value) -> Value {
    // A number that is too large to represent becomes a string, which every numeric type refuses.
    let number =
        |text: &str| text.parse().map_or_else(|_| Value::String(text.into()), Value::Number);
    match value {
        ast::Value::Null => Value::Null,
        ast::Value::Enum(name) => Value::Enum(Name::new(name)),
        ast::Value::Variable(name) => Value::Variable(Name::new(name)),
        ast::Value::String(text) => Value::String(text.clone()),
        ast::Value::Float(float) => number(float.as_str()),
        ast::Value::Int(int) => number(int.as_str()),
        ast::Value::Boolean(it) => Value::Boolean(*it),
        ast::Value::List(items) => Value::List(items.iter().map(|it| literal(it)).collect()),
        ast::Value::Object(fields) => {
            Value::Object(fields.iter().map(|(name, it)| (Name::new(name), literal(it))).collect())
        }
    }
}

/// Whether a value refers to one of the request's uploaded files. async-graphql represents a file
/// as a string with the file's index, and would panic on an index that is out of range.
fn is_file(value: &Value, files: usize) -> bool {
    let Value::String(text) = value else { return false };
    text.strip_prefix("#__graphql_file__:")
        .and_then(|index| index.parse().ok())
        .is_some_and(|index: usize| index < files)
}

/// Coerces a value to the scalar type `name`. The error describes a valid value.
fn scalar(backend: &dyn Backend, name: &str, value: Value) -> Result<Value, &'static str> {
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
        (_, value) => {
            backend.scalar(name, value.into_const().unwrap_or_default()).map(ConstValue::into_value)
        }
    }
}
