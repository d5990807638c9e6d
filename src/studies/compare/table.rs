//! The `[compare]` table.

use crate::base::choice::Choice;
use crate::base::error::{Place, quoted};
use crate::base::limits;
use crate::math::parameter::Allowed;
use crate::math::train::Stop;
use crate::spec::{
    ExperimentKeys, Fields, Key, Knob, Node, NodeValue, Objective, Problems, Settings, StrategyChoice, StudyTable,
    axis_numbers, find, idle_problem, keys, why_idle,
};

pub struct Contender {
    pub name: String,
    /// With the common stop rule and budget. `eps` is still to be set, and `eta` unless it is fixed.
    pub settings: Settings,
    /// The keys that make it, the dataset and the common terms included, as `--set` takes them.
    pub assignments: Vec<String>,
    pub fixed_eta: Option<f64>,
    /// Whether the user asked for it, rather than for all that suit.
    pub is_named: bool,
}

/// The contenders on one dataset.
pub struct DatasetEntry {
    /// None for the experiment's own dataset.
    pub dataset: Option<String>,
    pub contenders: Vec<Contender>,
    /// Plain descent with the experiment's own settings, which sets the default target.
    pub pilot: Settings,
}

pub struct CompareTable {
    pub heats: Vec<DatasetEntry>,
    pub objective: Objective,
    /// None: a grid from the data.
    pub rates: Option<Vec<f64>>,
    pub repeats: u64,
    /// In evaluations.
    pub budget: u64,
    /// None: from the least E that can be found.
    pub target: Option<f64>,
    pub random_starts: bool,
    pub place: Place,
}

impl StudyTable for CompareTable {
    fn variants(&self) -> Vec<&Settings> {
        self.heats.iter().flat_map(|heat| &heat.contenders).map(|contender| &contender.settings).collect()
    }
}

/// A contender as it is written.
struct WrittenCase {
    name: Node,
    keys: Vec<Node>,
    is_named: bool,
}

pub const KEYS: &[Key] = keys! {
    /// Who is compared. `adam+cosine` adds a schedule.
    strategies = "all that suit, unless there are `cases`";
    /// More contenders, each with a `name` and any training keys, which then stay fixed.
    cases;
    /// File names or dataset tables, which may have a `name`.
    datasets = "the spec's";
    /// What is ranked.
    objective = "the experiment's";
    /// The range or list that tuning begins with. One number turns tuning off.
    eta = "25 rates over six decades, placed by the data";
    /// Seeds for tuning, and as many again for scoring; 1 if nothing is random.
    repeats = "50";
    /// The evaluations allowed to one run.
    budget = "`max_evaluations`, else `max_cycles`, else 1000";
    /// The E to get under, for each neuron.
    target = "`eps` under `stop = \"error\"` or `\"target\"`; else [from the data](sweeps-and-comparisons.md#the-default-target)";
    /// Draws the free weights even where the spec gives them.
    random_starts = "`false`";
};

pub fn read(table: &Node, keys: &ExperimentKeys, problems: &mut Problems) -> Option<Box<dyn StudyTable>> {
    let own = keys.settings(&[], &mut Problems::default());
    let mut fields = Fields::of(table, "of a comparison", KEYS, problems)?;
    let strategies = fields.node("strategies").map(Node::items).filter(|named| !named.is_empty());
    let cases = fields.node("cases").map_or(&[][..], Node::items);
    let datasets = fields.node("datasets").map(Node::items).filter(|named| !named.is_empty());
    let rates = fields.node("eta").and_then(|node| rates(node, fields.problems));
    let repeats = fields.read("repeats", |node| node.whole(1, limits::REPEATS)).unwrap_or(50);
    let own_budget =
        own.number(Knob::MaxEvaluations).or(own.number(Knob::MaxCycles)).map(|budget| (budget as u64).max(2));
    let budget = fields.read("budget", |node| node.whole(2, limits::CYCLES)).or(own_budget).unwrap_or(1000);
    let own_target = own
        .number(Knob::Eps)
        .filter(|_| matches!(own.stop.as_ref().map(|stop| stop.first), Some(Stop::Error | Stop::Target)));
    let target = fields.read("target", |node| node.number(Allowed::Positive)).or(own_target);
    let random_starts = fields.read("random_starts", Node::truth).unwrap_or(false);
    let objective = fields.read("objective", Node::choice).or(own.objective);
    let objective = objective.unwrap_or(if own.folds.is_some() { Objective::Control } else { Objective::Cost });
    fields.finish();

    let all: Vec<_> =
        StrategyChoice::names().into_iter().map(|name| table.with(NodeValue::Text(name.into()))).collect();
    let by_strategy = strategies.unwrap_or(if cases.is_empty() { &all } else { &[] }).iter().map(|name| WrittenCase {
        name: name.clone(),
        keys: vec![Node { key: "strategy".into(), key_place: name.place.clone(), ..name.clone() }],
        is_named: strategies.is_some(),
    });
    let cases: Vec<_> = by_strategy.chain(cases.iter().filter_map(|case| read_case(case, problems))).collect();
    for (count, most, what) in [
        (cases.len(), limits::CONTENDERS, "strategies and cases"),
        (datasets.map_or(0, <[_]>::len), limits::COMPARED_DATASETS, "datasets"),
    ] {
        if count > most {
            return problems.keep(Err(table
                .place
                .problem(format!("more than the limit of {most} {what} are compared"))
                .help("split them between experiments")));
        }
    }

    let key = |key: &str, value| Node { key: key.into(), ..table.with(value) };
    let stop = if objective == Objective::Cost { Stop::Target } else { Stop::Cycles };
    let common = [
        key("stop", NodeValue::Text(stop.name().into())),
        key("max_cycles", NodeValue::Number(budget as f64)),
        key("max_evaluations", NodeValue::Number(budget as f64)),
    ];
    let mut heats: Vec<DatasetEntry> = Vec::new();
    for dataset in datasets.map_or(vec![None], |all| all.iter().map(Some).collect()) {
        let (name, node) = dataset.map(|node| named_dataset(node, heats.len())).unzip();
        if let Some((node, name)) = dataset.zip(name.as_ref()).filter(|_| heats.iter().any(|heat| heat.dataset == name))
        {
            problems.add(
                node.place
                    .problem(format!("{} is compared on twice", quoted(name)))
                    .help("give each dataset's table a `name` of its own"),
            );
        }
        let common: Vec<_> = node.into_iter().chain(common.clone()).collect();
        let rules = Rules {
            table,
            keys,
            common: &common,
            unstated: [key("eta", NodeValue::Number(1.0)), key("objective", NodeValue::Text(objective.name().into()))],
        };
        let plain = [("strategy", "constant"), ("schedule", "auto"), ("warmup", "auto"), ("stop", "target")]
            .map(|(name, value)| key(name, NodeValue::Text(value.into())));
        heats.push(DatasetEntry {
            dataset: name,
            contenders: rules.contenders(&cases, problems),
            pilot: rules.settings(&plain, &mut Problems::default()),
        });
    }
    Some(Box::new(CompareTable {
        heats,
        objective,
        rates,
        repeats,
        budget,
        target,
        random_starts,
        place: table.place.clone(),
    }))
}

