//! The templates: built in, and replaceable file by file.

use base64::prelude::{BASE64_STANDARD, Engine};
use tera::{Context, Kwargs, State, Tera, TeraResult, Value};

use crate::base::error::{Located, Problem, Result, quoted};
use crate::data::inputs::{Inputs, Use, decode};
use crate::present::chart::is_variable;
use crate::present::lang::{Argument, Lang};
use crate::present::page::Page;
use crate::present::page::highlight::push_escaped;
use crate::spec::Spec;

macro_rules! built_in {
    ($($name:literal),*) => {
        pub const NAMES: &[&str] = &[$($name),*];
        const TEXTS: &[&str] = &[$(include_str!(concat!("../../templates/", $name))),*];
    };
}
// Tera escapes only in templates whose names end in `.html`.
built_in!(
    "page.html",
    "title-page.html",
    "contents.html",
    "blocks.html",
    "figure.html",
    "table.html",
    "conclusion.html",
    "widget.html",
    "style.css",
    "script.js"
);

const MATH_FONT: &[u8] = include_bytes!("../../templates/fonts/math.woff2");

pub fn built_in(name: &str) -> Option<&'static str> {
    NAMES.iter().position(|known| *known == name).map(|at| TEXTS[at])
}

pub struct Templates {
    tera: Tera,
    style: String,
    script: String,
    /// The spec's `templates` key, to blame for a failure.
    folder: Option<Located<String>>,
}

fn blame(folder: Option<&Located<String>>, error: &tera::Error) -> Problem {
    let problem = Problem::new("a template cannot be used")
        .help(format!("correct it, or remove it to use the built-in one\n{error}"));
    folder.map_or(problem.clone(), |folder| folder.place.locate(problem))
}

/// Escaped text with its variables slanted, as they are in formulas and figures.
fn typeset(text: &str) -> String {
    let (characters, mut html): (Vec<_>, _) = (text.chars().collect(), String::new());
    for (at, &character) in characters.iter().enumerate() {
        let before = at.checked_sub(1).map(|before| characters[before]);
        let is_slanted = is_variable(before, character, characters.get(at + 1).copied())
            && before.is_none_or(|before| " ([/·−".contains(before));
        html.push_str(if is_slanted { "<i>" } else { "" });
        push_escaped(&mut html, character.encode_utf8(&mut [0; 4]));
        html.push_str(if is_slanted { "</i>" } else { "" });
    }
    html
}

fn register_words(tera: &mut Tera, lang: Lang) {
    tera.register_function("t", move |arguments: Kwargs, _: &State| -> TeraResult<String> {
        let (id, number) =
            (arguments.must_get::<&str>("id")?, arguments.get::<u64>("number")?.unwrap_or(0).to_string());
        lang.try_message(id, &[("number", &number as &dyn Argument)])
            .ok_or_else(|| tera::Error::message(format!("there is no message {id}")))
    });
    tera.register_filter("typeset", |text: &str, _: Kwargs, _: &State| Value::safe_string(&typeset(text)));
    tera.register_filter("number", move |value: f64, arguments: Kwargs, _: &State| -> TeraResult<String> {
        Ok(lang.number(value, arguments.get::<usize>("digits")?.unwrap_or(4).clamp(1, 17)))
    });
}

impl Templates {
    pub(super) fn load(spec: &Spec, inputs: &Inputs) -> Result<Self, Problem> {
        let mut texts: Vec<String> = TEXTS.iter().map(|&text| text.into()).collect();
        if let Some(folder) = &spec.templates {
            let mut replaced = 0;
            for (name, text) in NAMES.iter().zip(&mut texts) {
                let file = Located {
                    value: format!("{}/{name}", folder.value.trim_end_matches(['/', '\\'])),
                    place: folder.place.clone(),
                };
                inputs.note_tried(&inputs.resolve(&file.value));
                if inputs.resolve(&file.value).exists() {
                    let own = inputs.read(&file, Use::Template)?;
                    replaced += 1;
                    if inputs.may_run_templates() {
                        *text = decode(&own).into_owned();
                    }
                }
            }
            if replaced == 0 {
                return Err(folder.place.problem(format!("there is no template in {}", quoted(&folder.value))).help(
                    format!(
                        "`neuronlab templates FOLDER style.css` exports one to edit; their names are {}",
                        NAMES.join(", ")
                    ),
                ));
            }
        }
        Self::compile(texts, spec.lang, spec.templates.clone())
    }

    fn compile(mut texts: Vec<String>, lang: Lang, folder: Option<Located<String>>) -> Result<Self, Problem> {
        let mut tera = Tera::new();
        register_words(&mut tera, lang);
        let pages = NAMES.iter().zip(&texts).filter(|(name, _)| name.ends_with(".html"));
        tera.add_raw_templates(pages).map_err(|error| blame(folder.as_ref(), &error))?;
        let mut take = |wanted: &str| {
            NAMES.iter().position(|name| *name == wanted).map(|at| std::mem::take(&mut texts[at])).unwrap_or_default()
        };
        // A browser hashes a script after it has made its line ends alike.
        let script = take("script.js").replace("\r\n", "\n");
        Ok(Self { tera, style: take("style.css"), script, folder })
    }

    pub fn built_in(lang: Lang) -> Self {
        let texts = TEXTS.iter().map(|&text| text.into()).collect();
        Self::compile(texts, lang, None).expect("the built-in templates are tested to compile")
    }

    pub(super) fn render(&self, page: &Page) -> Result<String> {
        let rendered = Context::from_serialize(page).and_then(|mut context| {
            context.insert("style", &self.style);
            context.insert("script", &self.script);
            context.insert("script_hash", &BASE64_STANDARD.encode(hmac_sha256::Hash::hash(self.script.as_bytes())));
            context.insert("math_font", &BASE64_STANDARD.encode(MATH_FONT));
            self.tera.render("page.html", &context)
        });
        Ok(rendered.map_err(|error| blame(self.folder.as_ref(), &error))?)
    }
}
