### Vineguard in Brazilian Portuguese, model-translated. The comments in en.ftl say what each phrase is for, and how much room it has.
### The verses are from the Almeida Revista e Corrigida of 1911, which is in the public domain. They keep its spelling.
### A singular is [1] and not [one], which would take in zero too.

## The language

language-name = Português
number-thousands = .
number-point = ,
millilitres = { $amount } ml
percent = { $number }%
date = { $day } { $month } { $year }
month-1 = jan
month-2 = fev
month-3 = mar
month-4 = abr
month-5 = mai
month-6 = jun
month-7 = jul
month-8 = ago
month-9 = set
month-10 = out
month-11 = nov
month-12 = dez

## Keys and buttons

key-enter = Enter
key-escape = Esc
key-start = Start
key-jump = Pulo
key-hold-down = Segure ↓
key-left-shift = ShE
key-right-shift = ShD
key-insert = Ins
key-delete = Del
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn
control-left = esquerda
control-right = direita
control-jump = pulo
control-down = baixo

## What a key does

does-choose = escolher
does-pick = confirmar
does-change = mudar
does-walk = andar
does-ready = pronto
does-menu = menu
does-go-on = seguir
does-skip = pular
does-begin = começar
does-count-votes = contar os votos
does-map = o mapa
does-play = jogar
does-go-home = para casa
does-slower = mais devagar
does-faster = mais rápido
does-pause = pausa
waiting-for = Esperando
menu-owner = Menu do jogador { $player }
menu-free = ↓ assume o menu
menu-hold = Segure ↓ para o menu
menu-combination = Agora aperte estas em ordem
menu-noisy = Teclas demais! Segure ↓

## The title screen

signpost-harvest = Colheita
door-story = A história
title-menu-key = Esc: menu
title-menu-held = Segure ↓: menu
title-menu-touch = Menu
title-ghosting = Uma tecla não acende? Escolha outras no menu ou use um controle.
title-press-any = Aperte uma tecla ou um botão para jogar
title-press-to-join = Aperte e entre
title-join = Entre
lesson-toss = Lançar
lesson-pick = Colha
lesson-load = Despeje
lesson-pump = Pise
lesson-beat = No ritmo
lesson-fox = Espante raposas
lesson-raven = Pule no corvo
lesson-bounce = Quicar
lesson-hold = segure
sign-beat = Supere { $juice }
sign-past = Passou de { $juice }
sign-practice = { $twist } (treino)
daily-of = Colheita de { $date }
hat-try = Prove um chapéu
hat-all-won = Todos ganhos
hat-next-at =
    { $stars ->
        [1] Outro com { $stars } estrela
       *[other] Outro com { $stars } estrelas
    }
hat-1 = Margarida
hat-2 = Pena
hat-3 = Coroa de folhas
hat-4 = Abelha
hat-5 = Vela
hat-6 = Laço
hat-7 = Cogumelo
hat-8 = Pintinho
hat-9 = Chapéu de festa
hat-10 = Orelhas de raposa
hat-11 = Cartola
hat-12 = Coroa
hat-13 = Capuz de raposa
hat-14 = Pena de corvo
hat-15 = Presas
hat-16 = Antenas
hat-17 = Bandana
hat-18 = Coroa de raposa
little-one = Pequenino

## In play

phase = Rodada { $phase }
hud-spare = { $count } de sobra
hud-stolen = { $count }/{ $most } roubados
hud-few-spare = Só { $count } de sobra!
hud-none-spare = Nenhum de sobra!
banner-phase =
    { $count ->
        [1] Rodada { $phase }: pisem { $count } cacho
       *[other] Rodada { $phase }: pisem { $count } cachos
    }
banner-endless = Sem fim: pisem o máximo de uvas
banner-won = A jarra está cheia!
banner-last-rush = A reta final!
banner-lost = Não há mais uvas para encher a jarra
banner-endless-over = As raposas encheram a barriga
banner-waiting = A rodada { $phase } espera por vocês
play-invitation = Para entrar, aperte uma seta, WASD ou um botão do controle
replay-time = Replay { $now } de { $whole }

## Menus

back = Voltar
on = Sim
off = Não
mode-harvest = Colheita
mode-endless = Sem fim
mode-daily = Do dia
mode-year = Ano
mode-challenge = Desafio
continue = Continuar
continue-phase = { $mode }, rodada { $phase }
begin-harvest = Começar a colheita
play-menu = Jogar
players = Jogadores
how-to-play = Como jogar
stop-playing = Parar de jogar
this-round = Esta rodada
more = Mais
picture = Imagem
pads = Controles
backups = Cópias
open-file = Abrir um arquivo
open-file-hint = Uma fase, um replay, um idioma ou uma cópia.
first-rules = Tem as primeiras regras, sem passes nem pulos na cabeça.
vineyard-year = O Ano no Vinhedo
helpers = Ajudantes
level = Nível
high-scores = Recordes
cellar-book = O livro da adega
options = Opções
player-leaves = Jogador { $player } sai
quit = Sair
back-to-lobby = Voltar ao início
paused = Pausa
pause-pad-lost = O controle do jogador { $player } desconectou. Conecte de novo ou use outro.
resume = Continuar
restart = Recomeçar
all-awards = Todas as medalhas
best-moment = Melhor momento
end-run = Encerrar a partida

## Questions

