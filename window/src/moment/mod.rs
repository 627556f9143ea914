//! The moments that take the whole window: hatching, growing, evolving, taming, winning and
//! farewells. Their words wait for the picture, so that they give nothing away.

mod finds;

use crate::{
    gallery::Art,
    shared::Shared,
    stage::{Framing, Stage},
    theme,
    troupe::Troupe,
    widgets::{self, Button},
    words,
};
use eframe::egui::{Align, Align2, Color32, Key, Layout, Rect, Ui, vec2};
use pocketkin_acting::{self as acting, PET, Scene};
use pocketkin_art::Subject;
use pocketkin_language::render;
use pocketkin_protocol::{Event, Mood, Status, build, calls};
use pocketkin_roam::Side;

/// In bytes. A longer text is given more of the window.
const LONG: usize = 180;

#[derive(PartialEq)]
enum Kind {
    Hatching {
        species: String,
    },
    Change,
    /// It ends as an egg of this species.
    IntoAnEgg {
        species: String,
    },
    Victory,
    Farewell,
    /// Something new to see, which needs no build-up.
    Find(finds::Find),
}

pub struct Moment {
    kind: Kind,
    /// It has the acts.
    script: acting::Moment,
    backdrop: Art,
    /// Whether the owner's own room takes the backdrop's place.
    is_at_home: bool,
    troupe: Troupe,
    /// What the creature becomes.
    after: Subject,
    /// What is said until then.
    suspense: String,
    title: String,
    text: String,
    /// The name that is being typed, if one is asked for.
    name: Option<String>,
    has_begun: bool,
    is_revealed: bool,
}

fn at_its_best(subject: &Subject) -> Subject {
    Subject { mood: Mood::Happy, state: None, ..subject.clone() }
}

/// The owner's own walls and floor, with nothing in the way.
fn own_room(shared: &mut Shared) -> Option<Art> {
    let mut area = shared.link.fetch(calls::GetRoom::default())?.areas.first()?.clone();
    (area.occupants, area.visitor, area.garland) = Default::default();
    area.pieces.retain(|it| it.goes != pocketkin_protocol::Mount::Floor || it.at[1] < 96);
    Some(Art::Area(area.into()))
}

impl Moment {
    fn new(
        kind: Kind,
        place: &str,
        first: Subject,
        title: String,
        text: &str,
        shared: &Shared,
    ) -> Self {
        let status = &shared.status;
        let mut troupe = Troupe::new(&shared.gallery);
        troupe.cast(PET, Some(first), status.revision);
        Self {
            kind,
            script: acting::Moment::Find,
            backdrop: Art::sprite(format!(
                "backdrops/{}",
                Stage::by_day_or_night(place, status.night)
            )),
            troupe,
            is_at_home: status.home && place == "room",
            after: at_its_best(&shared.troupe.subject()),
            text: words::with_quotes(text),
            suspense: title.clone(),
            title,
            name: None,
            has_begun: false,
            is_revealed: false,
        }
    }

    pub fn hatching(shared: &Shared, asks_a_name: bool) -> Option<Self> {
        let pet = shared.status.pet.as_ref()?;
        let mut title = render!("window-hatched-unnamed", species = pet.species_name);
        let mut text = "";
        if !asks_a_name {
            title = render!("window-hatched", name = pet.name);
            text = shared.status.instructions.as_ref().or(pet.speech.as_ref()).map_or("", |it| it);
        }

        let kind = Kind::Hatching { species: pet.species.clone() };
        Some(Self {
            script: acting::Moment::Hatching,
            suspense: render!("window-hatching"),
            name: asks_a_name.then(|| pet.name.clone()),
            ..Self::new(kind, "nursery", Subject::egg_of(&pet.species), title, text, shared)
        })
    }

    /// `before` is the status before the event, which has the name of whoever has gone.
    pub fn of(scene: &Scene, event: &Event, before: &Status, shared: &Shared) -> Option<Self> {
        let pet = shared.status.pet.as_ref().or(before.pet.as_ref());
        let name = pet.map_or("", |pet| &pet.name);
        let first = match &event.former {
            Some(former) => Subject::dressed(former.clone(), Mood::Happy),
            None => at_its_best(&shared.troupe.subject()),
        };
        let new =
            |kind, place, title| Self::new(kind, place, first.clone(), title, &event.text, shared);
        let changing = |kind, title| Self {
            suspense: render!("window-changing", name),
            ..new(kind, "room", title)
        };

        let mut forms = before.pet.iter().flat_map(|pet| &pet.forms);
        let had_this_form = forms.any(|form| event.species.as_ref() == Some(&form.species));

        let script = scene.moment.clone()?;
        let moment = match script.clone() {
            acting::Moment::Hatching => Self::hatching(shared, before.save == shared.status.save)?,
            acting::Moment::Growing => changing(Kind::Change, render!("window-grew", name)),
            acting::Moment::Evolving if had_this_form => {
                changing(Kind::Change, render!("window-old-form"))
            }
            acting::Moment::Evolving => changing(Kind::Change, render!("window-evolved")),
            acting::Moment::IntoAnEgg(species) => {
                changing(Kind::IntoAnEgg { species }, render!("window-evolved"))
            }
            acting::Moment::Tamed(species) => Self {
                suspense: render!("window-taming", wild = before.wild.as_ref()?.name),
                ..new(Kind::IntoAnEgg { species }, "trail", render!("window-tamed"))
            },
            acting::Moment::Victory => new(Kind::Victory, "yard", render!("window-won")),
            acting::Moment::Farewell => {
                let calm = Subject { mood: Mood::Content, ..first.clone() };
                let title = render!("window-farewell", name);
                let moment = Self::new(Kind::Farewell, "", calm, title, &event.text, shared);
                Self { backdrop: Art::sprite("backdrops/dusk"), ..moment }
            }
            acting::Moment::Find => Self::of_a_find(event, shared)?,
            // A story has a page of its own, and the rest fits on the line at the foot.
            acting::Moment::Homecoming { .. } | acting::Moment::News => return None,
        };
        Some(Self { script, ..moment })
    }

