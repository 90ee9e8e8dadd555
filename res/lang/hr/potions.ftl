# Croatian, model-translated from English.

## PotionMixer

potions = PotionMixer
next-vessel = Sljedeća, dodaj
previous-vessel = Prethodna posuda
auto-vessel = Automatski izbor
hint-vessel = Posuda
hint-next = Sljedeća
hint-previous = Prethodna
hint-auto-on = Automatski: da
hint-auto-off = Automatski: ne
end-game = Završi igru
end-game-question = Završiti igru? Rekord se ipak računa.
abandon-question = Završiti igru? Neće donijeti zvjezdice ni bodove.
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
help-streak-text = Množitelj raste nakon svakog { $count }. napitka bez pogreške. Jedna ga pogreška poništava.
help-pace = Drži korak
help-pace-text = S vremenom sve leti brže.
effect-lasts = Tijekom { $seconds } s: { $effects }.
effect-speed = sve leti na { $count }% brzine
effect-score = napitci donose { $count }% bodova
effect-room = u svaku posudu stane { $count } više
effect-shield = otrov ti ne može ništa
recipes = Recepti
recipe-text = { $parts }. Bodovi: { $points }.
times = { $count } × { $name }

hint-pass = Dodaj
hint-leap = Pola minute
invitation = Prvi put ovdje? Počni od naukovanja!
apprenticeship = Naukovanje
coop = Suradnja
rivals = Nadmetanje
recipe-book = Knjiga recepata
about-lessons = Kratke lekcije, svaka s jednom novom idejom i tri zvjezdice.
about-coop = Dvoje do četvero u jednom laboratoriju. Dodajte si sastojke i zajedno ispunite narudžbe.
about-rivals = Dva do četiri suparnika dobivaju iste sastojke. Kuhaj brzo zaredom i pošalji otrov.
about-book = Svaki se napitak upisuje kad ga prvi put skuhaš.
about-replays = Pogledaj posljednjih dvadeset igara i sačuvaj najbolje.
about-help = Pravila, oznake na onome što leti, pojačanja i recepti.
stars-earned = Zvjezdice: { $count } od { $total }
recipes-found = Otkriveno: { $count } od { $total }

call-catch-green = Hvataj sve u zelenom prstenu
call-catch-all = Ne propusti nijedan sastojak
call-coop = Zajedno ispunite narudžbe
call-rivals = Više bodova pobjeđuje
well-done = Bravo!
closing-time = Zatvaramo!
in-hand = U ruci: { $number }
vessel-empty = Prazno
vessel-too-small = Premala
vessel-needs = Još treba: { $parts }
next-to-catch = Sljedeće uhvati: { $name }
order-for = Naručeno: { $name }
secret = Tajna
new-recipe = Novi recept!
orders = Narudžbe
goal-label = Cilj
robbed = Lopov!
bonk = Tup! +{ $points }
too-late = Prekasno!
combination = Kombinacija ×{ $count }
combination-open = Brzo još jedan!
poison-for = Otrov: { $name }!
fainted = Nesvjestica! -{ $points }
pass-now = Dodaj!
standings = Poredak

tip-catch = ili miš: poleti do zelenog prstena
tip-catch-by-touch = ili prst: poleti do zelenog prstena
tip-catch-by-pad = Poleti do zelenog prstena
tip-needs = Oblačić pokazuje što posudi još treba
tip-spoilt = Pokvareno! Hvataj samo ono što je sada zeleno
tip-let-pass = Sivo bi pokvarilo smjesu: pusti ga
tip-swap = Plavo je za drugu posudu: uzmi nju
tip-dodge = Otrov! Makni mu se s puta
tip-power-up = Pojačanje: uhvati ga bilo kojom posudom
tip-auto = samo ti dodaje pravu posudu

lesson-title = { $number }. { $name }
lesson-locked = Sve u svoje vrijeme. Položi jednu od dviju prethodnih lekcija, pa ćemo doći i do ove.
goal-potions = { $count ->
    [one] Skuhaj { $count } napitak
    [few] Skuhaj { $count } napitka
   *[other] Skuhaj { $count } napitaka
}
goal-orders = { $count ->
    [one] Ispuni { $count } narudžbu
    [few] Ispuni { $count } narudžbe
   *[other] Ispuni { $count } narudžbi
}
goal-score = Skupi bodova: { $count }
goal-multiplier = Podigni množitelj na ×{ $count }
goal-combinations = { $count ->
    [one] Složi { $count } kombinaciju
    [few] Složi { $count } kombinacije
   *[other] Složi { $count } kombinacija
}
star-faultless = Bez pogreške
star-quick = Završi unutar { $time }
mistakes = Pogreške: { $count }
lesson-passed = Lekcija položena
lesson-perfect = Savršeno!
lesson-failed = Ovaj put ne
graduated = Sada si majstor alkemije!
next-lesson = Sljedeća lekcija
lesson-again = Pokušaj ponovno
all-lessons = Sve lekcije
new-in-the-book = Novo u knjizi
not-discovered = Još neotkriveno
brew-to-discover = Skuhaj ga jednom i ova će se stranica sama ispisati.
found-in-lesson = Potraži ga u { $number }. lekciji: { $name }
recipe-tally = Bodovi: { $points } · Skuhano: { $count }

together = Zajedno
crew-place = Mjesto { $number }
crew-too-small = Treba vas barem dvoje. Može i bot.
coop-orders = Svatko ima jednu posudu. Narudžbe ispunjene do zatvaranja donose zvjezdice. Srca su zajednička.
coop-passing = Hvataj svaki zeleni prsten. Što treba samo prijatelju, poskakuje ti na rubu: dodaj prije nego padne! Možeš dodati i iz smjese.
coop-line = Tko je naprijed, prvi bira, pa onaj tko posluži mušteriju ide na začelje.
rivals-stream = Svi dobivaju iste stvari, istim redom. Pobjeđuje tko pri zatvaranju ima najviše bodova.
rivals-combination = Napitak unutar { $seconds } s od prošloga je kombinacija i šalje otrov tvom najboljem suparniku.
rivals-fainting = Izgubiš li posljednje srce, nakratko se onesvijestiš i izgubiš dio bodova. Nitko ne ispada zauvijek.
team-tally = Narudžbe: { $orders } · Bodovi: { $score }
order-count = Narudžbi: { $count }
passes = Dodavanja
poison-sent = Poslani otrov
dead-heat = Mrtva utrka!

in-the-air = U zraku
help-green = Zeleni prsten
help-green-text = Pomaže posudi u tvojoj ruci. Ako ima zlatne zrake, dovršava napitak.
help-blue = Plavi kutovi
help-blue-text = Pomaže posudi s tim brojem. Prvo uzmi nju; može i klikom na sastojak.
help-grey = Sivo
help-grey-text = Trenutačno ne treba nijednoj posudi. Pusti ga.
help-rainbow = Dugina zvijezda
help-rainbow-text = U lekcijama. Pretvara se u ono što posudi u tvojoj ruci još treba.
help-bat = Šišmiš lopov
help-bat-text = U lekcijama. Prati te, obruši se i krade iz smjese. Prazna ga posuda lupi.
help-draught = Propuh
help-draught-text = U lekcijama. Sve što kroz njega prođe nosi u smjeru strelica.
help-hopper = Skakači
help-hopper-text = U lekcijama. Svaki doskoči kod tvoje posude, na crti svojih točkica.
help-parcel = Paketi
help-parcel-text = U lekcijama. U njima može biti bilo što, a otvaraju se kasno.
