//! The pictures, each drawn when it is first seen and then kept as a texture.

use eframe::egui::{
    Color32, ColorImage, Context, Pos2, Rect, TextureFilter, TextureHandle, TextureOptions, Ui,
    Vec2, emath::GuiRounding, pos2,
};
use pocketkin_art::{Picture, Portraits, Scenery, Studio, Subject, glaze};
use pocketkin_protocol::{Almanac, Area, Figure, Item, ItemKind, Light, Mood, Postcard, Season};
use std::{
    cell::RefCell,
    collections::{BTreeMap, HashMap},
    rc::Rc,
};

/// Past this many, they are all dropped, and those in sight are drawn again.
const MOST_KEPT: usize = 400;

#[derive(Clone)]
pub struct Sprite(TextureHandle);

impl Sprite {
    pub fn new(context: &Context, picture: &Picture) -> Self {
        let size = [picture.width(), picture.height()].map(|side| side as usize);
        let crisp =
            TextureOptions { magnification: TextureFilter::Nearest, ..TextureOptions::LINEAR };
        Self(context.load_texture(
            "sprite",
            ColorImage::from_rgba_unmultiplied(size, picture),
            crisp,
        ))
    }

    /// In its own pixels.
    pub fn size(&self) -> Vec2 {
        self.0.resolution_vec2()
    }

    pub fn paint(&self, ui: &Ui, rect: Rect, tint: Color32) {
        self.paint_with(ui.painter(), rect, tint);
    }

    pub fn paint_with(&self, painter: &eframe::egui::Painter, rect: Rect, tint: Color32) {
        let corner = rect.min.round_to_pixels(painter.pixels_per_point());
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        painter.image(self.0.id(), Rect::from_min_size(corner, rect.size()), whole, tint);
    }

    pub fn paint_mirrored(&self, ui: &Ui, rect: Rect, tint: Color32) {
        let corner = rect.min.round_to_pixels(ui.pixels_per_point());
        let mirrored = Rect { min: pos2(1.0, 0.0), max: pos2(0.0, 1.0) };
        ui.painter().image(self.0.id(), Rect::from_min_size(corner, rect.size()), mirrored, tint);
    }

    /// Paints it in the middle of `room`, at the largest whole scale that fits.
    pub fn paint_within(&self, ui: &Ui, room: Rect, tint: Color32) {
        let fits = (room.size() * ui.pixels_per_point() / self.size()).min_elem();
        let scale = if fits < 1.0 { fits } else { (fits + 0.01).floor() } / ui.pixels_per_point();
        self.paint(ui, Rect::from_center_size(room.center(), self.size() * scale), tint);
    }
}

/// Names a picture, which is drawn only if it comes into sight.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Art {
    /// A frame of the first of these sprites that exists.
    Sprite(Vec<String>, usize),
    /// One of the frames that a skin has for the desktop.
    Frame(String),
    Creature(String),
    /// A creature's outline, in white.
    Silhouette(String),
    /// A sprite's outline, likewise.
    Shadow(String),
    /// A piece of shell, in the colour of this species' egg.
    Shell(&'static str, String),
    Figure(Figure),
    Place(String, Season, Light),
    /// The two parts of a place.
    Land(String, Season, Light),
    Sky(Season, Light),
    Postcard(Box<Postcard>),
    Area(Box<Area>),
}

impl Art {
    pub fn sprite(name: impl Into<String>) -> Self {
        Self::Sprite(vec![name.into()], 0)
    }

    pub fn frame(name: impl Into<String>, frame: usize) -> Self {
        Self::Sprite(vec![name.into()], frame)
    }

    pub fn icon(name: impl std::fmt::Display) -> Self {
        Self::sprite(format!("icons/{name}"))
    }

    /// A place as it looks now.
    pub fn place(picture: &str, almanac: Option<&Almanac>) -> Self {
        let Almanac { season, light, .. } = almanac.cloned().unwrap_or_default();
        Self::Place(picture.into(), season, light)
    }

    pub fn egg(species: &str) -> Self {
        Self::Sprite(vec![format!("eggs/{species}"), "bodies/egg".into()], 0)
    }

