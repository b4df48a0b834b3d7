//! An index of the schema's types, read back from its text.

use std::collections::HashMap;
use std::sync::Arc;

use async_graphql::parser::parse_schema;
use async_graphql::parser::types::{
    BaseType, FieldDefinition, InputValueDefinition, OperationType, Type, TypeKind,
    TypeSystemDefinition,
};
use async_graphql::{Name, Positioned, Value};

pub(super) struct Types {
    kinds: HashMap<Name, Kind>,
    roots: [Option<Name>; 3],
}

pub(super) enum Kind {
    Object(HashMap<Name, Arc<Field>>),
    /// An interface or a union, with the objects that it may be.
    Abstract(Vec<Name>),
    Input(Vec<Input>),
    Enum(Vec<Name>),
    Scalar,
}

pub(super) struct Field {
    pub ty: Type,
    pub arguments: Vec<Input>,
    /// From `@listSize`. A connection's lists have none, and take their size from its `first`.
    pub list_size: Option<u64>,
    pub weight: u64,
}

/// An argument, or a field of an input object.
pub(super) struct Input {
    pub name: Name,
    pub ty: Type,
    pub default: Option<Value>,
}

impl Types {
    pub fn new(sdl: &str) -> Self {
        let document = parse_schema([sdl, include_str!("introspection.graphql")].concat());
        let mut types = Self { kinds: HashMap::new(), roots: [None, None, None] };
        let mut members: Vec<(Name, Name)> = Vec::new();
        for definition in document.expect("a printed schema parses").definitions {
            match definition {
                TypeSystemDefinition::Schema(Positioned { node, .. }) => {
                    types.roots = [node.query, node.mutation, node.subscription]
                        .map(|root| root.map(|name| name.node));
                }
                TypeSystemDefinition::Type(Positioned { node, .. }) => {
                    let name = node.name.node;
                    let kind = match node.kind {
                        TypeKind::Object(object) => {
                            members.extend(
                                object.implements.into_iter().map(|it| (it.node, name.clone())),
                            );
                            Kind::Object(
                                object.fields.into_iter().map(|it| field(it.node)).collect(),
                            )
                        }
                        TypeKind::Interface(_) => Kind::Abstract(Vec::new()),
                        TypeKind::Union(union) => {
                            Kind::Abstract(union.members.into_iter().map(|it| it.node).collect())
                        }
                        TypeKind::InputObject(input) => Kind::Input(inputs(input.fields)),
                        TypeKind::Enum(it) => {
                            Kind::Enum(it.values.into_iter().map(|it| it.node.value.node).collect())
                        }
                        TypeKind::Scalar => Kind::Scalar,
                    };
                    types.kinds.insert(name, kind);
                }
                TypeSystemDefinition::Directive(_) => {}
            }
        }
        for (interface, object) in members {
            if let Some(Kind::Abstract(objects)) = types.kinds.get_mut(&interface) {
                objects.push(object);
            }
        }
        types
    }

    pub fn kind(&self, name: &str) -> Option<&Kind> {
        self.kinds.get(name)
    }

    pub fn is_input(&self, name: &str) -> bool {
        matches!(self.kind(name), Some(Kind::Input(_) | Kind::Enum(_) | Kind::Scalar))
    }

    pub fn root(&self, operation: OperationType) -> Option<&Name> {
        self.roots[operation as usize].as_ref()
    }

    pub fn field(&self, object: &str, name: &str) -> Option<&Arc<Field>> {
        let is_introspection = name.starts_with("__")
            && self.root(OperationType::Query).is_some_and(|it| it == object);
        match self.kind(if is_introspection { "__Root" } else { object })? {
            Kind::Object(fields) => fields.get(name),
            _ => None,
        }
    }

    /// Whether a fragment on `condition` applies to an `object`.
    pub fn is_a(&self, object: &Name, condition: &Name) -> bool {
        object == condition
            || matches!(self.kind(condition), Some(Kind::Abstract(objects)) if objects.contains(object))
    }
}

/// The type inside all of a type's lists.
pub(super) fn named(ty: &Type) -> &Name {
    match &ty.base {
        BaseType::Named(name) => name,
        BaseType::List(item) => named(item),
    }
}

fn field(definition: FieldDefinition) -> (Name, Arc<Field>) {
    let number = |name: &str| {
        let directive = definition.directives.iter().find(|it| it.node.name.node == name)?;
        if let Value::Number(number) = &directive.node.arguments.first()?.1.node {
            number.as_u64()
        } else {
            None
        }
    };
    let (list_size, weight) = (number("listSize"), number("weight").unwrap_or(1));
    (
        definition.name.node,
        Arc::new(Field {
            ty: definition.ty.node,
            arguments: inputs(definition.arguments),
            list_size,
            weight,
        }),
    )
}

fn inputs(definitions: Vec<Positioned<InputValueDefinition>>) -> Vec<Input> {
    let input = |it: InputValueDefinition| Input {
        name: it.name.node,
        ty: it.ty.node,
        default: it.default_value.map(|value| value.node),
    };
    definitions.into_iter().map(|it| input(it.node)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_list_in_the_schema_has_a_size_to_count() {
        for (object, kind) in &Types::new(&crate::sdl()).kinds {
            let Kind::Object(fields) = kind else { continue };
            for (name, field) in fields {
                let is_sized = field.list_size.is_some() || object.ends_with("Connection");
                assert!(
                    is_sized || matches!(field.ty.base, BaseType::Named(_)),
                    "{object}.{name} needs a list_size"
                );
                let is_paged =
                    field.arguments.iter().any(|it| it.name == "first" && it.default.is_some());
                assert_eq!(is_paged, named(&field.ty).ends_with("Connection"), "{object}.{name}");
            }
        }
    }
}
