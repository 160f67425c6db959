// The tops of buildings, and what stands on them.
#pragma once

#include "art/city/building_site.h"

// A deck within a parapet, whose cornice juts by `cornice_m`.
void roof_flat(Site *site, const Polygon *outline, float roof_m, Colour parapet, float cornice_m);
// Stair heads, fans, water tanks, solar panels and gardens.
void roof_furnish(Site *site, Footprint room, float roof_m, Skin walls);
// Two slopes whose ridge runs from left to right.
void roof_gabled(Site *site, Footprint walls, float eaves_m, float rise_m, Skin tiles, Skin gables);
void roof_hipped(Site *site, Footprint walls, float eaves_m, float rise_m, Skin tiles);
// With a red lamp on its tip.
void roof_add_mast(Site *site, vec3s foot, float height_m);
void roof_add_tree(Site *site, vec3s foot, float height_m);
