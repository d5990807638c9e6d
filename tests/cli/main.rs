//! The program as its users meet it. One binary, so that it is linked once.

mod advice;
mod cases;
mod comparisons;
mod data_files;
mod extremes;
mod figures;
mod folders;
mod formats;
mod injection;
mod manual;
mod neurons;
mod pictures;
mod predict;
mod problems;
mod reports;
mod schedules;
mod specs;
mod starting;
mod stepping;
mod support;
mod sweeps;
mod training;
mod truth;
mod verifying;
