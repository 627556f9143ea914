//! Buttons, and rows of tabs.

use super::{plate, touchable};
use crate::{
    gallery::{Art, Gallery},
    theme::{self, DARK_INK},
};
use eframe::egui::{
    Align, Color32, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo,
    text::{LayoutJob, TextWrapping},
    vec2,
};

const HEIGHT: f32 = 34.0;
const ICON: f32 = 32.0;
const LIP: f32 = 2.0;

#[derive(Default)]
pub struct Button<'a> {
    label: &'a str,
    name: Option<String>,
    icon: Option<(&'a Gallery, Art)>,
    is_primary: bool,
    choice: Option<(Role, bool)>,
    obstacle: Option<&'a str>,
    width: Option<f32>,
    height: Option<f32>,
    is_flat: bool,
    is_lit: bool,
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str) -> Self {
        Self { label, ..Self::default() }
    }

    /// What a screen reader calls it, where the label leans on what is beside it.
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    pub fn icon(self, gallery: &'a Gallery, art: Art) -> Self {
        Self { icon: Some((gallery, art)), ..self }
    }

    pub fn primary(self) -> Self {
        Self { is_primary: true, ..self }
    }

    /// Makes it one of several, of which one is chosen.
    pub fn one_of(self, is_chosen: bool) -> Self {
        Self { choice: Some((Role::RadioButton, is_chosen)), ..self }
    }

    pub fn tab(self, is_chosen: bool) -> Self {
        Self { choice: Some((Role::Tab, is_chosen)), ..self }
    }

    /// It looks faded but can still be pressed, since the daemon's refusal says what to do.
    pub fn hindered(self, obstacle: Option<&'a str>) -> Self {
        Self { obstacle, ..self }
    }

    pub fn lit(self, is_lit: bool) -> Self {
        Self { is_lit, ..self }
    }

    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub fn height(self, height: f32) -> Self {
        Self { height: Some(height), ..self }
    }

    /// Gives it no plate until it is chosen or pointed at, and sets its words to the left.
    pub fn flat(self) -> Self {
        Self { is_flat: true, ..self }
    }

    pub fn clicked(self, ui: &mut Ui) -> bool {
        self.show(ui).clicked()
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let colours = theme::palette(ui);
        let is_chosen = self.is_lit || self.choice.is_some_and(|it| it.1);
        let (fill, ink) = match () {
            _ if is_chosen => (colours.gold, DARK_INK),
            _ if self.obstacle.is_some() => (colours.well, colours.faint),
            _ if self.is_primary => (colours.leaf, DARK_INK),
            _ => (colours.button, colours.ink),
        };

        let icon = self
            .icon
            .as_ref()
            .map_or(0.0, |_| ICON + if self.label.is_empty() { 0.0 } else { 6.0 });
        let margin = if self.icon.is_some() {
            6.0
        } else if self.width.is_some() {
            2.0
        } else {
            10.0
        };

        let mut job =
            LayoutJob::simple_singleline(self.label.into(), theme::pixel_font(ui, 2.0), ink);
        job.break_on_newline = true;
        job.halign = if self.is_flat { Align::Min } else { Align::Center };
        job.wrap = TextWrapping::wrap_at_width(
            self.width.unwrap_or(ui.max_rect().width()) - icon - 2.0 * margin,
        );

        let text = ui.painter().layout_job(job);
        let contents = icon + text.size().x;
        let height =
            (text.size().y + 12.0).max(if self.icon.is_some() { ICON + 10.0 } else { HEIGHT });
        let size = vec2(
            self.width.unwrap_or(contents + 2.0 * margin + 2.0),
            self.height.unwrap_or(height),
        );
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        let name = self.name.as_deref().unwrap_or(self.label);
        response.widget_info(|| match self.choice {
            Some((role, is_chosen)) => WidgetInfo::selected(role, ui.is_enabled(), is_chosen, name),
            None => WidgetInfo::labeled(Role::Button, ui.is_enabled(), name),
        });

        let face = match self.is_flat && !is_chosen && !response.hovered() {
            true => rect.with_max_y(rect.bottom() - LIP),
            false => raised(ui, &response, fill),
        };

        let left =
            if self.is_flat { face.left() + margin } else { face.center().x - contents / 2.0 };
        if let Some((gallery, art)) = &self.icon {
            gallery.paint(
                ui,
                art,
                Rect::from_center_size(
                    [left + ICON / 2.0, face.center().y].into(),
                    Vec2::splat(ICON),
                ),
            );
        }

        ui.painter().galley(
            [left + icon - text.rect.left(), face.center().y - text.size().y / 2.0 + 1.0].into(),
            text,
            ink,
        );
        let hint = self.obstacle.or(self.label.is_empty().then_some(name));
        explained(touchable(ui, response), hint)
    }
}

/// Adds a tooltip, which is also its description for screen readers.
pub(super) fn explained(response: Response, hint: Option<&str>) -> Response {
    let Some(hint) = hint.filter(|it| !it.is_empty()) else { return response };
    response.ctx.accesskit_node_builder(response.id, |node| node.set_description(hint));
    response.on_hover_text(pocketkin_language::text::capitalise(hint))
}

/// Paints a plate that stands on a lip and sinks when it is pressed, and says where its face is.
pub(super) fn raised(ui: &Ui, response: &Response, fill: Color32) -> Rect {
    let rect = response.rect;
    let lip = theme::palette(ui).lip;
    let fill =
        if response.hovered() { fill.lerp_to_gamma(theme::palette(ui).gold, 0.25) } else { fill };
    let face = match response.is_pointer_button_down_on() {
        true => rect.with_min_y(rect.top() + LIP),
        false => {
            plate(ui, rect, lip, lip);
            rect.with_max_y(rect.bottom() - LIP)
        }
    };
    plate(ui, face, fill, lip);
    face
}

/// A row of tabs. Says whether another has been chosen.
pub fn tabs<T: PartialEq + Copy>(
    ui: &mut Ui,
    chosen: &mut T,
    all: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let before = *chosen;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(4.0);
        for (tab, label) in all {
            if Button::new(&label).tab(tab == before).clicked(ui) {
                *chosen = tab;
            }
        }
    });
    *chosen != before
}
