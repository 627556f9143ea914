diary-by-plugin = (Por el plugin { $name }.)
diary-by-guest = (Por { $name }, un invitado.)
diary-not-a-date = `{ $typed }` no está en el calendario; escribe primero el año, como en 2030-01-07, 2030-01 o 2030, o escribe `today` o `yesterday`
diary-ends-before-it-begins = `--to` es anterior a `--from`; intercámbialos
diary-nothing-found = En el diario no hay nada así.
