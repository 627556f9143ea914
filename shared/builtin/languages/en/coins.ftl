coins-games-paid = (Games have paid all that they will today.)
coins-outings-paid = (Outings have paid all that they will today.)
coins-repaid = { $coins } went to settle up, since the same coins were spent on two machines.
