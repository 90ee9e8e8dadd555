# Croatian, model-translated from English.

## PotionMixer

potions = PotionMixer
next-vessel = Sljedeća posuda
previous-vessel = Prethodna posuda
auto-vessel = Automatski izbor
hint-vessel = Posuda
hint-next = Sljedeća
hint-previous = Prethodna
hint-auto-on = Automatski: da
hint-auto-off = Automatski: ne
end-game = Završi igru
end-game-question = Završiti igru? Rekord se ipak računa.
rules-mistake = U datoteci s pravilima je pogreška

start-brewing = Počni kuhati
mode = Način igre
difficulty = Težina
mode-text = Recepata: { $recipes }. Posuda: { $vessels }. { $stakes }
stakes-poison = Hvataj što želiš: samo te otrov stoji života.
stakes-spill = Otrov i pokvarena smjesa stoje te života.
stakes-miss = Uhvati svaki sastojak: promašaj te stoji života.
stakes-all = Uhvati svaki sastojak: promašaj ili pokvarena smjesa stoje te života.
records = Najviše bodova: { $score } · Najviše napitaka: { $potions }
records-changed-rules = Vlastita pravila · Najviše bodova: { $score }, napitaka: { $potions }

score = Bodovi
best = Rekord
potions-brewed = Napitci
lives = Životi: { $count }
and-more = i još { $count }
spilled = Pokvareno!
poisoned = Otrov!
missed = Promašaj!
faster = Brže!
game-over = Kraj igre
game-played = Način: { $mode } · Težina: { $difficulty } · Vrijeme: { $time }
new-record = Novi rekord!
record-is = Rekord: { $count }
play-again = Igraj ponovno

help-catch = Hvataj sastojke
help-catch-text = Leti gore-dolje. Što god dotakne posudu u tvojoj ruci, upada u nju.
help-brew = Kuhaj napitke
help-brew-text = Skupi recept bilo kojim redom. Kartica posude pokazuje što može postati i što joj nedostaje.
help-vessels = Mijenjaj posude
help-vessels-text = Odložena posuda čuva smjesu, pa možeš kuhati više napitaka odjednom.
help-auto-text = Uključi ga i dobit ćeš posudu kojoj sljedeći sastojak najviše pomaže.
help-spill = Pazi na smjesu
help-spill-text = Ona koja u svojoj posudi više ne može postati napitak izlijeva se.
help-poison = Izbjegavaj otrov
help-poison-text = Uništava smjesu u tvojoj ruci i stoji te života.
help-streak = Održi niz
help-streak-text = Množitelj raste s napitcima bez pogreške (korak: { $count }). Jedna ga pogreška poništava.
help-pace = Drži korak
help-pace-text = S vremenom sve leti brže. Dulji trag znači brži sastojak.
effect-lasts = Tijekom { $seconds } s: { $effects }.
effect-speed = sve leti na { $count }% brzine
effect-score = napitci donose { $count }% bodova
effect-room = u svaku posudu stane { $count } više
effect-shield = otrov ti ne može ništa
recipes = Recepti
recipe-text = { $parts }. Bodovi: { $points }.
times = { $count } × { $name }
