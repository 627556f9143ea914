new-needs-a-name = 请给宠物起个名字：`pocketkin new NAME`，或加上 --yes
new-rules-copied = 本局使用这套规则的副本：{ $file }
new-greeting = 有颗蛋在晃。有什么要破壳了！
new-ask-autostart = 要在登录时启动 Pocketkin 吗？
new-in-the-tray = 托盘里也能找到它。{ $gestures }
new-see-help = { $tray }全部玩法见 `pocketkin --help`。
new-ask-name = 给它起个什么名字？[{ $suggestion }]
new-ask-species = 想养哪一种？[1]
