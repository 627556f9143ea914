//! The pet's own menu. It is drawn like a bubble, since a real one would take the focus.
//!
//! Under its heading is a strip of picture buttons, and under that are rows of words. The heading
//! gives way to the name of the button that the pointer is on.

use crate::{
    errand::Errand,
    menu::{Choice, PetMenu},
};
use pocketkin_acting::{Lettering, PADDING, Sprite, panel_pixel_size, size_on};
use pocketkin_art::{Picture, Studio, Things, blend, draw};
use pocketkin_roam::{Monitor, Point, Rect, Side, Time};
use std::{rc::Rc, time::Duration};

const WIDTH: f32 = 280.0;
/// Not every desktop tells of a click elsewhere, so it also closes this long after the pointer has
/// left it and the pet.
const AFTER_LEAVING: Duration = Duration::from_secs(3);
/// Or this long after it opened, if the pointer never comes.
const UNVISITED: Duration = Duration::from_secs(8);
const HIGHLIGHT: [u8; 4] = [255, 214, 140, 255];
const RULE: [u8; 4] = [224, 214, 230, 255];

// In the panel's own pixels. A button's icon is drawn in those, and a row's at about half the size.
const BORDER: u32 = 3;
const BUTTON: u32 = 20;
const ICON: u32 = 16;
const GAP: u32 = 3;

pub struct Menu {
    pub lettering: Lettering,
    pub monitor: Monitor,
    choices: PetMenu,
    /// There is none until the words have been drawn.
    layout: Option<Layout>,
    beside: Rect,
    /// The side of that on which it opens, if there is room.
    side: Side,
    /// An index among the choices.
    pointed_at: Option<usize>,
    drawn: Option<Rc<Picture>>,
    pub closes: Option<Time>,
}

/// Where everything is, in the picture's pixels.
struct Layout {
    pixel_size: u32,
    size: [u32; 2],
    heading: Picture,
    heading_area: Rect,
    rule: Rect,
    /// One for each choice.
    cells: Vec<Cell>,
}

struct Cell {
    area: Rect,
    icon: Picture,
    words: Picture,
}

impl Layout {
    /// `words` has the heading's, and then each choice's.
    fn new(studio: &Studio, menu: &PetMenu, mut words: Vec<Picture>, pixel_size: u32) -> Self {
        let heading = words.remove(0);
        let (captions, labels) = words.split_at(menu.buttons.len());
        let headings = || captions.iter().chain([&heading]);

        let beside_a_label = ICON * pixel_size.div_ceil(2) + 2 * GAP * pixel_size;
        let widths = labels.iter().map(|label| label.width() + beside_a_label);
        let text_width = widths.chain(headings().map(Picture::width)).max().unwrap_or(0);
        let strip_width = captions.len() as u32 * BUTTON * pixel_size;
        let width = strip_width.max(text_width + 2 * (PADDING - BORDER) * pixel_size);

        let left = BORDER * pixel_size;
        let mut top = BORDER * pixel_size;
        let mut next_band = |height: u32| {
            top += height;
            Rect::new(Point::new(left, top - height), width, height)
        };
        let tallest = headings().map(Picture::height).max().unwrap_or(0);
        let heading_area = next_band(tallest + 2 * pixel_size);
        let strip = next_band(if captions.is_empty() { 0 } else { BUTTON * pixel_size });
        let gap = next_band(GAP * pixel_size);
        let rule = Rect::new(gap.corner() + Point::new(0, pixel_size), width, pixel_size);

        let mut cells = vec![];
        let button_width = strip.width() / captions.len().max(1) as f64;
        for (index, (choice, words)) in menu.all().zip(words.iter().cloned()).enumerate() {
            cells.push(if index < captions.len() {
                let corner = strip.corner() + Point::new(index as f64 * button_width, 0);
                let area = Rect::new(corner.round(), button_width.round(), strip.height());
                Cell { area, icon: Things(studio).icon(&choice.icon, pixel_size), words }
            } else {
                let area =
                    next_band(words.height().max(ICON * pixel_size.div_ceil(2)) + GAP * pixel_size);
                Cell {
                    area,
                    icon: Things(studio).icon(&choice.icon, pixel_size.div_ceil(2)),
                    words,
                }
            });
        }
        let size = [width + 2 * left, top + BORDER * pixel_size];
        Self { pixel_size, size, heading, heading_area, rule, cells }
    }
}

fn fill(panel: &mut Picture, area: Rect, colour: [u8; 4]) {
    for y in area.top as i32..area.bottom as i32 {
        for x in area.left as i32..area.right as i32 {
            blend(panel, [x, y], colour);
        }
    }
}

