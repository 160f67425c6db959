// The words on a city's signs. Each legend is one mesh, which all of its signs share.
#pragma once

#include "art/city/building_site.h"

typedef enum {
    LEGEND_SHOP,
    LEGEND_BLADE, // runs downwards
    LEGEND_BRAND,
    LEGEND_WHARF,
    LEGEND_KIND_COUNT
} LegendKind;

enum { LEGEND_COUNT = 80 };

// Centred, with letters one metre high that take the instance's tint and glow. It faces along x.
Mesh legend_mesh(int legend, Arena *arena);

// Centres a legend on a wall, as large as fits.
void sign_on_wall(Site *site, LegendKind kind, Wall wall, float middle_m, float tallest_m, Colour colour);
// A neon sign that juts from a wall, to be read along the street.
void sign_add_blade(Site *site, Wall wall, float along_m, float foot_m, float most_top_m);
// Large letters on a frame, just behind the top of a wall.
void sign_add_rooftop(Site *site, Wall wall, float roof_m);
