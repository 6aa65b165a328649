### Every word that a player of Vineguard sees. docs/languages.md says how to add a language with a copy of this file.
###
### Change only what follows each "=", and keep every { $name } that is in it. You may add a choice by number wherever
### your language needs one. "Room" is about how many letters fit. Longer text is written smaller, and then cut short.

## The language

# In the language itself, on one line.
language-name = English
# Between thousands, and before tenths. Write a space as { " " }.
number-thousands = ,
number-point = .
millilitres = { $amount } ml
percent = { $number }%
# Room: 12, in the score tables. $month is one of those below.
date = { $day } { $month } { $year }
month-1 = Jan
month-2 = Feb
month-3 = Mar
month-4 = Apr
month-5 = May
month-6 = Jun
month-7 = Jul
month-8 = Aug
month-9 = Sep
month-10 = Oct
month-11 = Nov
month-12 = Dec

## Keys and buttons, as they are printed on them

key-enter = Enter
key-escape = Esc
key-start = Start
key-jump = Jump
# Room: 9.
key-hold-down = Hold ↓
# Room for each of these: 4.
key-left-shift = LSh
key-right-shift = RSh
key-insert = Ins
key-delete = Del
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn
# The four controls, inside a sentence. In a list they get a capital.
control-left = left
control-right = right
control-jump = jump
control-down = down

## What a key does, beside it at the foot of the screen. A word or two.

does-choose = choose
does-pick = pick
does-change = change
does-walk = walk
does-ready = ready
does-menu = menu
does-go-on = go on
does-skip = skip
does-begin = begin
does-count-votes = count the votes
does-map = the map
does-play = play
does-go-home = go home
does-slower = slower
does-faster = faster
does-pause = pauses
# Faces follow it.
waiting-for = Waiting for
# Room: 25.
menu-owner = Player { $player } has the menu
menu-free = ↓ takes the menu
menu-hold = Hold ↓ to take the menu
menu-combination = Now press these in turn
menu-noisy = Too many keys! Hold ↓

## The title screen

# On two signposts. Room: 8.
signpost-harvest = Harvest
door-story = The story
title-menu-key = Esc: menu
title-menu-held = Hold ↓: menu
title-menu-touch = Menu
# Room: 46.
title-ghosting = A held key stays dark? Choose other keys in the menu, or use a pad.
title-press-any = Press any key or button to play
# Beside a set of keys. Room: 14, and 8 for the short one.
title-press-to-join = Press to join
title-join = Join
# Under two moving pictures. Room: 9, and 7 for "hold", which stands before the jump key.
lesson-toss = Toss
lesson-pick = Pick
lesson-load = Load
lesson-pump = Pump
lesson-beat = Keep a beat
lesson-fox = Scare foxes
lesson-raven = Jump at ravens
lesson-bounce = Bounce
lesson-hold = hold
# In the corner. Room: 28.
sign-beat = Beat { $juice }
sign-past = Past { $juice }
sign-practice = { $twist } (practice)
daily-of = Daily { $date }
# At the hat stand. Room: 22.
hat-try = Try a hat
hat-all-won = Every hat won
hat-next-at =
    { $stars ->
        [one] Next at { $stars } star
       *[other] Next at { $stars } stars
    }
hat-1 = Daisy
hat-2 = Feather
hat-3 = Vine wreath
hat-4 = Bee
hat-5 = Candle
hat-6 = Bow
hat-7 = Toadstool
hat-8 = Chick
hat-9 = Party hat
hat-10 = Fox ears
hat-11 = Top hat
hat-12 = Crown
hat-13 = Fox hood
hat-14 = Raven's plume
hat-15 = Tusks
hat-16 = Feelers
hat-17 = Bandanna
hat-18 = Fox crown
little-one = Little one

## In play. A phase is one round, and a cluster is a bunch of grapes.

phase = Phase { $phase }
# How many more clusters may be lost. Room: 14, and 20 for the two alarms.
hud-spare = { $count } to spare
hud-stolen = { $count }/{ $most } stolen
hud-few-spare = Only { $count } to spare!
hud-none-spare = None to spare!
# Banners. Room: 60.
banner-phase =
    { $count ->
        [one] Phase { $phase }: press { $count } cluster
       *[other] Phase { $phase }: press { $count } clusters
    }
banner-endless = Endless: press all you can
banner-won = The jar is full!
banner-last-rush = The last rush!
banner-lost = Too few grapes are left for the jar
banner-endless-over = The foxes have had their fill
banner-waiting = Phase { $phase } is waiting for you
play-invitation = Press an arrow key, WASD or a pad's button to join
# Room: 26.
replay-time = Replay { $now } of { $whole }

## Menus. A row has room for 30 letters with its value, a title for 24, and a hint (under the rows) for 110.

back = Back
on = On
off = Off
# Room: 10.
mode-harvest = Harvest
mode-endless = Endless
mode-daily = Daily
mode-year = Year
mode-challenge = Challenge
continue = Continue
continue-phase = { $mode }, phase { $phase }
begin-harvest = Begin the harvest
play-menu = Play
players = Players
how-to-play = How to play
stop-playing = Stop playing
this-round = This round
more = More
picture = Picture
pads = Pads
backups = Backups
open-file = Open a file
open-file-hint = A level, a replay, a language or a backup.
first-rules = It has the first rules, with no tosses or bounces.
vineyard-year = The Vineyard Year
# Players that the computer steers.
helpers = Helpers
level = Level
high-scores = High scores
cellar-book = The cellar book
options = Options
player-leaves = Player { $player } leaves
quit = Quit
back-to-lobby = Back to the lobby

paused = Paused
pause-pad-lost = Player { $player }'s pad is unplugged. Plug it in again, or use another.
resume = Resume
restart = Restart
all-awards = All the awards
best-moment = Best moment
end-run = End the run

## Questions: a title, some text, and the two answers

