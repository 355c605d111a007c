//! The command line.

mod language;
mod runs;
mod slips;
mod values;

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
use kzdem::Language;
use kzdem::chart::{Kind, Look};
use kzdem::coach::Objective;
use kzdem::report::Topic;
use kzdem_simulate::Scene;

use crate::stop::{Result, Stop};
pub use language::language;
pub use runs::{Export, LineKind, Practice, PracticePicture, Review};

/// The name of standard input, and of standard output.
pub const DASH: &str = "-";

/// Says how fast a run and how far a jump in a Half-Life or CS 1.6 demo could have been, and what to change.
/// Measures every WallRun, WallSlide and slide.
#[derive(Debug, Parser)]
#[command(name = "kzdem", version, max_term_width = 100, arg_required_else_help = true)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
#[command(after_help = "Examples:
  kzdem my_run.dem                    the result, and one thing to change
  kzdem review my_run.dem             how fast the run could have been, place by place
  kzdem chart my_run.dem              a picture of each contact
  kzdem compare my_run.dem            what was possible, and what to do differently
  kzdem report my_run.dem --open      all of it in your browser")]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    analyze: Analyze,
    /// The language of results, warnings and charts [default: the system's on a terminal, else en]
    // Only checked here: `language` reads it first, since a refused command line needs it too.
    #[arg(long, global = true, display_order = 900, value_parser = values::language())]
    lang: Option<Language>,
}

/// The command that `words` ask for. `--help` and `--version` end the program here.
pub fn parse(mut words: Vec<OsString>) -> Result<Command> {
    language::move_behind_command(&mut words);
    let cli = match Cli::try_parse_from(&words) {
        Ok(cli) => cli,
        Err(error) => {
            return Err(Stop::WrongUsage(slips::explain(&error, &words).unwrap_or_else(|| error.exit())));
        }
    };
    let command = cli.command.unwrap_or(Command::Analyze(cli.analyze));
    slips::check(&command).map_or(Ok(command), |slip| Err(Stop::WrongUsage(slip)))
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// List the run, the contacts and the jumps (the default)
    #[command(after_help = "Examples:
  kzdem analyze my_run.dem --all
  kzdem analyze my_run.zip --map maps/kz_example.bsp
  kzdem analyze demos --csv > contacts.csv
  kzdem analyze demos --csv=demos > sheet.csv")]
    Analyze(Analyze),
    /// Say what a demo is, or list the slide ramps of a map
    #[command(after_help = "Examples:\n  kzdem info my_run.dem\n  kzdem info maps/surf_example.bsp --json")]
    Info(Info),
    /// Write a CSV row for each frame
    #[command(
        after_help = "Examples:\n  kzdem frames my_run.dem --contact 1\n  kzdem frames my_run.dem -o frames.csv"
    )]
    Frames(Frames),
    /// Draw each contact, or any part of a demo
    #[command(after_help = "Examples:
  kzdem chart my_run.dem
  kzdem chart my_run.dem --contact 2 --kind sectors -o fan.svg
  kzdem chart my_run.dem --jump 5 -o jump.gif
  kzdem chart my_run.dem --place 1 -o place.gif
  kzdem chart my_run.dem --kind card --title \"My best so far\" -o card.png
  kzdem chart my_run.dem --kind overview --dark --size 1920x1080")]
    Chart(Chart),
    /// Say what was possible in each jump, ride and contact, or compare one run with another
    #[command(after_help = "Examples:
  kzdem compare my_run.dem
  kzdem compare my_run.dem --jump 5 -o jump.png
  kzdem compare my_run.dem --contact 1 --objective height -o optimum.png
  kzdem compare my_run.dem record.dem")]
    Compare(Compare),
    /// Say where one run's time and speed went, costliest first
    #[command(after_help = "Examples:
  kzdem review my_run.dem
  kzdem review my_run.dem -o review.png
  kzdem review my_run.dem --time 1:05-1:40 --all")]
    Review(Review),
    /// Write the fastest line of a run, or the best of a jump or ride, as a table, a TAS script or a server's replay
    #[command(after_help = "Examples:
  kzdem export my_run.dem --line engine -o line.hltas
  kzdem export my_run.dem --time 1:05-1:40 --all -o line.dat
  kzdem export my_run.dem --line human --jump 5 -o jump.csv")]
    Export(Export),
    /// Find the habits that cost you most, count the made and missed tries, and show your progress
    #[command(after_help = "Examples:
  kzdem practice session.dem
  kzdem practice session.dem -o tries.png
  kzdem practice session.dem --kind strafes -o strafes.png
  kzdem practice monday.dem friday.dem --obstacle 2")]
    Practice(Practice),
    /// Write one HTML file with everything, which works offline
    #[command(
        after_help = "Examples:\n  kzdem report my_run.dem --open\n  kzdem report my_run.dem record.dem -o against.html"
    )]
    Report(Report),
    /// Give the best angles and the limits of a technique
    #[command(after_help = "Examples:
  kzdem theory wallslide --speed 280
  kzdem theory slide --rise 257 --run 224 --duck
  kzdem theory slide-jump --tilt 50 --height 200 --length 400 --prestrafe 270
  kzdem theory slide-jump --length 768 --block-width 128 --walls 256
  kzdem theory wallrun -o wallrun.png")]
    Theory(Theory),
    /// Write a demo of a scripted scene
    #[command(after_help = "Example:\n  kzdem simulate corner -o corner.dem --write-map corner.bsp")]
    Simulate(Simulate),
    /// Print the JSON Schema of every --json line
    #[command(after_help = "Example:\n  kzdem schema > kzdem.schema.json")]
    Schema,
    /// Print a script that completes commands and flags in a shell
    #[command(
        after_help = "Examples:\n  source <(kzdem completions bash)\n  kzdem completions powershell >> $PROFILE"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Debug, Args)]
