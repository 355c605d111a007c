//! Why a command, or its work on one demo, ends early.

use std::io;

use kzdem::chart::ChartError;
use kzdem::report::{Message, message};
use kzdem::{Fault, Say};

#[derive(Debug)]
pub enum Stop {
    /// Whoever read the output has gone, which is no failure.
    ClosedPipe,
    WrongUsage(Message),
    Failed(Message),
}

pub type Result<T> = std::result::Result<T, Stop>;

/// The library's words, and the flag or command that helps.
pub fn explained(fault: &Fault) -> Message {
    match fault {
        Fault::SeveralDemos(_) => message!("cli-choose-with-pick", fault = fault.message()),
        Fault::NoContact { count: 1.., .. }
        | Fault::NoRide { count: 1.., .. }
        | Fault::NoJump { count: 1.., .. } => {
            message!("cli-analyze-lists-them", fault = fault.message())
        }
        _ => fault.message(),
    }
}

pub fn in_file(file: &str, fault: Message) -> Message {
    message!("input-in-file", file, fault)
}

impl From<Message> for Stop {
    fn from(message: Message) -> Self {
        Self::Failed(message)
    }
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        explained(&fault).into()
    }
}

impl From<ChartError> for Stop {
    fn from(error: ChartError) -> Self {
        error.message().into()
    }
}

/// A failure to write to standard output or standard error.
impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => message!("cli-cannot-print", cause = error.to_string()).into(),
        }
    }
}
