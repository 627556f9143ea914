skin-ready = ready to bring in
skin-source-changed = its source has changed; wear it to bring that in
skin-none-yet = There are no skins yet. Import a GIF, a Codex pet or a Shimeji character.
skin-advice = `pocketkin skin NAME` wears one, and `pocketkin skin none` takes it off.
skin-differs = { $place } differs from the skin that you have
skin-ask-replace = { $differs }. Replace the skin with it?
skin-brought-in-again = { $place } has changed, so it was brought in again.
skin-stays = { $why }; the skin stays as it was
skin-not-of-pictures = { $name } was not made from GIFs or other pictures, so there is nothing to sort
skin-bad-plays = `{ $written }` names no movement; write it as in `--plays dance=happy`, with { $movements }
