//! How much input is accepted. `docs/limits.md` states the same figures for users.

pub const SPEC_BYTES: u64 = 1 << 20;
pub const DATA_BYTES: u64 = 1 << 30;
pub const LISTED_BYTES: u64 = 1 << 20;
pub const LOG_BYTES: u64 = 64 << 20;
pub const CHECKED_WEIGHTS: usize = 128;
pub const CHECKED_SAMPLES: usize = 5_000;
/// About the multiplications spent on one log.
pub const CHECKING_WORK: u64 = 2_000_000_000;
pub const STUDENTS: usize = 2_000;
/// Of one request to the studio, and so of a table that is dropped on its page.
pub const REQUEST_BYTES: u64 = 32 << 20;
pub const HAND_POINTS: usize = 2_000;
pub const HAND_GLYPHS: usize = 200;
pub const HAND_PIXELS: usize = 1_024;
pub const MODEL_BYTES: u64 = 64 << 20;
/// Larger data files are not copied into the report; only their hash is kept.
pub const COPIED_BYTES: usize = 8 << 20;
/// `verify` holds a table of another version in memory, to compare its numbers.
pub const COMPARED_BYTES: u64 = 256 << 20;
/// After this many, a trace has its weights at intervals; unless a row has only a few.
pub const TRACED_WEIGHTS: usize = 500_000;
pub const FEW_WEIGHTS: usize = 10;

pub const EXPERIMENTS: usize = 1_000;
pub const FOLDER_FILES: usize = 100_000;
pub const FIGURES: usize = 100;
pub const INPUTS: usize = 4_096;
pub const CLASSES: usize = 256;
/// Numbers in one table: samples × columns.
pub const CELLS: usize = 100_000_000;
pub const GENERATED_SAMPLES: usize = 10_000_000;
/// Squares of data values, summed over a table, must stay finite.
pub const MAGNITUDE: f64 = 1e100;
pub const EXPRESSION_CHARACTERS: usize = 2_000;
pub const EXPRESSION_DEPTH: usize = 64;
pub const FORMULA_CHARACTERS: usize = 2_000;
pub const FORMULA_COMMANDS: usize = 100;
pub const FORMULA_DEPTH: usize = 32;

pub const CYCLES: u64 = 1_000_000_000;
pub const RUNS: u64 = 200_000_000;
pub const AXIS_VALUES: usize = 10_000_000;
/// Combinations of the swept settings that change the method or the data, and not just a number.
pub const METHODS: usize = 10_000;
pub const COMPARED_RUNS: u64 = 5_000_000;
pub const REPEATS: u64 = 10_000;
pub const CONTENDERS: usize = 24;
pub const TUNING_RATES: usize = 1_000;
/// Levenberg–Marquardt solves a linear system of this order at every trial.
pub const SECOND_ORDER_WEIGHTS: usize = 256;
pub const FOLDS: u64 = 100;
pub const COMPARED_DATASETS: usize = 32;
/// Every factor of a typed schedule is checked before training.
pub const FORMULA_CYCLES: f64 = 1e7;
