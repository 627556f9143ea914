list-between-items = { ", " }
list-between-clauses = { "; " }
list-between-sentences = { " " }
list-and = { $rest } y { $last }
list-or = { $rest } o { $last }
