// What a hunter knows of its enemies: what it has seen ahead of it, heard and felt in the last few seconds.
// Nothing else in a hunter reads another pod.
#pragma once

#include "bot/hunter_situation.h"

typedef struct {
    vec3s position, velocity;
    int32_t tick;
} Glimpse;

typedef struct {
    bool known, in_sight, is_protected;
    Frequency frequency;
    Glimpse latest, earlier;
    int32_t noticed_tick, seen_tick; // when it came into sight, and when it was last in sight
    int32_t tuned_tick;              // when it was first known to have this frequency
    int32_t shots;
    Blocker cover; // what last hid it
} Contact;

typedef struct {
    Contact contacts[MAX_SEATS];
    int32_t health;
    int attacker; // who last hit it, or -1
    int32_t hit_tick;
} Senses;

void senses_start(Senses *senses, const Situation *now);
// Every tick.
void senses_listen(Senses *senses, const Situation *now);
// At each glance.
void senses_look(Senses *senses, const Situation *now);
