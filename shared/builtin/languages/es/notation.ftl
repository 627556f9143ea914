notation-not-hours = `{ $text }` no es un intervalo de horas; escribe 22:00-07:00, o bien off
notation-not-a-duration = `{ $text }` no es una duración; escribe algo como 90s, 25m, 1h30m o 14d
notation-fault-at = { $file }, línea { $line }: { $cause }
