## Phones as gamepads. Their page has words of its own, in web/phone/words.js.

phone = Mobitel
add-a-phone = Dodaj mobitel
phone-scan = Skeniraj mobitelom na istoj Wi-Fi mreži ili u njegov preglednik upiši donju adresu.
phones-awaited = Još nema mobitela. Ako se stranica ne otvara, propusti igru kroz vatrozid računala.
phone-other-network = Pokušaj drugu adresu
phones-off = Isključi mobitele
phones-off-question = Svi mobiteli gube mjesta, a ova adresa prestaje raditi.
phone-remove = Ukloni: { $name }
phone-remove-away = Ukloni: { $name } (spava)
phone-joined = { $name } se pridružuje mobitelom.
phone-away = Spava
phone-missed = { $name }: mobitel spava ili je izvan dosega. Mjesto ga čeka.
not-by-phone = To se ne može mobitelom. Upotrijebi tipke, miš ili kontroler ovog računala.

## Shown on the phone

phone-bad-name = To je ime predugo ili ima znak koji igra ne može prikazati.
phone-full = Svih osam mjesta je zauzeto.
phone-no-seat = Nemaš mjesto
phone-look-up = Gledaj veliki zaslon
