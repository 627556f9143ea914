ask-y-or-n = 请回答 y 或 n
ask-no-answer = 没有收到回答
ask-declined = 未作任何更改
ask-add-yes-or-no = { $question }请加上 --yes 或 --no
ask-move = 该你了（q 退出）：
ask-tricks-known = 记住了就按回车。
ask-words-for-yes = 是 好
ask-words-for-no = 否 不