# Five arrows follow it.
question-combination = To be sure, press Enter or Start, or these:
keep-playing = Keep playing
ask-restart = Start again?
ask-restart-text = This run ends with the juice that it has, and another begins.
ask-restart-yes = Start again
ask-end = End the run?
ask-end-text = It ends with the juice that it has, and cannot be continued.
ask-end-yes = End it
ask-leave = Player { $player } leaves?
ask-leave-text = That is someone else's seat. They lose what they have done toward this round's awards.
ask-leave-no = They stay
ask-leave-yes = They leave
ask-quit = Quit?
ask-quit-text = The game will close.
ask-quit-text-in-play = The round that you are in will be lost.
ask-quit-no = Stay
ask-quit-yes = Quit the game
ask-swap = Swap two keys?
ask-swap-text = That key has a job already. The two controls would change places.
ask-swap-no = Leave them
ask-swap-yes = Swap them
ask-reset-keys = Reset all keys?
ask-reset-keys-text = All four key sets go back to how they began.
ask-reset-keys-no = Keep them
ask-reset-keys-yes = Reset them
# The "no" of every question about a pad.
ask-pad-no = Leave it as it is
ask-buttons = New buttons?
ask-buttons-text = They take the place of the ones that it has now.
ask-buttons-yes = Choose them
ask-share = Share this pad?
ask-share-text = Its player will have only the left half.
ask-share-yes = Share it
ask-unshare = Stop sharing it?
ask-unshare-text = One of its two players will leave.
ask-unshare-yes = Make it whole
ask-reset-pad = Reset this pad?
ask-reset-pad-text = It forgets its buttons, and is no longer shared.
ask-reset-pad-yes = Reset it
ask-ignore = Ignore this pad?
ask-ignore-text = Every pad of this name will do nothing, and whoever plays with one will leave.
ask-ignore-yes = Ignore the pad
ask-rename = Change the name?
ask-rename-text = It was { $name }.
ask-rename-no = Keep it
ask-rename-yes = Change it
ask-remove-level = Remove this level?
ask-remove-level-text = { $level } leaves the picker. Its scores stay.
ask-remove-level-no = Keep it
ask-remove-level-yes = Remove the level
ask-remove-replay = Remove this replay?
ask-remove-replay-no = Keep it
ask-remove-replay-yes = Remove it
ask-erase = Erase every score?
ask-erase-text =
    { $count ->
        [one] There is only one. Undo erasing, in the cellar book, brings it back.
       *[other] All { $count } of them, on every level. Undo erasing, in the cellar book, brings them back.
    }
ask-erase-no = Keep them
ask-erase-yes = Erase them

## Options

language = Language
# Follows the computer's or the browser's language.
language-automatic = Automatic
assists = Assists
assists-hint = Slower play, gentler foxes, and help for small hands.
controls = Controls
controls-hint = Change keys, teach the game a pad, or share one.
# Beside a slider. Room: 20.
music = Music
effects = Effects
fullscreen = Fullscreen
scaling = Scaling
scaling-whole = Whole pixels
scaling-fill = Fill
scaling-hint = Whole pixels are all one size. Fill uses more of the window.
shake = Shake
shake-hint = A small jolt on a perfect stroke.
flashes = Flashes
flashes-hint = Bursts, fireworks and the blinking alarm.
contrast = High-contrast cues
contrast-hint = Bolder marks on fruit, foxes and the press.
larger-text = Larger text
rumble = Rumble
verses = Verses
verses-hint = On the title and at the festival.
messages = Messages
messages-hint = Read the last few again, in your own time.
messages-none = There have been none.
credits = Credits
speed = Game speed
speed-hint = Play your way. Runs with assists have a score table of their own.
gentle-foxes = Gentler foxes
gentle-foxes-hint = Slower foxes and fewer thieves, from the next harvest.
never-lose = Never lose
never-lose-hint = Lost grapes grow again, from the next run.
start-phase = Start from phase
start-phase-hint = Any that you have reached on this level.
hold-to-hop = Player { $player }: hold to hop
hold-to-hop-hint = Holding jump hops again and again, so a small child can pump.
be-little-seat = Player { $player }: little one
be-little-hint = Holds jump to hop, scares from afar and is always on the beat.

## Controls

key-set = Key set { $number }
stick = Stick sensitivity
stick-hint = Higher needs less of a push. Lower it if a stick drifts.
reset-keys = Reset all keys
pad-buttons = Choose its buttons
pad-buttons-hint = For arcade sticks, unknown pads, or a layout of your own.
pad-share = Two people share it
pad-share-hint = Each takes one side: its stick or buttons move, and its shoulder button jumps.
pad-ignore = Ignore it
pad-ignore-hint = For a pad that shows twice, or presses by itself.
pad-reset = Reset
# Room: 50.
bind-key = Press the new key for { $control }
bind-button = Press { $control }, then let go.
bind-start = Press Start, if any.
bind-cancel = Esc cancels, or wait { $seconds } s
bind-skip = Jump skips this, or wait { $seconds } s

## The level picker, and the other ways to play

levels-title = Where to?
levels-choose = Choose it
levels-remove = Remove it
levels-author = By { $author }
campaign-levels = { $count ->
    [one] { $count } level
   *[other] { $count } levels
    }
campaign-by = { $levels }, by { $author }
pasted-link = What you pasted
levels-best = Best: { $juice } with { $count } playing
levels-no-score = No score here yet
# A level that is not the game's own. $mark tells it from another of the same name.
added-level = { $level } (added)
added-level-marked = { $level } (added { $mark })
daily-harvest = Daily harvest
daily-harvest-hint = A new level and twist each day, the same for everyone.
endless-harvest = Endless harvest
endless-harvest-hint = One long run, until the foxes have stolen too much.
enter-challenge = Enter a challenge
paste-challenge = Paste a challenge
usual-harvest = The usual harvest
daily-play = Play
daily-play-hint = Today's harvest adds to your streak.
daily-play-past-hint = A past day leaves your streak as it is.
day = Day
day-today = Today
day-hint = Any past day can be played again.
practise = Practise
practise-hint = No score is kept, and your streak stays as it is.

## A day's twist: its name (room: 22), and what it does

