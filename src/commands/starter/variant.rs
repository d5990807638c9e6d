//! The lab's variants, and a student's own seed.

use crate::base::choice::Choice;
use crate::base::digits::to_multiple;
use crate::base::error::{Problem, quoted, suggestion};
use crate::base::random::{Random, Stream};
use crate::data::{Cluster, ClusterShape};
use crate::math::neuron::NeuronKind;

pub fn parse_variant(text: &str) -> Result<(NeuronKind, u64), Problem> {
    let (neuron, data) = text.trim().rsplit_once(['-', '–']).unwrap_or(("", text));
    let (Ok(data), false) = (data.parse(), neuron.is_empty()) else {
        return Err(Problem::new(format!("{} is not a variant", quoted(text)))
            .help("write the neuron and the data with a hyphen between: 2-7, or instar-7"));
    };
    match neuron {
        "1" => Ok((NeuronKind::Perceptron, data)),
        "2" => Ok((NeuronKind::Sigmoid, data)),
        number if number.parse::<u32>().is_ok() => Err(Problem::new(format!(
            "which neuron has the number {number} is not known: only 1, the perceptron, and 2, the sigmoid, are"
        ))
        .help(format!("give its name, as in instar-{data}; {}", suggestion("", &NeuronKind::names())))),
        name => NeuronKind::named(&name.to_lowercase()).map(|neuron| (neuron, data)).ok_or_else(|| {
            Problem::new(format!("there is no neuron {}", quoted(name))).help(suggestion(name, &NeuronKind::names()))
        }),
    }
}

/// `5,200`, or one number for both inputs.
pub fn parse_scale(text: &str) -> Result<[f64; 2], Problem> {
    let parts = text.trim_matches(['[', ']']).split([',', ';', ' ', 'x', '×']).filter(|part| !part.is_empty());
    let factor = |part: &str| part.parse().ok().filter(|factor: &f64| (1e-30..1e30).contains(&factor.abs()));
    match parts.map(factor).collect::<Vec<_>>()[..] {
        [Some(both)] => Ok([both; 2]),
        [Some(first), Some(second)] => Ok([first, second]),
        _ => Err(Problem::new(format!("{} is not a scale", quoted(text)))
            .help("write x1m and x2m, neither of them 0, with points for decimals: 5,200 or 0.5,2")),
    }
}

/// Six digits that depend on the words of `name`, and not on their case or spacing.
pub fn seed_of(name: &str) -> u64 {
    let hash = blake3::hash(name.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ").as_bytes());
    hash.as_bytes()[..7].iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte)) % 1_000_000
}

/// For a variant whose picture is not known: two ellipses like the known ones, with a gap between them.
pub fn stand_in(variant: u64) -> Vec<Cluster> {
    let mut random = Random::new(variant, Stream::Data);
    let across = random.between(-50.0, 50.0_f64).to_radians();
    let middle = [random.between(0.0, 0.25), random.between(0.3, 0.55)];
    let ellipse = |(class, side, count): (&str, f64, usize)| {
        let axes = [random.between(0.3, 0.47), random.between(0.17, 0.25)].map(|axis| to_multiple(axis, -2));
        let angle = random.below(180) as f64;
        let (sin, cos) = libm::sincos(angle.to_radians() - across);
        // The ellipse's half-width along the line of the centres.
        let offset = side * (libm::hypot(axes[0] * cos, axes[1] * sin) + 0.07);
        let center = [middle[0] + offset * libm::cos(across), middle[1] + offset * libm::sin(across)];
        let shape = ClusterShape::Ellipse { axes, hole: 0.0, outline: true };
        Cluster { shape, center: center.map(|x| to_multiple(x, -2)), angle, count, class: class.into() }
    };
    [("0", -1.0, 11), ("1", 1.0, 15)].map(ellipse).into()
}
