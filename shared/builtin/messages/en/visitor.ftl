visitor-waits = { $visitor } has called, and has a note for you.
visitor-note = { $visitor } left a note: “{ $note }”
visitor-called = { $visitor } called.
visitor-gift = With it came: { $gifts }.
visitor-nobody = nobody has called; visitors come while you are away
visitor-all = Visitors
visitor-one = visitor
