mcp-not-running = 宠物的后台服务未运行；用户可用 `pocketkin start` 启动
mcp-old-daemon = 宠物的后台服务太旧，不支持外部程序；用户可用 `pocketkin restart` 更新
