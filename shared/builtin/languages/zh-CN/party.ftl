party-title = { $name }，生日快乐！
party-guests = 派对开始了，{ $guests }都来了。
party-line-1 = { $name }吹灭了蜡烛，顺便吹飞了一些奶油。
party-line-2 = 大家都唱了，其中好几位唱的还是同一首。
party-line-3 = { $name }许的愿就是眼前这样，当场实现。
party-in-the-album = 生日：{ $age }
