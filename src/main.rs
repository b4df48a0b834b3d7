use std::process::ExitCode;

use clap::Parser;
use podium::cli::{self, Cli};

/// Resolvers make many small allocations, which this serves faster than the system's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Resolvers recurse, and unoptimised the deepest query that is allowed needs more than the usual
/// 2 MiB. Only what is used takes memory.
const STACK: usize = 32 << 20;

fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => {
            let Some(line) = cli::one_line(&error) else { error.exit() };
            eprintln!("podium: {line}");
            return ExitCode::from(2);
        }
    };
    let runtime =
        tokio::runtime::Builder::new_multi_thread().enable_all().thread_stack_size(STACK).build();
    match runtime.map_err(Into::into).and_then(|runtime| runtime.block_on(podium::run(cli))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // The first cause says what failed. Those under it mostly repeat it.
            let causes: Vec<String> = error.chain().take(2).map(ToString::to_string).collect();
            eprintln!("podium: {}", causes.join(": ").replace('\n', " "));
            ExitCode::FAILURE
        }
    }
}
