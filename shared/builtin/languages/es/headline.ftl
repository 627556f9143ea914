headline-paused = { $name } está en pausa
headline-winner = { $name } ha ganado
headline-out = { $name } está de paseo
headline-sitter = { $name } está con la cuidadora
headline-mood = { $name } está { $mood }
headline-no-pet = Aún no hay mascota
headline-back-at = Vuelve a las { $time }
headline-at-ease = Ahora mismo a { $name } no le falta nada.
