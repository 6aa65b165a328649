### Vineguard in German, model-translated. The comments in en.ftl say what each phrase is for, and how much room it has.
### The verses are from the Luther Bible of 1912, which is in the public domain. They keep its spelling.

## The language

language-name = Deutsch
number-thousands = .
number-point = ,
millilitres = { $amount } ml
percent = { $number } %
date = { $day }. { $month } { $year }
month-1 = Jan
month-2 = Feb
month-3 = Mär
month-4 = Apr
month-5 = Mai
month-6 = Jun
month-7 = Jul
month-8 = Aug
month-9 = Sep
month-10 = Okt
month-11 = Nov
month-12 = Dez

## Keys and buttons

key-enter = Enter
key-escape = Esc
key-start = Start
key-jump = Sprung
key-hold-down = ↓ halten
key-left-shift = UmL
key-right-shift = UmR
key-insert = Einf
key-delete = Entf
key-home = Pos1
key-end = Ende
key-page-up = Bld↑
key-page-down = Bld↓
control-left = links
control-right = rechts
control-jump = Sprung
control-down = runter

## What a key does

does-choose = wählen
does-pick = OK
does-change = ändern
does-walk = laufen
does-ready = bereit
does-menu = Menü
does-go-on = weiter
does-skip = überspringen
does-begin = los
does-count-votes = auszählen
does-map = zur Karte
does-play = spielen
does-go-home = nach Hause
does-slower = langsamer
does-faster = schneller
does-pause = Pause
waiting-for = Warten auf
menu-owner = Spieler { $player } hat das Menü
menu-free = ↓ übernimmt das Menü
menu-hold = ↓ halten: Menü nehmen
menu-combination = Drücke diese nacheinander
menu-noisy = Zu viele Tasten! Halte ↓

## The title screen

signpost-harvest = Ernte
door-story = Geschichte
title-menu-key = Esc: Menü
title-menu-held = ↓ halten: Menü
title-menu-touch = Menü
title-ghosting = Eine Taste bleibt dunkel? Wähle im Menü andere oder nimm ein Gamepad.
title-press-any = Drück eine Taste und spiel mit
title-press-to-join = Drück mich!
title-join = Drück!
lesson-toss = Werfen
lesson-pick = Pflücken
lesson-load = Füllen
lesson-pump = Stampfen
lesson-beat = Im Takt
lesson-fox = Verjagen
lesson-raven = Raben anspringen
lesson-bounce = Trampolin
lesson-hold = halte
sign-beat = Schlagt { $juice }
sign-past = { $juice } geknackt
sign-practice = { $twist } (Übung)
daily-of = Tagesernte { $date }
hat-try = Probier einen Hut
hat-all-won = Alle gewonnen
hat-next-at =
    { $stars ->
        [one] Nächster ab { $stars } Stern
       *[other] Nächster ab { $stars } Sternen
    }
hat-1 = Gänseblümchen
hat-2 = Feder
hat-3 = Rebenkranz
hat-4 = Biene
hat-5 = Kerze
hat-6 = Schleife
hat-7 = Fliegenpilz
hat-8 = Küken
hat-9 = Partyhut
hat-10 = Fuchsohren
hat-11 = Zylinder
hat-12 = Krone
hat-13 = Fuchskapuze
hat-14 = Rabenfeder
hat-15 = Hauer
hat-16 = Fühler
hat-17 = Räubertuch
hat-18 = Fuchskrone
little-one = Küken

## In play

phase = Runde { $phase }
hud-spare = { $count } in Reserve
hud-stolen = { $count }/{ $most } geklaut
hud-few-spare = Nur { $count } in Reserve!
hud-none-spare = Keine Reserve mehr!
banner-phase =
    { $count ->
        [one] Runde { $phase }: Presst { $count } Traube
       *[other] Runde { $phase }: Presst { $count } Trauben
    }
banner-endless = Endlos: Presst, so viel ihr könnt
banner-won = Der Krug ist voll!
banner-last-rush = Der letzte Ansturm!
banner-lost = Die Trauben reichen nicht mehr für den Krug
banner-endless-over = Die Füchse sind pappsatt
banner-waiting = Runde { $phase } wartet auf euch
play-invitation = Spiel mit: Drück eine Pfeiltaste, WASD oder einen Knopf
replay-time = Aufnahme { $now } von { $whole }

## Menus

back = Zurück
on = An
off = Aus
mode-harvest = Ernte
mode-endless = Endlos
mode-daily = Tagesernte
mode-year = Jahr
mode-challenge = Wettstreit
continue = Weiter
continue-phase = { $mode }, Runde { $phase }
begin-harvest = Auf zur Ernte
play-menu = Spielen
players = Spieler
how-to-play = So geht’s
stop-playing = Aufhören
this-round = Diese Runde
more = Mehr
picture = Bild
pads = Gamepads
backups = Sicherungen
open-file = Datei öffnen
open-file-hint = Ein Level, eine Wiederholung, eine Sprache oder eine Sicherung.
first-rules = Es gelten die ersten Regeln, ohne Werfen und Abspringen.
vineyard-year = Das Jahr im Weinberg
helpers = Helfer
level = Level
high-scores = Bestenliste
cellar-book = Das Kellerbuch
options = Optionen
player-leaves = Spieler { $player } hört auf
quit = Spiel schließen
back-to-lobby = Zurück zum Startplatz
paused = Pause
pause-pad-lost = Das Gamepad von Spieler { $player } ist getrennt. Schließ es wieder an oder nimm ein anderes.
resume = Weiterspielen
restart = Neu anfangen
all-awards = Alle Orden
best-moment = Schönster Moment
end-run = Partie beenden

## Questions

question-combination = Ganz sicher? Drück Enter, Start oder diese:
keep-playing = Weiterspielen
ask-restart = Neu anfangen?
ask-restart-text = Diese Partie endet mit dem Saft, den ihr habt, und eine neue beginnt.
ask-restart-yes = Neu anfangen
ask-end = Partie beenden?
ask-end-text = Sie endet mit dem Saft, den ihr habt, und lässt sich nicht fortsetzen.
ask-end-yes = Beenden
ask-leave = Hört Spieler { $player } auf?
ask-leave-text = Das ist der Platz von jemand anderem. Was dort für die Orden dieser Runde gesammelt wurde, geht verloren.
ask-leave-no = Bleibt dabei
ask-leave-yes = Hört auf
ask-quit = Spiel schließen?
ask-quit-text = Das Spiel wird geschlossen.
ask-quit-text-in-play = Die laufende Runde geht verloren.
ask-quit-no = Bleiben
ask-quit-yes = Schließen
ask-swap = Zwei Tasten tauschen?
ask-swap-text = Diese Taste ist schon belegt. Die beiden würden die Plätze tauschen.
ask-swap-no = So lassen
ask-swap-yes = Tauschen
ask-reset-keys = Tasten zurücksetzen?
ask-reset-keys-text = Alle vier Tastensätze werden wieder wie am Anfang.
ask-reset-keys-no = Behalten
ask-reset-keys-yes = Zurücksetzen
ask-pad-no = So lassen
ask-buttons = Neue Knöpfe?
ask-buttons-text = Sie ersetzen die bisherigen Knöpfe.
ask-buttons-yes = Knöpfe wählen
ask-share = Gamepad teilen?
ask-share-text = Wer damit spielt, hat dann nur noch die linke Hälfte.
ask-share-yes = Teilen
ask-unshare = Nicht mehr teilen?
ask-unshare-text = Einer der beiden Spieler hört dann auf.
ask-unshare-yes = Nicht mehr teilen
ask-reset-pad = Gamepad zurücksetzen?
ask-reset-pad-text = Es vergisst seine Knöpfe und wird nicht mehr geteilt.
ask-reset-pad-yes = Zurücksetzen
ask-ignore = Gamepad ignorieren?
ask-ignore-text = Alle Gamepads mit diesem Namen tun dann nichts mehr. Wer mit einem spielt, hört auf.
ask-ignore-yes = Ignorieren
ask-rename = Namen ändern?
ask-rename-text = Bisher: { $name }.
ask-rename-no = Behalten
ask-rename-yes = Ändern
ask-remove-level = Level entfernen?
ask-remove-level-text = { $level } verschwindet aus der Auswahl. Die Ergebnisse bleiben.
ask-remove-level-no = Behalten
ask-remove-level-yes = Level entfernen
ask-remove-replay = Aufnahme entfernen?
ask-remove-replay-no = Behalten
ask-remove-replay-yes = Entfernen
ask-erase = Alle Ergebnisse löschen?
ask-erase-text =
    { $count ->
        [one] Es gibt nur { $count }. „Doch nicht löschen“ im Kellerbuch holt es zurück.
       *[other] Alle { $count }, in allen Leveln. „Doch nicht löschen“ im Kellerbuch holt sie zurück.
    }