twist-told = { $twist }: { $story }
twist-bumper-crop = Bumper crop
twist-bumper-crop-story = more grapes, and a bigger jar.
twist-heatwave = Heatwave
twist-heatwave-story = fruit ripens in a flash, and foxes know it.
twist-slow-summer = Slow summer
twist-slow-summer-story = fruit stays green twice as long.
twist-far-fields = Far fields
twist-far-fields-story = every vine bears from the start.
twist-swift-foxes = Swift foxes
twist-swift-foxes-story = fewer foxes, but quick ones.
twist-two-by-two = Two by two
twist-two-by-two-story = foxes come from both sides at once.
twist-tricksters = Tricksters
twist-tricksters-story = of each pair of foxes, one only pretends.
twist-lean-year = Lean year
twist-lean-year-story = sleepy foxes, but little to spare.

## Challenges

challenge-title = A challenge!
challenge-accept = Take it on
# $boast is the phrase below. A full stop follows.
challenge-beat = Beat { $boast }
challenge-assists = Their assists come too.
# Room: 75 in all. $level is a level's name, or one of the three below.
boast = { $juice } on { $level } with { $count } playing
boast-daily = { $level } (daily, { $date })
boast-endless = { $level } (endless)
boast-year = { $level } (the Year)
# For a chat. $how is a link or the phrase below. Leave a space on each side of it, and of $code.
challenge-message = Vineguard: { $boast }. Can you beat it? { $how }
challenge-code = Challenge { $code }
challenge-friend = Challenge a friend
share-title = Share it
share-copy = Copy again
share-heading = Can they beat it?
# Room: 78.
share-how = A friend enters this in the cellar book, in the lobby’s menu.
# How it went. Room: 16 for the first, and 28 for the rest.
verdict-title = The challenge
verdict-won = You win by { $juice }!
verdict-matched = You matched them!
verdict-slower = { $time } slower
verdict-unfilled = Fill the jar first
seconds = { $amount } s
verdict-tied = A dead heat!
verdict-lost = { $juice } to go

## Typing a name or a code

naming-team = Name your team
naming-code = Enter the code
# Room: 10.
naming-done = Done
naming-space = Space
naming-erase = Erase
# Room: 62.
naming-typing-hint = Type and press Enter, or move and jump to pick a letter.
naming-picking-hint = Left, right and down move. Jump picks a letter. Or type.

## The end of a run. Its rows have room for 24.

what-now = What now?
name-team = Name the team
round-again = Try this round again
play-again = Play again
save-replay = Save the replay
over-best = Your best harvest yet!
over-good = A good day's work
over-summary = Phase { $phase } in { $time }
# Room: 85.
over-shortfall = This try made { $juice }. The run got further before, and that is its score.

## High scores. The rows at the side have room for 22 with their value.

scores-title = Show
scores-players = Players
scores-mode = Mode
# Whether the table is of runs with assists.
scores-assisted = With
scores-unassisted = None
scores-edition = Edition
scores-place = Place
scores-name = Name that team
scores-erase = Erase
scores-unerase = Undo erasing
scores-back-up = Back up
scores-merge = Merge a backup
scores-empty = No harvest here yet. Yours could be the first!
rival = storybook
rival-passed = You have passed { $team }!
rival-1-1 = Noah
rival-1-2 = Naboth
rival-1-3 = Zacchaeus
rival-2-1 = Caleb and Joshua
rival-2-2 = Ruth and Naomi
rival-2-3 = Mary and Martha
rival-3-1 = The Mighty Three
rival-3-2 = Noah's Sons
rival-3-3 = Job's Friends
rival-4-1 = Daniel's Four
rival-4-2 = The Fishermen
rival-4-3 = The Roof Raisers
no-name = No name
# A table's caption is built from these, each round the last. Room: 70 in all.
table-endless = Endless { $level }
with-players =
    { $count ->
        [one] { $what }, { $count } player
       *[other] { $what }, { $count } players
    }
with-assists = { $what }, with assists
with-edition = { $what }, edition { $edition }

## The cellar book, which remembers all that the family has played. Its cards have room for 24.

cellar-title = Look up
cellar-page = Page
count-of = { $count } of { $all }
awards = Awards
cellar-best = Best runs
cellar-juice = Juice in the cellar
# Like 12.5
cellar-litres = { $amount } litres
cellar-ready = The barrels are ready
cellar-runs =
    { $count ->
        [one] from { $count } run
       *[other] from { $count } runs
    }
cellar-streak = Daily streak
cellar-streak-best = Daily streak (best { $count })
cellar-streak-none = Start today
cellar-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
cellar-edition = Edition { $edition }
cellar-to-come = Still to come
awards-won = { $count } of { $all } won
award-to-win = Still to win
award-won =
    { $count ->
        [one] Won once
       *[other] Won { $count } times
    }
replays = Replays
replays-title = Saved replays
replays-none = None yet. After a run, pick Save the replay.
replay = Replay
replay-watch = Watch
replay-save = Save as a file
replay-remove = Remove from the book

## The festival after each round

festival-phase = Phase { $phase } is in the jar!
festival-whole = The whole harvest is home!
festival-thanks = Thank you, every one!
festival-player = Player { $player }
festival-helper = Helper { $player }
festival-awards = This round's awards
# Room: 68.
moment-hint = Best moment: hold → to see it whole, or keep it
moment-gif = Save as a GIF
moment-rescue = Player { $player } wins back the grapes!
moment-rescue-helper = Helper { $player } wins back the grapes!
moment-scare = Player { $player } sends a thief packing!
moment-scare-helper = Helper { $player } sends a thief packing!
moment-rhythm = { $count } perfect strokes in a row!
moment-throw = A long throw from player { $player } to player { $friend }!
moment-bounce = Player { $player } springs off player { $friend }!
moment-throw-helper = A long throw, with a helper!
moment-bounce-helper = A great bounce, with a helper!
moment-gold = Player { $player } brings home the gold!
moment-gold-helper = Helper { $player } brings home the gold!
moment-giant = The giant goes into the vat!
moment-gift = Player { $player } shares the harvest!
moment-gift-helper = Helper { $player } shares the harvest!
moment-last-drop = The last drop fills the jar!

## Awards: the name (room: 26), and what was counted (room: 22). A stroke is one jump on the press.

