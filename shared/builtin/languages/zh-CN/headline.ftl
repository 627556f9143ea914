headline-paused = { $name }的时间暂停了
headline-winner = { $name }赢了
headline-out = { $name }出游去了
headline-sitter = { $name }在保姆家
headline-mood = { $name }{ $mood }
headline-no-pet = 这里还没有宠物
headline-back-at = { $time }回来
headline-at-ease = { $name }眼下什么都不缺。
