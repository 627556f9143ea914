garden-seed = { $time }成熟
garden-seed-in-season = { $time }成熟，正当季，能多收一个
garden-seed-out-of-season = { $time }成熟，{ $season }能多收一个
garden-not-a-seed = { $item }种下去也不会发芽
garden-no-such-plot = 菜畦的编号是 1 到 { $count }
garden-full = 每块菜畦都种满了；先收一块吧
garden-plot-taken = { $number } 号菜畦已经种了东西
garden-planted = 种下了{ $seed }。{ $time }后再来看。
garden-seed-on-sale = 从现在起，商店里有它的种子了。
garden-first-harvest = 头一回收获：{ $crop }
garden-oddity = 这是跟着一起长出来的，已经摆上架子了。{ $about }
garden-nothing-grows = 那里什么也没种
garden-not-ripe = 还没熟；{ $time }后再来看
garden-helped-1 = { $other }来帮忙，揪出了一个躲着的。
garden-helped-2 = { $other }使劲一拔，一屁股坐下，怀里多了一个。
garden-helped-3 = { $other }又数了一遍，居然多出一个。
garden-helped-4 = { $other }一直焐着一个，总算交了出来。
garden-gathered-1 = { $name }帮忙扶着篮子，从里面扶的。
garden-gathered-2 = { $name }挨个儿感谢它们的光临。
garden-gathered-3 = { $name }把收成搬进了屋，顺带半个菜园的土。
garden-gathered-4 = { $name }负责监工，累坏了。
garden-gathered-5 = { $name }往坑里瞧了瞧，看有没有发票。
garden-gathered-6 = { $name }为天花板的事向蚯蚓道了歉。
garden-seed-in-the-shop = 商店里有它的种子。
garden-seed-found-at = 去{ $places }能找到它的种子。
garden-ripe = 熟了
garden-ripe-in = { $time }后成熟
garden-empty = 空着
garden-all = 作物
garden-listing =
    { $rows }

    `pocketkin plant SEED` 播种，`pocketkin harvest` 收获。什么都不会枯萎。