question-combination = Para confirmar, aperte Enter, Start ou isto:
keep-playing = Continuar jogando
ask-restart = Começar de novo?
ask-restart-text = Esta partida termina com o suco que já tem, e outra começa.
ask-restart-yes = Começar de novo
ask-end = Encerrar a partida?
ask-end-text = Ela termina com o suco que já tem, e não dá para continuar depois.
ask-end-yes = Encerrar
ask-leave = O jogador { $player } vai sair?
ask-leave-text = Esse lugar é de outra pessoa. Ela perde o que já fez pelas medalhas desta rodada.
ask-leave-no = Fica
ask-leave-yes = Sai
ask-quit = Sair?
ask-quit-text = O jogo vai fechar.
ask-quit-text-in-play = Você vai perder a rodada que está jogando.
ask-quit-no = Ficar
ask-quit-yes = Sair do jogo
ask-swap = Trocar duas teclas?
ask-swap-text = Essa tecla já está em uso. Os dois comandos vão trocar de lugar.
ask-swap-no = Deixar assim
ask-swap-yes = Trocar
ask-reset-keys = Restaurar as teclas?
ask-reset-keys-text = Os quatro grupos de teclas voltam a ser como no começo.
ask-reset-keys-no = Deixar assim
ask-reset-keys-yes = Restaurar
ask-pad-no = Deixar como está
ask-buttons = Botões novos?
ask-buttons-text = Eles ficam no lugar dos botões de agora.
ask-buttons-yes = Escolher
ask-share = Dividir este controle?
ask-share-text = Quem joga com ele fica só com a metade esquerda.
ask-share-yes = Dividir
ask-unshare = Parar de dividir?
ask-unshare-text = Um dos dois jogadores vai sair.
ask-unshare-yes = Usar inteiro
ask-reset-pad = Restaurar o controle?
ask-reset-pad-text = Ele esquece os botões e deixa de ser dividido.
ask-reset-pad-yes = Restaurar
ask-ignore = Ignorar este controle?
ask-ignore-text = Os controles com este nome não farão nada, e quem joga com um deles vai sair.
ask-ignore-yes = Ignorar o controle
ask-rename = Mudar o nome?
ask-rename-text = Antes era { $name }.
ask-rename-no = Manter
ask-rename-yes = Mudar
ask-remove-level = Remover este nível?
ask-remove-level-text = { $level } sai da lista. Os recordes ficam.
ask-remove-level-no = Manter
ask-remove-level-yes = Remover o nível
ask-remove-replay = Remover este replay?
ask-remove-replay-no = Manter
ask-remove-replay-yes = Remover
ask-erase = Apagar os recordes?
ask-erase-text =
    { $count ->
        [1] Só há { $count }. Ele volta com “Recuperar apagados”, no livro da adega.
       *[other] Todos os { $count }, de todos os níveis. Eles voltam com “Recuperar apagados”, no livro da adega.
    }
ask-erase-no = Manter
ask-erase-yes = Apagar

## Options

language = Idioma
language-automatic = Automático
assists = Ajudas
assists-hint = Jogo mais lento, raposas mais mansas e ajuda para mãos pequenas.
controls = Controles
controls-hint = Mude as teclas, configure um controle ou divida um.
music = Música
effects = Efeitos
fullscreen = Tela cheia
scaling = Escala
scaling-whole = Pixels inteiros
scaling-fill = Preencher
scaling-hint = Pixels inteiros têm todos o mesmo tamanho. “Preencher” aproveita mais a janela.
shake = Tremor
shake-hint = Uma tremidinha a cada pisada perfeita.
flashes = Clarões
flashes-hint = Faíscas, fogos de artifício e o alarme que pisca.
contrast = Alto contraste
contrast-hint = Marcas mais fortes nas uvas, nas raposas e na prensa.
larger-text = Letras maiores
rumble = Vibração
verses = Versículos
verses-hint = Na tela inicial e na festa.
messages = Mensagens
messages-hint = Leia as últimas de novo, com calma.
messages-none = Ainda não há nenhuma.
credits = Créditos
speed = Velocidade
speed-hint = Jogue do seu jeito. Partidas com ajudas têm sua própria tabela de recordes.
gentle-foxes = Raposas mais mansas
gentle-foxes-hint = Raposas mais lentas e menos ladrões, a partir da próxima colheita.
never-lose = Nunca perder
never-lose-hint = As uvas perdidas crescem de novo, a partir da próxima partida.
start-phase = Rodada inicial
start-phase-hint = Qualquer uma que você já alcançou neste nível.
hold-to-hop = Jogador { $player }: pula-pula
hold-to-hop-hint = É só segurar o pulo para pular sem parar. Assim até os pequenos pisam as uvas.
be-little-seat = Jogador { $player }: pequenino
be-little-hint = Pula sem soltar, assusta de longe e está sempre no ritmo.

## Controls

key-set = Teclas { $number }
stick = Sensibilidade
stick-hint = Quanto maior, menos é preciso empurrar o analógico. Diminua se ele anda sozinho.
reset-keys = Restaurar as teclas
pad-buttons = Escolher os botões
pad-buttons-hint = Para controles de fliperama, controles desconhecidos ou botões do seu jeito.
pad-share = Dividir entre dois
pad-share-hint = Um lado para cada um: o analógico ou os botões movem, e o botão de cima pula.
pad-ignore = Ignorar
pad-ignore-hint = Para um controle que aparece duas vezes ou aperta sozinho.
pad-reset = Restaurar
bind-key = Aperte a nova tecla para “{ $control }”
bind-button = Aperte “{ $control }” e solte.
bind-start = Aperte Start, se houver.
bind-cancel = Cancele com Esc ou espere { $seconds } s
bind-skip = Passe com o pulo ou espere { $seconds } s

## The level picker

levels-title = Para onde vamos?
levels-choose = Escolher
levels-remove = Remover
levels-author = De { $author }
campaign-levels = { $count ->
    [one] { $count } nível
   *[other] { $count } níveis
    }
campaign-by = { $levels }, de { $author }
pasted-link = O que você colou
levels-best =
    { $count ->
        [1] Recorde: { $juice } com { $count } jogador
       *[other] Recorde: { $juice } com { $count } jogadores
    }
levels-no-score = Ainda sem recorde
added-level = { $level } (extra)
added-level-marked = { $level } (extra { $mark })
daily-harvest = Colheita do dia
daily-harvest-hint = A cada dia, um nível e uma surpresa, iguais para todo mundo.
endless-harvest = Colheita sem fim
endless-harvest-hint = Uma partida longa, até as raposas roubarem demais.
enter-challenge = Digitar um desafio
paste-challenge = Colar um desafio
usual-harvest = A colheita de sempre
daily-play = Jogar
daily-play-hint = A colheita de hoje aumenta sua sequência.
daily-play-past-hint = Um dia que já passou não muda sua sequência.
day = Dia
day-today = Hoje
day-hint = Dá para jogar de novo qualquer dia que já passou.
practise = Treinar
practise-hint = O resultado não é guardado, e sua sequência não muda.

## A day's twist

twist-told = { $twist }: { $story }
twist-bumper-crop = Supersafra
twist-bumper-crop-story = mais uvas e uma jarra maior.
twist-heatwave = Calorão
twist-heatwave-story = tudo amadurece num instante, e as raposas sabem.
twist-slow-summer = Verão preguiçoso
twist-slow-summer-story = as uvas ficam verdes o dobro do tempo.
twist-far-fields = Campos distantes
twist-far-fields-story = todas as videiras dão uvas desde o começo.
twist-swift-foxes = Raposas ligeiras
twist-swift-foxes-story = menos raposas, mas bem rápidas.
twist-two-by-two = De duas em duas
twist-two-by-two-story = as raposas vêm dos dois lados de uma vez.
twist-tricksters = Espertinhas
twist-tricksters-story = de cada duas raposas, uma só finge.
twist-lean-year = Vacas magras
twist-lean-year-story = raposas sonolentas, mas pouca sobra.

## Challenges

