//! The flags of `review`, `export` and `practice`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use kzdem::coach::Objective;

use super::{Reading, Stretch, Style, values};

#[derive(Debug, Args)]
pub struct Review {
    /// Demos, archives (zip, 7z, rar, gz, bz2) or folders; - reads standard input
    #[arg(required = true, value_name = "DEMO")]
    pub demos: Vec<PathBuf>,
    /// Search five times as long, list every place, and compare every jump and ride with its best line
    #[arg(long)]
    pub all: bool,
    /// Print one line of JSON for each demo
    #[arg(long)]
    pub json: bool,
    /// Also draw the run with its costliest places, as .png or .svg
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub style: Style,
    #[command(flatten)]
    pub stretch: Stretch,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum LineKind {
    /// With any keys and view in any frame
    Engine,
    /// Within your reach; only for a place, a jump or a ride
    Human,
}

#[derive(Debug, Args)]
pub struct Export {
    /// A demo, or an archive with one; - reads standard input
    pub demo: PathBuf,
    /// Which line [default: human for a place, otherwise engine]
    #[arg(long, value_enum)]
    pub line: Option<LineKind>,
    /// The line of this place, by its number in `review`
    #[arg(long, value_name = "N", conflicts_with_all = ["jump", "ride"])]
    pub place: Option<usize>,
    /// The line of this jump
    #[arg(long, value_name = "N", conflicts_with_all = ["ride", "Stretch"])]
    pub jump: Option<usize>,
    /// The line of this ride: contacts with no flight between them
    #[arg(long, value_name = "N", conflicts_with = "Stretch")]
    pub ride: Option<usize>,
    /// Start the jump's line on the ground, before its take-off
    #[arg(long, requires = "jump")]
    pub run_up: bool,
    /// What the line of a jump or a ride is for [default: distance for a jump, speed for a ride]
    #[arg(long, value_parser = values::objective())]
    pub objective: Option<Objective>,
    /// Search five times as long for the line of a run or a place
    #[arg(long, conflicts_with_all = ["jump", "ride"])]
    pub all: bool,
    /// The file to write: .csv, .hltas, or .dat for an HL KZ server
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    #[command(flatten)]
    pub stretch: Stretch,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum PracticePicture {
    /// The tries at the first obstacle, over each other
    Tries,
    /// Your average change of strafe, left and right, beside your best one
    Strafes,
}

#[derive(Debug, Args)]
pub struct Practice {
    /// Demos, archives or folders, the oldest first; - reads standard input
    #[arg(required = true, value_name = "DEMO")]
    pub demos: Vec<PathBuf>,
    /// Only this obstacle, by its number in the list
    #[arg(long, value_name = "N")]
    pub obstacle: Option<usize>,
    /// List every try, and hops that merely repeat too
    #[arg(long)]
    pub all: bool,
    /// Print one line of JSON for all the demos
    #[arg(long)]
    pub json: bool,
    /// Also draw a picture, as .png or .svg
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// What to draw [default: tries, or with no obstacle strafes]
    #[arg(long, value_enum, requires = "output")]
    pub kind: Option<PracticePicture>,
    #[command(flatten)]
    pub style: Style,
    #[command(flatten)]
    pub stretch: Stretch,
    #[command(flatten)]
    pub reading: Reading,
}
