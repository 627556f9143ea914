//! `shop`, `buy` and `bag`.

use crate::{
    failure::{Failure, Outcome},
    session::Session,
    show::{self, ink},
};
use pocketkin_client::wording::effects;
use pocketkin_dialogue::Owner;
use pocketkin_home::{files, packs::PackSource};
use pocketkin_language::{Message, ToMessage, render};
use pocketkin_protocol::{build, calls};

#[derive(clap::Args)]
pub struct Shop {
    /// Make your own copy of the catalogue, and say where it is
    #[arg(long)]
    edit: bool,
    /// List everything that can ever be bought
    #[arg(long, conflicts_with = "edit")]
    all: bool,
}

impl Shop {
    pub fn run(self, session: &Session) -> Outcome {
        if self.edit {
            let path = session.home.config_folder().join("items.toml");
            if !path.exists() {
                files::replace(&path, &PackSource::Builtin.read("items.toml")?)?;
            }
            let words = render!("shop-catalogue", path);
            return session.print(&serde_json::json!({"path": path.to_string_lossy()}), words);
        }

        let mut daemon = session.daemon()?;
        let mut items = daemon.call(&build!(calls::GetShop { all: self.all }))?;
        items.retain(|item| item.price.is_some());
        let coins = daemon.call(&calls::GetStatus::default())?.coins;
        let rows = items.iter().map(|item| {
            let price = item.price.unwrap_or(0);
            let owned = if item.owned > 0 {
                render!("shop-have", count = item.owned)
            } else {
                String::new()
            };
            let style = if price > coins { ink::FAINT } else { ink::STRONG };
            [
                ink::paint(style, format!("{price:>4}")),
                item.name.clone(),
                ink::paint(ink::FAINT, item.kind.to_message()),
                owned,
                if item.needs.is_empty() {
                    effects(item)
                } else {
                    ink::paint(
                        ink::FAINT,
                        render!("place-needs", needs = Message::and(&item.needs)),
                    )
                },
            ]
        });

        session.print(
            &items,
            render!(
                "shop-listing",
                rows = show::table(rows),
                coins = render!("count-coins", count = coins)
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

/// An item's name needs no quotes, so a number at the end is its count.
fn item_and_count(mut words: Vec<String>) -> Outcome<(String, Option<u32>)> {
    let several = words.len() > 1;
    let count = words.pop_if(|last| several && last.starts_with(|c: char| c.is_ascii_digit()));
    let count = count
        .map(|count| count.parse().map_err(|_| Failure::Usage(render!("shop-not-a-count", count))));
    Ok((words.join(" "), count.transpose()?))
}

impl Buy {
    pub fn run(self, session: &Session) -> Outcome {
        let (item, count) = item_and_count(self.words)?;
        session.perform(&build!(calls::Buy { item, count }))
    }
}

#[derive(clap::Args)]
#[command(override_usage = "pocketkin sell <ITEM> [COUNT]")]
pub struct Sell {
    /// Its name, and then perhaps how many
    #[arg(required = true, value_name = "ITEM")]
    words: Vec<String>,
}

impl Sell {
    pub fn run(self, session: &Session) -> Outcome {
        let (item, count) = item_and_count(self.words)?;
        session.perform(&build!(calls::Sell { item, count }))
    }
}

pub fn bag(session: &Session) -> Outcome {
    session.report(&calls::GetBag::default(), |items| match items.is_empty() {
        true => render!("bag-is-empty"),
        false => show::table(items.iter().map(|item| {
            let worth =
                item.worth.map(|worth| ink::paint(ink::FAINT, render!("market-worth", worth)));
            [
                format!("{:>3} ×", item.owned),
                item.name.clone(),
                worth.unwrap_or_default(),
                effects(item),
            ]
        })),
    })
}
