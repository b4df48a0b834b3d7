//! Checks that `schema.graphql` and the configuration page agree with the code.
//!
//! The manual's examples and links are checked by `tests/clients/docs.test.mjs`.

use clap::CommandFactory;

use crate::harness::*;

fn read(path: &str) -> String {
    std::fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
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
