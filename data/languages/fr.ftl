### Vineguard in French, model-translated. The comments in en.ftl say what each phrase is for, and how much room it has.
### The verses are from the Louis Segond Bible of 1910, which is in the public domain. They keep its spelling.
### The spaces before : ; ! ? and inside « » are no-break spaces.

## The language

language-name = Français
number-thousands = { "\u202F" }
number-point = ,
millilitres = { $amount } ml
percent = { $number } %
date = { $day } { $month } { $year }
month-1 = janv
month-2 = févr
month-3 = mars
month-4 = avr
month-5 = mai
month-6 = juin
month-7 = juil
month-8 = août
month-9 = sept
month-10 = oct
month-11 = nov
month-12 = déc

## Keys and buttons

key-enter = Entrée
key-escape = Échap
key-start = Start
key-jump = Saut
key-hold-down = Tenir ↓
key-left-shift = MajG
key-right-shift = MajD
key-insert = Ins
key-delete = Supp
key-home = Déb
key-end = Fin
key-page-up = Pg↑
key-page-down = Pg↓
control-left = gauche
control-right = droite
control-jump = saut
control-down = bas

## What a key does

does-choose = choisir
does-pick = valider
does-change = changer
does-walk = marcher
does-ready = prêt
does-menu = menu
does-go-on = continuer
does-skip = passer
does-begin = commencer
does-count-votes = compter les voix
does-map = la carte
does-play = jouer
does-go-home = rentrer
does-slower = ralentir
does-faster = accélérer
does-pause = pause
waiting-for = On attend
menu-owner = Le joueur { $player } a le menu
menu-free = ↓ pour prendre le menu
menu-hold = Maintiens ↓ pour le menu
menu-combination = Appuyez dans cet ordre
menu-noisy = Trop de touches ! Maintenez ↓

## The title screen

signpost-harvest = Vendange
door-story = L’histoire
title-menu-key = Échap : menu
title-menu-held = Tiens ↓ : menu
title-menu-touch = Menu
title-ghosting = Une touche reste éteinte ? Changes-en dans le menu, ou prends une manette.
title-press-any = Appuie sur une touche pour jouer
title-press-to-join = Appuie et joue
title-join = Viens !
lesson-toss = Lancer
lesson-pick = Cueille
lesson-load = Verse
lesson-pump = Presse
lesson-beat = En rythme
lesson-fox = Fais-leur peur
lesson-raven = Saute au corbeau
lesson-bounce = Rebond
lesson-hold = tenir
sign-beat = À battre : { $juice }
sign-past = Mieux que { $juice }
sign-practice = { $twist } (essai)
daily-of = Vendange du { $date }
hat-try = Essaie un chapeau
hat-all-won = Tous gagnés
hat-next-at =
    { $stars ->
        [one] Prochain à { $stars } étoile
       *[other] Prochain à { $stars } étoiles
    }
hat-1 = Pâquerette
hat-2 = Plume
hat-3 = Couronne de vigne
hat-4 = Abeille
hat-5 = Bougie
hat-6 = Nœud
hat-7 = Champignon
hat-8 = Poussin
hat-9 = Chapeau de fête
hat-10 = Oreilles de renard
hat-11 = Haut-de-forme
hat-12 = Couronne
hat-13 = Capuche de renard
hat-14 = Plume de corbeau
hat-15 = Défenses
hat-16 = Antennes
hat-17 = Bandana
hat-18 = Couronne de renard
little-one = Tout-petit

## In play

phase = Manche { $phase }
hud-spare = { $count } en réserve
hud-stolen =
    { $count ->
        [one] { $count }/{ $most } volée
       *[other] { $count }/{ $most } volées
    }
hud-few-spare = Plus que { $count } !
hud-none-spare = Plus de réserve !
banner-phase =
    { $count ->
        [one] Manche { $phase } : pressez { $count } grappe
       *[other] Manche { $phase } : pressez { $count } grappes
    }
banner-endless = Sans fin : pressez tant que vous pouvez
banner-won = La jarre est pleine !
banner-last-rush = La ruée finale !
banner-lost = Plus assez de raisin pour remplir la jarre
banner-endless-over = Les renards se sont régalés
banner-waiting = La manche { $phase } vous attend
play-invitation = Pour jouer, appuie sur une flèche ou un bouton de manette
replay-time = Film : { $now } sur { $whole }

## Menus

back = Retour
on = Oui
off = Non
mode-harvest = Vendange
mode-endless = Sans fin
mode-daily = Du jour
mode-year = Année
mode-challenge = Défi
continue = Continuer
continue-phase = { $mode }, manche { $phase }
begin-harvest = Commencer la vendange
play-menu = Jouer
players = Joueurs
how-to-play = Comment jouer
stop-playing = Arrêter
this-round = Cette manche
more = Plus
picture = Image
pads = Manettes
backups = Sauvegardes
open-file = Ouvrir un fichier
open-file-hint = Un niveau, un replay, une langue ou une sauvegarde.
first-rules = Avec les premières règles, sans passes ni rebonds.
vineyard-year = L’Année de la vigne
helpers = Renforts
level = Niveau
high-scores = Meilleurs scores
cellar-book = Le livre de cave
options = Options
player-leaves = Le joueur { $player } s’en va
quit = Quitter
back-to-lobby = Retour à l’accueil
paused = Pause
pause-pad-lost = La manette du joueur { $player } est débranchée. Rebranche-la ou prends-en une autre.
resume = Reprendre
restart = Recommencer
all-awards = Toutes les médailles
best-moment = Meilleur moment
end-run = Arrêter la partie

## Questions

