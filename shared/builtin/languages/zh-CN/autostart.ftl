autostart-not-unicode = { $path } 不是有效的 Unicode
autostart-no-programs = 找不到 Pocketkin 的程序；请重新安装
autostart-not-changed = 无法更改“登录时启动”：{ $why }
autostart-is = 登录时启动：{ $state }。
