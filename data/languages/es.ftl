### Vineguard in Spanish, model-translated. The comments in en.ftl say what each phrase is for, and how much room it has.
### The verses are from the Reina-Valera of 1909, which is in the public domain. They keep its spelling.

## The language

language-name = Español
number-thousands = { "\u202F" }
number-point = ,
millilitres = { $amount } ml
percent = { $number } %
date = { $day } { $month } { $year }
month-1 = ene
month-2 = feb
month-3 = mar
month-4 = abr
month-5 = may
month-6 = jun
month-7 = jul
month-8 = ago
month-9 = sep
month-10 = oct
month-11 = nov
month-12 = dic

## Keys and buttons

key-enter = Enter
key-escape = Esc
key-start = Start
key-jump = Salto
key-hold-down = Mantén ↓
key-left-shift = MayI
key-right-shift = MayD
key-insert = Ins
key-delete = Supr
key-home = Inic
key-end = Fin
key-page-up = RePg
key-page-down = AvPg
control-left = izquierda
control-right = derecha
control-jump = salto
control-down = abajo

## What a key does

does-choose = elegir
does-pick = aceptar
does-change = cambiar
does-walk = caminar
does-ready = listo
does-menu = menú
does-go-on = seguir
does-skip = saltar
does-begin = empezar
does-count-votes = contar votos
does-map = al mapa
does-play = jugar
does-go-home = a casa
does-slower = más lento
does-faster = más rápido
does-pause = pausa
waiting-for = Esperando a
menu-owner = Menú del jugador { $player }
menu-free = ↓ toma el menú
menu-hold = Mantén ↓ para el menú
menu-combination = Ahora pulsa estas en orden
menu-noisy = ¡Demasiadas teclas! Mantén ↓

## The title screen

signpost-harvest = Vendimia
door-story = La historia
title-menu-key = Esc: menú
title-menu-held = Mantén ↓: menú
title-menu-touch = Menú
title-ghosting = ¿Una tecla no se enciende? Elige otras en el menú o usa un mando.
title-press-any = Pulsa una tecla o un botón para jugar
title-press-to-join = Pulsa y únete
title-join = Únete
lesson-toss = Lanza
lesson-pick = Coge
lesson-load = Carga
lesson-pump = Pisa
lesson-beat = Lleva el ritmo
lesson-fox = Espanta zorros
lesson-raven = Salta al cuervo
lesson-bounce = Rebota
lesson-hold = mantén
sign-beat = Supera { $juice }
sign-past = Ya superas { $juice }
sign-practice = { $twist } (práctica)
daily-of = Diaria: { $date }
hat-try = Pruébate un sombrero
hat-all-won = Todos ganados
hat-next-at =
    { $stars ->
        [one] Otro con { $stars } estrella
       *[other] Otro con { $stars } estrellas
    }
hat-1 = Margarita
hat-2 = Pluma
hat-3 = Corona de parra
hat-4 = Abeja
hat-5 = Vela
hat-6 = Lazo
hat-7 = Seta
hat-8 = Pollito
hat-9 = Gorro de fiesta
hat-10 = Orejas de zorro
hat-11 = Sombrero de copa
hat-12 = Corona
hat-13 = Capucha de zorro
hat-14 = Pluma de cuervo
hat-15 = Colmillos
hat-16 = Antenas
hat-17 = Pañuelo
hat-18 = Corona de zorro
little-one = Peque

## In play

phase = Ronda { $phase }
hud-spare = { $count } de sobra
hud-stolen = { $count }/{ $most } robados
hud-few-spare =
    { $count ->
        [one] ¡Solo sobra { $count }!
       *[other] ¡Solo sobran { $count }!
    }
hud-none-spare = ¡No sobra ninguno!
banner-phase =
    { $count ->
        [one] Ronda { $phase }: ¡a pisar { $count } racimo!
       *[other] Ronda { $phase }: ¡a pisar { $count } racimos!
    }
banner-endless = Sin fin: ¡a pisar uvas sin parar!
banner-won = ¡La jarra está llena!
banner-last-rush = ¡La recta final!
banner-lost = Ya no quedan uvas para llenar la jarra
banner-endless-over = Los zorros se han dado un banquete
banner-waiting = La ronda { $phase } te espera
play-invitation = Para unirte, pulsa una flecha, WASD o un botón del mando
replay-time = Repetición { $now } de { $whole }

## Menus

back = Volver
on = Sí
off = No
mode-harvest = Vendimia
mode-endless = Sin fin
mode-daily = Diaria
mode-year = Año
mode-challenge = Reto
continue = Continuar
continue-phase = { $mode }, ronda { $phase }
begin-harvest = Empezar la vendimia
play-menu = Jugar
players = Jugadores
how-to-play = Cómo se juega
stop-playing = Dejar de jugar
this-round = Esta ronda
more = Más
picture = Imagen
pads = Mandos
backups = Copias
open-file = Abrir un archivo
open-file-hint = Un nivel, una repetición, un idioma o una copia.
first-rules = Tiene las primeras reglas, sin pases ni rebotes.
vineyard-year = El Año en la Viña
helpers = Ayudantes
level = Nivel
high-scores = Récords
cellar-book = El libro de la bodega
options = Opciones
player-leaves = Sale el jugador { $player }
quit = Salir
back-to-lobby = Volver al inicio
paused = Pausa
pause-pad-lost = El mando del jugador { $player } está desconectado. Vuelve a conectarlo o usa otro.
resume = Seguir
restart = Empezar de nuevo
all-awards = Todos los premios
best-moment = El mejor momento
end-run = Terminar la partida

## Questions

