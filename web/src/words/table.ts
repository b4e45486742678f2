/** The words of the Play screen. Those of the game itself come from the engine. */

export const tableEn = {
  newGame: "New game",
  about: "Play the Griffons yourself, here. The page rolls the dice and moves the Scorpions.",
  opponent: "Opponent",
  virtualPlayer: "The Virtual Player.",
  virtualPlayerAbout: "The solo game, with its reaction tables and reinforcements.",
  thinker: "The thinking opponent.",
  thinkerAbout: "The two-player game. It trains first, and the game does not count for your level.",
  training: "The thinking opponent is training on this mission…",
  advised: "advised",
  otherLevels: "Easier or harder",
  noLevels: "Until the levels are found, you play the mission as it is written.",
  start: "Start the game",

  game: "The game",
  board: "The board",
  whole: "Whole board",
  closer: "Closer",
  hand: "Your action cards",
  noCard: "No card",
  health: (name: string, health: number) => `${name}, health ${health}`,
  ability: (deed: string) => `Ability: ${deed}`,
  howToAim: "Tap a shaded square to move there, an enemy to attack it, or another Griffon.",
  outOfReach: "It cannot end its move there. Pick a shaded square.",
  succeeds: (chance: string) => `succeeds ${chance}`,
  leaveToHabit: "Leave my cards to a habit",
  next: "Next",
  skip: "Skip",
  hint: "Hint",
  hintWarning: "A game with a hint does not count for your level. Show the hint?",
  thinking: "The trained player is thinking. The first time, it has to learn the mission…",
  chance: (chance: string) => `Chance of winning: ${chance}.`,

  settings: "This game",
  pace: "Pace of the Scorpions",
  paces: {
    byHand: "One at a time",
    slow: "Slow",
    normal: "Normal",
    fast: "Fast",
    none: "Skip them",
  },
  shades:
    "Blue squares are within a walk, and pale ones within a run. From orange ones the figure can attack. A percentage is the chance that one test passes, before any card or parry.",
  keys: "Keys: the arrows pick a square, Enter or a digit gives an answer, N picks the next Griffon, H asks for a hint, and Space skips.",
  concede: "Concede",
  reallyConcede: "End this game, and note it as lost?",
  discard: "Discard",
  reallyDiscard: "Throw this game away, without noting it?",
  log: "What has happened",
  key: "Legend and rules",
  stranded:
    "This version of the page cannot continue your game: it would no longer go as it did. My games is unchanged. You can note this one as lost, or discard it.",
  strandedAfterEnd:
    "This version of the page cannot show your last game again. Its result is kept in My games.",

  victory: "Victory",
  defeat: "Defeat",
  noted: {
    unaided: "It is noted in My games.",
    hinted: "It is noted in My games. With a hint, it does not count for your level.",
    duel: "It is noted in My games. Only solo games count for your level.",
  },
  toReview: "See the review",
  review: "Review",
  reviewing: "The trained player is going over your orders…",
  noReview: "The review was stopped. Reload the page to have it again.",
  noMistake: "The review found no order that cost you over 10 points of winning chance.",
  yourOrder: "Your order.",
  betterOrder: "The trained player's.",
  reviewAbout:
    "Each chance is the share of 1,000 imagined games that the trained player wins from there, to within about 3 points. It knows nothing of the dice that you then rolled.",
};

export const tableFr: typeof tableEn = {
  newGame: "Nouvelle partie",
  about: "Jouez vous-même les Griffons, ici. La page lance les dés et déplace les Scorpions.",
  opponent: "Adversaire",
  virtualPlayer: "Le Joueur Virtuel.",
  virtualPlayerAbout: "Le jeu en solo, avec ses tables de réaction et ses renforts.",
  thinker: "L’adversaire qui réfléchit.",
  thinkerAbout:
    "Le jeu à deux. Il s’entraîne d’abord, et la partie ne compte pas pour votre niveau.",
  training: "L’adversaire qui réfléchit s’entraîne sur cette mission…",
  advised: "conseillé",
  otherLevels: "Plus facile ou plus dur",
  noLevels:
    "Tant que les niveaux ne sont pas trouvés, vous jouez la mission telle qu’elle est écrite.",
  start: "Commencer la partie",

  game: "La partie",
  board: "Le plateau",
  whole: "Tout le plateau",
  closer: "De plus près",
  hand: "Vos cartes d’action",
  noCard: "Aucune carte",
  health: (name, health) => `${name}, santé ${health}`,
  ability: (deed) => `Capacité\u00a0: ${deed}`,
  howToAim:
    "Touchez une case colorée pour y aller, un ennemi pour l’attaquer, ou un autre Griffon.",
  outOfReach: "La figurine ne peut pas s’arrêter là. Choisissez une case colorée.",
  succeeds: (chance) => `réussit à ${chance}`,
  leaveToHabit: "Jouer mes cartes automatiquement",
  next: "Suivant",
  skip: "Passer",
  hint: "Conseil",
  hintWarning:
    "Une partie jouée avec un conseil ne compte pas pour votre niveau. Voir le conseil\u00a0?",
  thinking: "Le joueur entraîné réfléchit. La première fois, il doit apprendre la mission…",
  chance: (chance) => `Chances de gagner\u00a0: ${chance}.`,

  settings: "Cette partie",
  pace: "Rythme des Scorpions",
  paces: {
    byHand: "Un par un",
    slow: "Lent",
    normal: "Normal",
    fast: "Rapide",
    none: "Tout passer",
  },
  shades:
    "Les cases bleues s’atteignent en marchant, les pâles en courant. Depuis les cases orange, la figurine peut attaquer. Un pourcentage est la chance de réussir un test, avant toute carte ou parade.",
  keys: "Clavier\u00a0: les flèches choisissent une case, Entrée ou un chiffre donne une réponse, N passe au Griffon suivant, H demande un conseil et Espace passe.",
  concede: "Abandonner",
  reallyConcede: "Finir cette partie, et la noter comme perdue\u00a0?",
  discard: "Effacer",
  reallyDiscard: "Effacer cette partie, sans la noter\u00a0?",
  log: "Ce qui s’est passé",
  key: "Légende et règles",
  stranded:
    "Cette version de la page ne peut pas reprendre votre partie\u00a0: elle ne se déroulerait plus de la même façon. Mes parties ne change pas. Vous pouvez noter celle-ci comme perdue, ou l’effacer.",
  strandedAfterEnd:
    "Cette version de la page ne peut pas remontrer votre dernière partie. Son résultat est gardé dans Mes parties.",

  victory: "Victoire",
  defeat: "Défaite",
  noted: {
    unaided: "La partie est notée dans Mes parties.",
    hinted:
      "La partie est notée dans Mes parties. Jouée avec un conseil, elle ne compte pas pour votre niveau.",
    duel: "La partie est notée dans Mes parties. Seules celles en solo comptent pour votre niveau.",
  },
  toReview: "Voir l’analyse",
  review: "Analyse",
  reviewing: "Le joueur entraîné repasse vos ordres…",
  noReview: "L’analyse a été interrompue. Rechargez la page pour la relancer.",
  noMistake:
    "L’analyse n’a trouvé aucun ordre qui vous ait coûté plus de 10 points de chances de gagner.",
  yourOrder: "Votre ordre.",
  betterOrder: "Celui du joueur entraîné.",
  reviewAbout:
    "Chaque chiffre est la part de 1\u00a0000 parties imaginées que le joueur entraîné gagne à partir de là, à 3 points près environ. Il ne sait rien des dés que vous avez lancés ensuite.",
};