challenge-title = Um desafio!
challenge-accept = Aceitar o desafio
challenge-beat = Supere { $boast }
challenge-assists = Você terá as mesmas ajudas.
boast =
    { $count ->
        [1] { $juice } no nível { $level } com { $count } jogador
       *[other] { $juice } no nível { $level } com { $count } jogadores
    }
boast-daily = { $level } (colheita de { $date })
boast-endless = { $level } (sem fim)
boast-year = { $level } (o Ano)
challenge-message = Vineguard: { $boast }. Consegue fazer mais? { $how }
challenge-code = Desafio { $code }
challenge-friend = Desafiar um amigo
share-title = Compartilhe
share-copy = Copiar de novo
share-heading = Quem faz mais?
share-how = É só digitar no livro da adega, no menu da tela inicial.
verdict-title = O desafio
verdict-won = Vitória por { $juice }!
verdict-matched = Vocês igualaram!
verdict-slower = { $time } mais lentos
verdict-unfilled = Encham a jarra antes
seconds = { $amount } s
verdict-tied = Deu empate!
verdict-lost = Faltaram { $juice }

## Typing a name or a code

naming-team = Dê um nome à equipe
naming-code = Digite o código
naming-done = Pronto
naming-space = Espaço
naming-erase = Apagar
naming-typing-hint = Digite e aperte Enter, ou ande e pule para escolher a letra.
naming-picking-hint = Ande para os lados e para baixo. Pule para escolher ou digite.

## The end of a run

what-now = E agora?
name-team = Dar nome à equipe
round-again = Repetir esta rodada
play-again = Jogar de novo
save-replay = Salvar o replay
over-best = A melhor colheita de vocês!
over-good = Bom trabalho!
over-summary = Rodada { $phase } em { $time }
over-shortfall = Esta tentativa rendeu { $juice }. Antes vocês foram mais longe, e é isso que vale.

## High scores

scores-title = Mostrar
scores-players = Jogadores
scores-mode = Modo
scores-assisted = Com
scores-unassisted = Sem
scores-edition = Edição
scores-place = Posição
scores-name = Dar nome à equipe
scores-erase = Apagar
scores-unerase = Recuperar apagados
scores-back-up = Fazer backup
scores-merge = Juntar um backup
scores-empty = Ainda não há colheita aqui. A sua pode ser a primeira!
rival = de conto
rival-passed = Vocês passaram { $team }!
rival-1-1 = Noé
rival-1-2 = Nabote
rival-1-3 = Zaqueu
rival-2-1 = Calebe e Josué
rival-2-2 = Rute e Noemi
rival-2-3 = Maria e Marta
rival-3-1 = Os três valentes
rival-3-2 = Os filhos de Noé
rival-3-3 = Os amigos de Jó
rival-4-1 = Daniel e os amigos
rival-4-2 = Os pescadores
rival-4-3 = Os do telhado
no-name = Sem nome
table-endless = { $level } sem fim
with-players =
    { $count ->
        [1] { $what }, { $count } jogador
       *[other] { $what }, { $count } jogadores
    }
with-assists = { $what }, com ajudas
with-edition = { $what }, edição { $edition }

## The cellar book

cellar-title = Consultar
cellar-page = Página
count-of = { $count } de { $all }
awards = Medalhas
cellar-best = Melhores partidas
cellar-juice = Suco na adega
cellar-litres = { $amount } L
cellar-ready = Os barris estão prontos
cellar-runs =
    { $count ->
        [1] de { $count } partida
       *[other] de { $count } partidas
    }
cellar-streak = Dias seguidos
cellar-streak-best = Sequência (recorde: { $count })
cellar-streak-none = Comece hoje
cellar-days =
    { $count ->
        [1] { $count } dia
       *[other] { $count } dias
    }
cellar-edition = Edição { $edition }
cellar-to-come = Ainda vem aí
awards-won = Você tem { $count } de { $all }
award-to-win = Falta ganhar
award-won =
    { $count ->
        [1] Conquistada { $count } vez
       *[other] Conquistada { $count } vezes
    }
replays = Replays
replays-title = Replays salvos
replays-none = Nenhum ainda. Depois de uma partida, escolha “Salvar o replay”.
replay = Replay
replay-watch = Assistir
replay-save = Salvar como arquivo
replay-remove = Tirar do livro

## The festival after each round

festival-phase = A rodada { $phase } está na jarra!
festival-whole = A colheita toda está em casa!
festival-thanks = Obrigado, pessoal!
festival-player = Jogador { $player }
festival-helper = Ajudante { $player }
festival-awards = Medalhas desta rodada
moment-hint = Melhor momento: segure → para ver inteiro ou guardar
moment-gif = Salvar como GIF
moment-rescue = O jogador { $player } recupera as uvas!
moment-rescue-helper = O ajudante { $player } recupera as uvas!
moment-scare = O jogador { $player } bota um ladrão para correr!
moment-scare-helper = O ajudante { $player } bota um ladrão para correr!
moment-rhythm =
    { $count ->
        [1] { $count } pisada perfeita!
       *[other] { $count } pisadas perfeitas seguidas!
    }
moment-throw = Que passe do jogador { $player } para o jogador { $friend }!
moment-bounce = O jogador { $player } quica no jogador { $friend }!
moment-throw-helper = Um passe longo, com um ajudante!
moment-bounce-helper = Um grande pulo, com um ajudante!
moment-gold = O jogador { $player } traz o ouro para casa!
moment-gold-helper = O ajudante { $player } traz o ouro para casa!
moment-giant = O cacho gigante cai na tina!
moment-gift = O jogador { $player } reparte a colheita!
moment-gift-helper = O ajudante { $player } reparte a colheita!
moment-last-drop = A última gota enche a jarra!

## Awards

award-bane = Terror das Raposas
award-bane-deed =
    { $count ->
        [1] { $count } raposa espantada
       *[other] { $count } raposas espantadas
    }
award-stomper = Craque da Pisada
award-stomper-deed =
    { $count ->
        [1] { $count } pisada
       *[other] { $count } pisadas
    }
award-harvester = Estrela da Colheita
award-harvester-deed =
    { $count ->
        [1] { $count } entregue
       *[other] { $count } entregues
    }
award-guardian = Sentinela do Vinhedo
award-guardian-deed =
    { $count ->
        [1] { $count } salvo
       *[other] { $count } salvos
    }
award-hauler = Formiguinha Incansável
award-hauler-deed =
    { $count ->
        [1] { $count } passo
       *[other] { $count } passos
    }
award-steady = Mão Firme
award-steady-deed = { $count } em sequência
award-rhythm = Puro Ritmo
award-rhythm-deed =
    { $count ->
        [1] { $count } perfeita
       *[other] { $count } perfeitas
    }
award-rescue = Na Hora H
award-rescue-deed =
    { $count ->
        [1] { $count } recuperado
       *[other] { $count } recuperados
    }
