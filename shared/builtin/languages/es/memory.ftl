memory-1 = ¿Te acuerdas? «{ $memory }» Qué buen día.
memory-2 = He estado leyendo el diario. «{ $memory }» Basado en hechos reales.
memory-3 = Me acabo de acordar. «{ $memory }» Qué cosas.
memory-4 = A esta página le doblé la esquina. «{ $memory }» Yo estuve ahí, ¿sabes?
memory-5 = «{ $memory }» Todavía le doy vueltas.
memory-6 = De mis memorias, capítulo dos: «{ $memory }» Trepidante.
memory-7 = Aquí dice: «{ $memory }» Cómo pasa el tiempo.
memory-8 = «{ $memory }» Menos mal que lo apuntamos.
