diary-by-plugin = (Por el complemento { $name }.)
diary-by-guest = (Por { $name }, un invitado.)
