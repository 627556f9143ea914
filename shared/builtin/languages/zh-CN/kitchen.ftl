kitchen-parts = 一道菜要用 2 到 { $most } 样不同的东西
kitchen-unknown = 这道菜你还没琢磨出来：{ $riddle }
kitchen-lacks = 背包里还缺{ $things }
kitchen-one-more = 闻着对了，可还差一样；什么都没用掉
kitchen-warm = 差一点，不过{ $pair }是一对儿；什么都没用掉
kitchen-cold = 这几样凑在一起没话说；什么都没用掉
kitchen-one-or-the-other = 要么给菜谱，要么给想试的东西
kitchen-full = 炉子满了；{ $time }后才有空位
kitchen-begun = { $dish }上炉了，{ $time }后就好。
kitchen-discovered = 新菜谱：{ $dish }
kitchen-done = 锅不再咕嘟了。
kitchen-loved = { $name }爱得不行，还翻过来看看底下有没有。
kitchen-recipe-for = { $dish }的菜谱
kitchen-riddle = { $riddle }（{ $count } 样）
kitchen-listing =
    { $rows }

    共 { $count } 道，你会 { $known } 道；带 * 的材料已齐。
    `pocketkin cook RECIPE` 做一道，`pocketkin cook --with A,B` 猜一道。
kitchen-at-hand = 材料都齐了
kitchen-on-the-stove = { $dish }：{ $time }后就好。
kitchen-in-the-pot = 在锅里
kitchen-stir = 搅一搅
kitchen-how = 读一条谜语，挑两三样放进锅里。猜错了也不会浪费。
kitchen-loved-by = 爱吃的：{ $who }
kitchen-clue-seed = 去{ $place }找找种子。
kitchen-clue-garden = 去菜园种种看。
kitchen-clue-shop = 去商店看看。
kitchen-clue-place = 去{ $place }找找。
kitchen-something-lacks = 还缺点东西。{ $clue }
