shimeji-description = A Shimeji character
shimeji-has-a-dtd = it has a DTD, which is never read; take its `<!DOCTYPE …>` out
shimeji-bad-xml = it is not well-formed XML ({ $why }); mend it, or take it away to use the standard frames
shimeji-no-picture =
    { $count ->
        [one] the picture { $paths } is missing, and is left out
       *[other] { $count } pictures are missing, among them { $paths }, and are left out
    }
shimeji-character = The Shimeji character { $name }, with { $frames } frames. It would become a skin.
shimeji-characters = The Shimeji characters { $names }. Each would become a skin.
shimeji-plays-all = It plays every picture that it has.
shimeji-plays-some = It plays { $played } of its { $all } pictures, and does not carry windows or split.
shimeji-played = plays
shimeji-carries-or-splits = carries or splits
shimeji-pictures-missing = has no pictures
shimeji-unused = has no use here
shimeji-only-the-program = this is a program, with no character in it; import the folder around it
