party-title = Happy birthday, { $name }!
party-guests = There is a party, with { $guests }.
party-line-1 = { $name } blew out the candle, and some of the icing.
party-line-2 = Everybody sang, and several of them sang the same song.
party-line-3 = { $name } wished for this, and it came true at once.
party-in-the-album = A birthday: { $age }
