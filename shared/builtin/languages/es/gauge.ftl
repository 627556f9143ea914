gauge-bond-loyal = leal
gauge-bond-cordial = cordial
gauge-bond-neutral = neutral
gauge-bond-shy = con timidez
gauge-bond-awkward = distante
gauge-vaccinated = con vacuna
gauge-need-and-want = necesita { $need }, desea { $want }
gauge-ideal = ideal { $ideal }
