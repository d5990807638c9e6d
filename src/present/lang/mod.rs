//! The report's languages. All its words are in `locales/`.

#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::base::choice::{Choice, choices};
use crate::base::digits::{decade, shortest, significant, superscript};

choices! {
    /// The language of a report.
    pub enum Lang {
        /// English.
        English = "en",
        /// Russian.
        Russian = "ru",
        /// Polish.
        Polish = "pl",
    }
}

/// A message in the given language: `say!(lang, "budget-cycles", count = 14)`.
macro_rules! say {
    ($lang:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $lang.message($id, &[$((stringify!($name), &$value as &dyn $crate::present::lang::Argument)),*])
    };
}
pub(crate) use say;

/// Something that a message can mention.
pub(crate) trait Argument {
    fn to_value(&self, lang: Lang) -> FluentValue<'static>;
}

/// Four significant digits; use `Lang::exact` for a value that the user gave.
impl Argument for f64 {
    fn to_value(&self, lang: Lang) -> FluentValue<'static> {
        lang.number(*self, 4).into()
    }
}

macro_rules! counts {
    ($($type:ty),*) => {$(
        impl Argument for $type {
            fn to_value(&self, _: Lang) -> FluentValue<'static> {
                (*self).into()
            }
        }
    )*};
}
counts!(usize, u64);

impl Argument for String {
    fn to_value(&self, _: Lang) -> FluentValue<'static> {
        self.clone().into()
    }
}

impl Argument for &str {
    fn to_value(&self, _: Lang) -> FluentValue<'static> {
        (*self).to_owned().into()
    }
}

impl<T: Argument> Argument for &T {
    fn to_value(&self, lang: Lang) -> FluentValue<'static> {
        (*self).to_value(lang)
    }
}

fn grouped(count: u64, separator: char) -> String {
    let digits = count.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if digits.len() > 4 && index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(separator);
        }
        text.push(digit);
    }
    text
}

fn count_in(lang: Lang, value: &FluentValue) -> Option<String> {
    match value {
        FluentValue::Number(number) => Some(lang.count(number.value as u64)),
        _ => None,
    }
}

/// All files of one language's folder, joined.
macro_rules! messages {
    ($lang:literal) => {
        messages!($lang:
            "check"
            "class"
            "compare"
            "data"
            "departures"
            "figures"
            "neurons"
            "page"
            "panel"
            "single"
            "starter"
            "studio"
            "sweep"
            "tables"
            "training"
        )
    };
    ($lang:literal: $($topic:literal)*) => {
        concat!($(include_str!(concat!("../../../locales/", $lang, "/", $topic, ".ftl"))),*)
    };
}

impl Lang {
    /// The top-level domain of the country whose legacy encodings a reader of this language is likely to meet.
    pub(crate) fn region(self) -> Option<&'static str> {
        (self != Self::English).then(|| self.name())
    }

    pub(crate) fn source(self) -> &'static str {
        match self {
            Self::English => messages!("en"),
            Self::Russian => messages!("ru"),
            Self::Polish => messages!("pl"),
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Lang::ALL.len()] =
            [const { OnceLock::new() }; Lang::ALL.len()];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.name().parse().into_iter().collect());
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(match self {
                Self::English => |value, _| count_in(Self::English, value),
                Self::Russian | Self::Polish => |value, _| count_in(Self::Russian, value),
            }));
            let resource =
                FluentResource::try_new(self.source().into()).expect("the built-in messages are tested to parse");
            bundle.add_resource(resource).expect("the built-in messages are tested to be distinct");
            bundle
        })
    }

    /// None for a message that does not exist, such as the description of a neuron just added.
    pub(crate) fn try_message(self, id: &str, arguments: &[(&str, &dyn Argument)]) -> Option<String> {
        let pattern = self.bundle().get_message(id)?.value()?;
        let arguments: FluentArgs = arguments.iter().map(|(name, argument)| (*name, argument.to_value(self))).collect();
        let mut errors = Vec::new();
        let text = self.bundle().format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(text.into_owned())
    }

    pub(crate) fn message(self, id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
        let text = self.try_message(id, arguments);
        debug_assert!(text.is_some(), "no message {id}");
        text.unwrap_or_else(|| id.to_owned())
    }

    /// Every message whose id has this beginning, by the rest of its id. They must have no variables.
    pub(crate) fn messages_from(self, prefix: &'static str) -> impl Iterator<Item = (&'static str, String)> {
        let ids = self.source().lines().filter_map(|line| line.split_once(" = ")).map(|(id, _)| id);
        ids.filter_map(move |id| Some((id.strip_prefix(prefix)?, self.message(id, &[]))))
    }

    pub(crate) fn decimal_mark(self) -> &'static str {
        if self == Self::English { "." } else { "," }
    }

    pub(crate) fn count(self, count: u64) -> String {
        grouped(count, if self == Self::English { ',' } else { '\u{a0}' })
    }

    /// Rounded to `digits` significant digits, but never inside the whole part.
    pub(crate) fn number(self, value: f64, digits: usize) -> String {
        let whole_digits = if value.abs() < 1e7 { (decade(value) + 1).max(0) as usize } else { 0 };
        self.exact(significant(value, digits.max(whole_digits)))
    }

    /// With every digit.
    pub(crate) fn exact(self, value: f64) -> String {
        let size = value.abs();
        let digits = match format!("{size:e}").split_once('e') {
            _ if value.is_nan() => "NaN".into(),
            _ if value.is_infinite() => "∞".into(),
            Some((mantissa, exponent)) if size != 0.0 && !(1e-4..1e7).contains(&size) => {
                let power = format!("10{}", superscript(exponent.parse().unwrap_or(0)));
                if mantissa == "1" { power } else { format!("{mantissa}·{power}") }
            }
            _ => shortest(size),
        };
        self.signed(value < 0.0, &digits)
    }

    /// With exactly `decimals` digits after the mark.
    pub(crate) fn fixed(self, value: f64, decimals: usize) -> String {
        let digits = format!("{:.decimals$}", value.abs());
        self.signed(value < 0.0 && digits.contains(|digit| ('1'..='9').contains(&digit)), &digits)
    }

    fn signed(self, negative: bool, digits: &str) -> String {
        format!("{}{}", if negative { "−" } else { "" }, digits.replace('.', self.decimal_mark()))
    }

    /// Never rounds a share up to all or down to none.
    pub(crate) fn percent(self, share: f64) -> String {
        let whole = match (share * 100.0).round() {
            100.0 if share < 1.0 => ">99".into(),
            0.0 if share > 0.0 => "<1".into(),
            whole => whole.to_string(),
        };
        format!("{whole}{}%", if self == Self::Russian { "\u{a0}" } else { "" })
    }

    /// Where the comma marks decimals, numbers in a list are set apart by semicolons.
    pub(crate) fn list(self, items: impl IntoIterator<Item = String>) -> String {
        items.into_iter().collect::<Vec<_>>().join(if self == Self::English { ", " } else { "; " })
    }
}

/// Those of the parts that there are, as one text.
pub(crate) fn sentences(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
