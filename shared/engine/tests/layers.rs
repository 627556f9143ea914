//! The engine's layers know each other in one direction only.

use std::{fs, path::Path};

#[test]
fn content_knows_no_mechanic() -> std::io::Result<()> {
    let engine = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut count = 0;
    for file in fs::read_dir(engine.join("content"))? {
        let path = file?.path();
        let source = fs::read_to_string(&path)?;
        let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
        let words: Vec<_> =
            code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric())).collect();

        // All but the first are the crate's short names for what holds mechanics.
        for name in ["mechanics", "Rules", "Library", "Turn", "Scene"] {
            assert!(!words.contains(&name), "{} names `{name}`", path.display());
        }
        count += 1;
    }
    assert!(count > 5);
    Ok(())
}