award-gleaner = Mão Amiga
award-gleaner-deed =
    { $count ->
        [1] { $count } colhido
       *[other] { $count } colhidos
    }
award-hopper = Canguru Feliz
award-hopper-deed =
    { $count ->
        [1] { $count } pulo
       *[other] { $count } pulos
    }
award-scout = Pé na Estrada
award-scout-deed =
    { $count ->
        [1] { $count } passo
       *[other] { $count } passos
    }
award-thrower = Braço Forte
award-thrower-deed =
    { $count ->
        [1] { $count } passe
       *[other] { $count } passes
    }
award-catcher = Pega-Tudo
award-catcher-deed =
    { $count ->
        [1] { $count } passe recebido
       *[other] { $count } passes recebidos
    }
award-bouncer = Nas Nuvens
award-bouncer-deed =
    { $count ->
        [1] { $count } supersalto
       *[other] { $count } supersaltos
    }
award-springboard = Trampolim Humano
award-springboard-deed =
    { $count ->
        [1] { $count } amigo no ar
       *[other] { $count } amigos no ar
    }
award-golden = Toque de Ouro
award-golden-deed =
    { $count ->
        [1] { $count } cacho dourado
       *[other] { $count } cachos dourados
    }
award-neighbour = Coração Generoso
award-neighbour-deed =
    { $count ->
        [1] { $count } doado
       *[other] { $count } doados
    }
award-waterer = Dedo Verde
award-waterer-deed =
    { $count ->
        [1] { $count } videira regada
       *[other] { $count } videiras regadas
    }
award-bearer = Força de Escol
award-bearer-deed =
    { $count ->
        [1] { $count } cacho gigante
       *[other] { $count } cachos gigantes
    }

## The two signs to choose between

vote-walk = Vão até uma placa
vote-or = ou
vote-tied = Os dados vão decidir
vote-dice = Os dados decidem
vote-won = Vale até o fim da partida
vote-taken = Já é de vocês
gift-watchdog = Um cão de guarda
gift-springy-boots = Botas de mola
gift-quick-feet = Pés ligeiros
gift-juicy-grapes = Uvas mais suculentas
gift-early-ripening = Uvas maduras mais cedo
gift-loud-voices = Vozeirão
gift-more-to-spare = Mais cachos de sobra
gift-oiled-press = Prensa lubrificada
gift-tough-stalks = Mais difícil de roubar
gift-long-calms = Descansos mais longos
gift-golden-days = Mais uvas douradas
gift-heavy-bunches = Uvas pesam para o ladrão
snag-pairs = mas raposas em dupla
snag-ravens = mas com mais corvos
snag-swift-foxes = mas raposas mais rápidas
snag-bigger-jar = mas a jarra é maior
snag-less-to-spare = mas sobra menos
snag-slow-ripening = mas as uvas demoram
snag-more-foxes = mas com mais raposas
snag-raids = mas bandos maiores
snag-bold-foxes = mas com menos aviso
snag-far-fields = mas uvas mais longe
snag-decoys = mas raposas com iscas
snag-stubborn = mas as raposas voltam
snag-quick-teeth = mas roubam mais depressa
snag-cubs = mas trazem filhotes

## The Vineyard Year

season-spring = Primavera
season-summer = Verão
season-autumn = Outono
feast-spring = A festa da primavera
feast-summer = A festa do verão
feast-autumn = A festa do outono
map-feast = { $season }, e depois uma festa
map-lobby = Início
story-so-far = A história até aqui
story-opening = O começo
story-ending = O final
difficulty = Dificuldade
difficulty-gentle = Suave
difficulty-hearty = Animado
difficulty-wild = Selvagem
on-difficulty = { $what }, { $difficulty }
map-to-win = { $count } para ganhar
map-next-hat =
    { $count ->
        [1] Novo chapéu em { $count } estrela
       *[other] Novo chapéu em { $count } estrelas
    }
goal-jar = Encher a jarra
goal-lose-none = Não perder nenhuma uva
goal-lose-few = Cachos perdidos: no máximo { $count }
goal-perfect-run =
    { $count ->
        [1] { $count } pisada perfeita
       *[other] { $count } pisadas perfeitas seguidas
    }
goal-top-row = Colher { $count } lá no alto
goal-over-water = Lançar { $count } por cima da água
goal-no-wilting = Nenhuma videira murcha
goal-by-chute = Mandar { $count } pela calha
goal-every-gleaner = Ninguém sai de mãos vazias
goal-every-giant =
    { $count ->
        [1] Trazer { $count } cacho gigante
       *[other] Trazer { $count } cachos gigantes
    }
goal-nothing-trampled = Não deixar que ele pisoteie nada
goal-air-rescue = Recuperar { $count } no ar
goal-nothing-stripped = Nenhuma videira devorada
goal-perfect-cluster =
    { $count ->
        [1] Pisar { $count } cacho sem errar
       *[other] Pisar { $count } cachos sem errar
    }
goal-to-the-brim = Recuperar { $count } com pisadas perfeitas
goal-off-his-stilts = Derrubá-lo em dupla: { $count }
goal-out-of-the-sky = Voar até o cesto dele: { $count }
goal-jam-his-press = Travar a prensa dele em dupla: { $count }
stars-0 = Valeu a tentativa!
stars-1 = A jarra está cheia!
stars-2 = Que bela colheita!
stars-3 = Colheita perfeita!
star-new = Estrela nova!
star-held = Já é de vocês
star-lost =
    { $count ->
        [1] { $count } perdido
       *[other] { $count } perdidos
    }
star-needs-jar = Falta a jarra
stars-need-a-person = Ajudantes sozinhos não ganham estrelas. Entre!
star-not-kept = Não fica
stars-hats =
    { $count ->
        [1] Chapéu novo: { $hats }
       *[other] Chapéus novos: { $hats }
    }
stars-hats-hint = Prove no cabide da tela inicial
stars-map = O mapa
stars-feast = Para a festa
stars-ending = O final
stars-next = Próximo nível
stars-try-again = Tentar de novo
stars-gentler = Com menos raposas
stars-wilder = Com mais raposas!

## The finale

finale-stars = { $count } de { $all } estrelas
credits-year = O ano terminou
credits-year-1 = As jarras estão cheias e a mesa está posta.
credits-year-2 = Vocês conseguiram, juntos.
credits-idea = A ideia
credits-idea-1 = A ideia do jogo é de HanClinto.
credits-makers = Código, arte e música
credits-makers-1 = São deste projeto, sob a licença MIT.
credits-makers-2 = O jogo usa o motor Fyrox.
credits-thanks = Obrigado por jogar
credits-thanks-1 = As raposas já estão sonhando
credits-thanks-2 = com a próxima primavera.
credits-verses = Os versículos
credits-licence = O código, a arte e a música são deste projeto, sob a licença MIT.
credits-translations = As traduções foram feitas por um modelo de linguagem.

