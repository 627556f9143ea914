gauge-bond-loyal = loyal
gauge-bond-cordial = cordial
gauge-bond-neutral = neutral
gauge-bond-shy = shy
gauge-bond-awkward = awkward
gauge-vaccinated = vaccinated
gauge-need-and-want = need { $need }, want { $want }
gauge-ideal = ideal { $ideal }
