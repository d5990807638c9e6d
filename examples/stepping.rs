//! Prints a perceptron's training sample by sample: `cargo run --example stepping`.

use neuronlab::{Detail, Event, Setup};

const SPEC: &str = "
neuron = 'perceptron'
eta = 1
dataset = [[0, 0, 0], [0, 1, 0], [1, 0, 0], [1, 1, 1]]
";

fn main() -> neuronlab::Result<()> {
    let setup = Setup::parse(SPEC)?;
    let mut steps = setup.train_from(&[0.0, 0.0, 0.0], Detail::Samples)?;
    for record in steps.by_ref() {
        if let Event::Sample { cycle, row, y, d, .. } = record.event {
            println!("cycle {cycle}, sample {}: y = {y}, d = {d}, w = {:?}", row + 1, record.weights);
        }
    }
    if let Some(result) = steps.result() {
        println!("{:?} after {} cycles", result.status, result.cycles);
    }
    println!("1 and 1 gives y = {}", steps.model().predict(&[1.0, 1.0])?.y[0]);
    Ok(())
}
