//! Checks that each module imports only from the layers below it, as listed in `src/lib.rs`.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

const SOURCES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src");

/// Maps each module to its line in the list of layers, counted from the top. A name that `lib.rs`
/// re-exports from a module is on that module's line.
fn layers() -> HashMap<String, usize> {
    let lib = fs::read_to_string(format!("{SOURCES}/lib.rs")).unwrap();
    let list = lib.split("```").nth(1).unwrap().lines().skip(1).enumerate();
    let mut layers: HashMap<_, _> = list
        .flat_map(|(line, text)| words(text).map(move |module| (module.to_owned(), line)))
        .collect();
    for reexport in lib.split("pub use ").skip(1) {
        let path: Vec<_> = words(reexport.split(';').next().unwrap()).collect();
        let line = layers.get(path[0]).copied().unwrap_or(usize::MAX);
        for &name in &path[1..] {
            layers.entry(name.to_owned()).or_insert(line);
        }
    }
    layers
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// Returns the names in the crate's root that `source` refers to. `depth` is how many `super`s lead
/// from the source's module to the root.
fn imports(source: &str, depth: usize) -> Vec<String> {
    let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let code = code.replace(&"super::".repeat(depth), "crate::");
    let mut names = Vec::new();
    for path in code.split("crate::").skip(1) {
        names.extend(words(path).next().map(str::to_owned));
        let mut nesting = 0;
        for (at, c) in path.char_indices() {
            nesting += i32::from(c == '{') - i32::from(c == '}');
            match (nesting, c) {
                (0, _) => break,
                (1, ',') if !path[at + 1..].trim_start().starts_with('}') => {
                    names.extend(words(&path[at..]).next().map(str::to_owned));
                }
                _ => {}
            }
        }
    }
    names
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|item| item.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

#[test]
fn a_module_imports_only_from_the_lines_below_its_own() {
    let (layers, mut faults) = (layers(), Vec::new());
    for file in files(Path::new(SOURCES)) {
        let name = file.strip_prefix(SOURCES).unwrap().to_str().unwrap();
        let Some(module) = name.strip_suffix(".rs").filter(|&it| it != "lib") else { continue };
        let path: Vec<_> = words(module).filter(|&part| part != "mod").collect();
        let own = *layers.get(path[0]).unwrap_or_else(|| panic!("{name} is in no layer"));
        for import in imports(&fs::read_to_string(&file).unwrap(), path.len()) {
            let line = layers[&import];
            // The platform may use what `lib.rs` re-exports from it.
            let is_own = import == path[0] || (line == own && path[0] == "platform");
            if line <= own && !is_own {
                faults.push(format!("{name} imports `{import}`"));
            }
        }
    }
    assert!(faults.is_empty(), "publish news instead, and follow it in `wiring`: {faults:#?}");
}

#[test]
fn every_way_to_write_an_import_is_seen() {
    let source = "
        use crate::{App, club::{self, Role}, desk,};
        use super::super::game::Game;
        use super::sibling;
        /// See [`crate::recap`].
        fn f() { crate::hand::find(a, b) }";
    assert_eq!(imports(source, 2), ["App", "club", "desk", "game", "hand"]);
}
