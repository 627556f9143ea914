//! What to do when the save's file is not the one that was last written here: it was edited, or a
//! sync tool brought it from another machine.

use super::{SaveError, backups::Backups};
use pocketkin_engine::{Game, Relation, SaveFile};
use pocketkin_language::message;

/// Which game goes on, and what the disk then needs.
pub enum Verdict {
    /// Ours goes on, and the file has the same deeds.
    Ignore,
    /// Ours goes on, and is written: the file lacks some of its deeds, or has brought it news.
    WriteOurs(Game),
    /// The file's game goes on just as it is.
    Adopt(Game),
    /// The file's game goes on, with news for the owner that must be saved.
    AdoptAndWrite(Game),
}

/// If our game has deeds that would be lost, it is among the backups when this returns.
pub fn judge(
    name: &str,
    backups: &Backups,
    ours: &Game,
    SaveFile { game: mut theirs, edit, .. }: SaveFile,
) -> Result<Verdict, SaveError> {
    if theirs == *ours {
        return Ok(Verdict::Ignore);
    }
    // An edit is a deed. Its id comes from its text, so every machine that sees it agrees.
    edit.inspect(|edit| theirs.deeds.record(*edit));
    let news = match ours.deeds.relation_of(&theirs.deeds) {
        _ if edit.is_some() => {
            Some(message!("save-news-edited", name, other = backups.keep(&ours.to_bytes()?)?))
        }
        relation @ (Relation::Level | Relation::Behind) => {
            let mut ours = ours.clone();
            let must_write = ours.learn_from(&theirs) || relation == Relation::Behind;
            return Ok(if must_write { Verdict::WriteOurs(ours) } else { Verdict::Ignore });
        }
        // These words travel with the save, so they must be true on the other machine too.
        Relation::Diverged => Some(message!(
            "save-news-diverged",
            name,
            machine = pocketkin_home::machine_name(),
            backup = backups.keep_diverged(&ours.deeds, &ours.to_bytes()?)?
        )),
        Relation::Preferred => {
            backups.keep_diverged(&ours.deeds, &ours.to_bytes()?)?;
            None
        }
        Relation::Ahead => None,
    };
    let has_learnt = theirs.learn_from(ours);
    if let Some(news) = news {
        theirs.deeds.set_aside(&ours.deeds);
        theirs.add_news(news);
    } else if !has_learnt {
        return Ok(Verdict::Adopt(theirs));
    }
    Ok(Verdict::AdoptAndWrite(theirs))
}