ask-erase-no = Behalten
ask-erase-yes = Löschen

## Options

language = Sprache
language-automatic = Automatisch
assists = Hilfen
assists-hint = Weniger Tempo, sanftere Füchse und Hilfe für kleine Hände.
controls = Steuerung
controls-hint = Tasten ändern, ein Gamepad einrichten oder teilen.
music = Musik
effects = Geräusche
fullscreen = Vollbild
scaling = Bildgröße
scaling-whole = Ganze Pixel
scaling-fill = Füllen
scaling-hint = Ganze Pixel sind alle gleich groß. „Füllen“ nutzt mehr vom Fenster.
shake = Wackeln
shake-hint = Ein kleiner Ruck bei jedem perfekten Stampfer.
flashes = Blitze
flashes-hint = Funken, Feuerwerk und der blinkende Alarm.
contrast = Hoher Kontrast
contrast-hint = Kräftigere Zeichen an Trauben, Füchsen und Presse.
larger-text = Größere Schrift
rumble = Vibration
verses = Bibelverse
verses-hint = Auf dem Titelbild und beim Fest.
messages = Meldungen
messages-hint = Lies die letzten in Ruhe noch einmal.
messages-none = Bisher gab es keine.
credits = Mitwirkende
speed = Spieltempo
speed-hint = Spielt, wie ihr mögt. Partien mit Hilfen haben eine eigene Bestenliste.
gentle-foxes = Sanftere Füchse
gentle-foxes-hint = Langsamere Füchse und weniger Diebe, ab der nächsten Lese.
never-lose = Nie verlieren
never-lose-hint = Verlorene Trauben wachsen nach, ab der nächsten Partie.
start-phase = Startrunde
start-phase-hint = Jede, die ihr in diesem Level schon erreicht habt.
hold-to-hop = Spieler { $player }: Dauerhüpfen
hold-to-hop-hint = Wer Sprung gedrückt hält, hüpft immer weiter. So können auch die Kleinsten stampfen.
be-little-seat = Spieler { $player }: Küken
be-little-hint = Hüpft beim Halten, scheucht von weitem und ist immer im Takt.

## Controls

key-set = Tastensatz { $number }
stick = Stick-Reaktion
stick-hint = Je höher, desto empfindlicher. Stell es niedriger, wenn ein Stick von allein lenkt.
reset-keys = Tasten zurücksetzen
pad-buttons = Knöpfe wählen
pad-buttons-hint = Für Arcade-Sticks, unbekannte Gamepads oder deine eigene Belegung.
pad-share = Zu zweit teilen
pad-share-hint = Jeder nimmt eine Seite: Stick oder Knöpfe zum Laufen, die Schultertaste zum Springen.
pad-ignore = Ignorieren
pad-ignore-hint = Für ein Gamepad, das doppelt erscheint oder von allein drückt.
pad-reset = Zurücksetzen
bind-key = Drück die neue Taste für „{ $control }“
bind-button = Drück „{ $control }“ und lass wieder los.
bind-start = Drück Start, falls vorhanden.
bind-cancel = Abbrechen: Esc oder { $seconds } s warten
bind-skip = Auslassen: Sprung oder { $seconds } s warten

## The level picker

levels-title = Wohin geht’s?
levels-choose = Auswählen
levels-remove = Entfernen
levels-author = Von { $author }
campaign-levels = { $count } Level
campaign-by = { $levels }, von { $author }
pasted-link = Was du eingefügt hast
levels-best =
    { $count ->
        [one] Rekord: { $juice } mit { $count } Spieler
       *[other] Rekord: { $juice } mit { $count } Spielern
    }
levels-no-score = Noch kein Ergebnis
added-level = { $level } (extra)
added-level-marked = { $level } (extra { $mark })
daily-harvest = Tagesernte
daily-harvest-hint = Jeden Tag ein neues Level mit einer Überraschung, für alle gleich.
endless-harvest = Endlose Ernte
endless-harvest-hint = Eine lange Partie, bis die Füchse zu viel geklaut haben.
enter-challenge = Wettstreit-Code eingeben
paste-challenge = Wettstreit einfügen
usual-harvest = Die normale Ernte
daily-play = Spielen
daily-play-hint = Die heutige Ernte verlängert eure Serie.
daily-play-past-hint = Ein vergangener Tag ändert nichts an eurer Serie.
day = Tag
day-today = Heute
day-hint = Jeden vergangenen Tag könnt ihr noch einmal spielen.
practise = Üben
practise-hint = Das Ergebnis zählt nicht, und eure Serie bleibt, wie sie ist.

## A day's twist

twist-told = { $twist }: { $story }
twist-bumper-crop = Reiche Ernte
twist-bumper-crop-story = mehr Trauben und ein größerer Krug.
twist-heatwave = Hitzewelle
twist-heatwave-story = Alles reift im Nu, und die Füchse wissen es.
twist-slow-summer = Kühler Sommer
twist-slow-summer-story = Die Trauben bleiben doppelt so lange grün.
twist-far-fields = Weite Felder
twist-far-fields-story = Jede Rebe trägt von Anfang an.
twist-swift-foxes = Flinke Füchse
twist-swift-foxes-story = weniger Füchse, dafür schnelle.
twist-two-by-two = Immer zu zweit
twist-two-by-two-story = Füchse kommen von beiden Seiten zugleich.
twist-tricksters = Schlitzohren
twist-tricksters-story = Von zwei Füchsen tut einer nur so.
twist-lean-year = Mageres Jahr
twist-lean-year-story = müde Füchse, aber kaum Reserve.

## Challenges

challenge-title = Ein Wettstreit!
challenge-accept = Wir sind dabei
challenge-beat = Schlagt { $boast }
challenge-assists = Ihr bekommt dieselben Hilfen.
boast =
    { $count ->
        [one] { $juice } im Level { $level } mit { $count } Spieler
       *[other] { $juice } im Level { $level } mit { $count } Spielern
    }