question-combination = Pour confirmer, fais Entrée, Start ou ceci :
keep-playing = Continuer à jouer
ask-restart = Recommencer ?
ask-restart-text = Cette partie s’arrête avec le jus déjà pressé, et une autre commence.
ask-restart-yes = Recommencer
ask-end = Arrêter la partie ?
ask-end-text = Elle s’arrête avec le jus déjà pressé, et on ne pourra pas la reprendre.
ask-end-yes = L’arrêter
ask-leave = Le joueur { $player } s’en va ?
ask-leave-text = C’est la place de quelqu’un d’autre. Ses exploits ne compteront plus pour les médailles de cette manche.
ask-leave-no = Il reste
ask-leave-yes = Il s’en va
ask-quit = Quitter ?
ask-quit-text = Le jeu va se fermer.
ask-quit-text-in-play = La manche en cours sera perdue.
ask-quit-no = Rester
ask-quit-yes = Quitter le jeu
ask-swap = Échanger deux touches ?
ask-swap-text = Cette touche sert déjà. Les deux commandes changeraient de place.
ask-swap-no = Les laisser
ask-swap-yes = Les échanger
ask-reset-keys = Rétablir les touches ?
ask-reset-keys-text = Les quatre jeux de touches redeviennent comme au début.
ask-reset-keys-no = Les garder
ask-reset-keys-yes = Les rétablir
ask-pad-no = Ne rien changer
ask-buttons = Nouveaux boutons ?
ask-buttons-text = Ils remplaceront les boutons actuels.
ask-buttons-yes = Les choisir
ask-share = Partager la manette ?
ask-share-text = Son joueur n’aura plus que la moitié gauche.
ask-share-yes = La partager
ask-unshare = Ne plus la partager ?
ask-unshare-text = L’un de ses deux joueurs s’en ira.
ask-unshare-yes = Ne plus partager
ask-reset-pad = La remettre à zéro ?
ask-reset-pad-text = La manette oublie ses boutons et n’est plus partagée.
ask-reset-pad-yes = Remettre à zéro
ask-ignore = Ignorer cette manette ?
ask-ignore-text = Les manettes de ce nom ne feront plus rien, et leurs joueurs s’en iront.
ask-ignore-yes = Ignorer la manette
ask-rename = Changer le nom ?
ask-rename-text = C’était { $name }.
ask-rename-no = Le garder
ask-rename-yes = Le changer
ask-remove-level = Retirer ce niveau ?
ask-remove-level-text = { $level } quitte la liste. Ses scores restent.
ask-remove-level-no = Le garder
ask-remove-level-yes = Retirer le niveau
ask-remove-replay = Retirer ce film ?
ask-remove-replay-no = Le garder
ask-remove-replay-yes = Le retirer
ask-erase = Effacer les scores ?
ask-erase-text =
    { $count ->
        [one] Il y en a { $count }. « Tout récupérer », dans le livre de cave, le fait revenir.
       *[other] Il y en a { $count }, tous niveaux compris. « Tout récupérer », dans le livre de cave, les fait revenir.
    }
ask-erase-no = Les garder
ask-erase-yes = Les effacer

## Options

language = Langue
language-automatic = Automatique
assists = Aides
assists-hint = Un jeu plus lent, des renards plus sages, et de l’aide pour les petites mains.
controls = Commandes
controls-hint = Change les touches, règle une manette ou partage-la.
music = Musique
effects = Bruitages
fullscreen = Plein écran
scaling = Image
scaling-whole = Pixels entiers
scaling-fill = Remplir
scaling-hint = Les pixels entiers ont tous la même taille. « Remplir » occupe mieux la fenêtre.
shake = Secousses
shake-hint = Une petite secousse à chaque coup parfait.
flashes = Flashs
flashes-hint = Les éclats, les feux d’artifice et l’alarme qui clignote.
contrast = Contraste élevé
contrast-hint = Des repères plus visibles sur le raisin, les renards et le pressoir.
larger-text = Texte plus grand
rumble = Vibrations
verses = Versets
verses-hint = À l’accueil et pendant la fête.
messages = Messages
messages-hint = Relis les derniers tranquillement.
messages-none = Il n’y en a pas encore.
credits = Générique
speed = Vitesse du jeu
speed-hint = Joue à ta façon. Les parties avec des aides ont leur propre classement.
gentle-foxes = Renards plus sages
gentle-foxes-hint = Des renards plus lents et moins de voleurs, dès la prochaine vendange.
never-lose = Ne jamais perdre
never-lose-hint = Le raisin perdu repousse, dès la prochaine partie.
start-phase = Manche de départ
start-phase-hint = Parmi celles déjà atteintes dans ce niveau.
hold-to-hop = Joueur { $player } : saut continu
hold-to-hop-hint = En restant appuyé, on saute encore et encore : même les tout-petits peuvent presser.
be-little-seat = Joueur { $player } : tout-petit
be-little-hint = Saute en continu, effraie de loin et garde toujours le rythme.

## Controls

key-set = Touches { $number }
stick = Sensibilité du stick
stick-hint = Plus elle est haute, moins il faut pousser. Baisse-la si un stick bouge tout seul.
reset-keys = Rétablir les touches
pad-buttons = Choisir ses boutons
pad-buttons-hint = Pour un stick arcade, une manette inconnue ou des boutons à ton goût.
pad-share = La partager à deux
pad-share-hint = Chacun son côté : le stick ou les boutons pour bouger, le bouton du dessus pour sauter.
pad-ignore = L’ignorer
pad-ignore-hint = Pour une manette qui apparaît en double ou qui appuie toute seule.
pad-reset = Remettre à zéro
bind-key = Appuie sur la nouvelle touche pour « { $control } »
bind-button = Appuie sur « { $control } », puis relâche.
bind-start = Appuie sur Start, s’il existe.
bind-cancel = Échap pour annuler, ou attends { $seconds } s
bind-skip = Saut pour passer, ou attends { $seconds } s

## The level picker

levels-title = Où va-t-on ?
levels-choose = Le choisir
levels-remove = Le retirer
levels-author = Par { $author }
campaign-levels = { $count ->
    [one] { $count } niveau
   *[other] { $count } niveaux
    }
campaign-by = { $levels }, par { $author }
pasted-link = Ce que tu as collé
levels-best =
    { $count ->
        [one] Record : { $juice } à { $count } joueur
       *[other] Record : { $juice } à { $count } joueurs
    }
levels-no-score = Pas encore de score
added-level = { $level } (ajouté)
added-level-marked = { $level } (ajouté { $mark })
daily-harvest = Vendange du jour
daily-harvest-hint = Chaque jour, un niveau et une surprise, les mêmes pour tout le monde.
endless-harvest = Vendange sans fin
endless-harvest-hint = Une longue partie, jusqu’à ce que les renards aient trop volé.
enter-challenge = Saisir un défi
paste-challenge = Coller un défi
usual-harvest = La vendange habituelle
daily-play = Jouer
daily-play-hint = La vendange d’aujourd’hui prolonge ta série.
daily-play-past-hint = Un jour passé ne change rien à ta série.
day = Jour
day-today = Aujourd’hui
day-hint = Tu peux rejouer n’importe quel jour passé.
practise = S’entraîner
practise-hint = Le score n’est pas gardé, et ta série ne change pas.

## A day's twist

twist-told = { $twist } : { $story }
twist-bumper-crop = Récolte record
twist-bumper-crop-story = plus de raisin, et une jarre plus grande.
twist-heatwave = Canicule
twist-heatwave-story = tout mûrit d’un coup, et les renards le savent.
twist-slow-summer = Été paresseux
twist-slow-summer-story = le raisin reste vert deux fois plus longtemps.
twist-far-fields = Champs lointains
twist-far-fields-story = toutes les vignes donnent dès le début.
twist-swift-foxes = Renards agiles
twist-swift-foxes-story = moins de renards, mais des rapides.
twist-two-by-two = Deux par deux
twist-two-by-two-story = les renards arrivent des deux côtés à la fois.
twist-tricksters = Petits malins
twist-tricksters-story = un renard sur deux fait semblant.
twist-lean-year = Vaches maigres
twist-lean-year-story = des renards endormis, mais peu de réserve.

## Challenges

challenge-title = Un défi !
challenge-accept = Relever le défi
challenge-beat = À battre : { $boast }
challenge-assists = Tu auras les mêmes aides.
boast =
    { $count ->
        [one] { $juice } au niveau { $level }, à { $count } joueur
       *[other] { $juice } au niveau { $level }, à { $count } joueurs
    }
