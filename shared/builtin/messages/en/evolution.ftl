evolution-needs-bond = bond { $bond }
evolution-needs-upbringing = a { $upbringing } upbringing
evolution-needs-items = { $count } more { $item }
evolution-none = { $name } has no further form
evolution-not-ready = to become a { $species }, { $name } needs { $missing }
evolution-name-one = name one: { $species }
evolution-done = { $name } evolved into a { $species }!
evolution-egg = { $name } evolved into a { $species } egg! It is in the bag, ready to hatch.
