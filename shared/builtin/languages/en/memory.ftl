## The pet recalls `$memory`, a whole sentence from its diary.

# `$memory` is a whole sentence from the diary.
memory-1 = Remember this? { $memory } Good day, that.
memory-2 = I've been reading the diary. { $memory } It's all true.
memory-3 = This just came back to me. { $memory } Fancy that.
memory-4 = Here's a page I folded down. { $memory } I was there, you know.
memory-5 = { $memory } I still think about that.
memory-6 = From my memoirs, chapter two: { $memory } Gripping stuff.
memory-7 = It says here: { $memory } Doesn't time go?
memory-8 = { $memory } I'm glad we wrote that one down.