    /// Its own picture, or the one that it has when worn, or one for its kind.
    pub fn item(item: &Item) -> Self {
        if item.kind == ItemKind::Egg {
            return Self::egg(item.hatches.as_deref().unwrap_or_default());
        }
        let own = item
            .id
            .split_once(':')
            .map_or(format!("items/{}", item.id), |(pack, name)| format!("{pack}:items/{name}"));
        let names = [Some(own), item.picture.clone(), Some(format!("items/any-{}", item.kind))];
        Self::Sprite(names.into_iter().flatten().collect(), 0)
    }
}

fn whitened(mut picture: Picture) -> Picture {
    for pixel in picture.pixels_mut() {
        pixel.0[..3].fill(u8::MAX);
    }
    picture
}

/// Multiplies it by the commonest colour of `like`.
fn dyed(mut picture: Picture, like: &Picture) -> Picture {
    let mut counts = BTreeMap::<[u8; 4], usize>::new();
    for it in like.pixels().filter(|it| it.0[3] > 0) {
        *counts.entry(it.0).or_default() += 1;
    }
    let dye = counts.into_iter().max_by_key(|it| it.1).map_or([u8::MAX; 4], |it| it.0);
    for (own, dye) in picture.pixels_mut().flat_map(|it| it.0[..3].iter_mut().zip(dye)) {
        *own = (u16::from(*own) * u16::from(dye) / 255) as u8;
    }
    picture
}

pub struct Gallery {
    pub studio: Rc<Studio>,
    kept: RefCell<HashMap<Art, Sprite>>,
}

impl Gallery {
    pub fn new(studio: Studio) -> Self {
        Self { studio: Rc::new(studio), kept: RefCell::default() }
    }

    pub fn picture(&self, art: &Art) -> Picture {
        let still = |look| Portraits(&self.studio).still(&Subject::new(look, Mood::Content));
        match art {
            Art::Sprite(names, frame) => {
                // One with fewer frames shows its last.
                let found = names.iter().find_map(|name| {
                    self.studio.drawings(name).into_iter().take(frame + 1).next_back()
                });
                let mut picture = found.unwrap_or_else(|| Picture::new(1, 1));
                glaze(&mut picture);
                picture
            }
            Art::Frame(name) => {
                self.studio.large_drawing(name).unwrap_or_else(|| Picture::new(1, 1))
            }
            Art::Creature(look) => still(look),
            Art::Silhouette(look) => whitened(still(look)),
            Art::Shadow(name) => whitened(self.picture(&Art::sprite(name))),
            Art::Shell(piece, species) => {
                dyed(self.picture(&Art::sprite(*piece)), &self.picture(&Art::egg(species)))
            }
            Art::Figure(figure) => {
                Portraits(&self.studio).still(&Subject::dressed(figure.clone(), Mood::Content))
            }
            Art::Place(picture, season, light) => {
                Scenery(&self.studio).place(picture, *season, *light)
            }
            Art::Land(picture, season, light) => {
                Scenery(&self.studio).land(picture, *season, *light)
            }
            Art::Sky(season, light) => Scenery(&self.studio).sky(*season, *light),
            Art::Postcard(card) => Scenery(&self.studio).postcard(card),
            Art::Area(area) => Scenery(&self.studio).area(area),
        }
    }

    pub fn get(&self, ui: &Ui, art: &Art) -> Sprite {
        let mut kept = self.kept.borrow_mut();
        kept.entry(art.clone()).or_insert_with(|| Sprite::new(ui.ctx(), &self.picture(art))).clone()
    }

    /// Paints a picture in the middle of `room`, if that is in sight.
    pub fn paint(&self, ui: &Ui, art: &Art, room: Rect) {
        let is_a_shadow = matches!(art, Art::Silhouette(_) | Art::Shadow(_));
        let tint = if is_a_shadow { crate::theme::palette(ui).lip } else { Color32::WHITE };
        if ui.is_rect_visible(room) {
            self.get(ui, art).paint_within(ui, room, tint);
        }
    }

    /// Call it between frames.
    pub fn tidy(&mut self, packs_have_changed: bool) {
        if packs_have_changed || self.kept.get_mut().len() > MOST_KEPT {
            self.kept.get_mut().clear();
        }
    }
}
