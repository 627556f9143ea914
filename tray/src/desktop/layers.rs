//! What is on the screen now. The back end hears only of what has changed.

use super::screen::{Discretion, DisplayError, Layer, Screen, Showing};
use pocketkin_acting::{Placed, Sprite};
use pocketkin_art::{
    Picture,
    pixels::{faded, is_solid_at},
};
use pocketkin_roam::{Monitor, Point, Rect};
use std::{collections::BTreeMap, rc::Rc};

struct Shown {
    sprite: Sprite,
    /// The part of it that is in view.
    seen: Rect,
    monitor: Monitor,
    is_faded: bool,
}

#[derive(Default)]
pub struct Layers {
    layers: BTreeMap<Layer, Shown>,
    discretion: Discretion,
    /// While clicks pass through, the layer that the pointer is on fades.
    pub pointer: Option<Point>,
    /// Furniture that a window manager may have raised over the pets, for a click on it.
    pub raised: Option<Layer>,
}

impl Layers {
    pub fn set_discretion(
        &mut self,
        screen: &mut dyn Screen,
        discretion: Discretion,
    ) -> Result<(), DisplayError> {
        if self.discretion == discretion {
            return Ok(());
        }
        self.discretion = discretion;
        self.pointer = None;
        for layer in std::mem::take(&mut self.layers).into_keys() {
            screen.hide(layer)?;
        }
        Ok(())
    }

    /// Shows these, and hides the rest.
    pub fn show(
        &mut self,
        screen: &mut dyn Screen,
        mut all: Vec<Placed>,
    ) -> Result<(), DisplayError> {
        // Every desktop puts the newest window on top, so the pets come again after new furniture.
        all.sort_by_key(|placed| placed.layer);
        let is_new = |layer: &Layer| {
            matches!(layer, Layer::Furniture(_)) && !self.layers.contains_key(layer)
        };
        let new = all.iter().map(|placed| placed.layer).find(is_new);
        if let Some(piece) = new.or(self.raised.take()) {
            for (layer, _) in self.layers.extract_if(piece.., |layer, _| *layer != piece) {
                screen.hide(layer)?;
            }
        }

        let mut gone: Vec<Layer> = self.layers.keys().copied().collect();
        gone.retain(|layer| all.iter().all(|placed| placed.layer != *layer));
        for Placed { layer, sprite, monitor } in all {
            self.set(screen, layer, Some((sprite, &monitor)))?;
        }
        gone.into_iter().try_for_each(|layer| self.set(screen, layer, None))
    }

    /// Whatever lies outside the monitor's work area is cut off, so that it walks out of sight, and
    /// no window manager pushes it back.
    fn set(
        &mut self,
        screen: &mut dyn Screen,
        layer: Layer,
        wanted: Option<(Sprite, &Monitor)>,
    ) -> Result<(), DisplayError> {
        let new = wanted.and_then(|(sprite, monitor)| {
            let sprite = Sprite { at: sprite.at.round(), ..sprite };
            let size = sprite.size(monitor);
            let seen = Rect::new(sprite.at, size.x, size.y).overlap(monitor.work)?;
            let is_faded = self.pointer.is_some_and(|pointer| seen.contains(pointer));
            Some(Shown { sprite, seen, monitor: monitor.clone(), is_faded })
        });
        let old = self.layers.remove(&layer);
        let Some(new) = new else { return old.map_or(Ok(()), |_| screen.hide(layer)) };

        let is_new = old.as_ref().is_none_or(|old| !old.looks_like(&new));
        if is_new || old.is_some_and(|old| (old.seen, &old.monitor) != (new.seen, &new.monitor)) {
            let showing = Showing {
                picture: &new.picture(),
                zoom: new.sprite.zoom,
                part: new.part(),
                is_new,
                at: new.seen.corner(),
                monitor: &new.monitor,
                discretion: self.discretion,
            };
            screen.show(layer, showing)?;
        }
        self.layers.insert(layer, new);
        Ok(())
    }

    pub fn mark_all_stale(&mut self) {
        for shown in self.layers.values_mut() {
            shown.sprite.picture = Rc::default();
        }
    }

    /// How far a point is from the nearest layer, if any is shown.
    pub fn distance_to(&self, point: Point) -> Option<f64> {
        let distances = self.layers.values().map(|it| (it.seen.nearest(point) - point).length());
        distances.reduce(f64::min)
    }

    /// The layer that a point is on, and where on it that is, in its picture's pixels.
    pub fn find(&self, point: Point) -> Option<(Layer, Point)> {
        let under = || self.layers.iter().rev().filter(|(_, shown)| shown.seen.contains(point));
        let within = |shown: &Shown| {
            (point - shown.sprite.at) * (shown.monitor.density / f64::from(shown.sprite.zoom))
        };
        let is_solid =
            |(_, it): &(_, &Shown)| is_solid_at(&it.sprite.picture, within(it).x, within(it).y);
        // The picture may have changed since the display judged the click to be on it.
        let (layer, shown) = under().find(is_solid).or_else(|| under().next())?;
        Some((*layer, within(shown)))
    }
}

impl Shown {
    fn looks_like(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.sprite.picture, &other.sprite.picture)
            && self.part() == other.part()
            && self.is_faded == other.is_faded
    }

    fn picture(&self) -> Rc<Picture> {
        let picture = &self.sprite.picture;
        if self.is_faded { Rc::new(faded(picture)) } else { Rc::clone(picture) }
    }

    /// Left, top, width and height of what is in view, in the screen's pixels.
    fn part(&self) -> [u32; 4] {
        let from = self.seen.corner() - self.sprite.at;
        let [left, top, width, height] = [from.x, from.y, self.seen.width(), self.seen.height()]
            .map(|length| (length * self.monitor.density).round() as u32);
        [left, top, width.max(1), height.max(1)]
    }
}
