//! The commands and their flags.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use neuronlab::{Choice, Flags, Lang};

#[derive(Parser)]
#[command(
    version,
    about,
    after_help = "Examples:
  neuronlab new my-lab --variant 2-7 --lang ru     a spec for your variant
  neuronlab run my-lab/lab.toml --open             its report
  neuronlab studio my-lab/lab.toml                 the same, live in a browser
  neuronlab sweep my-lab/lab.toml eta=0.01..10:31:log
  neuronlab compare my-lab/lab.toml
  neuronlab predict reports/lab/main/model.toml 0.5 0.4

Exit status: 0 when the report is written, whatever became of the trainings;
2 for a mistake in the command line, a spec or a data file; 1 for anything else."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// How many threads to use; results do not depend on it [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024), display_order = 50)]
    pub threads: Option<u16>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Train, and write the report
    #[command(after_help = "Examples:
  neuronlab run experiments/lab.toml --lang ru --open
  neuronlab run experiments/lab.toml --only from-ten --set eta=0.4
  neuronlab run my-lab/lab.toml --set \"dataset.scale=[5,5]\" --watch")]
    Run(RunArguments),
    /// Train for every combination of some settings
    #[command(after_help = "Examples:
  neuronlab sweep spec.toml eta=0.1,0.2,0.5                  a list
  neuronlab sweep spec.toml w1=0..10:101 eta=0.1..1:step=0.1  101 values, and steps of 0.1
  neuronlab sweep spec.toml eta=0.001..1:31:log seed=0..49   a logarithmic range, 50 seeds")]
    Sweep {
        #[command(flatten)]
        run: RunArguments,
        /// The axes; they are added to the spec's own
        #[arg(value_name = "KEY=VALUES")]
        axes: Vec<String>,
    },
    /// Rank learning-rate strategies on equal terms
    #[command(after_help = "Examples:
  neuronlab compare spec.toml
  neuronlab compare spec.toml constant adaptive adam --set compare.repeats=200")]
    Compare {
        #[command(flatten)]
        run: RunArguments,
        /// None named: all that suit the spec
        #[arg(value_name = "STRATEGY")]
        strategies: Vec<String>,
    },
    /// Move a slider, see the training, keep the spec
    #[command(after_help = "Examples:
  neuronlab studio                     start on an example, to be saved in this folder
  neuronlab studio my-lab/lab.toml")]
    Studio {
        /// A TOML spec [default: an example]
        spec: Option<PathBuf>,
        /// The port on 127.0.0.1; 0 is any free one
        #[arg(long, value_name = "N", default_value_t = 0)]
        port: u16,
        /// Only print the page's address
        #[arg(long)]
        no_open: bool,
        /// The language of the example
        #[arg(long, default_value = "en", value_parser = language(), conflicts_with = "spec")]
        lang: Lang,
    },
    /// Ask a trained neuron
    #[command(after_help = "With no values and no file, it reads a pipe or asks at a prompt.

Examples:
  neuronlab predict model.toml 0.5 -1.25
  neuronlab predict model.toml 11111 10001 10001 11111 10001 10001 10001
  neuronlab predict model.toml --file points.csv > answers.csv")]
    Predict {
        /// A model.toml from a report
        model: PathBuf,
        /// The inputs of one sample, in the data file's units
        #[arg(value_name = "X", allow_hyphen_values = true)]
        values: Vec<String>,
        /// A table or a file of glyphs
        #[arg(long, conflicts_with = "values")]
        file: Option<PathBuf>,
    },
    /// Write a short spec to start from
    #[command(after_help = "Examples:
  neuronlab new my-lab --variant 2-7 --lang ru
  neuronlab new my-lab --variant instar-5 --scale 5,200 --student \"Your Name\"
  neuronlab new my-lab --data points.csv")]
    New {
        /// The folder to write lab.toml in
        dir: PathBuf,
        /// The neuron and the data: 1 is the perceptron and 2 the sigmoid; others go by name
        #[arg(long, value_name = "NEURON-DATA", default_value = "2-7")]
        variant: String,
        /// Your own table
        #[arg(long, value_name = "FILE", conflicts_with = "variant")]
        data: Option<PathBuf>,
        /// x1m and x2m, which the teacher gives [default: 1,1]
        #[arg(long, value_name = "X1M,X2M", conflicts_with = "data", allow_hyphen_values = true)]
        scale: Option<String>,
        /// Your name, for the title page and for a seed of your own
        #[arg(long, value_name = "NAME")]
        student: Option<String>,
        /// The seed of the data and the start [default: from the name, or 0]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..1 << 52))]
        seed: Option<u64>,
        /// The language of the report and of the spec's comments
        #[arg(long, default_value = "en", value_parser = language())]
        lang: Lang,
    },
    /// Find the first wrong step in what your own program printed, and its cause
    #[command(after_help = "Examples:
  neuronlab check my-lab/lab.toml log.txt
  ./neuron | neuronlab check my-lab/lab.toml -o checked
  neuronlab check my-lab/lab.toml log.txt --pattern \"W = [ {w0} {w1} {w2} ]\"

