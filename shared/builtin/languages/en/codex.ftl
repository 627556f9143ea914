codex-sheet-missing = its sheet, `{ $path }`, is not inside it
codex-wrong-size = the sheet is { $width }×{ $height }, but cells of { $cell_width }×{ $cell_height } in { $columns } columns were expected
codex-too-many-repeats = its animations repeat too many large cells
codex-no-idle-row = the sheet's idle row is empty
codex-unused-animation = the animation `{ $name }` has no use here
