forecast-too-busy = （这套规则变化太多，再往后就算不动了）
