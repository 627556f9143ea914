work-too-many = 宠物最多同时跟进{ $most }个任务；请用 `idle` 状态结束一个
work-bad-id = 任务 id 须为1到{ $most }个字符，且不能换行
work-alert-title = { $count ->
    [1] { $labels }在等你
   *[other] 有{ $count }个任务在等你
    }
work-alert = { $count ->
    [1] 要等你答复才能继续。
   *[other] { $labels }要等你答复才能继续。
    }
work-nameless = 一个任务
work-one-waiting = { $label }等待中
work-one-working = { $label }运行中
work-one-done = { $label }已完成
work-one-failed = { $label }失败了
work-count-waiting = { $count }个等待中
work-count-working = { $count }个运行中
work-count-done = { $count }个已完成
work-count-failed = { $count }个失败
work-and-more = { $first }（+{ $count }）
work-dismiss = 清除：{ $job }
work-since = { $job }，自{ $time }起
work-cleared = 已清除。
work-noted = 记下了。
work-not-shown = 没有弹窗，但会显示在状态里。
work-no-mcp = 本程序所在的文件夹里没有 `pocketkin-mcp`；请启用 `mcp` 特性构建 Pocketkin
work-more-jobs = 另有{ $count }个
work-agent-in = { $label } 里的 { $agent }
work-alert-took = 用时{ $time }。
work-not-taken = 宠物暂时无法跟进任务；请到它所在的电脑上看看
work-none = 没有可以前往的任务
work-none-yet = 暂无任务。`pocketkin run -- COMMAND` 会产生任务，用 `pocketkin agents` 连接的智能体也会。
work-no-terminal = { $label } 在这台电脑上没有打开的终端
work-since-time = 自{ $time }起
work-go = 过去看看
work-raised = 已把 { $label } 调到最前面。
work-pane-selected = 已在 tmux 中选中 { $label } 的窗格（{ $pane }）。
work-not-raised = 在这里没法把 { $label } 的终端调到最前面。
work-jobs-socket-is-dead = POCKETKIN_JOBS_SOCKET 指向的 { $path } 没有宠物应答