pub struct Analyze {
    /// Demos, archives (zip, 7z, rar, gz, bz2) or folders; - reads standard input
    #[arg(required = true, value_name = "DEMO")]
    pub demos: Vec<PathBuf>,
    /// Print one line of JSON for each demo
    #[arg(long)]
    pub json: bool,
    /// Print one CSV table of all contacts or of all jumps, or with a row of flags for each demo
    #[arg(long, value_name = "WHAT", num_args = 0..=1, require_equals = true, default_missing_value = "contacts", conflicts_with = "json")]
    pub csv: Option<Listed>,
    /// List everything, and give each of several demos in full
    #[arg(long)]
    pub all: bool,
    #[command(flatten)]
    pub stretch: Stretch,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
pub enum Listed {
    Contacts,
    Jumps,
    Strafes,
    Demos,
}

#[derive(Debug, Args)]
pub struct Info {
    /// Demos, maps, archives or folders; - reads standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Print one line of JSON for each
    #[arg(long)]
    pub json: bool,
    /// In an archive or folder, take only the demos whose name contains this
    #[arg(long, value_name = "TEXT")]
    pub pick: Option<String>,
}

#[derive(Debug, Args)]
pub struct Frames {
    /// A demo, or an archive or folder that holds it; - reads standard input
    pub demo: PathBuf,
    /// Write to this file instead of standard output, which - also names
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub part: PartFlags,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Debug, Args)]
pub struct Chart {
    /// Demos, archives (zip, 7z, rar, gz, bz2) or folders; - reads standard input
    #[arg(required = true, value_name = "DEMO")]
    pub demos: Vec<PathBuf>,
    /// What to draw; with --jump, a sheet shows its best lines. As a .gif, a sheet is share for a jump or a place, and else vectors
    #[arg(long, default_value = "sheet", value_parser = values::kind())]
    pub kind: Picture,
    /// Draw every contact but the bumps, and not only the notable ones; with --place, search as review --all does
    #[arg(long)]
    pub all: bool,
    /// A folder, or one .png, .svg or .gif file [default: the current folder]
    #[arg(short, long, value_name = "DIR|FILE")]
    pub output: Option<PathBuf>,
    /// Only this place, by its number in `review`; --frames or --time then chooses the run
    #[arg(long, value_name = "N", conflicts_with_all = ["contact", "ride", "jump"])]
    pub place: Option<usize>,
    #[command(flatten)]
    pub style: Style,
    #[command(flatten)]
    pub part: PartFlags,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Picture {
    Frames(Kind),
    Lines,
    Card,
    Vectors,
    Share,
}

#[derive(Debug, Args)]
pub struct Compare {
    /// Your demo, or an archive or folder of them; - reads standard input
    pub demo: PathBuf,
    /// A demo of the same map to race against
    pub other: Option<PathBuf>,
    /// Only this contact
    #[arg(long, value_name = "N", conflicts_with_all = ["other", "Stretch"])]
    pub contact: Option<usize>,
    /// Only this jump
    #[arg(long, value_name = "N", conflicts_with_all = ["other", "contact", "ride", "Stretch"])]
    pub jump: Option<usize>,
    /// Only this ride: contacts with no flight between them
    #[arg(long, value_name = "N", conflicts_with_all = ["other", "contact", "Stretch"])]
    pub ride: Option<usize>,
    /// Search every jump, ride and contact, and not only the best 10 jumps and 12 rides that are notable
    #[arg(long, conflicts_with_all = ["contact", "jump", "ride"])]
    pub all: bool,
    /// What the best lines make largest. For a jump the default is distance instead [default: speed]
    #[arg(long, value_parser = values::objective())]
    pub objective: Option<Objective>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// Also draw the first jump, ride or contact of the answer, or the race, as .png or .svg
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
pub struct Report {
    /// Your demo, or an archive or folder of them; - reads standard input
    pub demo: PathBuf,
    /// A demo of the same map to race against
    pub other: Option<PathBuf>,
    /// A folder, or one .html file [default: the current folder]
    #[arg(short, long, value_name = "DIR|FILE")]
    pub output: Option<PathBuf>,
    /// Open the report in your browser (of several, their index)
    #[arg(long)]
    pub open: bool,
    /// Search every jump, ride and contact, and not only the best that are notable
    #[arg(long)]
    pub all: bool,
    #[command(flatten)]
    pub stretch: Stretch,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Debug, Args)]
pub struct Theory {
    /// The technique
    #[arg(value_parser = values::topic())]
    pub topic: Question,
    /// Your horizontal speed in u/s, in the air or on a slide. slide-jump takes --prestrafe instead
    #[arg(long, default_value = "250", default_value_if("topic", "slide-jump", None))]
    #[arg(value_parser = values::number(1.0..=5000.0))]
    pub speed: Option<f64>,
    /// The slope's tilt in degrees [default: 48.925, which is 257 by 224]
    #[arg(long, value_parser = values::number(1.0..=89.9))]
    pub tilt: Option<f64>,
    /// The slope's height, in place of --tilt
    #[arg(long, requires = "run", conflicts_with = "tilt", value_parser = values::number(0.1..=1e5))]
    pub rise: Option<f64>,
    /// The slope's depth
    #[arg(long, requires = "rise", value_parser = values::number(0.1..=1e5))]
    pub run: Option<f64>,
    /// While ducked
    #[arg(long)]
    pub duck: bool,
    /// The weapon's speed limit: 250 for the knife and USP, 260 for the scout
    #[arg(long, default_value = "250", value_parser = values::number(1.0..=2000.0))]
    pub weapon_speed: f64,
    /// sv_airaccelerate: 10 in KZ, 100 in surf
    #[arg(long, default_value = "10", value_parser = values::number(0.0..=1e6))]
    pub airaccelerate: f64,
    /// sv_gravity
    #[arg(long, default_value = "800", value_parser = values::number(1.0..=1e4))]
    pub gravity: f64,
    /// Frames per second
    #[arg(long, default_value = "100", value_parser = values::number(20.0..=1000.0))]
    pub fps: f64,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// Also draw it, as .png or .svg
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub style: Style,
    #[command(flatten)]
    pub course: Course,
}

#[derive(Debug, Clone, Copy)]
pub enum Question {
    Technique(Topic),
    SlideJump,
}

// What a slide jump is played on, beside the tilt.
#[derive(Debug, Args)]
#[command(next_help_heading = "For slide-jump")]
pub struct Course {
    /// How far the ramp rises from its foot [default: --rise, or else 257]
    #[arg(long, conflicts_with = "rise", value_parser = values::number(1.0..=4096.0))]
    pub height: Option<f64>,
    /// The ramp's length along the jump [default: 512]
    #[arg(long, value_parser = values::number(1.0..=4096.0))]
    pub length: Option<f64>,
    /// How far ahead of the take-off the ramp begins [default: 64]
    #[arg(long, value_parser = values::number(0.0..=4000.0))]
    pub gap: Option<f64>,
    /// The platform's height above the ramp's foot [default: level with the ramp's top]
    #[arg(long, value_parser = values::number(1.0..=4096.0))]
    pub platform: Option<f64>,
    /// Your speed before the take-off, in u/s [default: 275]
    #[arg(long, value_parser = values::number(1.0..=4096.0))]
    pub prestrafe: Option<f64>,
    /// The landing block's height above the platform, or below it if negative [default: 0]
    #[arg(long, allow_negative_numbers = true, value_parser = values::number(-4096.0..=4096.0))]
    pub block_height: Option<f64>,
    /// The landing block's width [default: the ramp's depth]
    #[arg(long, value_parser = values::number(1.0..=4096.0))]
    pub block_width: Option<f64>,
    /// Side walls this far apart, with the ramp in the middle [default: none]
    #[arg(long, value_name = "WIDTH", value_parser = values::number(40.0..=8192.0))]
    pub walls: Option<f64>,
    /// Give the longest block for each of this map's ramps
    #[arg(long, value_name = "BSP", conflicts_with_all = ["tilt", "rise", "height", "length"])]
    pub map: Option<PathBuf>,
    /// Go through only this one of the map's ramps
    #[arg(long, value_name = "N", requires = "map")]
    pub ramp: Option<usize>,
    /// Search every ramp of the map, and not only the 8 largest
    #[arg(long, requires = "map", conflicts_with = "ramp")]
    pub all: bool,
}

#[derive(Debug, Args)]
pub struct Simulate {
    /// The scene
    #[arg(value_parser = values::scene())]
    pub scene: Scene,
    /// The demo to write [default: SCENE.dem]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Also write the scene's map, for --map
    #[arg(long, value_name = "FILE")]
    pub write_map: Option<PathBuf>,
}

// How demos are found and read.
#[derive(Debug, Clone, Default, Args)]
pub struct Reading {
    /// The demo's map, or a folder or archive that holds it [default: look where the game does]
    #[arg(long, value_name = "BSP|DIR")]
    pub map: Option<PathBuf>,
    /// Do not look for the map
    #[arg(long, conflicts_with = "map")]
    pub no_map: bool,
    /// In an archive or folder, take only the demos whose name contains this
    #[arg(long, value_name = "TEXT")]
    pub pick: Option<String>,
}

// A stretch of a demo, by frame or by time.
#[derive(Debug, Default, Args)]
#[group(multiple = false)]
pub struct Stretch {
    /// Only these frames
    #[arg(long, value_name = "A-B", value_parser = values::frames)]
    pub frames: Option<RangeInclusive<i32>>,
    /// Only this time, in seconds or minutes:seconds from the start of the demo
    #[arg(long, value_name = "A-B", value_parser = values::times)]
    pub time: Option<RangeInclusive<f64>>,
}

// A stretch, or something that `analyze` lists.
#[derive(Debug, Args)]
pub struct PartFlags {
    /// Only this contact
    #[arg(long, value_name = "N", conflicts_with_all = ["ride", "jump", "Stretch"])]
    pub contact: Option<usize>,
    /// Only this ride: contacts with no flight between them
    #[arg(long, value_name = "N", conflicts_with_all = ["jump", "Stretch"])]
    pub ride: Option<usize>,
    /// Only this jump
    #[arg(long, value_name = "N", conflicts_with = "Stretch")]
    pub jump: Option<usize>,
    #[command(flatten)]
    pub stretch: Stretch,
}

// How a picture looks.
#[derive(Debug, Args)]
pub struct Style {
    /// The picture's size in pixels [default: 1600x1000; 1200x800 for a card, and 960x540 for a GIF]
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    size: Option<Look>,
    /// Draw on a dark ground
    #[arg(long)]
    dark: bool,
    /// The picture's title, in place of its own
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
    /// Draw one panel alone. They are counted from 1, down each column in turn
    #[arg(long, value_name = "N")]
    pub panel: Option<usize>,
}

impl Style {
    pub fn look(&self, default: Look) -> Look {
        self.size.unwrap_or(default).dark(self.dark)
    }
}