boast-daily = { $level } (vendange du { $date })
boast-endless = { $level } (sans fin)
boast-year = { $level } (l’Année)
challenge-message = Vineguard : { $boast }. Feras-tu mieux ? { $how }
challenge-code = Défi { $code }
challenge-friend = Défier un ami
share-title = Partager
share-copy = Copier à nouveau
share-heading = Qui fera mieux ?
share-how = À saisir dans le livre de cave, dans le menu de l’accueil.
verdict-title = Le défi
verdict-won = Gagné de { $juice } !
verdict-matched = Vous les égalez !
verdict-slower = { $time } de plus
verdict-unfilled = Remplissez la jarre
seconds = { $amount } s
verdict-tied = Égalité parfaite !
verdict-lost = Il manque { $juice }

## Typing a name or a code

naming-team = Nomme ton équipe
naming-code = Saisis le code
naming-done = Valider
naming-space = Espace
naming-erase = Effacer
naming-typing-hint = Écris puis Entrée, ou bouge et saute pour choisir une lettre.
naming-picking-hint = Gauche, droite, bas pour bouger. Saut pour choisir. Ou écris.

## The end of a run

what-now = Et maintenant ?
name-team = Nommer l’équipe
round-again = Refaire cette manche
play-again = Rejouer
save-replay = Garder le film
over-best = Votre plus belle vendange !
over-good = Du beau travail !
over-summary = Manche { $phase } en { $time }
over-shortfall = Cet essai a donné { $juice }. Vous étiez allés plus loin, et c’est ce qui compte.

## High scores

scores-title = Afficher
scores-players = Joueurs
scores-mode = Mode
scores-assisted = Avec
scores-unassisted = Sans
scores-edition = Édition
scores-place = Place
scores-name = Nommer l’équipe
scores-erase = Effacer
scores-unerase = Tout récupérer
scores-back-up = Faire une copie
scores-merge = Ajouter une copie
scores-empty = Pas encore de vendange ici. À vous de faire la première !
rival = du conte
rival-passed = Vous dépassez { $team } !
rival-1-1 = Noé
rival-1-2 = Naboth
rival-1-3 = Zachée
rival-2-1 = Caleb et Josué
rival-2-2 = Ruth et Noémi
rival-2-3 = Marie et Marthe
rival-3-1 = Les trois preux
rival-3-2 = Les fils de Noé
rival-3-3 = Les amis de Job
rival-4-1 = Daniel et ses amis
rival-4-2 = Les pêcheurs
rival-4-3 = Ceux du toit
no-name = Sans nom
table-endless = { $level } sans fin
with-players =
    { $count ->
        [one] { $what }, { $count } joueur
       *[other] { $what }, { $count } joueurs
    }
with-assists = { $what }, avec aides
with-edition = { $what }, édition { $edition }

## The cellar book

cellar-title = Consulter
cellar-page = Page
count-of = { $count } sur { $all }
awards = Médailles
cellar-best = Meilleures parties
cellar-juice = Jus en cave
cellar-litres = { $amount } L
cellar-ready = Les tonneaux sont prêts
cellar-runs =
    { $count ->
        [one] en { $count } partie
       *[other] en { $count } parties
    }
cellar-streak = Jours de suite
cellar-streak-best = Série (record : { $count })
cellar-streak-none = Commence aujourd’hui
cellar-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
cellar-edition = Édition { $edition }
cellar-to-come = À venir
awards-won =
    { $count ->
        [one] { $count } gagnée sur { $all }
       *[other] { $count } gagnées sur { $all }
    }
award-to-win = Encore à gagner
award-won = Gagnée { $count } fois
replays = Films
replays-title = Films des parties
replays-none = Aucun pour l’instant. Après une partie, choisis « Garder le film ».
replay = Film
replay-watch = Regarder
replay-save = Enregistrer le fichier
replay-remove = Retirer du livre

## The festival after each round

festival-phase = Manche { $phase } : dans la jarre !
festival-whole = Toute la récolte est rentrée !
festival-thanks = Merci à tous !
festival-player = Joueur { $player }
festival-helper = Renfort { $player }
festival-awards = Les médailles de la manche
moment-hint = Meilleur moment : tenir → pour le voir en entier ou le garder
moment-gif = Enregistrer en GIF
moment-rescue = Le joueur { $player } récupère le raisin !
moment-rescue-helper = Le renfort { $player } récupère le raisin !
moment-scare = Le joueur { $player } fait fuir un voleur !
moment-scare-helper = Le renfort { $player } fait fuir un voleur !
moment-rhythm =
    { $count ->
        [one] { $count } coup parfait !
       *[other] { $count } coups parfaits de suite !
    }
moment-throw = Longue passe du joueur { $player } au joueur { $friend } !
moment-bounce = Le joueur { $player } rebondit sur le joueur { $friend } !
moment-throw-helper = Une longue passe, avec un renfort !
moment-bounce-helper = Un beau rebond, avec un renfort !
moment-gold = Le joueur { $player } rapporte la grappe d’or !
moment-gold-helper = Le renfort { $player } rapporte la grappe d’or !
moment-giant = La grappe géante tombe dans la cuve !
moment-gift = Le joueur { $player } partage la récolte !
moment-gift-helper = Le renfort { $player } partage la récolte !
moment-last-drop = La dernière goutte remplit la jarre !

## Awards

award-bane = Terreur des renards
award-bane-deed =
    { $count ->
        [one] { $count } renard effrayé
       *[other] { $count } renards effrayés
    }
award-stomper = As du pressoir
award-stomper-deed =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
award-harvester = Star des vendanges
award-harvester-deed =
    { $count ->
        [one] { $count } grappe livrée
       *[other] { $count } grappes livrées
    }
award-guardian = Sentinelle des vignes
award-guardian-deed =
    { $count ->
        [one] { $count } grappe sauvée
       *[other] { $count } grappes sauvées
    }
award-hauler = Fourmi infatigable
award-hauler-deed = { $count } pas
award-steady = Main sûre
award-steady-deed = { $count } de suite
award-rhythm = Rythme dans la peau
award-rhythm-deed =
    { $count ->
        [one] { $count } coup parfait
       *[other] { $count } coups parfaits
    }
award-rescue = Juste à temps
award-rescue-deed =
    { $count ->
        [one] { $count } grappe reprise
       *[other] { $count } grappes reprises
    }
award-gleaner = Coup de main
award-gleaner-deed =
    { $count ->
        [one] { $count } grappe cueillie
       *[other] { $count } grappes cueillies
    }
award-hopper = Joyeux kangourou
award-hopper-deed =
    { $count ->
        [one] { $count } saut
       *[other] { $count } sauts
    }
award-scout = Bottes de sept lieues
award-scout-deed = { $count } pas
award-thrower = Bras costaud
award-thrower-deed =
    { $count ->
        [one] { $count } lancer
       *[other] { $count } lancers
    }
award-catcher = Attrape-tout
award-catcher-deed =
    { $count ->
        [one] { $count } passe reçue
       *[other] { $count } passes reçues
    }
