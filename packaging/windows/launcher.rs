//! `explo-ducks.exe`, for a double click: it runs `explo-ducks.com` with no console window.
//!
//! A program either always gets a console or never does, and two copies of the game would not fit
//! in the package.

#![windows_subsystem = "windows"]

use std::env;
use std::fs::File;
use std::io::{self, Write};
#[cfg(windows)]
use std::os::windows::{io::AsRawHandle, process::CommandExt};
use std::process::{Command, ExitCode, ExitStatus, Stdio};

const ADVICE: &str = "Unpack the whole zip, and keep explo-ducks.exe beside explo-ducks.com.";

fn main() -> ExitCode {
    let log_path = env::temp_dir().join("explo-ducks-errors.txt");
    let log = if has_standard_error() { None } else { File::create(&log_path).ok() };
    let status = play(log.as_ref()).inspect_err(|cause| {
        let message = format!("Explo-Ducks cannot start: {cause}\n{ADVICE}\n");
        let _ = match log.as_ref() {
            Some(mut log) => log.write_all(message.as_bytes()),
            None => io::stderr().write_all(message.as_bytes()),
        };
    });
    let code = status.ok().and_then(|status| u8::try_from(status.code()?).ok()).unwrap_or(1);
    let has_messages = log.is_some_and(|log| log.metadata().is_ok_and(|file| file.len() > 0));
    if code != 0 && has_messages {
        // A message box would need `unsafe`.
        let _ = Command::new("notepad").arg(log_path).spawn();
    }
    code.into()
}

fn play(log: Option<&File>) -> io::Result<ExitStatus> {
    let mut game = Command::new(env::current_exe()?.with_file_name("explo-ducks.com"));
    game.args(env::args_os().skip(1)).stdin(Stdio::null());
    if let Some(log) = log {
        game.stderr(log.try_clone()?);
    }
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        game.creation_flags(CREATE_NO_WINDOW);
    }
    game.status()
}

fn has_standard_error() -> bool {
    cfg_select! {
        windows => !io::stderr().as_raw_handle().is_null(),
        _ => true,
    }
}
