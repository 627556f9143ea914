access-plugin-lacks = `{ $method }` 需要 `{ $permission }` 权限；请把它加入 plugin.toml
access-guest-lacks = `{ $method }` 需要 `{ $permission }` 权限；请把它加入外部程序的 `hello`
access-hello-first = 插件的第一条消息必须是 `hello`
access-owners-alone = `{ $method }` 只有主人能用，任何权限都不例外
access-unknown-param = 这里没有参数 `{ $name }`；此方法接受 [{ $known }]
access-jobs-alone = 这个套接字只接收任务报告：请调用 `react` 并带上 `id`