award-bouncer = Haute voltige
award-bouncer-deed =
    { $count ->
        [one] { $count } rebond
       *[other] { $count } rebonds
    }
award-springboard = Trampoline vivant
award-springboard-deed =
    { $count ->
        [one] { $count } ami propulsé
       *[other] { $count } amis propulsés
    }
award-golden = Doigts d’or
award-golden-deed =
    { $count ->
        [one] { $count } grappe d’or
       *[other] { $count } grappes d’or
    }
award-neighbour = Grand cœur
award-neighbour-deed =
    { $count ->
        [one] { $count } grappe offerte
       *[other] { $count } grappes offertes
    }
award-waterer = Main verte
award-waterer-deed =
    { $count ->
        [one] { $count } vigne arrosée
       *[other] { $count } vignes arrosées
    }
award-bearer = Colosse d’Eschcol
award-bearer-deed =
    { $count ->
        [one] { $count } grappe géante
       *[other] { $count } grappes géantes
    }

## The two signs to choose between

vote-walk = Allez à un panneau
vote-or = ou
vote-tied = Les dés vont choisir
vote-dice = Les dés choisissent
vote-won = À vous pour toute la partie
vote-taken = Déjà à vous
gift-watchdog = Un chien de garde
gift-springy-boots = Bottes à ressorts
gift-quick-feet = Pieds légers
gift-juicy-grapes = Raisin plus juteux
gift-early-ripening = Raisin mûr plus tôt
gift-loud-voices = Grosses voix
gift-more-to-spare = Réserve plus grande
gift-oiled-press = Pressoir bien huilé
gift-tough-stalks = Plus dur à voler
gift-long-calms = Répits plus longs
gift-golden-days = Plus de grappes d’or
gift-heavy-bunches = Voleurs trop chargés
snag-pairs = mais renards par deux
snag-ravens = mais corbeaux en plus
snag-swift-foxes = mais renards plus vifs
snag-bigger-jar = mais jarre plus grande
snag-less-to-spare = mais moins de réserve
snag-slow-ripening = mais raisin lent à mûrir
snag-more-foxes = mais renards en plus
snag-raids = mais bandes plus grosses
snag-bold-foxes = mais alerte plus tardive
snag-far-fields = mais raisin plus loin
snag-decoys = mais renards avec leurres
snag-stubborn = mais les renards reviennent
snag-quick-teeth = mais ils volent plus vite
snag-cubs = mais avec leurs petits

## The Vineyard Year

season-spring = Printemps
season-summer = Été
season-autumn = Automne
feast-spring = La fête du printemps
feast-summer = La fête de l’été
feast-autumn = La fête de l’automne
map-feast = { $season }, puis une fête
map-lobby = Accueil
story-so-far = L’histoire jusqu’ici
story-opening = Le début
story-ending = La fin
difficulty = Difficulté
difficulty-gentle = Doux
difficulty-hearty = Corsé
difficulty-wild = Sauvage
on-difficulty = { $what }, { $difficulty }
map-to-win = { $count } à gagner
map-next-hat =
    { $count ->
        [one] Un chapeau dans { $count } étoile
       *[other] Un chapeau dans { $count } étoiles
    }
goal-jar = Remplir la jarre
goal-lose-none = Ne perdre aucune grappe
goal-lose-few = Grappes perdues : { $count } au plus
goal-perfect-run =
    { $count ->
        [one] { $count } coup parfait
       *[other] { $count } coups parfaits de suite
    }
goal-top-row = En cueillir { $count } tout en haut
goal-over-water = En lancer { $count } par-dessus l’eau
goal-no-wilting = Aucune vigne ne se fane
goal-by-chute = En envoyer { $count } par le toboggan
goal-every-gleaner = Personne ne part les mains vides
goal-every-giant =
    { $count ->
        [one] Rapporter { $count } grappe géante
       *[other] Rapporter { $count } grappes géantes
    }
goal-nothing-trampled = Rien n’est piétiné
goal-air-rescue = En reprendre { $count } en plein vol
goal-nothing-stripped = Aucune vigne dévorée
goal-perfect-cluster =
    { $count ->
        [one] Presser { $count } grappe sans faute
       *[other] Presser { $count } grappes sans faute
    }
goal-to-the-brim = En regagner { $count } par des coups parfaits
goal-off-his-stilts = Le faire tomber à deux : { $count }
goal-out-of-the-sky = Voler jusqu’à son panier : { $count }
goal-jam-his-press = Bloquer son pressoir à deux : { $count }
stars-0 = Bien essayé !
stars-1 = La jarre est pleine !
stars-2 = Belle vendange !
stars-3 = Vendange parfaite !
star-new = Nouvelle étoile !
star-held = Déjà gagnée
star-lost =
    { $count ->
        [one] { $count } perdue
       *[other] { $count } perdues
    }
star-needs-jar = Il faut la jarre
stars-need-a-person = Seuls, les renforts ne gagnent pas d’étoiles. Rejoins-les !
star-not-kept = Non gardée
stars-hats =
    { $count ->
        [one] Nouveau chapeau : { $hats }
       *[other] Nouveaux chapeaux : { $hats }
    }
stars-hats-hint = À essayer au porte-chapeaux de l’accueil
stars-map = La carte
stars-feast = À la fête !
stars-ending = La fin
stars-next = Niveau suivant
stars-try-again = Réessayer
stars-gentler = Moins de renards
stars-wilder = Plus de renards !

## The finale

finale-stars =
    { $count ->
        [one] { $count } étoile sur { $all }
       *[other] { $count } étoiles sur { $all }
    }
credits-year = L’année est finie
credits-year-1 = Les jarres sont pleines et la table est mise.
credits-year-2 = Vous avez réussi, tous ensemble.
credits-idea = L’idée
credits-idea-1 = L’idée du jeu vient de HanClinto.
credits-makers = Code, dessins et musique
credits-makers-1 = Ils sont propres à ce projet, sous licence MIT.
credits-makers-2 = Le jeu tourne avec le moteur Fyrox.
credits-thanks = Merci d’avoir joué
credits-thanks-1 = Les renards rêvent déjà
credits-thanks-2 = du printemps prochain.
credits-verses = Les versets
credits-licence = Le code, les dessins et la musique sont propres à ce projet, sous licence MIT.
credits-translations = Les traductions ont été faites par un modèle de langage.

## The levels

