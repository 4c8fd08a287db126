# How the host says the words that Piper would get wrong, in IPA with espeak's British English symbols.
# Letter case and accents do not matter, and a longer entry wins over a shorter one.
words:
  Tharong: tˈɑːɹɒŋ
  Tok: tˈɒk
  Dalang: dˈɑːlʌŋ
  Pak Tani: pˈɑːk tˈɑːni
  Mak Minah: mˈɑːk mˈiːnɑː
  Minah: mˈiːnɑː
  Cikgu: tʃˈɪkɡuː
  Rosli: ɹˈɒsli
  Haji: hˈɑːdʒi
  Osman: ˈɒsmɑːn
  Puan: pˈuːɑːn
  Salmah: sˈɑːlmɑː
  Encik: əntʃˈɪk
  Moutarde: muːtˈɑːd
  Écarlate: ˌeɪkɑːlˈɑːt
  Pierre Violet: pjˈeə vˌiːəʊlˈeɪ
  chauffeur: ʃˈəʊfə
  machete: məʃˈɛti
  ringgit: ɹˈɪŋɡɪt
  rebus: ɹˈiːbəs

# The Arabic letters. "Ha" and "ya" are English too, so these count only after one of the leading words.
letters_follow: [letter, riddle, clue]
letters:
  alif: ˈɑːlɪf
  ba: bˈɑː
  ha: hˈɑː
  dal: dˈɑːl
  ta: tˈɑː
  ain: ˈaɪn
  fa: fˈɑː
  kaf: kˈɑːf
  lam: lˈɑːm
  mim: mˈiːm
  nun: nˈuːn
  ya: jˈɑː
