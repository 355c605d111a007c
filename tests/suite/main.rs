//! Tests of the whole product, in one binary so that they link once.

mod accuracy;
mod archives;
mod commands;
mod corpus;
mod damage;
mod exercise;
mod inputs;
mod jumps;
mod languages;
mod library;
mod map_search;
mod maps;
mod optimum;
mod outputs;
mod pack;
mod program;
mod released;
mod runs;
mod scenes;
mod score;
mod servers;
mod simulated;
mod translations;