award-bane = Bane of Foxes
award-bane-deed =
    { $count ->
        [one] { $count } fox scared
       *[other] { $count } foxes scared
    }
award-stomper = Champion Grape Stomper
award-stomper-deed =
    { $count ->
        [one] { $count } stroke
       *[other] { $count } strokes
    }
award-harvester = Chief Harvester
award-harvester-deed = { $count } delivered
award-guardian = Vineyard Guardian
award-guardian-deed = { $count } saved
award-hauler = Long Hauler
award-hauler-deed =
    { $count ->
        [one] { $count } pace
       *[other] { $count } paces
    }
award-steady = Steady Hands
award-steady-deed = { $count } in a row
award-rhythm = Keeper of the Beat
award-rhythm-deed = { $count } perfect
award-rescue = Just in Time
award-rescue-deed = { $count } won back
award-gleaner = Helping Hand
award-gleaner-deed = { $count } picked
award-hopper = Happy Hopper
award-hopper-deed =
    { $count ->
        [one] { $count } jump
       *[other] { $count } jumps
    }
award-scout = Hillside Scout
award-scout-deed =
    { $count ->
        [one] { $count } pace
       *[other] { $count } paces
    }
award-thrower = Strong Arm
award-thrower-deed =
    { $count ->
        [one] { $count } toss
       *[other] { $count } tosses
    }
award-catcher = Safe Pair of Hands
award-catcher-deed =
    { $count ->
        [one] { $count } catch
       *[other] { $count } catches
    }
award-bouncer = High Flyer
award-bouncer-deed =
    { $count ->
        [one] { $count } bounce
       *[other] { $count } bounces
    }
award-springboard = Human Springboard
award-springboard-deed =
    { $count ->
        [one] { $count } friend lifted
       *[other] { $count } friends lifted
    }
award-golden = Golden Touch
award-golden-deed =
    { $count ->
        [one] { $count } golden cluster
       *[other] { $count } golden clusters
    }
award-neighbour = Good Neighbour
award-neighbour-deed = { $count } given
award-waterer = Rainmaker
award-waterer-deed =
    { $count ->
        [one] { $count } vine watered
       *[other] { $count } vines watered
    }
award-bearer = Bearer of Eshcol
award-bearer-deed =
    { $count ->
        [one] { $count } giant
       *[other] { $count } giants
    }

## The two signs to choose between. Each has a gift and a snag. Room: 26.

vote-walk = Walk to a sign
vote-or = or
vote-tied = The dice will choose
vote-dice = The dice choose
vote-won = Yours for the rest of the run
vote-taken = Already yours
gift-watchdog = A watchdog
gift-springy-boots = Springy boots
gift-quick-feet = Quick feet
gift-juicy-grapes = Juicier grapes
gift-early-ripening = Early ripening
gift-loud-voices = Loud voices
gift-more-to-spare = More to spare
gift-oiled-press = An oiled press
gift-tough-stalks = Harder to steal
gift-long-calms = Longer calms
gift-golden-days = More golden grapes
gift-heavy-bunches = Thieves carry slowly
snag-pairs = but foxes come in pairs
snag-ravens = but more ravens
snag-swift-foxes = but swifter foxes
snag-bigger-jar = but a bigger jar
snag-less-to-spare = but less to spare
snag-slow-ripening = but fruit stays green
snag-more-foxes = but more foxes
snag-raids = but bigger raids
snag-bold-foxes = but less warning
snag-far-fields = but fruit grows far off
snag-decoys = but foxes bring decoys
snag-stubborn = but foxes come back
snag-quick-teeth = but thieves pick faster
snag-cubs = but foxes bring cubs

## The Vineyard Year

season-spring = Spring
season-summer = Summer
season-autumn = Autumn
feast-spring = The spring feast
feast-summer = The summer feast
feast-autumn = The autumn feast
# Room: 34.
map-feast = { $season }, and then a feast
# Room: 12.
map-lobby = Lobby
story-so-far = The story so far
story-opening = The beginning
story-ending = The ending
difficulty = Difficulty
difficulty-gentle = Gentle
difficulty-hearty = Hearty
difficulty-wild = Wild
on-difficulty = { $what }, { $difficulty }
# Beside a star. Room: 16.
map-to-win = { $count } to win
# Room: 28.
map-next-hat =
    { $count ->
        [one] Next hat in { $count } star
       *[other] Next hat in { $count } stars
    }
# What each star is for. Room: 40, in words of at most 14 letters. "Him" is the boar, and a giant is a giant cluster.
goal-jar = Fill the jar
goal-lose-none = Lose no grapes
goal-lose-few = Grapes lost: at most { $count }
goal-perfect-run =
    { $count ->
        [one] { $count } perfect stroke in a row
       *[other] { $count } perfect strokes in a row
    }
goal-top-row = Pick { $count } from the top row
goal-over-water = Toss { $count } over the water
goal-no-wilting = Let no vine wilt
goal-by-chute = Send { $count } down the chute
goal-every-gleaner = Nobody leaves empty-handed
goal-every-giant =
    { $count ->
        [one] Bring { $count } giant home
       *[other] Bring { $count } giants home
    }
goal-nothing-trampled = Let him trample nothing
goal-air-rescue = Win { $count } back in the air
goal-nothing-stripped = Let no vine be stripped
goal-perfect-cluster =
    { $count ->
        [one] Press { $count } perfect cluster
       *[other] Press { $count } perfect clusters
    }
goal-to-the-brim = Win back { $count } by perfect strokes
goal-off-his-stilts = Topple him together: { $count }
goal-out-of-the-sky = Fly up to his basket: { $count }
goal-jam-his-press = Jam his press together: { $count }
# Headings for no stars, one, two and three.
stars-0 = A good try!
stars-1 = The jar is full!
stars-2 = A fine harvest!
stars-3 = A perfect harvest!
# Under a star. Room: 20.
star-new = New star!
star-held = Yours already
star-lost = { $count } got away
star-needs-jar = Needs a full jar
stars-need-a-person = Helpers alone earn no stars. Join in!
star-not-kept = Not kept
stars-hats =
    { $count ->
        [one] A new hat: { $hats }
       *[other] New hats: { $hats }
    }