level-vineyard-year = Premiers Fruits
level-vineyard-line = Cueillez, portez et pressez en rythme.
level-vineyard-verse = Proverbes 3:9
level-high-trellis-year = La Haute Treille
level-high-trellis-line = Rebondissez sur un ami pour aller tout en haut.
level-mill-stream-year = Ruisseau du Moulin
level-mill-stream-line = Patauger, c’est long : lancez le raisin !
level-dry-spell-year = La Sécheresse
level-dry-spell-line = Les vignes ne poussent que si on les arrose.
level-dry-spell-verse = Ésaïe 27:3
level-steep-terraces-year = Les Terrasses
level-steep-terraces-line = Restez en haut et faites descendre le raisin.
level-gleaners-year = Les Glaneuses
level-gleaners-line = Une part de la récolte est pour les autres.
level-gleaners-verse = Lévitique 19:10
level-eshcol-year = Eschcol
level-eshcol-line = Il faut être deux pour porter une seule grappe.
level-eshcol-verse = Nombres 13:23
level-the-boar-year = Le Sanglier
level-the-boar-line = Lâchez tout et faites front ensemble.
level-the-boar-verse = Psaume 80:14
level-ravens-rock-year = Roc aux Corbeaux
level-ravens-rock-line = Sautez vers les corbeaux, ou rebondissez plus haut.
level-locusts-year = Les Sauterelles
level-locusts-line = Dispersez-vous et sautez à côté d’elles.
level-locusts-verse = Joël 1:4
level-night-garden-year = Le Jardin de Nuit
level-night-garden-line = Gardez le rythme d’un bout à l’autre du jardin.
level-great-feast-year = Le Grand Festin
level-great-feast-line = Les ennuis s’enchaînent. Remplissez la grande jarre !
level-stilts-year = Roussot à échasses
level-stilts-line = L’un tient ses échasses, l’autre rebondit.
level-basket-year = Le panier volant
level-basket-line = Sur le piston bas, un ami vous catapulte.
level-rival-press-year = Le pressoir de Roussot
level-rival-press-line = Montez sur ses deux soufflets à la fois.

## Verses

verse-quoted = « { $verse } »
verse-see = Voir { $reference }
bible-credit = { $reference } (Segond 1910)
bible-1 = Tirés de la Bible Louis Segond de 1910,
bible-2 = dans le domaine public.
verse-1 = Prenez-nous les renards, les petits renards qui ravagent les vignes ; car nos vignes sont en fleur.
verse-1-reference = Cantique des cantiques 2:15
verse-2 = Ils sortirent dans la campagne, vendangèrent leurs vignes, foulèrent les raisins, et se livrèrent à des réjouissances…
verse-2-reference = Juges 9:27
verse-3 = Dès le matin nous irons aux vignes, nous verrons si la vigne pousse, si la fleur s’ouvre, si les grenadiers fleurissent.
verse-3-reference = Cantique des cantiques 7:13
verse-4 = Un semeur sortit pour semer. Comme il semait, une partie de la semence tomba le long du chemin : les oiseaux vinrent, et la mangèrent.
verse-4-reference = Matthieu 13:3-4
verse-5 = Ils bâtiront des maisons et les habiteront ; ils planteront des vignes et en mangeront le fruit.
verse-5-reference = Ésaïe 65:21

## On a touch screen

touch-menu = Menu
page-one-player = 1 joueur
page-two-players = 2 joueurs
page-turn = Tourne ton écran pour jouer
page-touch-buttons = On joue seul ou à deux, avec des boutons à côté de l’image.
touch-title-any = Touche l’écran pour jouer
touch-join = Touche une flèche pour jouer
touch-naming = Touche les lettres une à une.
touch-not-pasted = Le navigateur cache le presse-papiers. Ouvre plutôt le lien de ton ami.

## The web page

page-description = Faites fuir les renards, portez le raisin et sautez sur le pressoir : un jeu pour une à quatre personnes sur le même canapé.
page-motto = Effrayez les renards. Portez le raisin. Pressez-le ensemble !
page-fetching = Chargement du jeu… { $number } %
page-waking = Le village se réveille…
page-no-javascript = Vineguard a besoin de JavaScript. Active-le et recharge la page.
page-keys = Touches : saut, gauche, bas, droite
page-keys-join = Jusqu’à quatre joueurs. Pour jouer, appuie sur une de ces touches ou sur une manette.
page-keys-more = Touche du haut : saut. Entrée : départ. Échap : pause.
page-click = Clique ici pour utiliser le clavier
page-copy = Le navigateur n’a pas pu copier. Appuie sur Ctrl+C ou Cmd+C.
page-copy-by-touch = Le navigateur n’a pas pu copier. Garde le doigt sur le texte et choisis « Copier ».
page-copied = C’est fait
page-too-many-files = Cela fait trop de fichiers. La limite est de { $number } à la fois.
page-no-fullscreen = Le navigateur n’autorise pas le plein écran sur cette page.
page-fullscreen-waits = Le plein écran démarrera au prochain appui ou clic.
page-fullscreen-by-browser = Le navigateur a lancé ce plein écran, et lui seul peut l’arrêter. Essaie F11.
page-still-fetching = Des niveaux, des musiques ou des langues n’ont pas pu être chargés. Le jeu va réessayer. { $detail }
page-esv = Versets en anglais : mention de copyright de l’ESV®
page-unknown-link = Le jeu ne comprend pas une partie de ce lien : { $detail }
page-retry = Réessayer
page-without-link = Jouer sans le lien
page-download = Le téléchargement s’est arrêté
page-download-advice = Vérifie ta connexion et réessaie.
page-site = Le site est mal configuré
page-site-advice = Ta connexion n’y est pour rien. Réessaie plus tard, ou préviens la personne qui gère le site.
page-folder = Cette page a besoin d’un serveur web
page-folder-advice = Un navigateur ne lance pas le jeu depuis un dossier. Mets le dossier sur un site, ou prends la version pour ordinateur.
page-browser = Ce navigateur est trop ancien
page-browser-advice = Mets-le à jour, ou essaies-en un autre.
page-webgl = Ce navigateur ne peut pas afficher le jeu
page-webgl-advice = Vineguard a besoin de WebGL 2. Active l’accélération graphique dans les réglages du navigateur, ou prends-en un plus récent.
page-webassembly = Ce navigateur ne peut pas lancer le jeu
page-webassembly-advice = Vineguard a besoin de WebAssembly. Autorise-le pour ce site, ou prends un navigateur plus récent.
page-memory = Il n’y a pas assez de mémoire
page-memory-advice = Ferme d’autres onglets ou applis, puis réessaie.
page-link = Ce lien contient une erreur
page-link-advice = Vérifie le lien, ou joue sans lui.
page-graphics = L’image a disparu
page-graphics-advice = Le navigateur a relancé son affichage. Tes scores enregistrés sont à l’abri.
page-crash = Le jeu a planté
page-crash-advice = Désolé ! Tes scores enregistrés sont à l’abri. Voici son message :
page-silence = Rien n’est arrivé pendant une minute.
page-status = Le serveur a répondu avec le code { $number }.
page-wrong-file = Le serveur a envoyé le mauvais fichier.
page-part = Seule une partie du jeu est arrivée.
page-not-a-script = Le serveur n’envoie pas { $detail } comme du JavaScript.

## Notices

