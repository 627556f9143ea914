//! Reads a behaviours file: how often a character does what, and what follows. Conditions are scripts,
//! and are left out.

use super::xml::{self, attribute, is};
use pocketkin_notation::Fault;
use roxmltree::Node;

const MOST_BEHAVIOURS: usize = 300;
const NEXT: [&str; 5] =
    ["NextBehaviorList", "NextBehavior", "NextBehaviourList", "NextBehaviour", "次の行動リスト"];
const REFERENCE: [&str; 3] = ["BehaviorReference", "BehaviourReference", "行動参照"];

pub struct Behaviour {
    pub name: String,
    /// The name of the action that it plays.
    pub action: String,
    pub frequency: u32,
    /// By name, each with its frequency.
    pub next: Vec<(String, u32)>,
    /// Whether any other behaviour may follow too.
    pub is_open_ended: bool,
}

pub fn looks_like_one(text: &str) -> bool {
    ["BehaviorList", "BehaviourList", "行動リスト"].iter().any(|name| text.contains(name))
}

fn frequency(node: Node) -> u32 {
    attribute(node, ["Frequency", "頻度"]).and_then(xml::first_number).unwrap_or(0).min(1_000_000)
}

fn behaviour(node: Node) -> Option<Behaviour> {
    let name = xml::name(node)?;
    let list = node.children().find(|it| is(it, &NEXT));
    let references = list.iter().flat_map(Node::descendants).filter(|it| is(it, &REFERENCE));
    let next = references.filter_map(|it| Some((xml::name(it)?.into(), frequency(it))));
    Some(Behaviour {
        name: name.into(),
        action: attribute(node, ["Action", "動作"]).unwrap_or(name).into(),
        frequency: frequency(node),
        next: next.take(MOST_BEHAVIOURS).collect(),
        is_open_ended: list.is_none_or(|list| attribute(list, ["Add", "追加"]) != Some("false")),
    })
}

pub fn parse(file: &str, text: &str) -> Result<Vec<Behaviour>, Fault> {
    let document = xml::parse(file, text)?;
    let nodes = document.descendants().filter(|it| is(it, &["Behavior", "Behaviour", "行動"]));
    Ok(nodes.filter_map(behaviour).take(MOST_BEHAVIOURS).collect())
}
