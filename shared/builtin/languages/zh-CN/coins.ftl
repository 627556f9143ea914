coins-games-paid = （今天玩游戏能赚的金币已经赚完了。）
coins-outings-paid = （今天出游能赚的金币已经赚完了。）
