export-name-changed = CyPet no sabe escribir este nombre, así que algunas letras se han cambiado por `?`
export-for-cypet = { $name }, para CyPet
export-whole-save = la partida `{ $name }`, para importarla en otro equipo
export-replace = ¿Reemplazar { $file }?
export-wrote = Se ha guardado { $file }: { $what }.
