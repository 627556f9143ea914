family-idea = { $name } and { $other } would like to look for an egg together. May they?
family-no-idea = nobody has asked for an egg; two grown friends may, in time
family-declined = { $name } and { $other } have found a nice pebble instead.
family-egg = { $name } and { $other } have found an egg together! It is in the bag, with a little { $species } inside.
family-takes-after = Takes after { $name } and { $other }.
family-children = Very proud of { $pets }.
family-none = No pet here has a family yet. Two grown friends may find an egg together.
family-couple = { $name } and { $other }
