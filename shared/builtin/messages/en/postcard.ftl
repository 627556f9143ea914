postcard-plain = Wish you were here. Oh, you are.
postcard-sent = { $name } sent a postcard.