boast-daily = { $level } (Tagesernte, { $date })
boast-endless = { $level } (endlos)
boast-year = { $level } (das Jahr)
challenge-message = Vineguard: { $boast }. Schafft ihr mehr? { $how }
challenge-code = Wettstreit { $code }
challenge-friend = Freunde herausfordern
share-title = Teilen
share-copy = Noch mal kopieren
share-heading = Wer schafft mehr?
share-how = Das gibt man im Kellerbuch ein, im Menü des Startplatzes.
verdict-title = Der Wettstreit
verdict-won = Gewonnen, um { $juice }!
verdict-matched = Gleichgezogen!
verdict-slower = { $time } langsamer
verdict-unfilled = Erst den Krug füllen
seconds = { $amount } s
verdict-tied = Gleichstand!
verdict-lost = Es fehlen { $juice }

## Typing a name or a code

naming-team = Wie heißt euer Team?
naming-code = Gib den Code ein
naming-done = Fertig
naming-space = Leer
naming-erase = Löschen
naming-typing-hint = Tippe und drück Enter, oder wähle Buchstaben mit Sprung.
naming-picking-hint = Links, rechts, runter bewegt. Sprung wählt. Oder tippe.

## The end of a run

what-now = Und jetzt?
name-team = Teamnamen eingeben
round-again = Runde wiederholen
play-again = Noch mal spielen
save-replay = Aufnahme speichern
over-best = Eure bisher beste Ernte!
over-good = Gut gearbeitet!
over-summary = Runde { $phase } in { $time }
over-shortfall = Diesmal waren es { $juice }. Vorher kamt ihr weiter, und das zählt.

## High scores

scores-title = Anzeigen
scores-players = Spieler
scores-mode = Modus
scores-assisted = Mit
scores-unassisted = Ohne
scores-edition = Ausgabe
scores-place = Platz
scores-name = Team benennen
scores-erase = Löschen
scores-unerase = Doch nicht löschen
scores-back-up = Sichern
scores-merge = Sicherung einlesen
scores-empty = Hier gibt es noch keine Ernte. Eure kann die erste sein!
rival = erfunden
rival-passed = Überholt: { $team }!
rival-1-1 = Noah
rival-1-2 = Nabot
rival-1-3 = Zachäus
rival-2-1 = Kaleb und Josua
rival-2-2 = Rut und Noomi
rival-2-3 = Maria und Marta
rival-3-1 = Die drei Helden
rival-3-2 = Noahs Söhne
rival-3-3 = Hiobs Freunde
rival-4-1 = Daniels vier
rival-4-2 = Die vier Fischer
rival-4-3 = Die Dachöffner
no-name = Ohne Namen
table-endless = { $level }, endlos
with-players = { $what }, { $count } Spieler
with-assists = { $what }, mit Hilfen
with-edition = { $what }, Ausgabe { $edition }

## The cellar book

cellar-title = Nachschlagen
cellar-page = Seite
count-of = { $count } von { $all }
awards = Orden
cellar-best = Beste Partien
cellar-juice = Saft im Keller
cellar-litres = { $amount } Liter
cellar-ready = Die Fässer stehen bereit
cellar-runs =
    { $count ->
        [one] aus { $count } Partie
       *[other] aus { $count } Partien
    }
cellar-streak = Tagesserie
cellar-streak-best = Tagesserie (Rekord { $count })
cellar-streak-none = Fangt heute an
cellar-days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
cellar-edition = Ausgabe { $edition }
cellar-to-come = Kommt noch
awards-won = { $count } von { $all } gewonnen
award-to-win = Noch zu gewinnen
award-won =
    { $count ->
        [one] Einmal gewonnen
       *[other] { $count }-mal gewonnen
    }
replays = Aufnahmen
replays-title = Eure Aufnahmen
replays-none = Noch keine. Wähle nach einer Partie „Aufnahme speichern“.
replay = Aufnahme
replay-watch = Ansehen
replay-save = Als Datei speichern
replay-remove = Aus dem Buch nehmen

## The festival after each round

festival-phase = Runde { $phase } ist im Krug!
festival-whole = Die Ernte ist eingebracht!
festival-thanks = Danke euch allen!
festival-player = Spieler { $player }
festival-helper = Helfer { $player }
festival-awards = Die Orden dieser Runde
moment-hint = Schönster Moment: Halte →, um ihn ganz zu sehen oder zu speichern
moment-gif = Als GIF speichern
moment-rescue = Spieler { $player } holt die Trauben zurück!
moment-rescue-helper = Helfer { $player } holt die Trauben zurück!
moment-scare = Spieler { $player } jagt einen Dieb davon!
moment-scare-helper = Helfer { $player } jagt einen Dieb davon!
moment-rhythm =
    { $count ->
        [one] { $count } perfekter Stampfer!
       *[other] { $count } perfekte Stampfer in Folge!
    }
moment-throw = Ein weiter Wurf von Spieler { $player } zu Spieler { $friend }!
moment-bounce = Spieler { $player } nimmt Spieler { $friend } als Trampolin!
moment-throw-helper = Ein weiter Wurf, mit einem Helfer!
moment-bounce-helper = Ein hoher Sprung, mit einem Helfer!
moment-gold = Spieler { $player } bringt das Gold heim!
moment-gold-helper = Helfer { $player } bringt das Gold heim!
moment-giant = Die Riesentraube plumpst ins Fass!
moment-gift = Spieler { $player } teilt die Ernte!
moment-gift-helper = Helfer { $player } teilt die Ernte!
moment-last-drop = Der letzte Tropfen füllt den Krug!

## Awards

award-bane = Fuchsschreck
award-bane-deed =
    { $count ->
        [one] { $count } Fuchs verjagt
       *[other] { $count } Füchse verjagt
    }
award-stomper = Stampf-Champion
award-stomper-deed = { $count } Stampfer
award-harvester = Ernte-Ass
award-harvester-deed = { $count } abgeliefert
award-guardian = Weinbergwache
award-guardian-deed = { $count } gerettet
award-hauler = Fleißige Ameise
award-hauler-deed =
    { $count ->
        [one] { $count } Schritt
       *[other] { $count } Schritte
    }
award-steady = Ruhige Hand
award-steady-deed = { $count } in Folge
award-rhythm = Immer im Takt
award-rhythm-deed = { $count }-mal perfekt
award-rescue = In letzter Sekunde
award-rescue-deed = { $count } zurückgeholt
award-gleaner = Helfende Hand
award-gleaner-deed = { $count } gepflückt
award-hopper = Fröhlicher Hüpfer
award-hopper-deed =
    { $count ->
        [one] { $count } Sprung
       *[other] { $count } Sprünge
    }
award-scout = Spürnase
award-scout-deed =
    { $count ->
        [one] { $count } Schritt
       *[other] { $count } Schritte
    }
award-thrower = Starker Arm
award-thrower-deed =
    { $count ->
        [one] { $count } Wurf
       *[other] { $count } Würfe
    }
award-catcher = Sichere Hände
award-catcher-deed = { $count } gefangen
award-bouncer = Überflieger
award-bouncer-deed =
    { $count ->
        [one] { $count } Höhenflug
       *[other] { $count } Höhenflüge
    }
award-springboard = Lebendes Sprungbrett
award-springboard-deed = { $count }-mal hochgeholfen
award-golden = Goldenes Händchen
award-golden-deed =
    { $count ->
        [one] { $count } goldene Traube
       *[other] { $count } goldene Trauben
    }
