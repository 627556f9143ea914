new-needs-a-name = ponle nombre a la mascota: `pocketkin new NAME`, o añade --yes
new-rules-copied = Esta partida sigue la copia de esas reglas que hay en { $file }
new-greeting = Un huevo se tambalea. ¡Algo está a punto de nacer!
new-ask-autostart = ¿Abrir Pocketkin al iniciar sesión?
new-in-the-tray = También está en tu bandeja. { $gestures }
new-see-help = { $tray }`pocketkin --help` muestra todo lo que puedes hacer.
new-ask-name = ¿Qué nombre le pones? [{ $suggestion }]
new-ask-species = ¿Cuál eliges? [1]
