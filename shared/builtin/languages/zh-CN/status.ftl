status-unknown-key = 没有 { $key }；请使用 { $keys }
status-age = 年龄{ $age }
status-stage-and-gender = { $stage }{ $gender }
status-daemon-stopped = 后台服务已停止；正在等它回来
status-coins-moved = 金币 { $by }{ $now }
status-play-again = 用 `pocketkin again` 重新开始。
status-newly-hatched = 刚破壳
status-in-its-first = 出生未满一{ $unit }
status-coins-of-goal = { $coins }/{ $goal }金币
status-level = { $level }级（{ $experience }/{ $next }）
status-reckoning-in = 再损失{ $losses }次结算
status-strength = 体质{ $strength }
status-discipline = 管教{ $discipline }
status-under-way = 正在{ $care }
status-carry-on =
    { $epitaph }
    用 { $command } 继续。
status-start-afresh =
    { $epitaph }
    用 { $again } 重新开始，或看看 { $records }。
status-back-at = { $left }后（{ $time }）回来，也可用 { $command } 提前叫回
status-paused = 时间停住了：{ $command }
status-game-goes-on = 你没看着的时候，{ $name }这一局也在继续，而且可能会输：用 `pocketkin pause` 可以暂停。
status-no-active-pet = 现在身边没有宠物。用 `pocketkin bag` 查看蛋，用 `pocketkin hatch` 孵化。
status-no-save = 这里没有宠物。用 `pocketkin new` 孵化一只，或用 `pocketkin saves` 查看已有的。
status-perks = 出游时：{ $perks }
status-wild = 一只野生{ $wild }还没走，它喜欢{ $lure }（{ $chance }%）：{ $command }
status-could-evolve = { $name }可以变成{ $species }了：{ $command }
status-wearing = 穿戴：{ $worn }
status-visitor = { $visitor }来串门了：{ $command }
status-could-change = { $name }可以变个新模样了：{ $command }
