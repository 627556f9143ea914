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
perk-does-luck = encuentra { $how } en los paseos
perk-does-power = tiene { $how } de arrojo ante las criaturas salvajes
perk-does-guard = te libra de { $how } de golpes en los paseos
perk-does-vigour = te da { $how } de aliento en los paseos
perk-how-a-little = un poco más
perk-how-more = más
perk-how-a-lot = mucho más
perk-now-and-then = a ratos { $what }
