//! Reads the monitors, what the panels leave of them, and the other programs' windows.

use super::{Outcome, X11};
use pocketkin_roam::{Desktop, Monitor, Point, Rect};
use x11rb::{
    cookie::Cookie,
    properties::WmClass,
    protocol::{randr::ConnectionExt as _, xproto::*},
    resource_manager::new_from_resource_manager,
    rust_connection::RustConnection,
};

type Asked<'a> = Cookie<'a, RustConnection, GetPropertyReply>;

/// A property that is missing, or whose window has gone, has none.
fn numbers(asked: Asked) -> Vec<u32> {
    asked.reply().ok().and_then(|it| Some(it.value32()?.collect())).unwrap_or_default()
}

struct Client {
    id: Window,
    frame: Rect,
    is_ordinary: bool,
    is_fullscreen: bool,
    is_our_window: bool,
    /// What it keeps free at the screen's edges, if it is a panel.
    struts: Vec<u32>,
}

/// What is left of a monitor by a panel's struts, which are measured from the whole screen's edges.
fn without_struts(mut work: Rect, struts: &[u32], screen: Rect) -> Rect {
    let Ok(struts) = <[u32; 12]>::try_from(struts) else { return work };
    let [left, right, top, bottom, spans @ ..] = struts.map(f64::from);
    let across = |from: usize| Rect { left: spans[from], right: spans[from + 1] + 1.0, ..screen };
    let down = |from: usize| Rect { top: spans[from], bottom: spans[from + 1] + 1.0, ..screen };
    // A panel on an inner edge reaches right over the monitor beyond, which it must not take.
    let takes =
        |band: Rect, edge: Point| band.overlap(work).is_some() && work.nearest(edge) == edge;
    let (centre, [right, bottom]) = (work.centre(), [screen.right - right, screen.bottom - bottom]);
    let cuts = [
        takes(Rect { right: left, ..down(0) }, Point::new(left + 1.0, centre.y)),
        takes(Rect { left: right, ..down(2) }, Point::new(right - 1.0, centre.y)),
        takes(Rect { bottom: top, ..across(4) }, Point::new(centre.x, top + 1.0)),
        takes(Rect { top: bottom, ..across(6) }, Point::new(centre.x, bottom - 1.0)),
    ];
    let edges = [&mut work.left, &mut work.right, &mut work.top, &mut work.bottom];
    for ((edge, to), is_cut) in edges.into_iter().zip([left, right, top, bottom]).zip(cuts) {
        *edge = if is_cut { to } else { *edge };
    }
    work
}