Exit status: 0 if every step follows the spec, 1 if one does not, 2 if the log cannot be understood.")]
    Check(Check),
    /// Give each student a task of their own, and the teacher a key to each
    #[command(after_help = "Example:\n  neuronlab class my-lab/lab.toml roster.csv -o autumn")]
    Class {
        /// A TOML spec with one training
        spec: PathBuf,
        /// A CSV table with a column `name`, and perhaps `id`, `group`, `variant` and `scale`
        roster: PathBuf,
        /// The folder for students/, keys/ and keys.csv
        #[arg(short, long, value_name = "DIR")]
        output: PathBuf,
        #[command(flatten)]
        changes: Changes,
    },
    /// Check a whole class's logs, into marks.csv and marks.html
    #[command(after_help = "Example:\n  neuronlab mark autumn handed-in")]
    Mark {
        /// The folder that `class` wrote
        dir: PathBuf,
        /// A folder with ID.txt, or a folder ID, for each student
        logs: PathBuf,
    },
    /// Make a report again from its own spec, and say what differs
    #[command(after_help = "Examples:
  neuronlab verify reports/lab
  neuronlab verify handed-in --data points.csv --strict")]
    Verify(Verify),
    /// Export the report's templates, to edit them
    #[command(
        after_help = "Example:\n  neuronlab templates my-lab/look style.css     then add templates = \"look\" to the spec"
    )]
    Templates {
        /// The folder to write them in
        dir: PathBuf,
        /// None named: all
        #[arg(value_name = "NAME")]
        names: Vec<String>,
    },
    /// Print every key of a spec, with its default and its meaning
    Keys,
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(neuronlab completions bash)")]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Changes {
    /// A setting that wins over the spec, in every experiment; `auto` restores the default
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// Take this experiment alone
    #[arg(long, value_name = "NAME")]
    only: Option<String>,
    /// The language [default: the spec's]
    #[arg(long, value_parser = language())]
    lang: Option<Lang>,
}

impl From<Changes> for Flags {
    fn from(Changes { set, only, lang }: Changes) -> Self {
        Self { set, only, lang: lang.map(|lang| lang.name().into()), ..Self::default() }
    }
}

#[derive(Args)]
pub struct RunArguments {
    /// A TOML spec
    pub spec: PathBuf,
    /// The report's folder [default: reports/<the spec's name>]
    #[arg(short, long, value_name = "DIR", overrides_with = "output")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub changes: Changes,
    /// Put the pictures inside index.html, to send it by e-mail
    #[arg(long)]
    pub single_file: bool,
    /// Write an SVG beside each PNG
    #[arg(long)]
    pub svg: bool,
    /// Open the report in a browser
    #[arg(long)]
    pub open: bool,
    /// Run again whenever the spec, its data or its templates change
    #[arg(long)]
    pub watch: bool,
    /// Let the spec list sources, show pictures or use templates from outside its folder
    #[arg(long)]
    pub allow_outside: bool,
}

#[derive(Args)]
pub struct Check {
    /// A TOML spec
    pub spec: PathBuf,
    /// What the program printed [default: the standard input]
    pub log: Option<PathBuf>,
    /// Where the weights stand; {} is any other number, {-w0} a threshold, {cycle} a count of cycles
    #[arg(long, allow_hyphen_values = true)]
    pub pattern: Option<String>,
    /// Print the verdict as one JSON object
    #[arg(long)]
    pub json: bool,
    /// Write a page with the program's path drawn over the right one
    #[arg(short, long, value_name = "DIR")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub changes: Changes,
}

#[derive(Args)]
pub struct Verify {
    /// The report's folder
    #[arg(value_name = "REPORT_DIR")]
    pub dir: PathBuf,
    /// A data file that the report must have been made from; needed if it has no copy
    #[arg(long, value_name = "FILE")]
    pub data: Vec<PathBuf>,
    /// Fail if anything could not be checked
    #[arg(long)]
    pub strict: bool,
    /// Run the report's own templates, to check its page; only if you trust them
    #[arg(long)]
    pub run_templates: bool,
}

fn language() -> impl TypedValueParser<Value = Lang> {
    PossibleValuesParser::new(Lang::names()).map(|name| Lang::named(&name).unwrap_or(Lang::English))
}
