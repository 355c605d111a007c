//! Tests of the whole product, in one binary so that they link once.

mod accuracy;
mod corpus;
mod jumps;
mod maps;
mod optimum;
mod runs;
mod scenes;
mod score;
mod simulated;
