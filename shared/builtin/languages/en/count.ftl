count-years =
    { $count ->
        [one] { $count } year
       *[other] { $count } years
    }
count-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
count-hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
count-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
count-seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
count-coins =
    { $count ->
        [one] { $count } coin
       *[other] { $count } coins
    }
count-items =
    { $count ->
        [one] { $count } item
       *[other] { $count } items
    }
count-looks =
    { $count ->
        [one] { $count } look
       *[other] { $count } looks
    }
count-rule-sets =
    { $count ->
        [one] { $count } rule set
       *[other] { $count } rule sets
    }
count-pets =
    { $count ->
        [one] { $count } pet
       *[other] { $count } pets
    }
count-recipes =
    { $count ->
        [one] { $count } recipe
       *[other] { $count } recipes
    }
count-warnings =
    { $count ->
        [one] { $count } warning
       *[other] { $count } warnings
    }
count-things =
    { $count ->
        [one] { $count } thing
       *[other] { $count } things
    }
# `$unit` is a word of a pack's own.
count-units =
    { $count ->
        [one] { $count } { $unit }
       *[other] { $count } { $unit }s
    }
count-two-units = { $large } { $small }
count-of-item = { $count } × { $item }
count-tricks =
    { $count ->
        [one] { $count } trick
       *[other] { $count } tricks
    }
count-sequences =
    { $count ->
        [one] { $count } sequence
       *[other] { $count } sequences
    }
count-percent = { $share }%
count-places =
    { $count ->
        [one] { $count } place
       *[other] { $count } places
    }
count-visitors =
    { $count ->
        [one] { $count } visitor
       *[other] { $count } visitors
    }
count-festivals =
    { $count ->
        [one] { $count } festival
       *[other] { $count } festivals
    }
count-keepsakes =
    { $count ->
        [one] { $count } keepsake
       *[other] { $count } keepsakes
    }
count-habits =
    { $count ->
        [one] { $count } habit
       *[other] { $count } habits
    }
count-in-a-list = { $item } ({ $count })
count-hearts =
    { $count ->
        [one] { $count } heart
       *[other] { $count } hearts
    }
count-plants =
    { $count ->
        [one] { $count } plant
       *[other] { $count } plants
    }
count-fish = { $count } fish
count-forks =
    { $count ->
        [one] { $count } fork
       *[other] { $count } forks
    }
