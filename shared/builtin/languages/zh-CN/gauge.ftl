gauge-bond-loyal = 忠心
gauge-bond-cordial = 亲近
gauge-bond-neutral = 平常
gauge-bond-shy = 怕生
gauge-bond-awkward = 生分
gauge-vaccinated = 已打疫苗
gauge-need-and-want = 需求{ $need }，期望{ $want }
gauge-ideal = 理想值{ $ideal }
