//! The pet on X11, and through XWayland: one small shaped window for each layer.

mod easel;
mod idle;
mod layers;
mod manager;
mod painting;
mod socket;
mod survey;
mod upkeep;

use super::doorbell::Doorbell;
use crate::desktop::screen::{DisplayError, Input, Layer, Screen, Showing, Waker};
use pocketkin_programs::trays::{Backend, Sighting};
use pocketkin_roam::{Desktop, Point};
use std::{collections::BTreeMap, time::Duration};
use upkeep::Standing;
use x11rb::{
    connection::{Connection, RequestConnection},
    protocol::{
        Event,
        render::Pictformat,
        xfixes::{ConnectionExt as _, SelectionEventMask},
        xinput::{self, ConnectionExt as _, XIEventMask},
        xproto::*,
    },
};

/// The server tells us of our own moves too, which would double the wake-ups of a stroll. So what it
/// says can wait for the next frame, if that is no further off than this.
const A_FRAME: Duration = Duration::from_millis(180);

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        RESOURCE_MANAGER,
        UTF8_STRING,
        _GTK_FRAME_EXTENTS,
        _MOTIF_WM_HINTS,
        _NET_CLIENT_LIST_STACKING,
        _NET_CURRENT_DESKTOP,
        _NET_FRAME_EXTENTS,
        _NET_SHOWING_DESKTOP,
        _NET_SUPPORTING_WM_CHECK,
        _NET_WM_DESKTOP,
        _NET_WM_NAME,
        _NET_WM_STATE,
        _NET_WM_STATE_ABOVE,
        _NET_WM_STATE_FULLSCREEN,
        _NET_WM_STATE_HIDDEN,
        _NET_WM_STATE_MAXIMIZED_VERT,
        _NET_WM_STATE_SKIP_PAGER,
        _NET_WM_STATE_SKIP_TASKBAR,
        _NET_WM_STATE_STICKY,
        _NET_WM_STRUT_PARTIAL,
        _NET_WM_USER_TIME,
        _NET_WM_WINDOW_TYPE,
        _NET_WM_WINDOW_TYPE_DIALOG,
        _NET_WM_WINDOW_TYPE_DOCK,
        _NET_WM_WINDOW_TYPE_NORMAL,
        _NET_WM_WINDOW_TYPE_SPLASH,
        _NET_WM_WINDOW_TYPE_UTILITY,
        _NET_WORKAREA,
        _KDE_NET_WM_STATE_SKIP_SWITCHER,
        WM_DELETE_WINDOW,
        WM_PROTOCOLS,
    }
}

pub struct X11 {
    x: socket::Server,
    root: Window,
    atoms: Atoms,
    /// A visual with alpha, and its colour map.
    visual: (Visualid, Colormap),
    /// The format of a picture with alpha, for the server to enlarge.
    format: Pictformat,
    is_xwayland: bool,
    idleness: idle::Idleness,
    manager: Option<manager::Manager>,
    has_compositor: bool,
    has_moved: bool,
    is_pointed_at: bool,
    layers: BTreeMap<Layer, layers::Shown>,
    doorbell: Doorbell,
}

impl X11 {
    pub fn open() -> Outcome<Self> {
        let (x, number) = socket::connect()?;
        let screen = x.setup().roots.get(number).ok_or("no such screen")?;
        let root = screen.root;
        let atoms = Atoms::new(&x)?.reply()?;
        let with_alpha = screen.allowed_depths.iter().filter(|depth| depth.depth == 32);
        let visual =
            with_alpha.flat_map(|depth| &depth.visuals).next().ok_or("no 32-bit visual")?;
        let visual = (visual.visual_id, x.generate_id()?);
        x.create_colormap(ColormapAlloc::NONE, visual.1, root, visual.0)?;

        // Frames are the root's children, so this tells of every window that moves, comes or goes.
        let events = EventMask::SUBSTRUCTURE_NOTIFY
            | EventMask::STRUCTURE_NOTIFY
            | EventMask::PROPERTY_CHANGE;
        x.change_window_attributes(root, &ChangeWindowAttributesAux::new().event_mask(events))?;
        let compositor =
            x.intern_atom(false, format!("_NET_WM_CM_S{number}").as_bytes())?.reply()?.atom;
        x.xfixes_query_version(2, 0)?.reply()?;
        let changes = SelectionEventMask::SET_SELECTION_OWNER
            | SelectionEventMask::SELECTION_WINDOW_DESTROY
            | SelectionEventMask::SELECTION_CLIENT_CLOSE;
        x.xfixes_select_selection_input(root, compositor, changes)?;
        let has_compositor = x.get_selection_owner(compositor)?.reply()?.owner != x11rb::NONE;
        let has_moved = false;
        let is_pointed_at = false;
        let layers = BTreeMap::new();
        let doorbell = Doorbell::new()?;
        let is_xwayland = x.extension_information("XWAYLAND")?.is_some()
            || std::env::var_os("WAYLAND_DISPLAY").is_some();
        let mut screen = Self {
            format: easel::format_with_alpha(&x)?,
            is_xwayland,
            idleness: idle::Idleness::Unknown,
            x,
            root,
            atoms,
            visual,
            manager: None,
            has_compositor,
            has_moved,
            is_pointed_at,
            layers,
            doorbell,
        };

        // On a server that cannot tell, the owner is taken to be there.
        screen.idleness = screen.watch_for_idleness().unwrap_or_default();
        Ok(screen)
    }

