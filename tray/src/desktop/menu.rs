//! The pet's own menu. It is drawn like a bubble, since a real one would take the focus.

use super::{
    bubble::{PADDING, panel_grain},
    lettering::Order,
    stage::{Sprite, size_on},
};
use crate::{errand::Errand, menu::Entry};
use pocketkin_art::{Picture, Studio, blend, draw};
use pocketkin_roam::{Monitor, Point, Rect, Time};
use std::{ops::Range, rc::Rc, time::Duration};

const WIDTH: f32 = 280.0;
/// A click elsewhere cannot be seen, so it closes this long after the pointer has left it and the pet.
const AFTER_LEAVING: Duration = Duration::from_millis(1200);
/// Or this long after it opened, if the pointer never comes.
const UNVISITED: Duration = Duration::from_secs(8);
const HIGHLIGHT: [u8; 4] = [255, 214, 140, 255];
const RULE: [u8; 4] = [224, 214, 230, 255];

pub struct Menu {
    pub order: Order,
    entries: Vec<Entry>,
    /// Each entry's words, once they have been drawn, and the rows of pixels that it takes.
    rows: Vec<(Picture, Range<u32>)>,
    beside: Rect,
    pointed_at: Option<usize>,
    drawn: Option<Rc<Picture>>,
    pub closes: Option<Time>,
}

impl Menu {
    pub fn new(entries: Vec<Entry>, beside: Rect, monitor: &Monitor, now: Time) -> Self {
        let texts = entries.iter().map(|entry| entry.text().to_owned()).collect();
        let order = Order { texts, width: WIDTH, scale: (monitor.scale * monitor.density) as f32 };
        let closes = Some(now + UNVISITED);
        Self { order, entries, rows: vec![], beside, pointed_at: None, drawn: None, closes }
    }

    pub fn has_begun(&self) -> bool {
        !self.rows.is_empty()
    }

    pub fn begin(&mut self, words: Vec<Picture>, monitor: &Monitor) {
        let grain = panel_grain(monitor);
        let mut y = 3 * grain;
        for (entry, words) in self.entries.iter().zip(words) {
            let height = 3 * grain + if *entry == Entry::Separator { 0 } else { words.height() };
            self.rows.push((words, y..y + height));
            y += height;
        }
    }

    /// `y` is where the pointer is on it, in pixels, if it is on it.
    pub fn point_at(&mut self, y: Option<f64>, now: Time) {
        let row = y.and_then(|y| self.rows.iter().position(|(_, rows)| rows.contains(&(y as u32))));
        let row = row.filter(|row| self.entries[*row].errand().is_some());
        if std::mem::replace(&mut self.pointed_at, row) != row {
            self.drawn = None;
        }
        self.closes = y.map_or(self.closes.or(Some(now + UNVISITED)), |_| None);
    }

    pub fn lose_the_pointer(&mut self, now: Time) {
        self.closes = self.closes.into_iter().chain([now + AFTER_LEAVING]).min();
    }

    pub fn chosen(&self) -> Option<&Errand> {
        self.entries[self.pointed_at?].errand()
    }

    fn picture(&self, studio: &Studio, grain: u32) -> Option<Picture> {
        let (tick, margin) = (studio.thing("tick", grain), PADDING * grain);
        let widest = self.rows.iter().map(|(words, _)| words.width()).max()?;
        let size = [widest + tick.width() + 3 * margin, self.rows.last()?.1.end + 3 * grain];
        let mut panel = studio.panel(size, None, grain);
        let across = 2 * grain..panel.width() - 2 * grain;
        for (index, (entry, (words, rows))) in self.entries.iter().zip(&self.rows).enumerate() {
            let band = match entry {
                Entry::Separator => Some((rows.start + grain..rows.end - grain, RULE)),
                _ => (self.pointed_at == Some(index)).then(|| (rows.clone(), HIGHLIGHT)),
            };
            for (y, colour) in band.into_iter().flat_map(|(ys, it)| ys.map(move |y| (y, it))) {
                across.clone().for_each(|x| blend(&mut panel, [x as i32, y as i32], colour));
            }
            let centred =
                |it: &Picture| i64::from(rows.start + rows.end) / 2 - i64::from(it.height()) / 2;
            let mut words = words.clone();
            if entry.errand().is_none() {
                words.pixels_mut().for_each(|pixel| pixel[3] = (u16::from(pixel[3]) * 2 / 3) as u8);
            }
            draw(&mut panel, &words, [margin.into(), centred(&words)]);
            if let Entry::Check(_, true, _) = entry {
                draw(&mut panel, &tick, [(widest + 2 * margin).into(), centred(&tick)]);
            }
        }
        Some(panel)
    }

    /// To the right of the pet, or with no room there, to its left.
    pub fn sprite(&mut self, studio: &Studio, monitor: &Monitor) -> Option<Sprite> {
        if self.drawn.is_none() {
            self.drawn = self.picture(studio, panel_grain(monitor)).map(Rc::new);
        }
        let (picture, pet) = (self.drawn.clone()?, self.beside);
        let size = size_on(monitor, &picture);
        let left =
            if pet.right + size.x <= monitor.work.right { pet.right } else { pet.left - size.x };
        let at = Point::new(left, pet.bottom - pet.height() / 8.0 - size.y);
        Some(Sprite { picture, at }.kept_within(monitor))
    }
}
