// What a court is made of. Each feature tries one place, at random, and spoils the plan if it does not fit.
#pragma once

#include "core/random.h"
#include "level/court/plan.h"

typedef struct {
    CourtPlan plan;
    Frequency colour; // the last that was dealt
} Draft;

typedef void Feature(Draft *draft, Random *random);

Feature feature_centrepiece, feature_deck, feature_gallery, feature_lookout, feature_bridge, feature_catwalk,
    feature_hatch, feature_tower, feature_room, feature_wall, feature_screen, feature_parapet, feature_cover;
