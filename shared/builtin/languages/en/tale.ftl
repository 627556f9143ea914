## Tales of outings. `$name` is the pet, `$wild` a wild creature and `$skill` one of the pet's skills.
## The game picks one of those whose ids differ only in their number.

tale-set-out-1 = You and { $name } followed the stream to see where it was going.
tale-set-out-2 = You and { $name } climbed the hill behind the allotments.
tale-set-out-3 = You and { $name } took a short cut that lasted all afternoon.
tale-set-out-4 = You and { $name } went into the bluebell wood with one sandwich between you.
tale-set-out-5 = You and { $name } walked the towpath, nodding to the ducks.
tale-set-out-6 = You and { $name } went to check that the sea was still there.
tale-set-out-7 = You and { $name } explored the old orchard, one windfall at a time.
tale-set-out-8 = You and { $name } set off across the moor with the map upside down.
tale-set-out-9 = You and { $name } poked about the castle ruins.
tale-set-out-10 = You and { $name } crossed the marsh by the less squelchy path.
tale-set-out-11 = You and { $name } tried the lane that neither of you had noticed before.
tale-set-out-12 = You and { $name } went as far as the windmill, and then a bit further.

tale-quiet-1 = You met nobody, though { $name } greeted a post just in case.
tale-quiet-2 = Nothing stirred but the grass, and { $name } kept an eye on that.
tale-quiet-3 = The only footprints you found turned out to be your own.
tale-quiet-4 = It was so peaceful that { $name } heard a snail change its mind.
tale-quiet-5 = Nobody was about, so you and { $name } had the whole view each.
tale-quiet-6 = The wild things were all out, so { $name } left a leaf to say you had called.

tale-won-1 = You saw off a wild { $wild } with your sternest good afternoon.
tale-won-2 = A wild { $wild } blocked the path, until you opened your umbrella.
tale-won-3 = You outstared a wild { $wild }, and { $name } counted the seconds.
tale-won-4 = A wild { $wild } took one look at the pair of you and remembered an appointment.
tale-won-5 = You sent a wild { $wild } packing, and { $name } waved it off.
tale-won-6 = A wild { $wild } charged, missed, and carried on as though it had meant to.
tale-won-7 = You chased a wild { $wild } twice round a tree, and it gave up first.
tale-won-8 = A wild { $wild } demanded your sandwich and left with only advice.
tale-won-9 = You stood your ground until a wild { $wild } went to find some other ground.
tale-won-10 = You got the better of a wild { $wild }, which went off to sulk in the ferns.

tale-hurt-1 = A wild { $wild } tipped you into a puddle, and not the shallow one.
tale-hurt-2 = A wild { $wild } trod on your foot and did not say sorry.
tale-hurt-3 = A wild { $wild } pulled your hat down over your eyes.
tale-hurt-4 = A wild { $wild } said boo, and you sat down in a thistle.
tale-hurt-5 = A wild { $wild } ran rings round you until you had to lean on a gate.
tale-hurt-6 = A wild { $wild } bounced an acorn off you and dented your dignity.

tale-strike-1 = { $name } joined in and gave the { $wild } a firm boop.
tale-strike-2 = { $name } charged the { $wild } and arrived mostly by rolling.
tale-strike-3 = { $name } found the one place where the { $wild } was ticklish.
tale-strike-4 = { $name } pelted the { $wild } with dandelion clocks.
tale-strike-5 = { $name } crept up behind the { $wild } and sneezed.
tale-strike-6 = { $name } bounced off the { $wild }, and went back for another go.

tale-guard-1 = { $name } stood between you and the { $wild }, trying to look like a wall.
tale-guard-2 = { $name } puffed up to nearly twice the size and blocked the { $wild }.
tale-guard-3 = The { $wild } went left, then right, and found { $name } there both times.
tale-guard-4 = { $name } drew a line in the dust, and the { $wild } thought better of it.
tale-guard-5 = { $name } shielded you from the { $wild } with a large dock leaf.
tale-guard-6 = { $name } sat down in front of the { $wild } and declined to be moved.

tale-switch-1 = { $name } asked one foe to wait there, and ran to chase off the { $wild }.
tale-switch-2 = { $name } left one squabble half finished to shoo the { $wild } away from you.
tale-switch-3 = { $name } spotted the { $wild } sneaking up and changed opponents at once.

tale-skill-1 = { $name } used { $skill } on the { $wild }, just as rehearsed.
tale-skill-2 = { $name } tried { $skill }, and even the { $wild } looked impressed.
tale-skill-3 = { $name } took a deep breath and showed the { $wild } what { $skill } means.
tale-skill-4 = The { $wild } had never seen { $skill } before, so { $name } did it with a flourish.