# Room: 46.
stars-hats-hint = Hats hang on the stand in the lobby
stars-map = The map
stars-feast = To the feast
stars-ending = The ending
stars-next = Next level
stars-try-again = Try again
stars-gentler = With fewer foxes
stars-wilder = With more foxes!

## The finale: a heading and two lines (room: 56 each)

finale-stars = { $count } of { $all } stars
credits-year = The year is done
credits-year-1 = The jars are full, and the table is laid.
credits-year-2 = You did it together.
credits-idea = The idea
credits-idea-1 = The game's idea is HanClinto's.
credits-makers = Code, art and music
credits-makers-1 = They are this project's own, under the MIT licence.
credits-makers-2 = It runs on the Fyrox engine.
credits-thanks = Thank you for playing
credits-thanks-1 = The foxes are already thinking
credits-thanks-2 = about next spring.
credits-verses = The verses
# On the Credits page.
credits-licence = The code, art and music are this project's own, under the MIT licence.
credits-translations = The translations are model-translated.

## The levels: the name (room: 18), the name in the Year, the line on its card (room: 56) and its verse's reference

level-vineyard-year = First Fruits
level-vineyard-line = Pick, load, and share a beat.
level-vineyard-verse = Proverbs 3:9
level-high-trellis-year = High Trellis
level-high-trellis-line = Bounce on a friend to reach the top.
level-mill-stream-year = Mill Stream
level-mill-stream-line = Wading is slow, so toss it across.
level-dry-spell-year = Dry Spell
level-dry-spell-line = Vines bud only when they are watered.
level-dry-spell-verse = Isaiah 27:3
level-steep-terraces-year = Steep Terraces
level-steep-terraces-line = Stay high, and send the fruit down.
level-gleaners-year = The Gleaners
level-gleaners-line = Some of the harvest is for others.
level-gleaners-verse = Leviticus 19:10
level-eshcol-year = Eshcol
level-eshcol-line = One cluster takes two to carry.
level-eshcol-verse = Numbers 13:23
level-the-boar-year = The Boar
level-the-boar-line = Drop everything and stand together.
level-the-boar-verse = Psalm 80:13
level-ravens-rock-year = Ravens' Rock
level-ravens-rock-line = Jump at the ravens, or bounce to go higher.
level-locusts-year = Locusts
level-locusts-line = Spread out, and hop beside them.
level-locusts-verse = Joel 1:4
level-night-garden-year = Night Garden
level-night-garden-line = Keep a beat across the garden.
level-great-feast-year = The Great Feast
level-great-feast-line = One trouble after another. Fill the great jar!
level-stilts-year = Russet on Stilts
level-stilts-line = One holds his stilts, and one bounces up.
level-basket-year = The Flying Basket
level-basket-line = Stand on the low piston, and a friend flings you.
level-rival-press-year = Russet's Press
level-rival-press-line = Stand on both of his bellows at once.

## Verses. The English is the ESV, which may not be translated. Copy the words of a public-domain Bible and name it in
## the three "bible" phrases. Or leave a verse's text out, or write { "" }, and its reference is shown alone.

verse-quoted = “{ $verse }”
verse-see = See { $reference }
# Under a verse.
bible-credit = { $reference } (ESV)
# Two lines of the finale. Room: 56 each.
bible-1 = From the English Standard Version (ESV),
bible-2 = © Crossway.
# On the title screen. Room: 130.
verse-1 = Catch the foxes for us, the little foxes that spoil the vineyards, for our vineyards are in blossom.
verse-1-reference = Song of Solomon 2:15
verse-2 = And they went out into the field and gathered the grapes from their vineyards and trod them and held a festival…
verse-2-reference = Judges 9:27
verse-3 = Let us go out early to the vineyards and see whether the vines have budded, whether the grape blossoms have opened and whether the pomegranates are in bloom.
verse-3-reference = Song of Solomon 7:12
verse-4 = A sower went out to sow. And as he sowed, some seeds fell along the path, and the birds came and devoured them.
verse-4-reference = Matthew 13:3-4
verse-5 = They shall build houses and inhabit them; they shall plant vineyards and eat their fruit.
verse-5-reference = Isaiah 65:21

## On a touch screen. Buttons beside the picture stand in for the keys.

# On the page's buttons, where the one that begins is key-start. Room: 10.
touch-menu = Menu
page-one-player = 1 player
page-two-players = 2 players
page-turn = Turn your screen on its side to play
page-touch-buttons = One or two can play, with buttons beside the picture.
# Room: 46.
touch-title-any = Tap to play
touch-join = Touch an arrow button to join
touch-naming = Tap the letters, one by one.
touch-not-pasted = The browser hides the clipboard. Open the friend's link instead.

## The web page. Its lines wrap. Its phrases cannot choose by number.

