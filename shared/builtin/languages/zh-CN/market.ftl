market-in-the-home = { $item }还在家里摆着
market-not-bought = 商店不收{ $item }，这个还是自己留着吧
market-too-few = 你只有{ $item }×{ $have }
market-sold = 你卖掉了{ $item }×{ $count }。
market-worth = 可卖{ $worth }