impl X11 {
    fn ask(&self, window: Window, property: Atom) -> Outcome<Asked<'_>> {
        Ok(self.x.get_property(false, window, property, AtomEnum::ANY, 0, 4096)?)
    }

    /// Those that show on this workspace, from back to front. All is asked before any answer is read.
    fn clients(&self, workspace: u32) -> Outcome<Vec<Client>> {
        let (x, atoms, mut asked) = (&self.x, &self.atoms, vec![]);
        let stack = numbers(self.ask(self.root, atoms._NET_CLIENT_LIST_STACKING)?);
        for id in stack.into_iter().filter(|id| !self.is_ours(*id)) {
            let properties = [
                self.ask(id, atoms._NET_WM_STATE)?,
                self.ask(id, atoms._NET_WM_WINDOW_TYPE)?,
                self.ask(id, atoms._NET_WM_DESKTOP)?,
                self.ask(id, atoms._NET_FRAME_EXTENTS)?,
                self.ask(id, atoms._GTK_FRAME_EXTENTS)?,
                self.ask(id, atoms._NET_WM_STRUT_PARTIAL)?,
            ];
            let corner = x.translate_coordinates(id, self.root, 0, 0)?;
            let (attributes, class) = (x.get_window_attributes(id)?, WmClass::get(x, id)?);
            asked.push((id, attributes, x.get_geometry(id)?, corner, class, properties));
        }
        let mut clients = vec![];
        for (id, attributes, size, corner, class, properties) in asked {
            let [state, kinds, desktop, border, shadow, struts] = properties.map(numbers);
            let (Ok(attributes), Ok(size), Ok(corner)) =
                (attributes.reply(), size.reply(), corner.reply())
            else {
                continue;
            };
            if attributes.map_state != MapState::VIEWABLE
                || state.contains(&atoms._NET_WM_STATE_HIDDEN)
                || desktop.first().is_some_and(|it| ![workspace, u32::MAX].contains(it))
            {
                continue;
            }
            let extent = |of: &[u32], side: usize| f64::from(of.get(side).copied().unwrap_or(0));
            let [left, right, top, bottom] =
                [0, 1, 2, 3].map(|it| extent(&border, it) - extent(&shadow, it));
            let corner = Point::new(corner.dst_x, corner.dst_y) - Point::new(left, top);
            let (width, height) = (f64::from(size.width), f64::from(size.height));
            let ordinary = [atoms._NET_WM_WINDOW_TYPE_NORMAL, atoms._NET_WM_WINDOW_TYPE_DIALOG];
            clients.push(Client {
                id,
                frame: Rect::new(corner, width + left + right, height + top + bottom),
                is_ordinary: kinds.is_empty() || kinds.iter().any(|kind| ordinary.contains(kind)),
                is_fullscreen: state.contains(&atoms._NET_WM_STATE_FULLSCREEN),
                is_our_window: matches!(class.reply(), Ok(Some(it)) if it.class() == b"pocketkin"),
                struts,
            });
        }
        Ok(clients)
    }

    /// Each monitor's name and area, the primary one first.
    fn outputs(&self, screen: Rect) -> Outcome<Vec<(String, Rect)>> {
        let asked = self.x.randr_get_monitors(self.root, true).ok();
        let mut monitors =
            asked.and_then(|it| it.reply().ok()).map(|it| it.monitors).unwrap_or_default();
        monitors.sort_by_key(|monitor| !monitor.primary);
        let mut outputs = vec![];
        for monitor in monitors {
            let name =
                self.x.get_atom_name(monitor.name)?.reply().map(|it| it.name).unwrap_or_default();
            let area = Rect::new(Point::new(monitor.x, monitor.y), monitor.width, monitor.height);
            outputs
                .extend(area.overlap(screen).map(|it| (String::from_utf8_lossy(&name).into(), it)));
        }
        outputs.extend(outputs.is_empty().then(|| (String::new(), screen)));
        Ok(outputs)
    }

    /// Without a window manager it has no monitor, since nothing would keep the pet out of the way.
    pub(super) fn survey(&self) -> Outcome<Desktop> {
        let (x, atoms) = (&self.x, &self.atoms);
        let asked = [
            self.ask(self.root, atoms._NET_SUPPORTING_WM_CHECK)?,
            self.ask(self.root, atoms._NET_CURRENT_DESKTOP)?,
            self.ask(self.root, atoms._NET_WORKAREA)?,
        ];
        let size = x.get_geometry(self.root)?.reply()?;
        let [manager, workspace, areas] = asked.map(numbers);
        if manager.is_empty() {
            return Ok(Desktop::default());
        }
        let screen = Rect::new(Point::default(), size.width, size.height);
        let workspace = workspace.first().copied().unwrap_or(0);
        let (clients, outputs) = (self.clients(workspace)?, self.outputs(screen)?);
        // GNOME's panel is no window, and its work areas are told so.
        let of_gnome = x.intern_atom(false, format!("_GTK_WORKAREAS_D{workspace}").as_bytes())?;
        let mut free = numbers(self.ask(self.root, of_gnome.reply()?.atom)?);
        if free.is_empty() && outputs.len() == 1 {
            free = areas.chunks(4).nth(workspace as usize).unwrap_or_default().into();
        }
        let free = free.as_chunks().0.iter().map(|&[x, y, w, h]| Rect::new(Point::new(x, y), w, h));
        let dpi =
            new_from_resource_manager(x)?.and_then(|it| it.get_value::<f64>("Xft.dpi", "").ok()?);
        let monitor = |(name, area): (String, Rect)| {
            let work =
                clients.iter().fold(area, |work, it| without_struts(work, &it.struts, screen));
            let within = free.clone().filter_map(|free| free.overlap(work));
            let covers = |it: &Client| it.is_fullscreen && it.frame.contains(area.centre());
            Monitor {
                name,
                work: within.max_by_key(|it| (it.width() * it.height()) as u64).unwrap_or(work),
                scale: dpi
                    .filter(|dpi| dpi.is_finite())
                    .map_or(1.0, |dpi| (dpi / 96.0).clamp(1.0, 4.0)),
                density: 1.0,
                has_fullscreen: clients.iter().any(covers),
            }
        };
        let window = |it: &Client| pocketkin_roam::Window {
            id: it.id.into(),
            frame: it.frame,
            is_ours: it.is_our_window,
        };
        Ok(Desktop {
            windows: clients.iter().filter(|it| it.is_ordinary).map(window).collect(),
            monitors: outputs.into_iter().map(monitor).collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panel_takes_room_from_its_own_monitor_alone() {
        let rect = |x: i32, width: i32, height: i32| Rect::new(Point::new(x, 0), width, height);
        let (screen, short, tall) =
            (rect(0, 3000, 1200), rect(0, 1000, 800), rect(1000, 2000, 1200));
        let under_the_short = [0, 0, 0, 430, 0, 0, 0, 0, 0, 0, 0, 999];
        assert_eq!(without_struts(short, &under_the_short, screen), rect(0, 1000, 770));
        assert_eq!(without_struts(tall, &under_the_short, screen), tall);
        let between_them = [1040, 0, 0, 0, 0, 1199, 0, 0, 0, 0, 0, 0];
        assert_eq!(without_struts(short, &between_them, screen), short);
        assert_eq!(without_struts(tall, &between_them, screen), rect(1040, 1960, 1200));
    }
}