    fn is_ours(&self, window: Window) -> bool {
        self.layers.values().any(|shown| window == shown.window || window == shown.frame)
    }

    fn layer_in(&mut self, frame: Window) -> Option<&mut layers::Shown> {
        self.layers.values_mut().find(|shown| shown.frame == frame)
    }

    fn find_the_pointer(&self) -> Option<Point> {
        let pointer = self.x.query_pointer(self.root).ok()?.reply().ok()?;
        Some(Point::new(pointer.root_x, pointer.root_y))
    }

    /// Hears of every click without taking it, which a grab would. A server that cannot is left be.
    fn watch_all_clicks(&self, is_wanted: bool) {
        let events = if is_wanted { XIEventMask::RAW_BUTTON_PRESS } else { 0u32.into() };
        let mask =
            xinput::EventMask { deviceid: xinput::Device::ALL_MASTER.into(), mask: vec![events] };
        // From version 2.1, they come even while another program has grabbed the pointer.
        let _ = self.x.xinput_xi_query_version(2, 1);
        let _ = self.x.xinput_xi_select_events(self.root, &[mask]);
    }

    /// The window that the window manager has put around one, which is the root's child.
    fn frame_of(&self, mut window: Window) -> Option<Window> {
        loop {
            match self.x.query_tree(window).ok()?.reply().ok()?.parent {
                parent if parent == self.root || parent == x11rb::NONE => return Some(window),
                parent => window = parent,
            }
        }
    }

    fn hear(&mut self, event: Event) -> Outcome<Option<Input>> {
        let changed = |is_news: bool| is_news.then_some(Input::Changed);
        Ok(match event {
            Event::MotionNotify(it) => Some(Input::Moved(Point::new(it.root_x, it.root_y))),
            Event::EnterNotify(it) => Some(Input::Moved(Point::new(it.root_x, it.root_y))),
            // A window manager that watches for clicks makes the pointer seem to leave at each one.
            Event::LeaveNotify(it) => (it.mode != NotifyMode::GRAB).then_some(Input::Left),
            Event::ButtonPress(it) => match (it.detail, Point::new(it.root_x, it.root_y)) {
                (1, at) => Some(Input::Pressed(at)),
                (3, at) => Some(Input::RightClicked(at)),
                _ => None,
            },
            Event::ButtonRelease(it) => (it.detail == 1).then_some(Input::Released),
            Event::ReparentNotify(it) if self.is_ours(it.window) => {
                let frame = self.frame_of(it.window).unwrap_or(it.window);
                let shown = self.layers.values_mut().filter(|shown| shown.window == it.window);
                for shown in shown {
                    shown.frame = frame;
                }
                None
            }
            Event::XinputRawButtonPress(it) if it.detail <= 3 => {
                self.find_the_pointer().map(Input::PressedAnywhere)
            }
            Event::ConfigureNotify(it) => match self.layer_in(it.window) {
                Some(shown) => changed(shown.is_now_at((it.x.into(), it.y.into()))),
                None => Some(Input::Changed),
            },
            Event::MapNotify(it) => match self.layer_in(it.window) {
                Some(shown) => {
                    if shown.standing == Standing::Hidden {
                        shown.standing = Standing::InPlace;
                    }
                    None
                }
                None => changed(!it.override_redirect),
            },
            Event::UnmapNotify(it) => {
                if let Some(shown) = self.layer_in(it.window) {
                    shown.standing = Standing::Hidden;
                }
                Some(Input::Changed)
            }
            Event::PropertyNotify(it) => {
                let watched = [
                    self.atoms._NET_CLIENT_LIST_STACKING,
                    self.atoms._NET_CURRENT_DESKTOP,
                    self.atoms._NET_SHOWING_DESKTOP,
                    self.atoms._NET_SUPPORTING_WM_CHECK,
                    self.atoms._NET_WORKAREA,
                    self.atoms.RESOURCE_MANAGER,
                ];
                changed(watched.contains(&it.atom))
            }
            Event::SyncAlarmNotify(it) => self.idleness.meaning_of(it.alarm),
            Event::XfixesSelectionNotify(it) => {
                self.has_compositor = it.owner != x11rb::NONE;
                for (layer, mut shown) in std::mem::take(&mut self.layers) {
                    shown.easel.take().map_or(Ok(()), |easel| easel.free(&self.x))?;
                    self.paint(&mut shown)?;
                    self.layers.insert(layer, shown);
                }
                None
            }
            // An error here is of a request about a window that has just gone.
            _ => None,
        })
    }

