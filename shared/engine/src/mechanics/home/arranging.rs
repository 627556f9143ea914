//! Putting furniture in the home, and taking it out.

use super::{Furnishings, ROOM, Spot};
use crate::{
    Done, Event, GameScene, GameTurn, Item,
    refusals::{not_found, not_now},
};
use pocketkin_language::{Message, ToMessage, message};
use pocketkin_notation::names;
use pocketkin_protocol::{
    Cue, EventKind, Mount, Refusal,
    calls::{self, PlacePiece},
};
use std::ops::RangeInclusive;

const MOST_IN_AN_AREA: usize = 40;
/// Where the middle of a piece's bottom edge can be, across an area.
const ACROSS: RangeInclusive<i16> = 6..=218;

fn heights(goes: Mount) -> RangeInclusive<i16> {
    if goes == Mount::Wall { 14..=80 } else { 82..=120 }
}

impl<'a> GameScene<'a> {
    pub(super) fn furnishings(&self) -> Result<&'a Furnishings, Refusal> {
        self.rules.home.as_ref().ok_or_else(|| self.rules.lacks("home"))?;
        self.in_play()?;
        self.game.home.as_ref().ok_or_else(|| self.rules.lacks("home"))
    }

    /// The pieces in an area, with their spots.
    pub(crate) fn pieces_in(self, area: &str) -> impl Iterator<Item = (&'a Item, &'a Spot)> {
        let placed = self.game.home.iter().flat_map(|home| &home.placed);
        let here = placed.filter(move |(_, spot)| spot.area == area);
        here.filter_map(move |(id, spot)| Some((self.world.library.item(id)?, spot)))
    }

    pub(crate) fn area_name(&self, area: &str) -> Message {
        if area == ROOM { message!("home-room") } else { self.world.library.item_name(area) }
    }

    pub(super) fn find_placed(
        &self,
        home: &'a Furnishings,
        wanted: &str,
    ) -> Result<&'a str, Refusal> {
        let placed = home.placed.keys().map(|id| (id.as_str(), self.world.library.item_name(id)));
        names::find("piece", wanted, placed).map_err(not_found)
    }

    fn area_for(
        &self,
        home: &Furnishings,
        item: &Item,
        wanted: Option<&str>,
    ) -> Result<String, Refusal> {
        let areas = home.areas.iter().filter_map(|id| self.world.library.item(id));
        let mut areas: Vec<_> = areas.map(|it| (it.id.as_str(), it.to_message())).collect();
        let needs = item.opens.iter().flat_map(|it| &it.has);
        let made_for = needs.into_iter().find(|id| areas.iter().any(|it| it.0 == *id));
        areas.push((ROOM, self.area_name(ROOM)));
        let area = match wanted {
            Some(wanted) => names::find("area", wanted, areas).map_err(not_found)?,
            None => home.placed.get(&item.id).map(|it| &it.area).or(made_for).map_or(ROOM, |it| it),
        };
        let place = self.world.library.item(area).filter(|_| area != ROOM);
        let is_outdoors = place.and_then(|it| it.furnishing.as_ref()).is_some_and(|it| it.outdoors);
        match item.goes() {
            Some(Mount::Wallpaper | Mount::Flooring) if area != ROOM => {
                Err(not_now(message!("home-room-only", item)))
            }
            Some(Mount::Wall) if is_outdoors => Err(not_now(message!("home-no-wall", item))),
            _ => Ok(area.into()),
        }
    }
}

pub fn place_piece(turn: &mut GameTurn, call: &PlacePiece) -> Done {
    let scene = turn.scene();
    let library = turn.world.library;
    let home = scene.furnishings()?;
    let id = scene
        .find_placed(home, &call.item)
        .map(String::from)
        .or_else(|_| scene.find_in_bag(&call.item))?;
    let item = library.item(&id).ok_or_else(|| not_found(message!("shop-pack-missing")))?;
    let goes = item
        .goes()
        .filter(|it| *it != Mount::Area)
        .ok_or_else(|| not_now(message!("home-not-furniture", item)))?;
    let mut area = scene.area_for(home, item, call.area.as_deref())?;
    let stays = home.placed.get(&id).filter(|it| it.area == area && call.flipped.is_some());
    let at = match call.at.or(stays.map(|it| [it.x, it.y])) {
        Some(at) => at,
        None => {
            // Unless the owner has named an area, any other will do.
            let others = [ROOM].into_iter().chain(home.areas.iter().map(String::as_str));
            let others = others.filter(|_| call.area.is_none());
            let others = others.filter_map(|other| scene.area_for(home, item, Some(other)).ok());
            let mut areas = [area.clone()].into_iter().chain(others);
            let Some((free, at)) =
                areas.find_map(|it| Some((it.clone(), scene.free_spot(&it, item)?)))
            else {
                return Err(
                    not_now(message!("home-no-room", item)).with_remedy(calls::GetRoom::default())
                );
            };
            area = free;
            at
        }
    };
    let was = home.placed.get(&id).filter(|it| it.area == area);
    let area_name = scene.area_name(&area);
    let covers = matches!(goes, Mount::Wallpaper | Mount::Flooring);
    let replaced =
        scene.pieces_in(&area).find(|(it, _)| covers && it.goes() == Some(goes) && it.id != id);
    let replaced = replaced.map(|(it, _)| it.id.clone());
    if was.is_none() && replaced.is_none() && scene.pieces_in(&area).count() >= MOST_IN_AN_AREA {
        return Err(not_now(message!("home-full", area = area_name, most = MOST_IN_AN_AREA)));
    }

    let [x, y] = at;
    let within = |at: i16, range: RangeInclusive<i16>| at.clamp(*range.start(), *range.end());
    let flipped = call.flipped.or(was.map(|it| it.flipped)).unwrap_or(false);
    let spot = Spot { area, x: within(x, ACROSS), y: within(y, heights(goes)), flipped };

    // Each nudge would otherwise be a line in the diary.
    let done = match was {
        Some(_) => Event::new(EventKind::Changed, message!("home-moved", item)),
        None => Event {
            cue: Some(Cue::Joy),
            ..Event::new(EventKind::Action, message!("home-placed", item, area = area_name))
        },
    };

    if let Some(old) = &replaced {
        put_away(turn, old);
    }
    if turn.game.home.get_or_insert_default().placed.insert(id.clone(), spot).is_none() {
        turn.game.bag.take(&id, 1);
    }
    Ok(done)
}

fn put_away(turn: &mut GameTurn, item: &str) {
    turn.game.home.get_or_insert_default().placed.remove(item);
    turn.game.bag.put(turn.rules, item, 1);
}

pub fn remove_piece(turn: &mut GameTurn, wanted: &str) -> Done {
    let scene = turn.scene();
    let id = scene.find_placed(scene.furnishings()?, wanted)?.to_owned();
    put_away(turn, &id);
    let item = turn.world.library.item_name(&id);
    Ok(Event::new(EventKind::Action, message!("home-removed", item)))
}
