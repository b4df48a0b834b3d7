//! Formulas for points, which MiniJinja parses and evaluates.
//!
//! MiniJinja's expressions can also hold strings and lists, whose cost has no bound. So a formula
//! is first checked to hold nothing but numbers, operators and known names. What remains has no
//! loop, and its cost is proportional to its length.

use std::ops::Range;
use std::sync::LazyLock;

use minijinja::value::Rest;
use minijinja::{Environment, ErrorKind, Expression, Value};

use crate::{Entry, Points, Record};

/// The most characters in a formula.
pub const MAX_FORMULA: usize = 300;
const MAX_NESTING: usize = 20;

const VARIABLES: [&str; 8] =
    ["entrants", "place", "wins", "losses", "knockouts", "buyIn", "rebuys", "prizePool"];
const FUNCTIONS: [&str; 6] = ["sqrt", "min", "max", "log", "round", "if"];
const KEYWORDS: [&str; 3] = ["and", "or", "not"];

const MISSING: &str = "a number or an operator is missing here";
const THREE_PARTS: &str = "`if` takes a condition and two values";

/// The values of [`VARIABLES`].
pub(crate) type Inputs = [f64; VARIABLES.len()];

pub(crate) fn inputs<P>(record: &Record<P>, entry: &Entry<P>) -> Inputs {
    [
        record.entrants.into(),
        entry.place.unwrap_or(record.entrants).into(),
        entry.wins.into(),
        entry.losses.into(),
        entry.knockouts.into(),
        record.buy_in,
        entry.rebuys.into(),
        record.prize_pool,
    ]
}

static ENVIRONMENT: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let mut functions = Environment::empty();
    functions.add_function("sqrt", |x: f64| x.sqrt());
    functions.add_function("min", |x: f64, rest: Rest<f64>| rest.0.into_iter().fold(x, f64::min));
    functions.add_function("max", |x: f64, rest: Rest<f64>| rest.0.into_iter().fold(x, f64::max));
    functions.add_function("log", |x: f64, base: Option<f64>| base.map_or(x.ln(), |it| x.log(it)));
    functions.add_function("round", |x: f64, decimals: Option<f64>| {
        let scale = 10f64.powf(decimals.unwrap_or_default());
        (x * scale).round() / scale
    });
    functions
});

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BadFormula {
    /// Completes a sentence that starts with "The formula".
    pub problem: String,
    /// Which characters are at fault, counted from 0.
    pub columns: Option<Range<usize>>,
}

impl BadFormula {
    fn at(columns: Range<usize>, problem: &str) -> Self {
        let problem = format!("has a mistake at character {}: {problem}", columns.start + 1);
        Self { problem, columns: Some(columns) }
    }
}

pub(crate) struct Formula {
    expression: Expression<'static, 'static>,
    /// For each byte of the expression, the character of the formula that it came from.
    columns: Vec<usize>,
}

impl Formula {
    pub fn new(text: &str) -> Result<Self, BadFormula> {
        let chars: Vec<char> = text.chars().take(MAX_FORMULA + 1).collect();
        if chars.len() > MAX_FORMULA {
            let problem = format!("must have at most {MAX_FORMULA} characters");
            return Err(BadFormula { problem, columns: None });
        }
        let (source, columns) = translate(&chars)?;
        match ENVIRONMENT.compile_expression_owned(source) {
            Ok(expression) => Ok(Self { expression, columns }),
            Err(error) => Err(located(&error, &columns)),
        }
    }

    pub fn points(&self, inputs: Inputs) -> Result<Points, BadFormula> {
        let variables = Value::from_pairs(VARIABLES.into_iter().zip(inputs));
        let number = match self.expression.eval(variables) {
            Ok(value) => f64::try_from(value).ok(),
            Err(error) if error.kind() == ErrorKind::InvalidOperation => None,
            Err(error) => return Err(located(&error, &self.columns)),
        };
        number.and_then(Points::new).ok_or_else(|| {
            let [entrants, place, ..] = inputs;
            let problem = format!(
                "gives no usable number for place {place} of {entrants}. It may divide by zero there, or give more than {}",
                Points::LIMIT
            );
            BadFormula { problem, columns: None }
        })
    }
}

/// A bracket that has not been closed yet.
struct Open {
    column: usize,
    /// The function whose arguments it holds.
    function: Option<&'static str>,
    commas: usize,
}

