//! Adding a plugin, starting it and changing its settings. A plugin runs only with consent.

use pocketkin_dialogue::{Failure, Outcome, Owner};
use pocketkin_formats::{Bundle, Links, Tree};
use pocketkin_home::{
    plugins::{self, Grant, Manifest},
    staging::{Staged, mark_programs},
};
use pocketkin_language::{
    Message, render,
    text::{fingerprint, plain},
};
use pocketkin_notation::TomlFile;
use pocketkin_protocol::{Permission, build, calls};
use std::path::Path;

fn meaning(permission: Permission) -> String {
    match permission {
        Permission::Read => render!("plugin-may-read"),
        Permission::Care => render!("plugin-may-care"),
        Permission::Say => render!("plugin-may-say"),
        Permission::Reward => render!("plugin-may-reward"),
        Permission::Outing => render!("plugin-may-send-out"),
        Permission::Work => render!("plugin-may-report"),
        Permission::Line => render!("plugin-may-keep-a-line"),
        _ => render!("plugin-may-add-entries"),
    }
}

fn consent(
    owner: &dyn Owner,
    manifest: &Manifest,
    has_file: impl FnOnce(&str) -> bool,
    yes: bool,
) -> Outcome {
    owner.tell(&plain(&format!(
        "{} {}: {}",
        manifest.name,
        manifest.version,
        pocketkin_language::translated(&manifest.description)
    )));
    owner.tell(&plain(&render!("plugin-command", command = manifest.command.join(" "))));
    for it in &manifest.permissions {
        owner.tell(&format!("  {it:<7} {}", meaning(*it)));
    }
    owner.tell(&render!("plugin-warning"));
    if let Some(program) = manifest.missing_program(has_file) {
        owner.tell(&render!("plugin-needs-a-program", program));
    }
    owner.confirm(&render!("plugin-ask-run"), yes)
}

/// Asks for consent, and then hands the call that installs the plugin to `adopt`.
pub fn add<T>(
    owner: &dyn Owner,
    source: &Path,
    yes: bool,
    adopt: impl FnOnce(&calls::AdoptPlugin) -> Outcome<T>,
) -> Outcome<T> {
    let mut shipped = plugins::shipped();
    let ours = source
        .to_str()
        .filter(|_| !source.join("plugin.toml").exists())
        .and_then(|name| shipped.remove(name));
    let mut bundle = match ours {
        Some(files) => Bundle(files),
        None if source.exists() => {
            let tree = Tree::open(source, Links::Inside)?;
            tree.bundle(tree.top(), |_| true)?
        }
        None => {
            return Err(Failure::Failed(render!(
                "plugin-not-found",
                source,
                shipped = Message::and(shipped.keys())
            )));
        }
    };
    let path = source.join("plugin.toml");
    let bytes = bundle.0.get("plugin.toml").ok_or_else(|| render!("plugin-no-manifest", path))?;
    let manifest = Manifest::parse(&TomlFile::new(path.display(), bytes))?;
    consent(owner, &manifest, |it| bundle.0.contains_key(it), yes)?;
    owner.daemon()?;

    bundle.0.remove(plugins::MARK);
    let prints = bundle.0.iter().map(|(path, bytes)| format!("{path} {}", fingerprint(bytes)));
    let mark = format!("{:016x}\n", fingerprint(prints.collect::<String>().as_bytes()));
    bundle.0.insert(plugins::MARK.into(), mark.into());
    let staged = Staged::write(&owner.home().plugins(), &bundle.0)?;
    mark_programs(&staged.path, &bundle.0);
    adopt(&build!(calls::AdoptPlugin {
        staged: staged.name.clone(),
        permissions: manifest.permissions
    }))
}

pub fn installed(owner: &dyn Owner, name: &str) -> Outcome<(Manifest, Option<Grant>)> {
    let name = plugins::find(owner.home(), name)?;
    Ok((
        Manifest { name: name.clone(), ..Manifest::read(&owner.home().plugins().join(&name))? },
        Grant::read(owner.home(), &name),
    ))
}

/// Asks for consent if the plugin wants more than it has, and gives the call that starts it.
pub fn enable(owner: &dyn Owner, name: String, yes: bool) -> Outcome<calls::EnablePlugin> {
    let (manifest, grant) = installed(owner, &name)?;
    if !grant.is_some_and(|grant| grant.covers(&manifest)) {
        let folder = owner.home().plugins().join(&manifest.name);
        consent(owner, &manifest, |it| folder.join(it).is_file(), yes)?;
    }
    Ok(build!(calls::EnablePlugin { name, permissions: Some(manifest.permissions) }))
}

/// Changes one of its settings, and restarts it if it runs.
pub fn set(owner: &dyn Owner, name: &str, key: &str, values: &[String]) -> Outcome {
    let (manifest, grant) = installed(owner, name)?;
    plugins::set(owner.home(), &manifest, key, values)?;
    if let (Some(Grant { enabled: true, .. }), Ok(mut daemon)) = (grant, owner.running_daemon()) {
        daemon.call(&build!(calls::EnablePlugin { name: manifest.name }))?;
    }
    Ok(())
}
