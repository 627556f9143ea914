desktop-introduction = 我搬到这儿住啦！可以点我，也可以拎着我走。想让我回去，就点右键。
desktop-put-away-title = 宠物回托盘里了
desktop-put-away = 想再放它出来，就在图标菜单的“选项”里或窗口的“设置”里选“放到桌面”。
desktop-display-failed = 显示出错（{ $why }）
desktop-no-display = 既没有 X 服务器，也没有支持 layer-shell 的 Wayland 合成器
desktop-panicked = 它因内部错误停止了，详见托盘日志
desktop-no-fonts = 没有安装字体
