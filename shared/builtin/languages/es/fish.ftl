fish-rarely = Se deja ver muy de tarde en tarde por { $places }.
fish-at-a-time = Vive en { $places }, y es pez de { $time }.
fish-always = Vive en { $places }.
fish-longest = Tu récord está en { $length } cm.
fish-none-there = ahora mismo ahí no hay peces
fish-new = ¡Tu primer ejemplar de { $fish }!
fish-record = Con { $length } cm, bates tu récord de { $fish }.
fish-all = Peces
