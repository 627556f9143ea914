//! Requests that install and remove packs.

use super::{Answer, Context, invalid};
use crate::storage::failed;
use pocketkin_engine::Pack;
use pocketkin_home::{
    packs::{self, PackSource},
    staging,
};
use pocketkin_language::message;
use pocketkin_notation::names;
use pocketkin_protocol::{ErrorCode, Refusal, calls::*};

pub fn adopt(cx: Context, call: AdoptPack) -> Answer<AdoptPack> {
    let keeper = cx.keeper;
    let staged = staging::find(&keeper.home.packs(), &call.staged).map_err(invalid)?;
    let (manifest, _) =
        Pack::parse_alone("", &PackSource::Folder(staged.clone()).game_files()).map_err(invalid)?;
    let replaced = staging::adopt(&staged, &manifest.id).map_err(failed)?;
    keeper.refresh_packs();
    let id = manifest.id;
    let version = pocketkin_language::text::plain(&manifest.version);
    Ok(keeper.confirm(match replaced {
        true => message!("pack-updated", id, version),
        false => message!("pack-installed", id, version),
    }))
}

pub fn remove(cx: Context, call: RemovePack) -> Answer<RemovePack> {
    let keeper = cx.keeper;
    let installed = packs::installed(&keeper.home);
    let id =
        names::find("pack", &call.id, installed.iter().map(|(id, _)| (id.as_str(), id.as_str())));
    let id = id.map_err(|why| Refusal::new(ErrorCode::NOT_FOUND, why))?;
    let kept = staging::retire(&keeper.home.packs(), id).map_err(failed)?;
    keeper.refresh_packs();
    Ok(keeper.confirm(message!("pack-removed", id, path = kept)))
}