notice-on-its-way = Le reste du jeu est encore en route.
notice-no-sound = Aucune sortie audio trouvée. Le jeu continue en silence.
notice-sound-back = Le son est revenu.
notice-key-for-menus = Les menus ont besoin de cette touche. Prends-en une autre.
notice-key-for-computer = Cette touche est réservée à l’ordinateur. Prends-en une autre.
notice-keys-swapped = Échangée avec « { $control } » du jeu de touches { $number }.
notice-keys-replaced = Certaines touches enregistrées sont inutilisables : d’autres les remplacent.
notice-other-pad = C’était une autre manette.
notice-button-taken = Ce bouton sert déjà pour « { $control } ». Prends-en un autre.
notice-unknown-pad = Manette inconnue : appuie sur un de ses boutons pour la régler.
notice-pad-ignored = La manette { $pad } est ignorée. Cela se change dans Options, Commandes.
notice-pad-muted = La manette { $pad } est bloquée : elle appuie plus vite qu’une main.
notice-twin-pads = Deux manettes ont appuyé en même temps. Si vous êtes deux, appuyez chacun à votre tour.
notice-ignoring-itself = Prends le clavier, la souris ou une autre manette pour ignorer celle-ci.
notice-copied = C’est copié. Colle-le dans un message.
notice-not-copied = La copie a échoué. Note le code.
notice-not-pasted = Le navigateur cache le presse-papiers. Appuie sur Ctrl+V ou Cmd+V.
notice-paste-later = Finis d’abord cette partie, puis colle le défi à nouveau.
notice-code-newer = Ce code vient d’un Vineguard plus récent.
notice-code-long = Ce texte est trop long. Un code a de { $least } à { $most } lettres et chiffres.
notice-code-short = Un code a de { $least } à { $most } lettres et chiffres, et celui-ci en a { $count }.
notice-code-mistyped = Il y a une faute dans ce code. Vérifie chaque lettre.
notice-saved-as = Enregistré sous { $file }
notice-downloaded = Tu trouveras { $file } dans tes téléchargements.
notice-not-saved = Rien n’a été enregistré : { $fault }
notice-no-gif = Le GIF n’a pas été créé : { $fault }
notice-no-recording = Le film n’a pas été enregistré : { $fault }
notice-replay-kept = Le film est dans le livre de cave.
notice-replay-unsaved = Le livre de cave n’a pas pu être enregistré. Il oubliera ce film à la fermeture du jeu.
notice-replays-full = Le livre de cave est plein : il peut garder { $count } films, ou { $size } Mio.
notice-not-watched = Impossible de le regarder : { $fault }
notice-unplayable = Cette partie a donné { $juice } en { $time }. Impossible de la revoir : { $fault }
notice-run-finished = Cette partie a été terminée dans une autre fenêtre.
notice-run-stuck = La partie ne peut pas continuer : { $fault }
note-run-stopped = La partie s’est arrêtée
note-level-closed = Le niveau ne s’ouvre pas
notice-level-added = { $level } est maintenant dans la liste des niveaux.
notice-level-renamed = { $level } est maintenant dans la liste des niveaux. Un autre portait déjà son nom.
notice-level-known = { $level } est déjà dans la liste des niveaux.
notice-level-unkept = Le niveau { $level } est choisi, mais n’a pas été gardé : { $fault }.
notice-level-removed = Le niveau { $level } est retiré. { $where }
notice-level-aside = Il est mis de côté sous { $file }
notice-level-drop-again = Dépose son fichier sur cette page pour le retrouver.
notice-level-stays = Le niveau { $level } n’a pas été retiré : { $fault }
notice-level-own-file = Il se joue depuis son propre fichier : il n’y a rien à retirer.
notice-level-gone = Le niveau choisi la dernière fois ne s’ouvre pas : { $fault }
notice-no-backup = Aucune copie n’a été faite : { $fault }
notice-drop-backup = Dépose une copie de sauvegarde sur cette fenêtre, ou mets-la dans { $folder }
notice-drop-backup-on-page = Dépose une copie de sauvegarde sur cette page, ou choisis ceci au clavier ou à la souris.
notice-merged =
    { $count ->
        [one] { $file } : { $count } nouveau score.
       *[other] { $file } : { $count } nouveaux scores.
    }
notice-unerased =
    { $count ->
        [one] { $count } score effacé est revenu.
       *[other] { $count } scores effacés sont revenus.
    }
notice-new-entries = Il y a du nouveau dans le livre de cave.
notice-new-stars = L’Année de la vigne a de nouvelles étoiles.
notice-file-newer = { $file } vient d’un Vineguard plus récent. Les changements ne seront pas enregistrés.
notice-file-unreadable = { $file } est illisible. Pour l’instant, les changements ne seront pas enregistrés.
notice-file-broken = { $file } est abîmé ou introuvable, et n’a pas pu être réparé.
notice-file-full = { $file } est plein : les derniers changements n’ont pas été enregistrés.
notice-file-aside = Un fichier abîmé a été mis de côté sous { $file } : { $fault }
notice-quit-unsaved = Tout n’est pas enregistré. Quitte encore une fois pour réessayer et fermer.
notice-may-vanish = Ce navigateur peut oublier tes scores et tes étoiles. Sauvegarde-les dans le livre de cave.
notice-drop-file = Dépose sur le jeu un niveau, un replay, une langue ou une sauvegarde.
notice-nothing-copied = Rien n’a encore été copié.
fault-no-room = il y en a déjà { $count } ; retires-en un d’abord
notice-nothing-saved = Les scores et les options ne seront pas enregistrés : { $fault }.
notice-kept-unsaved = Impossible d’enregistrer tes { $what } : { $fault }.
notice-kept-erased = Le jeu a effacé tes { $what }, et en garde une copie sous { $file }.
notice-kept-restored = Le jeu a repris tes { $what } dans la dernière bonne copie.
notice-kept-no-spare = Le jeu a enregistré tes { $what }, mais pas leur copie de secours.
kept-scores = scores
kept-settings = réglages
kept-rounds = manches
kept-records = records
kept-replays = films
kept-stars = étoiles
notice-language-lines = { $file } : la ligne { $line } est illisible, cette phrase est donc ignorée.
notice-language-name = { $file } : la ligne { $line } contient { $name }, qui n’est pas dans la phrase anglaise.
notice-language-stray = { $file } : la ligne { $line } contient { $name }, qui n’est pas une phrase du jeu.
notice-language-mistakes = Lignes avec une erreur ({ $count }) : { $lines }
notice-language-added = { $file } est maintenant dans la liste des langues.
notice-language-gone = La langue choisie la dernière fois ne s’ouvre pas : { $fault }

## Causes

