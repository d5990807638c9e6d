//! The lab as a student would program it, with nothing of ours, and with mistakes that can be planted.

#![allow(clippy::disallowed_methods)]

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Neuron {
    Sigmoid,
    Tanh,
    Adaline,
    Perceptron,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rate {
    Constant,
    Decaying,
    Adaptive,
}

#[derive(Clone, Debug)]
pub struct Homework {
    pub neuron: Neuron,
    pub rate: Rate,
    pub is_online: bool,
    pub shuffles: bool,
    pub in_float: bool,
    pub b: f64,
    pub eta: f64,
    pub start: [f64; 3],
    pub cycles: usize,
    /// x₁, x₂ and the class, 0 or 1.
    pub samples: Vec<[f64; 3]>,
    /// Departures from the lab, which its spec states.
    pub only_mistakes: bool,
    pub repeats: bool,
    /// A cause's name, or nothing.
    pub mistake: &'static str,
}

impl Homework {
    pub fn spec(&self, gives_start: bool) -> String {
        let neuron = format!("{:?}", self.neuron).to_lowercase();
        let mut spec = format!("dataset = {:?}\nneuron = '{neuron}'\neta = {}\n", self.samples, self.eta);
        spec += &format!("stop = 'cycles'\nmax_cycles = {}\n", self.cycles);
        if matches!(self.neuron, Neuron::Sigmoid | Neuron::Tanh) {
            spec += &format!("b = {}\n", self.b);
        }
        spec += &if self.is_online {
            format!("mode = 'online'\nshuffle = {}\n", self.shuffles)
        } else {
            "mode = 'offline'\n".into()
        };
        spec += ["strategy = 'constant'\n", "schedule = '1 / (1 + 0.1 * t)'\n", "strategy = 'adaptive'\n"]
            [self.rate as usize];
        spec += if self.only_mistakes { "update = 'on-mistake'\n" } else { "" };
        spec += if self.repeats { "repeat = true\n" } else { "" };
        if gives_start {
            spec += &format!("w0 = {}\nw1 = {}\nw2 = {}\n", self.start[0], self.start[1], self.start[2]);
        }
        spec
    }

    fn stored(&self, value: f64) -> f64 {
        if self.in_float { f64::from(value as f32) } else { value }
    }

    /// y − d, and what the derivative makes of it.
    fn residual(&self, w: [f64; 3], [x1, x2, class]: [f64; 3]) -> (f64, f64) {
        let u = self.stored(self.stored(w[0] + self.stored(w[1] * x1)) + self.stored(w[2] * x2));
        let b = if self.mistake == "no-steepness" { 1.0 } else { self.b };
        let (logistic, tanh) = (self.stored(1.0 / (1.0 + (-self.b * u).exp())), self.stored((self.b * u).tanh()));
        let class = if self.mistake == "other-targets" { 1.0 - class } else { class };
        let of_output = 1.0 / (1.0 + (-self.b * logistic).exp());
        let (miss, slope) = match self.neuron {
            Neuron::Sigmoid if self.mistake == "derivative-of-output" => {
                (logistic - class, b * of_output * (1.0 - of_output))
            }
            Neuron::Sigmoid => (logistic - class, b * logistic * (1.0 - logistic)),
            Neuron::Tanh => (tanh - (2.0 * class - 1.0), b * (1.0 - tanh * tanh)),
            Neuron::Adaline => (u - (2.0 * class - 1.0), 1.0),
            Neuron::Perceptron => (f64::from(u8::from(u > 0.0)) - class, 1.0),
        };
        (miss, self.stored(miss * if self.mistake == "no-derivative" { 1.0 } else { slope }))
    }

    fn is_wrong(w: [f64; 3], [x1, x2, class]: [f64; 3]) -> bool {
        (w[0] + w[1] * x1 + w[2] * x2 >= 0.0) != (class == 1.0)
    }

    pub fn error(&self, w: [f64; 3]) -> f64 {
        self.samples.iter().fold(0.0, |sum, &sample| self.stored(sum + self.residual(w, sample).0.powi(2) / 2.0))
    }

    fn stepped(&self, old: [f64; 3], g: &mut [f64; 3], batch: &[[f64; 3]], eta: f64) -> [f64; 3] {
        let mut w = old;
        let learns_all = !self.only_mistakes || self.mistake == "always-updates";
        let last = if self.mistake == "last-sample-only" { batch.len() - 1 } else { 0 };
        let batch: Vec<_> = batch[last..].iter().copied().filter(|&x| learns_all || Self::is_wrong(old, x)).collect();
        for j in usize::from(self.mistake == "bias-not-learned")..3 {
            let at = if self.mistake == "in-place" { w } else { old };
            let kept = if self.mistake == "stale-sum" { g[j] } else { 0.0 };
            g[j] = batch.iter().fold(kept, |sum, &x| self.stored(sum + self.residual(at, x).1 * [1.0, x[0], x[1]][j]));
            let factor = match self.mistake {
                "wrong-sign" => -1.0,
                "mean-not-sum" => 1.0 / self.samples.len() as f64,
                "other-eta" => 0.37,
                _ => 1.0,
            };
            w[j] = self.stored(w[j] - eta * factor * g[j]);
            w[j] = if self.mistake == "rounding" { (w[j] * 100.0).round() / 100.0 } else { w[j] };
        }
        w
    }

    /// The start, and the weights after each update or each cycle.
    pub fn train(&self, by_update: bool) -> Vec<[f64; 3]> {
        let (mut w, mut g) = (self.start.map(|w| self.stored(w)), [0.0; 3]);
        w[1] += if self.mistake == "other-start" { 0.3 } else { 0.0 };
        let mut rows = vec![w];
        let mut samples = self.samples[..self.samples.len() - usize::from(self.mistake == "skips-samples")].to_vec();
        let (mut eta, mut successes) = (self.eta, 0);
        for t in 0..self.cycles {
            if self.rate == Rate::Decaying && self.mistake != "fixed-rate" {
                eta = self.eta / (1.0 + 0.1 * (t + usize::from(self.mistake == "early-schedule")) as f64);
            }
            for k in (1..samples.len()).filter(|_| self.shuffles || (self.is_online && self.mistake == "other-order")) {
                samples.swap(k, (7 * t + 31 * k * k + 3) % (k + 1));
            }
            if self.rate == Rate::Adaptive {
                while self.error(self.stepped(w, &mut g, &samples, eta)) >= self.error(w) {
                    (eta, successes) = (eta / 2.0, 0);
                    if eta < 1e-9 {
                        return rows;
                    }
                }
            }
            for batch in
                samples.chunks(if self.is_online != (self.mistake == "other-mode") { 1 } else { samples.len() })
            {
                let repeats = self.is_online && self.repeats != ["no-repeat", "repeats-sample"].contains(&self.mistake);
                for _ in 0..1000 {
                    let was_wrong = Self::is_wrong(w, batch[0]);
                    w = self.stepped(w, &mut g, batch, eta);
                    rows.extend(by_update.then_some(w));
                    if !(repeats && was_wrong) {
                        break;
                    }
                }
            }
            rows.extend((!by_update).then_some(w));
            successes += 1;
            if self.rate == Rate::Adaptive && successes > if self.mistake == "patience" { 1 } else { 2 } {
                (eta, successes) = (eta * 2.0, 0);
            }
        }
        rows
    }
}

pub const FORMATS: usize = 9;

/// `rows` as one of several programs would print them.
pub fn printed(rows: &[[f64; 3]], format: usize, decimals: usize, has_start: bool) -> String {
    let mut log = String::from("Lab 1, variant 7\nsamples: 12, rate 0.5\n");
    for (step, w) in rows.iter().enumerate().skip(usize::from(!has_start)) {
        let [w0, w1, w2] = w.map(|w| if format == 7 { format!("{w:.decimals$e}") } else { format!("{w:.decimals$}") });
        let other = 1.0 / (step as f64 + 1.7);
        log += &match format {
            0 => format!("{w0} {w1} {w2}\n"),
            1 => format!("epoch {step}: E={other:.5} w0={w0} w1={w1} w2={w2}\n"),
            2 => format!("Шаг {step}\nВеса: [{w1}; {w2}; {w0}]\nОшибка: {other:.4}\n\n").replace('.', ","),
            3 => format!("{step}\t{w1}\t{w2}\tpróg {:.decimals$}\t{other:.3}\n", -w[0]),
            4 => (0..3).map(|j| format!("w[{j}]: grad {other:.4}, new {}\n", [&w0, &w1, &w2][j])).collect(),
            5 => format!("--- {step} ---\r\nbias = {w0}\r\nweights = ({w1}, {w2})\r\n"),
            6 => format!("{step},{other:.6},{w0},{w1},{w2}\n"),
            7 => format!("\x1b[32mW = [ {w0} {w1} {w2} ]\x1b[0m {}\n", if step % 3 == 0 { "ok" } else { "miss" }),
            _ => format!("| {step:4} | {w0:>12} | {other:.2} | {w1:>12} | {other:.3} | {w2:>12} |\n"),
        };
    }
    log + "done, 0 mistakes\n"
}
