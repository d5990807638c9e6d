//! What a teacher sets a whole class, which goes into every student's sheet and spec.

use std::collections::BTreeMap;
use std::path::{Component, Path};

use super::notes::{self, Results};
use super::pictures::{self, Pictures};
use crate::base::error::{Error, Result, quoted};
use crate::data::inputs::{Inputs, Use};
use crate::math::train::Mode;
use crate::present::lang::{Lang, say};
use crate::spec::Spec;
use crate::studies::Plan;

/// The only experiment of a student's spec.
const EXPERIMENT: &str = "main";

pub struct Assignment {
    lang: Lang,
    teachers_words: Option<String>,
    pictures: Pictures,
    /// The pictures by their paths, which a student's spec needs beside it.
    pub files: BTreeMap<String, Vec<u8>>,
}

/// `new` opens a task with the variant's neuron and data, which are not those of any student.
fn without_variant(text: &str, lang: Lang) -> &str {
    let opening = say!(lang, "assignment-variant", variant = "\0", neuron = "", data = "");
    let is_ours = text.trim_start().starts_with(opening.split('\0').next().unwrap_or_default());
    text.trim_start().split_once('\n').filter(|_| is_ours).map_or(text, |(_, rest)| rest)
}

impl Assignment {
    pub fn of(teacher: &Spec, inputs: &Inputs) -> Result<Self> {
        let text = teacher.assignment.as_ref();
        text.map(|text| notes::check(text, &[EXPERIMENT.into()])).transpose()?;
        let addresses: Vec<_> = text.into_iter().flat_map(notes::local_pictures).collect();
        let mut files = BTreeMap::new();
        for mut name in addresses.clone() {
            name.value = pictures::file_name(&name.value).replace('\\', "/");
            let steps = Path::new(&name.value).components().filter(|step| *step != Component::CurDir);
            let plain = |step| if let Component::Normal(name) = step { name.to_str() } else { None };
            let Some(steps) = steps.map(plain).collect::<Option<Vec<_>>>() else {
                let message = format!("{} cannot be handed out with the students' specs", quoted(&name.value));
                let help = "copy it next to the spec, and show it by its name alone";
                return Err(name.place.problem(message).help(help).into());
            };
            files.insert(steps.join("/"), inputs.read(&name, Use::Picture)?);
        }
        let mut problems = Vec::new();
        let pictures = Pictures::read(addresses, inputs, true, &mut problems);
        if !problems.is_empty() {
            return Err(Error::Input(problems));
        }
        Ok(Self {
            lang: teacher.lang,
            teachers_words: text.map(|text| without_variant(&text.value, teacher.lang).into()),
            pictures,
            files,
        })
    }

    /// The teacher's words, and then what a log must hold to be marked.
    pub fn markdown(&self, plan: &Plan) -> String {
        let lang = self.lang;
        let cadence =
            say!(lang, if plan.method.mode == Mode::Online { "check-each-sample" } else { "check-each-cycle" });
        let opening = self.teachers_words.as_ref().map(|words| format!("{}\n\n", words.trim_end())).unwrap_or_default();
        opening + &say!(lang, "class-what-to-do", cadence = cadence)
    }

    /// A result that it asks for is a dash, since the student is to find it.
    pub(super) fn html(&self, plan: &Plan) -> String {
        let known = Results::before_training(EXPERIMENT, plan);
        notes::render(&self.markdown(plan), &known, &self.pictures, Some(EXPERIMENT), self.lang)
    }
}