fault-on-its-way = une partie du jeu est encore en route ; réessaie dans un instant
fault-empty = le fichier est vide
fault-unknown-kind = ce n’est ni un niveau, ni un film de partie, ni une langue, ni une sauvegarde
fault-drop-later = finis d’abord cette partie, puis dépose-le à nouveau
fault-too-large = le fichier est trop gros : la limite est de { $size } Mio
fault-newer = le fichier vient d’une version plus récente de Vineguard
fault-not-text = ce n’est pas du texte, ou c’est de l’UTF-16 sans marque d’ordre des octets ; enregistre-le en UTF-8
fault-not-utf8 = ce n’est pas du texte UTF-8 ou UTF-16 (voir l’octet { $place }) ; enregistre-le en UTF-8
fault-bad-utf16 = cela ressemble à du texte UTF-16, mais incomplet ou abîmé
fault-not-json = ce n’est pas du JSON valide : { $detail }
fault-unreadable = le fichier est illisible
fault-storage-full = le stockage du navigateur est plein
fault-storage-blocked = le navigateur bloque le stockage pour cette page
fault-folder = c’est un dossier, pas un fichier
fault-read-only = le fichier est en lecture seule
fault-busy = une autre fenêtre du jeu est encore en train d’enregistrer
fault-not-kind = ce n’est pas un fichier de type « { $kind } »
fault-no-scores = il n’y a pas de liste « scores »
fault-score = score { $number } : { $fault }
fault-field-missing = il manque « { $field } »
fault-part-damaged = sa partie « { $part } » est abîmée : { $detail }
fault-part-full = cela ne tiendrait pas dans { $file }, car { $fault }
fault-together = avec ce qui est déjà enregistré, { $fault }
fault-scores-unsaved = les scores n’ont pas pu être enregistrés : { $fault }
fault-no-language = cette langue n’existe pas (le jeu propose { $languages })
fault-language-name = donne-lui le nom de sa langue, comme nl.ftl ou pt-BR.ftl
fault-language-empty = le fichier ne contient aucune phrase du jeu ; enregistre-le en texte brut
fault-not-replay = ce n’est pas un film de Vineguard
fault-replay-long = le film est trop long : la limite est de { $hours } heures
fault-replay-newer = le film vient d’une version plus récente de Vineguard (format { $version })
fault-replay-damaged = le film est abîmé ou incomplet ({ $detail })
fault-replay-rules = le film a été fait avec d’autres règles (version { $theirs } ; ce jeu a la { $ours })
fault-replay-level = le film a été fait dans un autre niveau, ou { $level } a changé depuis
fault-replay-strays = la partie s’écarte du film à { $time }
fault-replay-result = le résultat de la partie n’est pas celui du film
fault-because = { $fault }, car { $cause }
fault-script = un script a échoué : { $detail }
fault-no-edition = il n’y a pas d’édition { $edition } (ce jeu va de { $first } à { $last })
fault-no-level = ce niveau n’existe pas (le jeu propose { $levels })
fault-level-large = le fichier dépasse la taille permise pour un niveau ({ $size } Mo)
fault-level-copy = sa copie du niveau est abîmée
fault-level-namesake = tu as déjà un niveau nommé { $file } ; renomme celui-ci
fault-not-level = ce n’est ni une scène Fyrox ni un niveau partagé
fault-shared-short = le fichier partagé est incomplet. Redemande-le
fault-shared-damaged = le fichier partagé est abîmé (ligne { $line })
fault-shared-newer = le niveau vient d’un Vineguard plus récent. Mets le jeu à jour
fault-campaign-levels = une campagne a de 1 à { $most } niveaux, et celle-ci en a { $count }
fault-campaign-twice = c’est le même que le niveau { $number }
fault-campaign-inside = c’est toute une campagne, et il faut ici un seul niveau
fault-in-level = niveau { $number }, { $name } : { $fault }
fault-link-short = le lien est coupé, comme souvent dans les messageries. Demande le fichier du niveau
fault-link-damaged = le lien est abîmé. Copie-le à nouveau, ou demande le fichier du niveau
fault-link-newer = le lien vient d’un Vineguard plus récent. Mets le jeu à jour
fault-browser-copy = la copie du navigateur est abîmée ; dépose le fichier ici à nouveau
fault-browser-full = le navigateur n’a plus de place pour d’autres niveaux ; retires-en un de la liste
fault-browser-large = il est trop gros pour être gardé dans le navigateur ; dépose le fichier ici à chaque fois

## Why a level is refused

