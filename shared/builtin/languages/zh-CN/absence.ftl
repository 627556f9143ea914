absence-summary = 你不在的{ $time }里，日子慢悠悠地过着。{ $state }。
absence-length = 你离开了{ $time }。