question-combination = Para confirmar, pulsa Enter, Start o esto:
keep-playing = Seguir jugando
ask-restart = ¿Empezar de nuevo?
ask-restart-text = Esta partida termina con el jugo que lleva, y empieza otra.
ask-restart-yes = Empezar de nuevo
ask-end = ¿Terminar la partida?
ask-end-text = Termina con el jugo que lleva y no se podrá continuar.
ask-end-yes = Terminarla
ask-leave = ¿Sale el jugador { $player }?
ask-leave-text = Ese puesto es de otra persona. Perderá lo que ha logrado para los premios de esta ronda.
ask-leave-no = Se queda
ask-leave-yes = Se va
ask-quit = ¿Salir?
ask-quit-text = El juego se cerrará.
ask-quit-text-in-play = Se perderá la ronda que estás jugando.
ask-quit-no = Quedarme
ask-quit-yes = Salir del juego
ask-swap = ¿Intercambiar teclas?
ask-swap-text = Esa tecla ya se usa. Los dos controles cambiarían de lugar.
ask-swap-no = Dejarlas así
ask-swap-yes = Intercambiarlas
ask-reset-keys = ¿Restablecer las teclas?
ask-reset-keys-text = Los cuatro grupos de teclas volverán a ser como al principio.
ask-reset-keys-no = Dejarlas así
ask-reset-keys-yes = Restablecerlas
ask-pad-no = Dejarlo como está
ask-buttons = ¿Botones nuevos?
ask-buttons-text = Sustituirán a los que tiene ahora.
ask-buttons-yes = Elegirlos
ask-share = ¿Compartir este mando?
ask-share-text = Quien lo usa se quedará solo con la mitad izquierda.
ask-share-yes = Compartirlo
ask-unshare = ¿Dejar de compartirlo?
ask-unshare-text = Uno de sus dos jugadores saldrá.
ask-unshare-yes = Usarlo entero
ask-reset-pad = ¿Restablecer el mando?
ask-reset-pad-text = Olvidará sus botones y ya no estará compartido.
ask-reset-pad-yes = Restablecerlo
ask-ignore = ¿Ignorar este mando?
ask-ignore-text = Los mandos con este nombre no harán nada, y quien juegue con uno saldrá.
ask-ignore-yes = Ignorar el mando
ask-rename = ¿Cambiar el nombre?
ask-rename-text = Antes era { $name }.
ask-rename-no = Dejarlo así
ask-rename-yes = Cambiarlo
ask-remove-level = ¿Quitar este nivel?
ask-remove-level-text = { $level } saldrá de la lista. Sus récords se conservan.
ask-remove-level-no = Conservarlo
ask-remove-level-yes = Quitar el nivel
ask-remove-replay = ¿Quitar esta repetición?
ask-remove-replay-no = Conservarla
ask-remove-replay-yes = Quitarla
ask-erase = ¿Borrar los récords?
ask-erase-text =
    { $count ->
        [one] Solo hay { $count }. Se recupera con «Deshacer borrado», en el libro de la bodega.
       *[other] Son { $count }, de todos los niveles. Se recuperan con «Deshacer borrado», en el libro de la bodega.
    }
ask-erase-no = Conservarlos
ask-erase-yes = Borrarlos

## Options

language = Idioma
language-automatic = Automático
assists = Ayudas
assists-hint = Juego más lento, zorros más mansos y ayuda para manos pequeñas.
controls = Controles
controls-hint = Cambia las teclas, configura un mando o compártelo.
music = Música
effects = Efectos
fullscreen = Pantalla completa
scaling = Escala
scaling-whole = Píxeles enteros
scaling-fill = Llenar
scaling-hint = Los píxeles enteros son todos iguales. «Llenar» aprovecha más la ventana.
shake = Temblor
shake-hint = Una pequeña sacudida con cada pisotón perfecto.
flashes = Destellos
flashes-hint = Chispas, fuegos artificiales y la alarma que parpadea.
contrast = Alto contraste
contrast-hint = Marcas más visibles en las uvas, los zorros y la prensa.
larger-text = Letra más grande
rumble = Vibración
verses = Versículos
verses-hint = En la pantalla de inicio y en la fiesta.
messages = Mensajes
messages-hint = Vuelve a leer los últimos, sin prisa.
messages-none = Todavía no hay ninguno.
credits = Créditos
speed = Velocidad
speed-hint = Juega a tu manera. Las partidas con ayudas tienen su propia tabla de récords.
gentle-foxes = Zorros más mansos
gentle-foxes-hint = Zorros más lentos y menos ladrones, desde la próxima vendimia.
never-lose = No perder nunca
never-lose-hint = Las uvas perdidas vuelven a crecer, desde la próxima partida.
start-phase = Ronda inicial
start-phase-hint = Cualquiera que hayas alcanzado en este nivel.
hold-to-hop = Jugador { $player }: autosalto
hold-to-hop-hint = Al mantener el salto se salta sin parar. Así los más pequeños también pisan uvas.
be-little-seat = Jugador { $player }: peque
be-little-hint = Salta sin soltar, asusta de lejos y siempre lleva el ritmo.

## Controls

key-set = Teclas { $number }
stick = Sensibilidad
stick-hint = Cuanto más alta, menos hay que empujar la palanca. Bájala si se mueve sola.
reset-keys = Restablecer las teclas
pad-buttons = Elegir sus botones
pad-buttons-hint = Para mandos arcade, mandos desconocidos o botones a tu gusto.
pad-share = Compartir entre dos
pad-share-hint = Un lado para cada uno: la palanca o los botones mueven, y el botón de arriba salta.
pad-ignore = Ignorarlo
pad-ignore-hint = Para un mando que aparece dos veces o se pulsa solo.
pad-reset = Restablecer
bind-key = Pulsa la nueva tecla para «{ $control }»
bind-button = Pulsa «{ $control }» y suelta.
bind-start = Pulsa Start, si lo tiene.
bind-cancel = Cancela con Esc o espera { $seconds } s
bind-skip = Omítelo con salto o espera { $seconds } s

## The level picker

levels-title = ¿Adónde vamos?
levels-choose = Elegirlo
levels-remove = Quitarlo
levels-author = De { $author }
campaign-levels = { $count ->
    [one] { $count } nivel
   *[other] { $count } niveles
    }
campaign-by = { $levels }, de { $author }
pasted-link = Lo que pegaste
levels-best =
    { $count ->
        [one] Récord: { $juice } con { $count } jugador
       *[other] Récord: { $juice } con { $count } jugadores
    }
levels-no-score = Aún no hay récord
added-level = { $level } (añadido)
added-level-marked = { $level } (añadido { $mark })
daily-harvest = Vendimia diaria
daily-harvest-hint = Cada día, un nivel y una sorpresa nuevos, iguales para todos.
endless-harvest = Vendimia sin fin
endless-harvest-hint = Una partida larga, hasta que los zorros roben demasiado.
enter-challenge = Escribir un reto
paste-challenge = Pegar un reto
usual-harvest = La vendimia de siempre
daily-play = Jugar
daily-play-hint = La vendimia de hoy alarga tu racha.
daily-play-past-hint = Un día pasado no cambia tu racha.
day = Día
day-today = Hoy
day-hint = Puedes volver a jugar cualquier día pasado.
practise = Practicar
practise-hint = No se guarda el resultado, y tu racha no cambia.

## A day's twist

twist-told = { $twist }: { $story }
twist-bumper-crop = Gran cosecha
twist-bumper-crop-story = más uvas y una jarra más grande.
twist-heatwave = Ola de calor
twist-heatwave-story = todo madura volando, y los zorros lo saben.
twist-slow-summer = Verano lento
twist-slow-summer-story = las uvas tardan el doble en madurar.
twist-far-fields = Campos lejanos
twist-far-fields-story = todas las vides dan uvas desde el principio.
twist-swift-foxes = Zorros veloces
twist-swift-foxes-story = menos zorros, pero muy rápidos.
twist-two-by-two = De dos en dos
twist-two-by-two-story = llegan zorros por los dos lados a la vez.
twist-tricksters = Pillos
twist-tricksters-story = uno de cada dos zorros solo finge.
twist-lean-year = Vacas flacas
twist-lean-year-story = zorros dormilones, pero sobra muy poco.

