export-name-changed = CyPet no sabe escribir este nombre, así que algunas letras se cambiaron por `?`
export-for-cypet = { $name }, para CyPet
export-whole-save = la partida `{ $name }`, para importarla en otro equipo
export-replace = ¿Reemplazar { $file }?
export-wrote = Se guardó { $file }: { $what }.
