coins-games-paid = （今天玩游戏能赚的金币已经赚完了。）
coins-outings-paid = （今天出游能赚的金币已经赚完了。）
coins-repaid = 其中{ $coins }用来还账：同一笔钱在两台电脑上都花过了。
