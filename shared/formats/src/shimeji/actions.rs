//! Reads an actions file, in English, Japanese or both. Its scripts are never looked at.

use pocketkin_language::render;
use pocketkin_notation::Fault;
use roxmltree::{Document, Node, ParsingOptions};

const MOST_NODES: u32 = 500_000;

#[derive(Debug, Clone)]
pub struct Action {
    pub name: String,
    pub class: String,
    /// Its type and its border, in English.
    pub kind: [String; 2],
    /// Each has at least one pose.
    pub animations: Vec<Vec<Pose>>,
}

#[derive(Debug, Clone, Default)]
pub struct Pose {
    pub image: String,
    pub image_right: Option<String>,
    pub anchor: Option<[i32; 2]>,
    /// In pixels a tick, along whichever axis it moves.
    pub speed: u32,
    pub ticks: u32,
}

fn is(node: &Node, names: [&str; 2]) -> bool {
    names.contains(&node.tag_name().name())
}

fn attribute<'a>(node: Node<'a, '_>, names: [&str; 2]) -> Option<&'a str> {
    node.attributes().find(|it| names.contains(&it.name())).map(|it| it.value().trim())
}

fn number(text: &str) -> Option<i32> {
    text.trim().parse::<f64>().ok().map(|number| number as i32)
}

fn pair(text: &str) -> Option<[i32; 2]> {
    let (x, y) = text.split_once(',')?;
    Some([number(x)?, number(y)?])
}

fn in_english(word: Option<&str>) -> String {
    const WORDS: [[&str; 2]; 4] =
        [["静止", "Stay"], ["移動", "Move"], ["地面", "Floor"], ["壁", "Wall"]];
    let word = word.unwrap_or_default();
    WORDS.iter().find(|[japanese, _]| *japanese == word).map_or(word, |[_, english]| english).into()
}

fn pose(node: Node) -> Option<Pose> {
    let velocity = attribute(node, ["Velocity", "移動速度"]).and_then(pair).unwrap_or_default();
    let ticks = attribute(node, ["Duration", "長さ"]).and_then(number).unwrap_or(5);
    Some(Pose {
        image: attribute(node, ["Image", "画像"]).filter(|it| !it.is_empty())?.into(),
        image_right: node.attribute("ImageRight").map(Into::into),
        anchor: attribute(node, ["ImageAnchor", "基準座標"]).and_then(pair),
        speed: velocity[0].unsigned_abs().max(velocity[1].unsigned_abs()),
        ticks: ticks.unsigned_abs(),
    })
}

fn action(node: Node) -> Option<Action> {
    let poses = |animation: Node| animation.children().filter_map(pose).collect::<Vec<_>>();
    let animations = node.children().filter(|it| is(it, ["Animation", "アニメーション"]));
    let animations: Vec<_> = animations.map(poses).filter(|poses| !poses.is_empty()).collect();
    let action = Action {
        name: attribute(node, ["Name", "名前"])?.into(),
        class: attribute(node, ["Class", "クラス"]).unwrap_or_default().into(),
        kind: [["Type", "種類"], ["BorderType", "枠"]].map(|it| in_english(attribute(node, it))),
        animations,
    };
    Some(action).filter(|action| !action.animations.is_empty())
}

/// Whether it is an actions file, whole or not. Its name says nothing for sure.
pub fn looks_like_one(text: &str) -> bool {
    (text.contains("Mascot") || text.contains("マスコット"))
        && (text.contains("ActionList") || text.contains("動作リスト"))
}

/// The actions that have pictures of their own.
pub fn parse(file: &str, text: &str) -> Result<Vec<Action>, Fault> {
    let options = ParsingOptions { nodes_limit: MOST_NODES, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text.trim_start(), options).map_err(|why| {
        let skipped = text[..text.len() - text.trim_start().len()].matches('\n').count();
        match why {
            roxmltree::Error::DtdDetected => Fault::new(file, render!("shimeji-has-a-dtd")),
            _ => {
                let cause = render!("shimeji-bad-xml", why = why.to_string());
                Fault::at(file, why.pos().row as usize + skipped, cause)
            }
        }
    })?;
    Ok(document.descendants().filter(|it| is(it, ["Action", "動作"])).filter_map(action).collect())
}
