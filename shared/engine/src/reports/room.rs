//! The home as it is now: what stands where, what is on the shelves, and what each pet is doing.

use crate::{
    GameScene, Item, Pet,
    content::picture_of,
    mechanics::home::{ROOM, Spot},
    state::timers::Timer,
};
use pocketkin_language::translated;
use pocketkin_protocol::{
    Area, Housemate, Light, Mount, Occupant, Pastime, Piece, Refusal, Room, Shelved, Whereabouts,
    build,
};

/// Where pets stand that use nothing. The first is the active pet's, and more do not fit.
const STANDING: [[i16; 2]; 8] =
    [[112, 112], [68, 116], [156, 116], [24, 118], [200, 118], [90, 98], [134, 98], [46, 100]];

/// How far apart two pets keep.
const ELBOW_ROOM: u16 = 44;

pub(crate) fn piece(item: &Item, spot: Option<&Spot>, out: bool) -> Piece {
    let furnishing = item.furnishing.as_deref().cloned().unwrap_or_default();
    build!(Piece {
        item: item.id.clone(),
        name: item.shown_name(),
        picture: item.picture.clone().unwrap_or_default(),
        goes: furnishing.goes,
        at: spot.map_or([0, 0], |it| [it.x, it.y]),
        flipped: spot.is_some_and(|it| it.flipped),
        seat: furnishing.seat,
        glow: furnishing.glow,
        description: translated(&item.description),
        pastime: furnishing.pastime,
        out,
    })
}

