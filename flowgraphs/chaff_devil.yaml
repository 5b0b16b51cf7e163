flowgraphs:
  chaff_devil:
    description: Blows Chaff into your deck, then stings once for each piece still there.
    start: winnow
    nodes:
      winnow:
        do: [attack: 3, {add_card: chaff, count: 2}]
        next: veer
      veer:
        random:
          - {goto: sting, weight: 2, max_repeats: 1}
          - {goto: winnow, max_repeats: 2}
      sting:
        in_text: true
        do: [{attack: 2, times: 2 + count(deck.where(it.tag.nuisance))}]
        next: veer
