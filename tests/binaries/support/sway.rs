//! A private Wayland desktop: sway with no screen, a session bus, and a mouse that the test moves.

use super::{Sandbox, Signal, eventually, signal, x11::Area};
use image::RgbImage;
use std::{
    fs,
    os::unix::{
        fs::{PermissionsExt, chown},
        net::UnixStream,
        process::CommandExt,
    },
    process::{Child, Stdio},
};
use wayland_client::{
    Connection, Dispatch, EventQueue, QueueHandle, delegate_noop,
    globals::{GlobalListContents, registry_queue_init},
    protocol::{wl_pointer::ButtonState, wl_registry},
};
use wayland_protocols_wlr::virtual_pointer::v1::client::{
    zwlr_virtual_pointer_manager_v1::ZwlrVirtualPointerManagerV1,
    zwlr_virtual_pointer_v1::ZwlrVirtualPointerV1,
};

/// In the desktop's units.
pub const SIZE: (u32, u32) = (640, 480);
/// sway refuses to run as root.
const NOBODY: u32 = 65534;

struct Deaf;
delegate_noop!(Deaf: ZwlrVirtualPointerManagerV1);
delegate_noop!(Deaf: ZwlrVirtualPointerV1);
impl Dispatch<wl_registry::WlRegistry, GlobalListContents> for Deaf {
    fn event(
        _: &mut Self,
        _: &wl_registry::WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

struct Lock;

#[zbus::interface(name = "org.freedesktop.ScreenSaver")]
impl Lock {
    fn get_active(&self) -> bool {
        true
    }
}

pub struct Sway {
    pub sandbox: Sandbox,
    children: Vec<Child>,
    outputs: u32,
    lock: Option<zbus::blocking::Connection>,
    mouse: Option<(EventQueue<Deaf>, ZwlrVirtualPointerV1)>,
}

impl Sway {
    pub fn new(scale: u32) -> Self {
        let mut it =
            Self { sandbox: Sandbox::new(), children: vec![], outputs: 1, lock: None, mouse: None };
        let sandbox = &it.sandbox;
        let run = it.sandbox.path("sway");
        let width = SIZE.0 * scale;
        let height = SIZE.1 * scale;
        let config = format!(
            "output * resolution {width}x{height} scale {scale}\nxwayland disable\nswaybg_command -\nswaynag_command -\n"
        );
        let mut sway = sandbox.program("sway");
        sway.args(["-c", &sandbox.write("sway/config", config)]).stderr(Stdio::null());
        sway.envs([("XDG_RUNTIME_DIR", &run), ("HOME", &run), ("SWAYSOCK", &run.join("ipc"))]);
        sway.envs([
            ("WLR_BACKENDS", "headless"),
            ("WLR_RENDERER", "pixman"),
            ("WLR_LIBINPUT_NO_DEVICES", "1"),
        ]);
        if rustix::process::getuid().is_root() {
            fs::set_permissions(sandbox.scratch.path(), fs::Permissions::from_mode(0o711)).unwrap();
            chown(&run, Some(NOBODY), Some(NOBODY)).unwrap();
            sway.uid(NOBODY).gid(NOBODY);
        }
        it.children.push(sway.spawn().expect("scripts/test installs sway"));
        let address = format!("unix:path={}", sandbox.path("bus").display());
        let policy = r#"<policy context="default"><allow own="*"/><allow send_type="*"/><allow receive_type="*"/></policy>"#;
        let bus = sandbox
            .write("bus.xml", format!("<busconfig><listen>{address}</listen>{policy}</busconfig>"));
        it.children.push(
            sandbox
                .program("dbus-daemon")
                .args(["--nofork", "--config-file", &bus])
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        );
        let socket = run.join("wayland-1");
        eventually("sway and the bus are up", || {
            run.join("ipc").exists() && socket.exists() && sandbox.path("bus").exists()
        });
        let no_card = sandbox.write("alsa.conf", "pcm.!default { type null }");
        it.sandbox.env.extend([
            ("WAYLAND_DISPLAY", socket.clone().into()),
            ("XDG_RUNTIME_DIR", it.sandbox.path("home").into()),
            ("SWAYSOCK", run.join("ipc").into()),
            ("DBUS_SESSION_BUS_ADDRESS", address.into()),
            ("ALSA_CONFIG_PATH", no_card.into()),
        ]);
        let connection = Connection::from_socket(UnixStream::connect(socket).unwrap()).unwrap();
        let (globals, mut queue) = registry_queue_init(&connection).unwrap();
        let mice: ZwlrVirtualPointerManagerV1 = globals.bind(&queue.handle(), 1..=1, ()).unwrap();
        let mouse = mice.create_virtual_pointer(None, &queue.handle(), ());
        queue.roundtrip(&mut Deaf).unwrap();
        it.mouse = Some((queue, mouse));
        it
    }

    pub fn say_that_the_screen_is_locked(&mut self) {
        let address = self.sandbox.env["DBUS_SESSION_BUS_ADDRESS"].to_str().unwrap();
        let bus = zbus::blocking::connection::Builder::address(address).unwrap();
        let named = bus.name("org.freedesktop.ScreenSaver").unwrap();
        self.lock = Some(named.serve_at("/ScreenSaver", Lock).unwrap().build().unwrap());
    }

    pub fn command(&self, command: &str) {
        assert!(self.sandbox.program("swaymsg").args(["-q", command]).status().unwrap().success());
    }

    /// To the right of the last.
    pub fn add_an_output(&mut self) {
        self.command("create_output");
        self.outputs += 1;
        eventually("it is there", || self.screenshot().width() == SIZE.0 * self.outputs);
    }

    /// Moves the mouse, and then perhaps presses or releases its left button.
    pub fn mouse(&mut self, (x, y): (i32, i32), button: Option<ButtonState>) {
        let (queue, mouse) = self.mouse.as_mut().unwrap();
        mouse.motion_absolute(0, x as u32, y as u32, SIZE.0 * self.outputs, SIZE.1);
        button.inspect(|state| mouse.button(0, 0x110, *state));
        mouse.frame();
        queue.roundtrip(&mut Deaf).unwrap();
    }

    pub fn screenshot(&self) -> RgbImage {
        let png = self.sandbox.program("grim").args(["-l", "0", "-"]).output().unwrap().stdout;
        image::load_from_memory(&png).unwrap().into_rgb8()
    }

    /// The pixels around all that has the puppy's colour.
    pub fn fur(shot: &RgbImage) -> Option<Area> {
        let fur = shot.enumerate_pixels().filter(|(.., it)| it.0 == [0xf9, 0xcf, 0x8e]);
        let around = fur.map(|(x, y, _)| [x, y, x + 1, y + 1].map(|it| it as i32));
        let [x, y, right, bottom] = around
            .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])?;
        Some(Area { x, y, width: right - x, height: bottom - y })
    }

    pub fn end_the_compositor(&mut self) {
        let mut sway = self.children.remove(0);
        signal(sway.id(), Signal::TERM);
        sway.wait().unwrap();
    }
}

impl Drop for Sway {
    fn drop(&mut self) {
        self.sandbox.run(&["stop"]);
        for child in &mut self.children {
            signal(child.id(), Signal::TERM);
            let _ = child.wait();
        }
    }
}
