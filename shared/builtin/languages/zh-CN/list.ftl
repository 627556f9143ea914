list-between-items = 、
list-between-clauses = ；
list-between-sentences = { "" }
list-and = { $rest }和{ $last }
list-or = { $rest }或{ $last }
