status-unknown-key = no existe { $key }; usa { $keys }
status-age = { $age }
status-stage-and-gender = { $gender }, { $stage }
status-daemon-stopped = el servicio se ha detenido; esperando a que vuelva
status-coins-moved = monedas { $by }{ $now }
status-play-again = Empieza de cero con `pocketkin again`.
status-newly-hatched = acaba de nacer
status-in-its-first = aún no cumple 1 { $unit }
status-coins-of-goal = { $coins } de { $goal } monedas
status-level = nivel { $level } ({ $experience }/{ $next })
status-reckoning-in = recuento en { $losses }
status-strength = fuerza { $strength }
status-discipline = disciplina { $discipline }
status-under-way = en curso: { $care }
status-carry-on =
    { $epitaph }
    Continúa con { $command }.
status-start-afresh =
    { $epitaph }
    Empieza de cero con { $again } o mira { $records }.
status-back-at = Vuelve en { $left } ({ $time }), o antes con { $command }
status-paused = El tiempo está detenido: { $command }
status-game-goes-on = La partida de { $name } sigue aunque no mires, y se puede perder: `pocketkin pause` detiene su reloj.
status-no-active-pet = No hay mascota activa. `pocketkin bag` muestra tus huevos y `pocketkin hatch` los incuba.
status-no-save = Aquí no hay mascota. `pocketkin new` incuba una y `pocketkin saves` muestra las que tienes.
status-perks = En los paseos: { $perks }
status-wild = Ronda un { $wild } salvaje con antojo de { $lure } ({ $chance }%): { $command }
status-could-evolve = { $name } podría convertirse en { $species }: { $command }
status-wearing = Lleva { $worn }
status-visitor = { $visitor } ha venido de visita: { $command }
status-could-change = { $name } ya puede convertirse en algo nuevo: { $command }