## The levels

level-vineyard-year = Primeiros Frutos
level-vineyard-line = Colham, carreguem e pisem no ritmo.
level-vineyard-verse = Provérbios 3:9
level-high-trellis-year = Parreira Alta
level-high-trellis-line = Quique em um amigo para chegar lá em cima.
level-mill-stream-year = Riacho do Moinho
level-mill-stream-line = Andar na água demora, então lancem as uvas.
level-dry-spell-year = Tempo de Seca
level-dry-spell-line = As videiras só brotam quando são regadas.
level-dry-spell-verse = Isaías 27:3
level-steep-terraces-year = Terraços do Morro
level-steep-terraces-line = Fiquem no alto e mandem as uvas para baixo.
level-gleaners-year = Colheita Solidária
level-gleaners-line = Parte da colheita é para os outros.
level-gleaners-verse = Levítico 19:10
level-eshcol-year = Escol
level-eshcol-line = Este cacho é tão grande que só vai em dupla.
level-eshcol-verse = Números 13:23
level-the-boar-year = O Javali
level-the-boar-line = Larguem tudo e fiquem juntos.
level-the-boar-verse = Salmo 80:13
level-ravens-rock-year = Pedra dos Corvos
level-ravens-rock-line = Pulem nos corvos, ou quiquem para ir mais alto.
level-locusts-year = Gafanhotos
level-locusts-line = Espalhem-se e pulem ao lado deles.
level-locusts-verse = Joel 1:4
level-night-garden-year = Jardim Noturno
level-night-garden-line = Mantenham o ritmo de um lado ao outro do jardim.
level-great-feast-year = O Grande Banquete
level-great-feast-line = Um apuro atrás do outro. Encham a grande jarra!
level-stilts-year = Ruivo nas alturas
level-stilts-line = Um segura as pernas de pau, o outro quica.
level-basket-year = O cesto voador
level-basket-line = Fique no pistão baixo e um amigo lança você.
level-rival-press-year = A prensa do Ruivo
level-rival-press-line = Pisem nos dois foles ao mesmo tempo.

## Verses

verse-quoted = “{ $verse }”
verse-see = Ver { $reference }
bible-credit = { $reference } (Almeida 1911)
bible-1 = Da Bíblia Almeida Revista e Corrigida de 1911,
bible-2 = em domínio público.
verse-1 = Tomae-nos as raposas, as raposinhas, que fazem mal ás vinhas, porque as nossas vinhas estão em flor.
verse-1-reference = Cânticos 2:15
verse-2 = E sairam ao campo, e vindimaram as suas vinhas, e pisaram as uvas, e fizeram canções de louvor…
verse-2-reference = Juízes 9:27
verse-3 = Levantemo-nos de manhã para ir ás vinhas, vejamos se florescem as vides, se se abre a flor, se já brotam as romeiras…
verse-3-reference = Cânticos 7:12
verse-4 = Eis que o semeador saiu a semear. E, quando semeava, uma parte da semente caiu ao pé do caminho, e vieram as aves, e comeram-n’a…
verse-4-reference = Mateus 13:3-4
verse-5 = E edificarão casas, e as habitarão; e plantarão vinhas, e comerão o seu fructo.
verse-5-reference = Isaías 65:21

## On a touch screen

touch-menu = Menu
page-one-player = 1 pessoa
page-two-players = 2 pessoas
page-turn = Deite a tela para jogar
page-touch-buttons = Para uma ou duas pessoas, com botões ao lado da imagem.
touch-title-any = Toque para jogar
touch-join = Toque em uma seta para entrar
touch-naming = Toque nas letras, uma por uma.
touch-not-pasted = O navegador esconde o que foi copiado. Abra o link do seu amigo.

## The web page

page-description = Espante as raposas, carregue as uvas e pule na prensa: um jogo para uma a quatro pessoas no mesmo sofá.
page-motto = Espantem as raposas. Carreguem as uvas. Pisem todos juntos!
page-fetching = Carregando o jogo… { $number }%
page-waking = Acordando a vila…
page-no-javascript = O Vineguard precisa de JavaScript. Ative-o e recarregue a página.
page-keys = Teclas: pulo, esquerda, baixo, direita
page-keys-join = Até quatro jogam. Entre com uma destas teclas ou com um controle.
page-keys-more = A tecla de cima pula. Enter começa. Esc pausa.
page-click = Clique aqui para usar o teclado
page-copy = O navegador não copiou isto. Aperte Ctrl+C ou Cmd+C.
page-copy-by-touch = O navegador não copiou isto. Segure o dedo no texto e escolha “Copiar”.
page-copied = Pronto
page-too-many-files = São arquivos demais. O limite é de { $number } por vez.
page-no-fullscreen = O navegador não permite tela cheia nesta página.
page-fullscreen-waits = A tela cheia começa na próxima tecla, clique ou toque.
page-fullscreen-by-browser = O navegador abriu esta tela cheia, e só ele pode fechá-la. Tente F11.
page-still-fetching = Alguns níveis, músicas ou idiomas não carregaram. O jogo vai continuar tentando. { $detail }
page-esv = Versículos em inglês: aviso de direitos autorais da ESV®
page-unknown-link = O jogo não entende uma parte deste link: { $detail }
page-retry = Tentar de novo
page-without-link = Jogar sem o link
page-download = O download parou
page-download-advice = Confira sua conexão e tente de novo.
page-site = O site não está bem configurado
page-site-advice = Sua conexão está boa. Tente mais tarde ou avise quem cuida do site.
page-folder = Esta página precisa de um servidor web
page-folder-advice = O navegador não abre o jogo direto de uma pasta. Coloque a pasta em um site ou baixe o jogo para computador.
page-browser = Este navegador é antigo demais
page-browser-advice = Atualize-o ou tente outro.
page-webgl = Este navegador não consegue desenhar o jogo
page-webgl-advice = O Vineguard precisa de WebGL 2. Ative a aceleração gráfica nas configurações do navegador ou tente um mais novo.
page-webassembly = Este navegador não consegue rodar o jogo
page-webassembly-advice = O Vineguard precisa de WebAssembly. Permita o uso neste site ou tente um navegador mais novo.
page-memory = Não há memória suficiente
page-memory-advice = Feche outras abas ou aplicativos e tente de novo.
page-link = Este link tem um erro
page-link-advice = Confira o link ou jogue sem ele.
page-graphics = A imagem sumiu
page-graphics-advice = O navegador reiniciou os gráficos. Seus recordes salvos estão seguros.
page-crash = O jogo travou
page-crash-advice = Desculpe! Seus recordes salvos estão seguros. A mensagem foi esta:
page-silence = Nada chegou durante um minuto.
page-status = O servidor respondeu com o código { $number }.
page-wrong-file = O servidor enviou o arquivo errado.
page-part = Só chegou uma parte do jogo.
page-not-a-script = O servidor não envia { $detail } como JavaScript.