/// Its name, and its node as `dataset` takes it.
fn named_dataset(node: &Node, position: usize) -> (String, Node) {
    let mut dataset = Node { key: "dataset".into(), ..node.clone() };
    let name = match &mut dataset.value {
        NodeValue::Text(file) => Some(file.clone()),
        NodeValue::Table(nodes) => {
            let name = find(nodes, "name").or(find(nodes, "file")).map(Node::to_word);
            nodes.retain(|node| node.key != "name");
            name
        }
        _ => None,
    };
    (name.unwrap_or_else(|| format!("#{}", position + 1)), dataset)
}

struct Rules<'a> {
    table: &'a Node,
    keys: &'a ExperimentKeys,
    common: &'a [Node],
    /// What a contender needs in order to be checked, and a repeated run does not.
    unstated: [Node; 2],
}

impl Rules<'_> {
    fn settings(&self, own: &[Node], problems: &mut Problems) -> Settings {
        self.keys.settings(&[&self.unstated, self.common, own].concat(), problems)
    }

    fn contenders(&self, cases: &[WrittenCase], problems: &mut Problems) -> Vec<Contender> {
        let mut contenders: Vec<Contender> = Vec::new();
        for WrittenCase { name, keys, is_named } in cases {
            let settings = self.settings(keys, problems);
            match settings.method() {
                Err(_) if !is_named => {}
                Err(conflict) => problems.add(conflict),
                Ok(method) if method.rule.is_none() => {
                    let message = format!(
                        "the `{}` neuron has no error to lower, so strategies cannot be ranked on it",
                        method.neuron.name()
                    );
                    problems.add(self.table.place.problem(message).help("sweep `strategy` and `eta` instead"));
                }
                Ok(_) if contenders.iter().any(|other| other.name == name.to_word()) => {
                    problems.add(
                        name.place
                            .problem(format!("{} is compared twice", quoted(&name.to_word())))
                            .help("give each case a name of its own"),
                    );
                }
                Ok(method) => {
                    let given = keys.iter().filter(|node| !node.is_auto());
                    given
                        .filter_map(|node| Some(idle_problem(node, &why_idle(&node.key, &method)?)))
                        .for_each(|problem| problems.add(problem));
                    let stated = self.common.iter().chain(keys).filter(|node| node.key != "eta");
                    contenders.push(Contender {
                        name: name.to_word(),
                        assignments: stated.map(|node| format!("{}={}", node.key, node.to_word())).collect(),
                        fixed_eta: find(keys, "eta").and(settings.number(Knob::Eta)),
                        settings,
                        is_named: *is_named,
                    });
                }
            }
        }
        contenders
    }
}

fn rates(node: &Node, problems: &mut Problems) -> Option<Vec<f64>> {
    let mut rates = axis_numbers(node, Allowed::Positive, problems)?;
    rates.sort_by(f64::total_cmp);
    rates.dedup();
    let too_many = || {
        node.place
            .problem(format!("more than the limit of {} rates are to be tried", limits::TUNING_RATES))
            .help("use a coarser grid")
    };
    problems.keep(if rates.len() > limits::TUNING_RATES { Err(too_many()) } else { Ok(rates) })
}

fn read_case(case: &Node, problems: &mut Problems) -> Option<WrittenCase> {
    const TERMS: [&str; 7] = ["dataset", "control", "objective", "seed", "stop", "eps", "max_evaluations"];
    let nodes = problems.keep(case.table())?;
    let Some(name) = find(nodes, "name") else {
        let help = "for example { name = \"patient\", strategy = \"adaptive\", patience = 5 }";
        return problems.keep(Err(case.place.problem("a case needs a `name`").help(help)));
    };
    problems.keep(name.text())?;
    for node in nodes.iter().filter(|node| TERMS.contains(&node.key.as_str())) {
        let message =
            format!("a case cannot set {}: all contenders share it, to keep the comparison fair", quoted(&node.key));
        problems.add(
            node.key_place
                .problem(message)
                .help("use the comparison's `datasets`, `target` and `budget`, or set it for the whole experiment"),
        );
    }
    Some(WrittenCase {
        name: name.clone(),
        keys: nodes.iter().filter(|node| node.key != "name").cloned().collect(),
        is_named: true,
    })
}
