//! Another program on the private desktop: it has a window, and can see everybody's.

use super::{desktop::Desktop, eventually, text};
use x11rb::{
    connection::Connection,
    properties::{WmSizeHints, WmSizeHintsSpecification},
    protocol::{Event, xproto::*},
    rust_connection::RustConnection,
    wrapper::ConnectionExt as _,
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn centre(self) -> (i32, i32) {
        (self.x + self.width / 2, self.y + self.height / 2)
    }
}

pub struct Neighbour<'a> {
    desktop: &'a Desktop,
    x: RustConnection,
    root: Window,
}

impl<'a> Neighbour<'a> {
    pub fn on(desktop: &'a Desktop) -> Self {
        let x = x11rb::connect(desktop.sandbox.env["DISPLAY"].to_str()).unwrap().0;
        Self { root: x.setup().roots[0].root, x, desktop }
    }

    /// Runs a command line, split at its spaces.
    pub fn run(&self, line: &str) -> String {
        let words: Vec<_> = line.split(' ').collect();
        text(&self.desktop.tool(words[0], &words[1..]))
    }

    /// Opens a window, and waits until it has the focus.
    pub fn open(&self, Area { x, y, width, height }: Area) -> Window {
        let window = self.x.generate_id().unwrap();
        let events = EventMask::BUTTON_PRESS | EventMask::FOCUS_CHANGE;
        let how = CreateWindowAux::new().background_pixel(0x336699).event_mask(events);
        let width = width as u16;
        let height = height as u16;
        let class = WindowClass::INPUT_OUTPUT;
        self.x.create_window(0, window, self.root, 0, 0, width, height, 0, class, 0, &how).unwrap();
        let name = AtomEnum::WM_NAME;
        let string = AtomEnum::STRING;
        self.x.change_property8(PropMode::REPLACE, window, name, string, b"Notes").unwrap();
        self.x.map_window(window).unwrap().check().unwrap();
        eventually("it has the focus", || self.focus() == window);
        self.move_frame(window, x, y);
        self.heard();
        window
    }

    /// Opens a window as large as the screen. A lock screen's is hidden from the window manager,
    /// and a game's only has no border.
    pub fn cover_the_screen(&self, is_a_lock_screen: bool) -> Window {
        let window = self.x.generate_id().unwrap();
        let how = CreateWindowAux::new()
            .background_pixel(0)
            .override_redirect(u32::from(is_a_lock_screen));
        let class = WindowClass::INPUT_OUTPUT;
        self.x.create_window(0, window, self.root, 0, 0, 640, 600, 0, class, 0, &how).unwrap();

        let position = Some((WmSizeHintsSpecification::UserSpecified, 0, 0));
        WmSizeHints { position, ..WmSizeHints::default() }
            .set_normal_hints(&self.x, window)
            .unwrap();
        let hints = self.x.intern_atom(false, b"_MOTIF_WM_HINTS").unwrap().reply().unwrap().atom;
        self.x
            .change_property32(PropMode::REPLACE, window, hints, hints, &[2, 0, 0, 0, 0])
            .unwrap();
        self.x.map_window(window).unwrap().check().unwrap();
        window
    }

    /// Puts the corner of its title bar there.
    pub fn move_frame(&self, window: Window, x: i32, y: i32) {
        self.x.configure_window(window, &ConfigureWindowAux::new().x(x).y(y)).unwrap();
        eventually("it has moved", || {
            let mut frame = window;
            while let Some(parent) = Some(self.x.query_tree(frame).unwrap().reply().unwrap().parent)
                .filter(|it| *it != self.root)
            {
                frame = parent;
            }
            self.area_of(frame).is_some_and(|it| (it.x, it.y) == (x, y))
        });
    }

    pub fn close(&self, window: Window) {
        self.x.destroy_window(window).unwrap().check().unwrap();
    }

    pub fn focus(&self) -> Window {
        self.x.get_input_focus().unwrap().reply().unwrap().focus
    }

    /// Since this was last asked: how many clicks its window got, and how often that lost the focus.
    pub fn heard(&self) -> (usize, usize) {
        self.focus();
        let events: Vec<_> = std::iter::from_fn(|| self.x.poll_for_event().unwrap()).collect();
        let is_a_loss =
            |it: &&Event| matches!(it, Event::FocusOut(it) if it.mode == NotifyMode::NORMAL);
        let clicks = events.iter().filter(|it| matches!(it, Event::ButtonPress(_))).count();
        (clicks, events.iter().filter(is_a_loss).count())
    }

    fn area_of(&self, window: Window) -> Option<Area> {
        let size = self.x.get_geometry(window).ok()?.reply().ok()?;
        let at = self.x.translate_coordinates(window, self.root, 0, 0).ok()?.reply().ok()?;
        let [x, y, width, height] =
            [at.dst_x.into(), at.dst_y.into(), size.width.into(), size.height.into()];
        Some(Area { x, y, width, height })
    }

    /// The visible window of the class `pocketkin-PART`.
    pub fn window(&self, part: &str) -> Option<Window> {
        self.run(&format!("xdotool search --onlyvisible --class ^pocketkin-{part}$"))
            .trim()
            .parse()
            .ok()
    }

    pub fn find(&self, part: &str) -> Option<Area> {
        self.area_of(self.window(part)?)
    }

    #[track_caller]
    pub fn wait_for(&self, part: &str, what: &str, holds: impl Fn(Area) -> bool) -> Area {
        let mut found = None;
        eventually(&format!("the {part} {what}"), || {
            found = self.find(part).filter(|area| holds(*area));
            found.is_some()
        });
        found.unwrap()
    }

    #[track_caller]
    pub fn wait_until_gone(&self, part: &str) {
        eventually(&format!("the {part} has gone"), || self.find(part).is_none());
    }

    /// What the screen shows there.
    pub fn pixels(&self, Area { x, y, width, height }: Area) -> Vec<u8> {
        let format = ImageFormat::Z_PIXMAP;
        let [x, y] = [x as i16, y as i16];
        let asked = self.x.get_image(format, self.root, x, y, width as u16, height as u16, !0);
        asked.unwrap().reply().map(|image| image.data).unwrap_or_default()
    }

    pub fn click(&self, (x, y): (i32, i32), button: u8) {
        self.run(&format!("xdotool mousemove {x} {y} click {button}"));
    }

    /// Picks the pet up by its middle, carries that to a point, and lets go.
    pub fn carry_the_pet(&self, (x, y): (i32, i32)) {
        let from = self.wait_for("pet", "is there", |_| true).centre();
        self.run(&format!("xdotool mousemove {} {} mousedown 1 mousemove {x} {y}", from.0, from.1));
        self.wait_for("pet", "dangles", |it| {
            (it.centre().0 - x).abs() + (it.centre().1 - y).abs() < 30
        });
        self.run("xdotool mouseup 1");
    }
}
