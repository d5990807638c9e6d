use crate::base::property::{fuzz, refused};
use crate::data::Expression;

#[test]
fn expressions_have_the_precedence_of_a_textbook() {
    let cases = [
        ("-x1^2", -9.0),
        ("2^3^2", 512.0),
        ("2^-1", 0.5),
        ("(-x1)^2", 9.0),
        ("1 - 2 - 3", -4.0),
        ("12 / x2 / 3", 2.0),
        ("1 + 2 * x1 ** 2", 19.0),
        ("−x² · x2", -18.0),
        ("sqrt(abs(-4e0)) + cos(pi)", 1.0),
        ("2 * -x1", -6.0),
    ];
    for (text, value) in cases {
        assert_eq!(Expression::parse(text).unwrap().evaluate(&[3.0, 2.0]), value, "{text}");
    }
    for (text, remedy) in [
        ("2x1", "2*x1"),
        ("sinn(x1)", "`sin`"),
        ("(1", "close every"),
        ("0,5*x1", "with a point"),
        (&"(".repeat(1000), "simplify"),
    ] {
        assert!(Expression::parse(text).unwrap_err().to_string().contains(remedy), "{text}");
    }
}

#[test]
fn fuzz_expressions() {
    fuzz(&["-x1^2 + sin(2 * pi * x2) / 1e-3", "exp(-(x - .5)**2) * abs(ln(x₁))", "((1))"], 5000, |text| {
        match Expression::parse(text) {
            Ok(expression) => {
                _ = expression.evaluate(&[0.5, 2.0][..expression.inputs()]);
                true
            }
            Err(problem) => refused(&problem),
        }
    });
}
