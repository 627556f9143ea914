care-autofeed-on = { $name } sacará { $food } de la mochila cuando tenga hambre.
care-autofeed-off = { $name } esperará a que le des de comer.
care-takes = { $begun } Tardará { $time }.
care-discipline = La disciplina queda en { $level } de 10.
