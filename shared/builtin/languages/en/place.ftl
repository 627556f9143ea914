place-chapter-length = a chapter has from 1 to { $most } lines
place-unknown-lines = a place has no `{ $kind }` lines; the kinds are { $known }
place-opened = New on the map: { $places }.
place-closed = { $place } is not open yet; it takes { $needs }
place-chapter = Chapter { $number } of { $count }: { $title }
place-arrived = { $name } found the way to { $place }.
place-back = { $name } is back from { $place }.
place-set-out = { $name } has set out for { $place }, and is back in { $time }. Nothing will interrupt.
place-too-far = { $name } has set out for { $time }. { $place } takes { $takes }, so that is only part of the way.
place-needs = opens with { $needs }
place-told = story: { $told } of { $count } chapters
place-creatures = Met here: { $creatures }.
place-listing =
    { $rows }

    `pocketkin outing --to PLACE` goes there, and `pocketkin places PLACE` has its story so far.
place-loot = { $name } brought home { $loot }.
place-unknown-blank = nothing fills { $blank } here; a line can name the pet, and a sighting the wild creature too