award-neighbour = Großes Herz
award-neighbour-deed = { $count } verschenkt
award-waterer = Regenmacher
award-waterer-deed =
    { $count ->
        [one] { $count } Rebe gegossen
       *[other] { $count } Reben gegossen
    }
award-bearer = Träger von Eschkol
award-bearer-deed =
    { $count ->
        [one] { $count } Riesentraube
       *[other] { $count } Riesentrauben
    }

## The two signs to choose between

vote-walk = Lauft zu einem Schild
vote-or = oder
vote-tied = Gleich wird gewürfelt
vote-dice = Die Würfel entscheiden
vote-won = Gilt für die ganze Partie
vote-taken = Habt ihr schon
gift-watchdog = Ein Wachhund
gift-springy-boots = Sprungstiefel
gift-quick-feet = Flinke Füße
gift-juicy-grapes = Saftigere Trauben
gift-early-ripening = Frühe Reife
gift-loud-voices = Laute Stimmen
gift-more-to-spare = Mehr Reserve
gift-oiled-press = Eine geölte Presse
gift-tough-stalks = Schwerer zu stehlen
gift-long-calms = Längere Ruhepausen
gift-golden-days = Mehr goldene Trauben
gift-heavy-bunches = Diebe schleppen schwer
snag-pairs = aber Füchse im Doppelpack
snag-ravens = aber mehr Raben
snag-swift-foxes = aber flinkere Füchse
snag-bigger-jar = aber ein größerer Krug
snag-less-to-spare = aber weniger Reserve
snag-slow-ripening = aber alles reift langsam
snag-more-foxes = aber mehr Füchse
snag-raids = aber größere Rudel
snag-bold-foxes = aber weniger Vorwarnung
snag-far-fields = aber weitere Wege
snag-decoys = aber Füchse mit Lockvogel
snag-stubborn = aber Füchse kehren um
snag-quick-teeth = aber Diebe pflücken flinker
snag-cubs = aber mit Fuchswelpen

## The Vineyard Year

season-spring = Frühling
season-summer = Sommer
season-autumn = Herbst
feast-spring = Das Frühlingsfest
feast-summer = Das Sommerfest
feast-autumn = Das Herbstfest
map-feast = { $season }, und dann ein Fest
map-lobby = Startplatz
story-so-far = Was bisher geschah
story-opening = Der Anfang
story-ending = Das Ende
difficulty = Stufe
difficulty-gentle = Sanft
difficulty-hearty = Herzhaft
difficulty-wild = Wild
on-difficulty = { $what }, { $difficulty }
map-to-win = { $count } zu gewinnen
map-next-hat =
    { $count ->
        [one] Noch { $count } Stern bis zum Hut
       *[other] Noch { $count } Sterne bis zum Hut
    }
goal-jar = Füllt den Krug
goal-lose-none = Verliert keine Traube
goal-lose-few = Trauben verloren: höchstens { $count }
goal-perfect-run =
    { $count ->
        [one] { $count } perfekter Stampfer
       *[other] { $count } perfekte Stampfer in Folge
    }
goal-top-row = Pflückt { $count } ganz oben
goal-over-water = Werft { $count } übers Wasser
goal-no-wilting = Lasst keine Rebe welken
goal-by-chute = Schickt { $count } über die Rutsche
goal-every-gleaner = Niemand geht leer aus
goal-every-giant =
    { $count ->
        [one] Bringt { $count } Riesentraube heim
       *[other] Bringt { $count } Riesentrauben heim
    }
goal-nothing-trampled = Lasst nichts zertrampeln
goal-air-rescue = Rettet { $count } in der Luft
goal-nothing-stripped = Lasst keine Rebe kahl fressen
goal-perfect-cluster =
    { $count ->
        [one] Presst { $count } Traube perfekt
       *[other] Presst { $count } Trauben perfekt
    }
goal-to-the-brim = Stampft perfekt und holt { $count } zurück
goal-off-his-stilts = Bringt ihn zu zweit zu Fall: { $count }
goal-out-of-the-sky = Fliegt zu seinem Korb: { $count }
goal-jam-his-press = Blockiert zu zweit seine Presse: { $count }
stars-0 = Guter Versuch!
stars-1 = Der Krug ist voll!
stars-2 = Eine schöne Ernte!
stars-3 = Eine perfekte Ernte!
star-new = Neuer Stern!
star-held = Habt ihr schon
star-lost = { $count } verloren
star-needs-jar = Nur mit vollem Krug
stars-need-a-person = Helfer allein holen keine Sterne. Mach mit!
star-not-kept = Zählt nicht
stars-hats =
    { $count ->
        [one] Ein neuer Hut: { $hats }
       *[other] Neue Hüte: { $hats }
    }
stars-hats-hint = Anprobieren: am Hutständer auf dem Startplatz
stars-map = Zur Karte
stars-feast = Auf zum Fest
stars-ending = Das Ende
stars-next = Nächstes Level
stars-try-again = Noch einmal
stars-gentler = Mit weniger Füchsen
stars-wilder = Mit mehr Füchsen!

## The finale

finale-stars = { $count } von { $all } Sternen
credits-year = Das Jahr ist geschafft
credits-year-1 = Die Krüge sind voll, der Tisch ist gedeckt.
credits-year-2 = Das habt ihr zusammen geschafft.
credits-idea = Die Idee
credits-idea-1 = Die Spielidee stammt von HanClinto.
credits-makers = Code, Bilder und Musik
credits-makers-1 = Sie stammen aus diesem Projekt, unter MIT-Lizenz.
credits-makers-2 = Das Spiel läuft mit der Fyrox-Engine.
credits-thanks = Danke fürs Spielen
credits-thanks-1 = Die Füchse träumen schon
credits-thanks-2 = vom nächsten Frühling.
credits-verses = Die Bibelverse
credits-licence = Code, Bilder und Musik stammen aus diesem Projekt und stehen unter der MIT-Lizenz.
credits-translations = Die Übersetzungen stammen von einem Sprachmodell.

## The levels

level-vineyard-year = Erste Früchte
level-vineyard-line = Pflücken, tragen und im Takt stampfen.
level-vineyard-verse = Sprüche 3,9
level-high-trellis-year = Hohes Spalier
level-high-trellis-line = Springt aufeinander, so kommt ihr ganz nach oben.
level-mill-stream-year = Der Mühlbach
level-mill-stream-line = Waten dauert, also werft die Trauben hinüber.
level-dry-spell-year = Trockenzeit
level-dry-spell-line = Die Reben blühen nur, wenn ihr sie gießt.
level-dry-spell-verse = Jesaja 27,3
level-steep-terraces-year = Steile Terrassen
level-steep-terraces-line = Bleibt oben und schickt die Trauben hinunter.
level-gleaners-year = Die Nachlese
level-gleaners-line = Ein Teil der Ernte ist für andere da.
level-gleaners-verse = 3. Mose 19,10
level-eshcol-year = Eschkol
level-eshcol-line = Diese Traube könnt ihr nur zu zweit tragen.
level-eshcol-verse = 4. Mose 13,23
level-the-boar-year = Das Wildschwein
level-the-boar-line = Lasst alles liegen und haltet zusammen.
level-the-boar-verse = Psalm 80,14
level-ravens-rock-year = Der Rabenfels
level-ravens-rock-line = Springt nach den Raben. Zu zweit geht es noch höher.
level-locusts-year = Heuschrecken
level-locusts-line = Verteilt euch und hüpft neben ihnen.
level-locusts-verse = Joel 1,4
level-night-garden-year = Der Nachtgarten
level-night-garden-line = Haltet den Takt, quer durch den Garten.
level-great-feast-year = Das große Fest
level-great-feast-line = Eine Plage nach der anderen. Füllt den großen Krug!
level-stilts-year = Rotpelz auf Stelzen
level-stilts-line = Einer hält die Stelzen, einer springt hoch.
level-basket-year = Der fliegende Korb
level-basket-line = Stell dich auf den tiefen Kolben und flieg!
level-rival-press-year = Rotpelz’ Presse
level-rival-press-line = Stellt euch zugleich auf beide Blasebälge.

