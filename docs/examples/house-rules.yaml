# House rules for a Fortuna campaign about couriers between moons.
# Change anything, save it as plain text, and load it in the panel.
# Indent with spaces. Put text in "quotes" if it has a colon or a # in it.

moves:
  # Rolled as !slingshot or !sling, by pilots who are quick enough.
  - name: Slingshot
    aliases: [sling]
    help: Swing the ship round something heavy to shake off a pursuer.
    stat: agility
    requires: [Pilot, Hotshot] # any one of these traits or backgrounds
    minimum: 1 # Agility +1 or better
    bands:
      10+: Gone before they can turn
      7-9:
        text: Clear, but something has to give
        choices:
          - The cargo goes out of the hatch
          - text: A plate shears off
            armor: -1
          - text: Thrown against the console
            harm: 1
      6-:
        text: The moon comes up fast
        harm: 3

  # Open to all. The GM picks what it costs, and may pick several.
  - name: Haggle
    help: Talk a dock trader out of medical supplies.
    stat: charisma
    bands:
      12+:
        text: They throw in the whole crate
        supplies: +3
      10-11:
        text: A fair price, for once
        supplies: +2
      7-9:
        text: A deal, with strings
        supplies: +1
        chooser: gm
        pick: many
        choices:
          - Word gets around
          - text: Owes a favor
            tag: In debt
      6-: The shutters come down

  # Two dice and no stat. Rolled as !galley-stew or !stew.
  - name: Galley Stew
    aliases: [stew]
    help: Eat whatever has been simmering since the last port.
    stat: none
    bands:
      8+:
        text: Surprisingly restorative
        heal: 1
      7-:
        text: It was not meant to glow
        afflict: Queasy

  # A built-in move can be changed too. This gives Strife a second name.
  - name: Strife
    aliases: [fight]
