use std::process::ExitCode;

use clap::Parser;
use podium::cli::{self, Cli};

/// Resolvers make many small allocations, which mimalloc serves faster than the system's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => {
            let Some(line) = cli::one_line(&error) else { error.exit() };
            eprintln!("podium: {line}");
            return ExitCode::from(2);
        }
    };
    match podium::run(cli) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // Only the error and its first cause are printed, because deeper causes mostly repeat
            // them.
            let causes: Vec<String> = error.chain().take(2).map(ToString::to_string).collect();
            eprintln!("podium: {}", causes.join(": ").replace('\n', " "));
            ExitCode::FAILURE
        }
    }
}
