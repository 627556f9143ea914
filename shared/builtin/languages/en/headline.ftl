headline-paused = { $name } is paused
headline-winner = { $name } is the winner
headline-out = { $name } is on an outing
headline-sitter = { $name } is with the sitter
headline-mood = { $name } is { $mood }
headline-no-pet = No pet is here yet
headline-back-at = Back at { $time }
headline-at-ease = { $name } wants for nothing just now.
