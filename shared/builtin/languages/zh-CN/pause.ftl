pause-nobody = 大家
pause-paused = 已暂停。{ $name }的时间停住了。
pause-already = 已经暂停了。
pause-resumed = { $name }的时间又走起来了。
pause-not-paused = 游戏没有暂停。
