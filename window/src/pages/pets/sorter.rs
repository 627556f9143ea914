//! Shows a skin that was made from GIFs as it moves, and lets the owner say which is which, and which
//! way they face.

use crate::{
    chores::Report,
    gallery::Art,
    shared::Shared,
    widgets::{self, Button, Tile},
};
use eframe::egui::Ui;
use pocketkin_exchange::skins::{self, Facing, Role, Sorting};
use pocketkin_language::render;
use pocketkin_protocol::{build, calls};
use std::time::Duration;

const SIDE: f32 = 330.0;
const PREVIEW: f32 = 128.0;

pub struct Sorter {
    skin: String,
    sorting: Sorting,
    /// As it is in the skin's pack, or soon will be.
    saved: Sorting,
    chosen: usize,
}

fn role_in_words(role: Role) -> String {
    let name = role.name();
    render!("window-role-{name}")
}

impl Sorter {
    pub fn of(shared: &Shared, skin: String) -> Option<Self> {
        let sorting = skins::sorting_of(&shared.home, &skin)?;
        Some(Self { skin, saved: sorting.clone(), sorting, chosen: 0 })
    }

    fn sprite(&self, name: &str) -> String {
        format!("{}:{name}", self.skin.split(':').next().unwrap_or_default())
    }

    fn play_the_chosen(&self, ui: &mut Ui, shared: &Shared) {
        let frames = &self.sorting.clips[self.chosen].frames;
        let lengths = frames.iter().map(|frame| u64::from(frame.ms.unwrap_or(0).max(1)));
        let now = (ui.input(|input| input.time) * 1000.0) as u64;
        let mut within = now % lengths.clone().sum::<u64>();

        for (frame, lasts) in frames.iter().zip(lengths) {
            if within < lasts {
                if frames.len() > 1 {
                    ui.ctx().request_repaint_after(Duration::from_millis(lasts - within));
                }
                return widgets::picture(
                    ui,
                    &shared.gallery,
                    &Art::Frame(self.sprite(&frame.sprite)),
                    PREVIEW,
                );
            }
            within -= lasts;
        }
    }

    fn choices(&mut self, ui: &mut Ui, shared: &Shared) {
        ui.horizontal(|ui| {
            self.play_the_chosen(ui, shared);
            ui.vertical(|ui| {
                widgets::faint(ui, &render!("window-which-way"));
                for faces in Facing::ALL {
                    let name = faces.name();
                    let label = render!("window-faces-{name}");
                    if Button::new(&label).one_of(self.sorting.faces == faces).clicked(ui) {
                        self.sorting.faces = faces;
                    }
                }
            });
        });

        widgets::faint(
            ui,
            &render!("window-what-is-it", name = self.sorting.clips[self.chosen].name),
        );
        ui.horizontal_wrapped(|ui| {
            for role in Role::all() {
                let is_chosen = self.sorting.clips[self.chosen].role == role;
                if Button::new(&role_in_words(role)).one_of(is_chosen).clicked(ui) {
                    self.sorting.assign(self.chosen, role);
                }
            }
        });
    }

    /// False once the owner is done with it.
    fn clips(&mut self, ui: &mut Ui, shared: &mut Shared) -> bool {
        let captions: Vec<_> =
            self.sorting.clips.iter().map(|clip| role_in_words(clip.role)).enumerate().collect();
        let is_worn = shared.status.pet.as_ref().is_none_or(|pet| pet.look == self.skin);
        let mut is_done = false;
        ui.horizontal_wrapped(|ui| {
            if !is_worn && Button::new(&render!("window-put-the-skin-on")).primary().clicked(ui) {
                shared.link.send(build!(calls::Skin { name: Some(self.skin.clone()) }));
            }
            is_done = Button::new(&render!("window-all-skins")).clicked(ui);
        });

        let picked = widgets::grid(ui, &shared.gallery, "clips", &captions, |(index, caption)| {
            let art = Art::sprite(self.sprite(&self.sorting.clips[*index].icon));
            Tile { is_chosen: Some(*index == self.chosen), ..Tile::new(art, caption) }
        });
        self.chosen = picked.map_or(self.chosen, |(index, _)| *index);
        !is_done
    }

    /// False once the owner is done with it.
    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> bool {
        let [left, right] = widgets::beside(ui, SIDE);
        let goes_on = widgets::within(ui, left, |ui| {
            widgets::sheet(ui, "clips", |ui| self.clips(ui, shared))
        });
        widgets::within(ui, right, |ui| {
            widgets::sheet(ui, &self.skin.clone(), |ui| self.choices(ui, shared))
        });

        // One at a time, so that the last choice is the last to be written.
        if self.sorting != self.saved && (shared.chores == 0 || !goes_on) {
            self.saved = self.sorting.clone();
            let skin = self.skin.clone();
            let sorting = self.sorting.clone();
            shared.chore(move |owner| {
                skins::sort_again(owner, &skin, &sorting).map(|()| Report::default())
            });
        }
        goes_on
    }
}
