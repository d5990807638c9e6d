//! The report's languages. All its words are in `locales/`.

mod numbers;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::base::choice::{Choice, choices};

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

/// Four significant digits; use `Lang::given` for a value that the user gave.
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

/// How many there are of something, where that may be a fraction, as a median may. Its noun agrees with it.
pub(crate) struct Amount(pub f64);

impl Argument for Amount {
    fn to_value(&self, lang: Lang) -> FluentValue<'static> {
        // The plural rules take only numbers that are written out.
        if (0.0..1e12).contains(&self.0) { self.0.into() } else { self.0.to_value(lang) }
    }
}

/// How much of a whole a part is. Messages choose by it, so as not to say "8 of the 8" or "0 of".
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Portion {
    None,
    Some,
    All,
}

impl Portion {
    pub(crate) fn of<T: PartialEq + Default>(part: T, whole: T) -> Self {
        match part {
            _ if part == T::default() => Self::None,
            _ if part == whole => Self::All,
            _ => Self::Some,
        }
    }
}

impl Argument for Portion {
    fn to_value(&self, _: Lang) -> FluentValue<'static> {
        match self {
            Self::None => "none".into(),
            Self::Some => "some".into(),
            Self::All => "all".into(),
        }
    }
}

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

fn count_in(lang: Lang, value: &FluentValue) -> Option<String> {
    match value {
        FluentValue::Number(number) if number.value.fract() == 0.0 => Some(lang.count(number.value as u64)),
        FluentValue::Number(number) => Some(lang.exact(number.value)),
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

    /// Where the comma marks decimals, numbers in a list are set apart by semicolons.
    pub(crate) fn list(self, items: impl IntoIterator<Item = String>) -> String {
        let items: Vec<_> = items.into_iter().collect();
        items.join(self.separator(items.iter().any(|item| item.contains(char::is_numeric))))
    }

    fn separator(self, is_comma_unclear: bool) -> &'static str {
        if self != Self::English && is_comma_unclear { "; " } else { ", " }
    }

    /// `a, b and c`, as a sentence has it.
    pub(crate) fn and(self, items: impl IntoIterator<Item = String>) -> String {
        let items: Vec<_> = items.into_iter().collect();
        match items.split_last() {
            Some((last, others @ [_, ..])) => {
                let separator = self.separator(items.iter().any(|item| item.contains(',')));
                say!(self, "list-and", others = others.join(separator), last = last)
            }
            _ => items.concat(),
        }
    }

    /// The same, but after `most` items the list trails off.
    pub(crate) fn and_at_most(self, most: usize, items: impl IntoIterator<Item = String>) -> String {
        let items: Vec<_> = items.into_iter().take(most + 1).collect();
        match items.len() > most {
            true => self.list(items.into_iter().take(most).chain(["…".into()])),
            false => self.and(items),
        }
    }
}

/// A sentence as the continuation of another.
pub(crate) fn continued(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

/// Those of the parts that there are, as one text.
pub(crate) fn sentences(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
