list-between-items = { ", " }
list-between-clauses = { "; " }
list-between-sentences = { " " }
list-and = { $rest } and { $last }
list-or = { $rest } or { $last }
