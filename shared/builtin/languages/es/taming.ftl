taming-nobody = no hay criaturas salvajes cerca, pero después de cada paseo se queda rondando una
taming-no-lure = el { $wild } salvaje quiere { $lure }
taming-tamed = ¡Domesticaste al { $wild } salvaje! Su huevo está en la mochila, listo para incubar.
taming-failed = El { $wild } salvaje aceptó el cebo ({ $lure }) y dice que lo va a pensar.
taming-rare = Tiene un brillo extraño.
