//! `--help`, grouped by purpose.

use crate::cli::Cli;
use clap::{Command, CommandFactory};

const GROUPS: [(&str, &str); 11] = [
    ("Every day", "status feed play wash cuddle sleep wake outing"),
    ("Shop and bag", "shop buy sell bag use wear autofeed"),
    ("Home and away", "room greet friends give places choose postcards scrapbook"),
    ("Garden and kitchen", "garden plant harvest recipes cook"),
    (
        "Growing and collecting",
        "vaccinate discipline perform tame shoo hatch evolve species rename",
    ),
    ("The household", "pets coats family card introduce"),
    ("Understanding it", "why forecast diary records"),
    ("While you work", "jobs run react say init agents hook mcp watch boss pause resume"),
    (
        "Saves and set-up",
        "new window saves again start stop restart autostart config paths doctor completions",
    ),
    ("Making it your own", "import inspect export skin pack plugin rules simulate"),
    ("The classics", "groom cheat uncheat"),
];

const EXAMPLES: &str = "  pocketkin                          Open the live view
  pocketkin new Mochi --species cat  Hatch a pet
  pocketkin outing 25m               Send it out, and focus
  pocketkin run -- cargo test        Have it work alongside you
  pocketkin new Rex --rules cypet    Play one of the classics
  pocketkin help COMMAND             Learn more about a command";

pub fn command() -> Command {
    let command = Cli::command();
    let title = *command.get_styles().get_header();
    let mut template = "{about}\n\n{usage-heading} {usage}\n".to_owned();
    for (heading, names) in GROUPS {
        template += &format!("\n{title}{heading}:{title:#}\n");
        for found in names.split(' ').filter_map(|name| command.find_subcommand(name)) {
            template +=
                &format!("  {:<12} {}\n", found.get_name(), found.get_about().unwrap_or_default());
        }
    }
    command.help_template(format!(
        "{template}\n{title}Options:{title:#}\n{{options}}\n\n{title}Examples:{title:#}\n{EXAMPLES}"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_is_in_exactly_one_group() {
        let mut grouped: Vec<_> = GROUPS.iter().flat_map(|(_, names)| names.split(' ')).collect();
        let command = Cli::command();
        let mut all: Vec<_> = command
            .get_subcommands()
            .filter(|it| !it.is_hide_set())
            .map(Command::get_name)
            .collect();
        grouped.sort();
        all.sort();
        assert_eq!(grouped, all);
    }
}