page-description = Scare the foxes, carry the grapes and jump on the winepress: a game for one to four people on one couch.
page-motto = Scare the foxes. Carry the grapes. Press them together!
page-fetching = Fetching the game… { $number }%
page-waking = Waking the villagers…
page-no-javascript = Vineguard needs JavaScript. Turn it on and reload the page.
page-keys = Keys: jump, left, down, right
page-keys-join = Up to four play. Any of these keys, or a gamepad, joins.
page-keys-more = Top key jumps. Enter starts. Esc pauses.
page-click = Click here to use the keyboard
page-copy = The browser would not copy this. Press Ctrl+C or Cmd+C.
page-copy-by-touch = The browser would not copy this. Hold a finger on it, and choose Copy.
page-copied = Done
page-too-many-files = That is too many files. The limit is { $number } at once.
page-no-fullscreen = The browser does not allow fullscreen on this page.
page-fullscreen-waits = Fullscreen begins at the next key, click or tap.
page-fullscreen-by-browser = The browser began this fullscreen, so only it can end it. Try F11.
page-still-fetching = Some levels, music or languages could not be fetched. The game will keep trying. { $detail }
# A link, while the game loads.
page-esv = English Bible verses: the ESV® copyright notice
page-unknown-link = Part of this link means nothing to the game: { $detail }
# What stopped the game: a title, and what to do about it.
page-retry = Try again
page-without-link = Play without it
page-download = The download stopped
page-download-advice = Check your connection and try again.
page-site = The site is not set up properly
page-site-advice = Your connection is fine. Try again later, or tell whoever runs the site.
page-folder = This page needs a web server
page-folder-advice = A browser will not run the game straight from a folder. Put the folder on a site, or get the desktop game.
page-browser = This browser is too old
page-browser-advice = Update it, or try another one.
page-webgl = This browser cannot draw the game
page-webgl-advice = Vineguard needs WebGL 2. Turn on graphics acceleration in the browser's settings, or try a newer browser.
page-webassembly = This browser cannot run the game
page-webassembly-advice = Vineguard needs WebAssembly. Allow it for this site, or try a newer browser.
page-memory = There is not enough memory
page-memory-advice = Close some other tabs or apps, and try again.
page-link = This link has a mistake in it
page-link-advice = Check the link, or play without it.
page-graphics = The picture was lost
page-graphics-advice = The browser reset its graphics. Your saved scores are safe.
page-crash = The game has crashed
page-crash-advice = Sorry! Your saved scores are safe. This is what it said:
# Under those.
page-silence = Nothing arrived for a minute.
page-status = The server answered with status { $number }.
page-wrong-file = The server sent the wrong file.
page-part = Only part of the game arrived.
page-not-a-script = The server does not send { $detail } as JavaScript.

## Notices, along the foot of the screen. They have room enough. $fault is one of the causes in the next section.

notice-on-its-way = The rest of the game is still on its way.
notice-no-sound = No sound device was found. The game plays on in silence.
notice-sound-back = The sound is back.
notice-key-for-menus = The menus need that key. Try another.
notice-key-for-computer = That key is kept for the computer. Try another.
notice-keys-swapped = Swapped with { $control } of key set { $number }.
notice-keys-replaced = Some saved keys cannot be used, so others stand in.
notice-other-pad = That was another pad.
notice-button-taken = That is already { $control }. Try another.
notice-unknown-pad = Unknown pad: press one of its buttons to set it up.
notice-pad-ignored = { $pad } is ignored. Options, Controls can change that.
notice-pad-muted = { $pad } is muted: it presses faster than a hand can.
notice-twin-pads = Two pads pressed as one. If you are two people, press again in turn.
notice-ignoring-itself = Use the keys, the mouse or another pad to ignore this one.
notice-copied = Copied. Paste it into a chat.
notice-not-copied = It could not be copied. Write the code down.
notice-not-pasted = The browser hides the clipboard. Press Ctrl+V or Cmd+V.
notice-paste-later = Finish this run first, then paste the challenge again.
notice-code-newer = That challenge code is from a newer Vineguard.
notice-code-long = That is too long to search. A challenge code has { $least } to { $most } letters and digits.
notice-code-short = A challenge code has { $least } to { $most } letters and digits, and that has { $count }.
notice-code-mistyped = That challenge code is mistyped. Check each letter.
notice-saved-as = Saved as { $file }
notice-downloaded = Look for { $file } in your downloads.
notice-not-saved = It was not saved: { $fault }
notice-no-gif = The GIF was not made: { $fault }
notice-no-recording = The recording was not saved: { $fault }
notice-replay-kept = It is in the cellar book.
notice-replay-unsaved = The cellar book could not be saved, and will forget it when the game closes.
notice-replays-full = The cellar book has no room for it: it holds { $count } replays, or { $size } MiB.
notice-not-watched = It cannot be watched: { $fault }
notice-unplayable = This run made { $juice } in { $time }. It cannot be re-played: { $fault }
notice-run-finished = That run has been finished in another window.
notice-run-stuck = The run cannot go on: { $fault }
# Two titles.
note-run-stopped = The run stopped
note-level-closed = The level does not open
notice-level-added = { $level } is in the level picker now.
notice-level-renamed = { $level } is in the level picker now. A different level had its name.
notice-level-known = { $level } is in the level picker already.
notice-level-unkept = { $level } is chosen, but was not kept: { $fault }.
# $where is one of the two after it.
notice-level-removed = { $level } is removed. { $where }
notice-level-aside = It is set aside as { $file }
notice-level-drop-again = Drop its file on this page to have it back.
notice-level-stays = { $level } was not removed: { $fault }
notice-level-own-file = It is played from its own file, so there is nothing to remove.
notice-level-gone = The level that you chose last time does not open: { $fault }
notice-no-backup = No backup was made: { $fault }
notice-drop-backup = Drop a backup on this window, or put it in { $folder }
notice-drop-backup-on-page = Drop a backup on this page, or pick this with a key or the mouse.
notice-merged =
    { $count ->
        [one] { $file }: { $count } new score.
       *[other] { $file }: { $count } new scores.
    }
notice-unerased =
    { $count ->
        [one] { $count } erased score brought back.
       *[other] { $count } erased scores brought back.
    }
notice-new-entries = The cellar book has new entries.
notice-new-stars = The Vineyard Year has new stars.
notice-file-newer = { $file } is from a newer Vineguard. Changes will not be saved.
notice-file-unreadable = { $file } cannot be read. Changes will not be saved for now.
notice-file-broken = { $file } is damaged or missing, and could not be repaired.
notice-file-full = { $file } is full, so the latest changes could not be saved.
notice-file-aside = A damaged file was set aside as { $file }: { $fault }
notice-quit-unsaved = Something is not saved yet, and would be lost. Quit again to try once more and go.
notice-may-vanish = This browser may forget your scores and stars. Back them up in the cellar book.
notice-drop-file = Drop a level, a replay, a language or a backup on the game.
notice-nothing-copied = Nothing has been copied yet.
fault-no-room = there are { $count } already, so remove one first
notice-nothing-saved = Scores and options will not be saved: { $fault }.
# $what is one of the "kept" phrases, so find a form that suits them all.
notice-kept-unsaved = Your { $what } could not be saved: { $fault }.
notice-kept-erased = The erased { $what } are set aside as { $file }.
notice-kept-restored = Your { $what } were restored from the last good copy.
notice-kept-no-spare = Your { $what } were saved, but the spare copy was not.
kept-scores = scores
kept-settings = settings
kept-rounds = rounds
kept-records = records
kept-replays = replays
kept-stars = stars
notice-language-lines = { $file }: line { $line } cannot be read, so that phrase is left out.
notice-language-name = { $file }: line { $line } has { $name }, which the English phrase has not.
notice-language-stray = { $file }: line { $line } has { $name }, which is not one of the game's phrases.
notice-language-mistakes = Lines with a mistake ({ $count }): { $lines }
notice-language-added = { $file } is in the list of languages now.
notice-language-gone = The language that you chose last time does not open: { $fault }

