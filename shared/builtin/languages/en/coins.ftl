coins-games-paid = (Games have paid all that they will today.)
coins-outings-paid = (Outings have paid all that they will today.)
