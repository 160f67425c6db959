// Where a hunter chooses to go. Each returns a place of the graph, or -1.
#pragma once

#include "bot/hunter_senses.h"

enum { DISTRICTS_ACROSS = 5 };

// The tick at which each part of the court will be worth another look.
typedef struct {
    int32_t ticks[DISTRICTS_ACROSS * DISTRICTS_ACROSS];
} Rounds;

void rounds_note(Rounds *rounds, const Situation *now);
// Somewhere that it has not been lately. For a perch, height counts for much more.
int place_to_roam(const Rounds *rounds, const Situation *now, bool perch);
// Somewhere near, that the threat cannot shoot into while the hunter has that frequency.
int place_to_hide(const Situation *now, const Contact *threat, Frequency frequency);
// Where a contact has probably got to.
int place_to_seek(const Situation *now, const Contact *contact);
