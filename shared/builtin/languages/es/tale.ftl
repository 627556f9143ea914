tale-set-out-1 = Seguiste el arroyo con { $name }, a ver adónde iba.
tale-set-out-2 = Subiste con { $name } al cerro que hay detrás de las huertas.
tale-set-out-3 = Tomaste con { $name } un atajo que duró toda la tarde.
tale-set-out-4 = Entraste en el bosque de campanillas con { $name } y un bocadillo para dos.
tale-set-out-5 = Paseaste con { $name } junto al canal, saludando a los patos.
tale-set-out-6 = Fuiste con { $name } a comprobar que el mar seguía ahí.
tale-set-out-7 = Exploraste con { $name } el viejo vergel, manzana a manzana.
tale-set-out-8 = Saliste a cruzar el páramo con { $name } y el mapa al revés.
tale-set-out-9 = Fuiste con { $name } a curiosear por las ruinas del castillo.
tale-set-out-10 = Cruzaste el pantano con { $name } por donde menos chof hacía.
tale-set-out-11 = Probaste con { $name } un callejón que ayer no parecía estar.
tale-set-out-12 = Llegaste con { $name } hasta el molino, y luego un poquito más.

tale-quiet-1 = No había nadie, aunque { $name } saludó a un poste por si acaso.
tale-quiet-2 = Solo se movía la hierba, y { $name } no le quitó ojo.
tale-quiet-3 = Las únicas huellas que encontraste resultaron ser tuyas.
tale-quiet-4 = Había tanta paz que { $name } oyó a un caracol cambiar de opinión.
tale-quiet-5 = Como no había nadie, a { $name } y a ti os tocó un paisaje entero por cabeza.
tale-quiet-6 = La fauna había salido, así que { $name } dejó una hoja de visita.

tale-won-1 = Ahuyentaste a un { $wild } salvaje con tu «buenas tardes» más severo.
tale-won-2 = Un { $wild } salvaje cortaba el paso, hasta que abriste el paraguas.
tale-won-3 = Le ganaste un duelo de miradas a un { $wild } salvaje. Cronometró { $name }.
tale-won-4 = Un { $wild } salvaje te vio con refuerzos y recordó que tenía dentista.
tale-won-5 = Mandaste a paseo a un { $wild } salvaje, y { $name } le deseó buen viaje.
tale-won-6 = Un { $wild } salvaje embistió, falló y siguió de largo, como si ese fuera el plan.
tale-won-7 = Perseguiste a un { $wild } salvaje alrededor de un árbol, y se mareó él primero.
tale-won-8 = Un { $wild } salvaje te exigió el bocadillo y se llevó un consejo.
tale-won-9 = No cediste terreno, y un { $wild } salvaje tuvo que ir a buscarse otro.
tale-won-10 = Venciste a un { $wild } salvaje, que se fue a los helechos a decir que así no vale.

tale-hurt-1 = Un { $wild } salvaje te tiró a un charco, y por la parte honda.
tale-hurt-2 = Un { $wild } salvaje te pisó y ni pidió perdón.
tale-hurt-3 = Un { $wild } salvaje te caló el sombrero hasta la nariz.
tale-hurt-4 = Un { $wild } salvaje dijo «¡bu!», y te sentaste en un cardo.
tale-hurt-5 = Un { $wild } salvaje te dio tantas vueltas que acabaste abrazando un poste.
tale-hurt-6 = Un { $wild } salvaje te dio con una bellota en plena dignidad.

tale-strike-1 = { $name } intervino y le tocó la nariz al { $wild }, con firmeza.
tale-strike-2 = { $name } cargó contra el { $wild } y llegó más que nada rodando.
tale-strike-3 = { $name } le encontró al { $wild } su única cosquilla.
tale-strike-4 = { $name } bombardeó al { $wild } con dientes de león.
tale-strike-5 = { $name } se acercó al { $wild } por detrás y estornudó.
tale-strike-6 = { $name } rebotó en el { $wild }, y le gustó tanto que repitió.

tale-guard-1 = { $name } se plantó entre el { $wild } y tú, con cara de muralla.
tale-guard-2 = { $name } se infló hasta casi el doble y le cerró el paso al { $wild }.
tale-guard-3 = El { $wild } probó por la izquierda y por la derecha. En ambas estaba { $name }.
tale-guard-4 = { $name } trazó una raya en el suelo, y el { $wild } lo pensó mejor.
tale-guard-5 = { $name } te protegió del { $wild } con una acelga de las grandes.
tale-guard-6 = { $name } se sentó ante el { $wild } y se declaró inamovible.

tale-switch-1 = { $name } le pidió a su rival que no se moviera de ahí y corrió a espantar al { $wild }.
tale-switch-2 = { $name } dejó una pelea a medias para quitarte de encima al { $wild }.
tale-switch-3 = { $name } vio venir de puntillas al { $wild } y cambió de rival en el acto.

tale-skill-1 = { $name } usó { $skill } contra el { $wild }, igual que en los ensayos.
tale-skill-2 = { $name } probó con { $skill }, y hasta el { $wild } quiso aplaudir.
tale-skill-3 = { $name } cogió aire y le enseñó al { $wild } lo que significa { $skill }.
tale-skill-4 = El { $wild } nunca había visto eso de { $skill }, así que { $name } se lució.

tale-heal-1 = { $name } te curó con una hoja y un «sana, sana» muy profesional.
tale-heal-2 = { $name } te puso una tirita bastante cerca de donde era.
tale-heal-3 = { $name } se apoyó donde te dolía hasta que se le olvidó doler.
tale-heal-4 = { $name } te recetó media galleta y se tomó la otra media por prevención.

