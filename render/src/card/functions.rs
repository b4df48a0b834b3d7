//! The functions that a template calls: `fit` measures text, and `draw` writes it.

use std::sync::Arc;

use minijinja::value::{Kwargs, Object};
use minijinja::{Error, ErrorKind, HtmlEscape, Value, context};

use super::text::{Fitted, Fonts, Style, Target, TextBox, clean};

pub fn all(fonts: Arc<Fonts>, target: Target) -> Value {
    let fit = move |text: Value, options: Kwargs| fit(&fonts, target, &text, &options);
    context!(fit => Value::from_function(fit), draw => Value::from_function(draw))
}

fn fit(fonts: &Fonts, target: Target, text: &Value, options: &Kwargs) -> Result<Value, Error> {
    if text.is_undefined() {
        return Err(Error::new(ErrorKind::UndefinedError, "the text to fit"));
    }
    let family = options.get::<Option<&str>>("font")?.unwrap_or("Inter");
    let weight = options.get::<Option<u16>>("weight")?.unwrap_or(600);
    let face = fonts.find(family, weight, false);
    let face = face.ok_or_else(|| invalid(format!("there is no font called {family}")))?;
    let spacing = number(options, "spacing")?.unwrap_or(0.0);
    let style = Style { family: family.to_owned(), weight, face, spacing, target };

    let size = positive(options, "size", None)?;
    let text_box = TextBox {
        width: positive(options, "width", None)?,
        height: positive(options, "height", Some(f32::MAX))?,
        lines: options.get::<Option<usize>>("lines")?.unwrap_or(1).max(1),
        size,
        min: positive(options, "min", Some(size * 0.6))?.min(size),
        leading: positive(options, "leading", Some(1.2))?,
    };
    options.assert_all_used()?;
    let text = if text.is_none() { String::new() } else { clean(&text.to_string()) };
    Ok(Value::from_object(Fitted::new(&text, style, text_box, fonts)))
}

fn draw(text: &Value, options: Kwargs) -> Result<Value, Error> {
    let text = text.downcast_object_ref::<Fitted>();
    let text = text.ok_or_else(|| invalid("draw takes what fit returns"))?;
    let (x, y) = (number(&options, "x")?.unwrap_or(0.0), number(&options, "y")?.unwrap_or(0.0));
    let anchor = match options.get::<Option<&str>>("anchor")?.unwrap_or("start") {
        "start" => 0.0,
        "middle" => 0.5,
        "end" => 1.0,
        _ => return Err(invalid("anchor must be start, middle or end")),
    };
    let fill = options.get::<Option<&str>>("fill")?;
    let fill = fill.map(|fill| format!(r#" fill="{}""#, HtmlEscape(fill))).unwrap_or_default();
    options.assert_all_used()?;
    let markup = text.markup(x, y, anchor);
    Ok(Value::from_safe_string(if markup.is_empty() {
        markup
    } else {
        format!("<g{fill}>{markup}</g>")
    }))
}

impl Object for Fitted {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        let rounded = |pixels: f32| Value::from((f64::from(pixels) * 10.0).round() / 10.0);
        match key.as_str()? {
            "size" => Some(rounded(self.size)),
            "width" => Some(rounded(self.width())),
            "height" => Some(rounded(self.height())),
            "lines" => Some(self.lines.len().into()),
            "whole" => Some(self.whole.into()),
            _ => None,
        }
    }

    fn is_true(self: &Arc<Self>) -> bool {
        !self.lines.is_empty()
    }
}

fn number(options: &Kwargs, name: &str) -> Result<Option<f32>, Error> {
    Ok(options.get::<Option<f64>>(name)?.map(|number| number as f32))
}

fn positive(options: &Kwargs, name: &str, default: Option<f32>) -> Result<f32, Error> {
    let number = number(options, name)?.or(default).filter(|it| it.is_finite() && *it > 0.0);
    number.ok_or_else(|| invalid(format!("fit needs a {name} above 0")))
}

fn invalid(detail: impl Into<String>) -> Error {
    Error::new(ErrorKind::InvalidOperation, detail.into())
}
