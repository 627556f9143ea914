language-name = English
language-too-large = a Fluent file holds at most 1 MiB; split it
language-too-many-brackets = a message holds at most { $most } opening brackets
language-bad-syntax = this is not Fluent ({ $why }); a message is `id = text`, and its further lines are indented
language-not-plain = `{ $id }` may hold only plain text, arguments, and choices between texts by an argument
language-missing = { $why }; English is shown meanwhile
language-unknown-id = Pocketkin has no message `{ $id }`; mend the id, or remove it
language-no-arguments = `{ $id }` is given no arguments
language-other-arguments = `{ $id }` should use { $wanted }, and no other argument
language-unknown-line = no installed pack has the line “{ $line }”; copy it exactly, or remove it
language-other-blanks = the translation of “{ $line }” should have the same blanks in braces
language-stray-file = this is not read; translations are `languages/TAG/NAME.toml`, with a tag such as `fr` or `pt-BR`, and a pack may add `NAME.ftl` for a language that is not built in
language-translated-into = words in { $tags }
language-lacks =
    { $count ->
        [0] lacks nothing
       *[other] lacks { $count }
    }
language-bad-tag = `{ $tag }` is not a language tag; give one such as `fr` or `pt-BR`
language-outlined =
    { $count ->
        [0] { $folder } has a place for every word already.
        [one] Wrote { $count } file to fill in, in { $folder }.
       *[other] Wrote { $count } files to fill in, in { $folder }.
    } `pocketkin inspect { $pack }` lists what is left.
language-line-too-long = the translation of “{ $line }” has over { $most } characters; shorten it
language-too-many = only the first { $most } languages are read; split them between packs
language-no-room = the translations for one language hold at most { $mib } MiB together, so this is not read
language-built-in = Pocketkin speaks `{ $tag }` already; to translate a pack or a plugin into it, name that folder
language-file-unused = { $why }; until that is mended, nothing in this file is used
language-new-pack = Made { $pack }, a new pack that translates all of Pocketkin.
