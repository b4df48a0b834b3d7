//! Builds the front end into `OUT_DIR/dist`. The build runs on a copy of the sources, because a
//! package's own folder may be read-only and must stay as it is. Without npm, `index.html` and
//! `graphiql.html` are replaced by a page that says how to get the front end.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
const OPT_OUT: &str = "PODIUM_WITHOUT_WEB";
const LOCK: &str = "package-lock.json";
const PAGES: [&str; 2] = ["index.html", "graphiql.html"];
const SOURCES: [&str; 6] =
    ["package.json", LOCK, "tsconfig.json", "vite.config.ts", "public", "src"];

fn main() {
    println!("cargo::rerun-if-env-changed={OPT_OUT}");
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    let built = if env::var_os(OPT_OUT).is_some() {
        stand_in(&out)
    } else if Command::new(NPM).arg("--version").output().is_ok() {
        build(&out)
    } else {
        println!("cargo::rerun-if-env-changed=PATH");
        println!("cargo::warning=npm is not on the PATH, so the front end is left out");
        stand_in(&out)
    };
    if let Err(error) = built {
        println!(
            "cargo::error=could not build the front end: {error}. It needs Node 20.19 or later and \
             the npm registry. Set {OPT_OUT}=1 to build Podium without it."
        );
    }
}

fn build(out: &Path) -> io::Result<()> {
    let work = out.join("work");
    fs::create_dir_all(&work)?;
    for name in SOURCES.into_iter().chain(PAGES) {
        println!("cargo::rerun-if-changed={name}");
        copy(Path::new(name), &work.join(name))?;
    }
    let (lock, installed) = (fs::read(LOCK)?, work.join("node_modules/.installed"));
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        npm(&work, "ci --omit=dev --ignore-scripts --no-audit --no-fund --prefer-offline")?;
        fs::write(installed, lock)?;
    }
    npm(&work, "run build -- --outDir ../dist --emptyOutDir")
}

fn stand_in(out: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed=missing.html");
    let dist = out.join("dist");
    renew(&dist)?;
    PAGES.into_iter().try_for_each(|page| copy(Path::new("missing.html"), &dist.join(page)))
}

fn npm(folder: &Path, arguments: &str) -> io::Result<()> {
    let mut npm = Command::new(NPM);
    // Cargo reads a build script's standard output as instructions, so npm's is discarded.
    let output =
        npm.args(arguments.split(' ')).current_dir(folder).stdout(Stdio::null()).output()?;
    if output.status.success() {
        return Ok(());
    }
    let complaint = String::from_utf8_lossy(&output.stderr).replace('\n', " ");
    Err(io::Error::other(format!("`npm {arguments}` failed: {}", complaint.trim())))
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        return fs::write(to, fs::read(from)?);
    }
    renew(to)?;
    fs::read_dir(from)?.try_for_each(|entry| {
        let name = entry?.file_name();
        copy(&from.join(&name), &to.join(name))
    })
}

/// Creates `folder`, after deleting it and its contents if it exists.
fn renew(folder: &Path) -> io::Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    fs::create_dir_all(folder)
}