## Challenges

challenge-title = ¡Un reto!
challenge-accept = Aceptar el reto
challenge-beat = Supera { $boast }
challenge-assists = Tendrás sus mismas ayudas.
boast =
    { $count ->
        [one] { $juice } en { $level } con { $count } jugador
       *[other] { $juice } en { $level } con { $count } jugadores
    }
boast-daily = { $level } (diaria, { $date })
boast-endless = { $level } (sin fin)
boast-year = { $level } (el Año)
challenge-message = Vineguard: { $boast }. ¿Puedes superarlo? { $how }
challenge-code = Reto { $code }
challenge-friend = Retar a un amigo
share-title = Compártelo
share-copy = Copiar otra vez
share-heading = ¿Podrán superarlo?
share-how = Se introduce en el libro de la bodega, en el menú del inicio.
verdict-title = El reto
verdict-won = ¡Ganáis por { $juice }!
verdict-matched = ¡Los habéis igualado!
verdict-slower = { $time } más lentos
verdict-unfilled = Antes, llenad la jarra
seconds = { $amount } s
verdict-tied = ¡Empate!
verdict-lost = Faltaron { $juice }

## Typing a name or a code

naming-team = Ponle nombre al equipo
naming-code = Escribe el código
naming-done = Listo
naming-space = Espacio
naming-erase = Borrar
naming-typing-hint = Escribe y pulsa Enter, o muévete y salta para elegir letra.
naming-picking-hint = Muévete a los lados y abajo. Salta para elegir, o escribe.

## The end of a run

what-now = ¿Y ahora?
name-team = Nombrar al equipo
round-again = Repetir esta ronda
play-again = Jugar otra vez
save-replay = Guardar repetición
over-best = ¡Tu mejor vendimia!
over-good = ¡Buen trabajo!
over-summary = Ronda { $phase } en { $time }
over-shortfall = Este intento dio { $juice }. Antes llegaste más lejos, y eso es lo que cuenta.

## High scores

scores-title = Mostrar
scores-players = Jugadores
scores-mode = Modo
scores-assisted = Con
scores-unassisted = Sin
scores-edition = Edición
scores-place = Puesto
scores-name = Nombrar al equipo
scores-erase = Borrar
scores-unerase = Deshacer borrado
scores-back-up = Guardar copia
scores-merge = Añadir una copia
scores-empty = Aún no hay ninguna vendimia. ¡La tuya puede ser la primera!
rival = de cuento
rival-passed = ¡Has superado a { $team }!
rival-1-1 = Noé
rival-1-2 = Nabot
rival-1-3 = Zaqueo
rival-2-1 = Caleb y Josué
rival-2-2 = Rut y Noemí
rival-2-3 = María y Marta
rival-3-1 = Los tres valientes
rival-3-2 = Los hijos de Noé
rival-3-3 = Los amigos de Job
rival-4-1 = Daniel y los suyos
rival-4-2 = Los pescadores
rival-4-3 = Los del tejado
no-name = Sin nombre
table-endless = { $level } sin fin
with-players =
    { $count ->
        [one] { $what }, { $count } jugador
       *[other] { $what }, { $count } jugadores
    }
with-assists = { $what }, con ayudas
with-edition = { $what }, edición { $edition }

## The cellar book

cellar-title = Consultar
cellar-page = Página
count-of = { $count } de { $all }
awards = Premios
cellar-best = Mejores partidas
cellar-juice = Jugo en la bodega
cellar-litres = { $amount } litros
cellar-ready = Los barriles esperan
cellar-runs =
    { $count ->
        [one] de { $count } partida
       *[other] de { $count } partidas
    }
cellar-streak = Racha diaria
cellar-streak-best = Racha (récord: { $count })
cellar-streak-none = Empieza hoy
cellar-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
cellar-edition = Edición { $edition }
cellar-to-come = Está por llegar
awards-won = Tienes { $count } de { $all }
award-to-win = Aún por ganar
award-won =
    { $count ->
        [one] Ganado { $count } vez
       *[other] Ganado { $count } veces
    }
replays = Repeticiones
replays-title = Tus repeticiones
replays-none = Aún no hay. Tras una partida, elige «Guardar repetición».
replay = Repetición
replay-watch = Ver
replay-save = Guardar como archivo
replay-remove = Quitar del libro

## The festival after each round

festival-phase = ¡Ronda { $phase }, a la jarra!
festival-whole = ¡Toda la cosecha está en casa!
festival-thanks = ¡Gracias a todos!
festival-player = Jugador { $player }
festival-helper = Ayudante { $player }
festival-awards = Premios de esta ronda
moment-hint = El mejor momento: mantén → para verlo entero o guardarlo
moment-gif = Guardar como GIF
moment-rescue = ¡El jugador { $player } recupera las uvas!
moment-rescue-helper = ¡El ayudante { $player } recupera las uvas!
moment-scare = ¡El jugador { $player } espanta a un ladrón!
moment-scare-helper = ¡El ayudante { $player } espanta a un ladrón!
moment-rhythm =
    { $count ->
        [one] ¡{ $count } pisotón perfecto!
       *[other] ¡{ $count } pisotones perfectos seguidos!
    }
moment-throw = ¡Gran pase del jugador { $player } al jugador { $friend }!
moment-bounce = ¡El jugador { $player } rebota en el jugador { $friend }!
moment-throw-helper = ¡Un pase largo con un ayudante!
moment-bounce-helper = ¡Un gran rebote con un ayudante!
moment-gold = ¡El jugador { $player } trae el oro a casa!
moment-gold-helper = ¡El ayudante { $player } trae el oro a casa!
moment-giant = ¡El racimo gigante cae en la cuba!
moment-gift = ¡El jugador { $player } comparte la cosecha!
moment-gift-helper = ¡El ayudante { $player } comparte la cosecha!
moment-last-drop = ¡La última gota llena la jarra!

## Awards

award-bane = Terror de los zorros
award-bane-deed =
    { $count ->
        [one] { $count } zorro espantado
       *[other] { $count } zorros espantados
    }
award-stomper = As del pisotón
award-stomper-deed =
    { $count ->
        [one] { $count } pisotón
       *[other] { $count } pisotones
    }
award-harvester = Estrella de la vendimia
award-harvester-deed =
    { $count ->
        [one] { $count } entregado
       *[other] { $count } entregados
    }
award-guardian = Centinela de la viña
award-guardian-deed =
    { $count ->
        [one] { $count } salvado
       *[other] { $count } salvados
    }
award-hauler = Hormiguita incansable
award-hauler-deed =
    { $count ->
        [one] { $count } paso
       *[other] { $count } pasos
    }
award-steady = Pulso firme
award-steady-deed =
    { $count ->
        [one] { $count } seguido
       *[other] { $count } seguidos
    }
