//! Reads the monitors, what the panels leave of them, and the other programs' windows.

use super::{Outcome, X11, manager::WindowKind, socket::Server};
use crate::platform::fullscreen::{self, Candidate, Framing};
use pocketkin_roam::{Desktop, Monitor, Point, Rect};
use x11rb::{
    cookie::Cookie,
    properties::WmClass,
    protocol::{randr::ConnectionExt as _, xproto::*},
    resource_manager::new_from_resource_manager,
};

pub type Asked<'a> = Cookie<'a, Server, GetPropertyReply>;

/// A property that is missing, or whose window has gone, has none.
pub fn numbers(asked: Asked) -> Vec<u32> {
    asked.reply().ok().and_then(|it| Some(it.value32()?.collect())).unwrap_or_default()
}

struct Client {
    id: Window,
    frame: Rect,
    is_ordinary: bool,
    framing: Framing,
    stays_on_top: bool,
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
    let centre = work.centre();
    let [right, bottom] = [screen.right - right, screen.bottom - bottom];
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

/// What is left of a monitor by a bar along its top or bottom.
fn without_the_bar(mut work: Rect, bar: Rect) -> Rect {
    let is_across_it = bar.overlap(work).is_some_and(|part| part.width() > 4.0 * part.height());
    if is_across_it && bar.centre().y < work.centre().y {
        work.top = bar.bottom;
    } else if is_across_it {
        work.bottom = bar.top;
    }
    work
}

impl X11 {
    pub(super) fn ask(&self, window: Window, property: Atom) -> Outcome<Asked<'_>> {
        Ok(self.x.get_property(false, window, property, AtomEnum::ANY, 0, 4096)?)
    }

    /// Those that show on this workspace, from back to front. All is asked before any answer is read.
    fn clients(&self, workspace: u32) -> Outcome<Vec<Client>> {
        let x = &self.x;
        let atoms = &self.atoms;
        let mut asked = vec![];
        let stack = numbers(self.ask(self.root, atoms._NET_CLIENT_LIST_STACKING)?);
        for id in stack.into_iter().filter(|id| !self.is_ours(*id)) {
            let properties = [
                self.ask(id, atoms._NET_WM_STATE)?,
                self.ask(id, atoms._NET_WM_WINDOW_TYPE)?,
                self.ask(id, atoms._NET_WM_DESKTOP)?,
                self.ask(id, atoms._NET_FRAME_EXTENTS)?,
                self.ask(id, atoms._GTK_FRAME_EXTENTS)?,
                self.ask(id, atoms._NET_WM_STRUT_PARTIAL)?,
                self.ask(id, atoms._MOTIF_WM_HINTS)?,
            ];
            let corner = x.translate_coordinates(id, self.root, 0, 0)?;
            let attributes = x.get_window_attributes(id)?;
            let class = WmClass::get(x, id)?;
            asked.push((id, attributes, x.get_geometry(id)?, corner, class, properties));
        }

        let mut clients = vec![];
        for (id, attributes, size, corner, class, properties) in asked {
            let [state, kinds, desktop, border, shadow, struts, hints] = properties.map(numbers);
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
            let width = f64::from(size.width);
            let height = f64::from(size.height);
            let ordinary = [atoms._NET_WM_WINDOW_TYPE_NORMAL, atoms._NET_WM_WINDOW_TYPE_DIALOG];
            clients.push(Client {
                id,
                frame: Rect::new(corner, width + left + right, height + top + bottom),
                is_ordinary: kinds.is_empty() || kinds.iter().any(|kind| ordinary.contains(kind)),
                framing: self.framing(&state, &hints),
                stays_on_top: state.contains(&atoms._NET_WM_STATE_ABOVE),
                is_our_window: matches!(class.reply(), Ok(Some(it)) if it.class() == b"pocketkin"),
                struts,
            });
        }
        Ok(clients)
    }

    fn framing(&self, state: &[Atom], motif_hints: &[u32]) -> Framing {
        // The second bit says that the third number, which is the decorations, is meant.
        let has_no_border = matches!(motif_hints, [meant, _, 0, ..] if meant & 2 != 0);
        if state.contains(&self.atoms._NET_WM_STATE_FULLSCREEN) {
            Framing::Fullscreen
        } else if has_no_border && !state.contains(&self.atoms._NET_WM_STATE_MAXIMIZED_VERT) {
            Framing::Borderless
        } else {
            Framing::Ordinary
        }
    }

