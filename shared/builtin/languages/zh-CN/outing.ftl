outing-length = 出游的时长为 1s 到 { $most }
outing-begun = 你和{ $name }出发了，要去{ $time }。路上不会有人打扰。
outing-nobody-out = 现在谁也没出游
outing-unknown-creature = 小东西
outing-loot = 你们带回了{ $loot }。
outing-too-short-for-a-program = 插件或外部程序发起的出游至少要{ $least }