tale-cure-1 = { $name } te dio palmaditas hasta que recordaste qué día era.
tale-cure-2 = { $name } te despejó la cabeza sentándose en ella.
tale-cure-3 = { $name } espantó las estrellitas que te daban vueltas.

tale-boost-1 = { $name } te animó tanto que creciste dos dedos.
tale-boost-2 = { $name } te compuso un himno, y por poco rima.
tale-boost-3 = { $name } ondeó un helecho con tus colores, y te volvieron las fuerzas.
tale-boost-4 = { $name } creía tanto en ti que te convenció.

tale-carry-1 = { $name } cargó un bulto más, y casi veía por encima.
tale-carry-2 = { $name } arrastró algo más de botín hasta casa, marcha atrás.
tale-carry-3 = { $name } encontró sitio para un tesoro más, y no dice dónde.
tale-carry-4 = { $name } volvió haciendo eses bajo todo lo que no te cupo en los bolsillos.

tale-knocked-out-1 = Acabaste por los suelos, así que { $name } te llevó a casa y adelantó la merienda.
tale-knocked-out-2 = Aterrizaste en un pajar, y { $name } decidió que por hoy ya estaba bien.
tale-knocked-out-3 = Diste una voltereta involuntaria y volviste temprano. { $name } te traía el sombrero.
tale-knocked-out-4 = Te echaste una siesta imprevista en el brezo, y { $name } levantó la sesión.

tale-linger-1 = Un { $wild } salvaje te siguió a casa y finge admirar la verja.
tale-linger-2 = Un { $wild } salvaje vino detrás de ti todo el camino, y ahora ronda la verja.
tale-linger-3 = Hay un { $wild } salvaje junto a la verja, escondido tras algo que le viene pequeño.
tale-linger-4 = Un { $wild } salvaje vino diez pasos detrás de ti y no se atreve a llamar.
tale-linger-5 = Un { $wild } salvaje iba casualmente por tu camino, casualmente hasta tu puerta.

tale-egg-1 = Encontraste un huevo entre los helechos, y { $name } te hizo «chist» hasta casa.
tale-egg-2 = { $name } se sentó en una piedra tibia que resultó ser un huevo.
tale-egg-3 = Encontraste un huevo solito y lo trajiste a casa en el sombrero.
tale-partway-1 = { $name } se quedó tan cerca de «{ $place }» que saludó de lejos.
tale-partway-2 = Faltaba una curva para «{ $place }», pero { $name } dice que mañana seguirá ahí.
tale-partway-3 = { $name } salió rumbo a «{ $place }» e inspeccionó a fondo la primera verja.
tale-partway-4 = { $name } vio el letrero de «{ $place }», y por algo se empieza.
tale-seen-1 = { $name } y un { $wild } salvaje se cedieron el paso hasta cansarse.
tale-seen-2 = { $name } le dijo «buenos días» a un { $wild } salvaje, que estuvo de acuerdo.
tale-seen-3 = Pasó un { $wild } salvaje con cara de llegar tarde.
tale-seen-4 = { $name } y un { $wild } salvaje corrieron a esconderse. Eligieron el mismo arbusto.
tale-turned-back-1 = Luego { $name } acabó patas arriba y volvió temprano a cobrar sus mimos.
tale-turned-back-2 = Tras rodar por una cuesta que no estaba en el programa, { $name } dio el paseo por terminado.
tale-followed-1 = Detrás vino un { $wild } salvaje, que finge admirar la verja.
tale-followed-2 = Un { $wild } salvaje llegó hasta la verja y dice que también vive por aquí.
tale-followed-3 = Un { $wild } salvaje vino diez pasos detrás y no se atreve a llamar.
tale-followed-4 = Un { $wild } salvaje iba casualmente por el mismo camino, casualmente hasta tu puerta.

tale-company-1 = { $other } también fue, pisando las huellas de { $name } para no gastar las suyas.
tale-company-2 = { $other } se ofreció a llevar la merienda, que no pasó de la primera curva.
tale-company-3 = { $name } y { $other } echaron una carrera. Del resultado no se habla.
tale-company-4 = { $other } fue de vigía, y vigiló todo el rato a un escarabajo.
tale-company-5 = { $name } le enseñó los monumentos a { $other }, inventándose las fechas.
tale-company-6 = { $other } también fue, preguntando «¿falta mucho?» desde la puerta de casa.
tale-company-7 = { $name } iba siguiendo a { $other }, que iba siguiendo a { $name }.
tale-company-8 = { $other } también fue, y encontró el único charco que se le había escapado a { $name }.
tale-company-9 = { $other } preguntó «¿y esto qué hace?», y { $name } lo averiguó.
tale-company-10 = { $other } iba delante, para tener la primicia de que se habían perdido.
tale-company-11 = { $name } y { $other } compartieron un palo, cada cual su punta, hasta la primera verja.
tale-company-12 = { $other } también fue, y hubo que presentarle dos veces al mismo caracol.
tale-company-13 = { $name } le dijo a { $other } que no se alejara, y se llevó pisotones toda la tarde.
tale-company-14 = { $other } fue por el ejercicio, y vio cómo lo hacía { $name }.
tale-company-15 = { $name } y { $other } cantaron a dos voces y a dos canciones.
tale-company-16 = { $other } se escondió tras un árbol para decir «¡bu!», y { $name } tuvo que volver atrás a asustarse.
