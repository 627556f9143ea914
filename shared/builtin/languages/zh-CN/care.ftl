care-autofeed-on = { $name }饿了会自己从背包里拿{ $food }吃。
care-autofeed-off = { $name }会等你来喂。
care-takes = { $begun }需要{ $time }。
care-discipline = 管教现为{ $level }级，最高10级。