## Verses

verse-quoted = „{ $verse }“
verse-see = Siehe { $reference }
bible-credit = { $reference } (Luther 1912)
bible-1 = Aus der Lutherbibel von 1912,
bible-2 = gemeinfrei.
verse-1 = Fanget uns die Füchse, die kleinen Füchse, die die Weinberge verderben; denn unsere Weinberge haben Blüten gewonnen.
verse-1-reference = Hohelied 2,15
verse-2 = …und zogen heraus aufs Feld und lasen ab ihre Weinberge und kelterten und machten einen Tanz…
verse-2-reference = Richter 9,27
verse-3 = …daß wir früh aufstehen zu den Weinbergen, daß wir sehen, ob der Weinstock sprosse und seine Blüten aufgehen, ob die Granatbäume blühen…
verse-3-reference = Hohelied 7,13
verse-4 = Siehe, es ging ein Säemann aus, zu säen. Und indem er säte, fiel etliches an den Weg; da kamen die Vögel und fraßen’s auf.
verse-4-reference = Matthäus 13,3-4
verse-5 = Sie werden Häuser bauen und bewohnen; sie werden Weinberge pflanzen und ihre Früchte essen.
verse-5-reference = Jesaja 65,21

## On a touch screen

touch-menu = Menü
page-one-player = 1 Spieler
page-two-players = 2 Spieler
page-turn = Dreh den Bildschirm zum Spielen quer
page-touch-buttons = Spielt allein oder zu zweit, mit den Knöpfen neben dem Bild.
touch-title-any = Tippe und spiel mit
touch-join = Tippe auf einen Pfeil und spiel mit
touch-naming = Tippe die Buchstaben nacheinander an.
touch-not-pasted = Der Browser verbirgt die Zwischenablage. Öffne stattdessen den Link deiner Freunde.

## The web page

page-description = Verjagt die Füchse, tragt die Trauben und hüpft auf die Presse: ein Spiel für eine bis vier Personen auf einem Sofa.
page-motto = Füchse verjagen. Trauben tragen. Zusammen stampfen!
page-fetching = Das Spiel wird geladen… { $number } %
page-waking = Das Dorf wacht auf…
page-no-javascript = Vineguard braucht JavaScript. Schalte es ein und lade die Seite neu.
page-keys = Tasten: Sprung, links, runter, rechts
page-keys-join = Bis zu vier spielen mit: einfach eine dieser Tasten oder ein Gamepad drücken.
page-keys-more = Obere Taste: Sprung. Enter: Start. Esc: Pause.
page-click = Klick hier, um die Tastatur zu benutzen
page-copy = Der Browser hat das nicht kopiert. Drück Strg+C oder Cmd+C.
page-copy-by-touch = Der Browser hat das nicht kopiert. Halte den Finger darauf und wähle „Kopieren“.
page-copied = Fertig
page-too-many-files = Das sind zu viele Dateien. Es gehen höchstens { $number } auf einmal.
page-no-fullscreen = Der Browser erlaubt auf dieser Seite kein Vollbild.
page-fullscreen-waits = Das Vollbild beginnt beim nächsten Tastendruck, Klick oder Tippen.
page-fullscreen-by-browser = Dieses Vollbild hat der Browser gestartet, nur er kann es beenden. Probier F11.
page-still-fetching = Manche Level, Musikstücke oder Sprachen ließen sich nicht laden. Das Spiel versucht es weiter. { $detail }
page-esv = Englische Bibelverse: der Copyright-Hinweis der ESV®
page-unknown-link = Einen Teil dieses Links versteht das Spiel nicht: { $detail }
page-retry = Noch mal versuchen
page-without-link = Ohne Link spielen
page-download = Der Download ist abgebrochen
page-download-advice = Prüfe deine Verbindung und versuch es noch mal.
page-site = Die Website ist falsch eingerichtet
page-site-advice = An deiner Verbindung liegt es nicht. Versuch es später noch mal oder sag den Betreibern Bescheid.
page-folder = Diese Seite braucht einen Webserver
page-folder-advice = Direkt aus einem Ordner startet der Browser das Spiel nicht. Leg den Ordner auf eine Website oder hol dir das Spiel für den Computer.
page-browser = Dieser Browser ist zu alt
page-browser-advice = Aktualisiere ihn oder probier einen anderen.
page-webgl = Dieser Browser kann das Spiel nicht anzeigen
page-webgl-advice = Vineguard braucht WebGL 2. Schalte in den Browser-Einstellungen die Grafikbeschleunigung ein oder probier einen neueren Browser.
page-webassembly = Dieser Browser kann das Spiel nicht starten
page-webassembly-advice = Vineguard braucht WebAssembly. Erlaube es für diese Website oder probier einen neueren Browser.
page-memory = Der Arbeitsspeicher reicht nicht
page-memory-advice = Schließ ein paar andere Tabs oder Apps und versuch es noch mal.
page-link = In diesem Link steckt ein Fehler
page-link-advice = Prüfe den Link oder spiel ohne ihn.
page-graphics = Das Bild ist weg
page-graphics-advice = Der Browser hat seine Grafik neu gestartet. Deine gespeicherten Ergebnisse sind sicher.
page-crash = Das Spiel ist abgestürzt
page-crash-advice = Entschuldigung! Deine gespeicherten Ergebnisse sind sicher. Das war die Meldung:
page-silence = Eine Minute lang kam nichts an.
page-status = Der Server hat mit Status { $number } geantwortet.
page-wrong-file = Der Server hat die falsche Datei geschickt.
page-part = Nur ein Teil des Spiels ist angekommen.
page-not-a-script = Der Server schickt { $detail } nicht als JavaScript.

## Notices

