//! Writes sample share cards, in both shapes, as PNG and SVG. Every name and result is made up.
//!
//! ```text
//! cargo run -p podium-render --example cards -- OUTPUT_FOLDER [TEMPLATES_FOLDER]
//! ```

mod samples;

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;
use std::{env, fs};

use podium_render::card::{Renderer, Shape};

fn main() -> ExitCode {
    write_samples()
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn write_samples() -> Result<(), Box<dyn Error>> {
    let mut folders = env::args_os().skip(1).map(PathBuf::from);
    let output = folders.next().ok_or("give a folder to write to")?;
    let renderer = Renderer::new(folders.next().as_deref())?;
    fs::create_dir_all(&output)?;

    for (name, card) in samples::all() {
        for (shape, suffix) in [(Shape::Portrait, ""), (Shape::Preview, "-preview")] {
            let path = output.join(format!("{name}{suffix}.png"));
            let start = Instant::now();
            let png = renderer.png(&card, shape)?;
            println!("{}: {} kB in {:.0?}", path.display(), png.len() / 1000, start.elapsed());
            fs::write(path.with_extension("svg"), renderer.svg(&card, shape)?)?;
            fs::write(path, png)?;
        }
    }
    Ok(())
}
