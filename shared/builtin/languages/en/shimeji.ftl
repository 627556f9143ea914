shimeji-description = A Shimeji character
shimeji-has-a-dtd = it has a DTD, which is never read; take its `<!DOCTYPE …>` out
shimeji-bad-xml = it is not well-formed XML ({ $why }); mend it, or take it away to use the standard frames
shimeji-no-picture = the picture `{ $path }` is missing, and is left out
shimeji-unknown-action = the action `{ $name }` has no use here
shimeji-character = The Shimeji character { $name }, with { $frames } frames. It would become a skin.
shimeji-characters = The Shimeji characters { $names }. Each would become a skin.