notice-on-its-way = Der Rest des Spiels ist noch unterwegs.
notice-no-sound = Kein Audiogerät gefunden. Das Spiel läuft ohne Ton weiter.
notice-sound-back = Der Ton ist wieder da.
notice-key-for-menus = Diese Taste brauchen die Menüs. Nimm eine andere.
notice-key-for-computer = Diese Taste braucht der Computer. Nimm eine andere.
notice-keys-swapped = Getauscht mit „{ $control }“ von Tastensatz { $number }.
notice-keys-replaced = Manche gespeicherten Tasten gehen nicht, darum springen andere ein.
notice-other-pad = Das war ein anderes Gamepad.
notice-button-taken = Das ist schon „{ $control }“. Nimm einen anderen Knopf.
notice-unknown-pad = Unbekanntes Gamepad: Drück einen seiner Knöpfe, um es einzurichten.
notice-pad-ignored = { $pad } wird ignoriert. Das änderst du unter Optionen, Steuerung.
notice-pad-muted = { $pad } ist gesperrt: Es drückt schneller als jede Hand.
notice-twin-pads = Zwei Gamepads haben zugleich gedrückt. Seid ihr zu zweit? Dann drückt nacheinander.
notice-ignoring-itself = Nimm die Tasten, die Maus oder ein anderes Gamepad, um dieses zu ignorieren.
notice-copied = Kopiert. Füge es in einen Chat ein.
notice-not-copied = Das Kopieren hat nicht geklappt. Schreib den Code auf.
notice-not-pasted = Der Browser verbirgt die Zwischenablage. Drück Strg+V oder Cmd+V.
notice-paste-later = Spiel erst diese Partie zu Ende und füge den Wettstreit dann noch mal ein.
notice-code-newer = Dieser Code stammt aus einem neueren Vineguard.
notice-code-long = Das ist zu lang zum Durchsuchen. Ein Code hat { $least } bis { $most } Buchstaben und Ziffern.
notice-code-short = Ein Code hat { $least } bis { $most } Buchstaben und Ziffern, dieser hat { $count }.
notice-code-mistyped = Im Code steckt ein Tippfehler. Prüfe jedes Zeichen.
notice-saved-as = Gespeichert als { $file }
notice-downloaded = Du findest { $file } in deinen Downloads.
notice-not-saved = Nicht gespeichert: { $fault }
notice-no-gif = Das GIF wurde nicht erstellt: { $fault }
notice-no-recording = Die Aufnahme wurde nicht gespeichert: { $fault }
notice-replay-kept = Die Aufnahme ist jetzt im Kellerbuch.
notice-replay-unsaved = Das Kellerbuch ließ sich nicht speichern. Es vergisst die Aufnahme, wenn das Spiel geschlossen wird.
notice-replays-full = Im Kellerbuch ist kein Platz mehr: Es fasst { $count } Aufnahmen oder { $size } MiB.
notice-not-watched = Die Aufnahme lässt sich nicht ansehen: { $fault }
notice-unplayable = Diese Partie brachte { $juice } in { $time }. Sie lässt sich nicht abspielen: { $fault }
notice-run-finished = Diese Partie wurde in einem anderen Fenster beendet.
notice-run-stuck = Die Partie kann nicht weitergehen: { $fault }
note-run-stopped = Partie abgebrochen
note-level-closed = Das Level startet nicht
notice-level-added = { $level } ist jetzt in der Levelauswahl.
notice-level-renamed = { $level } ist jetzt in der Levelauswahl. Der alte Name war schon vergeben.
notice-level-known = { $level } ist schon in der Levelauswahl.
notice-level-unkept = { $level } ist ausgewählt, wurde aber nicht gespeichert: { $fault }.
notice-level-removed = { $level } wurde entfernt. { $where }
notice-level-aside = Das Level liegt jetzt unter { $file }
notice-level-drop-again = Zieh die Datei auf diese Seite, um es zurückzuholen.
notice-level-stays = { $level } wurde nicht entfernt: { $fault }
notice-level-own-file = Es wird direkt aus seiner Datei gespielt, also gibt es nichts zu entfernen.
notice-level-gone = Das Level vom letzten Mal lässt sich nicht öffnen: { $fault }
notice-no-backup = Es wurde keine Sicherung angelegt: { $fault }
notice-drop-backup = Zieh eine Sicherung auf dieses Fenster oder leg sie in { $folder }
notice-drop-backup-on-page = Zieh eine Sicherung auf diese Seite oder wähle das hier mit Tastatur oder Maus.
notice-merged =
    { $count ->
        [one] { $file }: { $count } neues Ergebnis.
       *[other] { $file }: { $count } neue Ergebnisse.
    }
notice-unerased =
    { $count ->
        [one] { $count } gelöschtes Ergebnis ist wieder da.
       *[other] { $count } gelöschte Ergebnisse sind wieder da.
    }
notice-new-entries = Im Kellerbuch gibt es neue Einträge.
notice-new-stars = Im Jahr im Weinberg gibt es neue Sterne.
notice-file-newer = { $file } stammt aus einem neueren Vineguard. Änderungen werden nicht gespeichert.
notice-file-unreadable = { $file } lässt sich nicht lesen. Änderungen werden vorerst nicht gespeichert.
notice-file-broken = { $file } ist beschädigt oder fehlt und ließ sich nicht reparieren.
notice-file-full = { $file } ist voll, darum wurden die letzten Änderungen nicht gespeichert.
notice-file-aside = Eine beschädigte Datei liegt nun als { $file } beiseite: { $fault }
notice-quit-unsaved = Etwas ist noch nicht gespeichert. Beende noch einmal, um es erneut zu versuchen und zu gehen.
notice-may-vanish = Dieser Browser kann Punkte und Sterne vergessen. Sichere sie im Kellerbuch.
notice-drop-file = Zieh ein Level, eine Wiederholung, eine Sprache oder eine Sicherung aufs Spiel.
notice-nothing-copied = Es wurde noch nichts kopiert.
fault-no-room = es gibt schon { $count }; entferne erst eins
notice-nothing-saved = Ergebnisse und Optionen werden nicht gespeichert: { $fault }.
notice-kept-unsaved = Deine { $what } ließen sich nicht speichern: { $fault }.
notice-kept-erased = Die gelöschten { $what } wurden als { $file } beiseitegelegt.
notice-kept-restored = Deine { $what } wurden aus der letzten heilen Kopie wiederhergestellt.
notice-kept-no-spare = Deine { $what } sind gespeichert, aber ohne Ersatzkopie.
kept-scores = Ergebnisse
kept-settings = Einstellungen
kept-rounds = Runden
kept-records = Rekorde
kept-replays = Aufnahmen
kept-stars = Sterne
notice-language-lines = { $file }: Zeile { $line } lässt sich nicht lesen, darum fehlt dieser Text.
notice-language-name = { $file }: Zeile { $line } enthält { $name }, das im englischen Satz nicht vorkommt.
notice-language-stray = { $file }: Zeile { $line } enthält { $name }, und so heißt kein Text des Spiels.
notice-language-mistakes = Zeilen mit Fehlern ({ $count }): { $lines }
notice-language-added = { $file } steht jetzt in der Liste der Sprachen.
notice-language-gone = Die Sprache vom letzten Mal lässt sich nicht öffnen: { $fault }

## Causes

