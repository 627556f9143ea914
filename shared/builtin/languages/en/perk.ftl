perk-bonus = { $name } { $amount }
perk-idle-bonus = { $name } { $amount } (no meaning here)
perk-carry = carries { $count } more finds
perk-strike = strikes with { $skill }
perk-heal = heals with { $skill }
perk-cure = cures { $ailment }
perk-boost = gives { $bonus } for a while
