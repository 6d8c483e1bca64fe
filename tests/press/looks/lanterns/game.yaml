format: 1
title: Lanterns
players: 2
numbers: {goal: 12}
stats:
  light: {name: Light, of: player, start: 2, range: [0, goal]}
decks:
  sky:
    name: Sky cards
    cards:
      lantern:
        name: Paper lantern
        icon: flame
        color: "#a8431f"
        text: Gain **{lantern.cost} {light}**. If the wind is *still*, draw another card.
        facts: {cost: 3}
chapters:
  night:
    title: The festival
    text: |
      At dusk the whole village comes down to the river. Each player sends lanterns into the sky,
      and the first to reach **{goal} {light}** wins.

      1. Shuffle the cards.
      2. Roll a <d6> for the *wind* :wind:.

      | Wind | Cards |
      |------|------:|
      | Still | 2 |
      | Strong | 10 |

      !!! note "Rain"
          A wet lantern gives no light.
pieces:
  sheet:
    name: night log
    layout: sheet
    size: half-page
    file: sheets
    words: {subtitle: "{game.title}", name_label: Name, label: "{light}", notes_label: Wishes}
    tracks: {track: light}