fault-on-its-way = ein Teil des Spiels ist noch unterwegs; versuch es gleich noch einmal
fault-empty = die Datei ist leer
fault-unknown-kind = das ist kein Level, keine Aufnahme, keine Sprache und keine Sicherung
fault-drop-later = spiel erst diese Partie zu Ende und zieh die Datei dann noch mal her
fault-too-large = die Datei ist zu groß: erlaubt sind { $size } MiB
fault-newer = die Datei stammt aus einem neueren Vineguard
fault-not-text = das ist kein Text, oder UTF-16 ohne Byte-Order-Mark; speichere ihn als UTF-8
fault-not-utf8 = das ist kein Text in UTF-8 oder UTF-16 (siehe Byte { $place }); speichere ihn als UTF-8
fault-bad-utf16 = das sieht nach UTF-16-Text aus, ist aber unvollständig oder beschädigt
fault-not-json = das ist kein gültiges JSON: { $detail }
fault-unreadable = die Datei ließ sich nicht lesen
fault-storage-full = der Speicher des Browsers ist voll
fault-storage-blocked = der Browser lässt diese Seite nichts speichern
fault-folder = das ist ein Ordner, keine Datei
fault-read-only = die Datei ist schreibgeschützt
fault-busy = ein anderes Fenster des Spiels speichert noch
fault-not-kind = das ist keine Datei der Art „{ $kind }“
fault-no-scores = die Datei enthält keine Liste „scores“
fault-score = Ergebnis { $number }: { $fault }
fault-field-missing = „{ $field }“ fehlt
fault-part-damaged = der Teil „{ $part }“ ist beschädigt: { $detail }
fault-part-full = das passt nicht in { $file }, denn { $fault }
fault-together = mit dem schon Gespeicherten wird es zu viel: { $fault }
fault-scores-unsaved = die Ergebnisse ließen sich nicht speichern: { $fault }
fault-no-language = diese Sprache gibt es nicht (das Spiel hat { $languages })
fault-language-name = benenne die Datei nach ihrer Sprache, etwa nl.ftl oder pt-BR.ftl
fault-language-empty = die Datei enthält keinen der Texte des Spiels; speichere sie als reinen Text
fault-not-replay = das ist keine Vineguard-Aufnahme
fault-replay-long = die Aufnahme ist zu lang: erlaubt sind { $hours } Stunden
fault-replay-newer = die Aufnahme stammt aus einem neueren Vineguard (Format { $version })
fault-replay-damaged = die Aufnahme ist beschädigt oder unvollständig ({ $detail })
fault-replay-rules = die Aufnahme entstand mit anderen Regeln (Version { $theirs }; dieses Spiel hat { $ours })
fault-replay-level = die Aufnahme entstand in einem anderen Level, oder { $level } wurde seitdem geändert
fault-replay-strays = die Partie weicht bei { $time } von der Aufnahme ab
fault-replay-result = das Ergebnis der Partie ist anders als in der Aufnahme
fault-because = { $fault }, denn { $cause }
fault-script = ein Skript ist fehlgeschlagen: { $detail }
fault-no-edition = es gibt keine Ausgabe { $edition } (dieses Spiel hat { $first } bis { $last })
fault-no-level = dieses Level gibt es nicht (das Spiel hat { $levels })
fault-level-large = die Datei ist größer, als ein Level sein darf ({ $size } MB)
fault-level-copy = die enthaltene Kopie des Levels ist beschädigt
fault-level-namesake = du hast schon ein Level namens { $file }; benenne dieses um
fault-not-level = das ist keine Fyrox-Szene und kein geteiltes Level
fault-shared-short = die geteilte Datei ist unvollständig. Lass sie dir noch mal schicken
fault-shared-damaged = die geteilte Datei ist beschädigt (Zeile { $line })
fault-shared-newer = das Level stammt aus einem neueren Vineguard. Aktualisiere das Spiel
fault-campaign-levels = eine Kampagne hat 1 bis { $most } Level, und diese hat { $count }
fault-campaign-twice = es ist dasselbe wie Level { $number }
fault-campaign-inside = das ist eine ganze Kampagne, und hier wird ein einzelnes Level gebraucht
fault-in-level = Level { $number }, { $name }: { $fault }
fault-link-short = der Link ist abgeschnitten, wie es in Chats oft passiert. Lass dir das Level als Datei schicken
fault-link-damaged = der Link ist beschädigt. Kopiere ihn noch mal oder lass dir das Level als Datei schicken
fault-link-newer = der Link stammt aus einem neueren Vineguard. Aktualisiere das Spiel
fault-browser-copy = die Kopie im Browser ist beschädigt; zieh die Datei noch mal hierher
fault-browser-full = im Browser ist kein Platz für mehr Level; entferne eins in der Levelauswahl
fault-browser-large = es ist zu groß für den Speicher des Browsers; zieh die Datei jedes Mal hierher

## Why a level is refused