## Notices

notice-on-its-way = O resto do jogo ainda está a caminho.
notice-no-sound = Nenhuma saída de som foi encontrada. O jogo continua em silêncio.
notice-sound-back = O som voltou.
notice-key-for-menus = Os menus precisam dessa tecla. Tente outra.
notice-key-for-computer = Essa tecla é reservada para o computador. Tente outra.
notice-keys-swapped = Trocada com “{ $control }” do grupo de teclas { $number }.
notice-keys-replaced = Algumas teclas salvas não podem ser usadas, então outras ficam no lugar.
notice-other-pad = Esse foi outro controle.
notice-button-taken = Esse já é “{ $control }”. Tente outro.
notice-unknown-pad = Controle desconhecido: aperte um botão dele para configurar.
notice-pad-ignored = { $pad } está sendo ignorado. Dá para mudar isso em Opções, Controles.
notice-pad-muted = { $pad } foi bloqueado: ele aperta mais rápido que qualquer mão.
notice-twin-pads = Dois controles apertaram juntos. Se vocês são dois, apertem um de cada vez.
notice-ignoring-itself = Use o teclado, o mouse ou outro controle para ignorar este.
notice-copied = Copiado. Cole em uma conversa.
notice-not-copied = Não deu para copiar. Anote o código.
notice-not-pasted = O navegador esconde o que foi copiado. Aperte Ctrl+V ou Cmd+V.
notice-paste-later = Termine esta partida primeiro e depois cole o desafio de novo.
notice-code-newer = Esse código é de um Vineguard mais novo.
notice-code-long = Esse texto é longo demais. Um código tem de { $least } a { $most } letras e números.
notice-code-short = Um código tem de { $least } a { $most } letras e números, e esse tem { $count }.
notice-code-mistyped = Esse código foi digitado errado. Confira cada letra.
notice-saved-as = Salvo como { $file }
notice-downloaded = Procure { $file } nos seus downloads.
notice-not-saved = Não foi salvo: { $fault }
notice-no-gif = O GIF não foi criado: { $fault }
notice-no-recording = A gravação não foi salva: { $fault }
notice-replay-kept = Já está no livro da adega.
notice-replay-unsaved = Não deu para salvar o livro da adega. Ele vai esquecer o replay quando o jogo fechar.
notice-replays-full = O livro da adega está cheio: cabem { $count } replays ou { $size } MiB.
notice-not-watched = Não dá para assistir: { $fault }
notice-unplayable = Esta partida rendeu { $juice } em { $time }. Não dá para rever: { $fault }
notice-run-finished = Essa partida foi terminada em outra janela.
notice-run-stuck = A partida não pode continuar: { $fault }
note-run-stopped = A partida parou
note-level-closed = O nível não abre
notice-level-added = { $level } agora está na lista de níveis.
notice-level-renamed = { $level } agora está na lista de níveis. Outro nível tinha o mesmo nome.
notice-level-known = { $level } já estava na lista de níveis.
notice-level-unkept = O nível { $level } foi escolhido, mas não foi guardado: { $fault }.
notice-level-removed = O nível { $level } foi removido. { $where }
notice-level-aside = Ele ficou guardado como { $file }
notice-level-drop-again = Arraste o arquivo para esta página para tê-lo de volta.
notice-level-stays = O nível { $level } não foi removido: { $fault }
notice-level-own-file = Ele é jogado direto do próprio arquivo, então não há o que remover.
notice-level-gone = O nível que você escolheu da última vez não abre: { $fault }
notice-no-backup = O backup não foi feito: { $fault }
notice-drop-backup = Arraste um backup para esta janela ou coloque-o em { $folder }
notice-drop-backup-on-page = Arraste um backup para esta página, ou escolha isto com o teclado ou o mouse.
notice-merged =
    { $count ->
        [1] { $file }: { $count } recorde novo.
       *[other] { $file }: { $count } recordes novos.
    }
notice-unerased =
    { $count ->
        [1] { $count } recorde apagado voltou.
       *[other] { $count } recordes apagados voltaram.
    }
notice-new-entries = Há novidades no livro da adega.
notice-new-stars = O Ano no Vinhedo tem estrelas novas.
notice-file-newer = { $file } é de um Vineguard mais novo. As mudanças não serão salvas.
notice-file-unreadable = Não dá para ler { $file }. Por enquanto, as mudanças não serão salvas.
notice-file-broken = { $file } sumiu ou está danificado, e não deu para consertar.
notice-file-full = { $file } está cheio, então as últimas mudanças não foram salvas.
notice-file-aside = Um arquivo danificado foi guardado como { $file }: { $fault }
notice-quit-unsaved = Algo ainda não foi salvo. Saia de novo para tentar outra vez e fechar.
notice-may-vanish = Este navegador pode esquecer seus pontos e estrelas. Faça uma cópia no livro da adega.
notice-drop-file = Solte sobre o jogo uma fase, um replay, um idioma ou uma cópia.
notice-nothing-copied = Nada foi copiado ainda.
fault-no-room = já há { $count }; remova um antes
notice-nothing-saved = Os recordes e as opções não serão salvos: { $fault }.
notice-kept-unsaved = Não deu para salvar { $what }: { $fault }.
notice-kept-erased = O jogo apagou { $what } e guardou uma cópia como { $file }.
notice-kept-restored = O jogo recuperou { $what } da última cópia boa.
notice-kept-no-spare = O jogo salvou { $what }, mas não a cópia de reserva.
kept-scores = seus recordes
kept-settings = suas opções
kept-rounds = suas rodadas
kept-records = suas conquistas
kept-replays = seus replays
kept-stars = suas estrelas
notice-language-lines = { $file }: não dá para ler a linha { $line }, então essa frase fica de fora.
notice-language-name = { $file }: a linha { $line } tem { $name }, que não está na frase em inglês.
notice-language-stray = { $file }: a linha { $line } tem { $name }, que não é uma frase do jogo.
notice-language-mistakes = Linhas com erro ({ $count }): { $lines }
notice-language-added = { $file } já está na lista de idiomas.
notice-language-gone = O idioma que você escolheu da última vez não abre: { $fault }

## Causes

