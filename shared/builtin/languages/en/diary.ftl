diary-by-plugin = (By the plugin { $name }.)
diary-by-guest = (By { $name }, a guest.)
diary-not-a-date = `{ $typed }` is not in the calendar; write the year first, as in 2030-01-07, 2030-01 or 2030, or write `today` or `yesterday`
diary-ends-before-it-begins = `--to` is earlier than `--from`; swap them
diary-nothing-found = The diary has nothing like that.
