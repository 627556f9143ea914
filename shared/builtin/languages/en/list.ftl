# What joins the parts of a list. `$rest` is all but the last.
list-between-items = { ", " }
list-between-clauses = { "; " }
list-between-sentences = { " " }
list-and = { $rest } and { $last }
list-or = { $rest } or { $last }
