// One pair of speakers for several players: whatever makes a sound is heard as the nearest of them hears it.
#pragma once

#include "app/panes.h"
#include "audio/soundscape.h"

typedef struct {
    Listener listeners[MAX_PANES]; // the first is the one that the mixer has
    int seats[MAX_PANES];
    int count;
} Audience;

// Where a sound must be for the first listener to hear it so.
vec3s audience_place(const Audience *audience, vec3s position);
// The same for all the cars and fires of a soundscape. A player's own car is always heard from their own
// place.
void audience_gather(const Audience *audience, Soundscape *scape);
// Several engines at full volume would be louder than one.
float audience_gain(const Audience *audience);
