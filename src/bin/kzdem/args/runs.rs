//! The flags of `review` and `practice`.

use std::path::PathBuf;

use clap::Args;

use super::{Reading, Stretch, Style};

#[derive(Debug, Args)]
pub struct Review {
    /// Demos, archives (zip, 7z, rar, gz, bz2) or folders; - reads standard input
    #[arg(required = true, value_name = "DEMO")]
    pub demos: Vec<PathBuf>,
    /// List every place, and search the best line of every jump and ride, however long that takes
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
    /// Also draw the tries at the first obstacle over each other, as .png or .svg
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub style: Style,
    #[command(flatten)]
    pub stretch: Stretch,
    #[command(flatten)]
    pub reading: Reading,
}