/// What stands for the brackets and commas of `if(condition, yes, no)`. Unlike a function, this
/// evaluates only the branch that is chosen, so the other may divide by zero.
const CONDITIONAL: [&str; 4] = ["(((", ") and [", "] or [", "])[0])"];

/// Checks a formula's characters, names and brackets, and writes it in MiniJinja's syntax.
fn translate(chars: &[char]) -> Result<(String, Vec<usize>), BadFormula> {
    let (mut source, mut columns) = (String::new(), Vec::new());
    let mut open: Vec<Open> = Vec::new();
    let mut function = None;
    let (mut needs_argument, mut follows_value) = (false, false);
    let mut start = 0;
    let is_same_token = |a: &char, b: &char| {
        let is_name = |c: &char| c.is_alphanumeric() || matches!(c, '_' | '.');
        is_name(a) && is_name(b) || "<>=!".contains(*a) && *b == '='
    };
    for token in chars.chunk_by(is_same_token) {
        let (at, token) = (start..start + token.len(), String::from_iter(token));
        start = at.end;
        let refuse = |problem: &str| Err(BadFormula::at(at.clone(), problem));
        let known = VARIABLES.iter().chain(&FUNCTIONS).chain(&KEYWORDS);
        let name = known.copied().find(|name| name.eq_ignore_ascii_case(&token));
        let written = match name.unwrap_or(&token) {
            space if space.trim().is_empty() => continue,
            "(" if open.len() == MAX_NESTING => {
                return refuse("the brackets are nested too deeply");
            }
            "(" if follows_value => return refuse(MISSING),
            "(" => {
                open.push(Open { column: at.start, function, commas: 0 });
                if function == Some("if") { CONDITIONAL[0] } else { "(" }
            }
            _ if function.is_some() => return refuse("a function's name must be followed by “(”"),
            ")" | "," if needs_argument => return refuse(MISSING),
            ")" => match open.pop() {
                None => return refuse("this bracket was never opened"),
                Some(Open { function: Some("if"), commas: 2, .. }) => CONDITIONAL[3],
                Some(Open { function: Some("if"), .. }) => return refuse(THREE_PARTS),
                Some(_) => ")",
            },
            "," => match open.last_mut() {
                Some(Open { function: Some("if"), commas: 2, .. }) => return refuse(THREE_PARTS),
                Some(Open { function: Some("if"), commas, .. }) => {
                    *commas += 1;
                    CONDITIONAL[*commas]
                }
                Some(Open { function: Some(_), .. }) => ",",
                _ => return refuse("commas only separate arguments, so write 1.5 with a point"),
            },
            "if" => "",
            "^" => "**",
            "=" => "==",
            "×" => "*",
            "÷" => "/",
            "−" | "–" => "-",
            sign @ ("+" | "-" | "*" | "/" | "%") => sign,
            sign @ ("<" | "<=" | ">" | ">=" | "==" | "!=") => sign,
            known if name.is_some() => known,
            // With a decimal point every number is a float, which can't overflow.
            number if number.chars().all(|c| c.is_ascii_digit() || c == '.') => {
                let Ok(number) = number.parse::<f64>() else {
                    return refuse("this is not a number");
                };
                &format!("{number:?}")
            }
            _ => {
                let names = VARIABLES.join(", ");
                return refuse(&format!("“{token}” is not known; the variables are {names}"));
            }
        };
        function = name.filter(|name| FUNCTIONS.contains(name));
        needs_argument = matches!(&*token, "(" | ",");
        follows_value = token.ends_with(|c: char| c.is_ascii_digit() || matches!(c, '.' | ')'))
            || name.is_some_and(|name| VARIABLES.contains(&name));
        source += written;
        // A space keeps the tokens apart, except for the two stars that also write a power.
        if !(written == "*" && chars.get(at.end) == Some(&'*')) {
            source.push(' ');
        }
        columns.resize(source.len(), at.start);
    }
    match open.pop() {
        Some(Open { column, .. }) => {
            Err(BadFormula::at(column..column + 1, "this bracket is never closed"))
        }
        None => Ok((source, columns)),
    }
}

fn located(error: &minijinja::Error, columns: &[usize]) -> BadFormula {
    let problem = match error.kind() {
        ErrorKind::MissingArgument => "the function needs more arguments",
        ErrorKind::TooManyArguments => "the function takes fewer arguments",
        _ => MISSING,
    };
    let byte = error.range().map_or(0, |range| range.start);
    let column = columns.get(byte).or(columns.last()).copied().unwrap_or(0);
    BadFormula::at(column..column + 1, problem)
}