/// Draws a picture from `left`, halfway down an area. `strength` is in thirds.
fn draw_in(panel: &mut Picture, picture: &Picture, area: Rect, left: f64, strength: u16) {
    let mut picture = picture.clone();
    for pixel in picture.pixels_mut() {
        pixel[3] = (u16::from(pixel[3]) * strength / 3) as u8;
    }
    let top = area.centre().y - f64::from(picture.height()) / 2.0;
    draw(panel, &picture, [left as i64, top as i64]);
}

impl Menu {
    pub fn new(choices: PetMenu, beside: Rect, side: Side, monitor: &Monitor, now: Time) -> Self {
        let mut texts = vec![choices.heading.clone()];
        texts.extend(choices.all().map(|choice| choice.entry.text().to_owned()));
        Self {
            lettering: Lettering::new(texts, WIDTH, monitor),
            monitor: monitor.clone(),
            choices,
            layout: None,
            beside,
            side,
            pointed_at: None,
            drawn: None,
            closes: Some(now + UNVISITED),
        }
    }

    pub fn has_begun(&self) -> bool {
        self.layout.is_some()
    }

    pub fn begin(&mut self, studio: &Studio, words: Vec<Picture>) {
        self.layout =
            Some(Layout::new(studio, &self.choices, words, panel_pixel_size(&self.monitor)));
    }

    /// `at` is where the pointer is on it, in pixels, if it is on it.
    pub fn point_at(&mut self, at: Option<Point>, now: Time) {
        let mut cells = self.layout.iter().flat_map(|layout| &layout.cells);
        let index = at.and_then(|at| cells.position(|cell| cell.area.contains(at)));
        if self.pointed_at != index {
            self.pointed_at = index;
            self.drawn = None;
        }
        self.closes = at.map_or(self.closes.or(Some(now + UNVISITED)), |_| None);
    }

    pub fn lose_the_pointer(&mut self, now: Time) {
        self.closes = self.closes.into_iter().chain([now + AFTER_LEAVING]).min();
    }

    pub fn chosen(&self) -> Option<&Errand> {
        self.choices.all().nth(self.pointed_at?)?.entry.errand()
    }

    fn picture(&self, studio: &Studio, layout: &Layout) -> Picture {
        let pixel_size = f64::from(layout.pixel_size);
        let indent = f64::from(PADDING - BORDER) * pixel_size;
        let mut panel = Things(studio).panel(layout.size, None, layout.pixel_size);
        fill(&mut panel, layout.rule, RULE);

        let mut heading = (&layout.heading, 2);
        for (index, (Choice { entry, .. }, cell)) in
            self.choices.all().zip(&layout.cells).enumerate()
        {
            let Cell { area, icon, words } = cell;
            let is_pointed_at = self.pointed_at == Some(index);
            let can_be_chosen = entry.errand().is_some();
            if is_pointed_at && can_be_chosen {
                fill(&mut panel, *area, HIGHLIGHT);
            }

            let strength = if can_be_chosen { 3 } else { 1 };
            if index < self.choices.buttons.len() {
                let left = area.centre().x - f64::from(icon.width()) / 2.0;
                draw_in(&mut panel, icon, *area, left, strength);
                if is_pointed_at {
                    heading = (words, 3);
                }
                continue;
            }

            let left = area.left + indent;
            draw_in(&mut panel, icon, *area, left, strength);
            let left = left + f64::from(icon.width()) + f64::from(GAP) * pixel_size;
            draw_in(&mut panel, words, *area, left, strength);
        }

        let area = layout.heading_area;
        draw_in(&mut panel, heading.0, area, area.left + indent, heading.1);
        panel
    }

    pub fn sprite(&mut self, studio: &Studio) -> Option<Sprite> {
        if self.drawn.is_none() {
            self.drawn = Some(Rc::new(self.picture(studio, self.layout.as_ref()?)));
        }
        let picture = self.drawn.clone()?;
        let monitor = &self.monitor;
        let size = size_on(monitor, &picture);

        let pet = self.beside;
        let fits_on_the_left = pet.left - size.x >= monitor.work.left;
        let fits_on_the_right = pet.right + size.x <= monitor.work.right;
        let is_on_the_left = !fits_on_the_right || (self.side == Side::Left && fits_on_the_left);
        let left = if is_on_the_left { pet.left - size.x } else { pet.right };
        let at = Point::new(left, pet.bottom - pet.height() / 8.0 - size.y);
        Some(Sprite::new(picture, at).kept_within(monitor))
    }
}