check-node = Le nœud « { $node } » { $fault }.
check-foreign-kind = n’est pas de type Picture, Pivot, Tile Map, Rectangle, Sound ou Animation Player, les seuls que le jeu utilise. Supprime-le
check-none = Le niveau n’a aucun nœud de type « { $prefab } », et il en faut { $least }. Fais-en glisser un depuis data/prefabs.
check-too-few = Le niveau manque de nœuds de type « { $prefab } » : il en a { $found }, et il en faut { $least }. Fais-en glisser un depuis data/prefabs.
check-too-many = est le numéro { $found } de type « { $prefab } », et un niveau peut en avoir { $most } au plus. Supprime-le
check-in-act = À l'acte { $act } : { $fault }
check-off-deck = n'est pas posé sur son bac. Placez-le sur le pont
check-cannot-ride = ne peut pas prendre un bac. Seuls les vignes, le pressoir et les images le peuvent
check-ferry-press = ne peut porter le pressoir qu'avec ses deux pistons, et toujours sur un sol plat
check-ferry-fast = va trop vite. Augmentez Travel S
check-ferry-way = mène ses passagers dans un mur ou hors de l'écran. Déplacez-le, ou son autre quai
check-must-stay = doit être dans tous les actes. Sortez-le de son groupe In Acts
check-act-thieves = retient les voleurs jusqu'à un acte que le niveau n'a pas. Baissez Thieves From Act
check-act-order = a ses actes dans le désordre. Réglez Second Act Percent au-dessus de 0 et sous Third Act Percent
check-many-nodes = Le niveau a plus de { $most } nœuds. Supprimes-en quelques-uns.
check-two-scripts = a plus d’un script. Donne à chacun son propre nœud
check-spawned = fait partie de ce que le Director ajoute en cours de jeu. Supprime-le
check-no-see-saw = commence à la même hauteur que son partenaire : ils ne font donc pas bascule. Coche Starts Up sur un seul des deux
check-wide-platforms = Les plateformes font en tout plus de dix écrans de large. Supprimes-en quelques-unes.
check-wide-patches = Les zones lentes couvrent plus d’une largeur d’écran au sol. Supprimes-en quelques-unes.
check-chute-end = ne finit pas sur un sol que les joueurs peuvent atteindre. Change End Right Px ou End Down Px
check-giant-way = ne peut pas être porté jusqu’à la cuve sans sauter. Dégage son chemin, ou déplace-le
check-cut-off = est coupé du pressoir. Ajoute une corniche sur le chemin, ou déplace-le
check-scenery-script = n’est qu’un décor, et ne peut pas avoir de script. Retire le script
check-one-more = est un élément « { $kind } » de trop : la limite est de { $most }. Supprime-le
check-range = a la valeur { $value } pour « { $label } ». Choisis entre { $low } et { $high }
check-playback-time = a un Playback Time qu’aucun son n’atteint. Mets-le à 0
check-animation-times = a une animation dont les temps ou la vitesse sont énormes ou dans le désordre. Règle-les à nouveau
check-root-motion = a une animation avec « root motion », que le jeu n’utilise pas. Désactive cette option
check-animation-damaged = a une animation abîmée. Supprime-la
check-track-gone = a une piste pour un nœud qui n’existe plus. Supprime cette piste
check-animates-rules = anime « { $name } », qui fait partie des règles. Seul le décor peut bouger
check-animates-more = anime autre chose que la position et l’échelle de « { $name } ». Supprime cette piste
check-phases = a une liste Phases de longueur { $rows }. Mets-y de 1 à { $most } manches
check-small-crop = fait pousser trop peu de grappes à la manche { $number } : { $crop }, et la jarre en demande { $goal }. Augmente Crop Clusters ou baisse Goal Clusters
check-small-year-crop = fait pousser trop peu de grappes pour sa jarre de l’Année. Augmente Crop Clusters dans Year, Round
check-vat-ground = n’a pas de sol dégagé sous sa cuve. Déplace-le vers la droite
check-in-wall = est dans un mur. Déplace-le vers un endroit dégagé
check-not-standing = n’est pas posé sur une plateforme. Mets-le sur l’une d’elles, loin des bords
check-entrance-far = est trop loin du côté de l’écran. Mets-le à deux cases au plus du bord gauche ou droit
check-entrance-short = est sur une plateforme qui s’arrête avant le bord de l’écran. Prolonge-la au-delà du bord
check-entrance-wall = est séparé de l’extérieur par un mur. Déplace l’un des deux
check-pistons-close = est trop près de son partenaire. Écarte-les d’au moins trois cases
check-piston-room = ne laisse pas la place de sauter sur « { $name } ». Éloigne-le du piston
check-off-screen = est hors de l’écran. Mets-le dans le cadre
check-transform = a une position, une rotation ou une échelle qui est énorme ou n’est pas un nombre. Règle-la dans l’inspecteur
check-lifetime = a un Lifetime, et disparaîtrait donc. Mets ce champ sur None
check-no-sprite = affiche « { $name } », qui n’est pas un sprite. Mets dans Sprite un nom tiré de data/art/atlas.json
check-many-sprites = porte le niveau à plus de { $most } sprites. Utilise moins d’images, ou des plus petites
check-many-screens = fait que les images couvrent l’écran plus de { $most } fois. Mets-en moins, ou de plus petites
check-no-prefab = n’a rien d’utilisable dans le champ « { $kind } Prefab ». Rétablis-y la valeur du prefab Director
check-players-reach = est hors d’atteinte : les joueurs ne peuvent pas y aller et en revenir. Ajoute une corniche sur le chemin, ou déplace-le
check-foxes-reach = est hors d’atteinte : les renards ne peuvent pas y aller et en revenir. Ajoute une corniche sur le chemin, ou déplace-le
check-entrance-cut-off = est coupé des autres entrées. Ajoute une corniche sur le chemin, ou déplace-le
check-out-of-sight = permet d’atterrir hors de vue. Mets son sommet dans le cadre, ou loin en dehors
check-nook = a un recoin où l’on peut atterrir, trop étroit pour en trouver la sortie. Élargis-le à deux cases, ou comble-le
check-traps-players = a un endroit d’où les joueurs ne peuvent pas revenir. Ajoute une corniche pour en sortir, ou comble-le
check-traps-foxes = a un endroit d’où les renards ne peuvent pas revenir. Ajoute une corniche pour en sortir, ou comble-le
check-scene-deep = la scène dépasse l’imbrication permise pour un niveau (ligne { $line })
check-scene-large = la scène dépasse la taille permise pour un niveau (ligne { $line })
check-scene-damaged = la scène est abîmée (ligne { $line })
check-scene-short = la scène est incomplète (ligne { $line })
check-not-text-scene = ce n’est pas une scène Fyrox enregistrée en texte
check-other-fyrox = le fichier a été enregistré par une autre version de Fyrox
check-not-scene = ce n’est pas une scène Fyrox
check-many-animations = la scène a { $animations } animations, et un niveau peut en avoir { $most } au plus
check-many-maps = la scène a { $maps } nœuds Tile Map, et un niveau peut en avoir { $most } au plus
check-foreign-data = le fichier contient des données abîmées, ou d’un type qu’aucun niveau n’a
check-nodes = la scène a { $count } nœuds, et un niveau peut en avoir { $most } au plus
check-own-in-prefab = vient d’un prefab, qui ne peut apporter ni images ni sons. Crée-le dans le niveau lui-même
check-missing-asset = utilise une ressource de type « { $what } » qui n’est pas dans le jeu. Remets-la, avec son fichier .meta, ou remplace le nœud
check-lost-script = a un script qui n’a pas pu être chargé. Remplace le nœud par un nouveau, tiré de son prefab
check-binary = c’est une scène Fyrox binaire, et un niveau doit être enregistré en texte, comme le fait l’éditeur de Vineguard
check-unreadable = la scène est abîmée ({ $detail })
check-root-gone = la scène est abîmée (sa racine est une partie d’un prefab qui n’existe plus)
check-tangled = la scène est abîmée (ses nœuds ne forment pas un arbre)
check-nested = est trop imbriqué : la profondeur permise est de { $most }. Rapproche-le de la racine
check-not-scene-because = ce n’est pas une scène Fyrox : { $cause }
check-shared-because = le fichier partagé est abîmé : { $cause }
check-shared-part = le fichier partagé est abîmé (impossible de décompresser « { $name } »)
check-shared-scene = la scène du fichier partagé est abîmée : { $cause }
check-shared-name = il contient un fichier nommé « { $name } », ce qui n’est pas un simple nom de fichier
check-shared-id = le fichier partagé est abîmé (« { $name } » n’a pas d’identifiant)
check-many-files = il a { $files } images et sons, et un niveau peut en avoir { $most } au plus
check-packed-large = il dépasse la taille permise pour un fichier partagé ({ $size } Mio)
check-heavy-file = { $file } lui fait dépasser la taille permise pour un niveau ({ $size } Mio). Prends un fichier plus petit, comme un Ogg au lieu d’un WAV
check-link-level = le niveau du lien : { $fault }
check-link-long = un lien peut avoir { $most } caractères, et celui-ci en a plus. Partage le fichier du niveau
check-file-missing = utilise une image ou un son qui n’accompagne pas le niveau. Demande le niveau en fichier partagé, ou remets le fichier manquant dans le dossier data, avec son fichier .meta
check-file = utilise le fichier { $file }, qui { $cause }
check-not-sound = n’est ni en Ogg Vorbis ni en WAV. Exporte-le dans un de ces formats
check-sound-damaged = est abîmé ou incomplet. Exporte-le à nouveau
check-sound-form = est dans un format inhabituel. Exporte-le en stéréo 16 bits, de 8 à 96 kHz
check-sound-opus = est en Opus, que le jeu ne lit pas. Exporte-le en Ogg Vorbis ou WAV
check-long-sounds = porte les sons du niveau à plus de { $most } secondes en tout. Raccourcis-le
check-not-picture = n’est pas une image PNG, ou est abîmé. Exporte-le à nouveau en PNG
check-tall-pictures = porte la hauteur totale des images du niveau à plus de { $most } pixels. Utilise moins d’images
check-large-picture = fait { $width } pixels sur { $height }, et une image peut faire { $most } sur { $most } au plus. Réduis-le
check-unplayable = il est injouable
check-more = { $fault } (`vineguard check` signale { $count } erreurs)
