focus-take-a-break = Now take { $time } for yourself.
focus-tally =
    This week: { $count ->
        [one] one session
       *[other] { $count } sessions
    } of focus, { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    } in all.
focus-left = That is in { $left }.
focus-break-left = Your break has { $time } to go.
focus-days = M T W T F S S
