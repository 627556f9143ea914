tune-not-a-note = `{ $word }` no es una nota; escribe C5:80, F#4>A4:200 o -:40
tune-too-long = una melodía dura como máximo 20 segundos