fault-on-its-way = uma parte do jogo ainda está a caminho; tente de novo daqui a pouco
fault-empty = o arquivo está vazio
fault-unknown-kind = não é um nível, um replay, um idioma nem um backup
fault-drop-later = termine esta partida primeiro e depois arraste o arquivo de novo
fault-too-large = é grande demais: o limite é de { $size } MiB
fault-newer = é de uma versão mais nova do Vineguard
fault-not-text = não é texto, ou é UTF-16 sem marca de ordem de bytes; salve como UTF-8
fault-not-utf8 = não é texto UTF-8 nem UTF-16 (veja o byte { $place }); salve como UTF-8
fault-bad-utf16 = parece texto UTF-16, mas está incompleto ou danificado
fault-not-json = não é um JSON válido: { $detail }
fault-unreadable = não foi possível ler
fault-storage-full = o armazenamento do navegador está cheio
fault-storage-blocked = o navegador não deixa esta página guardar dados
fault-folder = é uma pasta, não um arquivo
fault-read-only = é somente para leitura
fault-busy = outra janela do jogo ainda está salvando
fault-not-kind = não é um arquivo do tipo “{ $kind }”
fault-no-scores = não há uma lista “scores”
fault-score = pontuação { $number }: { $fault }
fault-field-missing = falta “{ $field }”
fault-part-damaged = a parte “{ $part }” está danificada: { $detail }
fault-part-full = não caberia em { $file }, porque { $fault }
fault-together = junto com o que já está salvo, { $fault }
fault-scores-unsaved = não deu para salvar os recordes: { $fault }
fault-no-language = esse idioma não existe (o jogo tem { $languages })
fault-language-name = dê a ele o nome do idioma, como nl.ftl ou pt-BR.ftl
fault-language-empty = não contém nenhuma frase do jogo; salve-o como texto simples
fault-not-replay = não é um replay do Vineguard
fault-replay-long = é longo demais: o limite é de { $hours } horas
fault-replay-newer = é de uma versão mais nova do Vineguard (formato de replay { $version })
fault-replay-damaged = o replay está danificado ou incompleto ({ $detail })
fault-replay-rules = foi gravado com outras regras (versão { $theirs }; este jogo tem a { $ours })
fault-replay-level = foi gravado em outro nível, ou { $level } mudou desde então
fault-replay-strays = a partida fica diferente da gravação em { $time }
fault-replay-result = o resultado da partida é diferente do que foi gravado
fault-because = { $fault }, porque { $cause }
fault-script = um script falhou: { $detail }
fault-no-edition = não existe a edição { $edition } (este jogo tem da { $first } à { $last })
fault-no-level = esse nível não existe (o jogo tem { $levels })
fault-level-large = passa do tamanho máximo de um nível ({ $size } MB)
fault-level-copy = a cópia do nível está danificada
fault-level-namesake = você já tem outro nível chamado { $file }; mude o nome deste
fault-not-level = não é uma cena do Fyrox nem um nível compartilhado
fault-shared-short = o arquivo compartilhado está incompleto. Peça de novo
fault-shared-damaged = o arquivo compartilhado está danificado (linha { $line })
fault-shared-newer = foi compartilhado de um Vineguard mais novo. Atualize o jogo
fault-campaign-levels = uma campanha tem de 1 a { $most } níveis, e esta tem { $count }
fault-campaign-twice = é igual ao nível { $number }
fault-campaign-inside = é uma campanha inteira, e aqui é preciso um só nível
fault-in-level = nível { $number }, { $name }: { $fault }
fault-link-short = o link está cortado, como acontece com links longos nas conversas. Peça o nível como arquivo
fault-link-damaged = o link está danificado. Copie de novo ou peça o nível como arquivo
fault-link-newer = o link é de um Vineguard mais novo. Atualize o jogo
fault-browser-copy = a cópia do navegador está danificada; arraste o arquivo para cá de novo
fault-browser-full = não cabem mais níveis no navegador; remova um da lista
fault-browser-large = é grande demais para ficar no navegador; arraste o arquivo para cá toda vez

## Why a level is refused

