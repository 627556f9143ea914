perk-bonus = { $name } { $amount }
perk-idle-bonus = { $name } { $amount } (aquí no tiene efecto)
perk-carry =
    { $count ->
        [one] carga { $count } hallazgo más
       *[other] carga { $count } hallazgos más
    }
perk-strike = ataca con { $skill }
perk-heal = sana con { $skill }
perk-cure = cura { $ailment }
perk-boost = da { $bonus } durante un rato