award-rhythm = Puro ritmo
award-rhythm-deed =
    { $count ->
        [one] { $count } perfecto
       *[other] { $count } perfectos
    }
award-rescue = Justo a tiempo
award-rescue-deed =
    { $count ->
        [one] { $count } recuperado
       *[other] { $count } recuperados
    }
award-gleaner = Mano amiga
award-gleaner-deed =
    { $count ->
        [one] { $count } recogido
       *[other] { $count } recogidos
    }
award-hopper = Saltamontes feliz
award-hopper-deed =
    { $count ->
        [one] { $count } salto
       *[other] { $count } saltos
    }
award-scout = Trotamundos
award-scout-deed =
    { $count ->
        [one] { $count } paso
       *[other] { $count } pasos
    }
award-thrower = Brazo fuerte
award-thrower-deed =
    { $count ->
        [one] { $count } pase
       *[other] { $count } pases
    }
award-catcher = Manos seguras
award-catcher-deed =
    { $count ->
        [one] { $count } atrapado
       *[other] { $count } atrapados
    }
award-bouncer = Por las nubes
award-bouncer-deed =
    { $count ->
        [one] { $count } rebote
       *[other] { $count } rebotes
    }
award-springboard = Trampolín humano
award-springboard-deed =
    { $count ->
        [one] { $count } amigo impulsado
       *[other] { $count } amigos impulsados
    }
award-golden = Toque de oro
award-golden-deed =
    { $count ->
        [one] { $count } racimo dorado
       *[other] { $count } racimos dorados
    }
award-neighbour = Gran corazón
award-neighbour-deed =
    { $count ->
        [one] { $count } regalado
       *[other] { $count } regalados
    }
award-waterer = Nube de lluvia
award-waterer-deed =
    { $count ->
        [one] { $count } vid regada
       *[other] { $count } vides regadas
    }
award-bearer = Fuerza de Escol
award-bearer-deed =
    { $count ->
        [one] { $count } racimo gigante
       *[other] { $count } racimos gigantes
    }

## The two signs to choose between

vote-walk = Ve hasta un cartel
vote-or = o
vote-tied = Decidirán los dados
vote-dice = Deciden los dados
vote-won = Tuyo para toda la partida
vote-taken = Ya lo tienes
gift-watchdog = Un perro guardián
gift-springy-boots = Botas saltarinas
gift-quick-feet = Pies ligeros
gift-juicy-grapes = Uvas más jugosas
gift-early-ripening = Uvas tempranas
gift-loud-voices = Vozarrones
gift-more-to-spare = Más racimos de sobra
gift-oiled-press = Prensa engrasada
gift-tough-stalks = Más difíciles de robar
gift-long-calms = Descansos más largos
gift-golden-days = Más uvas doradas
gift-heavy-bunches = Ladrones muy cargados
snag-pairs = pero zorros en pareja
snag-ravens = pero más cuervos
snag-swift-foxes = pero zorros más veloces
snag-bigger-jar = pero una jarra mayor
snag-less-to-spare = pero sobran menos
snag-slow-ripening = pero tardan en madurar
snag-more-foxes = pero más zorros
snag-raids = pero manadas mayores
snag-bold-foxes = pero con menos aviso
snag-far-fields = pero uvas más lejos
snag-decoys = pero zorros con señuelo
snag-stubborn = pero los zorros vuelven
snag-quick-teeth = pero roban más deprisa
snag-cubs = pero traen cachorros

## The Vineyard Year

season-spring = Primavera
season-summer = Verano
season-autumn = Otoño
feast-spring = La fiesta de primavera
feast-summer = La fiesta de verano
feast-autumn = La fiesta de otoño
map-feast = { $season }, y luego una fiesta
map-lobby = Inicio
story-so-far = La historia hasta ahora
story-opening = El principio
story-ending = El final
difficulty = Dificultad
difficulty-gentle = Suave
difficulty-hearty = Animado
difficulty-wild = Salvaje
on-difficulty = { $what }, { $difficulty }
map-to-win = { $count } por ganar
map-next-hat =
    { $count ->
        [one] A { $count } estrella de un sombrero
       *[other] A { $count } estrellas de un sombrero
    }
goal-jar = Llena la jarra
goal-lose-none = No pierdas ni una uva
goal-lose-few = Racimos perdidos: { $count } como mucho
goal-perfect-run =
    { $count ->
        [one] { $count } pisotón perfecto
       *[other] { $count } pisotones perfectos seguidos
    }
goal-top-row = Recoge { $count } de la fila más alta
goal-over-water = Lanza { $count } sobre el agua
goal-no-wilting = Que no se seque ninguna vid
goal-by-chute = Envía { $count } por el tobogán
goal-every-gleaner = Que nadie se vaya sin uvas
goal-every-giant =
    { $count ->
        [one] Trae { $count } racimo gigante
       *[other] Trae { $count } racimos gigantes
    }
goal-nothing-trampled = Que no pisotee nada
goal-air-rescue = Recupera { $count } en el aire
goal-nothing-stripped = Que no devoren ninguna vid
goal-perfect-cluster =
    { $count ->
        [one] Pisa { $count } racimo sin fallar
       *[other] Pisa { $count } racimos sin fallar
    }
goal-to-the-brim = Recupera { $count } con pisotones perfectos
goal-off-his-stilts = Derribarlo en equipo: { $count }
goal-out-of-the-sky = Volar hasta su cesta: { $count }
goal-jam-his-press = Atascar su prensa en equipo: { $count }
stars-0 = ¡Buen intento!
stars-1 = ¡La jarra está llena!
stars-2 = ¡Qué buena vendimia!
stars-3 = ¡Vendimia perfecta!
star-new = ¡Nueva estrella!
star-held = Ya la tienes
star-lost =
    { $count ->
        [one] Se perdió { $count }
       *[other] Se perdieron { $count }
    }
star-needs-jar = Falta la jarra
stars-need-a-person = Los ayudantes solos no ganan estrellas. ¡Únete!
star-not-kept = No se guarda
stars-hats =
    { $count ->
        [one] Sombrero nuevo: { $hats }
       *[other] Sombreros nuevos: { $hats }
    }
stars-hats-hint = Los sombreros están en el perchero del inicio
stars-map = Al mapa
stars-feast = A la fiesta
stars-ending = El final
stars-next = Siguiente nivel
stars-try-again = Otra vez
stars-gentler = Con menos zorros
stars-wilder = ¡Con más zorros!

## The finale

finale-stars = { $count } de { $all } estrellas
credits-year = El año ha terminado
credits-year-1 = Las jarras están llenas y la mesa está puesta.
credits-year-2 = ¡Qué gran equipo!
credits-idea = La idea
credits-idea-1 = La idea del juego es de HanClinto.
credits-makers = Código, dibujos y música
credits-makers-1 = Son de este proyecto, con licencia MIT.
credits-makers-2 = El juego usa el motor Fyrox.
credits-thanks = Gracias por jugar
credits-thanks-1 = Los zorros ya sueñan
credits-thanks-2 = con la próxima primavera.
credits-verses = Los versículos
credits-licence = El código, los dibujos y la música son de este proyecto, con licencia MIT.
credits-translations = Las traducciones las hizo un modelo de lenguaje.

