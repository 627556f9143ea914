pause-nobody = todo el mundo
pause-paused = En pausa. El tiempo se detiene para { $name }.
pause-already = Ya está en pausa.
pause-resumed = El tiempo vuelve a correr para { $name }.
pause-not-paused = El juego no está en pausa.
