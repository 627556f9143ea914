//! `shop`, `buy` and `bag`.

use crate::{
    failure::{Failure, Outcome},
    session::Session,
    show::{self, ink},
};
use pocketkin_chores::Owner;
use pocketkin_client::wording::effects;
use pocketkin_home::{files, packs::PackSource};
use pocketkin_language::render;
use pocketkin_protocol::{build, calls};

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
            let words = render!("shop-catalogue", path);
            return session.print(&serde_json::json!({"path": path.to_string_lossy()}), words);
        }
        let mut daemon = session.daemon()?;
        let mut items = daemon.call(&calls::GetShop::default())?;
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
                ink::paint(ink::FAINT, item.kind),
                owned,
                effects(item),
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

impl Buy {
    pub fn run(mut self, session: &Session) -> Outcome {
        let several = self.words.len() > 1;
        let count =
            self.words.pop_if(|last| several && last.starts_with(|c: char| c.is_ascii_digit()));
        let count = count.map(|count| {
            count.parse().map_err(|_| Failure::Usage(render!("shop-not-a-count", count)))
        });
        session
            .perform(&build!(calls::Buy { item: self.words.join(" "), count: count.transpose()? }))
    }
}

pub fn bag(session: &Session) -> Outcome {
    session.report(&calls::GetBag::default(), |items| match items.is_empty() {
        true => render!("bag-is-empty"),
        false => show::table(
            items
                .iter()
                .map(|item| [format!("{:>3} ×", item.owned), item.name.clone(), effects(item)]),
        ),
    })
}
