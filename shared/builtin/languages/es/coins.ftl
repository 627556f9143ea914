coins-games-paid = (Por hoy, los juegos ya no dan más monedas.)
coins-outings-paid = (Por hoy, los paseos ya no dan más monedas.)
coins-repaid = Se han apartado { $coins } para saldar cuentas, porque las mismas monedas se gastaron en dos equipos.
