// What the kinds of building share.
#pragma once

#include "art/city/building_site.h"

typedef enum { KIND_TOWER, KIND_MIDRISE, KIND_WAREHOUSE, KIND_HOUSE } BuildingKind;

// What is settled first, because a building's neighbours depend on it.
typedef struct {
    const Building *building;
    District district;
    BuildingKind kind;
    Wall front;
    Footprint room; // square to the front
    float storey_m;
    float first_floor_m,
        eaves_m; // it fills its lot up to the eaves, which lie whole storeys above its first floor
    // Of each side of the lot: neighbours hide all that is below the first, and none reaches above the
    // second.
    vec2s abutted_m[POLYGON_MAX_CORNERS];
} Massing;

void tower_raise(Site *site, const Massing *massing);
void midrise_raise(Site *site, const Massing *massing);
void warehouse_raise(Site *site, const Massing *massing);
void house_raise(Site *site, const Massing *massing);

// The walls round a lot up to its eaves. `line_street` makes the ground floor of those on a street.
void building_enclose(Site *site, const Massing *massing, Skin upper, Skin lower,
                      void (*line_street)(Site *, Skin, Wall, float));
