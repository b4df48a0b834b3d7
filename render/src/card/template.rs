//! Fills a template. An error in the result is reported with the line of the template that caused
//! it.

use std::fmt::Display;

use minijinja::{
    AutoEscape, Environment, HtmlEscape, OutputSpan, OutputSpanKind, UndefinedBehavior, Value,
};

use super::design::Design;
use super::{Shape, check, poster};
use crate::{Error, Result};

#[derive(Debug)]
pub struct Templates(Environment<'static>);

impl Templates {
    /// Loads a design's templates. Each template is compiled when it is first filled.
    pub fn new(design: &Design) -> Self {
        let cards = Shape::ALL.map(|shape| (shape.file(), design.template(shape).to_owned()));
        let sources = [&cards[..], &[(poster::FILE, poster::TEMPLATE.to_owned())]].concat();
        let mut environment = Environment::new();
        environment.set_loader(move |name| {
            let found = sources.iter().find(|(file, _)| *file == name);
            Ok(found.map(|(_, source)| source.clone()))
        });
        environment.set_debug(false);
        environment.set_undefined_behavior(UndefinedBehavior::SemiStrict);
        environment.set_auto_escape_callback(|_| AutoEscape::Html);
        // Always escape a user's text, even if a template uses `safe` or `autoescape false`.
        environment.remove_filter("safe");
        environment.set_formatter(|output, _, value| {
            if value.is_safe() {
                write!(output, "{value}")?;
            } else if !value.is_none() {
                write!(output, "{}", HtmlEscape(&value.to_string()))?;
            }
            Ok(())
        });
        Self(environment)
    }

    pub fn fill(&self, file: &str, shape: Shape, context: Value) -> Result<String> {
        let failed = |error: minijinja::Error| {
            let detail = error.detail().map(|detail| format!(": {detail}")).unwrap_or_default();
            design_error(file, error.line().unwrap_or(1), format!("{}{detail}", error.kind()))
        };
        let template = self.0.get_template(file).map_err(failed)?;
        let (output, spans) = template.render_with_spans(context).map_err(failed)?;

        // An XML declaration must come first, even after a template's opening comments.
        let svg = output.trim_start();
        check::svg(svg, shape).map_err(|fault| {
            let offset = output.len() - svg.len() + fault.offset;
            design_error(file, source_line(&output, &spans, offset), fault.reason)
        })?;
        let lines = svg.lines().filter(|line| !line.trim().is_empty());
        Ok(lines.flat_map(|line| [line, "\n"]).collect())
    }
}

/// Returns the template line that produced the output's byte at `offset`. For a macro's output,
/// this is the line of the call.
fn source_line(output: &str, spans: &[OutputSpan], offset: usize) -> usize {
    let Some(span) = spans.iter().rfind(|span| span.output_range().start <= offset) else {
        return 1;
    };
    match span.kind() {
        OutputSpanKind::Raw => {
            let before = output.get(span.output_range().start..offset).unwrap_or_default();
            span.line() + before.matches('\n').count()
        }
        _ => span.line(),
    }
}

fn design_error(file: &str, line: usize, reason: impl Display) -> Error {
    Error::Design(format!("{file}, line {line}: {reason}"))
}
