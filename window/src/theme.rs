//! The colours and the type, light and dark.

use eframe::egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Shadow, Stroke,
    Style, TextStyle, Theme, Ui, style::ScrollStyle, vec2,
};

const PIXEL_FONT: &[u8] = include_bytes!("../font/pocketkin.ttf");
const PIXEL_FAMILY: &str = "pocketkin";
/// The size at which a pixel of that font is one point.
const PIXEL_EM: f32 = 10.0;

pub const GAP: f32 = 8.0;

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub struct Palette {
    /// Behind everything.
    pub ground: Color32,
    pub rail: Color32,
    pub card: Color32,
    /// A hollow in a card: a field, or the empty part of a bar.
    pub well: Color32,
    pub edge: Color32,
    pub button: Color32,
    pub lip: Color32,
    pub ink: Color32,
    pub faint: Color32,
    /// What is chosen.
    pub gold: Color32,
    /// The thing to do next.
    pub leaf: Color32,
    pub focus: Color32,
    pub good: Color32,
    pub bad: Color32,
}

/// On gold, on leaf and on paper, in either theme.
pub const DARK_INK: Color32 = hex(0x3f2a2a);
pub const PAPER: Color32 = hex(0xfffaf0);
/// The bars of stats that are fine, wanting and needy.
pub const STANDINGS: [Color32; 3] = [hex(0x7cc060), hex(0xf2b640), hex(0xe85d5d)];

const LIGHT: Palette = Palette {
    ground: hex(0xf3dfba),
    rail: hex(0xe2bf8e),
    card: hex(0xfdf3df),
    well: hex(0xeedcb8),
    edge: hex(0xc39a6b),
    button: hex(0xfffaee),
    lip: hex(0x96683f),
    ink: DARK_INK,
    faint: hex(0x74543f),
    gold: hex(0xffd472),
    leaf: hex(0xa5d977),
    focus: hex(0x2f6fd0),
    good: hex(0x2f7430),
    bad: hex(0xb42f2f),
};

const DARK: Palette = Palette {
    ground: hex(0x2a2340),
    rail: hex(0x201a32),
    card: hex(0x3a3050),
    well: hex(0x2b2440),
    edge: hex(0x584a78),
    button: hex(0x544673),
    lip: hex(0x191428),
    ink: hex(0xfbeed8),
    faint: hex(0xc4b5d9),
    gold: hex(0xf2c266),
    leaf: hex(0x98cf7a),
    focus: hex(0x8fd0ff),
    good: hex(0xa5e088),
    bad: hex(0xff9c94),
};

pub fn palette(ui: &Ui) -> &'static Palette {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

/// The whole number of the screen's pixels that is nearest to `points`, in points.
pub fn pixel_size(ui: &Ui, points: f32) -> f32 {
    (points * ui.pixels_per_point()).round().max(1.0) / ui.pixels_per_point()
}

/// The pixel font, with each of its pixels about so many points wide.
pub fn pixel_font(ui: &Ui, points: f32) -> FontId {
    FontId::new(PIXEL_EM * pixel_size(ui, points), FontFamily::Name(PIXEL_FAMILY.into()))
}

fn dress(style: &mut Style, colours: &Palette) {
    style.text_styles.insert(TextStyle::Body, FontId::proportional(15.0));
    style.text_styles.insert(TextStyle::Small, FontId::proportional(13.0));
    style.spacing.item_spacing = vec2(GAP, GAP);
    style.spacing.scroll =
        ScrollStyle { bar_width: 8.0, foreground_color: false, ..ScrollStyle::solid() };
    style.interaction.selectable_labels = false;
    style.animation_time = 0.0;
    let visuals = &mut style.visuals;

    // The font is a light one, and this gives it some weight.
    visuals.text_options.color_transfer_function =
        eframe::epaint::FontColorTransferFunction::Gamma(0.65);
    // A blinking cursor would keep a still window drawing.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(2.0, colours.ink);
    visuals.override_text_color = Some(colours.ink);
    visuals.weak_text_color = Some(colours.faint);
    visuals.selection.bg_fill = colours.focus.gamma_multiply(0.35);
    visuals.selection.stroke = Stroke::new(2.0, colours.ink);
    visuals.panel_fill = colours.ground;
    visuals.window_fill = colours.card;
    visuals.extreme_bg_color = colours.well;
    visuals.popup_shadow = Shadow::NONE;
    visuals.window_stroke = Stroke::new(2.0, colours.edge);
    visuals.menu_corner_radius = CornerRadius::ZERO;
    let widgets = &mut visuals.widgets;
    for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
        state.bg_fill = colours.edge;
        state.corner_radius = CornerRadius::ZERO;
    }
}

pub fn install(context: &Context) {
    let mut fonts = FontDefinitions::default();
    fonts.font_data.insert(PIXEL_FAMILY.into(), FontData::from_static(PIXEL_FONT).into());
    let others = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    fonts.families.insert(
        FontFamily::Name(PIXEL_FAMILY.into()),
        [vec![PIXEL_FAMILY.into()], others].concat(),
    );
    context.set_fonts(fonts);
    context.style_mut_of(Theme::Light, |style| dress(style, &LIGHT));
    context.style_mut_of(Theme::Dark, |style| dress(style, &DARK));
    context.options_mut(|options| options.fallback_theme = Theme::Light);
    // Every edge lies on a whole pixel.
    context.tessellation_options_mut(|options| options.feathering = false);
}
