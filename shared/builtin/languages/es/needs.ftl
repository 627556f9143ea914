needs-a-story = avanzar en otra historia
needs-time = { $time }
needs-another-month = otra época del año
needs-another-mood = una mascota en otro estado
needs-a-harvest = una primera cosecha, con una semilla encontrada en un paseo
