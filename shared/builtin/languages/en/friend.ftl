friend-confides = { $visitor } has something to tell a friend: “{ $note }”
friend-granted = { $visitor } has the { $item } at last, and is very much obliged.
friend-loves-it = { $item } is just what { $visitor } loves.
friend-present = { $visitor } has had your present: { $item }.
friend-thanks = A note comes back: “{ $note }”
friend-too-much = { $item } is too much to give away
friend-too-few = { $visitor } would like { $count } of those, and you have { $owned }
friend-has-had-one = { $visitor } has had a present, and could not take another before calling again
friend-hearts = { $hearts }, with a secret at { $next }
friend-would-like = would like { $thing }
friend-takes-a-present = would take a present
friend-loves = loves { $things }
friend-none = You have met nobody yet. Visitors call while you are away.
friend-listing =
    { $rows }

    `pocketkin give ITEM WHO` gives them something. Each loves three dishes.
friend-how = Pick a present. A home-made thing that they love counts for three.
friend-until-next-call = They will take another present after their next call.