## Causes. Each follows a file's name or a notice, and a colon. $detail comes from the system, and is not translated.

fault-on-its-way = a part of the game that it needs is still on its way; try again in a moment
fault-empty = it is empty
fault-unknown-kind = it is not a level, a replay, a language or a backup
fault-drop-later = finish this run first, then drop it again
fault-too-large = it is too large: the limit is { $size } MiB
fault-newer = it is from a newer version of Vineguard
fault-not-text = it is not text, or is UTF-16 with no byte-order mark; save it as UTF-8
fault-not-utf8 = it is not UTF-8 or UTF-16 text (see byte { $place }); save it as UTF-8
fault-bad-utf16 = it looks like UTF-16 text, but is cut short or damaged
fault-not-json = it is not valid JSON: { $detail }
fault-unreadable = it could not be read
fault-storage-full = the browser's storage is full
fault-storage-blocked = the browser blocks storage for this page
fault-folder = it is a folder, not a file
fault-read-only = it is read-only
fault-busy = another copy of the game is still saving
fault-not-kind = it is not a { $kind } file
fault-no-scores = it has no "scores" list
fault-score = score { $number }: { $fault }
fault-field-missing = "{ $field }" is missing
fault-part-damaged = its "{ $part }" part is damaged: { $detail }
fault-part-full = { $file } would not hold it, as { $fault }
fault-together = together with what is already saved, { $fault }
fault-scores-unsaved = the scores could not be saved: { $fault }
fault-no-language = there is no such language (the game has { $languages })
fault-language-name = name it after its language, like nl.ftl or pt-BR.ftl
fault-language-empty = it holds none of the game's phrases; save it as plain text
fault-not-replay = it is not a Vineguard replay
fault-replay-long = it is too long: the limit is { $hours } hours
fault-replay-newer = it is from a newer version of Vineguard (replay format { $version })
fault-replay-damaged = the replay is damaged or cut short ({ $detail })
fault-replay-rules = it was recorded under other rules (version { $theirs }; this game has { $ours })
fault-replay-level = it was recorded on another level, or { $level } has changed since
fault-replay-strays = the run differs from the recording at { $time }
fault-replay-result = the run's result differs from the recorded one
fault-because = { $fault }, because { $cause }
fault-script = a script failed: { $detail }
fault-no-edition = there is no edition { $edition } (this game has { $first } to { $last })
fault-no-level = there is no such level (the game has { $levels })
fault-level-large = it is larger than a level may be ({ $size } MB)
fault-level-copy = its copy of the level is damaged
fault-level-namesake = you have another level called { $file }; rename this one
fault-not-level = it is not a Fyrox scene or a shared level
fault-shared-short = the shared file is cut short. Ask for it again
fault-shared-damaged = the shared file is damaged (line { $line })
fault-shared-newer = it was shared from a newer Vineguard. Update the game
fault-campaign-levels = a campaign has 1 to { $most } levels, and this has { $count }
fault-campaign-twice = it is the same as level { $number }
fault-campaign-inside = it is a whole campaign, and one level is needed here
fault-in-level = level { $number }, { $name }: { $fault }
fault-link-short = the link is cut short, as chats do to long ones. Ask for the level as a file
fault-link-damaged = the link is damaged. Copy it again, or ask for the level as a file
fault-link-newer = the link was made by a newer Vineguard. Update the game
fault-browser-copy = the browser's copy is damaged; drop it here again
fault-browser-full = the browser has no room for more levels; remove one in the level picker
fault-browser-large = it is too large for the browser to keep; drop it here each time

## Why a level is refused. Names with capitals, like Starts Up, are those of the editor, which is in English.
## One that begins with a verb carries on from a node's name in check-node, or from "which" in check-file.

