import-the-pack = the pack `{ $id }`
import-save-brings = It brings { $things }.
import-save = A Pocketkin save with { $pets }.
import-database = A Hercules pet database: { $totals }.
import-no-permissions = nothing
import-character = The Codex pet { $name }, with { $frames } frames. It would become a skin.
import-animal-missing = animal { $kind } is not installed, so the default one is used; import CyPet's folder to get it
import-weight-scaled = its weight is scaled to these rules' ideal, and becomes { $weight }
import-animals = Animals: { $animals }.
import-names = Names: { $names }.
import-setting = Setting: { $key } = { $value }
import-record = Record: age { $age }, by { $owner }.
import-pet = Pet: { $name } ({ $species }), age { $age }, strength { $strength }{ $stats }.
import-column-id = Id
import-column-name = Name
import-column-food = Food
import-column-hunger = Hunger
import-column-capture = Capture
import-column-perks = Perks at full bond
import-hunger = { $amount } in { $seconds }s
import-empty-database = { $path } has no pets, so there is nothing to import.
import-own-file-differs = this differs from the one that the save brings, and is kept
import-ask-own-files = This save brings its own { $rivals }, which your other pets would then follow too. Go on?
import-wrote = Wrote { $place }
import-cut-short =
    the import stopped partway: { $why }
    This much came in before that, and stays:
    { $done }
import-left-out = { $why }; it is left out
import-one-at-a-time = inspect one thing at a time
import-collection =
    { $listing }

    A collection of { $things }. `pocketkin import --yes` takes all of it.
import-more-inside = it holds { $count } things in all
import-ask-all = Bring in all { $count }?
import-bad-id = give the pack an id with a letter or a digit in it
import-unknown-evolution = it evolves into `{ $into }`, which is not installed
import-unheard-lines = { $occasion }; these lines are never said
import-stray-file = a pack has no such file, so it is ignored
import-pack-summary = { $species } species, { $items }, { $looks }, { $rule_sets }
import-ask-replace = Replace the pack `{ $id }` { $old } with this { $new }?
import-pack-there-already = The pack `{ $id }` is installed already.
import-pack = The pack `{ $id }` { $version }, by { $author } ({ $licence }), is sound: { $summary }.
import-pack-advice = Meet them on outings.
import-pack-done = { $installed } It has { $summary }.{ $example }
import-plugin-lacks-a-file = it runs `{ $word }`, which is not in its folder
import-plugin = The plugin `{ $name }` { $version } is sound. It runs `{ $command }`, and asks for { $asks }.
import-plugin-refused = a plugin is a program, so it is not imported
import-unrecognised = { $path } is nothing that Pocketkin reads
import-not-a-sheet = it is not a Codex sheet, which has 8 columns and 9 or 11 rows of cells, such as 1536×1872; for another layout, give it a pet.json with a `frame`
import-rules = The rule set { $name } is sound. { $description }
import-rules-done = Wrote { $file }.
import-too-many-things = it holds more than 2,000 things; name a folder inside it
import-too-many-pixels = its sheets have more than 6,000 million pixels; name a folder inside it
import-too-many-zips = too many ZIPs lie in this one place; import it by itself
import-reading = Reading { $name }, { $number } of { $count }…
import-installing = Bringing in { $name }, { $number } of { $count }…
