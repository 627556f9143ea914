//! What an actions file and a behaviours file have in common. Each name is in English or Japanese.

use pocketkin_language::render;
use pocketkin_notation::Fault;
use roxmltree::{Document, Node, ParsingOptions};

const MOST_NODES: u32 = 500_000;

pub fn parse<'a>(file: &str, text: &'a str) -> Result<Document<'a>, Fault> {
    let options = ParsingOptions { nodes_limit: MOST_NODES, ..ParsingOptions::default() };
    Document::parse_with_options(text.trim_start(), options).map_err(|why| {
        let skipped = text[..text.len() - text.trim_start().len()].matches('\n').count();
        match why {
            roxmltree::Error::DtdDetected => Fault::new(file, render!("shimeji-has-a-dtd")),
            _ => {
                let cause = render!("shimeji-bad-xml", why = why.to_string());
                Fault::at(file, why.pos().row as usize + skipped, cause)
            }
        }
    })
}

pub fn is(node: &Node, names: &[&str]) -> bool {
    names.contains(&node.tag_name().name())
}

pub fn attribute<'a>(node: Node<'a, '_>, names: [&str; 2]) -> Option<&'a str> {
    node.attributes().find(|it| names.contains(&it.name())).map(|it| it.value().trim())
}

pub fn name<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    attribute(node, ["Name", "名前"])
}

/// A script is never run. Most are like `${500+Math.random()*1000}`, whose first number will do.
pub fn first_number(text: &str) -> Option<u32> {
    text.split(|it: char| !it.is_ascii_digit()).find_map(|digits| digits.parse().ok())
}
