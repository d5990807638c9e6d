//! Formulas such as `sin(x1) - x2^2`, with the precedence of a textbook: `-x1^2` is negative,
//! and `2^3^2` is 2⁹.

use std::f64::consts::{E, PI};

use crate::base::error::{Problem, quoted, suggestion};
use crate::base::limits;

type Named = (&'static str, fn(f64) -> f64);
const FUNCTIONS: [Named; 18] = [
    ("sin", libm::sin),
    ("cos", libm::cos),
    ("tan", libm::tan),
    ("tg", libm::tan),
    ("asin", libm::asin),
    ("acos", libm::acos),
    ("atan", libm::atan),
    ("sinh", libm::sinh),
    ("cosh", libm::cosh),
    ("tanh", libm::tanh),
    ("exp", libm::exp),
    ("ln", libm::log),
    ("log", libm::log),
    ("log10", libm::log10),
    ("sqrt", libm::sqrt),
    ("abs", libm::fabs),
    ("floor", libm::floor),
    ("ceil", libm::ceil),
];

#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    Number(f64),
    Input(usize),
    Negative(Box<Self>),
    /// A position in `FUNCTIONS`.
    Call(usize, Box<Self>),
    Binary(Operator, Box<Self>, Box<Self>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Least,
    Greatest,
}

impl Expression {
    pub fn parse(text: &str) -> Result<Self, Problem> {
        Self::parse_in(text, &[&["x1", "x", "x_1", "x₁"], &["x2", "x_2", "x₂"]])
    }

    /// `variables` has the spellings of each, the usual one first.
    pub fn parse_in(text: &str, variables: &[&[&str]]) -> Result<Self, Problem> {
        if text.chars().count() > limits::EXPRESSION_CHARACTERS {
            return Err(Problem::new(format!(
                "the function is longer than the limit of {} characters",
                limits::EXPRESSION_CHARACTERS
            ))
            .help("compute the samples elsewhere and give them as a file"));
        }
        let text =
            text.replace('−', "-").replace(['·', '×'], "*").replace("**", "^").replace('²', "^2").replace('³', "^3");
        let mut parser = Parser { rest: &text, depth: 0, variables };
        let expression = parser.sum()?;
        match parser.rest.trim_start().chars().next() {
            None => Ok(expression),
            Some(')') => Err(parser.mistake("a `)` closes nothing", "remove it, or add its `(`")),
            Some(',') => Err(parser.mistake("a comma has no meaning here", "write decimals with a point, as in 0.5")),
            Some(_) => Err(parser.mistake("an operator is missing", "write every product with `*`, as in 2*x1")),
        }
    }

    /// The number of the last input that is used.
    pub fn inputs(&self) -> usize {
        match self {
            Self::Number(_) => 0,
            Self::Input(j) => j + 1,
            Self::Negative(inner) | Self::Call(_, inner) => inner.inputs(),
            Self::Binary(_, left, right) => left.inputs().max(right.inputs()),
        }
    }

    pub fn evaluate(&self, x: &[f64]) -> f64 {
        match self {
            Self::Number(value) => *value,
            Self::Input(j) => x[*j],
            Self::Negative(inner) => -inner.evaluate(x),
            Self::Call(function, inner) => FUNCTIONS[*function].1(inner.evaluate(x)),
            Self::Binary(operator, left, right) => {
                let (left, right) = (left.evaluate(x), right.evaluate(x));
                match operator {
                    Operator::Add => left + right,
                    Operator::Subtract => left - right,
                    Operator::Multiply => left * right,
                    Operator::Divide => left / right,
                    Operator::Power => libm::pow(left, right),
                    Operator::Least => left.min(right),
                    Operator::Greatest => left.max(right),
                }
            }
        }
    }
}

struct Parser<'a> {
    rest: &'a str,
    depth: usize,
    variables: &'a [&'a [&'a str]],
}

type Parsed = Result<Expression, Problem>;

impl Parser<'_> {
    fn mistake(&self, what: &str, remedy: &str) -> Problem {
        let rest = self.rest.trim();
        let place = if rest.is_empty() { "at its end".into() } else { format!("at {}", quoted(rest)) };
        Problem::new(format!("in the function, {place}: {what}")).help(remedy)
    }

    fn take(&mut self, symbol: char) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(symbol).map(|rest| self.rest = rest).is_some()
    }

    fn chain(&mut self, operators: [(char, Operator); 2], operand: fn(&mut Self) -> Parsed) -> Parsed {
        let mut left = operand(self)?;
        while let Some((_, operator)) = operators.into_iter().find(|&(symbol, _)| self.take(symbol)) {
            left = Expression::Binary(operator, left.into(), operand(self)?.into());
        }
        Ok(left)
    }

    fn sum(&mut self) -> Parsed {
        self.chain([('+', Operator::Add), ('-', Operator::Subtract)], Self::product)
    }

    fn product(&mut self) -> Parsed {
        self.chain([('*', Operator::Multiply), ('/', Operator::Divide)], Self::signed)
    }

    fn signed(&mut self) -> Parsed {
        self.depth += 1;
        if self.depth > limits::EXPRESSION_DEPTH {
            return Err(self.mistake(
                &format!("it is nested deeper than the limit of {}", limits::EXPRESSION_DEPTH),
                "simplify it",
            ));
        }
        let expression = if self.take('-') {
            Expression::Negative(self.signed()?.into())
        } else if self.take('+') {
            self.signed()?
        } else {
            let base = self.atom()?;
            if self.take('^') { Expression::Binary(Operator::Power, base.into(), self.signed()?.into()) } else { base }
        };
        self.depth -= 1;
        Ok(expression)
    }

    fn bracketed(&mut self) -> Parsed {
        let inner = self.sum()?;
        if self.take(')') {
            Ok(inner)
        } else {
            Err(self.mistake(
                "a `)` or an operator is missing",
                "close every `(`, write products with `*`, and decimals with a point",
            ))
        }
    }

    fn pair(&mut self, operator: Operator) -> Parsed {
        match (self.take('(').then(|| self.sum()).transpose()?, self.take(',')) {
            (Some(first), true) => Ok(Expression::Binary(operator, first.into(), self.bracketed()?.into())),
            _ => Err(self.mistake("two values are needed", "write them in brackets, as in min(1, 2)")),
        }
    }

    fn atom(&mut self) -> Parsed {
        if self.take('(') {
            return self.bracketed();
        }
        if self.rest.starts_with(|c: char| c.is_ascii_digit() || c == '.')
            && let Ok((value, length)) = fast_float2::parse_partial(self.rest)
        {
            self.rest = &self.rest[length..];
            return Ok(Expression::Number(value));
        }
        let length = self.rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(self.rest.len());
        let name = self.rest[..length].to_lowercase();
        let usual: Vec<_> = self.variables.iter().map(|spellings| spellings[0]).collect();
        let spelled = |name: &str| self.variables.iter().position(|spellings| spellings.contains(&name));
        let variable = spelled(&self.rest[..length]).or(spelled(&name));
        let known = match name.as_str() {
            "" => {
                return Err(self.mistake(
                    "a value is missing",
                    &format!("write a number, {} or a function here", usual.join(", ")),
                ));
            }
            "min" | "max" => {
                self.rest = &self.rest[length..];
                return self.pair(if name == "min" { Operator::Least } else { Operator::Greatest });
            }
            "pi" | "π" => Some(Expression::Number(PI)),
            "e" => Some(Expression::Number(E)),
            _ => variable.map(Expression::Input),
        };
        let function = FUNCTIONS.iter().position(|(known, _)| *known == name);
        if known.is_none() && function.is_none() {
            let names: Vec<_> =
                usual.iter().copied().chain(["pi", "e", "min", "max"]).chain(FUNCTIONS.map(|(name, _)| name)).collect();
            return Err(self.mistake("this name is unknown", &suggestion(&name, &names)));
        }
        self.rest = &self.rest[length..];
        match (known, function) {
            (Some(value), _) => Ok(value),
            (None, Some(function)) if self.take('(') => Ok(Expression::Call(function, self.bracketed()?.into())),
            _ => Err(self.mistake("a `(` is missing", &format!("write {name}({})", usual[0]))),
        }
    }
}
