//! Converts a plan into an async-graphql document, which is the input that the executor takes.

use std::collections::HashMap;

use async_graphql::parser::types::{
    self as ast, DocumentOperations, ExecutableDocument, OperationDefinition, OperationType,
    SelectionSet,
};
use async_graphql::{Name, Pos, Positioned};
use async_graphql_value::Value;
use podium_executor::slice::WEIGHT_DIRECTIVE;

use super::plan::{Field, Selection};

/// The response key under which the engine asks for an object's type name. It is not a valid
/// GraphQL name, so it can't collide with a client's alias.
pub(super) const TYPE_KEY: &str = "#type";

/// Builds a document that has one operation, with `fields` at its root.
pub(super) fn document(ty: OperationType, fields: &[Field]) -> ExecutableDocument {
    let operation = OperationDefinition {
        ty,
        variable_definitions: Vec::new(),
        directives: Vec::new(),
        selection_set: object(fields),
    };
    ExecutableDocument {
        operations: DocumentOperations::Single(unpositioned(operation)),
        fragments: HashMap::new(),
    }
}

fn unpositioned<T>(node: T) -> Positioned<T> {
    Positioned::new(node, Pos::default())
}

/// Builds an object's selection set. The executor returns null for an object with no fields
/// selected, so an empty selection asks for the type name.
fn object(fields: &[Field]) -> Positioned<SelectionSet> {
    let mut items: Vec<_> = fields.iter().filter(|it| is_executed(it)).map(executable).collect();
    if items.is_empty() {
        items.push(type_field());
    }
    unpositioned(SelectionSet { items })
}

/// The plan already has the answer to `__typename`. It goes to the executor only if it has an alias, so
/// that many aliases are counted against the limit on memory.
fn is_executed(field: &Field) -> bool {
    field.definition.is_some() || field.key != field.name
}

fn type_field() -> Positioned<ast::Selection> {
    unpositioned(ast::Selection::Field(unpositioned(ast::Field {
        alias: Some(unpositioned(Name::new(TYPE_KEY))),
        name: unpositioned(Name::new("__typename")),
        arguments: Vec::new(),
        directives: Vec::new(),
        selection_set: unpositioned(SelectionSet::default()),
    })))
}

fn executable(field: &Field) -> Positioned<ast::Selection> {
    let on_type = |(name, fields): &(apollo_compiler::Name, Vec<Field>)| {
        let type_condition =
            Some(unpositioned(ast::TypeCondition { on: unpositioned(Name::new(name)) }));
        let fragment = ast::InlineFragment {
            type_condition,
            directives: Vec::new(),
            selection_set: object(fields),
        };
        unpositioned(ast::Selection::InlineFragment(unpositioned(fragment)))
    };
    let selection_set = match &field.selection {
        Selection::Leaf | Selection::TypeName(_) => unpositioned(SelectionSet::default()),
        Selection::Object(fields) => object(fields),
        Selection::ByType(objects) => {
            let fragments =
                objects.iter().filter(|(_, fields)| fields.iter().any(is_executed)).map(on_type);
            unpositioned(SelectionSet { items: fragments.chain([type_field()]).collect() })
        }
    };
    let argument = |(name, value): (&Name, &Value)| {
        (unpositioned(name.clone()), Positioned::new(value.clone(), field.position))
    };
    let executable = ast::Field {
        alias: (field.key != field.name).then(|| unpositioned(Name::new(&field.key))),
        name: unpositioned(Name::new(&field.name)),
        arguments: field.arguments.iter().map(argument).collect(),
        directives: weight(field).into_iter().collect(),
        selection_set,
    };
    unpositioned(ast::Selection::Field(Positioned::new(executable, field.position)))
}

/// Copies a field's `@weight` from its definition in the schema, for the executor to charge.
fn weight(field: &Field) -> Option<Positioned<ast::Directive>> {
    let directive = field.definition.as_ref()?.directives.get(WEIGHT_DIRECTIVE)?;
    let cost = Value::Number(directive.arguments.first()?.value.to_i32()?.into());
    Some(unpositioned(ast::Directive {
        name: unpositioned(Name::new(WEIGHT_DIRECTIVE)),
        arguments: vec![(unpositioned(Name::new("cost")), unpositioned(cost))],
    }))
}