## The levels

level-vineyard-year = Primeros Frutos
level-vineyard-line = Recoge, carga y pisa al compás.
level-vineyard-verse = Proverbios 3:9
level-high-trellis-year = La Parra Alta
level-high-trellis-line = Rebota en un amigo para llegar arriba.
level-mill-stream-year = Arroyo del Molino
level-mill-stream-line = Por el agua se va despacio: ¡lanza las uvas!
level-dry-spell-year = La Sequía
level-dry-spell-line = Las vides solo brotan si las riegas.
level-dry-spell-verse = Isaías 27:3
level-steep-terraces-year = Las Terrazas
level-steep-terraces-line = Quédate arriba y envía las uvas abajo.
level-gleaners-year = Las Espigadoras
level-gleaners-line = Parte de la cosecha es para los demás.
level-gleaners-verse = Levítico 19:10
level-eshcol-year = Escol
level-eshcol-line = Un racimo tan grande se lleva entre dos.
level-eshcol-verse = Números 13:23
level-the-boar-year = El Jabalí
level-the-boar-line = ¡A soltarlo todo y a pararlo juntos!
level-the-boar-verse = Salmo 80:13
level-ravens-rock-year = Peña del Cuervo
level-ravens-rock-line = Salta hacia los cuervos, o rebota para subir más.
level-locusts-year = Plaga de Langostas
level-locusts-line = ¡Cada uno por su lado, y a saltar junto a las langostas!
level-locusts-verse = Joel 1:4
level-night-garden-year = Jardín Nocturno
level-night-garden-line = Lleva el ritmo de un lado a otro del jardín.
level-great-feast-year = El Gran Banquete
level-great-feast-line = Un lío tras otro. ¡Llena la gran jarra!
level-stilts-year = Rojizo en zancos
level-stilts-line = Uno sujeta los zancos y otro rebota.
level-basket-year = La cesta voladora
level-basket-line = Ponte en el pistón bajo y un amigo te lanza.
level-rival-press-year = La prensa de Rojizo
level-rival-press-line = Hay que pisar sus dos fuelles a la vez.

## Verses

verse-quoted = «{ $verse }»
verse-see = Ver { $reference }
bible-credit = { $reference } (Reina-Valera 1909)
bible-1 = De la Biblia Reina-Valera de 1909,
bible-2 = de dominio público.
verse-1 = Cazadnos las zorras, las zorras pequeñas, que echan á perder las viñas; pues que nuestras viñas están en cierne.
verse-1-reference = Cantares 2:15
verse-2 = Y saliendo al campo, vendimiaron sus viñas, y pisaron la uva, é hicieron alegrías…
verse-2-reference = Jueces 9:27
verse-3 = Levantémonos de mañana á las viñas; veamos si brotan las vides, si se abre el cierne, si han florecido los granados…
verse-3-reference = Cantares 7:12
verse-4 = …el que sembraba salió á sembrar. Y sembrando, parte de la simiente cayó junto al camino; y vinieron las aves, y la comieron.
verse-4-reference = Mateo 13:3-4
verse-5 = Y edificarán casas, y morarán en ellas; plantarán viñas, y comerán el fruto de ellas.
verse-5-reference = Isaías 65:21

## On a touch screen

touch-menu = Menú
page-one-player = Para uno
page-two-players = Para dos
page-turn = Gira la pantalla para jugar
page-touch-buttons = Para uno o dos, con botones junto a la imagen.
touch-title-any = Toca para jugar
touch-join = Toca una flecha para unirte
touch-naming = Toca las letras, una por una.
touch-not-pasted = El navegador oculta el portapapeles. Abre el enlace de tu amigo.

## The web page

page-description = Espanta a los zorros, lleva las uvas y salta en la prensa: un juego para una a cuatro personas en el mismo sofá.
page-motto = Espanta a los zorros. Lleva las uvas. ¡A pisarlas juntos!
page-fetching = Cargando el juego… { $number } %
page-waking = Despertando al pueblo…
page-no-javascript = Vineguard necesita JavaScript. Actívalo y recarga la página.
page-keys = Teclas: salto, izquierda, abajo, derecha
page-keys-join = Juegan hasta cuatro. Únete con una de estas teclas o con un mando.
page-keys-more = La de arriba salta. Enter empieza. Esc pausa.
page-click = Haz clic aquí para usar el teclado
page-copy = El navegador no lo ha copiado. Pulsa Ctrl+C o Cmd+C.
page-copy-by-touch = El navegador no lo ha copiado. Mantén el dedo encima y elige «Copiar».
page-copied = Listo
page-too-many-files = Son demasiados archivos. El límite es de { $number } a la vez.
page-no-fullscreen = El navegador no permite la pantalla completa en esta página.
page-fullscreen-waits = La pantalla completa empezará con la próxima tecla, clic o toque.
page-fullscreen-by-browser = El navegador puso esta pantalla completa, y solo él puede quitarla. Prueba con F11.
page-still-fetching = Faltan por cargar algunos niveles, canciones o idiomas. El juego seguirá intentándolo. { $detail }
page-esv = Versículos en inglés: aviso de derechos de autor de la ESV®
page-unknown-link = El juego no entiende una parte de este enlace: { $detail }
page-retry = Intentar de nuevo
page-without-link = Jugar sin el enlace
page-download = La descarga se ha detenido
page-download-advice = Revisa tu conexión e inténtalo de nuevo.
page-site = El sitio no está bien configurado
page-site-advice = Tu conexión está bien. Inténtalo más tarde o avisa a quien administra el sitio.
page-folder = Esta página necesita un servidor web
page-folder-advice = El navegador no abre el juego desde una carpeta. Sube la carpeta a un sitio web o descarga el juego de escritorio.
page-browser = Este navegador es demasiado antiguo
page-browser-advice = Actualízalo o prueba con otro.
page-webgl = Este navegador no puede dibujar el juego
page-webgl-advice = Vineguard necesita WebGL 2. Activa la aceleración gráfica en los ajustes del navegador o prueba con uno más nuevo.
page-webassembly = Este navegador no puede abrir el juego
page-webassembly-advice = Vineguard necesita WebAssembly. Permítelo en este sitio o prueba con un navegador más nuevo.
page-memory = No hay suficiente memoria
page-memory-advice = Cierra otras pestañas o aplicaciones e inténtalo de nuevo.
page-link = Este enlace tiene un error
page-link-advice = Revisa el enlace o juega sin él.
page-graphics = Se ha perdido la imagen
page-graphics-advice = El navegador ha reiniciado sus gráficos. Tus récords guardados están a salvo.
page-crash = El juego ha fallado
page-crash-advice = ¡Lo sentimos! Tus récords guardados están a salvo. Este es el mensaje:
page-silence = No ha llegado nada en un minuto.
page-status = El servidor ha respondido con el código { $number }.
page-wrong-file = El servidor ha enviado un archivo equivocado.
page-part = Solo ha llegado una parte del juego.
page-not-a-script = El servidor no envía { $detail } como JavaScript.

