missing-rules = 缺少规则 `{ $id }`；找回之前，{ $name }的时间会停住
missing-rules-and-no-pet = 缺少规则 `{ $id }`；找回之前，游戏的时间会停住
missing-species = 缺少物种 `{ $id }`；找回之前，{ $name }的时间会停住
missing-species-of-a-resting-pet = 缺少物种 `{ $id }`；请重新导入它的扩展包
missing-things = 有 { $count } 样东西显示不了：{ $things }。这台电脑上没装它的扩展包，请在这里也导入一次，或者先把它收起来