impl<'a> GameScene<'a> {
    /// The newest first, as far as is known.
    pub(crate) fn keepsakes(&self) -> Vec<&'a Item> {
        let found = self.game.progress.keepsakes.iter().map(String::as_str);
        let mut ids: Vec<_> =
            self.pets().flat_map(|pet| pet.raising.keepsakes()).chain(found).collect();
        let mut seen = std::collections::BTreeSet::new();
        ids.retain(|id| seen.insert(*id));
        ids.into_iter().rev().filter_map(|id| self.world.library.item(id)).collect()
    }

    fn is_out(&self, item: &Item) -> bool {
        self.game.home.as_ref().is_some_and(|home| home.out.contains(&item.id))
    }

    fn area(&self, item: Option<&Item>, keepsakes: &mut impl Iterator<Item = &'a Item>) -> Area {
        let id = item.map_or(ROOM, |it| &it.id);
        let mut pieces = vec![];
        let mut placed: Vec<_> = self.pieces_in(id).collect();
        // The largest shelf fills first, so that a new one does not empty it.
        placed.sort_by_key(|(it, _)| {
            std::cmp::Reverse(it.furnishing.as_ref().map(|it| it.slots.len()))
        });

        for (item, spot) in placed {
            let mut piece = piece(item, Some(spot), self.is_out(item));
            for (at, keepsake) in
                item.furnishing.iter().flat_map(|it| &it.slots).zip(&mut *keepsakes)
            {
                piece.holds.push(build!(Shelved {
                    at: *at,
                    picture: keepsake.picture.clone().unwrap_or_default()
                }));
            }
            pieces.push(piece);
        }

        let layers = [Mount::Wallpaper, Mount::Flooring, Mount::Wall, Mount::Rug, Mount::Floor];
        pieces.sort_by_key(|it| (layers.iter().position(|layer| *layer == it.goes), it.at[1]));
        build!(Area {
            id: id.into(),
            name: self.area_name(id).to_string(),
            backdrop: item.map(|it| picture_of("home", &it.id)),
            outdoors: item.and_then(|it| it.furnishing.as_ref()).is_some_and(|it| it.outdoors),
            season: self.season(),
            light: self.light(),
            garland: self.festival().map(|it| it.picture()),
            pieces,
            visitor: self.caller().filter(|_| item.is_none()).map(|it| it.as_caller()),
        })
    }

    /// `turn` changes every five minutes, so that each pet goes on to something else.
    fn settle_in(&self, area: &mut Area, pet: &Pet, is_active: bool, turn: usize) {
        let is_asleep = match self.with_pet().filter(|_| is_active) {
            Some(scene) => scene.is_asleep(),
            None => self.calendar.night || area.light == Light::Night && turn.is_multiple_of(2),
        };
        let pastime =
            |piece: &Piece| self.world.library.item(&piece.item)?.furnishing.as_ref()?.pastime;
        let room_at = |at: &[i16; 2]| {
            area.occupants.iter().map(|it| it.at[0].abs_diff(at[0])).min().unwrap_or(u16::MAX)
        };

        let is_free = |piece: &&Piece| room_at(&piece.at) >= ELBOW_ROOM;
        let suits = |it: Pastime| {
            if is_asleep { it == Pastime::Sleep } else { !is_active || it != Pastime::Sleep }
        };

        let free = area.pieces.iter().filter(is_free).filter_map(|it| Some((it, pastime(it)?)));
        let free: Vec<_> = free.filter(|(_, pastime)| suits(*pastime)).collect();
        // It comes to the front for its owner.
        let is_attending = is_active && !is_asleep && pet.timers.has(Timer::StayUp);
        let used = turn.checked_rem(free.len()).filter(|_| !is_attending).map(|index| free[index]);
        let others =
            STANDING[1..].iter().cycle().skip(turn % STANDING.len()).take(STANDING.len() - 1);
        let stands_at = others
            .max_by_key(|at| room_at(at).min(ELBOW_ROOM))
            .filter(|_| !is_active)
            .unwrap_or(&STANDING[0]);
        let at = used.map_or(*stands_at, |it| it.0.at);
        area.occupants.push(build!(Occupant {
            id: pet.id.to_string(),
            character: self.rules.household.as_ref().map(|_| self.character_of(pet)),
            name: pet.name.clone(),
            figure: self.figure_of(pet),
            active: is_active,
            uses: used.map(|it| it.0.item.clone()),
            doing: used.map(|it| it.1).or(is_asleep.then_some(Pastime::Sleep)),
            at,
        }));
    }

    pub fn room(&self) -> Result<Room, Refusal> {
        self.rules.home.as_ref().ok_or_else(|| self.rules.lacks("home"))?;
        let bought = self
            .game
            .home
            .iter()
            .flat_map(|it| &it.areas)
            .filter_map(|id| self.world.library.item(id));
        let mut keepsakes = self.keepsakes().into_iter();
        let mut areas: Vec<_> = [None]
            .into_iter()
            .chain(bought.map(Some))
            .map(|it| self.area(it, &mut keepsakes))
            .collect();
        let turn = (self.game.seen.as_second() / 300).unsigned_abs() as usize;
        if let Some(pet) =
            self.pet.filter(|it| it.whereabouts == Whereabouts::Home && !self.pet_is_gone())
        {
            self.settle_in(&mut areas[0], pet, true, turn);
        }

        if let Some(Housemate { id, name, figure, character, .. }) = self.playmate() {
            let character = Some(character);
            let at =
                STANDING[if areas[0].occupants.iter().any(|it| it.at[0] < 112) { 2 } else { 1 }];
            areas[0].occupants.push(build!(Occupant { id, name, figure, character, at }));
        }

        // In a household too large for the home, they take turns.
        let resting: Vec<_> = self.game.household.resting().collect();
        let shown = resting.len().min((STANDING.len() - 1) * areas.len());
        for (index, pet) in
            resting.iter().cycle().skip(turn % resting.len().max(1)).take(shown).enumerate()
        {
            let area = (index + turn / 12) % areas.len();
            self.settle_in(&mut areas[area], pet, false, turn + index);
        }
        let stored = self
            .bag_items()
            .filter(|it| it.goes().is_some())
            .map(|it| piece(it, None, self.is_out(it)));
        Ok(build!(Room { areas, stored: stored.collect() }))
    }
}
