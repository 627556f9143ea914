garden-seed = ripe in { $time }
garden-seed-in-season = ripe in { $time }, and in season now, so it gives one more
garden-seed-out-of-season = ripe in { $time }, and gives one more in { $season }
garden-not-a-seed = { $item } would not come up
garden-no-such-plot = the plots are numbered from 1 to { $count }
garden-full = every plot is planted; harvest one first
garden-plot-taken = something grows in plot { $number } already
garden-planted = Planted: { $seed }. Look again in { $time }.
garden-seed-on-sale = The shop will have its seed from now on.
garden-first-harvest = A first harvest: { $crop }
garden-oddity = This came up with the rest, and has gone on the shelf. { $about }
garden-nothing-grows = nothing is planted there
garden-not-ripe = nothing is ripe yet; look again in { $time }
garden-helped-1 = { $other } helped, and found one that had been hiding.
garden-helped-2 = { $other } pulled, and sat down suddenly with one more.
garden-helped-3 = { $other } counted them again, and it came to one more.
garden-helped-4 = { $other } had been keeping one warm, and gave it up.
garden-gathered-1 = { $name } held the basket, from the inside.
garden-gathered-2 = { $name } thanked each one for coming.
garden-gathered-3 = { $name } brought in the crop, and a good deal of the garden.
garden-gathered-4 = { $name } supervised, and is worn out.
garden-gathered-5 = { $name } looked in the hole, in case there was a receipt.
garden-gathered-6 = { $name } apologised to a worm about the ceiling.
garden-seed-in-the-shop = The shop has its seed.
garden-seed-found-at = Outings find its seed at { $places }.
garden-ripe = ripe
garden-ripe-in = ripe in { $time }
garden-empty = empty
garden-all = Plants
garden-listing =
    { $rows }

    `pocketkin plant SEED` plants one, and `pocketkin harvest` gathers what is ripe. Nothing withers.
