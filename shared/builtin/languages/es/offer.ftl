offer-discipline = { $level } de { $most }
offer-with-note = { $label } ({ $note })
offer-play-again = Jugar otra vez
offer-species-called = { $species }, de nombre { $name }
offer-call-it = Ponerle { $name }
offer-pause = Pausa
offer-mute = Silenciar
offer-boss = Modo jefe
offer-switch = Cambiar a { $name }
offer-come-home = Volver antes
offer-evolve = Evolucionar a { $species }
offer-ready = ¡Ya se puede!
offer-evolution-needs = Necesita { $missing }.
offer-not-yet = aún no
offer-take-off = Quitar: { $worn }
offer-feeds-itself = Come por su cuenta
offer-go-out = Paseo de { $minutes } min
offer-tame-detail = Cada intento de domesticar al { $wild } gasta un cebo ({ $lure }) y funciona el { $chance }% de las veces.
offer-to-tame-it = para domesticarlo
offer-buy = Comprar { $lure }
offer-no-lure = sin { $lure }
offer-tame = Domesticar al { $wild } salvaje
offer-hatch-detail = Pasa a ser tu mascota activa, y esta deja de necesitar cuidados.
offer-hatch = Incubar: { $egg }
offer-on-the-desktop = En el escritorio
offer-stay-put = Quedarse aquí
offer-coins-short =
    { $count ->
        [one] Te falta { $count } moneda.
       *[other] Te faltan { $count } monedas.
    }
offer-in-the-bag = en la mochila
offer-greet = Saludar: { $visitor }
offer-evolve-in-secret = Evolucionar
offer-click-through = Dejar pasar los clics
offer-go-back = Volver a ser un { $species }
offer-evolution-takes = Hace falta: { $items }.
offer-ask-to-evolve = { $name } cambiará de forma. Podrás volver a la de ahora cuando quieras, gratis.
offer-ask-to-evolve-for-good = { $name } se convertirá en un huevo, y no hay vuelta atrás.
offer-shoo = Decirle que se vaya
offer-out = { $name } en el escritorio
offer-send-in = Hacer entrar en casa
offer-cuddle = Mimar a { $name }
offer-egg-yes = Dejar que busquen un huevo
offer-egg-no = Esta vez no
offer-take-in = Quitarlo del escritorio
