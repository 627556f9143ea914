market-in-the-home = { $item } is in your home
market-not-bought = the shop does not buy { $item }; that is one to keep
market-too-few = you have only { $have } × { $item }
market-sold = You sold { $count } × { $item }.
market-worth = sells for { $worth }