## Notices

notice-on-its-way = El resto del juego todavía viene en camino.
notice-no-sound = No hay dispositivo de sonido. El juego sigue en silencio.
notice-sound-back = Ya hay sonido otra vez.
notice-key-for-menus = Los menús necesitan esa tecla. Prueba con otra.
notice-key-for-computer = El sistema necesita esa tecla. Prueba con otra.
notice-keys-swapped = Intercambiada con «{ $control }» del grupo de teclas { $number }.
notice-keys-replaced = Algunas teclas guardadas no sirven, así que se usan otras.
notice-other-pad = Ese era otro mando.
notice-button-taken = Ese ya es «{ $control }». Prueba con otro.
notice-unknown-pad = Mando desconocido: pulsa uno de sus botones para configurarlo.
notice-pad-ignored = Se ignora { $pad }. Puedes cambiarlo en Opciones, Controles.
notice-pad-muted = Se ha bloqueado { $pad }: pulsa más rápido que cualquier mano.
notice-twin-pads = Dos mandos han pulsado a la vez. Si juegan dos personas, que pulse primero una y luego la otra.
notice-ignoring-itself = Usa el teclado, el ratón u otro mando para ignorar este.
notice-copied = Copiado. Pégalo en un chat.
notice-not-copied = No se pudo copiar. Anota el código.
notice-not-pasted = El navegador oculta el portapapeles. Pulsa Ctrl+V o Cmd+V.
notice-paste-later = Termina primero esta partida y vuelve a pegar el reto.
notice-code-newer = Ese código es de un Vineguard más nuevo.
notice-code-long = Ese texto es demasiado largo. Un código tiene de { $least } a { $most } letras y números.
notice-code-short = Un código tiene de { $least } a { $most } letras y números, y ese tiene { $count }.
notice-code-mistyped = Ese código está mal escrito. Revisa cada letra.
notice-saved-as = Guardado como { $file }
notice-downloaded = Busca { $file } en tus descargas.
notice-not-saved = No se guardó: { $fault }
notice-no-gif = No se creó el GIF: { $fault }
notice-no-recording = No se guardó la grabación: { $fault }
notice-replay-kept = Ya está en el libro de la bodega.
notice-replay-unsaved = No se pudo guardar el libro de la bodega. La repetición se perderá al cerrar el juego.
notice-replays-full = El libro de la bodega está lleno: caben { $count } repeticiones o { $size } MiB.
notice-not-watched = No se puede ver: { $fault }
notice-unplayable = Esta partida dio { $juice } en { $time }. No se puede reproducir: { $fault }
notice-run-finished = Esa partida se terminó en otra ventana.
notice-run-stuck = La partida no puede seguir: { $fault }
note-run-stopped = La partida se detuvo
note-level-closed = El nivel no se abre
notice-level-added = { $level } ya aparece en la lista de niveles.
notice-level-renamed = { $level } ya aparece en la lista de niveles. Otro nivel tenía su nombre.
notice-level-known = { $level } ya estaba en la lista de niveles.
notice-level-unkept = Se eligió { $level }, pero no se guardó: { $fault }.
notice-level-removed = Se quitó { $level }. { $where }
notice-level-aside = Queda apartado como { $file }
notice-level-drop-again = Arrastra su archivo a esta página para recuperarlo.
notice-level-stays = No se quitó { $level }: { $fault }
notice-level-own-file = Se juega desde su propio archivo, así que no hay nada que quitar.
notice-level-gone = El nivel que elegiste la última vez no se abre: { $fault }
notice-no-backup = No se hizo la copia de seguridad: { $fault }
notice-drop-backup = Arrastra una copia de seguridad a esta ventana o ponla en { $folder }
notice-drop-backup-on-page = Arrastra una copia de seguridad a esta página, o elige esto con el teclado o el ratón.
notice-merged =
    { $count ->
        [one] { $file }: { $count } récord nuevo.
       *[other] { $file }: { $count } récords nuevos.
    }
notice-unerased =
    { $count ->
        [one] Se recuperó { $count } récord borrado.
       *[other] Se recuperaron { $count } récords borrados.
    }
notice-new-entries = Hay novedades en el libro de la bodega.
notice-new-stars = Hay estrellas nuevas en el Año en la Viña.
notice-file-newer = { $file } es de un Vineguard más nuevo. No se guardarán los cambios.
notice-file-unreadable = No se puede leer { $file }. Por ahora no se guardarán los cambios.
notice-file-broken = { $file } falta o está dañado, y no se pudo reparar.
notice-file-full = { $file } está lleno, así que no se guardaron los últimos cambios.
notice-file-aside = Un archivo dañado se apartó como { $file }: { $fault }
notice-quit-unsaved = Queda algo sin guardar, y se perdería. Sal otra vez para reintentarlo y cerrar.
notice-may-vanish = Este navegador puede olvidar tus puntos y estrellas. Haz una copia en el libro de la bodega.
notice-drop-file = Suelta sobre el juego un nivel, una repetición, un idioma o una copia.
notice-nothing-copied = Aún no has copiado nada.
fault-no-room = ya hay { $count }; quita uno antes
notice-nothing-saved = No se guardarán los récords ni las opciones: { $fault }.
notice-kept-unsaved = No se pudieron guardar tus { $what }: { $fault }.
notice-kept-erased = Tus { $what } de antes de borrar quedan en { $file }.
notice-kept-restored = Tus { $what } se recuperaron de la última copia buena.
notice-kept-no-spare = Tus { $what } se guardaron, pero sin copia de repuesto.
kept-scores = récords
kept-settings = ajustes
kept-rounds = rondas
kept-records = logros
kept-replays = repeticiones
kept-stars = estrellas
notice-language-lines = { $file }: no se puede leer la línea { $line }, así que se omite esa frase.
notice-language-name = { $file }: la línea { $line } tiene { $name }, que no está en la frase en inglés.
notice-language-stray = { $file }: la línea { $line } tiene { $name }, que no es una frase del juego.
notice-language-mistakes = Líneas con errores ({ $count }): { $lines }
notice-language-added = { $file } ya está en la lista de idiomas.
notice-language-gone = El idioma que elegiste la última vez no se abre: { $fault }

## Causes

