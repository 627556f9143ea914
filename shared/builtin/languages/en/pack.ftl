pack-occasion-spelt = `{ $occasion }` is spelt `{ $near }`
pack-bad-id = an id is lower-case letters and digits, joined by `-`
pack-file-needed = a pack needs this file
pack-id-taken = that id is taken
pack-path-outside = `{ $path }` is outside the pack
pack-not-built-in = the built-in pack has no { $path }
pack-too-large = with the files beside it, it passes { $mib } MiB
pack-built-in-label = built-in{ " " }
pack-updated = Updated the pack `{ $id }`, version { $version }.
pack-installed = Installed the pack `{ $id }`, version { $version }.
pack-removed = Removed the pack `{ $id }`. To undo that, import { $path }
pack-made =
    Made { $folder }. Draw in its sprites folder, then:
    { "  " }pocketkin pack preview { $folder }
    { "  " }pocketkin import { $folder }
pack-bundled = Wrote { $path }. Anyone can `pocketkin import` it.
pack-ask-remove = Remove the pack `{ $id }`? Pets of its species stand still until it is back.
pack-too-many-looks = only the first { $most } of { $count } looks are drawn
pack-previewed =
    Wrote { $path }.
    Rows: { $looks }
    Columns: { $moods }
pack-none = No packs are installed. `pocketkin pack new NAME` starts one.
pack-imported-author = The authors of the imported files
pack-imported-licence = As the imported files
pack-not-a-voice = the narrator's lines and the outings' stories are not voices, so this file has no effect; move it away
pack-filmed = Wrote { $path }. In order, it shows { $movements }.
pack-line-too-long = a line has at most { $most } characters; shorten it
pack-item-twice = the pack has another item called `{ $name }`; rename one
pack-previewed-things = { $path } has its { $count } places and things.
pack-not-a-sentence = write a sentence here, in quotation marks
pack-no-gif = the animation could not be made: { $why }
pack-no-movement = that look has no movement `{ $movement }`. It has { $movements }.
