//! Tests of the whole product, in one binary so that they link once.

mod accuracy;
mod corpus;
mod score;
