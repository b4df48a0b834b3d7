//! Finds the commit that is being built, for `podium --version`.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// The variable that gives the commit to a build with no repository, such as the container image's.
const OVERRIDE: &str = "PODIUM_COMMIT";

fn main() {
    println!("cargo::rerun-if-env-changed={OVERRIDE}");
    let given = env::var(OVERRIDE).ok().filter(|it| !it.is_empty());
    let commit = given.or_else(of_package).or_else(of_checkout);
    let commit = commit.map_or("unknown commit".to_owned(), |it| format!("{it:.7}"));
    println!("cargo::rustc-env={OVERRIDE}={commit}");
}

/// Reads the commit from the file that `cargo package` writes.
fn of_package() -> Option<String> {
    let info = fs::read_to_string(".cargo_vcs_info.json").ok()?;
    Some(info.split_once(r#""sha1""#)?.1.split('"').nth(1)?.to_owned())
}

fn of_checkout() -> Option<String> {
    // Without this check, git would answer for any repository that the source happens to be inside.
    fs::metadata(".git").ok()?;
    // The reflog of HEAD grows with each commit and checkout, so Cargo can watch it for a new
    // commit.
    let log = git(&["rev-parse", "--git-path", "logs/HEAD"])?;
    if Path::new(&log).exists() {
        println!("cargo::rerun-if-changed={log}");
    }
    git(&["rev-parse", "HEAD"])
}

fn git(arguments: &[&str]) -> Option<String> {
    let output = Command::new("git").args(arguments).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
