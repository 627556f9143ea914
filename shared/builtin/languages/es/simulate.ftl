simulate-too-long = una simulación dura como máximo { $longest }
simulate-no-sign = escríbelo así: fullness=20
simulate-more-events = { $count } más; --json los muestra todos
simulate-at-the-end = Al final
simulate-outcome = Desenlace
simulate-outcome-at = { $outcome } ({ $when })
simulate-no-warning = Sin avisos
simulate-share-of-the-time = el { $percent }% del tiempo con el equipo encendido
simulate-pop-ups = Notificaciones
simulate-popups-a-day = { $notices } ({ $notices_a_day } al día)
simulate-grown-up = Edad adulta
simulate-grown-up-at = en { $when }
simulate-coins = Monedas
simulate-progress = Simulando: { $percent } %
