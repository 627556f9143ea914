//! The window, driven through its accessibility tree as a screen reader would drive it.

use super::{Sandbox, eventually, text};
use egui::{Key, Role, accesskit::Toggled};
use egui_kittest::{
    Harness, Node,
    kittest::{NodeT, Queryable},
};
use pocketkin_home::Home;
use pocketkin_programs::windows::Wish;
use pocketkin_window::Window;
use std::process::Command;

const INSIDE: &str = "POCKETKIN_TEST_INSIDE";

/// The window runs in the test's own process, and looks into the home folder. So the test runs
/// again in a process that has a private one.
pub fn in_a_private_home(test: impl FnOnce()) {
    if std::env::var_os(INSIDE).is_some() {
        return test();
    }
    let home = tempfile::tempdir().unwrap();
    let thread = std::thread::current();
    let kept = std::env::vars_os().filter(|(name, _)| {
        ["PATH", "POCKETKIN_SAMPLES", "POCKETKIN_TEST_RECORD"].iter().any(|it| name == it)
    });
    let output = Command::new(std::env::current_exe().unwrap())
        .args(["--exact", "--include-ignored", thread.name().unwrap()])
        .env_clear()
        .envs(kept)
        .envs([("HOME", home.path()), (INSIDE, home.path()), ("TZ", "UTC".as_ref())])
        .output()
        .unwrap();
    let said = text(&output.stdout) + &text(&output.stderr);
    assert!(output.status.success() && said.contains("1 passed"), "{said}");
}

pub fn with_a_pet(test: impl FnOnce(&Sandbox, &mut Reader)) {
    in_a_private_home(|| {
        let sandbox = Sandbox::with_pet();
        test(&sandbox, &mut Reader::open(&sandbox));
    });
}

pub struct Reader {
    harness: Harness<'static, Option<Window>>,
}

fn name(node: &Node) -> String {
    let node = node.accesskit_node();
    node.label().or_else(|| node.value()).unwrap_or_default()
}

fn button(pos: egui::Pos2, pressed: bool) -> egui::Event {
    egui::Event::PointerButton {
        pos,
        button: egui::PointerButton::Primary,
        pressed,
        modifiers: egui::Modifiers::NONE,
    }
}

impl Reader {
    pub fn open(sandbox: &Sandbox) -> Self {
        sandbox.ok(&["start", "--no-tray"]);
        let home = Home::at(&sandbox.root).unwrap();
        let show = move |ui: &mut egui::Ui, window: &mut Option<Window>| match window {
            // Its fonts come with the next frame.
            None => *window = Window::new(home.clone(), ui.ctx(), Wish::Raise).ok(),
            Some(window) => {
                window.listen_up(ui.ctx());
                window.show(ui);
            }
        };
        let builder =
            Harness::builder().with_size([800.0, 540.0]).with_step_dt(0.05).allow_missing_glyphs();
        let mut reader = Self { harness: builder.build_ui_state(show, None) };
        reader.settle();
        reader
    }

    /// Draws until the daemon has answered all that the page asks.
    pub fn settle(&mut self) {
        let mut calm = 0;
        eventually("the window has settled", || {
            self.harness.step();
            calm = if self.harness.state().as_ref().is_some_and(Window::is_settled) {
                calm + 1
            } else {
                0
            };
            calm == 3
        });
    }

    fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.harness.query_all_by(|_| true)
    }

    pub fn names(&self) -> Vec<String> {
        self.nodes().map(|node| name(&node)).filter(|it| !it.is_empty()).collect()
    }

    /// Each thing that has a name: its role, its box, and that name.
    pub fn layout(&self) -> String {
        let mut lines = String::new();
        for node in self.nodes().filter(|node| !name(node).is_empty()) {
            if node.accesskit_node().bounding_box().is_none() {
                continue;
            }
            let role = format!("{:?}", node.accesskit_node().role());
            let egui::Rect { min, max } = node.rect();
            let area = format!("{:4.0} {:4.0} {:4.0} {:4.0}", min.x, min.y, max.x, max.y);
            lines += &format!("{role:18} {area}  {}\n", name(&node).replace('\n', " "));
        }
        lines
    }

    pub fn names_of(&self, role: Role) -> Vec<String> {
        self.nodes().filter(|it| it.accesskit_node().role() == role).map(|it| name(&it)).collect()
    }

    pub fn find(&self, part: &str) -> Option<String> {
        self.names().into_iter().find(|name| name.contains(part))
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) {
        for _ in 0..2500 {
            self.harness.step();
            if holds(self) {
                return;
            }
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        panic!("waited for {what}, among {:?}", self.names());
    }

    /// Waits for words, and gives all of the text that has them.
    #[track_caller]
    pub fn read(&mut self, part: &str) -> String {
        self.wait_until(part, |it| it.find(part).is_some());
        self.find(part).unwrap()
    }

    /// The last, since a dialog comes after the page that it covers.
    fn control(&self, start: &str) -> Option<Node<'_>> {
        let controls =
            || self.nodes().filter(|it| egui::accessibility::is_input(it.accesskit_node().role()));
        let exact = controls().filter(|it| name(it) == start).last();
        exact.or_else(|| controls().find(|it| name(it).starts_with(start)))
    }

    #[track_caller]
    pub fn press(&mut self, start: &str) {
        self.press_without_waiting(start);
        self.settle();
    }

    #[track_caller]
    pub fn press_without_waiting(&mut self, start: &str) {
        self.wait_until(start, |it| it.control(start).is_some());
        self.control(start).unwrap().click_accesskit();
        self.harness.step();
    }

    pub fn awaits_an_answer(&self) -> bool {
        self.harness.state().as_ref().is_some_and(Window::awaits_an_answer)
    }

    /// With the pointer, from the middle of a control.
    pub fn drag(&mut self, start: &str, by: [f32; 2]) {
        let from = self.middle_of(start);
        let to = from + egui::Vec2::from(by);
        let moved = egui::Event::PointerMoved;
        for event in [
            moved(from),
            button(from, true),
            moved(from.lerp(to, 0.5)),
            moved(to),
            button(to, false),
        ] {
            self.event(event);
        }
    }

    /// Drags one thing to another, and for two seconds moves it so far to either side.
    pub fn rub(&mut self, thing: &str, on: &str, by: f32) {
        let from = self.middle_of(thing);
        let to = self.middle_of(on);
        self.event(egui::Event::PointerMoved(from));
        self.event(button(from, true));
        for side in [-1.0, 1.0].repeat(20) {
            self.harness.event(egui::Event::PointerMoved(to + egui::vec2(side * by, 0.0)));
            self.harness.step();
        }
        self.event(button(to, false));
    }

    fn middle_of(&self, start: &str) -> egui::Pos2 {
        let thing =
            self.control(start).or_else(|| self.nodes().find(|it| name(it).starts_with(start)));
        thing.unwrap().rect().center()
    }

    pub fn is_on(&self, start: &str) -> bool {
        self.control(start).unwrap().accesskit_node().toggled() == Some(Toggled::True)
    }

    /// Types into a field, and presses Enter.
    #[track_caller]
    pub fn enter(&mut self, field: &str, words: &str) {
        self.wait_until(field, |it| it.control(field).is_some());
        self.control(field).unwrap().focus();
        self.harness.run_steps(2);
        self.harness.key_press_modifiers(egui::Modifiers::COMMAND, Key::A);
        self.harness.event(egui::Event::Text(words.into()));
        self.key(Key::Enter);
    }

    pub fn key(&mut self, key: Key) {
        self.harness.key_press(key);
        self.settle();
    }

    pub fn focused(&self) -> String {
        self.nodes().filter(Node::is_focused).last().map(|it| name(&it)).unwrap_or_default()
    }

    pub fn event(&mut self, event: egui::Event) {
        self.harness.event(event);
        self.settle();
    }

    pub fn drop_file(&mut self, path: &str) {
        #[derive(Debug)]
        struct Dropped(std::path::PathBuf);
        impl egui::DroppedFile for Dropped {
            fn path(&self) -> &std::path::Path {
                &self.0
            }

            fn bytes(&self) -> Result<Vec<u8>, String> {
                std::fs::read(&self.0).map_err(|why| why.to_string())
            }
        }
        self.harness.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path.into())));
        self.settle();
    }
}
