//! Adds our entries to the text of an agent's settings, or removes them, and leaves the rest be.

use super::{Agent, Hook, hook::WrittenHook};
use jsonc_parser::{
    ParseOptions,
    cst::{CstArray, CstInputValue, CstNode, CstObject, CstRootNode},
    json,
};
use pocketkin_language::render;

const BOM: &str = "\u{feff}";

/// Why a file is left alone.
pub struct Unfit(pub String);

pub struct HooksFile {
    agent: Agent,
    has_a_bom: bool,
    root: CstRootNode,
    top: CstObject,
}

/// One of our entries.
struct Entry {
    event: String,
    command: String,
    written: WrittenHook,
    node: CstNode,
    /// The group that holds it, and that group's list.
    group: (CstNode, CstArray),
}

/// Checks that a key, if it is there, has a value of the right kind.
fn check_key<T>(
    object: &CstObject,
    key: &str,
    kind: fn(&CstNode) -> Option<T>,
    or: String,
) -> Result<(), Unfit> {
    let mut found = object.properties();
    found.retain(|it| it.decoded_name().as_deref() == Some(key));
    match &found[..] {
        [one] if one.value().as_ref().and_then(kind).is_none() => Err(Unfit(or)),
        [] | [_] => Ok(()),
        // An agent reads the last of the two, and we would write to the first.
        _ => Err(Unfit(render!("agents-key-twice", key))),
    }
}

/// Whether a list or an object holds nothing, not even a comment.
fn is_bare(children: Vec<CstNode>) -> bool {
    children.iter().all(|it| it.is_token() || it.is_whitespace() || it.is_newline())
}

impl HooksFile {
    pub fn parse(agent: Agent, text: &str) -> Result<Self, Unfit> {
        let as_the_agent_does = ParseOptions {
            allow_comments: agent.allows_comments(),
            allow_loose_object_property_names: false,
            allow_trailing_commas: false,
            allow_missing_commas: false,
            allow_single_quoted_strings: false,
            allow_hexadecimal_numbers: false,
            allow_unary_plus_numbers: false,
            allow_bare_decimal_point_numbers: false,
            allow_non_finite_numbers: false,
            allow_extended_string_escapes: false,
        };

        let root = CstRootNode::parse(text.strip_prefix(BOM).unwrap_or(text), &as_the_agent_does)
            .map_err(|why| Unfit(why.to_string()))?;
        let top =
            root.object_value_or_create().ok_or_else(|| Unfit(render!("agents-not-an-object")))?;
        check_key(&top, "hooks", CstNode::as_object, render!("agents-key-not-an-object"))?;
        if let Some(hooks) = top.object_value("hooks") {
            for event in agent.events() {
                check_key(
                    &hooks,
                    event,
                    CstNode::as_array,
                    render!("agents-key-not-a-list", key = event),
                )?;
            }
        }
        Ok(Self { agent, has_a_bom: text.starts_with(BOM), root, top })
    }

    fn ours(&self) -> Vec<Entry> {
        let mut entries = vec![];
        for event in self.top.object_value("hooks").iter().flat_map(CstObject::properties) {
            for group in event.array_value().iter().flat_map(CstArray::elements) {
                let Some(list) = group.as_object().and_then(|it| it.array_value("hooks")) else {
                    continue;
                };
                let entry = |node: CstNode| {
                    let command = node.as_object()?.get("command")?.value()?.as_string_lit()?;
                    let command = command.decoded_value().ok()?;
                    let written = WrittenHook::parse(&command, self.agent)?;
                    Some(Entry {
                        event: event.decoded_name()?,
                        command,
                        written,
                        node,
                        group: (group.clone(), list.clone()),
                    })
                };
                entries.extend(list.elements().into_iter().filter_map(entry));
            }
        }
        entries
    }

    pub fn has_ours(&self) -> bool {
        !self.ours().is_empty()
    }

    /// Those of ours that are there, from whichever release or installation.
    pub fn written_hooks(&self) -> impl Iterator<Item = WrittenHook> {
        self.ours().into_iter().map(|entry| entry.written)
    }

    /// Where each of ours stands, as Codex writes that: `pre_tool_use:1:0`.
    pub fn places_of_ours(&self) -> impl Iterator<Item = String> {
        self.ours().into_iter().map(|Entry { event, node, group: (group, _), .. }| {
            let mut name = String::new();
            for letter in event.chars() {
                if letter.is_ascii_uppercase() && !name.is_empty() {
                    name.push('_');
                }
                name.push(letter.to_ascii_lowercase());
            }
            let index = |node: &CstNode| node.element_index().unwrap_or_default();
            format!("{name}:{}:{}", index(&group), index(&node))
        })
    }

    /// Whether each event runs just this command of ours, once.
    pub fn is_connected(&self, hook: &Hook) -> bool {
        let command = hook.command();
        let ours = self.ours();
        ours.iter().all(|it| it.command == command)
            && self
                .agent
                .events()
                .all(|event| ours.iter().filter(|it| it.event == event).count() == 1)
    }

    /// A group, an event or the `hooks` that held nothing but ours goes too.
    fn remove_ours(&self) {
        for Entry { event, node, group: (group, list), .. } in self.ours() {
            node.remove();
            if list.elements().is_empty() {
                group.remove();
            }
            let Some(hooks) = self.top.object_value("hooks") else { continue };
            if hooks.array_value(&event).is_some_and(|it| is_bare(it.children()))
                && let Some(it) = hooks.get(&event)
            {
                it.remove();
            }
            if is_bare(hooks.children())
                && let Some(it) = self.top.get("hooks")
            {
                it.remove();
            }
        }
    }

    fn text(&self) -> String {
        format!("{}{}", if self.has_a_bom { BOM } else { "" }, self.root)
    }

    pub fn without_ours(self) -> String {
        self.remove_ours();
        self.text()
    }

    pub fn with_ours(self, hook: &Hook) -> String {
        self.remove_ours();
        let as_input = |(key, value): (&str, serde_json::Value)| {
            let value = match value {
                serde_json::Value::String(text) => CstInputValue::String(text),
                number => CstInputValue::Number(number.to_string()),
            };
            (key.to_owned(), value)
        };

        let hooks = self.top.object_value_or_set("hooks");
        for event in self.agent.events() {
            let entry = CstInputValue::Object(hook.entry().into_iter().map(as_input).collect());
            hooks.array_value_or_set(event).append(json!({"hooks": [entry]}));
        }
        self.text()
    }

    /// The JSON of one of the agent's other settings.
    pub fn value_at(&self, keys: &[&str]) -> Option<String> {
        let (last, path) = keys.split_last()?;
        let object = path.iter().try_fold(self.top.clone(), |it, key| it.object_value(key))?;
        Some(object.get(last)?.value()?.to_string())
    }
}
