needs-a-story = 推进另一个故事
needs-time = 等到{ $time }
needs-another-month = 换个时节
needs-another-mood = 宠物换个状态
needs-a-harvest = 先用出游找到的种子收获一次
