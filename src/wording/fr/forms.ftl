### Les mots du format des scénarios, tels que les proposent les formulaires de l'atelier.

form-word = { $word ->
    [task-take] Prendre des objectifs
    [task-destroy] Détruire des Scorpions
    [task-reach] Atteindre une zone
    [task-carry] Porter un objet
    [task-hold] Tenir une zone
    [task-escape] S’échapper
    [field-count] Combien
    [field-type] Type
    [field-place] Zone
    [field-from] Depuis
    [field-to] Jusqu’à
    [field-rounds] Tours à tenir
    [field-by] Seulement par
    [place-start] Le départ des Griffons
    [place-exit] La sortie
    [when-always] toujours
    [when-engaged] engagé
    [when-enemy_in_reach] un ennemi atteignable
    [when-goal_in_reach] le but atteignable
    [when-enemy_in_sight] un ennemi en vue
    [when-clear_shot] un tir dégagé
    [when-badly_wounded] gravement blessé
    [when-blocked_by_door] bloqué par une porte
    [when-alerted] en alerte
    [when-carrying] porteur de l’objet
    [when-is] du type
    [when-round] le tour
    [when-health] sa santé
    [when-enemy_distance] la distance de l’ennemi
    [when-d10] un d10
    [target-nearest] Le plus proche
    [target-weakest] Le plus faible
    [target-carrier] Le porteur
    [move-stay] Reste sur place
    [move-enemy] Vers l’ennemi
    [move-away] S’éloigne
    [move-goal] Vers le but
    [move-own_goal] Vers son propre but
    [move-door] Vers la porte
    [move-friend] Vers un allié
    [mode-offensive] Offensif
    [mode-defensive] Défensif
    [mode-firing] Tir
    [mode-moving] Mouvement
    [mode-auto] Selon la situation
    [ability-basic] Basique
    [ability-best] Sa meilleure
    [ability-d6] Au d6
   *[other] ?{ $word }
}
form-left-out = { $lever } : impossible d'essayer { $values }. { $why }
