//! LaTeX as MathML, which browsers set without a script.

use std::sync::LazyLock;

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

use crate::base::error::{Problem, quoted};
use crate::base::limits;

static CONVERTER: LazyLock<LatexToMathML> =
    LazyLock::new(|| LatexToMathML::new(MathCoreConfig::default()).expect("there are no macros to be wrong"));

pub fn convert(latex: &str, on_own_line: bool) -> Result<String, Problem> {
    // The converter recurses into every group, and into every command that takes an argument.
    let depths = latex.chars().scan(0_usize, |depth, character| {
        *depth = (*depth + usize::from(character == '{')).saturating_sub(usize::from(character == '}'));
        Some(*depth)
    });
    if latex.chars().count() > limits::FORMULA_CHARACTERS
        || depths.max() > Some(limits::FORMULA_DEPTH)
        || latex.matches('\\').count() > limits::FORMULA_COMMANDS
    {
        let message = format!(
            "the formula {} is past the limit of {} characters, {} commands or {} levels of braces",
            quoted(latex),
            limits::FORMULA_CHARACTERS,
            limits::FORMULA_COMMANDS,
            limits::FORMULA_DEPTH
        );
        return Err(Problem::new(message).help("split it into several"));
    }
    match CONVERTER.convert_with_local_state(latex, if on_own_line { MathDisplay::Block } else { MathDisplay::Inline })
    {
        Ok(converted) => Ok(super::mathml::only_known(&converted.mathml)),
        Err(error) => Err(Problem::new(format!("in the formula {}: {error}", quoted(latex)))
            .help("correct the LaTeX, and keep such notes between ''' and '''; a plain dollar sign is written \\$")),
    }
}

/// One of the program's own formulas. A slip in one that a student has just added is shown, not hidden.
pub fn own(latex: &str) -> String {
    convert(latex, true)
        .unwrap_or_else(|problem| format!("<code>{}</code>", super::highlight::escape(problem.message())))
}

/// The formula with its decimal points as the language writes them.
pub fn with_decimal_mark(mathml: &str, mark: &str) -> String {
    let marked = |piece: &str| match piece.rsplit_once("<mn>") {
        Some((before, number)) => format!("{before}<mn>{}", number.replace('.', mark)),
        None => piece.into(),
    };
    mathml.split_inclusive("</mn>").map(marked).collect()
}
