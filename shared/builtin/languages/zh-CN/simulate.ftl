simulate-too-long = 最长只能模拟{ $longest }
simulate-no-sign = 请写成 fullness=20 这样
simulate-more-events = 还有{ $count }条；用 --json 查看全部
simulate-at-the-end = 结束时
simulate-outcome = 结局
simulate-outcome-at = { $outcome }（{ $when }）
simulate-no-warning = 无提醒
simulate-share-of-the-time = 占开机时间的{ $percent }%
simulate-pop-ups = 弹窗
simulate-popups-a-day = { $notices }次（每天{ $notices_a_day }次）
simulate-grown-up = 成年
simulate-grown-up-at = 于 { $when }
simulate-coins = 金币
simulate-progress = 正在模拟：{ $percent }%
