friend-confides = { $visitor } te cuenta algo, en confianza: «{ $note }»
friend-granted = { $visitor } recibe por fin su encargo de { $item }, y te lo agradece de corazón.
friend-loves-it = { $visitor } tiene debilidad por «{ $item }». Has dado en el clavo.
friend-present = { $visitor } ha desenvuelto tu regalo y se ha encontrado «{ $item }».
friend-thanks = Llega una nota: «{ $note }»
friend-too-much = { $item } es demasiado regalo
friend-too-few = { $visitor } quiere { $count }, y tienes { $owned }
friend-has-had-one = { $visitor } ya ha tenido su regalo, y no aceptará otro hasta su próxima visita
friend-hearts = { $hearts }, y un secreto a los { $next }
friend-would-like = quiere { $thing }
friend-takes-a-present = aceptaría un regalo
friend-loves = adora { $things }
friend-none = Aún no conoces a nadie. Las visitas llegan cuando no estás.
friend-listing =
    { $rows }

    `pocketkin give ITEM WHO` les regala algo. A cada cual le encantan tres platos.
friend-how = Elige un regalo. Algo casero que le encante vale por tres.
friend-until-next-call = Aceptará otro regalo después de su próxima visita.
