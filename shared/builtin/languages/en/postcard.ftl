postcard-plain = Wish you were here. Oh, you are.
postcard-sent = { $name } sent a postcard.
postcard-mark = { $place }, { $season }, { $light }
postcard-signed = { $words } Love, { $name }
postcard-all = Postcards
postcard-none = No postcard has come yet. The first outing to each place sends one.
postcard-listing =
    { $rows }

    `pocketkin postcards save N FILE.png` saves one.
postcard-unknown = there is no postcard { $number }; you have { $count }, and `pocketkin postcards` lists them
postcard-has-come = A postcard has come
