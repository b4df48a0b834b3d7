//! Checks the assumptions that the GraphQL engine makes about the schema.

use apollo_compiler::Schema;

#[test]
fn the_schema_is_valid_and_every_connection_has_a_default_page_size() {
    let schema = Schema::parse_and_validate(podium_api::sdl(), "schema.graphql").unwrap();
    let own = schema.types.keys().filter(|name| !name.starts_with("__"));
    for object in own.filter_map(|name| schema.get_object(name)) {
        for (name, field) in &object.fields {
            let (object, is_page) = (&object.name, |name: &str| name.ends_with("Connection"));
            let first = field.argument_by_name("first");
            let is_paged = first.is_some_and(|it| it.default_value.is_some());
            assert_eq!(is_paged, is_page(field.ty.inner_named_type()), "{object}.{name}");
        }
    }
}
