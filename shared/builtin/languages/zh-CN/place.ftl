place-chapter-length = 每章应有1到{ $most }行
place-unknown-lines = 地点没有 `{ $kind }` 这类句子；可用的类别有：{ $known }
place-opened = 地图上新增：{ $places }。
place-closed = { $place }尚未开放，还需要{ $needs }
place-chapter = 第{ $number }章（共{ $count }章）：{ $title }
place-arrived = { $name }找到了去{ $place }的路。
place-back = { $name }从{ $place }回来了。
place-set-out = { $name }出发去{ $place }了，{ $time }后回来。这期间不会打扰你。
place-too-far = { $name }出发了，要去{ $time }。去{ $place }需要{ $takes }，所以这次只能走到半路。
place-needs = { $needs }解锁
place-told = 故事：{ $told }/{ $count }章
place-creatures = 在这里遇见过：{ $creatures }。
place-listing =
    { $rows }

    用 `pocketkin outing --to PLACE` 前往，用 `pocketkin places PLACE` 查看那里已有的故事。
place-loot = { $name }带回了{ $loot }。
place-unknown-blank = 这里无法填入 { $blank }；句子里可以写宠物的名字，偶遇的句子还可以写野生动物的名字