    fn take_events(&mut self) -> Outcome<Vec<Input>> {
        let mut inputs = vec![];
        while let Some(event) = self.x.poll_for_event()? {
            inputs.extend(self.hear(event)?);
        }
        self.x.stream().has_been_read();
        inputs.extend(std::iter::from_fn(|| self.idleness.take()));

        use Input::{Changed, OwnerLeft, OwnerReturned, PressedAnywhere};
        let is_on_a_layer = |input: &&Input| {
            !matches!(input, Changed | PressedAnywhere(_) | OwnerLeft | OwnerReturned)
        };
        if let Some(last) = inputs.iter().rfind(is_on_a_layer) {
            self.is_pointed_at = *last != Input::Left;
        }
        Ok(inputs)
    }

    fn sleep(&mut self, longest: Option<Duration>) -> Outcome<Vec<Input>> {
        self.x.flush()?;
        // Events may have been read along with an answer, and the socket would not tell of those.
        let early = match self.x.stream().has_been_read() {
            true => self.take_events()?,
            false => Vec::from_iter(std::iter::from_fn(|| self.idleness.take())),
        };
        self.x.flush()?;
        let is_strolling = std::mem::take(&mut self.has_moved) && !self.is_pointed_at;
        if let Some(frame) = longest.filter(|it| is_strolling && *it <= A_FRAME && early.is_empty())
        {
            std::thread::sleep(frame);
            return self.take_events();
        }
        if !early.is_empty() {
            return Ok(early);
        }
        if self.doorbell.sleep(self.x.stream(), longest)? {
            return self.take_events();
        }
        Ok(Vec::from_iter(self.idleness.take()))
    }
}

impl Screen for X11 {
    fn backend(&self) -> Backend {
        if self.is_xwayland { Backend::XWayland } else { Backend::X11 }
    }

    fn desktop(&mut self) -> Result<Desktop, DisplayError> {
        let manager = self.find_the_manager().map_err(DisplayError::Failed)?;
        let is_new = std::mem::replace(&mut self.manager, manager) != manager;
        self.mend_the_layers(is_new).and_then(|()| self.survey()).map_err(DisplayError::Failed)
    }

    fn show(&mut self, layer: Layer, showing: Showing) -> Result<(), DisplayError> {
        if layer == Layer::Menu && !self.layers.contains_key(&layer) {
            self.watch_all_clicks(true);
        }
        self.place(layer, showing).map_err(DisplayError::Failed)
    }

    fn hide(&mut self, layer: Layer) -> Result<(), DisplayError> {
        let Some(mut shown) = self.layers.remove(&layer) else { return Ok(()) };
        if layer == Layer::Menu {
            self.watch_all_clicks(false);
        }
        self.destroy(&mut shown).map_err(DisplayError::Failed)
    }

    fn wait(&mut self, longest: Option<Duration>) -> Result<Vec<Input>, DisplayError> {
        self.sleep(longest).map_err(DisplayError::Failed)
    }

    fn waker(&self) -> Waker {
        self.doorbell.waker()
    }

    /// XWayland knows only where it last was over an X11 window.
    fn pointer(&self) -> Option<Point> {
        if self.is_xwayland { None } else { self.find_the_pointer() }
    }

    fn complaint(&self) -> Option<Sighting> {
        let is_hidden = self.layers.values().any(|shown| shown.standing == Standing::Hidden);
        is_hidden.then_some(Sighting::HiddenByTheDesktop)
    }
}