fault-on-its-way = una parte del juego todavía viene en camino; prueba otra vez en un momento
fault-empty = el archivo está vacío
fault-unknown-kind = no es un nivel, una repetición, un idioma ni una copia de seguridad
fault-drop-later = termina primero esta partida y vuelve a arrastrarlo
fault-too-large = es demasiado grande: el límite es de { $size } MiB
fault-newer = es de una versión más nueva de Vineguard
fault-not-text = no es texto, o es UTF-16 sin marca de orden de bytes; guárdalo como UTF-8
fault-not-utf8 = no es texto UTF-8 ni UTF-16 (mira el byte { $place }); guárdalo como UTF-8
fault-bad-utf16 = parece texto UTF-16, pero está incompleto o dañado
fault-not-json = no es JSON válido: { $detail }
fault-unreadable = no se pudo leer
fault-storage-full = el almacenamiento del navegador está lleno
fault-storage-blocked = el navegador no deja que esta página guarde datos
fault-folder = es una carpeta, no un archivo
fault-read-only = es de solo lectura
fault-busy = otra ventana del juego todavía está guardando
fault-not-kind = no es un archivo de tipo «{ $kind }»
fault-no-scores = no tiene una lista «scores»
fault-score = puntuación { $number }: { $fault }
fault-field-missing = falta «{ $field }»
fault-part-damaged = su parte «{ $part }» está dañada: { $detail }
fault-part-full = no cabe en { $file }, porque { $fault }
fault-together = junto con lo ya guardado, { $fault }
fault-scores-unsaved = no se pudieron guardar los récords: { $fault }
fault-no-language = ese idioma no existe (el juego tiene { $languages })
fault-language-name = ponle el nombre de su idioma, como nl.ftl o pt-BR.ftl
fault-language-empty = no contiene ninguna frase del juego; guárdalo como texto sin formato
fault-not-replay = no es una repetición de Vineguard
fault-replay-long = dura demasiado: el límite es de { $hours } horas
fault-replay-newer = es de una versión más nueva de Vineguard (formato de repetición { $version })
fault-replay-damaged = la repetición está dañada o incompleta ({ $detail })
fault-replay-rules = se grabó con otras reglas (versión { $theirs }; este juego tiene la { $ours })
fault-replay-level = se grabó en otro nivel, o { $level } ha cambiado desde entonces
fault-replay-strays = la partida se aparta de la grabación en { $time }
fault-replay-result = el resultado de la partida no coincide con el grabado
fault-because = { $fault }, porque { $cause }
fault-script = falló un script: { $detail }
fault-no-edition = no existe la edición { $edition } (este juego tiene de la { $first } a la { $last })
fault-no-level = ese nivel no existe (el juego tiene { $levels })
fault-level-large = supera el tamaño máximo de un nivel ({ $size } MB)
fault-level-copy = su copia del nivel está dañada
fault-level-namesake = ya tienes otro nivel llamado { $file }; cámbiale el nombre a este
fault-not-level = no es una escena de Fyrox ni un nivel compartido
fault-shared-short = el archivo compartido está incompleto. Pídelo otra vez
fault-shared-damaged = el archivo compartido está dañado (línea { $line })
fault-shared-newer = se compartió desde un Vineguard más nuevo. Actualiza el juego
fault-campaign-levels = una campaña tiene de 1 a { $most } niveles, y esta tiene { $count }
fault-campaign-twice = es igual que el nivel { $number }
fault-campaign-inside = es una campaña entera, y aquí hace falta un solo nivel
fault-in-level = nivel { $number }, { $name }: { $fault }
fault-link-short = el enlace está cortado, como pasa en los chats con los largos. Pide el nivel como archivo
fault-link-damaged = el enlace está dañado. Cópialo otra vez o pide el nivel como archivo
fault-link-newer = el enlace es de un Vineguard más nuevo. Actualiza el juego
fault-browser-copy = la copia del navegador está dañada; vuelve a arrastrar el archivo aquí
fault-browser-full = en el navegador no caben más niveles; quita uno de la lista
fault-browser-large = es demasiado grande para guardarlo en el navegador; arrastra el archivo aquí cada vez

## Why a level is refused