check-node = Der Knoten „{ $node }“ { $fault }.
check-foreign-kind = ist nicht vom Typ Picture, Pivot, Tile Map, Rectangle, Sound oder Animation Player, und andere nutzt das Spiel nicht. Lösche ihn
check-none = Das Level hat keinen Knoten der Art „{ $prefab }“ und braucht { $least }. Zieh einen aus data/prefabs hinein.
check-too-few = Das Level hat nur { $found } Knoten der Art „{ $prefab }“ und braucht { $least }. Zieh einen aus data/prefabs hinein.
check-too-many = ist Nummer { $found } der Art „{ $prefab }“, und ein Level darf höchstens { $most } haben. Lösche ihn
check-in-act = Im Akt { $act }: { $fault }
check-off-deck = steht nicht auf seiner Fähre. Stelle es auf das Deck
check-cannot-ride = kann nicht mit einer Fähre fahren. Das können nur Reben, die Presse und Bilder
check-ferry-press = kann die Presse nur mit beiden Kolben tragen, und nur über ebenen Boden
check-ferry-fast = ist zu schnell zum Mitfahren. Erhöhe Travel S
check-ferry-way = bringt seine Fahrgäste in eine Wand oder aus dem Bild. Verschiebe es oder seinen anderen Anleger
check-must-stay = muss in jedem Akt sein. Nimm es aus seiner In-Acts-Gruppe
check-act-thieves = hält Diebe bis zu einem Akt fern, den das Level nicht hat. Senke Thieves From Act
check-act-order = hat die Akte in falscher Reihenfolge. Setze Second Act Percent über 0 und unter Third Act Percent
check-many-nodes = Das Level hat mehr als { $most } Knoten. Lösche ein paar.
check-two-scripts = hat mehr als ein Skript. Gib jedem einen eigenen Knoten
check-spawned = ist etwas, das der Director während der Partie hinzufügt. Lösche ihn
check-no-see-saw = beginnt auf gleicher Höhe wie sein Partner, also sind sie keine Wippe. Hake Starts Up bei genau einem der beiden an
check-wide-platforms = Die Plattformen sind zusammen breiter als zehn Bildschirme. Lösche ein paar.
check-wide-patches = Die bremsenden Stellen bedecken mehr als eine Bildschirmbreite Boden. Lösche ein paar.
check-chute-end = endet nicht auf Boden, den die Spieler erreichen können. Ändere End Right Px oder End Down Px
check-giant-way = lässt sich nicht ohne Sprung zum Fass tragen. Mach den Weg frei oder verschiebe ihn
check-cut-off = ist von der Presse abgeschnitten. Setz einen Sims auf den Weg oder verschiebe den Knoten
check-scenery-script = ist nur Kulisse und darf kein Skript haben. Entferne das Skript
check-one-more = ist einer zu viel von der Art „{ $kind }“: Die Grenze liegt bei { $most }. Lösche ihn
check-range = hat bei „{ $label }“ den Wert { $value }. Wähle einen von { $low } bis { $high }
check-playback-time = hat eine Playback Time, die kein Klang erreicht. Setz sie auf 0
check-animation-times = hat eine Animation, deren Zeiten oder Tempo riesig oder durcheinander sind. Stell sie neu ein
check-root-motion = hat eine Animation mit „root motion“, was das Spiel nicht nutzt. Schalte das aus
check-animation-damaged = hat eine beschädigte Animation. Lösche sie
check-track-gone = hat eine Spur für einen Knoten, den es nicht mehr gibt. Lösche diese Spur
check-animates-rules = animiert „{ $name }“, einen Teil der Regeln. Nur Kulissen dürfen sich bewegen
check-animates-more = animiert an „{ $name }“ mehr als Position und Skalierung. Lösche diese Spur
check-phases = hat { $rows } Einträge in Phases. Gib ihm 1 bis { $most }
check-small-crop = lässt in Runde { $number } zu wenige Trauben wachsen: { $crop }, und der Krug braucht { $goal }. Erhöhe Crop Clusters oder senke Goal Clusters
check-small-year-crop = lässt zu wenige Trauben für den Krug im Jahr im Weinberg wachsen. Erhöhe Crop Clusters unter Year, Round
check-vat-ground = hat keinen freien Boden unter seinem Fass. Verschiebe ihn nach rechts
check-in-wall = steckt in einer Wand. Verschiebe ihn ins Freie
check-not-standing = steht auf keiner Plattform. Stell ihn auf eine, mit Abstand zu den Enden
check-entrance-far = ist zu weit vom Bildschirmrand entfernt. Setz ihn höchstens zwei Kacheln vom linken oder rechten Rand
check-entrance-short = steht auf einer Plattform, die vor dem Bildschirmrand endet. Verlängere sie über den Rand hinaus
check-entrance-wall = ist durch eine Wand von draußen getrennt. Verschiebe ihn oder die Wand
check-pistons-close = ist zu nah an seinem Partner. Rück die beiden mindestens drei Kacheln auseinander
check-piston-room = lässt keinen Platz, um auf „{ $name }“ zu springen. Rück ihn vom Kolben weg
check-off-screen = liegt außerhalb des Bildschirms. Verschiebe ihn in den Rahmen
check-transform = hat eine Position, Drehung oder Skalierung, die riesig oder keine Zahl ist. Stell sie im Inspector ein
check-lifetime = hat eine Lifetime und würde deshalb verschwinden. Setz sie auf None
check-no-sprite = zeigt „{ $name }“, aber das ist kein Sprite. Trag bei Sprite einen Namen aus data/art/atlas.json ein
check-many-sprites = bringt das Level auf mehr als { $most } Sprites. Nimm weniger oder kleinere Bilder
check-many-screens = lässt die Bilder den Bildschirm mehr als { $most }-mal bedecken. Nimm weniger oder kleinere
check-no-prefab = hat nichts Brauchbares im Feld „{ $kind } Prefab“. Setz es auf den Wert aus dem Director-Prefab zurück
check-players-reach = ist unerreichbar: Spieler kommen nicht hin und zurück. Setz einen Sims auf den Weg oder verschiebe den Knoten
check-foxes-reach = ist unerreichbar: Füchse kommen nicht hin und zurück. Setz einen Sims auf den Weg oder verschiebe den Knoten
check-entrance-cut-off = ist von den anderen Eingängen abgeschnitten. Setz einen Sims auf den Weg oder verschiebe den Knoten
check-out-of-sight = hat eine Landestelle außer Sicht. Verschiebe seine Oberkante in den Rahmen oder weit nach draußen
check-nook = hat eine Landestelle, die zu schmal ist, um wieder herauszufinden. Mach sie zwei Kacheln breit oder füll sie auf
check-traps-players = hat eine Stelle, von der Spieler nicht zurückkommen. Setz einen Sims zum Herausklettern oder füll sie auf
check-traps-foxes = hat eine Stelle, von der Füchse nicht zurückkommen. Setz einen Sims zum Herausklettern oder füll sie auf
check-scene-deep = die Szene ist tiefer verschachtelt, als ein Level sein darf (Zeile { $line })
check-scene-large = die Szene ist größer, als ein Level sein darf (Zeile { $line })
check-scene-damaged = die Szene ist beschädigt (Zeile { $line })
check-scene-short = die Szene ist unvollständig (Zeile { $line })
check-not-text-scene = das ist keine als Text gespeicherte Fyrox-Szene
check-other-fyrox = die Datei wurde mit einer anderen Version von Fyrox gespeichert
check-not-scene = das ist keine Fyrox-Szene
check-many-animations = die Szene hat { $animations } Animationen, und ein Level darf höchstens { $most } haben
check-many-maps = die Szene hat { $maps } Tile Maps, und ein Level darf höchstens { $most } haben
check-foreign-data = die Datei enthält Daten, die beschädigt sind oder in kein Level gehören
check-nodes = die Szene hat { $count } Knoten, und ein Level darf höchstens { $most } haben
check-own-in-prefab = stammt aus einem Prefab, und das kann keine Bilder oder Klänge mitbringen. Erstelle ihn im Level selbst
check-missing-asset = verwendet eine Ressource der Art „{ $what }“, die im Spiel fehlt. Leg sie samt ihrer .meta-Datei zurück oder ersetze den Knoten
check-lost-script = hat ein Skript, das sich nicht laden ließ. Ersetze den Knoten durch einen neuen aus seinem Prefab
check-binary = das ist eine binäre Fyrox-Szene; ein Level muss als Text gespeichert sein, wie es der Editor von Vineguard tut
check-unreadable = die Szene ist beschädigt ({ $detail })
check-root-gone = die Szene ist beschädigt (ihre Wurzel ist ein Teil eines Prefabs, den es nicht mehr gibt)
check-tangled = die Szene ist beschädigt (ihre Knoten bilden keinen Baum)
check-nested = ist zu tief verschachtelt: Erlaubt sind { $most } Ebenen. Zieh ihn näher an die Wurzel
check-not-scene-because = das ist keine Fyrox-Szene: { $cause }
check-shared-because = die geteilte Datei ist beschädigt: { $cause }
check-shared-part = die geteilte Datei ist beschädigt („{ $name }“ lässt sich nicht entpacken)
check-shared-scene = die Szene in der geteilten Datei ist beschädigt: { $cause }
check-shared-name = darin steckt eine Datei namens „{ $name }“, und das ist kein einfacher Dateiname
check-shared-id = die geteilte Datei ist beschädigt („{ $name }“ hat keine ID)
check-many-files = es hat { $files } Bilder und Klänge, und ein Level darf höchstens { $most } haben
check-packed-large = sie ist größer, als eine geteilte Datei sein darf ({ $size } MiB)
check-heavy-file = { $file } macht es größer, als ein Level sein darf ({ $size } MiB). Nimm eine kleinere Datei, etwa Ogg statt WAV
check-link-level = das Level im Link: { $fault }
check-link-long = ein Link darf { $most } Zeichen haben, und dieser hat mehr. Teile das Level als Datei
check-file-missing = verwendet ein Bild oder einen Klang, aber die Datei kam nicht mit dem Level. Lass dir das Level als geteilte Datei schicken oder leg die fehlende samt ihrer .meta-Datei zurück in den Ordner data
check-file = verwendet die Datei { $file }. Sie { $cause }
check-not-sound = ist weder Ogg Vorbis noch WAV. Exportiere sie in einem dieser Formate
check-sound-damaged = ist beschädigt oder unvollständig. Exportiere sie noch mal
check-sound-form = hat ein unübliches Format. Exportiere es als 16-Bit-Stereo mit 8 bis 96 kHz
check-sound-opus = ist Opus, und das spielt das Spiel nicht ab. Exportiere es als Ogg Vorbis oder WAV
check-long-sounds = bringt die Klänge des Levels auf zusammen mehr als { $most } Sekunden. Kürze sie
check-not-picture = ist kein PNG-Bild oder ist beschädigt. Exportiere sie noch mal als PNG
check-tall-pictures = bringt die Bilder des Levels auf zusammen mehr als { $most } Pixel Höhe. Nimm weniger Bilder
check-large-picture = misst { $width } mal { $height } Pixel, und ein Bild darf höchstens { $most } mal { $most } haben. Verkleinere sie
check-unplayable = es lässt sich nicht spielen
check-more = { $fault } (`vineguard check` nennt { $count } Fehler)