    /// Whether the home page is the place to be afterwards.
    pub fn ends_at_home(&self) -> bool {
        matches!(self.kind, Kind::Hatching { .. } | Kind::Victory | Kind::Farewell)
    }

    pub fn asks_a_name(&self) -> bool {
        self.name.is_some()
    }

    fn begin(&mut self) {
        self.has_begun = true;
        self.troupe.play(self.script.build_up());
        if self.kind == Kind::Farewell {
            self.troupe.put(PET, 0.0, Some(Side::Right));
            self.troupe.walk_to(20.0);
        }
    }

    fn reveal(&mut self, revision: u64) {
        self.is_revealed = true;
        self.troupe.cast(PET, Some(self.after.clone()), revision);
        match &self.kind {
            Kind::Find(find) => find.begin(&mut self.troupe, revision),
            _ => self.troupe.play(self.script.reveal()),
        }
    }

    fn ending(&mut self, stage: &Stage, shared: &Shared) {
        let put = |name, x| {
            stage.put(&shared.gallery, &Art::sprite(format!("games/{name}")), x);
        };
        match &self.kind {
            Kind::IntoAnEgg { species } => {
                stage.put(&shared.gallery, &Art::egg(species), 0.0);
                stage.put(&shared.gallery, &Art::sprite("props/sparkle-1"), 0.0);
                return;
            }
            Kind::Farewell if shared.status.outcome == Some(pocketkin_protocol::Outcome::Left) => {
                return;
            }
            Kind::Farewell => return put("stone", 0.0),
            Kind::Hatching { species } => {
                for (piece, x) in [("games/shell-left", -22.0), ("games/shell-right", 22.0)] {
                    stage.put(&shared.gallery, &Art::Shell(piece, species.clone()), x);
                }
            }
            Kind::Victory => put("trophy", 30.0),
            Kind::Change => {}
            Kind::Find(find) => find.paint(stage, shared, &mut self.troupe),
        }
        self.troupe.live(PET, stage, shared.status.preferences.fidget, false);
        self.troupe.paint(stage);
    }

    /// False once the owner has gone on.
    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> bool {
        if !self.has_begun {
            self.begin();
        }

        let room = ui.available_rect_before_wrap();
        let width = room.width().min(room.height() * 1.4);
        let room = Align2::CENTER_TOP.anchor_size(room.center_top(), vec2(width, room.height()));
        let (above, below) = room.split_top_bottom_at_y(
            room.bottom() - if self.text.len() > LONG { 215.0 } else { 170.0 },
        );
        let was_revealed = self.is_revealed;
        let wants_on = ui.input(|it| it.key_pressed(Key::Escape));
        if let Some(room) = self.is_at_home.then(|| own_room(shared)).flatten() {
            self.backdrop = room;
        }

        let label = if was_revealed { &self.title } else { &self.suspense };
        let is_a_party = matches!(&self.kind, Kind::Find(find) if find.is_a_party());
        let stage = widgets::within(ui, above, |ui| {
            let framing = match self.backdrop {
                _ if is_a_party => Framing::Across,
                Art::Area(_) | Art::Place(..) => Framing::scenery(&self.backdrop),
                _ => Framing::Close,
            };
            Stage::framed(ui, &shared.gallery, &self.backdrop, above.size(), label, framing)
        });

        if !was_revealed {
            self.troupe.paint(&stage);
        }
        if !was_revealed && (!self.troupe.is_busy() || wants_on) {
            self.reveal(shared.status.revision);
            stage.ui.painter().rect_filled(stage.rect, 0, Color32::from_white_alpha(120));
            ui.ctx().request_repaint();
        }

        if was_revealed {
            self.ending(&stage, shared);
        }
        let below: Rect = below.with_min_y(below.top() + theme::GAP);
        let goes_on = widgets::within(ui, below, |ui| {
            widgets::sheet(ui, "moment", |ui| {
                ui.vertical_centered(|ui| self.caption(ui, shared, !was_revealed)).inner
            })
        });
        !(goes_on || (was_revealed && wants_on))
    }

    /// True if the owner goes on.
    fn caption(&mut self, ui: &mut Ui, shared: &mut Shared, is_fresh: bool) -> bool {
        if !self.is_revealed {
            ui.add_space(50.0);
            widgets::heading(ui, &self.suspense);
            return false;
        }

        widgets::title(ui, &self.title);
        widgets::text(ui, &self.text);
        let Some(name) = &mut self.name else {
            let response = Button::new(&render!("window-go-on")).primary().show(ui);
            if is_fresh {
                response.request_focus();
            }
            return response.clicked();
        };

        widgets::text(ui, &render!("window-ask-name"));
        let ask = |ui: &mut Ui| {
            let field = widgets::name_field(ui, name, 240.0);
            if is_fresh {
                field.take_the_keyboard(name);
            }
            Button::new(&render!("window-name-it")).primary().clicked(ui) || field.is_entered
        };

        let is_named = ui
            .allocate_ui_with_layout(vec2(350.0, 34.0), Layout::left_to_right(Align::Min), ask)
            .inner;
        if is_named && name != shared.name() {
            shared.link.send(build!(calls::Rename { name: name.clone() }));
        }
        is_named
    }
}
