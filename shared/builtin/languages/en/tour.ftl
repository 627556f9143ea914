tour-title = What is new
tour-body = { $name } has learnt a thing or two, starting with legs.
tour-household = Your other pets now grow up, make friends, and can share the desktop.
tour-garden = The window has a garden, a kitchen, fishing and a dash.
tour-skins = Any GIF can be a skin, and synced saves now merge.
