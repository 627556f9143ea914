reward-what-to-give = 请给金币、经验，或一件食物、零食、玩具或药品
reward-experience = { $experience }点经验
reward-used-up = 今天的这类奖励已经发完了
reward-earned-for = { $name }因“{ $reason }”获得了{ $gifts }。
reward-earned = { $name }获得了{ $gifts }。
