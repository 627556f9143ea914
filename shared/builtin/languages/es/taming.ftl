taming-nobody = no hay criaturas salvajes cerca, pero después de cada paseo se queda rondando una
taming-no-lure = el { $wild } salvaje quiere { $lure }
taming-tamed = ¡Te has ganado al { $wild } salvaje! Su sitio está ahí fuera, pero te ha confiado un huevo, que está en la mochila.
taming-failed = El { $wild } salvaje se ha quedado el cebo de { $lure } y dice que se lo va a pensar.
taming-rare = Tiene un brillo extraño.
taming-shooed = El { $wild } salvaje ha seguido su camino, sin rencores.
