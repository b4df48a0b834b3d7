//! Holds the documents to the code.

use clap::CommandFactory;
use serde_json::Map;

use crate::harness::*;

fn read(path: &str) -> String {
    std::fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Whether `actual` is as `shown`. A `"<name>"` takes the value that it meets first.
fn fits(shown: &Value, actual: &Value, names: &mut Map<String, Value>) -> bool {
    match (shown, actual) {
        (Value::String(text), _)
            if let Some(name) = text.strip_prefix('<').and_then(|rest| rest.strip_suffix('>')) =>
        {
            names.entry(name).or_insert_with(|| actual.clone()) == actual
        }
        (Value::Array(shown), Value::Array(actual)) => {
            shown.len() == actual.len()
                && shown.iter().zip(actual).all(|(shown, actual)| fits(shown, actual, names))
        }
        (Value::Object(shown), Value::Object(actual)) => {
            shown.len() == actual.len()
                && shown.iter().all(|(key, shown)| {
                    actual.get(key).is_some_and(|actual| fits(shown, actual, names))
                })
        }
        _ => shown == actual,
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_examples_in_the_api_guide_give_the_results_that_it_shows() {
    let app = TestApp::start().await;
    let guide = read("docs/api.md");
    let blocks =
        |language| guide.split("```").filter_map(move |block| block.strip_prefix(language));
    assert!(blocks("graphql").count() > 10 && blocks("graphql").count() == blocks("json").count());

    let mut names = Map::new();
    for (query, shown) in blocks("graphql").zip(blocks("json")) {
        let client = names
            .get("token")
            .and_then(Value::as_str)
            .map_or_else(|| app.visitor(), |it| app.visitor().with_token(it));
        let mut socket = client.socket().await;
        socket.send(json!({ "type": "subscribe", "id": "1", "payload": { "query": query, "variables": names } })).await;
        let response = socket.receive().await.unwrap()["payload"].take();
        let actual = match response.get("errors") {
            Some(errors) => json!({ "errors": each(errors, "/extensions") }),
            None => response.get("data").unwrap_or(&response).clone(),
        };
        assert!(
            fits(&serde_json::from_str(shown).unwrap(), &actual, &mut names),
            "{query}gave {actual:#}"
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_committed_schema_is_current() {
    let printed = podium(["schema"]).output().await.unwrap().stdout;
    assert!(
        printed == read("schema.graphql").as_bytes(),
        "run `cargo run -- schema > schema.graphql`"
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn every_element_of_the_schema_is_described() {
    fn check(element: &Value, path: &str) {
        let path = format!("{path}.{}", element["name"].as_str().unwrap());
        if !path.contains(".__") {
            assert!(element["description"].is_string(), "{path} has no description");
            let parts = ["fields", "args", "inputFields", "enumValues"]
                .map(|list| element[list].as_array());
            parts.into_iter().flatten().flatten().for_each(|part| check(part, &path));
        }
    }
    let named = "name description";
    let selection = format!(
        "{named} fields {{ {named} args {{ {named} }} }} inputFields {{ {named} }} enumValues {{ {named} }}"
    );
    let schema = TestApp::start()
        .await
        .visitor()
        .read(&format!("__schema {{ types {{ {selection} }} }}"))
        .await;
    let is_ours = |it: &&Value| {
        !["Boolean", "Float", "ID", "Int", "String"].contains(&it["name"].as_str().unwrap())
    };
    schema["types"].as_array().unwrap().iter().filter(is_ours).for_each(|it| check(it, ""));
}

#[test]
fn the_configuration_page_has_every_flag_with_its_default() {
    let page = read("docs/configuration.md");
    let command = podium::cli::Cli::command();
    for argument in
        command.get_arguments().chain(command.find_subcommand("serve").unwrap().get_arguments())
    {
        let flag = argument.get_long().unwrap();
        let row = page.lines().find(|line| line.starts_with(&format!("| `--{flag}`")));
        let row = row.unwrap_or_else(|| panic!("--{flag} is missing"));
        for default in argument.get_default_values() {
            assert!(row.contains(&format!("| `{}` |", default.display())), "{row}");
        }
        let variable = format!("PODIUM_{}", flag.replace('-', "_").to_uppercase());
        assert_eq!(argument.get_env().unwrap(), &*variable);
    }
}
