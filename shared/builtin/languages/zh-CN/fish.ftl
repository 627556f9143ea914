fish-rarely = 很久才在{ $places }露一次面。
fish-at-a-time = 住在{ $places }，{ $time }出没。
fish-always = 住在{ $places }。
fish-longest = 你的纪录：{ $length } 厘米。
fish-none-there = 那里现在没有鱼
fish-new = 新发现：{ $fish }！
fish-record = { $fish }的新纪录：{ $length } 厘米。
fish-all = 鱼
