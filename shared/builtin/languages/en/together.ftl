## What the pet and `$other`, another of the owner's pets, got up to while the owner was away.

together-1 = { $name } and { $other } played hide and seek. Both hid.
together-2 = { $other } taught { $name } a new way of lying down.
together-3 = { $name } and { $other } held a meeting, and agreed on lunch.
together-4 = { $other } was the ship, and { $name } was the weather.
together-5 = { $name } and { $other } swapped beds, and then swapped back, wiser.
together-6 = { $other } told { $name } a long joke, and is saving the end.
together-7 = { $name } and { $other } built a den, and queued to get in.
together-8 = { $other } counted { $name }, and it came to one every time.
together-9 = { $name } and { $other } fell out over a crumb, and made up over half each.
together-10 = { $other } gave a concert, and { $name } was a very good house.
together-11 = { $name } and { $other } took turns at being you.
together-12 = { $other } has lent { $name } a spot in the sun until Thursday.
together-13 = { $name } and { $other } watched the door in shifts.
together-14 = { $other } opened a shop, and { $name } bought the same button all day.
together-15 = { $name } and { $other } had a staring contest, and both dozed off in the lead.
together-16 = { $other } and { $name } have a secret. It is behind the cushion.
together-17 = { $name } did { $other }'s voice until it got confusing.
together-18 = { $other } and { $name } tried standing on each other, in both orders.
together-19 = { $name } and { $other } formed a club. The password is “hello”.
together-20 = { $other } had a dream, and { $name } insists on having been in it.