check-node = "{ $node }" { $fault }.
check-foreign-kind = is not a Picture, a Pivot, a Tile Map, a Rectangle, a Sound or an Animation Player, which is all that the game uses. Delete it
check-none = The level has no { $prefab }, and needs { $least }. Drag one in from data/prefabs.
check-too-few = The level has only { $found } { $prefab }, and needs { $least }. Drag one in from data/prefabs.
check-too-many = is { $prefab } number { $found }, and a level may have { $most }. Delete it
check-in-act = In act { $act }: { $fault }
check-off-deck = is not standing on its ferry. Move it onto the deck
check-cannot-ride = cannot ride a ferry. Only vines, the press and pictures can
check-ferry-press = can carry the press only with both pistons, and along level ground all the way
check-ferry-fast = is too fast to ride. Raise Travel S
check-ferry-way = takes its riders into a wall or off the screen. Move it, or its other dock
check-must-stay = must be in every act. Move it out of its In Acts group
check-act-thieves = keeps thieves out until an act that the level does not have. Lower Thieves From Act
check-act-order = has its acts out of order. Set Second Act Percent above 0 and below Third Act Percent
check-many-nodes = The level has more than { $most } nodes. Delete some.
check-two-scripts = has more than one script. Give each a node of its own
check-spawned = is something that the Director adds during play. Delete it
check-no-see-saw = starts level with its partner, so they are no see-saw. Tick Starts Up on exactly one of them
check-wide-platforms = The platforms add up to more than ten screens' width. Delete some.
check-wide-patches = The slow patches cover more than a screen's width of ground. Delete some.
check-chute-end = does not end on ground that players can reach. Change End Right Px or End Down Px
check-giant-way = cannot be walked to the vat without a jump. Clear its way, or move it
check-cut-off = is cut off from the winepress. Add a ledge on the way, or move it
check-scenery-script = is only scenery, and cannot have a script. Remove the script
check-one-more = is one { $kind } more than the { $most } allowed. Delete it
check-range = has { $label } set to { $value }. Choose from { $low } to { $high }
check-playback-time = has a Playback Time that no sound reaches. Set it to 0
check-animation-times = has an animation whose times or speed are huge or out of order. Set them again
check-root-motion = has an animation with root motion, which the game does not use. Switch that off
check-animation-damaged = has an animation that is damaged. Delete it
check-track-gone = has a track for a node that is gone. Delete that track
check-animates-rules = animates "{ $name }", which is part of the rules. Only scenery may move
check-animates-more = animates more of "{ $name }" than its position and scale. Delete that track
check-phases = has { $rows } Phases. Give it 1 to { $most }
check-small-crop = grows { $crop } clusters in phase { $number }, and its jar needs { $goal }. Raise Crop Clusters or lower Goal Clusters
check-small-year-crop = grows too few clusters for its Year's jar. Raise Crop Clusters in its Round
check-vat-ground = has no clear ground under its vat. Move it to the right
check-in-wall = is inside a wall. Move it into the open
check-not-standing = is not standing on a platform. Move it onto one, clear of the ends
check-entrance-far = is too far from the side of the screen. Move it to within two tiles of the left or right edge
check-entrance-short = stands on a platform that stops short of the screen's edge. Stretch the platform past the edge
check-entrance-wall = has a wall between it and the outside. Move one of them
check-pistons-close = is too close to its partner. Move them three tiles apart or more
check-piston-room = leaves no room to jump on "{ $name }". Move it away from the piston
check-off-screen = is off the screen. Move it inside the frame
check-transform = has a position, rotation or scale that is huge or not a number. Set it in the inspector
check-lifetime = has a Lifetime, so it would vanish. Set that to None
check-no-sprite = shows "{ $name }", which is not a sprite. Set Sprite to a name from data/art/atlas.json
check-many-sprites = takes the level past { $most } sprites. Use fewer or smaller pictures
check-many-screens = makes the pictures cover the screen more than { $most } times over. Use fewer or smaller ones
check-no-prefab = has no usable { $kind } Prefab. Revert that field to the Director prefab's value
check-players-reach = is out of reach: players cannot get there and back. Add a ledge on the way, or move it
check-foxes-reach = is out of reach: foxes cannot get there and back. Add a ledge on the way, or move it
check-entrance-cut-off = is cut off from the other entrances. Add a ledge on the way, or move it
check-out-of-sight = can be landed on out of sight. Move its top inside the frame, or far outside it
check-nook = has a place to land that is too narrow to find a way out of. Make it two tiles wide, or fill it in
check-traps-players = has a place with no way back for players. Add a ledge to climb out by, or fill it in
check-traps-foxes = has a place with no way back for foxes. Add a ledge to climb out by, or fill it in
check-scene-deep = the scene is nested more deeply than a level may be (line { $line })
check-scene-large = the scene is larger than a level may be (line { $line })
check-scene-damaged = the scene is damaged (line { $line })
check-scene-short = the scene is cut short (line { $line })
check-not-text-scene = it is not a Fyrox scene saved as text
check-other-fyrox = it was saved by another version of Fyrox
check-not-scene = it is not a Fyrox scene
check-many-animations = it has { $animations } animations, and a level may have { $most }
check-many-maps = it has { $maps } tile maps, and a level may have { $most }
check-foreign-data = it holds data that is damaged, or of a kind that no level has
check-nodes = it has { $count } nodes, and a level may have { $most }
check-own-in-prefab = comes from a prefab, which cannot bring pictures or sounds. Create it in the level itself
check-missing-asset = uses a { $what } that is not in the game. Put it back, with its .meta file, or replace the node
check-lost-script = has a script that failed to load. Replace the node with a fresh one from its prefab
check-binary = it is a binary Fyrox scene, and a level must be saved as text, as Vineguard's editor does
check-unreadable = the scene is damaged ({ $detail })
check-root-gone = the scene is damaged (its root is a part of a prefab that is gone)
check-tangled = the scene is damaged (its nodes do not form a tree)
check-nested = is nested too deeply: nodes may be { $most } deep. Drag it nearer to the root
check-not-scene-because = it is not a Fyrox scene: { $cause }
check-shared-because = the shared file is damaged: { $cause }
check-shared-part = the shared file is damaged ({ $name } does not unpack)
check-shared-scene = the shared file's scene is damaged: { $cause }
check-shared-name = it holds a file called "{ $name }", which is not a plain file name
check-shared-id = the shared file is damaged ({ $name } has no id)
check-many-files = it has { $files } pictures and sounds, and a level may have { $most }
check-packed-large = it is larger than a shared file may be ({ $size } MiB)
check-heavy-file = { $file } makes it larger than a level may be ({ $size } MiB). Use a smaller file, such as an Ogg in place of a WAV
check-link-level = the link's level: { $fault }
check-link-long = a link may have { $most } characters, and this one has more. Share the level as a file
check-file-missing = uses a picture or a sound that did not come with the level. Ask for the level as a shared file, or put that file back in data, with its .meta file
check-file = uses { $file }, which { $cause }
check-not-sound = is not an Ogg Vorbis or WAV file. Export it as one
check-sound-damaged = is damaged or cut short. Export it again
check-sound-form = is in an unusual form. Export it as 16-bit stereo at 8 to 96 kHz
check-sound-opus = is Opus, which the game does not play. Export it as Ogg Vorbis or WAV
check-long-sounds = takes the level's sounds past { $most } seconds in all. Shorten it
check-not-picture = is not a PNG picture, or is damaged. Export it again as a PNG
check-tall-pictures = takes the heights of the level's pictures past { $most } pixels. Use fewer
check-large-picture = is { $width } by { $height } pixels, and a picture may be { $most } by { $most }. Make it smaller
check-unplayable = it cannot be played
check-more = { $fault } (`vineguard check` lists { $count } errors)
