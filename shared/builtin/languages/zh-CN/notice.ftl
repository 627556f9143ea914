notice-save = 存档提示
notice-welcome = 欢迎回来
