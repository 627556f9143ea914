fish-rarely = Se deja ver muy de tarde en tarde: { $places }.
fish-at-a-time = Vive en: { $places }. Su momento: { $time }.
fish-always = Vive en: { $places }.
fish-longest = Tu récord: { $length } cm.
fish-none-there = ahora mismo ahí no hay peces
fish-new = ¡Novedad: { $fish }!
fish-record = Nuevo récord de { $fish }: { $length } cm.
fish-all = Peces
