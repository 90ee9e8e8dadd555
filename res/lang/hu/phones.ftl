## Phones as gamepads. Their page has words of its own, in web/phone/words.js.

phone = Telefon
add-a-phone = Telefon hozzáadása
phone-scan = Olvasd be egy ugyanerre a wifire kapcsolódó telefonnal, vagy írd be a lenti címet a böngészőjébe.
phones-awaited = Még nincs telefon. Ha az oldal nem nyílik meg, engedd át a játékot a gép tűzfalán.
phone-other-network = Másik cím kipróbálása
phones-off = Telefonok kikapcsolása
phones-off-question = Minden telefon elveszti a helyét, és ez a cím megszűnik.
phone-remove = Eltávolítás: { $name }
phone-remove-away = Eltávolítás: { $name } (alszik)
phone-joined = { $name } telefonnal beszállt.
phone-away = Alszik
phone-missed = { $name } telefonja alszik vagy nem elérhető. A helye megmarad.
not-by-phone = Ez telefonról nem megy. Használd a gép billentyűit, egerét vagy egy kontrollert.

## Shown on the phone

phone-bad-name = Ez a név túl hosszú, vagy olyan jel van benne, amelyet a játék nem ismer.
phone-full = Mind a nyolc hely foglalt.
phone-no-seat = Nincs helyed
phone-look-up = Nézd a nagy képernyőt!