    /// A tiling window manager lists no bar among its windows, and says nothing of the work area.
    fn bars(&self) -> Outcome<Vec<Rect>> {
        let mut windows = self.x.query_tree(self.root)?.reply()?.children;
        let frames: Vec<_> = windows.iter().map(|it| self.x.query_tree(*it)).collect();
        for frame in frames {
            windows.extend(frame?.reply().map(|it| it.children).unwrap_or_default());
        }
        let kinds: Vec<_> =
            windows.iter().map(|it| self.ask(*it, self.atoms._NET_WM_WINDOW_TYPE)).collect();

        let mut bars = vec![];
        for (id, kinds) in windows.into_iter().zip(kinds) {
            if !numbers(kinds?).contains(&self.atoms._NET_WM_WINDOW_TYPE_DOCK)
                || !self.is_viewable(id)?
            {
                continue;
            }
            let corner = self.x.translate_coordinates(id, self.root, 0, 0)?.reply();
            if let (Ok(corner), Ok(size)) = (corner, self.x.get_geometry(id)?.reply()) {
                bars.push(Rect::new(
                    Point::new(corner.dst_x, corner.dst_y),
                    size.width,
                    size.height,
                ));
            }
        }
        Ok(bars)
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
        let Some(manager) = self.manager else { return Ok(Desktop::default()) };
        let x = &self.x;
        let atoms = &self.atoms;
        let asked = [
            self.ask(self.root, atoms._NET_CURRENT_DESKTOP)?,
            self.ask(self.root, atoms._NET_WORKAREA)?,
        ];
        let size = x.get_geometry(self.root)?.reply()?;
        let [workspace, areas] = asked.map(numbers);
        let screen = Rect::new(Point::default(), size.width, size.height);
        let workspace = workspace.first().copied().unwrap_or(0);
        let clients = self.clients(workspace)?;
        let outputs = self.outputs(screen)?;
        // GNOME's panel is no window, and its work areas are told so.
        let of_gnome = x.intern_atom(false, format!("_GTK_WORKAREAS_D{workspace}").as_bytes())?;
        let mut free = numbers(self.ask(self.root, of_gnome.reply()?.atom)?);
        if free.is_empty() && outputs.len() == 1 {
            free = areas.chunks(4).nth(workspace as usize).unwrap_or_default().into();
        }
        let free = free.as_chunks().0.iter().map(|&[x, y, w, h]| Rect::new(Point::new(x, y), w, h));
        let dpi =
            new_from_resource_manager(x)?.and_then(|it| it.get_value::<f64>("Xft.dpi", "").ok()?);
        let bars = if manager.wants == WindowKind::Unmanaged { self.bars()? } else { vec![] };

        let mut candidates = vec![];
        for &Client { frame, framing, stays_on_top, is_ordinary, .. } in &clients {
            if is_ordinary || framing == Framing::Fullscreen {
                candidates.push(Candidate { frame, framing, stays_on_top });
            }
        }

        let monitor = |(name, area): (String, Rect)| {
            let work =
                clients.iter().fold(area, |work, it| without_struts(work, &it.struts, screen));
            let work = bars.iter().copied().fold(work, without_the_bar);
            let within = free.clone().filter_map(|free| free.overlap(work));
            Monitor {
                name,
                work: within.max_by_key(|it| (it.width() * it.height()) as u64).unwrap_or(work),
                scale: dpi
                    .filter(|dpi| dpi.is_finite())
                    .map_or(1.0, |dpi| (dpi / 96.0).clamp(1.0, 4.0)),
                density: 1.0,
                has_fullscreen: fullscreen::is_filled(area, &candidates),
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
        let screen = rect(0, 3000, 1200);
        let short = rect(0, 1000, 800);
        let tall = rect(1000, 2000, 1200);
        let under_the_short = [0, 0, 0, 430, 0, 0, 0, 0, 0, 0, 0, 999];
        assert_eq!(without_struts(short, &under_the_short, screen), rect(0, 1000, 770));
        assert_eq!(without_struts(tall, &under_the_short, screen), tall);
        let between_them = [1040, 0, 0, 0, 0, 1199, 0, 0, 0, 0, 0, 0];
        assert_eq!(without_struts(short, &between_them, screen), short);
        assert_eq!(without_struts(tall, &between_them, screen), rect(1040, 1960, 1200));
    }
}
