# Croatian, model-translated from English.

## Explo-Ducks: house rules

house-rules = Kućna pravila
round-time = Trajanje runde
round-time-text = Kad istekne, zidovi se zatvaraju. U igri na bodove tada pobjeđuje onaj tko vodi.
kit = Početna oprema
kit-text = Svaka patka počinje s ovime i s time se vraća u igru.
kit-armed = Naoružani
kit-sporty = Sportaši
kit-mounted = Jahači
kit-sappers = Mineri
kit-mayhem = Rusvaj
item-share = { $percent }% sanduka
item-share-text = Koliko sanduka skriva pojačanje.
friendly-fire = Vatra suigrača
friendly-fire-text = Peče li te plamen suigrača. Tvoj vlastiti peče uvijek.
under-party = Samo Tulum
carts-rule-text = Patka koja ispadne vozi se po zidu i ubacuje bombe dok ne istekne vrijeme.
kill-revives = Pogodak oživljava
kill-revives-text = Patka iz kolica koja ispeče protivnika oživi na njegovu mjestu.
catch-up = Sustizanje
catch-up-text = Tko zaostaje u meču, počinje rundu sa srcem, a uz veći zaostatak s dva. Svako srce prima jedan pogodak.
handicaps = Hendikepi
handicaps-set = Hendikepi: { $count }
handicaps-text = Daj početniku srca, od kojih svako prima jedan pogodak, ili uspori prvaka.
no-handicap = Nema
handicap-hearts = Srca: { $count }
handicap-slower = Sporije: { $count }
house-set = Spremljena pravila
house-set-text = Ova se pravila pamte. Spremi ih pod imenom da ih vratiš neke druge večeri.
house-usual = Uobičajeno
house-unsaved = Nespremljeno
house-save = Spremi pod imenom
house-name = Imenuj ova pravila
house-delete = Izbriši ova pravila
house-delete-question = Izbrisati „{ $name }”?
house-full = Ima mjesta za { $count } skupova pravila. Prvo izbriši jedan.
