perk-bonus = { $name } { $amount }
perk-idle-bonus = { $name } { $amount }（在这里不起作用）
perk-carry = 多带回{ $count }件收获
perk-strike = 用{ $skill }攻击
perk-heal = 用{ $skill }治疗
perk-cure = 解除{ $ailment }
perk-boost = 暂时带来{ $bonus }
