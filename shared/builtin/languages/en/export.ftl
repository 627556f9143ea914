export-name-changed = CyPet cannot spell this name, so some letters became `?`
export-for-cypet = { $name }, for CyPet
export-whole-save = the save `{ $name }`, to be imported on another machine
export-replace = Replace { $file }?
export-wrote = Wrote { $file }: { $what }.
