pause-nobody = everyone
pause-paused = Paused. Time stands still for { $name }.
pause-already = Already paused.
pause-resumed = Time moves again for { $name }.
pause-not-paused = The game is not paused.
