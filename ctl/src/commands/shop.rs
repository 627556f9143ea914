//! `shop`, `buy` and `bag`.

use crate::{
    failure::{Failure, Outcome},
    session::Session,
    show::{self, ink},
};
use pocketkin_home::{files, packs::PackSource};
use pocketkin_notation::text::count;
use pocketkin_protocol::{Item, build, calls};

#[derive(clap::Args)]
pub struct Shop {
    /// Make your own copy of the catalogue, and say where it is
    #[arg(long)]
    edit: bool,
}

impl Shop {
    pub fn run(self, session: &Session) -> Outcome {
        if self.edit {
            let path = session.home.config_folder().join("items.toml");
            if !path.exists() {
                files::replace(&path, &PackSource::Builtin.read("items.toml")?)?;
            }
            let words =
                format!("Your catalogue is {}. The shop follows it as you edit.", path.display());
            return session.print(&serde_json::json!({"path": path.to_string_lossy()}), words);
        }
        let mut daemon = session.daemon()?;
        let mut items = daemon.call(&calls::GetShop::default())?;
        items.retain(|item| item.price.is_some());
        let coins = daemon.call(&calls::GetStatus::default())?.coins;
        let rows = items.iter().map(|item| {
            let price = item.price.unwrap_or(0);
            let owned = if item.owned > 0 { format!("have {}", item.owned) } else { String::new() };
            let style = if price > coins { ink::FAINT } else { ink::STRONG };
            [
                ink::paint(style, format!("{price:>4}")),
                item.name.clone(),
                ink::paint(ink::FAINT, item.kind),
                owned,
                effects(item),
            ]
        });
        session.print(
            &items,
            format!(
                "{}\n\nYou have {}. `pocketkin buy ITEM` buys one.",
                show::table(rows),
                count(coins, "coin")
            ),
        )
    }
}

#[derive(clap::Args)]
#[command(override_usage = "pocketkin buy <ITEM> [COUNT]")]
pub struct Buy {
    /// Its name, and then perhaps how many
    #[arg(required = true, value_name = "ITEM")]
    words: Vec<String>,
}

impl Buy {
    pub fn run(mut self, session: &Session) -> Outcome {
        let several = self.words.len() > 1;
        let count =
            self.words.pop_if(|last| several && last.starts_with(|c: char| c.is_ascii_digit()));
        let count = count.map(|count| {
            count.parse().map_err(|_| {
                Failure::Usage(format!("`{count}` is not a count; give a whole number, such as 2"))
            })
        });
        session
            .perform(&build!(calls::Buy { item: self.words.join(" "), count: count.transpose()? }))
    }
}

pub fn effects(item: &Item) -> String {
    let changes = item.changes.iter().map(|(stat, by)| format!("{stat} {by:+}"));
    changes.chain((!item.note.is_empty()).then(|| item.note.clone())).collect::<Vec<_>>().join(", ")
}

pub fn bag(session: &Session) -> Outcome {
    session.report(&calls::GetBag::default(), |items| match items.is_empty() {
        true => "The bag is empty. `pocketkin shop` shows what is for sale.".into(),
        false => show::table(
            items
                .iter()
                .map(|item| [format!("{:>3} ×", item.owned), item.name.clone(), effects(item)]),
        ),
    })
}