check-node = El nodo «{ $node }» { $fault }.
check-foreign-kind = no es de tipo Picture, Pivot, Tile Map, Rectangle, Sound ni Animation Player, los únicos que usa el juego. Bórralo
check-none = El nivel no tiene ningún nodo de tipo «{ $prefab }», y necesita { $least }. Arrastra uno desde data/prefabs.
check-too-few = Al nivel le faltan nodos de tipo «{ $prefab }»: tiene { $found } y necesita { $least }. Arrastra uno desde data/prefabs.
check-too-many = es el número { $found } de tipo «{ $prefab }», y un nivel puede tener como máximo { $most }. Bórralo
check-in-act = En el acto { $act }: { $fault }
check-off-deck = no está sobre su balsa. Ponlo en la cubierta
check-cannot-ride = no puede ir en una balsa. Solo pueden las vides, la prensa y las imágenes
check-ferry-press = solo puede llevar la prensa con los dos pistones, y siempre por suelo llano
check-ferry-fast = va demasiado rápido. Sube Travel S
check-ferry-way = lleva a sus pasajeros contra un muro o fuera de la pantalla. Muévelo, o mueve su otro muelle
check-must-stay = debe estar en todos los actos. Sácalo de su grupo In Acts
check-act-thieves = deja fuera a los ladrones hasta un acto que el nivel no tiene. Baja Thieves From Act
check-act-order = tiene los actos desordenados. Pon Second Act Percent por encima de 0 y por debajo de Third Act Percent
check-many-nodes = El nivel tiene más de { $most } nodos. Borra algunos.
check-two-scripts = tiene más de un script. Dale a cada uno su propio nodo
check-spawned = es algo que el Director añade durante la partida. Bórralo
check-no-see-saw = empieza a la misma altura que su pareja, así que no forman un balancín. Marca Starts Up en uno solo de los dos
check-wide-platforms = Las plataformas suman más de diez pantallas de ancho. Borra algunas.
check-wide-patches = Las zonas lentas cubren más suelo que el ancho de una pantalla. Borra algunas.
check-chute-end = no termina en un suelo al que puedan llegar los jugadores. Cambia End Right Px o End Down Px
check-giant-way = no se puede llevar a la cuba sin saltar. Despeja su camino o muévelo
check-cut-off = está aislado de la prensa. Añade una repisa en el camino o muévelo
check-scenery-script = es solo decorado y no puede tener un script. Quita el script
check-one-more = es uno de más de tipo «{ $kind }»: el límite es de { $most }. Bórralo
check-range = tiene el valor { $value } en «{ $label }». Elige uno de { $low } a { $high }
check-playback-time = tiene un Playback Time al que no llega ningún sonido. Ponlo en 0
check-animation-times = tiene una animación con tiempos o velocidad enormes o en desorden. Vuelve a ajustarlos
check-root-motion = tiene una animación con «root motion», que el juego no usa. Desactiva esa opción
check-animation-damaged = tiene una animación dañada. Bórrala
check-track-gone = tiene una pista para un nodo que ya no existe. Borra esa pista
check-animates-rules = anima «{ $name }», que forma parte de las reglas. Solo puede moverse el decorado
check-animates-more = anima algo más que la posición y la escala de «{ $name }». Borra esa pista
check-phases = tiene { $rows } filas en Phases. Ponle de 1 a { $most }
check-small-crop = da muy pocos racimos en la ronda { $number }: { $crop }, y la jarra necesita { $goal }. Sube Crop Clusters o baja Goal Clusters
check-small-year-crop = da muy pocos racimos para su jarra del Año. Sube Crop Clusters en Year, Round
check-vat-ground = no tiene suelo despejado bajo su cuba. Muévelo a la derecha
check-in-wall = está dentro de una pared. Muévelo a un lugar despejado
check-not-standing = no está sobre una plataforma. Ponlo sobre una, lejos de los extremos
check-entrance-far = está demasiado lejos del lado de la pantalla. Ponlo a dos casillas o menos del borde izquierdo o derecho
check-entrance-short = está sobre una plataforma que no llega al borde de la pantalla. Alárgala más allá del borde
check-entrance-wall = tiene una pared que lo separa del exterior. Mueve uno de los dos
check-pistons-close = está demasiado cerca de su pareja. Sepáralos tres casillas o más
check-piston-room = no deja espacio para saltar sobre «{ $name }». Aléjalo del pistón
check-off-screen = está fuera de la pantalla. Ponlo dentro del marco
check-transform = tiene una posición, rotación o escala que es enorme o no es un número. Ajústala en el inspector
check-lifetime = tiene un Lifetime, así que desaparecería. Pon ese campo en None
check-no-sprite = muestra «{ $name }», que no es un sprite. Pon en Sprite un nombre de data/art/atlas.json
check-many-sprites = hace que el nivel pase de { $most } sprites. Usa menos imágenes, o más pequeñas
check-many-screens = hace que las imágenes cubran la pantalla más de { $most } veces. Usa menos, o más pequeñas
check-no-prefab = no tiene nada que sirva en el campo «{ $kind } Prefab». Restablécelo al valor del prefab Director
check-players-reach = está fuera de alcance: los jugadores no pueden ir y volver. Añade una repisa en el camino o muévelo
check-foxes-reach = está fuera de alcance: los zorros no pueden ir y volver. Añade una repisa en el camino o muévelo
check-entrance-cut-off = está aislado de las otras entradas. Añade una repisa en el camino o muévelo
check-out-of-sight = permite aterrizar fuera de la vista. Pon su parte de arriba dentro del marco, o muy lejos de él
check-nook = tiene un hueco donde se puede caer, demasiado estrecho para encontrar la salida. Dale dos casillas de ancho o rellénalo
check-traps-players = tiene un lugar del que los jugadores no pueden volver. Añade una repisa para salir o rellénalo
check-traps-foxes = tiene un lugar del que los zorros no pueden volver. Añade una repisa para salir o rellénalo
check-scene-deep = la escena tiene más anidamiento del que admite un nivel (línea { $line })
check-scene-large = la escena supera el tamaño máximo de un nivel (línea { $line })
check-scene-damaged = la escena está dañada (línea { $line })
check-scene-short = la escena está incompleta (línea { $line })
check-not-text-scene = no es una escena de Fyrox guardada como texto
check-other-fyrox = se guardó con otra versión de Fyrox
check-not-scene = no es una escena de Fyrox
check-many-animations = tiene { $animations } animaciones, y un nivel puede tener como máximo { $most }
check-many-maps = tiene { $maps } nodos Tile Map, y un nivel puede tener como máximo { $most }
check-foreign-data = contiene datos dañados, o de un tipo que ningún nivel tiene
check-nodes = tiene { $count } nodos, y un nivel puede tener como máximo { $most }
check-own-in-prefab = viene de un prefab, que no puede traer imágenes ni sonidos. Créalo en el propio nivel
check-missing-asset = usa un recurso de tipo «{ $what }» que no está en el juego. Vuelve a ponerlo, con su archivo .meta, o sustituye el nodo
check-lost-script = tiene un script que no se pudo cargar. Sustituye el nodo por uno nuevo de su prefab
check-binary = es una escena binaria de Fyrox, y un nivel debe guardarse como texto, como hace el editor de Vineguard
check-unreadable = la escena está dañada ({ $detail })
check-root-gone = la escena está dañada (su raíz es una parte de un prefab que ya no existe)
check-tangled = la escena está dañada (sus nodos no forman un árbol)
check-nested = está demasiado anidado: la profundidad máxima es { $most }. Arrástralo más cerca de la raíz
check-not-scene-because = no es una escena de Fyrox: { $cause }
check-shared-because = el archivo compartido está dañado: { $cause }
check-shared-part = el archivo compartido está dañado (no se puede descomprimir «{ $name }»)
check-shared-scene = la escena del archivo compartido está dañada: { $cause }
check-shared-name = contiene un archivo llamado «{ $name }», que no es un nombre de archivo simple
check-shared-id = el archivo compartido está dañado («{ $name }» no tiene identificador)
check-many-files = tiene { $files } imágenes y sonidos, y un nivel puede tener como máximo { $most }
check-packed-large = es más grande de lo que puede ser un archivo compartido ({ $size } MiB)
check-heavy-file = { $file } lo hace más grande de lo que puede ser un nivel ({ $size } MiB). Usa un archivo menor, como un Ogg en vez de un WAV
check-link-level = el nivel del enlace: { $fault }
check-link-long = un enlace puede tener { $most } caracteres, y este tiene más. Comparte el nivel como archivo
check-file-missing = usa una imagen o un sonido que no vino con el nivel. Pide el nivel como archivo compartido, o vuelve a poner el que falta en la carpeta data, con su archivo .meta
check-file = usa el archivo { $file }, que { $cause }
check-not-sound = no es Ogg Vorbis ni WAV. Expórtalo en uno de esos formatos
check-sound-damaged = está dañado o incompleto. Expórtalo otra vez
check-sound-form = tiene un formato poco común. Expórtalo en estéreo de 16 bits, de 8 a 96 kHz
check-sound-opus = es Opus, que el juego no reproduce. Expórtalo como Ogg Vorbis o WAV
check-long-sounds = hace que los sonidos del nivel pasen de { $most } segundos en total. Acórtalo
check-not-picture = no es una imagen PNG, o está dañado. Expórtalo otra vez como PNG
check-tall-pictures = hace que las imágenes del nivel sumen más de { $most } píxeles de alto. Usa menos imágenes
check-large-picture = mide { $width } por { $height } píxeles, y una imagen puede medir como máximo { $most } por { $most }. Redúcelo
check-unplayable = no se puede jugar
check-more = { $fault } (`vineguard check` muestra { $count } errores)