check-node = O nó “{ $node }” { $fault }.
check-foreign-kind = não é do tipo Picture, Pivot, Tile Map, Rectangle, Sound nem Animation Player, os únicos que o jogo usa. Apague-o
check-none = O nível não tem nenhum nó do tipo “{ $prefab }”, e precisa de { $least }. Arraste um de data/prefabs.
check-too-few = Faltam nós do tipo “{ $prefab }”: o nível tem { $found } e precisa de { $least }. Arraste um de data/prefabs.
check-too-many = é o número { $found } do tipo “{ $prefab }”, e um nível pode ter no máximo { $most }. Apague-o
check-in-act = No ato { $act }: { $fault }
check-off-deck = não está sobre a sua balsa. Ponha-o no convés
check-cannot-ride = não pode ir em uma balsa. Só videiras, a prensa e imagens podem
check-ferry-press = só pode levar a prensa com os dois pistões, e sempre por chão plano
check-ferry-fast = é rápido demais. Aumente Travel S
check-ferry-way = leva os passageiros contra uma parede ou para fora da tela. Mova-o, ou o seu outro cais
check-must-stay = deve estar em todos os atos. Tire-o do seu grupo In Acts
check-act-thieves = deixa os ladrões de fora até um ato que a fase não tem. Diminua Thieves From Act
check-act-order = tem os atos fora de ordem. Ponha Second Act Percent acima de 0 e abaixo de Third Act Percent
check-many-nodes = O nível tem mais de { $most } nós. Apague alguns.
check-two-scripts = tem mais de um script. Dê a cada um seu próprio nó
check-spawned = é algo que o Director adiciona durante a partida. Apague-o
check-no-see-saw = começa na mesma altura que seu par, então os dois não formam uma gangorra. Marque Starts Up em só um deles
check-wide-platforms = As plataformas somam mais de dez telas de largura. Apague algumas.
check-wide-patches = Os trechos lentos cobrem mais chão que a largura de uma tela. Apague alguns.
check-chute-end = não termina em um chão que os jogadores alcancem. Mude End Right Px ou End Down Px
check-giant-way = não pode ser levado até a tina sem pular. Libere o caminho ou mova-o
check-cut-off = está isolado da prensa. Adicione uma plataforma no caminho ou mova-o
check-scenery-script = é só cenário e não pode ter script. Remova o script
check-one-more = é um a mais do tipo “{ $kind }”: o limite é de { $most }. Apague-o
check-range = tem o valor { $value } em “{ $label }”. Escolha um de { $low } a { $high }
check-playback-time = tem um Playback Time que nenhum som alcança. Mude esse valor para 0
check-animation-times = tem uma animação com tempos ou velocidade enormes ou fora de ordem. Ajuste-os de novo
check-root-motion = tem uma animação com “root motion”, que o jogo não usa. Desative essa opção
check-animation-damaged = tem uma animação danificada. Apague-a
check-track-gone = tem uma trilha para um nó que não existe mais. Apague essa trilha
check-animates-rules = anima “{ $name }”, que faz parte das regras. Só o cenário pode se mover
check-animates-more = anima mais do que a posição e a escala de “{ $name }”. Apague essa trilha
check-phases = tem { $rows } linhas em Phases. Deixe de 1 a { $most }
check-small-crop = dá poucos cachos na rodada { $number }: { $crop }, e a jarra precisa de { $goal }. Aumente Crop Clusters ou diminua Goal Clusters
check-small-year-crop = dá poucos cachos para sua jarra do Ano. Aumente Crop Clusters em Year, Round
check-vat-ground = não tem chão livre embaixo da tina. Mova-o para a direita
check-in-wall = está dentro de uma parede. Mova-o para um lugar livre
check-not-standing = não está sobre uma plataforma. Coloque-o em uma, longe das pontas
check-entrance-far = está longe demais da lateral da tela. Coloque-o a até dois blocos da borda esquerda ou direita
check-entrance-short = está em uma plataforma que acaba antes da borda da tela. Estique a plataforma para além da borda
check-entrance-wall = tem uma parede entre ele e o lado de fora. Mova um dos dois
check-pistons-close = está perto demais do seu par. Deixe três blocos ou mais entre os dois
check-piston-room = não deixa espaço para pular em “{ $name }”. Afaste-o do pistão
check-off-screen = está fora da tela. Mova-o para dentro da moldura
check-transform = tem uma posição, rotação ou escala que é enorme ou não é um número. Ajuste-a no inspetor
check-lifetime = tem um Lifetime, então sumiria. Mude esse campo para None
check-no-sprite = mostra “{ $name }”, que não é um sprite. Coloque em Sprite um nome de data/art/atlas.json
check-many-sprites = faz o nível passar de { $most } sprites. Use menos imagens, ou imagens menores
check-many-screens = faz as imagens cobrirem a tela mais de { $most } vezes. Use menos, ou menores
check-no-prefab = não tem nada que sirva no campo “{ $kind } Prefab”. Restaure nele o valor do prefab Director
check-players-reach = está fora de alcance: os jogadores não conseguem ir e voltar. Adicione uma plataforma no caminho ou mova-o
check-foxes-reach = está fora de alcance: as raposas não conseguem ir e voltar. Adicione uma plataforma no caminho ou mova-o
check-entrance-cut-off = está isolado das outras entradas. Adicione uma plataforma no caminho ou mova-o
check-out-of-sight = permite pousar fora de vista. Mova o topo dele para dentro da moldura, ou para bem longe dela
check-nook = tem um vão onde dá para cair, estreito demais para achar a saída. Deixe o vão com dois blocos de largura ou preencha-o
check-traps-players = tem um lugar de onde os jogadores não conseguem voltar. Adicione uma plataforma para sair ou preencha o lugar
check-traps-foxes = tem um lugar de onde as raposas não conseguem voltar. Adicione uma plataforma para sair ou preencha o lugar
check-scene-deep = a cena passa do aninhamento máximo de um nível (linha { $line })
check-scene-large = a cena passa do tamanho máximo de um nível (linha { $line })
check-scene-damaged = a cena está danificada (linha { $line })
check-scene-short = a cena está incompleta (linha { $line })
check-not-text-scene = não é uma cena do Fyrox salva como texto
check-other-fyrox = foi salvo por outra versão do Fyrox
check-not-scene = não é uma cena do Fyrox
check-many-animations = tem { $animations } animações, e um nível pode ter no máximo { $most }
check-many-maps = tem { $maps } nós Tile Map, e um nível pode ter no máximo { $most }
check-foreign-data = contém dados danificados, ou de um tipo que nenhum nível tem
check-nodes = tem { $count } nós, e um nível pode ter no máximo { $most }
check-own-in-prefab = vem de um prefab, que não pode trazer imagens nem sons. Crie-o no próprio nível
check-missing-asset = usa um recurso do tipo “{ $what }” que não está no jogo. Coloque-o de volta, com o arquivo .meta, ou substitua o nó
check-lost-script = tem um script que não carregou. Substitua o nó por um novo, do mesmo prefab
check-binary = é uma cena binária do Fyrox, e um nível precisa ser salvo como texto, como faz o editor do Vineguard
check-unreadable = a cena está danificada ({ $detail })
check-root-gone = a cena está danificada (a raiz é uma parte de um prefab que não existe mais)
check-tangled = a cena está danificada (os nós não formam uma árvore)
check-nested = está aninhado demais: a profundidade máxima é { $most }. Arraste-o para mais perto da raiz
check-not-scene-because = não é uma cena do Fyrox: { $cause }
check-shared-because = o arquivo compartilhado está danificado: { $cause }
check-shared-part = o arquivo compartilhado está danificado (não dá para descompactar “{ $name }”)
check-shared-scene = a cena do arquivo compartilhado está danificada: { $cause }
check-shared-name = contém um arquivo chamado “{ $name }”, que não é um nome de arquivo simples
check-shared-id = o arquivo compartilhado está danificado (“{ $name }” não tem identificador)
check-many-files = tem { $files } imagens e sons, e um nível pode ter no máximo { $most }
check-packed-large = é maior do que um arquivo compartilhado pode ser ({ $size } MiB)
check-heavy-file = { $file } o deixa maior do que um nível pode ser ({ $size } MiB). Use um arquivo menor, como um Ogg em vez de um WAV
check-link-level = o nível do link: { $fault }
check-link-long = um link pode ter { $most } caracteres, e este tem mais. Compartilhe o nível como arquivo
check-file-missing = usa uma imagem ou um som que não veio com o nível. Peça o nível como arquivo compartilhado, ou coloque o que falta de volta na pasta data, com o arquivo .meta
check-file = usa o arquivo { $file }, que { $cause }
check-not-sound = não é Ogg Vorbis nem WAV. Exporte-o em um desses formatos
check-sound-damaged = está danificado ou incompleto. Exporte-o de novo
check-sound-form = está num formato incomum. Exporte-o em estéreo de 16 bits, de 8 a 96 kHz
check-sound-opus = é Opus, que o jogo não toca. Exporte-o como Ogg Vorbis ou WAV
check-long-sounds = faz os sons do nível passarem de { $most } segundos no total. Encurte-o
check-not-picture = não é uma imagem PNG, ou está danificado. Exporte-o de novo como PNG
check-tall-pictures = faz as imagens do nível somarem mais de { $most } pixels de altura. Use menos imagens
check-large-picture = tem { $width } por { $height } pixels, e uma imagem pode ter no máximo { $most } por { $most }. Diminua-o
check-unplayable = não dá para jogar
check-more = { $fault } (`vineguard check` lista { $count } erros)
