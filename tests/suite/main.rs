//! Tests of the whole product, in one binary so that they link once.

mod accuracy;
mod commands;
mod corpus;
mod damage;
mod exercise;
mod inputs;
mod jumps;
mod maps;
mod optimum;
mod program;
mod runs;
mod scenes;
mod score;
mod simulated;
