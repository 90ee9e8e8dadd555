use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::ErrorKind;

use crate::games::ducks::Unplayable;
use crate::host::{HostError, system};
use crate::lang::{printable, steers_text};
use crate::net::NetworkError;
use crate::stage::online::Mishap;
use crate::store::FileError;

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    /// A wrong call, or a request for help.
    #[error(transparent)]
    Call(clap::Error),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Host(#[from] HostError),
    #[error(transparent)]
    Online(#[from] Mishap),
    #[error(transparent)]
    Network(#[from] NetworkError),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("the reasons have been given already")]
    Reported,
}

impl From<Unplayable> for Failure {
    fn from(why: Unplayable) -> Self {
        Self::wrong_call(why)
    }
}

impl Failure {
    /// For a name that is none of those that are known.
    pub(super) fn unknown(
        kind: &str,
        name: &str,
        known: impl Iterator<Item = impl ToString>,
    ) -> Self {
        let known = known.map(|one| one.to_string()).collect::<Vec<_>>().join(", ");
        Self::wrong_call(format!("there is no {kind} {name:?}; use one of {known}"))
    }

    pub(super) fn wrong_call(message: impl std::fmt::Display) -> Self {
        Self::Call(clap::Error::raw(ErrorKind::ValueValidation, format!("{message}\n")))
    }

    pub(super) fn report(self) -> ExitCode {
        match self {
            Self::Call(error) => {
                // It quotes the arguments, which may be a file's name.
                let text = error.to_string();
                let _ = if text.lines().any(|line| line.contains(steers_text)) {
                    text.lines().try_for_each(|line| writeln!(io::stderr(), "{}", printable(line)))
                } else {
                    error.print()
                };
                return ExitCode::from(error.exit_code() as u8);
            }
            // The reader, such as `head`, has all that it wants.
            Self::Output(error) | Self::Host(HostError::Output(error))
                if error.kind() == io::ErrorKind::BrokenPipe =>
            {
                return ExitCode::SUCCESS;
            }
            Self::Reported => {}
            other => system::warn(other),
        }
        ExitCode::FAILURE
    }
}