tale-heal-1 = { $name } patched you up with a dock leaf and great seriousness.
tale-heal-2 = { $name } put a plaster on you, quite near the right place.
tale-heal-3 = { $name } leant on the sore bit until it forgot to be sore.
tale-heal-4 = { $name } prescribed half a biscuit, and took the other half to be safe.

tale-cure-1 = { $name } patted your cheek until you remembered what day it was.
tale-cure-2 = { $name } shook you out of a daze by sitting on your head.
tale-cure-3 = { $name } shooed away the little stars that were circling you.

tale-boost-1 = { $name } cheered so hard that you felt an inch taller.
tale-boost-2 = { $name } made up a chant about you, and it very nearly rhymed.
tale-boost-3 = { $name } waved a fern like a flag, and you found your second wind.
tale-boost-4 = { $name } looked so sure of you that you became sure as well.

tale-carry-1 = { $name } carried an extra bundle home, and could almost see over it.
tale-carry-2 = { $name } dragged home a little more loot, backwards all the way.
tale-carry-3 = { $name } found room for one more treasure, and would not say where.
tale-carry-4 = { $name } wobbled home under the things you could not fit in your pockets.

tale-knocked-out-1 = You were knocked off your feet, so { $name } led you home early for tea.
tale-knocked-out-2 = You landed in a haystack, and { $name } decided that was enough for one day.
tale-knocked-out-3 = You were bowled clean over and came home early, with { $name } carrying your hat.
tale-knocked-out-4 = You had an unplanned lie-down in the heather, and { $name } called it a day.

tale-linger-1 = A wild { $wild } followed you home and is pretending to admire the gate.
tale-linger-2 = A wild { $wild } trailed you all the way back and now lingers by the gate.
tale-linger-3 = There is a wild { $wild } by the gate, hiding behind something much too small.
tale-linger-4 = A wild { $wild } came home ten steps behind you and is waiting shyly at the gate.
tale-linger-5 = A wild { $wild } just happened to be going your way, as far as your gate.

tale-egg-1 = You found an egg under the ferns, and { $name } shushed you all the way home.
tale-egg-2 = { $name } sat down on a warm stone, which turned out to be an egg.
tale-egg-3 = You found an egg all on its own, and brought it home in your hat.
tale-partway-1 = { $name } got near enough to { $place } to wave at it.
tale-partway-2 = { $place } was just round the next bend, and { $name } says it will keep.
tale-partway-3 = { $name } set out for { $place }, and inspected the first gate thoroughly.
tale-partway-4 = { $name } saw the sign for { $place }, and counts that as a good start.
tale-seen-1 = A wild { $wild } and { $name } each waited for the other to go first.
tale-seen-2 = { $name } said good day to a wild { $wild }, which agreed.
tale-seen-3 = A wild { $wild } went by with the air of one who is late.
tale-seen-4 = { $name } and a wild { $wild } hid from each other behind the same bush.
tale-turned-back-1 = Then { $name } was bowled clean over, and came home early to be fussed.
tale-turned-back-2 = After an unplanned roll down a bank, { $name } called it a day.
tale-followed-1 = A wild { $wild } followed, and is pretending to admire the gate.
tale-followed-2 = A wild { $wild } has come as far as the gate, and says that it lives this way too.
tale-followed-3 = A wild { $wild } came home ten steps behind, and waits shyly at the gate.
tale-followed-4 = A wild { $wild } just happened to be going the same way, as far as your gate.

## `$other` is another of the owner's pets.

tale-company-1 = { $other } came too, and walked in { $name }'s footprints to save making any.
tale-company-2 = { $other } tagged along to carry the snack, which did not last the first bend.
tale-company-3 = { $name } and { $other } had a race, and are not speaking about the result.
tale-company-4 = { $other } came as lookout, and looked out at a beetle the whole time.
tale-company-5 = { $name } showed { $other } the sights, and made up the dates.
tale-company-6 = { $other } came too, and asked if they were nearly there from the gate onwards.
tale-company-7 = { $name } and { $other } each thought that the other knew the way.
tale-company-8 = { $other } came along, and found the one puddle that { $name } had missed.
tale-company-9 = It was { $other } who said “What does this do?”, and { $name } who found out.
tale-company-10 = { $other } went in front, to be first to say that they were lost.
tale-company-11 = { $name } and { $other } shared a stick, one end each, until the stile.
tale-company-12 = { $other } came too, and had to be shown the same snail twice.
tale-company-13 = { $name } told { $other } to stay close, and was trodden on all afternoon.
tale-company-14 = { $other } came for the exercise, and watched { $name } take it.
tale-company-15 = { $name } and { $other } sang a round, though not the same one.
tale-company-16 = { $other } hid behind a tree to say boo, and { $name } had to go back and be surprised.
