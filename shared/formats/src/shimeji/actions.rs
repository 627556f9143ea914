//! Reads an actions file, in English, Japanese or both. Its scripts are never run.

use super::xml::{self, attribute, is};
use pocketkin_art::own_frames::Surface;
use pocketkin_notation::Fault;
use roxmltree::Node;
use serde::Deserialize;
use std::collections::HashMap;

const MOST_ACTIONS: usize = 4000;
/// Of the actions that one sequence leads through, at any depth.
const MOST_VISITED: usize = 200;

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
pub enum Kind {
    Stay,
    Move,
    /// It plays once.
    #[default]
    Animate,
    Sequence,
    Select,
}

#[derive(Debug, Clone, Default)]
pub struct Action {
    /// One that is written inside another has none.
    pub name: String,
    pub class: String,
    pub kind: Kind,
    pub border: Option<Surface>,
    /// Each has at least one pose.
    pub animations: Vec<Vec<Pose>>,
    pub parts: Vec<Part>,
}

/// An action within a sequence, by its number, and for how long if the sequence says.
#[derive(Debug, Clone, Copy)]
pub struct Part {
    pub action: usize,
    pub ticks: Option<u32>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Pose {
    pub image: String,
    pub image_right: Option<String>,
    pub anchor: Option<[i32; 2]>,
    /// For one with no anchor: how far that is above its foot, in 128ths of its height.
    pub raised: u32,
    /// In pixels a tick: to the right, and down.
    pub velocity: [i32; 2],
    pub ticks: u32,
    pub sound: Option<String>,
}

impl Action {
    fn has_a_class(&self, endings: &[&str]) -> bool {
        endings.iter().any(|ending| self.class.ends_with(ending))
    }

    pub fn carries_a_window_or_splits(&self) -> bool {
        self.has_a_class(&["WithIE", "ThrowIE"]) || self.class.contains(".Breed")
    }

    pub fn is_in_the_air(&self) -> bool {
        self.has_a_class(&["Jump", "Fall", "Dragged", "Regist"])
    }

    /// How far its first animation goes in all: to the right, and down.
    pub fn drift(&self) -> [i64; 2] {
        let poses = self.animations.iter().take(1).flatten();
        [0, 1].map(|axis| poses.clone().map(|pose| i64::from(pose.velocity[axis])).sum())
    }

    /// A border is optional, and one that only goes up or down is on a wall.
    pub fn surface(&self) -> Surface {
        let [across, down] = self.drift();
        let climbs = self.kind == Kind::Move && across == 0 && down != 0;
        self.border.unwrap_or(if climbs { Surface::Wall } else { Surface::Floor })
    }
}

/// The actions with pictures that this one comes to, in order. Of a choice, the first that has any.
pub fn leaves(actions: &[Action], action: usize) -> Vec<Part> {
    fn visit(actions: &[Action], part: Part, visits: &mut usize, found: &mut Vec<Part>) {
        let Action { kind, animations, parts, .. } = &actions[part.action];
        let before = found.len();
        found.extend((!animations.is_empty()).then_some(part));
        for inner in parts {
            *visits += 1;
            if *visits > MOST_VISITED || (*kind == Kind::Select && found.len() > before) {
                return;
            }
            visit(actions, Part { ticks: inner.ticks.or(part.ticks), ..*inner }, visits, found);
        }
    }

    let mut found = vec![];
    visit(actions, Part { action, ticks: None }, &mut 0, &mut found);
    found
}

fn number(text: &str) -> Option<i32> {
    text.trim().parse::<f64>().ok().map(|number| number as i32)
}

fn pair(text: &str) -> Option<[i32; 2]> {
    let (x, y) = text.split_once(',')?;
    Some([number(x)?, number(y)?])
}

fn ticks(node: Node) -> Option<u32> {
    attribute(node, ["Duration", "長さ"]).and_then(xml::first_number)
}

fn pose(node: Node) -> Option<Pose> {
    Some(Pose {
        image: attribute(node, ["Image", "画像"]).filter(|it| !it.is_empty())?.into(),
        image_right: node.attribute("ImageRight").map(Into::into),
        anchor: attribute(node, ["ImageAnchor", "基準座標"]).and_then(pair),
        raised: 0,
        velocity: attribute(node, ["Velocity", "移動速度"]).and_then(pair).unwrap_or_default(),
        ticks: ticks(node).unwrap_or(5),
        sound: node.attribute("Sound").map(Into::into),
    })
}

fn action(node: Node, parts: Vec<Part>) -> Action {
    let poses = |animation: Node| animation.children().filter_map(pose).collect::<Vec<_>>();
    let animations = node.children().filter(|it| is(it, &["Animation", "アニメーション"]));
    let kind = match attribute(node, ["Type", "種類"]) {
        Some("Stay" | "静止") => Kind::Stay,
        Some("Move" | "移動") => Kind::Move,
        Some("Sequence" | "複合") => Kind::Sequence,
        Some("Select" | "選択") => Kind::Select,
        _ => Kind::Animate,
    };
    let border = match attribute(node, ["BorderType", "枠"]) {
        Some("Floor" | "地面") => Some(Surface::Floor),
        Some("Wall" | "壁") => Some(Surface::Wall),
        Some("Ceiling" | "天井") => Some(Surface::Ceiling),
        _ => None,
    };

    Action {
        name: xml::name(node).unwrap_or_default().into(),
        class: attribute(node, ["Class", "クラス"]).unwrap_or_default().into(),
        kind,
        border,
        animations: animations.map(poses).filter(|poses| !poses.is_empty()).collect(),
        parts,
    }
}

/// Whether it is an actions file, whole or not. Its name says nothing for sure.
pub fn looks_like_one(text: &str) -> bool {
    (text.contains("Mascot") || text.contains("マスコット"))
        && (text.contains("ActionList") || text.contains("動作リスト"))
}

pub fn parse(file: &str, text: &str) -> Result<Vec<Action>, Fault> {
    let document = xml::parse(file, text)?;
    let nodes = document.descendants().filter(|it| is(it, &["Action", "動作"]));
    let nodes: Vec<_> = nodes.take(MOST_ACTIONS).collect();
    let numbered = || nodes.iter().enumerate().rev();
    let by_node: HashMap<_, _> = numbered().map(|(number, node)| (node.id(), number)).collect();
    let by_name: HashMap<_, _> =
        numbered().filter_map(|(number, node)| Some((xml::name(*node)?, number))).collect();

    let part = |node: Node| {
        let action = match is(&node, &["ActionReference", "動作参照"]) {
            true => by_name.get(xml::name(node)?),
            false => by_node.get(&node.id()),
        };
        Some(Part { action: *action?, ticks: ticks(node) })
    };
    Ok(nodes.iter().map(|node| action(*node, node.children().filter_map(part).collect())).collect())
}
