diary-by-plugin = (By the plugin { $name }.)
diary-by-guest = (By { $name }, a guest.)
