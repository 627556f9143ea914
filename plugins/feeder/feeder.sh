#!/bin/sh
# Serves a meal whenever the status warns of hunger. It sleeps until the daemon says something.

echo '{"jsonrpc":"2.0","id":"hello","method":"hello","params":{"protocol":1}}'
echo '{"jsonrpc":"2.0","id":"subscribe","method":"subscribe"}'

serving=
while IFS= read -r line; do
  case $line in
    *'"id":"feed","error"'*) serving= && printf '%s\n' "$line" >&2 ;;
    *'"id":"feed"'*) serving= ;;
    # Quotes inside a JSON string are escaped, so no pet's name can look like this.
    *'"kind":"need","stat":"fullness"'*)
      # Several events may tell of the same hunger before the meal arrives.
      [ "$serving" ] || echo '{"jsonrpc":"2.0","id":"feed","method":"act","params":{"action":"feed"}}'
      serving=yes
      ;;
  esac
done
