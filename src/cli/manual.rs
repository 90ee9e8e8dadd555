//! Manual pages and shell completions, made from the definition that parses the command line.

use std::path::{Path, PathBuf};
use std::{fs, io};

use clap::{Args, Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use super::{Cli, Failure};
use crate::store::FileError;

#[derive(Args)]
pub(super) struct Arguments {
    /// Where to write them
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The section of the manual that they are for
    #[arg(long, value_name = "N", default_value_t = 1)]
    section: u8,
}

pub(super) fn run(Arguments { folder, section }: &Arguments) -> Result<(), Failure> {
    Ok(write_into(folder, *section)
        .map_err(|cause| FileError::unwritable(folder.display(), &cause))?)
}

fn write_into(folder: &Path, section: u8) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    for shell in [Shell::Bash, Shell::Fish, Shell::Zsh] {
        clap_complete::generate_to(shell, &mut visible_commands(), env!("CARGO_PKG_NAME"), folder)?;
    }
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    write_pages(&command, folder, &section.to_string())
}

fn write_pages(command: &Command, folder: &Path, section: &str) -> io::Result<()> {
    Man::new(command.clone()).section(section).generate_to(folder)?;
    let mut shown = command.get_subcommands().filter(|command| !command.is_hide_set());
    shown.try_for_each(|command| write_pages(command, folder, section))
}

/// Completions would offer hidden subcommands, and clap has no way to take one out.
fn visible_commands() -> Command {
    let all = Cli::command();
    Command::new(env!("CARGO_PKG_NAME"))
        .version(env!("CARGO_PKG_VERSION"))
        .args(all.get_arguments())
        .subcommands(all.get_subcommands().filter(|command| !command.is_hide_set()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_subcommand_but_the_hidden_ones_has_a_page_and_completions() {
        let folder = tempfile::tempdir().unwrap();
        write_into(folder.path(), 6).unwrap();
        let read = |name: &str| fs::read_to_string(folder.path().join(name));
        let completions = read("explo-ducks.fish").unwrap();
        for command in Cli::command().get_subcommands() {
            let (name, is_shown) = (command.get_name(), !command.is_hide_set());
            assert_eq!(read(&format!("explo-ducks-{name}.6")).is_ok(), is_shown, "{name}");
            assert_eq!(completions.contains(&format!("-a \"{name}\"")), is_shown, "{name}");
        }
    }
}
