wear-taken-off = { $name }'s accessory is back in the bag.
wear-nothing-on = { $name } is wearing nothing
wear-already = { $name } is wearing it already
wear-only = { $name } wears only one thing: { $item }
wear-never = { $name } wears nothing at all
wear-put-on = { $name } put on: { $item }.
