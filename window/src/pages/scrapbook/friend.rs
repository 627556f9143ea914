//! How well a visitor knows the owner, and giving them things.

use crate::{
    gallery::Art,
    shared::Shared,
    widgets::{self, Button, Tile},
    words,
};
use eframe::egui::{Ui, vec2};
use pocketkin_client::{
    offers::{Picture, making},
    wording,
};
use pocketkin_language::{Message, render};
use pocketkin_protocol::{Friend, calls};

/// For their tile: their hearts, after a parcel if they could be given something.
pub fn tag(friend: &Friend) -> (Option<Art>, String) {
    let can_be_granted = friend.request.as_ref().is_some_and(|it| it.owned >= it.count);
    let icon = if friend.takes_a_present || can_be_granted { "gift" } else { "bond" };
    (Some(Art::icon(icon)), friend.hearts.to_string())
}

pub fn show(ui: &mut Ui, shared: &mut Shared, id: &str) {
    let Some((friends, items)) =
        shared.link.fetch(calls::ListFriends::default()).zip(shared.items())
    else {
        return;
    };
    let Some(friend) = friends.iter().find(|friend| friend.visitor.id == id) else { return };

    ui.horizontal(|ui| {
        widgets::picture(ui, &shared.gallery, &Art::icon("bond"), 24.0);
        widgets::faint(ui, &words::sentence(&wording::friendship(friend)));
    });
    if !friend.loves.is_empty() {
        widgets::faint(
            ui,
            &words::sentence(&render!("friend-loves", things = Message::and(&friend.loves))),
        );
    }
    if let Some(offer) = making::grant(friend) {
        let button = Button::new(&offer.label)
            .primary()
            .hindered(offer.obstacle.as_ref().map(|it| it.why.as_str()));
        if button.width(ui.available_width()).clicked(ui) {
            shared.link.send(offer.request);
        }
    }

    let how = if friend.takes_a_present {
        render!("friend-how")
    } else {
        render!("friend-until-next-call")
    };
    widgets::faint(ui, &how);
    let presents = making::presents(friend, &items);
    let picked =
        widgets::grid_of(ui, &shared.gallery, ("presents", vec2(74.0, 66.0)), &presents, |offer| {
            let item = items.iter().find(|it| offer.picture == Some(Picture::Item(it.id.clone())));
            Tile {
                name: Some(render!("offer-give", thing = offer.label)),
                hint: Some(&offer.label),
                ..Tile::new(item.map_or(Art::icon("gift"), Art::item), &offer.label)
            }
        });
    if let Some(offer) = picked {
        shared.link.send(offer.request.clone());
    }
}
