tour-title = 新鲜事
tour-body = { $name }长本事了，头一样就是会用腿了。
tour-household = 你的其他宠物现在也会长大、交朋友，还能一起到桌面上来。
tour-garden = 窗口里多了菜园和厨房，还能钓鱼、赛跑。
tour-skins = 随便一张动图都能当皮肤，同步过来的存档也会自动合并。
