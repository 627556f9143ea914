shop-pack-missing = 缺少它的扩展包
shop-favourite = { $name }的最爱
shop-unlocks = 解锁{ $name }的技能
shop-evolves = 帮助{ $name }进化
shop-egg = 可以孵化
shop-material = 帮助某些物种进化
shop-others-food = 别的物种的最爱
shop-cures = 能治病
shop-tames = 可驯服野生{ $species }
shop-too-dear = 这要花{ $cost }，你只有{ $purse }；玩游戏和出游都能赚金币
shop-bought = 你买了{ $item }×{ $count }。
shop-have = 已有{ $count }
shop-catalogue = 商品目录在 { $path }。你一改，商店就跟着变。
shop-listing =
    { $rows }

    你有{ $coins }。用 `pocketkin buy ITEM` 购买。
shop-not-a-count = `{ $count }` 不是数量；请输入整数，例如2
shop-a-find = 捡来的收获，可以卖给商店
shop-rare-egg = 闪着微光，可以孵化
shop-only-one = { $item }家里有一件就够了
shop-not-yet = { $item }还没上架；需要{ $needs }
shop-on-offer = 本周特价，原价{ $price }
shop-an-ingredient = 可以入菜
