//! Strategies on equal terms: the same starts, budget and target; each tuned, then scored on fresh seeds.

mod conclusion;
mod contest;
mod csv;
mod figures;
mod findings;
mod history;
mod lineup;
mod overall;
mod race;
mod score;
mod section;
mod table;
mod tables;
mod target;
mod terms;
mod tuning;

pub use section::KIND;
