codex-sheet-missing = no contiene su hoja, `{ $path }`
codex-wrong-size = la hoja mide { $width }×{ $height }, pero se esperaban celdas de { $cell_width }×{ $cell_height } en { $columns } columnas
codex-too-many-repeats = sus animaciones repiten demasiadas celdas grandes
codex-no-idle-row = la fila de reposo (idle) de la hoja está vacía
codex-unused-animation = la animación `{ $name }` no se usa aquí
