memory-1 = 还记得吗？「{ $memory }」那天真不错。
memory-2 = 我翻了翻日记。「{ $memory }」句句属实。
memory-3 = 忽然想起来了。「{ $memory }」你说说。
memory-4 = 这一页我折了角。「{ $memory }」我可是当事人。
memory-5 = 「{ $memory }」我到现在还常想起。
memory-6 = 我的回忆录，第二章：「{ $memory }」扣人心弦。
memory-7 = 这儿写着：「{ $memory }」日子过得真快。
memory-8 = 「{ $memory }」幸好咱们记下来了。
