family-idea = { $name }和{ $other }想一起去找一颗蛋。可以吗？
family-no-idea = 还没有谁想要蛋；两只成年的好朋友过些日子也许会提
family-declined = { $name }和{ $other }改捡了一块漂亮的石头。
family-egg = { $name }和{ $other }一起找到了一颗蛋！就在背包里，里面是一只小{ $species }。
family-takes-after = 长得像{ $name }，也像{ $other }。
family-children = 很为{ $pets }骄傲。
family-none = 这里还没有谁成家。两只成年的好朋友可能会一起找到蛋。
family-couple = { $name }和{ $other }
