//! A run for every combination of the axes' values.

mod chaos;
mod conclusion;
mod curves;
mod figures;
mod findings;
mod grid;
mod ranking;
mod rates;
mod results;
mod rows;
mod section;
mod table;
mod tables;

pub use section::KIND;
