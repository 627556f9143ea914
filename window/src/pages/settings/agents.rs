//! The coding agents, to connect and disconnect.

use super::entry;
use crate::{
    gallery::Art,
    shared::Shared,
    widgets::{self, Button},
    words,
};
use eframe::egui::Ui;
use pocketkin_agents::{AgentSetup, Standing};
use pocketkin_home::Home;
use pocketkin_language::{Message, render};

fn links(home: &Home) -> Result<Vec<AgentSetup>, String> {
    AgentSetup::all(home).map_err(|why| why.reason())
}

pub fn show(ui: &mut Ui, shared: &mut Shared) {
    widgets::text(ui, &render!("window-agents-about"));
    widgets::rule(ui);
    let Some(links) = shared.link.read("agents", links) else { return };
    let links = match &*links {
        Ok(links) => links,
        Err(why) => return widgets::alarm(ui, &words::sentence(why)),
    };

    for link in links {
        let agent = link.agent;
        let standing = words::sentence(&link.trouble.clone().unwrap_or_else(|| link.in_words()));
        let about = Message::sentences(std::iter::once(standing).chain(link.doubt())).to_string();
        let named = |name: &str| render!("window-value", name, value = agent.name());
        let connect = match link.state {
            Standing::Outdated => render!("window-update"),
            _ => render!("window-connect"),
        };
        let disconnect = render!("window-disconnect");
        ui.horizontal_top(|ui| {
            let badge = match link.state {
                Standing::Connected if link.obstacle.is_none() => "badges/tick",
                Standing::Disconnected => "props/laptop",
                _ => "badges/trouble",
            };
            widgets::picture(ui, &shared.gallery, &Art::sprite(badge), 36.0);
            entry(ui, agent.name(), &about, |ui| {
                if !link.connected
                    && Button::new(&connect).named(named(&connect)).primary().clicked(ui)
                {
                    shared.chore(move |owner| {
                        Ok(pocketkin_agents::connect(owner, agent, false)?.into())
                    });
                }
                let may_disconnect =
                    !matches!(link.state, Standing::Disconnected | Standing::Unreadable);
                if may_disconnect && Button::new(&disconnect).named(named(&disconnect)).clicked(ui)
                {
                    shared
                        .chore(move |owner| Ok(pocketkin_agents::disconnect(owner, agent)?.into()));
                }
            });
        });
    }
}
